"""What the routes that pages post to answer."""

import re
from dataclasses import asdict, replace

import pytest

from core.experiments.labs.least_squares import EXPERIMENT
from pages.widgets import head_start, scenes

OPENING = asdict(EXPERIMENT.stages[0]())


def scene(name="least_squares", stage=0, button="", **values):
    return scenes.answer(scenes.Asked(name, stage, OPENING | values, "en", 600, button))


@pytest.mark.parametrize("odd", [{"name": "stage"}, {"stage": 9}, {"ends": [[1, 2]]}, {"seed": "one"}])
def test_a_setting_that_no_control_allows_is_refused(odd):
    assert scene(**odd) is None


def test_values_are_kept_in_bounds_and_only_buttons_can_be_pressed():
    assert scene(seed=-5, button="scene")["values"] == scene()["values"]


def ticket(learner):
    return re.search('data-head-start="(.+?)"', " ".join(each.proto.body for each in learner.app.get("html")))[1]


def test_a_head_start_shows_what_the_rerun_will_and_changes_nothing_until_then(visit):
    learner = visit("en").open("model")
    before = learner.work.analysis
    (early,) = head_start.answer(head_start.Asked(ticket(learner), "Price ~ RPM")).values()
    assert learner.work.analysis is before
    fitted = learner.work.fitted(replace(before.spec, formula="Price ~ RPM"))
    learner.set("text_input", "formula", "Price ~ RPM")
    assert learner.work.analysis is fitted
    assert any(early in each.proto.body for each in learner.app.get("html"))


def test_a_bad_formula_or_ticket_gets_no_head_start(visit):
    learner = visit("en").open("model")
    assert head_start.answer(head_start.Asked(ticket(learner), "Price ~ nothing")) == {}
    assert head_start.answer(head_start.Asked("guess", "Price ~ RPM")) == {}
