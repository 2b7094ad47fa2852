"""Growing a model past the truth, by noise predictors or by degree."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np

from core.experiments.controls import Count, Slider, evenly
from core.experiments.labs.overfitting.ladders import (
    CURVE_ROWS,
    MOST_DEGREE,
    MOST_NOISE,
    NOISE_ROWS,
    REAL,
    TEST_ROWS,
    TRUE_DEGREE,
    Ladder,
    degree_ladder,
    noise_ladder,
    powers,
    true_curve,
)
from core.experiments.scene import Plot, Readout, Scene, Table
from core.experiments.stage import Prediction, Stage
from core.figures.canvas import GROUPS, GUIDE, LINE, SYMBOLS, axis, figure, line, points
from core.text import Lang, Text

_NAMES = {
    "r_squared": Text.same("R²"),
    "adjusted": Text("수정 R²", "Adj. R²"),
    "aic": Text.same("AIC"),
    "bic": Text.same("BIC"),
    "train": Text("훈련", "Training"),
    "test": Text("시험 오차", "Test error"),
}
_FIT, _CRITERIA, _ERRORS = ("r_squared", "adjusted"), ("aic", "bic"), ("train", "test")
_CAPTIONS = {
    _FIT: Text("수정 R²은 클수록 좋습니다.", "Higher adjusted R² is better."),
    _CRITERIA: Text("작을수록 좋습니다.", "Lower is better."),
    _ERRORS: Text(f"평균제곱오차(시험은 새 {TEST_ROWS:,}행)", f"Mean squared error ({TEST_ROWS:,} test rows)"),
}
_HEIGHT = 280


@dataclass(frozen=True)
class _Climb:
    """A ladder as far as the slider has gone. `sizes` names each rung as the slider does."""

    ladder: Ladder
    sizes: Slider
    size: float

    @property
    def rung(self) -> int:
        return self.sizes.stops.index(self.size)

    def plot(self, pair: tuple[str, str], lang: Lang) -> Plot:
        stops, traces = np.array(self.sizes.stops, dtype=float), []
        for place, score in enumerate(pair):
            x, y = stops[: self.rung + 1], self.ladder.scores[score][: self.rung + 1]
            path = line(x, y, GROUPS[place], ("solid", "dash")[place], _NAMES[score].plain(lang))
            tip = {"color": GROUPS[place], "symbol": SYMBOLS[place], "size": 8}
            traces += [
                path | {"showlegend": True, "line": path["line"] | {"width": 2}},
                points(x[-1:], y[-1:], ()) | {"marker": tip},
            ]
        values = np.concatenate([self.ladder.scores[score] for score in pair])
        # A wild polynomial's test error may leave the plot, or it would flatten all the rest.
        low, high = (
            (0, min(values.max(), 3 * self.ladder.scores["test"][0]))
            if pair == _ERRORS
            else (values.min(), values.max())
        )
        margin = 0.06 * (high - low)
        across = axis(self.sizes.label.plain(lang), range=(stops[0] - 1, stops[-1] + 1))
        return Plot(
            figure(traces, across, axis("", range=(low - margin * bool(low), high + margin)), height=_HEIGHT),
            _CAPTIONS[pair],
        )

    def readouts(self) -> list[Readout]:
        digits = {"r_squared": 3, "adjusted": 3, "aic": 1, "bic": 1, "test": 2}
        return [
            Readout(_NAMES[score], f"{self.ladder.scores[score][self.rung]:z.{count}f}")
            for score, count in digits.items()
        ]

    def choices(self) -> Table:
        judges = ("r_squared", "adjusted", "aic", "bic", "test")
        chosen = [Text.same(f"{self.sizes.stops[self.ladder.best(score, self.rung)]:g}") for score in judges]
        headers = [Text("최선", "Best by"), *(_NAMES[score] for score in judges)]
        return Table(headers, [[self.sizes.label, *chosen]])


_NOISE = Slider(Text("잡음 변수", "Noise columns"), evenly(0, MOST_NOISE, 1), plays=6)
_DEGREE = Slider(Text("차수", "Degree"), evenly(1, MOST_DEGREE, 1), plays=6)


@dataclass(frozen=True)
class Noise(Stage):
    name = Text("잡음 넣기", "Add noise")
    task = Text(
        f"{NOISE_ROWS}행의 자료에 진짜 독립변수 {REAL}개는 이미 들어 있습니다. "
        "y와 아무 관계 없는 난수 변수를 하나씩 더하면서 "
        "어느 지표가 속는지 보세요.",
        f"The model already has the {REAL} predictors that matter, on {NOISE_ROWS} rows. "
        "Add columns of random numbers, unrelated to y, and see which measures are fooled.",
    )
    prediction = Prediction(
        Text(
            f"난수 변수 {MOST_NOISE}개를 더하면 R²과 새 자료에서의 시험 오차는 어떻게 될까요?",
            f"After {MOST_NOISE} random columns join, what has happened to R², and to the test error on new data?",
        ),
        (
            Text("둘 다 그대로이다", "Neither has changed"),
            Text("R²은 오르고 오차는 준다", "R² is up, the error down"),
            Text("R²은 내리고 오차는 는다", "R² is down, the error up"),
            Text("둘 다 오른다", "Both are up"),
        ),
        3,
        Text(
            "난수도 이 표본의 잔차와는 우연히 조금 닮아서 SSE를 줄입니다. "
            "그 우연은 새 자료에서 되풀이되지 않으므로 예측은 나빠집니다.",
            "Even random numbers resemble this sample's residuals a little, and so lower SSE. "
            "New data do not repeat the coincidence, so predictions get worse.",
        ),
    )
    buttons = {"redraw": Text("새 자료", "New data")}

    added: Annotated[float, _NOISE] = 0
    seed: Annotated[int, Count()] = 0

    def redraw(self) -> Self:
        return replace(self, seed=self.seed + 1)

    def scene(self, lang: Lang) -> Scene:
        climb = _Climb(noise_ladder(self.seed), _NOISE, self.added)
        fit, test = (climb.ladder.scores[score][[0, climb.rung]] for score in ("r_squared", "test"))
        remark = Text(
            "지금이 참 모형입니다. 더할 변수는 모두 잡음입니다.",
            "This is the true model. All that you can add is noise.",
        )
        if self.added:
            change = f"R² {fit[0]:.3f} → {fit[1]:.3f}", f"{test[0]:.2f} → {test[1]:.2f}"
            remark = Text(
                f"새 정보는 없는데 {change[0]}, 시험 오차 {change[1]}입니다.",
                f"With no new information: {change[0]}, and test error {change[1]}.",
            )
            if fooled := [
                _NAMES[score] for score in ("adjusted", "aic", "bic") if climb.ladder.best(score, climb.rung)
            ]:
                names = Text.join(fooled, ", ")
                remark += Text(
                    f"벌점이 있는데도 잡음이 든 모형을 고른 기준: {names.ko}.",
                    f"Fooled in spite of a penalty: {names.en}.",
                )
        plots = [climb.plot(pair, lang) for pair in (_ERRORS, _FIT, _CRITERIA)]
        return Scene(plots, climb.readouts(), remark, table=climb.choices())


@dataclass(frozen=True)
class Degrees(Stage):
    name = Text("차수 올리기", "Raise the degree")
    task = Text(
        f"점 {CURVE_ROWS}개에 맞추는 다항식의 차수를 끝까지 올려 보세요. ‘새 자료’를 누르면서 낮은 차수와 높은 차수 중 "
        "어느 곡선이 더 크게 바뀌는지도 보세요.",
        f"Raise the degree of the polynomial through these {CURVE_ROWS} points to the top. "
        "Press New data at a low degree and at a high one: which curve changes more?",
    )
    prediction = Prediction(
        Text(
            f"차수를 1에서 {MOST_DEGREE}까지 올리는 동안 시험 오차는 어떻게 움직일까요?",
            f"As the degree goes from 1 to {MOST_DEGREE}, how does the test error move?",
        ),
        (
            Text("줄다가 다시 는다", "Down, then up again"),
            Text("끝까지 준다", "Down all the way"),
            Text("처음부터 는다", "Up from the start"),
        ),
        0,
        Text(
            "낮은 차수는 참 곡선을 놓치고(과소적합), 높은 차수는 잡음까지 따라갑니다(과적합). "
            "끝까지 줄어드는 것은 훈련 오차입니다.",
            "A low degree misses the true curve (underfitting), and a high one follows the noise too (overfitting). "
            "It is the training error that falls all the way.",
        ),
    )
    buttons = {"redraw": Text("새 자료", "New data")}

    degree: Annotated[float, _DEGREE] = 1
    seed: Annotated[int, Count()] = 1

    def redraw(self) -> Self:
        return replace(self, seed=self.seed + 1)

    def _curve(self, climb: _Climb, lang: Lang) -> Plot:
        grid, ladder = np.linspace(-1, 1, 201), climb.ladder
        curves = (
            line(grid, true_curve(grid), GUIDE, "dash", Text("참 곡선", "True curve").plain(lang)),
            line(
                grid,
                powers(grid) @ ladder.coefficients[:, climb.rung],
                LINE,
                name=Text("적합한 곡선", "Fitted").plain(lang),
            ),
        )
        traces = [points(ladder.matrix[:, 1], ladder.response, ()), *(curve | {"showlegend": True} for curve in curves)]
        chart = figure(traces, axis("x", range=(-1.05, 1.05)), axis("y", range=(-3.6, 3.6)), height=_HEIGHT)
        return Plot(chart, Text("훈련 자료", "The training data"))

    def scene(self, lang: Lang) -> Scene:
        climb = _Climb(degree_ladder(self.seed), _DEGREE, self.degree)
        plots = [self._curve(climb, lang), climb.plot(_ERRORS, lang), climb.plot(_CRITERIA, lang)]
        if self.degree == TRUE_DEGREE:
            right = Text(
                "참 곡선과 같은 차수입니다. 남은 잔차는 잡음입니다.",
                "This is the true curve's degree. What is left is noise.",
            )
            return Scene(plots, climb.readouts(), right, "good", table=climb.choices())
        remark = (
            Text(
                "이 차수로는 참 곡선의 모양을 따라갈 수 없습니다.", "This degree cannot follow the true curve's shape."
            )
            if self.degree < TRUE_DEGREE
            else Text(
                f"참 곡선은 {TRUE_DEGREE}차입니다. 그보다 높은 항은 이 표본의 잡음을 맞추는 데 쓰입니다.",
                f"The true curve has degree {TRUE_DEGREE}. Every higher term is spent on this sample's noise.",
            )
        )
        return Scene(plots, climb.readouts(), remark, table=climb.choices())
