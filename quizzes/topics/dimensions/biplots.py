"""Reading a biplot."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from core.charts.point_map import PointMap
from core.rlang.vectors import Floats
from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.true_false_statements import Fact, Writer, right_first, statement_item
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import Exhibit
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, require

_NAMES, _ROWS, _MARKED = ("x1", "x2", "x3", "x4", "x5"), 30, "P"


def _angle(first: Floats, second: Floats) -> float:
    return abs(float(np.angle(complex(*first) / complex(*second), deg=True)))


@dataclass(frozen=True)
class _Biplot(TemplateContext):
    """The variables' `arrows`, and where the `marked` observation lies."""

    exhibit: Exhibit
    arrows: dict[str, Floats]
    marked: Floats

    def pair(self, least: float, most: float) -> tuple[str, str]:
        """Two variables whose arrows make an angle within these bounds."""
        return self.pick(
            (a, b) for a, b in combinations(_NAMES, 2) if least <= _angle(self.arrows[a], self.arrows[b]) <= most
        )


def _biplot(ctx: TemplateContext) -> _Biplot:
    """The variables mix two factors with little noise, so the picture's angles are true to their correlations."""
    random = ctx.numpy_random()
    angles = np.radians(ctx.sample(range(0, 360, 24), len(_NAMES)))
    data = random.normal(size=(_ROWS, 2)) @ [np.cos(angles), np.sin(angles)] + random.normal(
        0, 0.2, (_ROWS, len(_NAMES))
    )
    left, singular, right = np.linalg.svd((data - data.mean(axis=0)) / data.std(axis=0), full_matrices=False)
    places, tips = left[:, :2] * _ROWS**0.5, right[:2].T * singular[:2] / _ROWS**0.5
    arrows = dict(zip(_NAMES, 2.6 * tips, strict=True))
    require(all(_angle(*pair) > 14 for pair in combinations(tips, 2)))
    marked = ctx.pick(
        row
        for row, place in enumerate(places)
        if np.hypot(*place) > 1.3 and min(_angle(place, tip) for tip in tips) > 14
    )
    names = [_MARKED if row == marked else "" for row in range(_ROWS)]
    exhibit = Exhibit(drawings=(PointMap(("PC1", "PC2"), places, names, arrows),))
    return _Biplot(ctx.random, ctx.typed, exhibit, arrows, places[marked])


_RELATIONS = {
    "positive": (
        Text("강한 양의 상관이 있다", "have a strong positive correlation"),
        (0, 32),
        Text("거의 같은 방향", "point nearly the same way"),
    ),
    "negative": (
        Text("강한 음의 상관이 있다", "have a strong negative correlation"),
        (148, 180),
        Text("거의 반대 방향", "point nearly opposite ways"),
    ),
    "weak": (
        Text("상관이 거의 없다", "have hardly any correlation"),
        (80, 100),
        Text("거의 직각", "are nearly at right angles"),
    ),
}


def _relation(plot: _Biplot) -> Fact:
    kind, rival = plot.sample(_RELATIONS, 2)
    _, bounds, look = _RELATIONS[kind]
    a, b = plot.pair(*bounds)
    right, wrong = (
        Text(f"{a}과(와) {b} 사이에는 {said.ko}.", f"{a} and {b} {said.en}.")
        for said, *_ in (_RELATIONS[kind], _RELATIONS[rival])
    )
    reason = Text(f"{a}과(와) {b}의 화살표는 {look.ko}입니다.", f"The arrows of {a} and {b} {look.en}.")
    return Fact(kind, right, wrong, M.BIPLOT, reason)


def _axis(plot: _Biplot) -> Fact:
    name = plot.pick(name for name, tip in plot.arrows.items() if abs(tip).max() > 2.2 * abs(tip).min())
    near = 1 + int(abs(plot.arrows[name]).argmax())
    right, wrong = (
        Text(
            f"{name}은(는) PC{3 - axis}보다 PC{axis}과(와) 관련이 크다.",
            f"{name} has more to do with PC{axis} than with PC{3 - axis}.",
        )
        for axis in (near, 3 - near)
    )
    reason = Text(
        f"{name}의 화살표는 PC{near} 축과 평행에 가깝습니다.",
        f"The arrow of {name} lies nearly along the PC{near} axis.",
    )
    return Fact("axis", right, wrong, M.BIPLOT, reason)


def _observation(plot: _Biplot) -> Fact:
    name = plot.pick(name for name, tip in plot.arrows.items() if abs(_angle(tip, plot.marked) - 90) > 50)
    along = _angle(plot.arrows[name], plot.marked) < 90
    above, below = (
        Text(
            f"관측치 {_MARKED}의 {name}은(는) 평균보다 {ko} 편이다.",
            f"Observation {_MARKED} is {en} average on {name}.",
        )
        for ko, en in (("큰", "above"), ("작은", "below"))
    )
    reason = Text(
        f"{_MARKED}은(는) 원점에서 {name}의 화살표{'가 가리키는' if along else '와 반대되는'} 쪽에 있습니다.",
        f"From the origin, {_MARKED} lies {'along' if along else 'against'} the arrow of {name}.",
    )
    return Fact("observation", *right_first(above, below, along), M.BIPLOT, reason)


@standalone("biplot", difficulty=3)
def wrong_on_biplot(ctx: TemplateContext) -> QuestionDraft:
    plot = _biplot(ctx)
    facts: list[Writer[_Biplot]] = [*[_relation] * 5, _axis, _observation]
    setting = Text("두 주성분이 분산의 대부분을 설명한다.", "The two components explain most of the variance.")
    return statement_item(
        plot, plot.exhibit, facts, ctx.random.random() < 0.25, Text("아래 행렬도(biplot)", "the biplot below"), setting
    )
