"""The groups' lines, with an arrow for each coefficient in the colour of its row in the summary."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.charts.canvas import GROUPS, GUIDE, Trace, axis, line, markers, points, written, xy_chart
from core.experiments.labs.dummies.groups import ENDS, LEVELS, Grouped
from core.experiments.scene import Readout, Scene, SceneChart
from core.models.model import COEFFICIENT_COLUMNS
from core.text import Text

_COLOURS = dict(zip(LEVELS, GROUPS, strict=False))
_DASHES = dict(zip(LEVELS, ("solid", "longdash", "dashdot"), strict=True))
_SLOPE, _TILT = GROUPS[3], GROUPS[5]
_SUBSCRIPTS = "₀₁₂₃"
_BESIDE = 0.5
# How far back an arrow's head is centred, so that its tip is at the end.
_HEAD = 1.1
_CAPTION = Text(
    "화살표 b₀, b₁, …은 차례대로 아래 R 출력의 계수이고, 색도 같습니다.",
    "The arrows b₀, b₁, … are the coefficients in R's output below, in the same order and colours.",
)
_TENFOLD = Text("오른쪽 끝에서는 x가 10 커질 때의 변화를 그렸습니다.", "At the right end it is for 10 units of x.")


@dataclass(frozen=True)
class _Arrow:
    """It stands at `x`, rises from `base`, and is `times` its coefficient long."""

    colour: str
    x: float
    base: float
    side: str
    times: float = 1


def _arrows(model: Grouped, reference: str) -> dict[str, _Arrow]:
    """An arrow for each row of the summary."""
    (start, end), (left, right) = model.lines[reference], ENDS
    others = [level for level in model.lines if level != reference]
    arrows = {
        "(Intercept)": _Arrow(_COLOURS[reference], left - _BESIDE, 0, "left"),
        "x": _Arrow(_SLOPE, right, start, "left" if "x:gB" in model.estimates else "right", right),
        "x:gB": _Arrow(_TILT, right + _BESIDE, model.lines["B"][0] + end - start, "right", right),
    }
    for place, level in enumerate(others):
        # Only parallel lines have a second dummy, and their gap is the same at any x.
        x = left + 3 * _BESIDE * place
        arrows[f"g{level}"] = _Arrow(_COLOURS[level], x, model.height(reference, x), "right")
    return {row: arrows[row] for row in model.estimates.index}


def _coded_arrows(model: Grouped) -> dict[str, _Arrow]:
    """With the group as a number, the intercept is that of a group numbered 0."""
    start, (left, right) = model.lines["A"][0], ENDS
    return {
        "(Intercept)": _Arrow(GUIDE, left - _BESIDE, 0, "left"),
        "x": _Arrow(_SLOPE, right, start, "right", right),
        "code": _Arrow(_TILT, left, start, "right"),
    }


def _drawn(arrow: _Arrow, estimate: float, symbol: str) -> list[Trace]:
    x, y = np.full(2, arrow.x), arrow.base + np.array([0, arrow.times * estimate])
    label = f"{arrow.times:g}{symbol}" if arrow.times != 1 else symbol
    head = "triangle-up" if estimate > 0 else "triangle-down"
    return [
        line(x, y, arrow.colour, width=4),
        markers(arrow.x, y[1] - np.sign(estimate) * _HEAD, arrow.colour, 11, head),
        written(x[:1], [y.mean()], [label], size=14) | {"textposition": f"middle {arrow.side}"},
    ]


def _group_marks(model: Grouped) -> list[Trace]:
    traces = []
    for place, (level, heights) in enumerate(model.lines.items()):
        own = model.table[model.table["g"] == level]
        fitted = line(ENDS, heights, _COLOURS[level], _DASHES[level], width=2.5)
        traces += [fitted, points(own["x"].to_numpy(), own["y"].to_numpy(), (), place, f"g = {level}")]
    return traces


def tied_scene(
    model: Grouped, remark: Text, reference: str = "A", marks: Sequence[Trace] = (), more: Sequence[Readout] = ()
) -> Scene:
    """`marks` go under the data, and `more` after the coefficients."""
    arrows = _coded_arrows(model) if "code" in model.estimates else _arrows(model, reference)
    # Dotted guides show what the arrows on the right stand on.
    starts = {"x": model.lines[reference][0], "x:gB": model.lines["B"][0]}
    traces = [
        line([*ENDS, arrows[row].x], [start, arrows[row].base, arrows[row].base], arrows[row].colour, "dot")
        for row, start in starts.items()
        if row in arrows
    ]
    traces += [*marks, *_group_marks(model)]
    readouts = []
    for subscript, (row, arrow) in zip(_SUBSCRIPTS, arrows.items(), strict=False):
        traces += _drawn(arrow, model.estimates[row], f"b{subscript}")
        readouts.append(Readout(Text.same(f"b{subscript} {row}"), f"{model.estimates[row]:z.2f}", arrow.colour))
    across = axis("x", {float(at): str(at) for at in range(0, 11, 2)}, range=(-1.8, 12.4))
    caption = _CAPTION + _TENFOLD if "x" in arrows else _CAPTION
    return Scene(
        [SceneChart(xy_chart(traces, across, axis("y", range=(0, 68)), height=360), caption)],
        [*readouts, *more],
        remark,
        outputs=model.outputs,
        tints={f"{kind}:{row}": arrow.colour for row, arrow in arrows.items() for kind in COEFFICIENT_COLUMNS},
    )
