"""Tables, models and links as version 0.3.0 stored them. shown.json has what its pages then showed."""

import io
import json
import shutil
from pathlib import Path

import pytest

from quizzes.store.database import FILE_NAME
from quizzes.store.saved_state import load_parts
from quizzes.store.tokens import learner_of
from quizzes.store.transfer import import_all
from tests.pages.test_links import arrive

RELEASED = Path(__file__).with_name("released")
SHOWN = json.loads((RELEASED / "shown.json").read_text(encoding="utf-8"))


@pytest.fixture
def released(data_folder):
    data_folder.mkdir()
    shutil.copy(RELEASED / "2.db", data_folder / FILE_NAME)


def assert_whole(learner):
    tables = {table.name: table for table in learner.open("model").work.tables.own}
    assert sorted(table.name for table in learner.work.tables.own) == ["Cars93_edit", "mydata", "mydata_edit", "stores"]
    assert not learner.work.unrestored
    assert learner.scripts[-1] == SHOWN["kinds"]["penalised"] and "mydata_edit$합" in learner.text
    for kind, code in SHOWN["kinds"].items():
        assert learner.choose_kind(kind).scripts[-1] == code
    for name in ("mydata", "mydata_edit", "Cars93_edit"):
        assert tables[name].analysis.script() == SHOWN[name]
    assert tables["stores"].analysis.summary.printout.text == SHOWN["stores"]
    assert "differently" not in learner.text and tables["mydata"].title.en == "성적.xlsx · 2학기"


def test_a_database_opens_whole_and_again_once_it_is_upgraded(visit, released):
    assert_whole(learner := visit("en", SHOWN["token"]))
    assert not any(name.startswith(("model", "choices")) for name in load_parts(learner_of(learner.token)))
    assert_whole(learner.refresh())


def test_an_export_opens_whole_and_a_second_import_adds_nothing(visit):
    learner = visit("en")
    for _ in range(2):
        import_all(learner_of(learner.token), io.BytesIO((RELEASED / "1.zip").read_bytes()))
    assert_whole(learner.refresh())


def test_an_export_joins_an_upload_of_the_same_name(visit):
    learner = visit("en").upload(b"x,y\n1,2\n2,5\n3,5\n4,9\n").fit("y ~ x")
    import_all(learner_of(learner.token), io.BytesIO((RELEASED / "1.zip").read_bytes()))
    tables = {table.name: table for table in learner.settle().refresh().open("data").work.tables.own}
    assert tables["mydata"].analysis.spec.formula == "y ~ x"
    assert tables["mydata2_edit"].analysis.script() == SHOWN["mydata_edit"].replace("mydata", "mydata2")


@pytest.mark.parametrize("name", SHOWN["links"])
def test_a_link_opens_what_it_showed(visit, released, name):
    link = SHOWN["links"][name]
    then = link["code"].replace("mydata", "classdata").splitlines()
    # A view may have gained results since, whose code comes after.
    assert arrive(visit("en"), link["address"]).scripts[-1].splitlines()[: len(then)] == then


def test_rows_that_are_back_are_announced_and_the_same_row_stays_left_out(visit, released):
    said = "they are back in: 1 (전체), 5 (전체), 9 (전체), 13 (전체), 17 (전체), 21 (전체)"
    learner = visit("en", SHOWN["filmgoer"]).open("model")
    assert said in learner.text and said in learner.refresh().open("model").text
    spec = learner.work.analysis.spec
    assert len(spec.dataset.table) == 24
    assert spec.dataset.table.iloc[list(spec.excluded)].astype(str).to_numpy().tolist() == [SHOWN["excluded_film"]]
    assert said not in learner.click("dismiss_notes").refresh().open("model").text


def test_summary_rows_that_were_already_left_out_are_no_news(visit, released):
    learner = visit("en", SHOWN["rereader"]).open("model")
    assert len(learner.work.dataset.table) == 20 and "differently" not in learner.text
