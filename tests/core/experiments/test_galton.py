from itertools import product

import numpy as np
import pytest

from core.experiments.labs.galton import Children, Exams, Parents
from core.experiments.labs.galton.heights import regression
from tests.core.experiments.predictions import key


def test_the_slopes_are_rs():
    assert [regression(by).slope for by in (0, 1)] == pytest.approx([0.6462906, 0.3256475])


@pytest.mark.parametrize("stage", [Children, Parents])
def test_every_group_is_nearer_to_average_on_the_other_height(stage):
    for height in stage.controls()["height"].stops:
        own, other = stage(height).group.gaps
        assert 0 < other / own < 1
    assert key(stage) == "Above average, but by less"


@pytest.mark.parametrize("r", [0, 0.25, 0.5, 0.95, 1])
def test_r_times_the_gap_carries_over_either_way_and_the_spread_stays(r):
    for exam, end in product(("midterm", "final"), ("top", "bottom")):
        group = Exams(r, exam, end).group
        own, other = group.gaps
        assert (own if end == "top" else -own) > 14 and other == pytest.approx(r * own, abs=1)
        assert group.members.mean() == 0.15 and (r == 1 or abs(other) < abs(own))
        assert np.cov(group.pairs) == pytest.approx(100 * np.array([[1, r], [r, 1]]))
    assert key(Exams) == "At about the class mean"
