"""A press that goes by the direct route leaves the page that a rerun would draw."""

import json
import random
import re

import pytest
import streamlit as st
from streamlit.runtime.scriptrunner import StopException

from pages.widgets.direct import DirectPress, redrawn
from pages.widgets.pressable import Card, Press, Pressable
from tests.pages.test_memory_limits import long_file
from tests.pages.test_views_sweep import awkward_upload

PART = re.compile(r'<div class="part" data-part="(.*?)" data-presses="\d+">(.*)</div>', re.DOTALL)


def ticket(learner):
    return next(iter(re.findall('data-direct="(.+?)"', learner.html)), None)


def press(learner, name, value, form="model_form", serial=None, with_ticket=None):
    card = json.loads(learner.pressables[form].json)
    pressed = Press(value, name, card["about"], serial or card["heard"] + 1)
    return list(redrawn(DirectPress(with_ticket or ticket(learner), form, pressed)))


def page(learner):
    """Its parts by name, and all else that it shows."""
    parts = {key: json.loads(each.json)["html"] for key, each in learner.pressables.items() if key != "added_results"}
    rest = []
    for node in learner.app.main:
        if node.type == "html" and (part := PART.fullmatch(node.proto.body)):
            parts[part[1]] = part[2]
        elif node.type == "bidi_component" and node.proto.component_name == "form":
            continue
        elif node.proto is not None:
            rest.append(re.sub(r'data-direct=\\".*?"|deferred_file_id: ".*?"', "", str(node.proto)))
    return parts, rest


def random_press(learner, draw, form):
    predictors = learner.field("predictors")
    if form == "model_form" and draw.random() < 0.7:
        name = draw.choice(predictors.options)
        usual = "predictors", ("-" if name in predictors.chips else "+") + name
        return draw.choice([usual] * 4 + [("response", draw.choice(learner.field("response").options))])
    response, *others = (f"`{name}`" for name in draw.sample(sorted(learner.work.dataset.table), 3))
    kept = learner.work.analysis.spec.formula.partition("~")[0]
    return "formula", f"{draw.choice([kept, kept, kept, response])} ~ {draw.choice(['+', '*']).join(others)}"


@pytest.mark.parametrize(
    ("lang", "name", "form"), [("ko", "model", "model_form"), ("en", "diagnostics", "formula_form")]
)
@pytest.mark.parametrize("is_upload", [False, True])
def test_nothing_outside_the_parts_goes_stale(visit, lang, name, form, is_upload):
    learner, draw, direct = visit(lang), random.Random(name), 0
    if is_upload:
        table = awkward_upload().table.drop(columns=["one", "same", "empty"])
        learner.upload(table.to_csv(index=False).encode()).fit("`매출$` ~ `키 (cm)`")
    learner.open("model").click("pin").open(name)
    for _ in range(12):
        if not ticket(learner):
            learner.enter("formula", learner.work.table.pins[0].formula)
        _, rest = page(learner)
        *drawings, last = press(learner, *random_press(learner, draw, form), form) or [{}]
        if last.get("done"):
            direct += 1
            assert page(learner.settle()) == ({each["part"]: each["html"] for each in drawings}, rest)
        else:
            assert not drawings
            learner.settle()
    assert direct >= 3


def test_a_direct_press_is_saved_and_its_results_can_be_added(visit):
    learner = visit("en").open("model")
    drawings = {each.get("part"): each.get("html") for each in press(learner, "formula", "Price ~ RPM")}
    assert "Price ~ RPM" in learner.refresh().open("model").text
    result = re.search('data-result="(.+?)"', drawings["summary"])[1]
    assert (
        "Coefficients · Model: Price ~ RPM"
        in learner.press("add", result, "added_results").click("choose_results").text
    )


def test_a_press_is_heard_once_whichever_way_it_comes(visit):
    learner = visit("en").open("model").enter("formula", "Price ~ RPM")
    press(learner, "predictors", "+Weight", serial=2)
    press(learner, "predictors", "-Weight", serial=2)
    assert learner.enter("predictors", "-RPM").field("formula").text == "Price ~ RPM + Weight"


def test_a_press_that_a_newer_request_stops_is_heard_with_that_one(monkeypatch):
    monkeypatch.setattr(st, "session_state", {})
    heard, stops = [], [StopException()]

    def on_press(press):
        if press.value == "b" and stops:
            raise stops.pop()
        heard.append(press.value)

    form, earlier = Pressable("form", Card, on_press), [Press("a", serial=1), Press("b", serial=2)]
    with pytest.raises(StopException):
        form.hear(Press("b", serial=2, earlier=earlier[:1]))
    form.hear(Press("c", serial=3, earlier=earlier))
    assert heard == ["a", "b", "c"]


def test_a_bad_formula_is_left_for_a_rerun_to_explain(visit):
    learner = visit("en").open("model")
    assert press(learner, "formula", "Price ~ Wieght") == []
    assert "still that of" in learner.settle().text and learner.field("formula").text == "Price ~ Wieght"


def test_a_ticket_lasts_until_the_next_run(visit):
    learner = visit("en").open("model")
    old, before = ticket(learner), learner.work.analysis
    for each in old, "guess":
        assert press(learner.settle(), "formula", "Price ~ RPM", with_ticket=each) == []
    assert learner.work.analysis is before


def test_a_shared_servers_long_table_takes_its_turn_before_a_press_is_heard(visit, monkeypatch):
    monkeypatch.setenv("REGSTUDY_SHARED", "1")
    learner = visit("en").upload(long_file()).fit("y ~ x")
    assert not ticket(learner)
    # The other way round, it would deadlock with a page that has its turn and is about to draw the form.
    heard, was_held, take_turn = learner.app.session_state["heard_model_form"], [], learner.work.table.heavy_work
    learner.work.table.heavy_work = lambda: was_held.append(heard.lock.locked()) or take_turn()
    assert learner.add_predictors("z").field("formula").text == "y ~ x + z" and was_held[0] is False


def test_a_later_press_stops_the_drawing_of_an_earlier_one(visit):
    learner = visit("en").open("model")
    about = json.loads(learner.pressables["model_form"].json)["about"]
    earlier = redrawn(DirectPress(ticket(learner), "model_form", Press("Price ~ RPM", "formula", about, 1)))
    assert next(earlier)["heard"] == 1
    assert press(learner, "predictors", "+Weight", serial=2)[-1] == {"done": True} and list(earlier) == []


def test_a_page_whose_widgets_follow_the_formula_has_no_ticket(visit):
    learner = visit("en").open("model")
    assert not ticket(learner.set("toggle", "options", True))
    assert ticket(learner.set("toggle", "options", False))
    assert not ticket(learner.click("link_here"))
    assert not ticket(learner.click("link_here").set("segmented_control", "model_view", "forecast"))


@pytest.mark.parametrize(("name", "value"), [("predictors", "+system('x')"), ("response", "Make"), ("other", "")])
def test_only_what_a_field_offers_is_taken(visit, name, value):
    learner = visit("en").open("model")
    before = learner.work.analysis
    assert press(learner, name, value)[-1] == {"done": True} and learner.work.analysis is before
