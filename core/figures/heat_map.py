"""A correlation matrix as a heat map."""

import pandas as pd

from core.figures.canvas import Chart, axis, figure, literals

_MOST_WITH_NUMBERS = 12
_COLOURS = [[0, "#D9534F"], [0.5, "#F4F5F7"], [1, "#3B6FD4"]]


def heat_map_figure(correlations: pd.DataFrame) -> Chart:
    names = literals(correlations.columns)
    trace = {
        "type": "heatmap",
        "z": correlations.to_numpy(),
        "x": names,
        "y": names,
        "zmin": -1,
        "zmax": 1,
        "colorscale": _COLOURS,
        "colorbar": {"thickness": 10, "tickvals": [-1, 0, 1]},
        "xgap": 2,
        "ygap": 2,
        "texttemplate": "%{z:.2f}" if len(names) <= _MOST_WITH_NUMBERS else "",
        "hovertemplate": "%{x}<br>%{y}<br>r = %{z:.3f}<extra></extra>",
    }
    across, down = axis("", type="category"), axis("", type="category", autorange="reversed")
    return figure([trace], across, down, height=min(640, 240 + 26 * len(names)))
