"""What all figures share: colours that suit light and dark pages, literal text, and thinning of large data."""

import html
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.rlang.vectors import Floats
from core.text import NO_TEXT, Text

POINT, LINE, GUIDE = "#4C7FE0", "#E5484D", "#8B93A1"
GROUPS = (POINT, "#E8833A", "#23A186", "#B565D9", "#D9558C", "#8F9A2B")
SYMBOLS = ("circle", "diamond", "square", "triangle-up", "x", "cross")
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
MOST_POINTS = 2000
_EXTREMES = 100
# Margins that already fit the usual labels spare Plotly a second layout.
MARGIN = {"l": 62, "r": 12, "t": 30, "b": 50}

_GRID = "rgba(139, 147, 161, 0.2)"

SOME_POINTS = Text(
    f"그림에는 점을 {MOST_POINTS:,}개까지만 그립니다. 선과 통계량은 모든 행으로 계산합니다.",
    f"A plot draws at most {MOST_POINTS:,} points. Lines and statistics use every row.",
)

# Plotly's own JSON form, as plain dictionaries: its graph objects take longer to build than a model does to fit.
Trace = dict[str, Any]
Chart = dict[str, Any]


def literal(text: object) -> str:
    """Plotly reads HTML in its text, TeX between dollar signs, and %{…} in hover templates."""
    return html.escape(str(text), quote=False).replace("$", "&#36;").replace("%", "&#37;")


def literals(texts: Iterable[object]) -> list[str]:
    return [str(text) if isinstance(text, int) else literal(text) for text in texts]


def sampling_note(rows: int) -> Text:
    """The caption of a chart that has too many rows to draw them all."""
    if rows <= MOST_POINTS:
        return NO_TEXT
    return Text(
        f"점은 {rows:,}개 중 극단값을 포함한 {MOST_POINTS:,}개 이하만 그립니다. 선과 통계량은 모든 행으로 계산합니다.",
        f"Up to {MOST_POINTS:,} of the {rows:,} points are drawn, with the extremes. "
        "Lines and statistics use every row.",
    )


def thinning_note(chart: Chart) -> Text:
    """For a chart that is shown away from its data, if it has so many points that some may have been left out."""
    count = sum(len(trace["x"]) for trace in chart["data"] if trace.get("mode") == "markers" and "xaxis" not in trace)
    return SOME_POINTS if count >= MOST_POINTS - 4 * _EXTREMES else NO_TEXT


def drawn_rows(*measures: Floats) -> NDArray[np.intp]:
    """The rows to draw: all of them or, in large data, a fixed sample and each measure's extremes."""
    count = len(measures[0])
    if count <= MOST_POINTS:
        return np.arange(count)
    ends = [np.argpartition(sign * values, _EXTREMES)[:_EXTREMES] for values in measures for sign in (1, -1)]
    sample = np.random.default_rng(0).choice(count, MOST_POINTS - _EXTREMES * len(ends), replace=False)
    return np.unique(np.concatenate([sample, *ends]))


def points(x: Floats, y: Floats, names: Iterable[object] = (), group: int = 0, name: str | None = None) -> Trace:
    many = len(x) > 400
    marker = {
        "color": GROUPS[group],
        "symbol": SYMBOLS[group],
        "size": 4 if many else 7,
        "opacity": 0.45 if many else 0.7,
    }
    return {
        "type": "scatter",
        "mode": "markers",
        "x": x,
        "y": y,
        "text": literals(names),
        "marker": marker,
        "name": name or "",
        "showlegend": name is not None,
        "hovertemplate": "%{text}<br>(%{x:.4~g}, %{y:.4~g})<extra></extra>",
    }


def markers(x: Any, y: Any, colour: Any, size: Any, symbol: Any = "circle", name: str = "", **look: object) -> Trace:
    """One point or several, in a look of their own. Those with a `name` are in the legend."""
    marker = {"color": colour, "size": size, "symbol": symbol} | look
    return points(np.atleast_1d(x), np.atleast_1d(y), name=name or None) | {"marker": marker}


def line(
    x: ArrayLike, y: ArrayLike, color: str, dash: str = "solid", name: str = "", width: float = 0, legend: bool = False
) -> Trace:
    """Without a `width`, a solid line is thick and any other thin."""
    style = {"color": color, "dash": dash, "width": width or (2.5 if dash == "solid" else 1.3)}
    trace = {"type": "scatter", "mode": "lines", "x": np.asarray(x), "y": np.asarray(y), "hoverinfo": "skip"}
    return trace | {"line": style, "name": name, "showlegend": legend}


def filled(outline: Trace, colour: str) -> Trace:
    return outline | {"fill": "toself", "fillcolor": colour}


def written(x: ArrayLike, y: ArrayLike, texts: Iterable[object], **font: object) -> Trace:
    """Words at these places, with no marks."""
    trace = {"type": "scatter", "mode": "text", "x": np.asarray(x), "y": np.asarray(y), "hoverinfo": "skip"}
    return trace | {"text": literals(texts), "textfont": font, "name": "", "showlegend": False}


def group_line(x: Floats, y: Floats, group: int, name: str, categorical: bool = False) -> Trace:
    """A group's line, with its own dashes as well as its own colour. Categories get markers and no line."""
    round_, look = divmod(group, len(GROUPS))
    trace = line(x, y, GROUPS[look], DASHES[look], name, width=1.2 if round_ else 2.5)
    marker = {"symbol": f"{SYMBOLS[look]}-open", "color": GROUPS[look], "size": 9 if round_ else 16}
    return trace | {"mode": "markers", "marker": marker | {"line": {"width": 2.5}}} if categorical else trace


def ring(x: Any, y: Any) -> Trace:
    """Marks out one point or several."""
    marker = {"symbol": "circle-open", "size": 15, "color": LINE, "line": {"width": 3}}
    at = {"x": np.atleast_1d(x).astype(float), "y": np.atleast_1d(y).astype(float)}
    return at | {"type": "scatter", "mode": "markers", "marker": marker, "hoverinfo": "skip", "showlegend": False}


def titled(title: str) -> dict[str, object]:
    return {"title": {"text": literal(title), "font": {"size": 13}, "x": 0.5, "xanchor": "center"}}


def axis(title: str, ticks: dict[float, str] | None = None, **settings: object) -> dict[str, object]:
    named = {"tickvals": list(ticks), "ticktext": literals(ticks.values())} if ticks else {}
    # A fixed range lets a finger scroll the page instead of dragging the plot.
    look = {
        "zeroline": False,
        "ticks": "",
        "gridcolor": _GRID,
        "fixedrange": True,
        "automargin": True,
        "exponentformat": "none",
    }
    return {"title": {"text": literal(title), "standoff": 8}} | look | named | settings


def xy_chart(traces: list[Trace], xaxis: dict[str, object], yaxis: dict[str, object], **layout: object) -> Chart:
    shared = {
        "height": 340,
        "margin": MARGIN,
        "paper_bgcolor": "rgba(0, 0, 0, 0)",
        "plot_bgcolor": "rgba(0, 0, 0, 0)",
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom", "x": 0, "itemwidth": 40},
        "hovermode": "closest",
    }
    return {"data": traces, "layout": shared | {"xaxis": xaxis, "yaxis": yaxis} | layout}


def as_json(chart: Chart) -> str:
    """NaN and infinity become null, where Plotly leaves a gap."""
    return msgspec.json.encode(chart, enc_hook=lambda values: values.tolist()).decode()


def vertical_line(x: float, colour: str, dash: str) -> dict[str, object]:
    return {
        "type": "line",
        "x0": x,
        "x1": x,
        "y0": 0,
        "y1": 1,
        "yref": "paper",
        "line": {"color": colour, "dash": dash, "width": 1.5},
    }
