"""What `?` opens."""

from core.script.asides import HelpRequest
from core.script.files import read_local_file
from core.script.session import Session
from quizzes.course.r_help import entries, help_entry


def test_every_example_runs():
    for example in dict.fromkeys(entry.example for entry in entries().values()):
        assert not any(outcome.error for outcome in Session(read_local_file).run(example)), example


def test_a_topic_finds_its_entry_or_says_that_there_is_none():
    def text(topic):
        return help_entry(HelpRequest(topic), "en").text.plain("en")

    assert "least squares" in text("lm") and "MASS" in text("Animals")
    assert "vif()" in text("car") and "boot.ci()" in text("boot")
    assert "runs here" in text("cumsum") and "no entry for svm" in text("svm")
    assert dict(help_entry(HelpRequest("cars"), "ko").variables).keys() == {"speed", "dist"}


def test_a_search_goes_through_the_glossary():
    found = help_entry(HelpRequest("다중공선성", is_search=True), "ko")
    assert found.terms[0].id == "collinearity" and "vif" in found.text.plain("ko")
