"""What car's plots share: the argument `id`, which names the extreme points, and the lines through a scatter."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.methods.regression.diagnostics.panels import has_panels
from core.methods.regression.fit.base import Fit
from core.models.lowess import lowess
from core.models.normal_scores import largest, without_noise
from core.rlang.arguments import choose, require_one_length
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.vectors import Floats, Vector, doubles, integers
from core.rlang.visibility import Invisible
from core.script.functions.graphics.canvas import Settings, layers_of
from core.script.plots import Layer, Look
from core.text import LearnerError, Text

FITTED, SMOOTH, GUIDE = Look(("blue",)), Look(("red",)), Look(dashed=True)
Places = NDArray[np.intp]


def _mahalanobis(x: Floats, y: Floats) -> Floats:
    centred = np.column_stack([x - x.mean(), y - y.mean()])
    return np.einsum("ij,ij->i", centred @ np.linalg.pinv(centred.T @ centred), centred)


# How extreme each point is, by car's names for the ways to tell.
_METHODS: dict[str, Callable[[Floats, Floats], Floats]] = {
    "x": lambda x, y: np.abs(x - x.mean()),
    "y": lambda x, y: np.abs(y - y.mean()),
    "r": lambda x, y: np.abs(y),
    "mahal": _mahalanobis,
}


@dataclass(frozen=True, eq=False)
class Labelling:
    """The `count` most extreme points get their `names`, by the `method` or else by the plot's own."""

    names: pd.Index
    count: int = 0
    method: str = ""

    def picked(self, x: Floats, y: Floats, *own: Floats | str) -> Places:
        """`own` are the plot's methods, or sizes of the points. Each picks its `count`."""
        if not (self.count and len(both := np.flatnonzero(np.isfinite(x) & np.isfinite(y)))):
            return np.zeros(0, np.intp)
        found = [
            both[largest(_METHODS[each](x[both], y[both]), self.count)]
            if isinstance(each, str)
            else largest(each, self.count)
            for each in ([self.method] if self.method else own)
        ]
        return pd.unique(np.concatenate(found))


def labelling(scope: Scope, given: Vector | RList | None, names: pd.Index, by_default: bool) -> Labelling:
    """`given` is car's `id`: TRUE, FALSE or a list of `n`, `method` and `labels`."""
    if not isinstance(given, RList):
        is_on = by_default if given is None else bool(given.flat.numbers().any())
        return Labelling(names, 2 if is_on else 0)
    parts = {name: part.flat for name, part in given.named.items() if isinstance(part, Vector) and len(part)}
    if "labels" in parts:
        require_one_length("labels", (parts["labels"], names))
        names = pd.Index([*map(str, parts["labels"].strings())])
    count = np.nan_to_num(parts["n"].numbers()[0]) if "n" in parts else 2
    limits.refuse_above(limits.FACTOR_LEVELS, count, "이름표의 수", "The number of labels")
    asked = str(parts["method"].strings()[0]) if "method" in parts else "noteworthy"
    method = choose(asked, (*_METHODS, "noteworthy", "identify", "none"), "method")
    if method == "identify":
        scope.warnings.append(
            Text("점에 마우스를 올리거나 점을 누르면 행 이름이 나옵니다.", "Hover over or tap a point to see its row.")
        )
    is_off = method in ("identify", "none")
    return Labelling(names, 0 if is_off else max(0, int(count)), method if method in _METHODS else "")


def extreme_rows(places: Places, names: pd.Index) -> Vector | Invisible:
    """The positions of the labelled rows from 1, with their names unless those are the same."""
    if not len(places):
        return Invisible()
    are_numbers = [*map(str, names)] == [*map(str, places + 1)]
    return integers(places + 1, None if are_numbers else names).known_as("extreme_row")


def require_residuals(fit: Fit) -> None:
    if not has_panels(fit):
        raise LearnerError(
            "잔차가 모두 0이어서 진단할 것이 없습니다. 행을 늘리거나 변수를 줄이세요.",
            "The residuals are all zero, so there is nothing to check. Use more rows or fewer terms.",
        )


def straight(x: Floats, intercept: float, slope: float, look: Look = FITTED) -> Layer:
    ends = np.array([np.nanmin(x), np.nanmax(x)])
    return Layer("lines", ends, intercept + slope * ends, look)


def least_squares_curve(x: Floats, y: Floats, degree: int = 1, look: Look = FITTED) -> Layer:
    """A polynomial of the `degree`, or of the highest that so few values of x allow."""
    centre, reach = x.mean(), np.ptp(x) or 1
    degree = min(degree, len(np.unique(without_noise(x))) - 1) if degree > 1 else degree
    powers = np.linalg.lstsq(np.vander((x - centre) / reach, degree + 1), y, rcond=None)[0]
    across = np.linspace(x.min(), x.max(), 50 if degree > 1 else 2)
    return Layer("lines", across, np.polyval(powers, (across - centre) / reach), look)


def smoother(x: Floats, y: Floats, is_robust: bool = True, look: Look = SMOOTH) -> Layer:
    return Layer("lines", *lowess(without_noise(x), y, 3 if is_robust else 0), look)


def draw_scatter(
    scope: Scope,
    settings: Settings,
    titles: tuple[str, str, str],
    points: tuple[Floats, Floats, pd.Index],
    lines: list[Layer],
    picked: Places,
) -> None:
    """`titles` are those of x, y and the plot. The points fix the view, and those `picked` are named."""
    x, y, names = points
    plot = settings.new_plot(scope, layers_of(doubles(x), doubles(y), "p", settings.look(), names), *titles)
    shown = picked[np.isfinite(x[picked] + y[picked])]
    plot.layers += [*lines, Layer("labels", x[shown], y[shown], names=names[shown])]
