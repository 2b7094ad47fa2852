"""A map with equal units on both axes, so that distances and angles are true: a biplot, or a scaling of distances."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from core.charts.canvas import GUIDE, LINE, Chart, Trace, axis, line, literal, literals, points, written, xy_chart
from core.charts.drawings import drawing_chart
from core.rlang.vectors import Floats
from core.script.plots import Drawing

# An arrow's barbs, from its tip, for an arrow along the x axis of a map that reaches 1.
_BARB = -0.06 + 0.025j


@dataclass(frozen=True, eq=False)
class PointMap(Drawing):
    """`places` has a row for each of the `names`, which may be empty. `arrows` go from the origin to their tips."""

    axes: tuple[str, str]
    places: Floats
    names: Sequence[str]
    arrows: Mapping[str, Floats] = field(default_factory=dict)
    title: str = ""

    @property
    def row_count(self) -> int:
        return len(self.places)


def _arrow(name: str, tip: complex, reach: float) -> list[Trace]:
    along = reach * tip / abs(tip)
    path, label = np.array([0, tip, tip + along * _BARB, tip, tip + along * _BARB.conjugate()]), tip + 0.1 * along

    return [
        line(path.real, path.imag, LINE, name=literal(name), width=1.8),
        written([label.real], [label.imag], [name], color=LINE),
    ]


@drawing_chart.method(PointMap)
def _map_chart(drawn: PointMap) -> Chart:
    reach = float(np.abs(np.vstack([drawn.places, *drawn.arrows.values()])).max())
    view = (-1.22 * reach, 1.22 * reach)
    dots = points(drawn.places[:, 0], drawn.places[:, 1])
    dots |= {"mode": "markers+text", "text": literals(drawn.names), "textposition": "top center"}
    dots["marker"] |= {
        "size": [9 if name else 5 for name in drawn.names],
        "opacity": [1 if name else 0.35 for name in drawn.names],
    }
    traces = [line(view, [0, 0], GUIDE, "dot"), line([0, 0], view, GUIDE, "dot"), dots]
    traces += [trace for name, tip in drawn.arrows.items() for trace in _arrow(name, complex(*tip), reach)]
    across, up = (axis(title, range=view, showgrid=False, constrain="domain") for title in drawn.axes)
    return xy_chart(traces, across, up | {"scaleanchor": "x"}, height=380)
