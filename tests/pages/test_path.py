"""A candidate's path: the course, the end of a day, debriefs, readiness and the plan."""

import io
import time
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from quizzes.questions.courses import COURSES
from quizzes.questions.syllabus import TOPICS
from quizzes.store.answers import stored_question
from quizzes.store.evidence import latest_evidence
from quizzes.store.exams import past_exams, running_exam
from quizzes.store.history import history
from quizzes.store.study_plan import chosen_course
from quizzes.store.tokens import learner_of
from quizzes.store.transfer import import_all
from tests.exports import export_of
from tests.pages.test_study import answer_rightly

ASKED, DAY = "What are you studying for?", 24 * 3600
# When released/mid_study.zip was exported.
MADE_AT = datetime(2027, 1, 5, 12, 1, tzinfo=UTC).timestamp()


@pytest.fixture
def candidate(visit):
    """Twelve days before the exam."""
    return visit("en").click("course_adsp").set("date_input", "exam_date", date(2027, 1, 17))


def keys(learner):
    return {button.key for button in learner.app.button}


def html(learner):
    return "".join(element.proto.body for element in learner.app.get("html") if element.proto.body.startswith("<div"))


def finish_run(learner, right):
    while question := learner.work.practice.question:
        is_right = learner.work.practice.answered < right
        learner.press("response", (question.key + (not is_right)) % 4).press("onward")
    return learner


def sit(learner, choices):
    """`choices` says, by its place, whether an item is answered rightly. The rest are left blank."""
    who = learner_of(learner.token)
    for place, is_right in choices.items():
        key = stored_question(who, running_exam(who).items[place].question).key
        learner.press("item", place, "sitting").press("response", (key + (not is_right)) % 4, "sitting")
    return learner.press("hand_in", "", "sitting").settle()


def later(monkeypatch, days):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + days * DAY)


def test_the_first_visit_asks_for_the_course_and_blocks_nothing(visit):
    learner = visit("en")
    assert learner.text.index(ASKED) < learner.text.index("Learn to read")
    assert "course_adsp" in keys(learner.open("exam")) & keys(learner.open("quiz"))
    assert learner.work.practice.question.difficulty == 1
    assert "course_adsp" not in keys(learner.click("course_adsp")) | keys(learner.open("exam"))
    home = learner.refresh().text
    assert ASKED not in home and "Today's study" in home and "Learn to read" not in home
    assert COURSES["adsp"].coverage.en in home


def test_the_course_can_be_changed_and_is_exported(candidate, visit):
    assert TOPICS["optimisation"].name.en not in candidate.open("quiz").app.pills(key="topics_en").options
    assert candidate.work.practice.filters.exam and "30 of the exam's 50" in candidate.open("exam").text
    import_all("bob", export_of(learner_of(candidate.token)))
    assert chosen_course("bob") == "adsp"
    candidate.open("home").set("segmented_control", "course", "regression")
    assert TOPICS["optimisation"].name.en in candidate.open("quiz").app.pills(key="topics_en").options
    assert not candidate.work.practice.filters.exam and "50 items" not in candidate.open("exam").text


def test_a_teachers_form_starts_from_their_course_and_can_take_the_other(candidate):
    app = candidate.open("classroom").app
    prefix = next(each.key for each in app.segmented_control if each.key.endswith("course_en")).removesuffix(
        "course_en"
    )
    topics = app.pills(key=f"{prefix}topics_en").options
    assert len(topics) == len(COURSES["adsp"].shares) and app.toggle(key=f"{prefix}exam_en").value
    candidate.set("segmented_control", f"{prefix}course", "regression")
    assert len(app.pills(key=f"{prefix}topics_en").options) == len(COURSES["regression"].shares)
    assert chosen_course(learner_of(candidate.token)) == "adsp"


def test_a_poor_day_is_not_green_and_its_mistakes_are_asked_again(candidate):
    count = finish_run(candidate.click("study").open("quiz"), right=1).work.practice.answered
    for tab in (candidate, candidate.refresh().open("quiz")):
        assert f"1 / {count}" in tab.text and "debrief caution" in html(tab)
        assert "lesson=preparation&amp;skill=" in html(tab)
    who = learner_of(candidate.token)
    missed = [each.question for each in history(who) if not each.is_right]
    finish_run(candidate.click("again_missed").open("quiz").refresh().open("quiz"), right=count - 3)
    assert [each.question for each in history(who) if each.is_retry] == missed and len(latest_evidence(who)) == count
    home = candidate.refresh()
    assert f"You got 1 of {count} right" in home.text and "Redo the 2 " in home.app.button(key="again_missed").label


def test_home_says_that_the_day_is_done_and_what_comes_next(candidate, monkeypatch):
    finish_run(candidate.click("study").open("quiz"), right=15)
    assert "debrief good" in html(candidate) and "again_missed" not in keys(candidate)
    answer_rightly(candidate.click("instead"))
    for home in (candidate.open("home"), candidate.refresh()):
        assert "Done for today" in home.text and "study" not in keys(home)
        assert home.text.count("+ Mock exam") == 2 and "view=sheet" in html(home)
        assert "Little evidence yet" in home.text and "a pass needs" in home.text
    tomorrow = candidate.text.split("Tomorrow: ")[1].split()[0]
    later(monkeypatch, 1)
    assert candidate.settle().app.button(key="study").label == f"Start {tomorrow} questions"


@pytest.mark.parametrize(
    ("days", "said"), [(7, "today:Mock exam"), (11, "today:Last-night"), (12, "exam is today"), (13, "Today's study")]
)
def test_the_last_days_have_their_tasks(candidate, monkeypatch, days, said):
    later(monkeypatch, days)
    assert said in candidate.settle().text and ("Your plan" in candidate.text) == (days < 12)


def test_a_placement_test_feeds_readiness_and_ends_the_easy_start(candidate):
    assert "too early to say" in candidate.text
    candidate.click("start_exam_placement").open("exam")
    exam = running_exam(learner_of(candidate.token))
    assert exam.deadline - exam.started_at == pytest.approx(600)
    assert "skips the basic questions" in sit(candidate, dict.fromkeys(range(10), True)).text
    assert "90% range" in candidate.open("home").text and "start_exam_placement" not in keys(candidate)
    drill = next(key for key in keys(candidate) if key.startswith("drill_"))
    question = candidate.click(drill).open("quiz").work.practice.question
    assert f"drill_{question.topic}" == drill and "Question 1 / 5" in candidate.text
    assert "A single paper" in candidate.open("review").set("segmented_control", "review_view", "mastery").text


def test_a_mock_exam_ends_in_a_debrief_and_only_items_passed_over_count_against_it(candidate):
    sit(candidate.open("exam").click("start_exam"), {0: True, 1: False, 3: True})
    assert "2 / 30" in candidate.text and "Below the 40% floor" in candidate.text
    exam = past_exams(who := learner_of(candidate.token))[0]
    assert exam.deadline - exam.started_at == pytest.approx(54 * 60) and "Fewer than 12 of these 30" in candidate.text
    tries = sorted((each.is_right, each.could_guess) for each in latest_evidence(who))
    assert tries == [(False, False), (False, True), (True, True), (True, True)]
    practice = candidate.click("again_missed").open("quiz").work.practice
    assert practice.ids[1] == exam.items[1].question and "Question 1 / 28" in candidate.text


@pytest.mark.parametrize("course", COURSES)
def test_a_half_done_day_and_a_running_exam_of_version_0_4_outlast_the_choice(visit, monkeypatch, course):
    learner = visit("en")
    import_all(
        who := learner_of(learner.token),
        io.BytesIO(Path(__file__).with_name("released").joinpath("mid_study.zip").read_bytes()),
    )
    later(monkeypatch, (MADE_AT - time.time()) / DAY)
    learner = learner.refresh()
    waiting = learner.work.practice.question
    assert ASKED not in learner.text and not learner.work.unrestored
    for said in ("6 to go", "12 days to the exam", "Back to your exam"):
        assert said in learner.text and said in learner.refresh().text
    assert "6 to go" in learner.click(f"course_{course}").text
    assert "Item 4" in learner.open("exam").text and "3 of 10 answered" in learner.text
    learner.press("hand_in", "", "sitting").open("home").click("study").open("quiz")
    assert learner.work.practice.question is waiting and "Question 5 / 10" in learner.text
    for _ in range(6):
        answer_rightly(learner).press("onward")
    assert "10 / 10" in learner.text and len(history(who)) == len(latest_evidence(who)) == 13
