"""A group picked out by one of two measures, and how far from average it is on each."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.charts.canvas import GROUPS, GUIDE, LINE, POINT, Chart, Trace, axis, line, markers, written, xy_chart
from core.rlang.vectors import Floats
from core.script.plots import with_breaks
from core.text import Lang, Text

PICKED = GROUPS[1]


@dataclass(frozen=True)
class Group:
    """`pairs` has a row for each measure, and `by` is the row that picked the `members`."""

    pairs: Floats
    by: int
    members: NDArray[np.bool_]

    @property
    def centre(self) -> Floats:
        return self.pairs[:, self.members].mean(axis=1)

    @property
    def gaps(self) -> tuple[float, float]:
        """From everyone's mean: on the measure that picked it, then on the other."""
        gaps = self.centre - self.pairs.mean(axis=1)
        return gaps[self.by], gaps[1 - self.by]

    def dots(self, drawn_at: Floats, size: float) -> list[Trace]:
        """The members are larger and darker."""
        (x, y), picked = drawn_at, self.members
        rest = markers(x[~picked], y[~picked], POINT, size, opacity=0.5)
        return [rest, markers(x[picked], y[picked], PICKED, size + 1.5, opacity=0.75)]

    def centre_mark(self, lang: Lang) -> Trace:
        name = Text("집단의 평균", "Group mean").plain(lang)
        return markers(self.centre[0], self.centre[1], LINE, 12, "diamond", name, line={"color": "white", "width": 1.5})

    def comparison(self, names: tuple[str, str], title: str, reach: float) -> Chart:
        """A thread for each member, from one measure to the other, and a thick one for their mean."""
        order = [self.by, 1 - self.by]
        gaps = (self.pairs - self.pairs.mean(axis=1, keepdims=True))[order]
        threads = with_breaks(*gaps[:, self.members])
        sides, ends = np.array([0.0, 1]), np.array(self.gaps)
        beside = {"textposition": ["middle left", "middle right"]}
        traces = [
            line(sides, np.zeros(2), GUIDE, "dash"),
            line(np.resize([0, 1, np.nan], len(threads)), threads, PICKED + "66", width=1),
            line(sides, ends, LINE, width=4),
            markers(sides, ends, LINE, 11, "diamond"),
            written([-0.02, 1.02], ends, (f"{gap:+z.1f}" for gap in ends), size=14) | beside,
        ]
        ticks = {float(place): names[row] for place, row in enumerate(order)}
        return xy_chart(traces, axis("", ticks, range=(-0.35, 1.35)), axis(title, range=(-reach, reach)), height=380)
