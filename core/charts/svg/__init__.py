"""A Plotly figure as SVG, drawn with no browser: for files that stand alone, and for the lessons' experiments.

It knows scatter, bar, box and heatmap traces, error bars, upright lines, annotations, several axes side by side,
and `scaleanchor` for equal units.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from itertools import pairwise
from typing import Any

import numpy as np

from core.charts.canvas import GUIDE, Chart, Trace
from core.charts.svg.elements import FONT_SIZE, element, shortened, text, text_width
from core.charts.svg.marks import line_mark, marks, point_marks, reach
from core.charts.svg.scales import Scale, limits_of

_ROW, _GAP, _KEY = 18, 6, 26
_TICK_SPACING = {"x": 80, "y": 50}


def _axis_of(trace: Trace, letter: str) -> str:
    number = trace.get(f"{letter}axis", letter)[1:]
    return f"{letter}axis" if number == "1" else f"{letter}axis{number}"


def _title(part: dict[str, Any]) -> str:
    return part.get("title", {}).get("text", "")


def _title_room(part: dict[str, Any]) -> int:
    return _ROW if _title(part) else 0


def _numbered(axis: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """An axis of categories, with each at its place."""
    ends = [-0.5, len(names) - 0.5]
    limits = ends[::-1] if axis.get("autorange") == "reversed" else ends
    return axis | {"tickvals": range(len(names)), "ticktext": names, "range": limits}


def _ticks(axis: dict[str, Any], scale: Scale, letter: str) -> dict[float, str]:
    """The label of each tick in view, by its pixel."""
    if not (axis.get("showticklabels", True) and axis.get("visible", True)):
        return {}
    named = dict(zip(axis.get("tickvals", ()), axis.get("ticktext", ()), strict=True))
    ticks, (first, last) = (
        named or scale.ticks(_TICK_SPACING[letter], axis.get("dtick", 0)),
        sorted((scale.start, scale.end)),
    )
    placed = zip(scale(list(ticks)).tolist(), ticks.values(), strict=True)
    return {pixel: name for pixel, name in placed if first - 0.5 <= pixel <= last + 0.5}


@dataclass(frozen=True)
class Sketch:
    """A chart laid out at a size, in pixels."""

    chart: Chart
    width: int
    height: int

    @cached_property
    def _layout(self) -> dict[str, Any]:
        layout = self.chart["layout"]
        by_name = (letter for letter in "xy" if layout[f"{letter}axis"].get("type") == "category")
        return layout | {
            f"{each}axis": _numbered(layout[f"{each}axis"], self.chart["data"][0][each]) for each in by_name
        }

    @cached_property
    def _slant(self) -> float:
        """The further height of names along the x axis, if they must be slanted for all of them to be shown."""
        across, up = ([*map(text_width, self._layout[name].get("ticktext", ()))] for name in ("xaxis", "yaxis"))
        room = self.width - min(self.width / 2, 3 * _ROW + max(up, default=0))
        is_crowded = any(left + right > 2 * room / len(across) for left, right in pairwise(across))
        return min(0.7 * max(across), self.height / 4) if is_crowded else 0

    @property
    def _bottom_margin(self) -> float:
        across = self._layout["xaxis"]
        return _GAP + (_ROW + self._slant if across.get("showticklabels", True) else 0) + _title_room(across)

    @cached_property
    def _keys(self) -> list[tuple[Trace, float, int]]:
        """The legend's entries, each with its left edge and row."""
        placed, left, row = [], 0.0, 0
        for trace in (each for each in self.chart["data"] if each.get("showlegend")):
            needed = _KEY + text_width(trace["name"]) + 2 * _GAP
            left, row = (0, row + 1) if left and left + needed > self.width else (left, row)
            placed.append((trace, left, row))
            left += needed
        return placed

    def _scale(self, name: str, start: float, end: float) -> Scale:
        axis, letter = self._layout[name], name[0]
        values = [
            each for trace in self.chart["data"] if _axis_of(trace, letter) == name for each in reach(trace, letter)
        ]
        first, last = (start + share * (end - start) for share in axis.get("domain", (0, 1)))
        return Scale(*limits_of(axis, values), first, last, axis.get("type") == "log")

    @cached_property
    def paper(self) -> tuple[Scale, Scale]:
        """The area inside the margins, from 0 to 1 each way."""
        up = self._layout["yaxis"]
        top = _GAP + _title_room(self._layout) + _ROW * (self._keys[-1][2] + 1 if self._keys else 0)
        bottom: float = self.height - self._bottom_margin
        y = self._scale("yaxis", bottom, top)
        labels = max(map(text_width, _ticks(up, y, "y").values()), default=0)
        # Whole steps keep the plot still while a slider changes the ticks.
        left = min(self.width / 2, _GAP + 24 * np.ceil(labels / 24) + _title_room(up))
        right: float = self.width - 2 * _GAP
        if "scaleanchor" in up:
            x = self._scale("xaxis", left, right)
            shape = abs((x.high - x.low) / (y.high - y.low)) / up.get("scaleratio", 1)
            spare = max(0, right - left - shape * (bottom - top)) / 2
            left, right = left + spare, right - spare
            bottom = top + (right - left) / shape
        return Scale(0, 1, float(left), float(right)), Scale(0, 1, float(bottom), float(top))

    @cached_property
    def scales(self) -> dict[str, Scale]:
        sides = dict(zip(("xaxis", "yaxis"), self.paper, strict=True))
        return {name: self._scale(name, side.start, side.end) for name in self._layout if (side := sides.get(name[:5]))}

    def _axes(self) -> Iterator[str]:
        (across, up), x, y = self.paper, self.scales["xaxis"], self.scales["yaxis"]
        horizontal, vertical = self._layout["xaxis"], self._layout["yaxis"]
        columns, rows = _ticks(horizontal, x, "x"), _ticks(vertical, y, "y")
        grid = [f"M{at:.1f} {up.start:.1f}V{up.end:.1f}" for at in columns if horizontal.get("showgrid", True)]
        grid += [f"M{across.start:.1f} {at:.1f}H{across.end:.1f}" for at in rows if vertical.get("showgrid", True)]
        yield element("path", d="".join(grid), stroke=GUIDE, stroke_opacity=0.22)
        free = -np.inf
        for at, name in sorted(columns.items()):
            if self._slant:
                level = up.start + _ROW / 2
                yield text(
                    shortened(name, self._slant / 0.7 + 1),
                    at,
                    level,
                    "end",
                    transform=f"rotate(-45 {at:.0f} {level:.0f})",
                )
            elif at - text_width(name) / 2 > free and at + text_width(name) / 2.2 < self.width:
                free = at + text_width(name) / 2
                yield text(name, at, up.start + _ROW * 0.7)
        room = across.start - _GAP - _title_room(vertical) + 1
        yield from (text(shortened(name, room), across.start - _GAP, at, "end") for at, name in rows.items())
        middle, labels = across(0.5)[0], max(map(text_width, rows.values()), default=0)
        yield text(_title(horizontal), middle, up.start + self._slant + _ROW * (1.7 if columns else 0.7))
        yield text(_title(vertical), -up(0.5)[0], max(8, across.start - labels - _ROW), transform="rotate(-90)")
        title = _title(self._layout)
        yield text(title, min(middle, self.width - text_width(title) / 2), _ROW / 2, font_weight=600)

    def _legend(self) -> Iterator[str]:
        spare = (self.width - left - _KEY - text_width(each["name"]) - _GAP for each, left, _ in self._keys)
        indent = max(0, min(self.paper[0].start, *spare))
        for trace, left, row in self._keys:
            x = indent + left + np.array([2, _KEY - _GAP])
            y = np.full(2, _title_room(self._layout) + _ROW * (row + 0.5))
            marker = {key: value if np.ndim(value) == 0 else value[0] for key, value in trace.get("marker", {}).items()}
            if trace.get("fill") or trace["type"] == "bar":
                yield line_mark({"line": {"color": trace.get("fillcolor", marker.get("color")), "width": 10}}, x, y)
            else:
                if "lines" in trace["mode"]:
                    yield line_mark(trace, x, y)
                if "markers" in trace["mode"]:
                    yield from point_marks({"marker": marker | {"size": 8}}, x.mean(keepdims=True), y[:1])
            yield text(trace["name"], x[1] + _GAP, y[0], "start")

    def _plots(self) -> Iterator[str]:
        """Each is an inner picture, which cuts off what lies outside its axes."""
        pairs: dict[tuple[str, str], list[Trace]] = {}
        for trace in self.chart["data"]:
            pairs.setdefault((_axis_of(trace, "x"), _axis_of(trace, "y")), []).append(trace)
        for (across, up), traces in pairs.items():
            x, y = self.scales[across], self.scales[up]
            box = {"x": x.start, "y": y.end, "width": x.end - x.start, "height": y.start - y.end}
            inner = replace(x, start=0, end=box["width"]), replace(y, start=box["height"], end=0)
            yield element("svg", "".join(marks(trace, *inner) for trace in traces), **box)
            if self._layout[across].get("showline"):
                yield element("rect", "", fill="none", stroke=GUIDE, stroke_opacity=0.5, **box)

    def _uprights(self) -> Iterator[str]:
        """Our only shapes are lines that mark a place on the x axis."""
        for shape in self._layout.get("shapes", ()):
            x, y = self.scales["xaxis"]([shape["x0"], shape["x1"]]), self.paper[1]([shape["y0"], shape["y1"]])
            yield line_mark(shape, x, y)

    def _annotations(self) -> Iterator[str]:
        for note in self._layout.get("annotations", ()):
            x, y = (
                (side if note.get(f"{letter}ref") == "paper" else self.scales[f"{letter}axis"])(note[letter])[0]
                for letter, side in zip("xy", self.paper, strict=True)
            )
            font, anchor = note.get("font", {}), {"left": "start", "right": "end"}.get(note.get("xanchor"), "middle")
            yield text(note["text"], x, y, anchor, font.get("color", "currentColor"), font_size=font.get("size"))

    @property
    def markup(self) -> str:
        """Its text takes the colour of the page around it."""
        parts = [
            *self._axes(),
            *self._plots(),
            *self._uprights(),
            *self._annotations(),
            *(self._legend() if self._keys else ()),
        ]
        height = round(self.paper[1].start + self._bottom_margin)
        size = {"width": self.width, "height": height, "viewBox": f"0 0 {self.width} {height}"}
        look = {"font_size": FONT_SIZE, "font_family": "sans-serif"}
        return element("svg", "".join(parts), xmlns="http://www.w3.org/2000/svg", **size, **look)


def svg(chart: Chart, width: int) -> str:
    return Sketch(chart, width, chart["layout"]["height"]).markup


def inline_svg(chart: Chart, label: str, width: int) -> str:
    """The SVG inside HTML, with a `label` for screen readers."""
    return f'<div class="plot" role="img" aria-label="{escape(label)}">{svg(chart, width)}</div>'
