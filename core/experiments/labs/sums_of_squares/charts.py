"""The three sums for any line: as sticks or squares on the points, under bars that compare them."""

from dataclasses import dataclass

import numpy as np

from core.charts.canvas import GROUPS, GUIDE, LINE, POINT, Chart, Trace, axis, markers, written, xy_chart
from core.experiments.controls import Choice, Places
from core.experiments.scene import Readout
from core.experiments.straight_line import Line, squares, sticks
from core.rlang.vectors import Floats
from core.text import Lang, Text

ACROSS, UP = (0.0, 12.0), (0.0, 8.0)
PLACES: Places = ((1.6, 1.3), (3.3, 3.7), (5.0, 2.3), (7.0, 5.7), (8.7, 4.2), (10.4, 6.8))
COLOURS = {"SST": GROUPS[3], "SSR": GROUPS[2], "SSE": GROUPS[1]}
VIEW = Choice(Text("보기", "Show"), {"gaps": Text("거리", "Gaps")} | {name: Text.same(name) for name in COLOURS})
CAPTIONS = {
    "gaps": Text(
        "편차(점선) = 설명된 부분(굵은 선) + 잔차(가는 선)",
        "Deviation (dotted) = explained part (thick) + residual (thin)",
    ),
    "SST": Text(
        "평균에서 점까지의 세로 거리를 제곱해 더하면 SST입니다.", "SST adds up the squares from the mean to the points."
    ),
    "SSR": Text(
        "평균에서 직선까지의 세로 거리를 제곱해 더하면 SSR입니다.", "SSR adds up the squares from the mean to the line."
    ),
    "SSE": Text(
        "직선에서 점까지의 세로 거리를 제곱해 더하면 SSE입니다.", "SSE adds up the squares from the line to the points."
    ),
}
_LABELS = {
    "SST": Text("전체 SST", "Total, SST"),
    "SSR": Text("회귀 SSR", "Regression, SSR"),
    "SSE": Text("잔차 SSE", "Residual, SSE"),
}
_PLOT_SHARE, _ROOM_FOR_A_NAME, _BESIDE = 0.8, 0.09, 0.2
_ON_THE_BARS = {"xaxis": "x2", "yaxis": "y2"}


@dataclass(frozen=True)
class Split:
    x: Floats
    y: Floats
    line: Line

    @property
    def _ends(self) -> dict[str, tuple[Floats, Floats]]:
        mean, fitted = np.full(len(self.y), self.y.mean()), self.line(self.x)
        return {"SST": (mean, self.y), "SSR": (mean, fitted), "SSE": (fitted, self.y)}

    @property
    def sums(self) -> dict[str, float]:
        return {name: float(np.sum((end - start) ** 2)) for name, (start, end) in self._ends.items()}

    @property
    def readouts(self) -> list[Readout]:
        return [Readout(_LABELS[name], f"{total:.2f}", COLOURS[name]) for name, total in self.sums.items()]

    def _marks(self, view: str) -> list[Trace]:
        ends = self._ends
        if view in ends:
            start, end, colour = *ends[view], COLOURS[view]
            return [squares(self.x, start, end, colour, self.line.slope), sticks(self.x, start, end, colour)]
        return [
            sticks(self.x - _BESIDE, *ends["SST"], COLOURS["SST"], 3, "dot"),
            sticks(self.x + _BESIDE, *ends["SSR"], COLOURS["SSR"], 6),
            sticks(self.x, *ends["SSE"], COLOURS["SSE"], 2.5),
        ]

    def _bars(self, longest: float) -> list[Trace]:
        sums = self.sums
        sizes, starts, rows = np.array([*sums.values()]), np.array([0, 0, sums["SSR"]]), np.array([1.0, 0, 0])
        marker = {"color": [*COLOURS.values()], "opacity": 0.3, "line": {}}
        bars = {"type": "bar", "orientation": "h", "x": sizes, "y": rows, "base": starts, "marker": marker}
        names = [name if total > _ROOM_FOR_A_NAME * longest else "" for name, total in sums.items()]
        return [bars | _ON_THE_BARS, written(starts + sizes / 2, rows, names) | _ON_THE_BARS]

    def chart(self, view: str, longest: float, lang: Lang) -> Chart:
        """A bar of the size `longest` fills the width."""
        mean = Line(float(self.y.mean()), 0)
        traces = [
            mean.drawn(ACROSS, GUIDE, "dash", Text("y의 평균", "Mean of y").plain(lang)),
            self.line.drawn(ACROSS, LINE, name=self.line.equation),
            *self._marks(view),
            markers(self.x, self.y, POINT, 10),
            *self._bars(longest),
        ]
        return xy_chart(
            traces,
            axis("x", range=ACROSS, showgrid=False),
            axis("y", range=UP, domain=(0, _PLOT_SHARE), scaleanchor="x", scaleratio=1 / _PLOT_SHARE),
            xaxis2={"range": (-0.003 * longest, 1.003 * longest)},
            yaxis2={"range": (-0.5, 1.5), "domain": (_PLOT_SHARE + 0.03, 0.99)},
            height=440,
        )
