"""The dummies experiment draws what R's coefficients say."""

import numpy as np
import pytest

from core.experiments.labs.dummies import Codes, Crossing, Parallel, Reference
from tests.core.experiments.predictions import key

EXTREMES = [
    Parallel(12, 38, -0.4),
    Parallel(38, 12, 2.4),
    Crossing("added"),
    Crossing("crossed", 38, 2.6),
    Crossing("crossed", 12, -0.8),
    Reference("B"),
    Reference("C", has_x=False),
    Codes("g", 6),
    Codes("code", 46),
]


def fit_of(stage):
    return stage.scene("en").outputs[-1].variables["fit"]


def estimates(stage):
    return fit_of(stage).coefficients["estimate"]


def strokes(scene, width):
    return [trace for trace in scene.plots[0].chart["data"] if trace.get("line", {}).get("width") == width]


def lines(stage):
    """Each group's heights at x = 0 and 10."""
    return np.array([trace["y"] for trace in strokes(stage.scene("en"), 2.5) if trace["x"][0] != trace["x"][1]])


def data(stage, level):
    (trace,) = (each for each in stage.scene("en").plots[0].chart["data"] if each["name"] == f"g = {level}")
    return trace["x"], trace["y"]


@pytest.mark.parametrize("stage", EXTREMES, ids=str)
def test_each_arrow_has_the_length_and_colour_of_its_row(stage):
    scene = stage.scene("en")
    arrows, rows = strokes(scene, 4), estimates(stage)
    assert len({arrow["line"]["color"] for arrow in arrows}) == len(rows)
    for arrow, readout, (row, estimate) in zip(arrows, scene.readouts, rows.items(), strict=False):
        assert np.diff(arrow["y"])[0] == pytest.approx(estimate * (10 if row.startswith("x") else 1))
        assert arrow["line"]["color"] == scene.tints[f"estimate:{row}"] == readout.colour
        if row != "(Intercept)":
            heights = [np.interp(arrow["x"][1], [0, 10], ends) for ends in lines(stage)]
            assert np.isclose(heights, arrow["y"][1]).any()


@pytest.mark.parametrize("stage", EXTREMES, ids=str)
def test_every_point_is_in_view(stage):
    chart = stage.scene("en").plots[0].chart
    heights, (low, high) = np.concatenate([each["y"] for each in chart["data"]]), chart["layout"]["yaxis"]["range"]
    assert low <= heights.min() and heights.max() <= high


def test_raising_the_reference_group_moves_the_intercept_and_the_dummy():
    moved = estimates(Parallel(a_height=Parallel.a_height + 5)) - estimates(Parallel())
    assert moved.to_dict() == pytest.approx({"(Intercept)": 5, "x": 0, "gB": -5})
    assert key(Parallel) == "The intercept and gB"


def test_an_interaction_fits_each_group_by_itself():
    stage = Crossing("crossed", at=7)
    a, b = (np.polyfit(*data(stage, level), 1) for level in "AB")
    assert estimates(stage).tolist() == pytest.approx([a[1], a[0], b[1] - a[1], b[0] - a[0]])
    assert float(stage.scene("en").readouts[-1].value) == pytest.approx(np.polyval(b - a, 7), abs=0.005)
    assert key(Crossing) == "A's slope"


def test_without_an_interaction_the_lines_are_parallel_whatever_the_data():
    a, b = lines(Crossing("added"))
    assert b - a == pytest.approx([estimates(Crossing("added"))["gB"]] * 2)


@pytest.mark.parametrize("reference", "BC")
def test_a_new_reference_changes_only_the_intercept_and_the_dummies(reference):
    old, new = estimates(Reference()), estimates(Reference(reference))
    assert lines(Reference(reference)) == pytest.approx(lines(Reference()))
    assert fit_of(Reference(reference)).overall.r_squared == pytest.approx(fit_of(Reference()).overall.r_squared)
    shift = old[f"g{reference}"]
    assert new[["(Intercept)", "x", "gA"]].tolist() == pytest.approx([old["(Intercept)"] + shift, old["x"], -shift])
    assert key(Reference).startswith("Only the intercept")


def test_dummies_alone_give_the_means_and_their_differences():
    stage = Reference("B", has_x=False)
    a, b, c = (data(stage, level)[1].mean() for level in "ABC")
    assert estimates(stage).tolist() == pytest.approx([b, a - b, c - b])


@pytest.mark.parametrize("height", [6, 23, 44])
def test_numbers_force_equal_steps(height):
    a, b, c = lines(Codes("code", height))
    assert b == pytest.approx((a + c) / 2) and key(Codes).startswith("Half-way")
    loss = fit_of(Codes("g", height)).overall.r_squared - fit_of(Codes("code", height)).overall.r_squared
    assert 0 <= loss < 0.002 if height == 23 else loss > 0.3
