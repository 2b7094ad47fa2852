"""The diagram of a small, fully connected neural network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from core.charts.canvas import GUIDE, POINT, Chart, Trace, axis, line, markers, written, xy_chart
from core.charts.drawings import drawing_chart
from core.script.plots import Drawing

# A weight is written in a gap in its line, before the lines cross, so that it can belong to no other.
_GAP = (0.24, 0.42)


@dataclass(frozen=True, eq=False)
class NetworkDiagram(Drawing):
    """`layers` has each node's label, from the inputs and from the top.

    `weights`, if any, go layer by layer, and within a layer by the node that they leave.
    """

    layers: Sequence[Sequence[str]]
    weights: Sequence[float] = ()
    title: str = ""

    @property
    def row_count(self) -> int:
        return sum(map(len, self.layers))


def _written(places: Sequence[complex], texts: Sequence[str]) -> Trace:
    return written(np.real(places), np.imag(places), texts, size=14)


@drawing_chart.method(NetworkDiagram)
def _network_chart(drawn: NetworkDiagram) -> Chart:
    columns = [
        [complex(depth, (len(layer) - 1) / 2 - row) for row in range(len(layer))]
        for depth, layer in enumerate(drawn.layers)
    ]
    starts, ends = np.array([edge for pair in pairwise(columns) for edge in product(*pair)]).T
    shares = [0, _GAP[0], np.nan, _GAP[1], 1, np.nan] if drawn.weights else [0, 1, np.nan]
    path = (starts[:, None] + np.outer(ends - starts, shares)).ravel()
    nodes = [node for column in columns for node in column]
    last, top = len(columns) - 1, max(node.imag for node in nodes)
    # Labels stand outside the network, clear of its lines.
    sides = {0: -0.09 * last, last: 0.09 * last}
    beside = [node + sides.get(int(node.real), 0.3j * math.copysign(top, node.imag)) for node in nodes]
    traces = [
        line(path.real, path.imag, GUIDE, width=1.3),
        markers(np.real(nodes), np.imag(nodes), POINT, 24, opacity=1) | {"hoverinfo": "skip", "hovertemplate": None},
        _written(beside, [label for layer in drawn.layers for label in layer]),
    ]
    if drawn.weights:
        texts = [f"{weight:g}".replace("-", "−") for weight in drawn.weights]
        traces.append(_written(starts + (ends - starts) * np.mean(_GAP), texts))
    names = {float(depth): "hidden" for depth in range(1, last)}
    across = axis("", {0.0: "input", **names, last: "output"}, range=(-0.14 * last, 1.14 * last), showgrid=False)
    up = axis("", range=(-1.45 * top, 1.45 * top), showgrid=False, showticklabels=False)
    return xy_chart(traces, across, up, height=270, margin={"l": 8, "r": 8, "t": 8, "b": 30})
