"""The regression plane in three dimensions, and what dropping a predictor does to it."""

from functools import cache
from typing import Annotated

import numpy as np

from core.charts.canvas import GROUPS, GUIDE, POINT, Trace, axis, filled, line, markers, written, xy_chart
from core.experiments.controls import Several, Slider, evenly
from core.experiments.labs.overfitting.projection import View
from core.experiments.scene import Readout, Scene, SceneChart
from core.experiments.stage import PredictionQuestion, Stage, lm
from core.methods.regression.fit.linear import LinearFit
from core.rlang.vectors import Floats
from core.text import Lang, Text

_NAMES = {"x1": "x₁", "x2": "x₂"}
_ROWS = 30
# The data's units at the middle of the cube, and from there to a face.
_MIDDLE, _HALF = np.array([5, 5, 12]), np.array([5, 5, 12])
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]], dtype=float)
_PLANE, _BELOW = GROUPS[2], GROUPS[1]
_REMARKS = {
    (): Text(
        "절편만 있는 모형은 y의 평균 높이에 놓인 수평면입니다. 전진선택법의 출발점입니다.",
        "With only an intercept, the plane lies level at the mean of y. Forward selection starts here.",
    ),
    ("x1",): Text(
        "x₂ 방향으로는 수평인 평면입니다. x₁의 기울기가 x₂의 몫을 일부 떠맡았습니다.",
        "The plane is level along x₂, and the slope of x₁ has taken over part of its work.",
    ),
    ("x2",): Text(
        "x₁ 방향으로는 수평인 평면입니다. x₂의 기울기가 x₁의 몫을 일부 떠맡았습니다.",
        "The plane is level along x₁, and the slope of x₂ has taken over part of its work.",
    ),
    ("x1", "x2"): Text(
        "독립변수가 둘이면 회귀식은 평면이고, 잔차는 점에서 평면까지의 세로 거리입니다.",
        "With two predictors the fit is a plane, and a residual is a point's height above or below it.",
    ),
}


@cache
def _places() -> Floats:
    """x₁, x₂ and y. The predictors are correlated."""
    random = np.random.default_rng(3)
    x1 = np.linspace(0.5, 9.5, _ROWS)
    x2 = 5 + 0.5 * (x1 - 5) + random.permutation(np.linspace(-2.7, 2.7, _ROWS))
    return np.column_stack([x1, x2, 3 + 0.6 * x1 + 1.2 * x2 + random.normal(0, 1.6, _ROWS)])


@cache
def fit_on(terms: tuple[str, ...]) -> LinearFit:
    x1, x2, y = _places().T
    return lm(f"y ~ {' + '.join(terms) or 1}", x1=x1, x2=x2, y=y)


def _mesh(view: View, heights: Floats, colour: str) -> list[Trace]:
    """The plane with this intercept and these slopes, in the cube's units."""

    def lifted(floor: Floats) -> Floats:
        return np.column_stack([floor, heights[0] + floor @ heights[1:]])

    edge = np.column_stack([np.linspace(-1, 1, 6), np.ones(6)])
    ends = np.vstack([edge, edge[:, ::-1]]), np.vstack([edge * [1, -1], (edge * [1, -1])[:, ::-1]])
    across, up, _ = view(lifted(_SQUARE))
    face = filled(line(across, up, colour, width=1), colour + "26")
    return [face, line(*view.strokes(*map(lifted, ends)), colour + "80", width=1)]


def _frame(view: View) -> list[Trace]:
    """The floor, and three axes from the corner where every variable is 0."""
    corner = np.full((3, 3), -1.0)
    across, up, _ = view(corner + 2.14 * np.eye(3))
    names = written(across, up, [*_NAMES.values(), "y"], size=15)
    axes = line(*view.strokes(corner, corner + 2 * np.eye(3)), GUIDE, width=2)
    return [*_mesh(view, np.array([-1, 0, 0]), GUIDE), axes, names]


def _dots(view: View, places: Floats, colour: str, symbol: str, name: str) -> Trace:
    across, up, near = view(places)
    return markers(across, up, colour, (7.5 + 1.5 * near).round(1), symbol, name)


class Plane(Stage):
    name = Text("회귀평면", "The plane")
    task = Text(
        "그림을 끌어 평면이 한 줄로 보이는 각도를 찾아보세요. "
        "그런 다음 변수를 하나씩 빼면서 평면과 회귀식이 어떻게 바뀌는지 보세요.",
        "Drag the picture until you see the plane edge-on. Then drop each predictor, "
        "and watch the plane and its equation.",
    )
    prediction = PredictionQuestion(
        Text(
            "두 독립변수는 양의 상관이 있고 기울기도 둘 다 양수입니다. "
            "x₂ 변수를 빼고 다시 적합하면 x₁의 기울기는 어떻게 될까요?",
            "x₁ and x₂ are positively correlated, and both slopes are positive. Drop x₂ and refit: "
            "what happens to the slope of x₁?",
        ),
        (Text("그대로이다", "It stays the same"), Text("커진다", "It grows"), Text("작아진다", "It shrinks")),
        1,
        Text(
            "x₁이 큰 행은 x₂도 크고 x₂의 기울기가 양수이므로, x₁이 그 몫을 떠맡습니다. "
            "변수를 뺀 뒤에는 반드시 다시 적합합니다.",
            "Rows high in x₁ are high in x₂ too, whose slope is positive, so x₁ takes the credit. "
            "After dropping a predictor, always refit.",
        ),
    )

    terms: Annotated[
        tuple[str, ...],
        Several(Text("독립변수", "Predictors"), {term: Text.same(name) for term, name in _NAMES.items()}),
    ] = ("x1", "x2")
    turn: Annotated[float, Slider(Text("좌우 회전(°)", "Turn (°)"), evenly(-180, 180, 3), plays=12)] = 24
    tilt: Annotated[float, Slider(Text("상하 회전(°)", "Tilt (°)"), evenly(-30, 90, 2))] = 14

    def _traces(self, fit: LinearFit, lang: Lang) -> list[Trace]:
        view, estimates = View(self.turn, self.tilt), fit.coefficients["estimate"]
        intercept, *slopes = estimates.reindex(["(Intercept)", *_NAMES], fill_value=0.0)
        heights = np.array([intercept + _MIDDLE[:2] @ slopes - _MIDDLE[2], *(_HALF[:2] * slopes)]) / _HALF[2]
        places = (_places() - _MIDDLE) / _HALF
        feet = places - np.outer(fit.residuals / _HALF[2], [0, 0, 1])
        sides = [
            [
                line(*view.strokes(places[rows], feet[rows]), colour, width=1.5),
                _dots(view, places[rows], colour, symbol, name.plain(lang)),
            ]
            for rows, colour, symbol, name in (
                (fit.residuals < 0, _BELOW, "triangle-down", Text("평면 아래", "Below the plane")),
                (fit.residuals >= 0, POINT, "circle", Text("평면 위", "Above the plane")),
            )
        ]
        # The points on the far side are seen through the plane.
        seen_from_above = view(np.array([[-heights[1], -heights[2], 1]]))[2, 0] > 0
        far, near = sides if seen_from_above else sides[::-1]
        return [*_frame(view), *far, *_mesh(view, heights, _PLANE), *near]

    def scene(self, lang: Lang) -> Scene:
        fit, unseen = fit_on(self.terms), {"showticklabels": False, "showgrid": False}
        axes = axis("", None, range=(-1.7, 1.7), **unseen), axis("", None, range=(-1.7, 1.6), scaleanchor="x", **unseen)
        chart = xy_chart(self._traces(fit, lang), *axes, height=460)
        estimates = fit.coefficients["estimate"]
        equation = " + ".join(f"{value:.2f}{_NAMES.get(str(term), '')}" for term, value in estimates.items())
        readouts = [
            Readout(Text("회귀식", "Equation"), f"ŷ = {equation}", _PLANE),
            Readout(Text.same("SSE"), f"{fit.overall.sse:.1f}"),
            Readout(Text.same("R²"), f"{fit.overall.r_squared:.3f}"),
        ]
        plot = SceneChart(chart, Text("끌어서 돌려 보세요.", "Drag to turn it."), turns=("turn", "tilt"))
        return Scene([plot], readouts, _REMARKS[self.terms])
