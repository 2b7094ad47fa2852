"""Today's study, the Review and Exam pages, and what a refresh keeps."""

import time

import pytest

from core.analyses.model_spec import ModelSpec
from core.methods.regression.analysis.fitted_model import analyse
from core.tables.scenarios import simulate
from quizzes.store.answers import stored_question
from quizzes.store.database import FILE_NAME
from quizzes.store.exams import running_exam
from quizzes.store.history import history
from tests.exports import export_of

SHOPS = "매장 조사\n\n지역,광고비,매출\n" + "".join(
    f"{row % 3 + 1},{row * 7 % 11},{row * 7 % 11 * 3 + row % 4}\n" for row in range(20)
)


def upload(learner, name="가게.csv"):
    learner.open("data").app.file_uploader(key="file").set_value((name, SHOPS.encode("cp949"), "text/csv"))
    return learner.settle()


def miss(learner):
    """Answers a four-option question wrongly."""
    practice = learner.open("quiz").set("toggle", "exam", True).click("apply").work.practice
    learner.press("response", (practice.question.key + 1) % 4)
    return practice.question, practice.ids[1]


def test_a_refresh_keeps_the_upload_edits_model_and_question(visit):
    learner = upload(visit("ko")).click("to_edit").set("multiselect", "categories", ["지역"])
    summary = learner.fit("매출 ~ 광고비 + 지역").text
    waiting = learner.open("quiz").text
    again = learner.refresh()
    assert (again.open("model").text, again.open("quiz").text) == (summary, waiting)
    assert "CP949" in again.open("data").click("undo_all").text
    miss(again)
    assert again.refresh().open("quiz").text == again.text
    assert "가게" not in visit("ko").open("data").text


def test_a_refresh_keeps_a_simulated_table_and_another_kind_of_model(visit):
    learner = visit("en").open("model")
    learner.work.use(analyse(ModelSpec(simulate("stores", 1), "sales ~ ads + region")))
    learner.choose_kind("penalised").enter("formula", "sales ~ area + staff")
    assert learner.refresh().open("model").text == learner.text


def test_a_tab_left_behind_takes_up_the_later_run(visit):
    phone = visit("en").open("quiz").set("toggle", "exam", True).click("apply")
    waiting = phone.refresh().open("quiz")
    answered = phone.press("response", 0).refresh().open("quiz")
    phone.press("onward")
    assert waiting.settle().text == answered.press("onward").text == phone.text
    assert phone.refresh().open("quiz").text == phone.text


def test_a_retry_leaves_todays_study_as_it_was(visit):
    question, name = miss(learner := visit("en"))
    practice = learner.open("home").click("study").open("quiz").work.practice
    assert "Extra question" in learner.open("review").click(f"again_{name}").refresh().open("quiz").text
    learner.open("quiz").press("response", question.key).press("onward")
    assert "Question 1 / 10" in learner.text and not practice.answered


def test_home_leads_back_to_an_exam_and_counts_one_that_ran_out(visit, monkeypatch):
    learner = visit("en").open("exam").click("start_exam")
    learner.press("response", 0, "sitting").open("home")
    assert "Back to your exam" in learner.text
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 1081)
    assert "Answered today 1" in learner.settle().text


def test_one_click_starts_todays_study_and_it_ends(visit):
    learner = visit("en").click("course_regression").click("study").open("quiz")
    practice = learner.work.practice
    for place, skill in enumerate(list(practice.planned), 1):
        assert (practice.question.topic, practice.question.skill) == skill and f"Question {place} / 10" in learner.text
        learner.press("onward")
    for tab in (learner, learner.refresh().open("quiz")):
        assert "You skipped all 10" in tab.text and "planned" not in tab.text and "missed" not in tab.text
    assert learner.click("instead").work.practice.question


def answer_rightly(learner):
    question = learner.work.practice.question
    responses = {
        "choice": question.key,
        "number": question.answer.value,
        "point": "".join(question.answer.evidence[:1]),
    }
    return learner.press("response", responses[question.kind])


def test_todays_study_goes_on_from_where_it_was_left(visit):
    learner = visit("en").click("course_regression").click("study").open("quiz")
    behind = learner.refresh().open("quiz")
    for _ in range(4):
        answer_rightly(learner).press("onward")
    fifth, skills = learner.text, learner.work.practice.planned
    assert "Question 5 / 10" in fifth and "4 of 4 right" in fifth
    for tab in (learner, behind, learner.refresh()):
        assert "6 to go" in tab.open("home").text
        assert tab.click("study").open("quiz").text == fifth
    assert learner.set("pills", "topics", ["logistic"]).text == fifth

    assert "/ 10" not in learner.click("apply").text and learner.work.practice.question.topic == "logistic"
    assert "Question 5 / 10" in learner.click("study").text
    learner.work.practice.restart(own_model=True)
    learner = answer_rightly(learner.open("quiz")).refresh().click("study").open("quiz")
    assert "Question 5 / 10" in learner.text and learner.work.practice.question.skill == skills[4][1]
    learner.press("onward")
    for _ in range(5):
        answer_rightly(learner).press("onward")
    assert "9 / 10" in learner.text and "You skipped 1" in learner.text and "to go" not in learner.open("home").text


def test_a_new_day_has_a_new_study(visit, monkeypatch):
    answer_rightly(learner := visit("en").click("course_regression").click("study").open("quiz")).press("onward")
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 24 * 3600)
    assert "Question 1 / 10" in learner.open("home").click("study").open("quiz").text


def test_a_topic_stays_chosen_when_its_count_or_the_language_changes(visit):
    question, _ = miss(learner := visit("en"))
    learner.open("review").set("selectbox", "wrong_topic", question.topic)
    miss(learner.open("quiz").set("pills", "topics", [question.topic]))
    box = learner.open("review").app.selectbox(key="wrong_topic_en")
    assert box.value == question.topic and box.options[1].endswith("(2)")
    assert visit("ko", learner.token).open("review").app.selectbox(key="wrong_topic_ko").value == question.topic


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_note_has_the_choice_and_reason_and_asks_again(visit, lang):
    learner = visit(lang)
    question, name = miss(learner)
    assert question.answer.reason.plain(lang) in learner.open("review").click(f"bookmark_{name}").text
    learner.click(f"again_{name}").open("quiz")
    learner.press("response", question.key).open("review")
    assert {"ko": "다시 풀어 맞힘", "en": "Right on a retry"}[lang] in learner.text
    assert question.prompt.plain(lang) in learner.set("segmented_control", "review_view", "bookmarks").text
    assert learner.click(f"like_{name}").work.practice.question.skill == question.skill
    assert "0/1" in learner.open("review").set("segmented_control", "review_view", "mastery").text


def test_deleting_takes_the_answers_and_the_upload_and_an_import_brings_them_back(visit):
    miss(learner := upload(visit("en")))
    exported = export_of(learner.work.practice.learner).read()
    learner.open("review").set("segmented_control", "review_view", "record").app.checkbox(key="sure").check()
    assert "is deleted" in learner.settle().click("erase").text
    assert not history(learner.work.practice.learner) and not learner.refresh().open("data").work.tables.own
    for said in ("adding 1 answer, 1 table.", "no new answers"):
        learner.app.file_uploader[0].set_value(("record.zip", exported, "application/zip"))
        assert said in learner.settle().text and not learner.app.file_uploader[0].value
    assert learner.work.table.filename == "가게.csv"


def test_an_exam_gives_no_feedback_until_time_runs_out(visit, monkeypatch):
    learner = visit("en").open("exam").click("start_exam")
    who = learner.work.practice.learner
    exam = running_exam(who)
    for place, item in enumerate(exam.items[:6]):
        question = stored_question(who, item.question)
        assert question.answer.reason.plain("en") not in learner.press("response", question.key, "sitting").text
        learner.press("item", place + 1, "sitting")
    again = learner.press("flag", "true", "sitting").refresh().open("exam")
    assert "Item 7" in again.text and "6 of 10 answered" in again.text and "7⚑" in again.text
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 1081)
    for said in ("60%", "At or above", "Time ran out", "4 unanswered"):
        assert said in again.settle().text
    assert "Unanswered" in again.text


def test_every_page_works_beside_a_damaged_record_and_says_so(visit, data_folder):
    data_folder.mkdir()
    (data_folder / FILE_NAME).write_bytes(junk := b"junk" * 2000)
    learner = visit("en")
    for page in ("home", "model", "quiz", "exam", "review"):
        assert "is damaged" in learner.open(page).text
    miss(learner)
    assert "was not marked" in learner.text and (data_folder / FILE_NAME).read_bytes() == junk
