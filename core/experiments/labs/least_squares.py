"""Least squares by hand, and what one point can do to the line."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np

from core.experiments.controls import Count, Handles, Places, Switch
from core.experiments.scene import Plot, Readout, Scene
from core.experiments.stage import Experiment, Prediction, Stage, run_with
from core.figures.canvas import GROUPS, LINE, Trace, axis, figure, line, points
from core.models.linear import LinearFit
from core.rlang.vectors import Floats
from core.text import Lang, Text

_ACROSS, _UP = (0.0, 12.0), (0.0, 9.0)
_ENDS = np.array(_ACROSS)
_OWN = GROUPS[1]
_NEAR_ENOUGH = 1.02


def _fit(x: Floats, y: Floats) -> LinearFit:
    return run_with({"x": x, "y": y}, "fit <- lm(y ~ x, data = d)")[-1].variables["fit"]


def _squares(x: Floats, y: Floats, fitted: Floats, colour: str) -> Trace:
    """Each stands on its residual, on the side where the line does not cut through it."""
    far = x - (y - fitted) * (1 if fitted[-1] >= fitted[0] else -1)
    gap = np.full(len(x), np.nan)
    corners = np.column_stack([x, x, far, far, x, gap]).ravel(), np.column_stack([y, fitted, fitted, y, y, gap]).ravel()
    return line(*corners, colour) | {
        "line": {"color": colour, "width": 1},
        "fill": "toself",
        "fillcolor": colour + "2E",
    }


@dataclass(frozen=True)
class Squares(Stage):
    name = Text("직선 맞추기", "Fit the line")
    task = Text(
        "직선의 손잡이 두 개를 위아래로 끌어 정사각형 넓이의 합을 가장 작게 만들어 보세요. "
        "그런 다음 최소제곱 직선과 비교해 보세요.",
        "Drag the line's two handles up and down to make the squares' total area as small as you can. "
        "Then compare with the least-squares line.",
    )
    prediction = Prediction(
        Text(
            "넓이의 합이 가장 작은 직선에서 잔차의 합은 얼마일까요?",
            "On the line with the least total area, what do the residuals add up to?",
        ),
        (
            Text("자료마다 다르다", "It depends on the data"),
            Text("언제나 0이다", "Always 0"),
            Text("언제나 양수이다", "Always more than 0"),
        ),
        1,
        Text(
            "잔차의 합이 0이 아니면 직선을 위나 아래로 평행이동하여 제곱합을 더 줄일 수 있습니다. "
            "그래서 절편이 있는 최소제곱 직선에서는 잔차의 합이 0입니다.",
            "If they added up to anything else, sliding the line up or down would shrink the squares. "
            "So with an intercept, least-squares residuals sum to 0.",
        ),
    )
    buttons = {"settle": Text("최소제곱 직선에 맞추기", "Move to the optimum"), "redraw": Text("새 자료", "New data")}

    ends: Annotated[Places, Handles(Text("직선의 손잡이", "Handle of the line"), _ACROSS, _UP, 2, 2, upright=True)] = (
        (1, 5.5),
        (11, 4),
    )
    shows_best: Annotated[bool, Switch(Text("최소제곱 직선 보기", "Show the least-squares line"))] = False
    seed: Annotated[int, Count()] = 0

    @property
    def data(self) -> tuple[Floats, Floats]:
        random = np.random.default_rng(self.seed)
        x = np.linspace(2, 10, 8) + random.uniform(-0.3, 0.3, 8)
        return x, 4.5 + 0.4 * (-1) ** self.seed * (x - 6) + random.permutation(np.linspace(-1.2, 1.2, 8))

    def settle(self) -> Self:
        intercept, slope = _fit(*self.data).coefficients["estimate"]
        return replace(self, ends=tuple((x, intercept + slope * x) for x, _ in Squares.ends), shows_best=True)

    def redraw(self) -> Self:
        return type(self)(seed=self.seed + 1)

    def scene(self, lang: Lang) -> Scene:
        (x, y), fit = self.data, _fit(*self.data)
        slope, intercept = np.polyfit([x for x, _ in Squares.ends], [y for _, y in self.ends], 1)
        residuals = y - intercept - slope * x
        total, least = float(residuals @ residuals), fit.overall.sse
        own = line(_ENDS, intercept + slope * _ENDS, _OWN, name=Text("내 직선", "Your line").plain(lang))
        traces = [_squares(x, y, y - residuals, _OWN), own | {"showlegend": True}, points(x, y, ())]
        readouts = [
            Readout(Text("내 직선", "Your line"), f"ŷ = {intercept:.2f} {'-' if slope < 0 else '+'} {abs(slope):.2f}x"),
            Readout(Text("잔차의 합", "Sum of residuals"), f"{residuals.sum():z.1f}"),
            Readout(Text("넓이의 합 (SSE)", "Total area (SSE)"), f"{total:.2f}", _OWN),
        ]
        if self.shows_best:
            best = line(
                _ENDS,
                np.polyval(fit.coefficients["estimate"].to_numpy()[::-1], _ENDS),
                LINE,
                "dash",
                Text("최소제곱 직선", "Least squares").plain(lang),
            )
            traces.append(best | {"showlegend": True})
            readouts.append(Readout(Text("가장 작은 SSE", "Least SSE"), f"{least:.2f}", LINE))
        chart = figure(traces, axis("x", range=_ACROSS), axis("y", range=_UP, scaleanchor="x"), height=420)
        plot = Plot(
            chart,
            Text(
                "정사각형의 한 변은 잔차, 넓이는 잔차의 제곱입니다.",
                "A square's side is a residual, and its area the squared residual.",
            ),
            "ends",
        )
        if total <= least * _NEAR_ENOUGH:
            done = Text(
                "최솟값과의 차이가 2% 이내입니다. 어떤 직선도 최소제곱 직선보다 넓이의 합이 작을 수 없습니다.",
                "You are within 2% of the minimum. No line has less total area than the least-squares line.",
            )
            return Scene([plot], readouts, done, "good")
        return Scene(
            [plot],
            readouts,
            Text(
                f"넓이의 합이 최솟값의 {total / least:.2f}배입니다.",
                f"The total area is {total / least:.2f} times the least possible.",
            ),
        )


EXPERIMENT = Experiment(Text("최소제곱법", "Least squares"), (Squares,))
