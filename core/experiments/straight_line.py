"""A straight line through a few points: its fit, its equation, and its gaps drawn as sticks or squares."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from core.charts.canvas import Trace, filled, line
from core.experiments.stage import lm
from core.methods.regression.fit.linear import LinearFit
from core.rlang.vectors import Floats
from core.script.plots import with_breaks

FIT = "fit <- lm(y ~ x, data = d)"


@dataclass(frozen=True)
class Line:
    intercept: float
    slope: float

    @classmethod
    def of(cls, fit: LinearFit) -> Self:
        return cls(*fit.coefficients["estimate"])

    @classmethod
    def through(cls, x: Floats, y: Floats) -> Self:
        """By least squares."""
        return cls.of(lm(x=x, y=y))

    def __call__(self, x: ArrayLike) -> Floats:
        return self.intercept + self.slope * np.asarray(x, dtype=float)

    @property
    def equation(self) -> str:
        sign = "-" if round(self.slope, 2) < 0 else "+"
        return f"ŷ = {self.intercept:z.2f} {sign} {abs(self.slope):.2f}x"

    def drawn(self, across: tuple[float, float], colour: str, dash: str = "solid", name: str = "") -> Trace:
        """A line with a `name` is in the legend."""
        return line(across, self(across), colour, dash, name, legend=bool(name))


def sticks(x: Floats, start: Floats, end: Floats, colour: str, width: float = 2, dash: str = "solid") -> Trace:
    return line(with_breaks(x, x), with_breaks(start, end), colour, dash, width=width)


def squares(x: Floats, start: Floats, end: Floats, colour: str, slope: float) -> Trace:
    """A square on each stick, on the side where a line of this slope through `start` does not cut it."""
    far = x - (end - start) * (1 if slope >= 0 else -1)
    outline = line(with_breaks(x, x, far, far, x), with_breaks(end, start, start, end, end), colour, width=1)
    return filled(outline, colour + "2E")
