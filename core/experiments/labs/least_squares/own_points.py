"""Points to drag, add and remove, each with its leverage and Cook's distance."""

from dataclasses import replace
from typing import Annotated, Self

import numpy as np

from core.charts.canvas import GROUPS, GUIDE, LINE, POINT, Chart, Trace, axis, line, markers, written, xy_chart
from core.experiments.controls import Handles, Places
from core.experiments.labs.least_squares.one_point import COOK, LEVERAGE
from core.experiments.scene import Readout, Scene, SceneChart
from core.experiments.stage import PredictionQuestion, Stage, lm
from core.experiments.straight_line import Line, sticks
from core.methods.regression.diagnostics.panels import COOK_LEVELS
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.notes.influence import leverage_bound
from core.rlang.vectors import Floats
from core.text import Lang, LearnerError, Text, Tone

_ACROSS, _UP, _MOST = (0.0, 12.0), (0.0, 9.0), 20
_COOK_BOUND, _TOP = COOK_LEVELS[0], 10
_TWIN_GAP = 0.7


def _distances(fit: LinearFit) -> Floats:
    """NaN where there is none: in a perfect fit, and at a leverage of 1."""
    return np.where(fit.is_perfect, np.nan, fit.observations["cooks_distance"])


def _marked(x: Floats, y: Floats, fit: LinearFit, lift: float) -> list[Trace]:
    """Influential points are diamonds. They and the two of most leverage have their numbers, `lift` above them."""
    strong = _distances(fit) > _COOK_BOUND
    named = strong | (fit.observations["leverage"].rank(method="first", ascending=False) <= 2).to_numpy()
    numbers = (place + 1 if shown else "" for place, shown in enumerate(named))
    return [
        markers(x, y, np.where(strong, GROUPS[1], POINT), 9, np.where(strong, "diamond", "circle")),
        written(x, y + lift, numbers) | {"textposition": "top center"},
    ]


def _influence_chart(fit: LinearFit, lang: Lang) -> Chart:
    """Cook's distance is on a square-root scale, and stops at the top."""
    heights, bound = np.sqrt(np.minimum(_distances(fit), _TOP)), leverage_bound(fit)
    across, up = np.array([-0.04, 1.04]), np.array([-0.15, np.sqrt(_TOP) + 0.5])
    traces = [
        line(across, np.full(2, np.sqrt(_COOK_BOUND)), GUIDE, "dash"),
        line(np.full(2, bound), up, GUIDE, "dash"),
        *_marked(fit.observations["leverage"].to_numpy(), heights, fit, 0),
    ]
    ticks = {each**0.5: f"{each}+" if each == _TOP else str(each) for each in (0, _COOK_BOUND, 2, 5, _TOP)}
    return xy_chart(
        traces, axis(LEVERAGE.plain(lang), range=tuple(across)), axis(COOK.plain(lang), ticks, range=tuple(up))
    )


def _remark(fit: LinearFit) -> Text:
    distances = _distances(fit)
    if fit.is_perfect:
        return Text(
            "모든 점이 한 직선 위에 있어 잔차가 없으므로 쿡의 거리를 구할 수 없습니다.",
            "The points are all on one line. With no residuals, Cook's distance is undefined.",
        )
    if np.isnan(distances).any():
        return Text(
            "레버리지가 1인 점이 혼자서 기울기를 정합니다. 직선이 늘 그 점을 지나고, "
            "그 점의 쿡의 거리는 구할 수 없습니다.",
            "A point with leverage 1 sets the slope alone. The line always runs through it, "
            "and its Cook's distance is undefined.",
        )
    if strong := ", ".join(str(place + 1) for place in np.flatnonzero(distances > _COOK_BOUND)):
        return Text(
            f"쿡의 거리가 기준({_COOK_BOUND})을 넘는 점은 {strong}번입니다. "
            "그 점이 빠지면 직선이 얼마나 움직이는지 보세요.",
            f"Cook's distance is above {_COOK_BOUND} for no. {strong}. "
            "See how far the line moves when a diamond is left out.",
        )
    return Text(
        f"쿡의 거리가 기준({_COOK_BOUND})을 넘는 점이 없습니다. 다만 한 번에 한 점씩만 따지므로 산점도도 함께 보세요.",
        f"No Cook's distance is above {_COOK_BOUND}. It judges one point at a time, so look at the scatter plot too.",
    )


class OwnPoints(Stage):
    name = Text("점 더하고 빼기", "Add and remove points")
    task = Text(
        "‘쌍둥이 점 추가’를 눌러 쿡의 거리가 가장 큰 점 옆에 점을 하나 더 놓아 보세요. "
        "그런 다음 점을 마음대로 끌고, 더하고, 지워 보세요.",
        "Press Add a twin to put a second point beside the most influential one. "
        "Then drag, add and remove points as you like.",
    )
    prediction = PredictionQuestion(
        Text(
            "오른쪽 아래의 8번 점이 직선을 끌어내리고 있습니다. 바로 옆에 점을 하나 더 놓으면 8번 점의 쿡의 거리는?",
            "Point 8, at the bottom right, is dragging the line down. "
            "If a second point joins it there, what happens to its Cook's distance?",
        ),
        (
            Text("크게 늘어난다", "It rises sharply"),
            Text("크게 줄어든다", "It falls sharply"),
            Text("거의 그대로이다", "It hardly changes"),
        ),
        1,
        Text(
            "쿡의 거리는 그 점 하나를 뺐을 때 적합값이 얼마나 달라지는지를 측정합니다. 하나를 빼도 옆의 점이 직선을 "
            "붙들고 있으므로 값이 작아집니다. 직선은 더 끌려갔는데도 두 점이 서로를 가려 주는 것입니다.",
            "Cook's distance measures how far the fit moves when that one point is left out, and now its twin holds "
            "the line in place. The line is dragged further than before, yet each point masks the other.",
        ),
    )
    buttons = {"twin": Text("쌍둥이 점 추가", "Add a twin")}

    places: Annotated[Places, Handles(Text("점", "Point"), _ACROSS, _UP, 4, _MOST)] = (
        (0.8, 2.6),
        (1.6, 4.6),
        (2.5, 3.0),
        (3.3, 5.6),
        (4.2, 4.4),
        (5.0, 6.9),
        (6.0, 5.9),
        (10.8, 2.2),
    )

    @property
    def fit(self) -> LinearFit:
        x, y = np.transpose(self.places)
        return lm(x=x, y=y)

    def twin(self) -> Self:
        if len(self.places) == _MOST:
            return self
        x, y = self.places[np.nan_to_num(_distances(self.fit)).argmax()]
        return replace(self, places=(*self.places, (x + (_TWIN_GAP if x < _ACROSS[1] - _TWIN_GAP else -_TWIN_GAP), y)))

    def scene(self, lang: Lang) -> Scene:
        (x, y), fit = np.transpose(self.places), self.fit
        if fit.rank < 2:
            raise LearnerError(
                "모든 점의 x가 같아서 기울기를 정할 수 없습니다. 점 하나를 옆으로 옮기세요.",
                "Every point has the same x, so there is no slope to fit. Move one sideways.",
            )
        best, distances = Line.of(fit), _distances(fit)
        traces = [sticks(x, best(x), y, GUIDE, 1, "dot"), best.drawn(_ACROSS, LINE), *_marked(x, y, fit, 0.4)]
        plots = [
            SceneChart(
                xy_chart(traces, axis("x", range=_ACROSS), axis("y", range=_UP)),
                Text("마름모는 영향점입니다.", "Diamonds are influential points."),
                "places",
            ),
            SceneChart(
                _influence_chart(fit, lang),
                Text("같은 점들. 점선은 흔히 쓰는 기준입니다.", "The same points. Dashes mark the rules of thumb."),
            ),
        ]
        readouts = [
            Readout(Text("최소제곱 직선", "Least squares"), best.equation, LINE),
            Readout(Text("최대 레버리지", "Top leverage"), f"{fit.observations['leverage'].max():.2f}"),
            Readout(
                Text("최대 쿡의 거리", "Top Cook's distance"),
                "–" if np.isnan(distances).any() else f"{distances.max():.2f}",
            ),
        ]
        tone: Tone = "plain" if all(distances <= _COOK_BOUND) else "caution"
        return Scene(plots, readouts, _remark(fit), tone, idle=["twin"] if len(x) == _MOST else [])
