from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

from core.methods.regression.analysis.fitted_model import analyse
from quizzes.generation.engine import Seed

TYPED = int(Seed(0, 7, typed=True, simulated=True))


def linked(learner, **parameters):
    learner.open("quiz").app.query_params.update({name: str(value) for name, value in parameters.items()})
    return learner.settle()


def test_a_question_waits_for_the_learner(visit):
    learner = linked(visit("en"), q="anova-wrong-reading", seed=4)
    practice = learner.work.practice
    question = practice.question
    learner.set("pills", "topics", ["logistic"]).fit("Price ~ RPM").open("quiz")
    assert practice.question is question
    text = learner.press("response", question.key).text
    assert "Correct" in text and all(option.reason.plain("en") in text for option in question.options)
    learner.press("onward")
    assert practice.question.topic == "logistic"
    assert "No question in that range suits this model" in learner.text


def test_nonsense_is_not_marked_and_a_unicode_minus_is_read(visit):
    learner = linked(visit("ko"), q="significance-t-value", seed=TYPED)
    practice = learner.work.practice
    for typed, said in (
        ("몰라요", "채점하지 않았습니다"),
        (f"{-practice.question.answer.value}".replace("-", "−"), "함정: 부호"),
    ):
        assert practice.answered == 0
        assert said in learner.press("response", typed).text
    assert (practice.answered, practice.correct) == (1, 0)


def test_a_simulated_model_opens_in_every_page_and_the_scope_stays(visit):
    learner = linked(visit("en"), q="significance-wrong-reading", seed=5)
    practice = learner.work.practice
    question, scope = practice.question, practice.filters
    assert question.exhibit.output.text.strip() in learner.press("response", 0).click("open").text
    for page in ("data", "diagnostics", "selection", "console", "quiz"):
        learner.open(page)
    assert learner.work.dataset.simulated and (practice.question, practice.filters) == (question, scope)


def test_the_shown_link_gives_another_learner_the_same_question(visit):
    first = visit("en").fit("log(Price) ~ Weight + Origin").open("quiz")
    first.set("toggle", "exam", True).click("apply").press("response", 0)
    second = linked(visit("ko"), **dict(parse_qsl(urlsplit(first.app.code[-1].value).query)))
    ours, theirs = (each.work.practice.question for each in (first, second))
    assert ours.source == "own" and (ours.setting, ours.options) == (theirs.setting, theirs.options)


def test_a_question_on_an_earlier_model_says_so(visit):
    learner, other = visit("en"), "on another model than the current one"
    learner.fit("Price ~ Weight").open("quiz")
    assert learner.work.practice.question.source == "own" and other not in learner.refresh().open("quiz").text
    spec = learner.work.analysis.spec
    for change in ({"weights": "Length"}, {"excluded": (3,)}, {"formula": "Price ~ RPM"}):
        learner.work.use(analyse(replace(spec, **change)))
        assert other in learner.settle().text and "Current model" not in learner.text
    assert other in learner.refresh().open("quiz").text
    assert other not in learner.press("onward").text
    learner.new_tab().fit("Price ~ Length")
    assert other in learner.settle().text
    learner.press("onward").upload(b"x,y\n1,2\n2,5\n3,5\n4,9\n").open("quiz")
    assert other in learner.text and "No model has been fitted" in learner.press("onward").text


def test_a_bad_link_says_so(visit):
    assert "No question matches that link" in linked(visit("en"), q="nothing", seed=1).text
