import re

import numpy as np
import pytest

from core.experiments.labs.logistic import Cutoff, Likelihood, Scales
from core.experiments.labs.logistic.students import HOURS, INTERCEPT, PASSED, SLOPE, fitted, losses


def readouts(stage):
    return {each.label.en: each.value for each in stage.scene("en").readouts}


def test_only_the_odds_ratio_is_the_same_at_every_x():
    remarks = [Scales(x).scene("en").remark.en for x in (-2, 0, 2)]
    gains, added, ratios = zip(*(re.findall(r"\d+\.\d+", each) for each in remarks), strict=True)
    assert (len(set(gains)), len(set(added)), set(ratios)) == (3, 3, {"2.72"})


def test_the_three_scales_agree():
    shown = readouts(Scales(0, 0, 1))
    assert [shown[name] for name in ("Probability", "Odds", "Logit")] == ["0.500 → 0.731", "1 → 2.72", "0.00 → 1.00"]
    assert readouts(Scales(0, 0, 0))["Log loss"] == f"{np.log(2):.3f}"


def test_the_optimum_is_the_fit_of_glm():
    settled = Likelihood().pressed("settle")
    shown = readouts(settled)
    assert shown["Log loss"] == shown["Least loss"] and shown["Deviance"] == f"{fitted().fit.deviance:.1f}"
    assert (settled.scene("en").tone, Likelihood().scene("en").tone) == ("good", "plain")


def test_at_any_intercept_the_loss_falls_and_then_rises_with_the_slope():
    slopes = np.array([slope for slope in SLOPE.stops if slope >= 0])
    for intercept in INTERCEPT.stops:
        loss = losses(intercept + np.outer(slopes, HOURS)).mean(axis=1)
        assert min(loss[0], loss[-1]) > 1.1 * loss.min() >= 1.1 * fitted().fit.deviance / 80


def test_a_lower_cut_off_raises_only_the_sensitivity():
    usual, lower = readouts(Cutoff(0.5)), readouts(Cutoff(0.2))
    assert lower["Sensitivity"] > usual["Sensitivity"] and lower["Specificity"] < usual["Specificity"]
    pairs = HOURS[PASSED == 1, None] > HOURS[PASSED == 0]
    assert lower["AUC"] == usual["AUC"] == f"{pairs.mean():.3f}"


@pytest.mark.parametrize("cutoff", [0, 0.3, 0.76, 1])
def test_the_counts_are_those_of_the_points_drawn(cutoff):
    chart = Cutoff(cutoff).scene("en").plots[0].chart
    passed, failed = (trace["x"] >= cutoff for trace in chart["data"][-2:])
    counted = {f"TP {passed.sum()}", f"FN {(~passed).sum()}", f"FP {failed.sum()}", f"TN {(~failed).sum()}"}
    assert {note["text"] for note in chart["layout"]["annotations"]} == counted
