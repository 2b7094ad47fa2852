"""Uploading, correcting how a file is read, and editing a table."""

import pytest

from core.tables import spool
from tests.core.tables.reader.conftest import build_xlsx

SHOPS = "매장 조사\n\n번호,일자,지역코드,광고비,매출\n" + "".join(
    f"{row},2024-03-{row:02},{row % 3 + 1},{'미정' if row == 4 else row * 7 % 11},{row * 7 % 11 * 3 + row % 4}\n"
    for row in range(1, 21)
)


def upload(learner, text, encoding="cp949"):
    learner.app.file_uploader(key="file").set_value(("가게.csv", text.encode(encoding), "text/csv"))
    return learner.settle()


def test_the_preview_says_what_was_understood_and_takes_corrections(visit):
    learner = upload(visit("en").open("data"), SHOPS)
    for said in (
        "CP949",
        "commas",
        "Header: row 3",
        "Rows skipped above: 2",
        "row 4 (row 7 of the file)",
        "identifier",
    ):
        assert said in learner.text
    learner.click("stray_0").set("toggle", "reading", True).set("number_input", "last_row", 18)
    table = learner.work.dataset.table
    assert (len(table), table["광고비"].isna().sum(), len(learner.work.tables.own)) == (15, 1, 1)
    assert "not UTF-8 text" in learner.set("selectbox", "encoding", "utf_8").text
    assert learner.work.dataset.table is table
    assert "not UTF-8" not in learner.set("selectbox", "encoding", None).text


def test_an_ambiguous_file_opens_once_the_learner_settles_it(visit):
    learner = upload(visit("en").open("data"), "x;y\n1,234;1\n2,345;3\n3,111;4\n4,900;9\n")
    assert "decimals or thousands" in learner.text and learner.work.dataset.name == "Cars93"
    learner.set("toggle", "reading", True).set("selectbox", "decimal", ",")
    assert learner.work.dataset.table["x"][1] == 1.234


def test_pasted_cells_go_through_the_reader(visit):
    learner = visit("ko").open("data")
    learner.app.text_area(key="cells").set_value("키\t몸무게\n1,700\t60\n1,650\t55\n1,800\t80\n1,720\t61")
    assert learner.click("read_cells").work.dataset.table["키"].tolist() == [1700, 1650, 1800, 1720]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_edits_reach_every_page_and_survive_a_new_reading(visit, lang):
    learner = upload(visit(lang).open("data"), SHOPS).click("stray_0").click("to_edit")
    learner.set("multiselect", "categories", ["지역코드"]).set("selectbox", "new_from", "매출").click("add_column")
    learner.set("text_input", "condition_formula", "번호 > 2").click("filter")
    learner.fit("매출_log ~ 광고비 + 지역코드")
    assert "지역코드3" in learner.text and learner.work.analysis.fit.n == 17
    for page in ("diagnostics", "selection", "console", "quiz", "data"):
        learner.open(page)
    learner.set("toggle", "reading", True).set("number_input", "last_row", 20)
    assert (learner.work.analysis.spec.formula, learner.work.analysis.fit.n) == ("매출_log ~ 광고비 + 지역코드", 14)
    learner.click("undo")
    assert learner.work.analysis.fit.n == 16
    kept = {"ko": "모형은 그대로 두었으니", "en": "The model is kept"}[lang]
    assert (
        kept in learner.click("undo_all").click("undo_all_sure").open("model").text
        and "매출_log ~ 광고비 + 지역코드" in learner.text
    )
    assert not learner.work.dataset.edits


def test_a_bad_edit_changes_nothing(visit):
    learner = (
        visit("en").open("data").click("to_edit").set("text_input", "condition_formula", "Price > 999").click("filter")
    )
    assert "No row meets" in learner.text and learner.work.dataset.name == "Cars93"


def test_a_new_reading_keeps_the_whole_model(visit):
    learner = upload(visit("en").open("data"), SHOPS + "합계,,,100,400\n").click("stray_0")
    learner.fit("매출 ~ 광고비 + factor(지역코드)").set("toggle", "options", True)
    learner.set("selectbox", "reference_지역코드", "2")
    learner.set("selectbox", "weights", "번호").open("data").set("toggle", "totals", True)
    spec = learner.work.analysis.spec
    assert (len(spec.dataset.table), spec.references, spec.weights) == (21, (("지역코드", "2"),), "번호")
    learner.set("toggle", "reading", True).set("selectbox", "header_rows", 2)
    assert "The model is kept" in learner.open("model").text
    assert learner.open("data").set("selectbox", "header_rows", None).work.analysis.spec.weights == "번호"


def test_a_reading_that_the_edits_do_not_suit_is_another_table(visit):
    learner = upload(visit("en").open("data"), SHOPS).click("stray_0").click("to_edit").click("add_column")
    edited = learner.work.table
    learner.set("toggle", "reading", True).set("selectbox", "header_rows", 2)
    assert "The earlier table is still in your list" in learner.text and not learner.work.dataset.edits
    assert [table.name for table in learner.work.tables.own] == ["mydata2", "mydata_edit"] and edited.saved.edits


def test_a_refused_file_leaves_the_earlier_one_with_its_sheets_and_controls(visit):
    rows = [["x", "y", "note"], [1, 2, "1"], [2, 5, "a"], [3, 5, "b"], [4, 9, "c"]]
    learner = visit("en").open("data")
    learner.app.file_uploader(key="file").set_value(("a.xlsx", build_xlsx({"one": rows, "two": rows[:4]}), "text/csv"))
    assert "unchanged" in upload(learner.settle().click("to_edit"), "nothing").text
    assert len(learner.click("drop_refused").set("selectbox", "sheet", "two").work.dataset.table) == 3
    upload(learner, "nothing again").set("multiselect", "numbers", ["note"])
    assert learner.work.dataset.table["note"].isna().sum() == 2


def test_a_large_upload_is_not_held_yet_is_read_again(visit, monkeypatch):
    monkeypatch.setattr(spool, "_MOST_BYTES_HELD", 0)
    rows = "".join(f"{row % 97},{row * row % 89}\n" for row in range(101))
    learner = upload(visit("en").open("data"), f"x,y\n{rows}").fit("y ~ x").open("data")
    assert not isinstance(learner.work.shown_upload.raw, bytes)
    learner.set("toggle", "reading", True).set("number_input", "last_row", 101)
    assert learner.refresh().open("data").work.analysis.fit.n == learner.work.analysis.fit.n == 100
