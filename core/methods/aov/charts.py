"""Tukey's intervals, a row for each pair of levels."""

import numpy as np

from core.charts.canvas import GUIDE, POINT, Chart, axis, line, literals, markers, titled, xy_chart
from core.charts.drawings import drawing_chart
from core.methods.aov.fit.tukey import Differences
from core.script.plots import extent, with_breaks

_MOST_NAMED = 60


@drawing_chart.method(Differences)
def _intervals_chart(pairs: Differences) -> Chart:
    table = pairs.table
    places, apart = np.arange(len(table), dtype=float), ((table["lwr"] > 0) | (table["upr"] < 0)).to_numpy()
    traces = []
    for rows, colour in ((~apart, GUIDE), (apart, POINT)):
        ends = with_breaks(*table[["lwr", "upr"]].to_numpy()[rows].T)
        traces.append(line(ends, places[rows].repeat(3), colour))
        hover = {"text": literals(table.index[rows]), "hovertemplate": "%{text}<br>%{x:.4~g}<extra></extra>"}
        traces.append(markers(table["diff"].to_numpy()[rows], places[rows], colour, 8) | hover)
    names = dict(list(zip(places.tolist(), table.index, strict=True))[:: 1 + len(table) // _MOST_NAMED])
    return xy_chart(
        [*traces, line([0, 0], [-0.7, len(table) - 0.3], GUIDE, "dash")],
        axis(f"Differences in mean levels of {pairs.label}", range=extent(np.append(table[["lwr", "upr"]], 0))),
        axis("", names, range=[len(table) - 0.3, -0.7], showgrid=False),
        **titled(pairs.title),
        height=min(900, 160 + 26 * len(table)),
    )
