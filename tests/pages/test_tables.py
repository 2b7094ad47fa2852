"""A learner's tables: each keeps its edits and its models until it is deleted, in every tab."""

import pytest

from pages.state import table_list
from quizzes.store.saved_state import load_file, load_parts
from quizzes.store.tokens import learner_of
from quizzes.store.transfer import import_all
from tests.core.tables.reader.conftest import build_xlsx
from tests.exports import export_of

ROWS = [
    [
        "가나다"[row % 3],
        row * 7 % 11 + 1,
        row * 5 % 7,
        row * 7 % 11 * 3 + row % 4,
        "불합격" if row * row % 7 < 2 else "합격",
    ]
    for row in range(30)
]
HEADER = ["반", "시간", "과제", "점수", "결과"]
SMALL = b"x,y\n1,2\n2,5\n3,5\n4,9\n"


def marks(rows=ROWS):
    return "".join(",".join(map(str, row)) + "\n" for row in [HEADER, *rows]).encode()


def code(learner):
    return learner.open("model").scripts[-1]


def names(learner):
    return [table.name for table in learner.work.tables.own]


def pick(learner, name):
    table = next(table for table in learner.work.tables if table.name == name)
    return learner.open("data").set("selectbox", "dataset", learner.work.tables.key_of(table))


def add_column(learner, source):
    learner.open("data").set("segmented_control", "data_view", "edit")
    return learner.set("selectbox", "new_from", source).click("add_column")


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_an_upload_has_no_model_until_its_response_and_a_predictor_are_chosen(visit, lang):
    learner, asks = visit(lang).upload(marks()), {"ko": "종속변수부터", "en": "First choose the response"}[lang]
    for page in ("model", "diagnostics", "selection"):
        assert asks in learner.open(page).text and not learner.scripts
    assert learner.open("quiz").work.practice.question.source != "own"
    for page in ("console", "classroom", "learn", "review"):
        learner.open(page)
    assert not learner.open("model").enter("response", "결과").scripts
    assert "glm(결과 ~ 시간, family = binomial" in code(learner.add_predictors("시간"))


def test_a_first_response_of_three_categories_is_multinomial_and_other_kinds_still_ask(visit):
    learner = visit("en").upload(marks()).open("model").enter("response", "반")
    assert "multinom(반 ~ 과제" in code(learner.add_predictors("과제"))
    for kind in ("penalised", "nonlinear", "responses", "linear"):
        assert "First choose the response" in learner.choose_kind(kind).text
    assert "multinom(반 ~ 과제" in code(learner.choose_kind("multinomial"))


def test_a_file_that_comes_again_with_one_cell_mended_gets_the_same_models(visit):
    learner = add_column(visit("en").upload(marks()), "시간").fit("점수 ~ 시간_log + 반").set("toggle", "options", True)
    learner.set("selectbox", "reference_반", "다").set("selectbox", "weights", "시간")
    learner.open("diagnostics").set("segmented_control", "diagnostics_view", "influence")
    linear = code(learner.set("multiselect", "picked", ["7"]).click("exclude"))
    learner.choose_kind("logistic").enter("formula", "결과 ~ 시간")
    logistic = code(learner.set("selectbox", "event", "불합격"))
    learner.upload(marks([*ROWS[:6], ["가", 3, 3, 9, "합격"], *ROWS[7:]]))
    assert "takes over that table's edits and models" in learner.text
    assert names(learner) == ["mydata2_edit", "mydata_edit"] and learner.work.analysis.fit.event == "불합격"
    assert code(learner) == logistic.replace("mydata", "mydata2")
    assert code(learner.choose_kind("linear")) == linear.replace("mydata", "mydata2")
    assert "-c(7)" in linear and 'ref = "다"' in linear and "weights = 시간" in linear


def test_rows_that_were_left_out_are_found_by_their_values_or_the_learner_is_told(visit):
    learner = visit("en").upload(marks()).fit("점수 ~ 시간").open("diagnostics")
    learner.set("segmented_control", "diagnostics_view", "influence").set("multiselect", "picked", ["7"]).click(
        "exclude"
    )
    assert learner.upload(marks(ROWS[2:])).work.analysis.spec.excluded == (4,)
    assert "were not found" in learner.upload(marks(ROWS[10:])).text and not learner.work.analysis.spec.excluded


def test_a_filter_keeps_the_same_rows_left_out(visit):
    learner = visit("en").upload(marks()).fit("점수 ~ 시간").open("diagnostics")
    learner.set("segmented_control", "diagnostics_view", "influence").set("multiselect", "picked", ["8"]).click(
        "exclude"
    )
    learner.open("data").click("to_edit").set("text_input", "condition_formula", "시간 > 1").click("filter")
    assert learner.work.dataset.table.index[list(learner.work.analysis.spec.excluded)].tolist() == [8]


def test_every_file_is_listed_until_it_is_deleted(visit, database):
    learner = visit("en").upload(marks(), "a.csv").fit("점수 ~ 과제").upload(SMALL, "b.csv")
    learner.app.text_area(key="cells").set_value("p\tq\n1\t2\n2\t5\n3\t5\n4\t1")
    learner = learner.click("read_cells").upload(marks(), "a.csv").refresh().open("data")
    assert names(learner) == ["mydata3", "mydata2", "mydata"] and "점수 ~ 과제" in code(learner)
    first = learner.work.table
    digest, owner = first.saved.source.file, learner_of(learner.token)
    assert len(names(learner.open("data").click(f"delete_{first.id}").click("keep_table"))) == 3
    assert load_file(owner, digest) == marks()
    learner.click(f"delete_{first.id}").click("delete_table")
    assert names(learner.refresh().open("data")) == ["mydata3", "mydata2"] and "another tab" not in learner.text
    assert digest.encode() not in export_of(owner).read() and digest.encode() not in b"".join(
        load_parts(owner).values()
    )


def test_the_cross_beside_an_uploaded_file_deletes_it(visit):
    learner = visit("en").upload(SMALL)
    learner.app.file_uploader(key="file").set_value(None)
    assert names(learner.settle().click("delete_table").refresh().open("data")) == []


def test_a_full_list_refuses_another_table(visit, monkeypatch):
    monkeypatch.setattr(table_list, "MOST_TABLES", 1)
    learner = visit("en").upload(SMALL).upload(marks())
    assert "You can keep 1 tables" in learner.text and names(learner) == ["mydata"]


def test_each_table_and_sheet_keeps_its_models_of_every_kind(visit):
    book = build_xlsx({"one": [HEADER, *ROWS], "two": [["x", "y"], [1, 2], [2, 5], [3, 5], [4, 9]]})
    learner = visit("en").fit("Price ~ RPM").upload(book, "a.xlsx").fit("점수 ~ 시간 + 과제")
    shown = {"linear": code(learner)}
    for kind, formula in (
        ("logistic", "결과 ~ 과제"),
        ("multinomial", "반 ~ 점수"),
        ("responses", "cbind(점수, 과제) ~ 반"),
        ("nonlinear", "점수 ~ a + b * sqrt(시간)"),
        ("components", "과제 ~ 시간 + 점수"),
        ("penalised", "점수 ~ 시간 + 반"),
    ):
        shown[kind] = code(learner.choose_kind(kind).fit(formula))
    shown["penalised"] = code(learner.set("segmented_control", "penalty", "ridge").set("select_slider", "lambda", 9))
    learner.open("data").set("selectbox", "sheet", "two").fit("y ~ sqrt(x)")
    assert "Price ~ RPM" in code(pick(learner, "Cars93"))
    assert "y ~ sqrt(x)" in code(pick(learner, "mydata2"))
    learner = add_column(learner.open("data").set("selectbox", "sheet", "one"), "시간").refresh()
    assert "lm.ridge" in code(learner) and names(learner) == ["mydata2", "mydata_edit"]
    for kind, before in shown.items():
        after = code(learner.choose_kind(kind)).replace("mydata_edit", "mydata")
        assert [line for line in before.split("\n") if line not in after.split("\n")] == []


@pytest.mark.parametrize("other", ["new_tab", "refresh"])
def test_an_edit_in_an_older_tab_loses_nothing_of_a_newer_one(visit, other):
    older = visit("en").upload(marks()).click("to_edit").set("selectbox", "new_from", "과제")
    newer = add_column(getattr(older, other)(), "시간").fit("점수 ~ 시간_log")
    older.click("add_column")
    for tab in (older, newer.settle(), older.refresh().open("data")):
        assert len(tab.work.dataset.edits) == 2 and tab.work.analysis.spec.formula == "점수 ~ 시간_log"


def test_tabs_on_different_tables_keep_to_their_own(visit):
    first = visit("en").upload(marks()).fit("점수 ~ 시간")
    second = first.new_tab().upload(SMALL, "b.csv").fit("y ~ x")
    assert "점수 ~ 과제" in code(first.fit("점수 ~ 과제")) and "y ~ x" in code(second)
    assert "점수 ~ 과제" in code(first.refresh())


def test_tabs_and_reloads_hold_a_table_and_its_fit_once(visit):
    first = visit("en").upload(marks()).fit("점수 ~ 시간")
    assert all(first.new_tab().open("model").work.analysis is first.work.analysis for _ in range(3))


@pytest.mark.parametrize("other", ["new_tab", "refresh"])
def test_a_deleted_record_stays_deleted_when_another_tab_goes_on(visit, other):
    working = visit("en").upload(marks()).fit("점수 ~ 시간")
    deleting = getattr(working, other)().open("review").set("segmented_control", "review_view", "record")
    deleting.app.checkbox(key="sure").check()
    deleting.settle().click("erase")
    assert "was deleted in another tab" in working.enter("formula", "점수 ~ 과제").text
    assert "점수" not in b"".join(load_parts(learner_of(working.token)).values()).decode()
    assert names(working.refresh().open("data")) == [] and "점수" not in code(working)


def test_an_import_adds_its_tables_to_those_that_are_there_once(visit, database):
    away = add_column(visit("en").fit("Price ~ RPM").upload(marks()), "시간").fit("점수 ~ 시간_log")
    here = visit("en").fit("Price ~ Weight").upload(SMALL).fit("y ~ x")
    for _ in range(2):
        import_all(learner_of(here.token), export_of(learner_of(away.token)))
        here = here.settle().refresh().open("data")
        found = {(table.name, table.analysis.spec.formula) for table in here.work.tables if table.saved.models}
        assert len([*here.work.tables]) == 4 and found == {
            ("Cars93", "Price ~ RPM"),
            ("Cars93", "Price ~ Weight"),
            ("mydata", "y ~ x"),
            ("mydata2_edit", "점수 ~ 시간_log"),
        }


def test_an_import_says_what_came(visit):
    exported = export_of(learner_of(visit("en").upload(SMALL).token)).getvalue()
    here = visit("en").open("review")
    here.work.views["review"] = "record"
    for turn, said in enumerate(["Imported, adding 1 table.", "It had no new answers, tables"]):
        here.settle().app.file_uploader(key=f"archive_{turn}").set_value(("record.zip", exported, "application/zip"))
        assert said in here.settle().text


def test_an_import_renames_only_the_table_whose_name_is_taken(visit):
    away, here = visit("en"), visit("en").upload(SMALL, "here.csv")
    for number in range(1, 6):
        away.upload(SMALL + b"5,%d\n" % number, f"{number}.csv")
    import_all(learner_of(here.token), export_of(learner_of(away.token)))
    named = {table.filename: table.name for table in here.settle().refresh().open("data").work.tables.own}
    assert named == {"here.csv": "mydata", "1.csv": "mydata6", **{f"{n}.csv": f"mydata{n}" for n in range(2, 6)}}


def test_an_import_keeps_both_versions_of_a_table_that_changed_in_two_places(visit):
    away, here = visit("en").upload(SMALL).fit("y ~ x"), visit("en").open("data")
    import_all(learner_of(here.token), export_of(learner_of(away.token)))
    here.refresh().fit("y ~ log(x)"), away.fit("y ~ sqrt(x)")
    import_all(learner_of(here.token), export_of(learner_of(away.token)))
    assert {table.regression.formula for table in here.settle().work.tables.own} == {"y ~ log(x)", "y ~ sqrt(x)"}


def test_a_selection_is_as_it_was_after_a_reload(visit):
    learner = (
        visit("en").open("model").set("selectbox", "dataset", "airquality").fit("Ozone ~ Solar.R + Wind + Temp + Day")
    )
    learner.open("selection").set("segmented_control", "direction", "backward").set(
        "segmented_control", "criterion", "p"
    )
    learner.set("segmented_control", "level", 0.01).click("end").click("adopt")
    before = learner.open("selection").text
    assert "42 with a missing" in before and learner.refresh().open("selection").text == before


def test_a_refused_file_leaves_the_earlier_upload_whole(visit):
    learner = visit("en").upload(b"shop,x,y\na,1,2\nb,2,5\nc,3,5\nd,4,9\nTotal,10,21\n", "shops.csv").fit("y ~ x")
    assert learner.work.analysis.fit.n == 4 and "are left out" in learner.text
    assert "unchanged" in learner.upload(b"nothing", "short.csv").text
    pick(learner.set("selectbox", "dataset", "iris"), "mydata").set("toggle", "totals", True)
    assert (learner.work.dataset.about.title.en, learner.work.analysis.fit.n) == ("shops.csv", 5)


def test_the_console_reaches_every_table_by_its_name_and_its_files(visit):
    learner = visit("en").upload(marks(), "a.csv").upload(SMALL, "b.csv").refresh().open("data")
    run = learner.work.console.run('c(nrow(mydata), nrow(mydata2), nrow(a), nrow(read.csv("b.csv")))')
    assert run.outcomes[0].printout.text == "[1] 30  4 30  4\n"
