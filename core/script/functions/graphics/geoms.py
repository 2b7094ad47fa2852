"""The layers that ggplot2's geoms draw for one group of rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.models.lowess import lowess
from core.rlang.arguments import choose, missing_argument, wrong_value
from core.rlang.base.frames import table_of
from core.rlang.deparse import deparse
from core.rlang.parser import parse_expression
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Name, Node, bare_name
from core.rlang.vectors import Floats, Vector, doubles
from core.script.functions.access import parts_of
from core.script.plots import Layer, Look, with_breaks
from core.text import Text

_BINS, _CURVE_POINTS, _SPAN = 30, 80, 0.75
_NOT_LOESS = Text(
    "평활선은 lowess로 그려서 R의 곡선과 조금 다르고, 신뢰띠가 없습니다.",
    "The smoother is drawn by lowess, so it differs a little from R's curve and has no band.",
)


@dataclass(frozen=True, eq=False)
class Group:
    """One of `count` groups. `rows` has a column of numbers for each mapped position, and `call` is the geom's."""

    scope: Scope
    call: Call
    rows: pd.DataFrame
    look: Look
    whole: pd.DataFrame
    place: int = 0
    count: int = 1

    def column(self, name: str) -> Floats:
        if name not in self.rows:
            raise missing_argument(self.call.function, f"aes({name} = )")
        return self.rows[name].to_numpy(float)

    def setting(self, name: str, default: float) -> float:
        node = self.call.argument(name)
        return default if node is None else float(next(iter(self.scope.vector(node).flat.numbers()), default))

    def beside(self, places: Floats, room: float) -> Floats:
        """The groups share each place's `room`."""
        return places + room * ((self.place + 0.5) / self.count - 0.5)

    def parts(self, code: Node, **values: object) -> dict[str, Floats]:
        """The numeric parts of what the code gives."""
        parts = parts_of(self.scope.outermost.binding(values).evaluate(code))
        made = {name: make() for name, make in parts.items() if make}
        return {name: part.values for name, part in made.items() if isinstance(part, Vector)}


def _points(group: Group) -> list[Layer]:
    return [Layer("points", group.column("x"), group.column("y"), group.look, group.rows.index)]


def _text(group: Group) -> list[Layer]:
    return [replace(_points(group)[0], kind="text", names=group.rows.get("label", group.rows.index))]


def _line(group: Group) -> list[Layer]:
    order = np.argsort(x := group.column("x"), kind="stable")
    return [Layer("lines", x[order], group.column("y")[order], group.look)]


def _segments(group: Group) -> list[Layer]:
    across, up = (with_breaks(group.column(axis), group.column(f"{axis}end")) for axis in "xy")
    return [Layer("lines", across, up, group.look)]


def smooth_line(scope: Scope, x: Floats, y: Floats, span: float, look: Look) -> list[Layer]:
    """In place of R's loess."""
    scope.warnings.append(_NOT_LOESS)
    both = np.isfinite(x) & np.isfinite(y)
    return [Layer("lines", *lowess(x[both], y[both], 0, span), look)] if both.sum() > 1 else []


def _smooth(group: Group) -> list[Layer]:
    x, y, call = group.column("x"), group.column("y"), group.call
    look = replace(group.look, colours=group.look.colours or ("blue",))
    method = choose(bare_name(call.argument("method") or Name("auto")), ("lm", "glm", "loess", "auto"), "method")
    if len(np.unique(x)) < 2:
        return []
    if method in ("loess", "auto"):
        return smooth_line(group.scope, x, y, np.clip(group.setting("span", _SPAN), 0.05, 1), look)
    extra = call.argument("method.args") or Call("list", ())
    if not isinstance(extra, Call) or extra.function != "list":
        raise wrong_value(call.function, extra)
    formula = deparse(call.argument("formula") or parse_expression("y ~ x"))
    others = "".join(f", {each.name} = {deparse(each.value)}" for each in extra.arguments)
    fitting = parse_expression(f"stats::{method}({formula}, data = .rows{others})")
    fit = group.scope.outermost.binding({".rows": table_of([("x", doubles(x)), ("y", doubles(y))])}).evaluate(fitting)
    at = np.linspace(x.min(), x.max(), _CURVE_POINTS)
    wanted = (
        f'interval = "confidence", level = {group.setting("level", 0.95)}' if method == "lm" else 'type = "response"'
    )
    asking = parse_expression(f"stats::predict(fit, new, se.fit = TRUE, {wanted})")
    curves = group.parts(asking, fit=fit, new=table_of([("x", doubles(at))]))["fit"].reshape(len(at), -1)
    layers = [Layer("lines", at, curves[:, 0], look)]
    if method == "lm" and group.setting("se", 1):
        band = Layer("area", np.append(at, at[::-1]), np.append(curves[:, 1], curves[::-1, 2]), Look(("#8B93A166",)))
        layers.insert(0, band)
    return layers


def _histogram(group: Group) -> list[Layer]:
    """Bins are centred on multiples of their width."""
    x, everything = group.column("x"), group.whole["x"].to_numpy(float)
    width = group.setting("binwidth", np.ptp(everything) / max(1, group.setting("bins", _BINS) - 1) or 0.1)
    if not 0 < width < np.inf:
        raise wrong_value(group.call.function, group.call)
    limits.check_printed_values(int(min(np.ptp(everything) / width, 1e9)))
    bins, counts = np.unique(np.ceil(x / width - 0.5 - 1e-8), return_counts=True)
    return [Layer("bars", bins * width, counts.astype(float), group.look, None, width)]


def _density(group: Group) -> list[Layer]:
    curve = group.parts(parse_expression("stats::density(x)"), x=doubles(group.column("x")))
    return [Layer("lines", curve["x"], curve["y"], group.look)]


def _bars(is_counted: bool, group: Group) -> list[Layer]:
    """Groups stand side by side."""
    stat = bare_name(group.call.argument("stat") or Name("count" if is_counted else "identity"))
    heights = np.ones(len(group.rows)) if choose(stat, ("count", "identity"), "stat") == "count" else group.column("y")
    totals = pd.Series(heights).groupby(group.column("x")).sum()
    places = group.beside(totals.index.to_numpy(float), 0.9)
    return [Layer("bars", places, totals.to_numpy(float), group.look, None, 0.9 / group.count)]


def _boxes(group: Group) -> list[Layer]:
    x = group.column("x") if "x" in group.rows else np.ones(len(group.rows))
    limits.check_levels(len(np.unique(x)))
    return [Layer("boxes", group.beside(x, 0.9), group.column("y"), group.look, group.rows.index, 1 / group.count)]


GEOMS: dict[str, Callable[[Group], list[Layer]]] = {
    **dict.fromkeys(("geom_point", "geom_jitter"), _points),
    **dict.fromkeys(("geom_smooth", "stat_smooth"), _smooth),
    "geom_text": _text,
    "geom_line": _line,
    "geom_segment": _segments,
    "geom_histogram": _histogram,
    "geom_density": _density,
    "geom_bar": partial(_bars, True),
    "geom_col": partial(_bars, False),
    "geom_boxplot": _boxes,
}
