import pytest

from core.experiments.labs.least_squares import Squares


def readouts(stage):
    return {each.label.en: each.value for each in stage.scene("en").readouts}


@pytest.mark.parametrize("seed", range(4))
def test_at_the_optimum_the_area_is_least_and_the_residuals_sum_to_zero(seed):
    best = readouts(Squares(seed=seed).pressed("settle"))
    assert (best["Total area (SSE)"], best["Sum of residuals"]) == (best["Least SSE"], "0.0")
    assert float(readouts(Squares(seed=seed))["Total area (SSE)"]) > float(best["Least SSE"])
