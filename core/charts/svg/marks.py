"""A trace's points, lines, bars, boxes and cells as SVG."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core.charts.canvas import POINT, Trace
from core.charts.svg.elements import FONT_SIZE, element, text
from core.charts.svg.scales import Scale
from core.rlang.vectors import Floats

_DASHES = {"dash": "6 4", "dot": "2 3", "dashdot": "7 3 2 3", "longdash": "12 4", "longdashdot": "12 3 2 3"}
# Each outline starts from the symbol's centre, in units of its radius.
_OUTLINES = {
    "square": "m-.9 -.9 h1.8 v1.8 h-1.8 z",
    "diamond": "m0 -1.25 l1.25 1.25 l-1.25 1.25 l-1.25 -1.25 z",
    "triangle-up": "m0 -1.2 l1.15 2 h-2.3 z",
    "triangle-down": "m0 1.2 l1.15 -2 h-2.3 z",
    "star": "m0 -1.4 l.82 2.53 l-2.15 -1.56 h2.66 l-2.15 1.56 z",
}
_STROKES = {
    "x": "m-1 -1 l2 2 m0 -2 l-2 2",
    "cross": "m-1.2 0 h2.4 m-1.2 -1.2 v2.4",
    "line-ew": "m-1 0 h2",
    "line-ns": "m0 -1 v2",
}
_BOX_WIDTH = 0.5


def _outline(shape: str, radius: float) -> str:
    if (unit := (_OUTLINES | _STROKES).get(shape)) is None:
        return (
            f"m{-radius:g} 0a{radius:g} {radius:g} 0 1 0 {2 * radius:g} 0a{radius:g} {radius:g} 0 1 0 {-2 * radius:g} 0"
        )
    parts = ((word[:1], word[1:]) if word[0].isalpha() else (" ", word) for word in unit.split())
    return "".join(f"{verb}{float(size) * radius:.3g}" if size else verb for verb, size in parts)


def _each(value: Any, count: int) -> list[Any]:
    return [value] * count if np.ndim(value) == 0 else list(value)


def _joined(x: Floats, y: Floats) -> str:
    """A missing value leaves a gap."""
    present = np.isfinite(x + y)
    verbs = np.where(np.append(False, present[:-1]), "L", "M")[present].tolist()
    return "".join(
        f"{verb}{a:.1f} {b:.1f}" for verb, a, b in zip(verbs, x[present].tolist(), y[present].tolist(), strict=True)
    )


def _stroke(line: dict[str, Any]) -> dict[str, Any]:
    dashes = _DASHES.get(line.get("dash", ""))
    return {"stroke": line.get("color", POINT), "stroke_width": line.get("width", 2), "stroke_dasharray": dashes}


def line_mark(trace: Trace, x: Floats, y: Floats) -> str:
    return element("path", d=_joined(x, y), fill="none", stroke_linejoin="round", **_stroke(trace.get("line", {})))


def point_marks(trace: Trace, x: Floats, y: Floats) -> Iterator[str]:
    """Points that look alike share a path, which keeps a cloud of them light."""
    marker = trace.get("marker", {})
    defaults = {"symbol": "circle", "size": 6, "color": POINT, "opacity": 1}
    looks = zip(*(_each(marker.get(name, usual), len(x)) for name, usual in defaults.items()), strict=True)
    present = (each for each in zip(looks, x.tolist(), y.tolist(), strict=True) if np.isfinite(each[1] + each[2]))
    for (symbol, size, colour, opacity), alike in groupby(present, lambda each: each[0]):
        shape, edge = symbol.removesuffix("-open").removesuffix("-thin"), marker.get("line", {})
        outline, is_open = _outline(shape, size / 2), symbol.endswith("-open") or shape in _STROKES
        yield element(
            "path",
            d="".join(f"M{a:.1f} {b:.1f}{outline}" for _, a, b in alike),
            fill="none" if is_open else colour,
            stroke=edge.get("color", colour if is_open else None),
            stroke_width=edge.get("width", 1.6),
            # `opacity` would take a layer as large as the plot, which is slow to make a PNG of.
            fill_opacity=opacity,
            stroke_opacity=opacity,
        )


def _labels(trace: Trace, x: Floats, y: Floats, floor: float) -> Iterator[str]:
    """The label of a point in view stays clear of the plot's top and `floor`, which would cut it."""
    font, places = trace.get("textfont", {}), _each(trace.get("textposition", "middle center"), len(x))
    for words, place, a, b in zip(_each(trace["text"], len(x)), places, x.tolist(), y.tolist(), strict=True):
        height, side = place.split()
        shift, anchor = {"left": (-7, "end"), "right": (7, "start")}.get(side, (0, "middle"))
        if np.isfinite(a + b):
            up = {"top": -12, "bottom": 12}.get(height, 0)
            level = min(max(b + up, FONT_SIZE / 2), floor - FONT_SIZE / 2) if 0 <= b <= floor else b + up
            yield text(words, a + shift, level, anchor, font.get("color", "currentColor"), font_size=font.get("size"))


def _error_ends(trace: Trace) -> tuple[Floats, Floats]:
    y, bars = np.asarray(trace["y"], dtype=float), trace["error_y"]
    below, above = (np.asarray(bars.get(name, bars["array"]), dtype=float) for name in ("arrayminus", "array"))
    return y - below, y + above


def _scatter(trace: Trace, across: Scale, up: Scale) -> Iterator[str]:
    x, y, modes = across(trace["x"]), up(trace["y"]), trace.get("mode", "lines").split("+")
    if trace.get("fill") and len(x):
        floor = f"V{up(0)[0]:.1f}H{x[0]:.1f}" if trace["fill"] == "tozeroy" else ""
        yield element("path", d=_joined(x, y) + floor, fill=trace["fillcolor"])
    if bars := trace.get("error_y"):
        ends = zip(x, *map(up, _error_ends(trace)), strict=True)
        outline = "".join(f"M{at:.1f} {low:.1f}V{high:.1f}" for at, low, high in ends if np.isfinite(at + low + high))
        yield element("path", d=outline, stroke=bars["color"], stroke_width=bars["thickness"])
    if "lines" in modes:
        yield line_mark(trace, x, y)
    if "markers" in modes:
        yield from point_marks(trace, x, y)
    if "text" in modes:
        yield from _labels(trace, x, y, max(up.start, up.end))


def _bar_edges(trace: Trace) -> dict[str, list[ArrayLike]]:
    along, tall = _along(trace)
    places, sizes = np.asarray(trace[along], dtype=float), np.asarray(trace[tall], dtype=float)
    half = np.asarray(0.8 if trace.get("width") is None else trace["width"]) / 2
    base = np.zeros(len(places)) + trace.get("base", 0)
    return {along: [places - half, places + half], tall: [base, base + sizes]}


def _bars(trace: Trace, across: Scale, up: Scale) -> Iterator[str]:
    edges, marker = _bar_edges(trace), trace.get("marker", {})
    corners = np.column_stack([*map(across, edges["x"]), *map(up, edges["y"])])
    for (left, right, low, high), colour in zip(corners, _each(marker.get("color", POINT), len(corners)), strict=True):
        if np.isfinite(left + right + low + high):
            outline = f"M{left:.1f} {low:.1f}V{high:.1f}H{right:.1f}V{low:.1f}z"
            edge = colour if "line" in marker else None
            yield element("path", d=outline, fill=colour, fill_opacity=marker.get("opacity"), stroke=edge)


def _along(trace: Trace) -> tuple[str, str]:
    """The axis on which its bars or boxes have their places, and the one on which they have their sizes."""
    return ("y", "x") if trace.get("orientation") == "h" else ("x", "y")


def _boxes(trace: Trace, across: Scale, up: Scale) -> Iterator[str]:
    (along, tall), scales = _along(trace), {"x": across, "y": up}
    sides = [scales[along](np.asarray(trace[along]) + shift * _BOX_WIDTH / 2) for shift in (-1, 0, 1)]
    heights = [scales[tall](trace[name]) for name in ("lowerfence", "q1", "median", "q3", "upperfence")]
    for left, middle, right, low, first, median, third, high in np.column_stack(sides + heights).round(1):
        outline = f"M{left} {first}H{right}V{third}H{left}zM{left} {median}H{right}"
        outline += f"M{middle} {first}V{low}M{middle} {third}V{high}"
        # Without caps, a whisker's end is lost in the grid.
        outline += "".join(f"M{(left + middle) / 2:.1f} {end}H{(middle + right) / 2:.1f}" for end in (low, high))
        colour, turn = trace["marker"]["color"], "matrix(0 1 1 0 0 0)" if along == "y" else None
        yield element("path", d=outline, fill=colour, fill_opacity=0.2, stroke=colour, stroke_width=1.5, transform=turn)


def _shade(value: float, trace: Trace) -> str:
    """Between the stops of its colour scale, each of which is written rgba(…)."""
    stops, colours = zip(*trace["colorscale"], strict=True)
    channels = np.array([re.findall(r"[\d.]+", colour) for colour in colours], dtype=float).T
    share = (value - trace["zmin"]) / (trace["zmax"] - trace["zmin"])
    red, green, blue, alpha = (np.interp(share, stops, channel) for channel in channels)
    return f"rgba({red:.0f},{green:.0f},{blue:.0f},{alpha:.2f})"


def _heat_map(trace: Trace, across: Scale, up: Scale) -> Iterator[str]:
    """Its cells lie at whole numbers. In place of a colour bar, each cell has its value, as small as need be."""
    for (row, column), value in np.ndenumerate(np.asarray(trace["z"], dtype=float)):
        (left, right), (top, bottom) = across([column - 0.48, column + 0.48]), up([row - 0.48, row + 0.48])
        if np.isfinite(value):
            yield element(
                "path", d=f"M{left:.1f} {top:.1f}V{bottom:.1f}H{right:.1f}V{top:.1f}z", fill=_shade(value, trace)
            )
        if np.isfinite(value) and trace.get("showscale", True):
            size = min(FONT_SIZE - 1.0, (right - left) / 2.7)
            yield text(f"{value:.2f}", (left + right) / 2, (top + bottom) / 2, font_size=size)


def reach(trace: Trace, letter: str) -> list[ArrayLike]:
    """The values that the axis must hold."""
    if trace["type"] == "bar":
        return _bar_edges(trace)[letter]
    if trace["type"] == "heatmap":
        return [[-0.5, len(trace[letter]) - 0.5]]
    if trace["type"] == "box":
        if letter == _along(trace)[1]:
            return [trace["lowerfence"], trace["upperfence"]]
        return [np.asarray(trace[letter]) + shift * _BOX_WIDTH for shift in (-1, 1)]
    return [*_error_ends(trace)] if letter == "y" and "error_y" in trace else [trace[letter]]


def marks(trace: Trace, across: Scale, up: Scale) -> str:
    draw = {"scatter": _scatter, "bar": _bars, "box": _boxes, "heatmap": _heat_map}[trace["type"]]
    drawn = "".join(draw(trace, across, up))
    return element("g", drawn, opacity=trace["opacity"]) if "opacity" in trace else drawn
