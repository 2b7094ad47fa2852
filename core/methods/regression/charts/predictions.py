"""The data with what a model predicts: its line, its bands, and two fits at once."""

from collections.abc import Mapping, Sequence

import numpy as np

from core.charts.canvas import GUIDE, LINE, Chart, Trace, axis, filled, group_line, line, literal, ring, xy_chart
from core.charts.scatter import curve_places, grouped_points, marked_levels, positions
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.families import probability
from core.methods.regression.fit.logistic import LogisticFit
from core.methods.regression.fit.prediction import mean_response, prediction
from core.models.fitted_lines import Curves
from core.rlang.vectors import Floats


def _key(dots: Trace, fitted: Trace) -> Trace:
    """Draws nothing, but shows a group's symbol on its line in the legend."""
    nowhere = np.full(1, np.nan)
    return dots | {"mode": "lines+markers", "line": fitted["line"], "x": nowhere, "y": nowhere, "text": [""]}


def fitted_chart(fit: Fit, curves: Curves) -> Chart:
    x, ticks = positions(curves.rows[curves.along], curves.categorical)
    traces = grouped_points(x, fit.response, fit.frame.row_names, curves.rows[curves.group] if curves.group else None)
    along = curve_places(curves)
    for place, matrix in enumerate(curves.matrices.values()):
        fitted = mean_response(fit, matrix)
        if curves.group:
            traces.append(trace := group_line(along, fitted, place, "fitted", curves.categorical))
            if not curves.categorical:
                traces.append(_key(traces[place], trace))
                traces[place]["showlegend"] = False
        else:
            traces.append(marked_levels(line(along, fitted, LINE, name="fitted"), curves.categorical))
    y_title = f"P({fit.response_label} = {fit.event})" if isinstance(fit, LogisticFit) else fit.response_label
    return xy_chart(traces, axis(curves.along, ticks), axis(y_title), height=380)


def _band(curves: Curves, ends: Sequence[Floats], colour: str, name: str, width: float) -> Trace:
    x, (low, high) = curve_places(curves), ends
    shown = {"name": name, "showlegend": True, "hoverinfo": "skip"}
    if curves.categorical:
        return shown | {
            "type": "bar",
            "x": x,
            "y": high - low,
            "base": low,
            "width": width,
            "marker": {"color": colour},
        }
    known = np.isfinite(low + high)
    outline = np.append(x[known], x[known][::-1]), np.append(low[known], high[known][::-1])
    return filled(line(*outline, "rgba(0, 0, 0, 0)") | shown, colour)


def band_chart(fit: Fit, curves: Curves, level: float, chosen: tuple[object, float], names: tuple[str, str]) -> Chart:
    """`names` are those of the band for the mean, and of that for a new case, which only an unweighted line has."""
    chart, estimate = fitted_chart(fit, curves), prediction(fit, curves.matrices[None])
    logistic = isinstance(fit, LogisticFit)
    ends = [probability(end) if logistic else end for end in estimate.interval(level)]
    bands = [_band(curves, ends, LINE + "40", names[0], 0.3)]
    if not (logistic or fit.is_weighted):
        bands.insert(0, _band(curves, estimate.interval(level, 1), GUIDE + "2E", names[1], 0.6))
    x = curves.grid.tolist().index(chosen[0]) if curves.categorical else chosen[0]
    chart["data"] = [*bands, *chart["data"], ring(x, chosen[1])]
    chart["layout"]["barmode"] = "overlay"
    return chart


def overlay_chart(fits: Mapping[str, tuple[Fit, Curves]]) -> Chart:
    """The first fit's data, with every fit's line."""
    first, drawn = next(iter(fits.values()))
    chart = fitted_chart(first, drawn)
    chart["data"] = chart["data"][:1]
    for place, (name, (fit, curves)) in enumerate(fits.items(), 1):
        places = (
            np.array([*map(drawn.grid.tolist().index, curves.grid)], float)
            if drawn.categorical
            else curve_places(curves)
        )
        trace = group_line(places, mean_response(fit, curves.matrices[None]), place, literal(name), drawn.categorical)
        chart["data"].append(trace | {"showlegend": True})
    return chart
