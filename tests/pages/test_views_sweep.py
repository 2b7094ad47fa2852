"""Seeded random choices, through every view, on awkward tables. None may end in an error."""

import random

import numpy as np
import pandas as pd
import pytest

from core.analyses.model_spec import ModelSpec
from core.methods.regression.analysis.fitted_model import analyse
from core.script.uploads import Upload
from core.tables.scenarios import simulate

VIEWS = {
    "data": ("overview", "correlation"),
    "model": ("summary", "terms", "intervals", "forecast", "classification", "comparison", "holdout"),
    "diagnostics": ("panels", "checklist", "predictors", "box_cox", "influence", "collinearity"),
    "selection": ("steps", "procedures", "subsets"),
}
KINDS = ("multinomial", "responses", "nonlinear", "penalised", "components")


def awkward_upload():
    draw, rows = np.random.default_rng(3), 80
    table = pd.DataFrame(
        {
            "키 (cm)": draw.uniform(1, 9, rows).round(2),
            "fit": draw.normal(size=rows).round(2),
            "지역 이름": draw.choice(["서울", "*부산*", '<b>"x"'], rows),
            "flag": draw.choice(["TRUE", "FALSE"], rows),
            "one": "k",
            "same": 3,
            "empty": np.nan,
        }
    )
    table["매출$"] = (9 + 2 * table["키 (cm)"] + draw.normal(size=rows)).round(1)
    return Upload(table.mask(draw.random(table.shape) < 0.03).to_csv(index=False).encode(), "a.csv").dataset()


def choose_something(learner, draw):
    """Among the boxes and sliders whose values are what they show."""
    app = learner.app
    boxes = [box for box in app.selectbox if box.key.startswith(("weights", "reference", "event", "along", "pair"))]
    widget = draw.choice([*app.multiselect, *app.slider, *boxes] or [None])
    if widget in boxes and widget.options:
        widget.set_value(draw.choice(widget.options))
    elif widget in list(app.slider):
        widget.set_value(type(widget.value)(draw.choice([widget.min, widget.max])))
    elif widget and widget.options:
        widget.set_value(list(dict.fromkeys([*widget.value, draw.choice(widget.options)])))
    learner.settle()
    for name, sign in ("predictors", "+"), ("responses", "+"), ("along", ""):
        if (options := learner.field(name).options) and draw.random() < 0.5:
            learner.enter(name, sign + draw.choice(options))
    assert learner.alerts == []


@pytest.mark.parametrize(
    ("lang", "spec"),
    [
        ("ko", lambda: ModelSpec(awkward_upload(), "`매출$` ~ `키 (cm)`")),
        ("en", lambda: ModelSpec(data := simulate("borrowers", 2), data.about.models[0].formula, "logistic")),
    ],
)
def test_ordinary_choices_end_in_no_error(visit, lang, spec):
    learner, draw = visit(lang), random.Random(lang)
    learner.open("data").work.visit(analyse(spec()))
    learner.work.views["options"] = True
    for page, views in VIEWS.items():
        for view in views:
            learner.work.views[page] = view
            choose_something(learner.open(page), draw)
    learner.open("model")
    for kind in KINDS:
        choose_something(learner.choose_kind(kind), draw)
