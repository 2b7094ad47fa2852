"""The groups' lines, with a bar for each coefficient in the colour of its row in the summary."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.experiments.labs.dummies.groups import ENDS, LEVELS, Grouped
from core.experiments.scene import Plot, Readout, Scene
from core.figures.canvas import GROUPS, GUIDE, Trace, axis, figure, line, points
from core.models.fit import COEFFICIENT_COLUMNS
from core.text import Text

_COLOURS = dict(zip(LEVELS, GROUPS, strict=False))
_DASHES = dict(zip(LEVELS, ("solid", "longdash", "dashdot"), strict=True))
_SLOPE, _TILT = GROUPS[3], GROUPS[5]
_SUBSCRIPTS = "₀₁₂₃"
_BESIDE = 0.45
_CAPTION = Text(
    "굵은 막대가 계수입니다. 아래 R 출력에서 같은 색의 행을 찾아보세요.",
    "The thick bars are the coefficients. Find the row of the same colour in R's output below.",
)


@dataclass(frozen=True)
class _Bar:
    """It stands at `x`, rises from `base`, and is `times` its coefficient long."""

    colour: str
    x: float
    base: float
    side: str
    times: float = 1


def _bars(model: Grouped, reference: str) -> dict[str, _Bar]:
    """By row of the summary."""
    (start, end), (left, right) = model.lines[reference], ENDS
    others = [level for level in model.lines if level != reference]
    bars = {
        "(Intercept)": _Bar(_COLOURS[reference], left - _BESIDE, 0, "left"),
        "x": _Bar(_SLOPE, right, start, "left", right),
        "x:gB": _Bar(_TILT, right + _BESIDE, model.lines["B"][0] + end - start, "right", right),
    }
    for place, level in enumerate(others):
        # Only parallel lines have a second dummy, and their gap is the same at any x.
        x = left + 3 * _BESIDE * place
        bars[f"g{level}"] = _Bar(_COLOURS[level], x, model.height(reference, x), "right")
    return {row: bars[row] for row in model.estimates.index}


def _coded_bars(model: Grouped) -> dict[str, _Bar]:
    """With the group as a number, the intercept is that of a group numbered 0."""
    start, (left, right) = model.lines["A"][0], ENDS
    return {
        "(Intercept)": _Bar(GUIDE, left - _BESIDE, 0, "left"),
        "x": _Bar(_SLOPE, right, start, "left", right),
        "code": _Bar(_TILT, left, start, "right"),
    }


def _drawn(bar: _Bar, estimate: float, symbol: str) -> list[Trace]:
    x, y = np.full(2, bar.x), bar.base + np.array([0, bar.times * estimate])
    label = {"mode": "text", "text": [f"{bar.times:g}{symbol}" if bar.times != 1 else symbol]}
    return [
        line(x, y, bar.colour) | {"line": {"color": bar.colour, "width": 6}},
        points(x[:1], y.mean(keepdims=True), ())
        | label
        | {"textposition": f"middle {bar.side}", "textfont": {"size": 14}},
    ]


def _group_marks(model: Grouped) -> list[Trace]:
    traces = []
    for place, (level, heights) in enumerate(model.lines.items()):
        own, fitted = model.table[model.table["g"] == level], line(ENDS, heights, _COLOURS[level])
        fitted["line"]["dash"] = _DASHES[level]
        traces += [fitted, points(own["x"].to_numpy(), own["y"].to_numpy(), (), place, f"g = {level}")]
    return traces


def tied_scene(
    model: Grouped, remark: Text, reference: str = "A", marks: Sequence[Trace] = (), more: Sequence[Readout] = ()
) -> Scene:
    """`marks` go under the data, and `more` after the coefficients."""
    bars = _coded_bars(model) if "code" in model.estimates else _bars(model, reference)
    # Dotted guides show what the bars on the right stand on.
    starts = {"x": model.lines[reference][0], "x:gB": model.lines["B"][0]}
    traces = [
        line(np.array([0, bars[row].x]), np.array([start, bars[row].base]), bars[row].colour, "dot")
        for row, start in starts.items()
        if row in bars
    ]
    traces += [*marks, *_group_marks(model)]
    readouts = []
    for subscript, (row, bar) in zip(_SUBSCRIPTS, bars.items(), strict=False):
        traces += _drawn(bar, model.estimates[row], f"b{subscript}")
        readouts.append(Readout(Text.same(f"b{subscript} {row}"), f"{model.estimates[row]:z.2f}", bar.colour))
    across = axis("x", {float(at): str(at) for at in range(0, 11, 2)}, range=(-1.7, 12.4))
    return Scene(
        [Plot(figure(traces, across, axis("y", range=(0, 66)), height=360), _CAPTION)],
        [*readouts, *more],
        remark,
        outputs=model.outputs,
        tints={f"{kind}:{row}": bar.colour for row, bar in bars.items() for kind in COEFFICIENT_COLUMNS},
    )
