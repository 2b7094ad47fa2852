"""A panel of `plot(fit)` as a figure."""

import numpy as np
from numpy.typing import NDArray

from core.diagnostics.panels import Panel
from core.figures.canvas import (
    GUIDE,
    LINE,
    MARGIN,
    Chart,
    Trace,
    axis,
    drawn_rows,
    figure,
    line,
    literal,
    literals,
    points,
    ring,
    titled,
)
from core.rlang.vectors import Floats


def _padded(values: Floats, from_zero: bool) -> list[float]:
    low, high = 0 if from_zero else float(values.min()), float(values.max())
    margin = 0.09 * ((high - low) or abs(high) or 1)
    return [low - margin / 2, high + margin]


def _label_places(panel: Panel) -> list[str]:
    """Towards the middle of the plot. Labels that would overprint fan out above and below."""
    x, y = ((values[panel.labelled] - values.min()) / (np.ptp(values) or 1) for values in (panel.x, panel.y))
    places = []
    for own in range(len(x)):
        crowd = [
            other for other in np.argsort(y).tolist() if abs(x[other] - x[own]) < 0.3 and abs(y[other] - y[own]) < 0.06
        ]
        ends = {crowd[0]: "bottom", crowd[-1]: "top"} if len(crowd) > 1 else {}
        # Of two labels only the outer one moves, as the inner one would land among the other points.
        if len(crowd) == 2:
            del ends[crowd[0] if panel.y[panel.labelled[own]] > np.median(panel.y) else crowd[-1]]
        height = ends.get(own, "middle")
        places.append(f"{height} {'left' if x[own] > 0.5 else 'right'}")
    return places


def _labels(panel: Panel) -> Trace:
    return {
        "type": "scatter",
        "mode": "markers+text",
        "marker": {"size": 9, "opacity": 0},  # Keeps the text clear of its point.
        "name": "extremes",
        "x": panel.x[panel.labelled],
        "y": panel.y[panel.labelled],
        "text": literals(panel.names[panel.labelled]),
        "textposition": _label_places(panel),
        "textfont": {"size": 11},
        "hoverinfo": "skip",
        "showlegend": False,
    }


def _contour_labels(panel: Panel, y_range: list[float]) -> list[dict[str, object]]:
    return [
        {
            "x": x[-1],
            "y": sign * y[-1],
            "text": f"{level:g}",
            "showarrow": False,
            "xanchor": "left",
            "font": {"color": GUIDE},
        }
        for level, (x, y) in panel.contours.items()
        for sign in (1, -1)
        if y_range[0] < sign * y[-1] < y_range[1]
    ]


def _labels_fit(limits: list[float], digits: int) -> bool:
    """Whether no tick's label has more digits than this."""
    size, step = max(np.abs(limits)), np.ptp(limits) / 10
    return bool(np.floor(np.log10(max(size, 1))) + 1 + max(0, -np.floor(np.log10(step))) <= digits)


def _axis(title: str, limits: list[float], fits: bool, ticks: dict[float, str] | None = None) -> dict[str, object]:
    """Measuring tick labels is a third of Plotly's work, and needless where they are known to fit."""
    unmeasured = {"automargin": False, "title": {"text": literal(title)}} if fits else {}
    return axis(title, ticks, type="linear", range=limits, ticklabeloverflow="allow") | unmeasured


def panel_figure(panel: Panel, picked: NDArray[np.bool_] | None = None) -> Chart:
    """With `picked`, each point carries its position in the panel, and those picked are ringed."""
    influence = [panel.y**2 * panel.x / (1 - panel.x)] if panel.contours else []
    rows = drawn_rows(panel.x, panel.y, *influence)
    traces = [points(panel.x[rows], panel.y[rows], panel.names[rows])]
    if picked is not None:
        traces[0]["customdata"] = rows.tolist()
        traces.append(ring(panel.x[picked], panel.y[picked]))
    if panel.reference:
        traces.append(line(*panel.reference, GUIDE, "dot", "reference"))
    if panel.smoother:
        traces.append(line(*panel.smoother, LINE, name="smoother"))
    # The contours run to infinity, so the points set the view, as in R.
    x_range = _padded(np.append(panel.x, [-0.5, panel.x.max() + 0.4] if panel.ticks else []), bool(panel.contours))
    y_range = _padded(panel.y, panel.name == "scale")
    for level, (x, y) in panel.contours.items():
        if y.min() < max(np.abs(y_range)):
            above_and_below = np.concatenate([x, [np.nan], x]), np.concatenate([y, [np.nan], -y])
            traces.append(line(*above_and_below, GUIDE, "dash", f"Cook's distance {level:g}"))
    x_fits, y_fits = not panel.ticks and _labels_fit(x_range, 4), _labels_fit(y_range, 3)
    return figure(
        [*traces, _labels(panel)],
        _axis(panel.x_title, x_range, x_fits, panel.ticks),
        _axis(panel.y_title, y_range, y_fits),
        **titled(panel.title),
        meta="plain",
        annotations=_contour_labels(panel, y_range),
        # In a margin this narrow Plotly puts the title at the edge, and does not look for labels to avoid.
        margin=MARGIN | {"r": 28} | ({"l": 52} if y_fits else {}),
    )
