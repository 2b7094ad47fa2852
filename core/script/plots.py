"""What R's drawing functions have drawn, as data."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pandas as pd

from core.rlang.vectors import Floats


class Drawing(ABC):
    """What a statement can draw. `core.charts.drawings` makes a chart of it."""

    title: str

    @property
    @abstractmethod
    def row_count(self) -> int: ...

    @property
    def shown(self) -> "tuple[Drawing, ...]":
        """What printing it draws."""
        return (self,)


@dataclass(frozen=True)
class Look:
    """R's `col` and `pch`, which repeat along the points, and its `cex` and `lty`. `is_line` is for a legend."""

    colours: tuple[str, ...] = ()
    symbols: tuple[int, ...] = ()
    size: float = 1
    dashed: bool = False
    is_line: bool = False


@dataclass(frozen=True, eq=False)
class Layer:
    """`names` are shown on hover, or drawn: "text" on its point, and "labels" beside it.

    "bars" stand on x, from their `base`, and "boxes" group y by it. If `is_turned`, x is drawn upwards and y across.
    An "area" is an outline that is filled.
    """

    kind: Literal["points", "lines", "text", "labels", "bars", "boxes", "area"]
    x: Floats
    y: Floats
    look: Look = Look()
    names: Sequence[object] | None = None
    width: float | Floats = 0
    base: float | Floats = 0
    is_turned: bool = False


def with_breaks(*corners: Floats) -> Floats:
    """Each shape's corners in turn, with a gap before the next shape. A corner is a coordinate, or a row of them."""
    return np.stack([*corners, np.full(corners[0].shape, np.nan)], axis=1).reshape(-1, *corners[0].shape[1:])


def rectangles(left: Floats, bottom: Floats, right: Floats, top: Floats, look: Look) -> Layer:
    across, up = with_breaks(left, right, right, left, left), with_breaks(bottom, bottom, top, top, bottom)
    return Layer("area", across, up, look)


def extent(values: Floats, is_log: bool = False) -> tuple[float, float]:
    """The finite values' range with a margin."""
    if is_log:
        low, high = np.power(10, extent(np.log10(values[values > 0])))
        return float(low), float(high)
    finite = values[np.isfinite(values)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)
    margin = 0.05 * ((high - low) or abs(high) or 1)
    return low - margin, high + margin


@dataclass(eq=False)
class Plot(Drawing):
    """As in R, the first call fixes the view, and later ones add to it.

    `log` has the letters of the logarithmic axes. A plot that `is_round` has equal scales and no axes.
    """

    x_title: str
    y_title: str
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    layers: list[Layer]
    title: str = ""
    ticks: dict[float, str] = field(default_factory=dict)
    y_ticks: dict[float, str] = field(default_factory=dict)
    legend: tuple[tuple[str, Look], ...] = ()
    log: str = ""
    is_round: bool = False

    @property
    def row_count(self) -> int:
        return max((len(layer.x) for layer in self.layers), default=0)


@dataclass(frozen=True, eq=False)
class Pairs(Drawing):
    """With `has_correlations`, the cells above the diagonal show r in place of the points."""

    table: pd.DataFrame
    title: str = ""
    look: Look = Look()
    is_smoothed: bool = False
    has_correlations: bool = False

    @property
    def row_count(self) -> int:
        return len(self.table)
