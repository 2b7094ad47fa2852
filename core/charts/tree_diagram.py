"""A tree of boxes, from its root at the top: a decision tree."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.charts.canvas import GUIDE, POINT, Chart, Trace, axis, filled, line, written, xy_chart
from core.charts.drawings import drawing_chart
from core.script.plots import Drawing

# Each leaf has a column of width 1. Heights are in lines of text.
_HALF_WIDTH, _HALF_HEIGHT, _LEVEL, _PIXELS_A_LINE = 0.47, 1.8, 5, 16


@dataclass(frozen=True, eq=False)
class TreeDiagram(Drawing):
    """A box of up to three short `lines`, with its `title` beneath it. Four leaves fit on a phone."""

    lines: tuple[str, ...]
    children: tuple["TreeDiagram", ...] = ()
    title: str = ""

    @property
    def row_count(self) -> int:
        return 0

    @property
    def columns(self) -> int:
        return sum(child.columns for child in self.children) or 1

    @property
    def levels(self) -> int:
        return 1 + max((child.levels for child in self.children), default=0)


def _traces(node: TreeDiagram, left: float, y: float) -> Iterator[Trace]:
    x, bottom = left + node.columns / 2, y - _HALF_HEIGHT
    across, up = np.array([-1, 1, 1, -1, -1]), np.array([-1, -1, 1, 1, -1])
    outline = line(x + _HALF_WIDTH * across, y + _HALF_HEIGHT * up, GUIDE if node.children else POINT, width=1.3)
    yield outline if node.children else filled(outline, "rgba(76, 127, 224, 0.14)")
    heights = [*(y + (len(node.lines) - 1) / 2 - np.arange(len(node.lines))), bottom - 0.8]
    yield written(np.full(len(heights), x), heights, [*node.lines, node.title], size=12)
    for child in node.children:
        yield line([x, left + child.columns / 2], [bottom, y - _LEVEL + _HALF_HEIGHT], GUIDE, width=1.3)
        yield from _traces(child, left, y - _LEVEL)
        left += child.columns


@drawing_chart.method(TreeDiagram)
def _tree_chart(root: TreeDiagram) -> Chart:
    spare, low, high = (
        max(0, 3 - root.columns) / 2,
        -_LEVEL * (root.levels - 1) - _HALF_HEIGHT - 1.6,
        _HALF_HEIGHT + 0.2,
    )
    across, up = (
        axis("", range=view, showgrid=False, showticklabels=False)
        for view in ((-spare, root.columns + spare), (low, high))
    )
    height, margin = round(_PIXELS_A_LINE * (high - low)) + 12, dict.fromkeys("lrtb", 6)
    return xy_chart([*_traces(root, 0, 0)], across, up, height=height, margin=margin)
