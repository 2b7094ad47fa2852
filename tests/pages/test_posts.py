"""What the routes that pages post to answer."""

from dataclasses import asdict

import pytest

from core.experiments.labs.least_squares import EXPERIMENT
from pages.learn import experiment_route

OPENING = asdict(EXPERIMENT.stages[0]())


def scene(name="least_squares", stage=0, button="", **values):
    return experiment_route.scene_for(experiment_route.SceneRequest(name, stage, OPENING | values, "en", 600, button))


@pytest.mark.parametrize("odd", [{"name": "stage"}, {"stage": 9}, {"ends": [[1, 2]]}, {"seed": "one"}])
def test_a_setting_that_no_control_allows_is_refused(odd):
    assert scene(**odd) is None


def test_values_are_kept_in_bounds_and_only_buttons_can_be_pressed():
    assert scene(seed=-5, button="scene")["values"] == scene()["values"]
