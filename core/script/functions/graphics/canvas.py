"""What the drawing functions share. Settings that change only the look, and are not known here, are passed over."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, refuse_settings, require_one_length, wrong_value
from core.rlang.base.frames import as_frame, columns_of
from core.rlang.base.transforms import as_numeric
from core.rlang.classes import RValue
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Function, Scope
from core.rlang.series import clock_of
from core.rlang.suggestions import is_r_function
from core.rlang.syntax import DOT, Call, Constant, Name, Node, functions_in
from core.rlang.vectors import Floats, Vector, doubles, integers
from core.rlang.visibility import Invisible, value_of
from core.script.functions.access import parts_of
from core.script.plots import Drawing, Layer, Look, Plot, extent
from core.text import LearnerError, Text, code

Shape: TypeAlias = Vector | pd.DataFrame | Call | RValue
_LONGEST_LABEL = 80


# Settings that change nothing but the look.
_DECORATIONS = (
    "main sub xlab ylab col bg border pch lty lwd cex font fill legend ann axes las family bty xaxt yaxt asp panel"
)
# Functions that only add to a plot, and give nothing back.
_ADDITIONS = "points lines polygon abline segments arrows rect rug text title legend matlines matpoints"


class _NoPlotError(LearnerError):
    pass


def _lacking(scope: Scope, node: Node) -> set[str]:
    """The functions that the code calls and that cannot run here. `par` has no values to give."""
    if isinstance(node, Call) and node.function in ("expression", "locator"):
        return set()
    known = {name for name in functions_in(node) if name in scope.functions or scope.own_function(name)}
    return functions_in(node) - {"NULL", *known - {"par"}}


def _drawing(function: Function, scope: Scope, call: Call) -> object:
    kept = []
    for each in call.arguments:
        if each.name and each.name.partition(".")[0] in _DECORATIONS.split() and _lacking(scope, each.value):
            name = code(each.name)
            scope.warnings.append(Text(f"{name} 설정은 빼고 그립니다.", f"It is drawn without the setting {name}."))
        elif each.name not in ("panel.first", "panel.last"):
            kept.append(replace(each, name="x") if each.name == "formula" else each)
    if call.function in _ADDITIONS.split() and not functions_in(call) & {"<-", "print", "cat"}:
        absent = sorted(name for each in kept for name in _lacking(scope, each.value) if is_r_function(name))
        if absent:
            name, lacked = code(f"{call.function}()"), code(f"{absent[0]}()")
            scope.warnings.append(
                Text(
                    f"{lacked} 함수를 여기서 쓸 수 없어 {name} 호출을 건너뜁니다.",
                    f"{name} is skipped, since {lacked} is not available here.",
                )
            )
            return Invisible()
    try:
        result = function(scope, Call(call.function, tuple(kept)))
    except _NoPlotError:
        if "has drawn" not in scope.state:
            raise
        name = code(f"{call.function}()")
        scope.warnings.append(
            Text(
                f"앞의 그림에는 덧그릴 수 없어 {name} 호출을 건너뜁니다.",
                f"{name} is skipped, as nothing can be added to that plot.",
            )
        )
        return Invisible()
    scope.state["has drawn"] = True
    only_computes = call.argument("plot") in (Constant(False), Name("F"))
    return value_of(result) if only_computes else Invisible(value_of(result))


def drawing_functions(functions: Mapping[str, Function]) -> dict[str, Function]:
    """Their results are invisible, and a decoration that needs a function that is missing here is left out."""
    return {name: partial(_drawing, function) for name, function in functions.items()}


class Settings:
    def __init__(self, items: tuple[DotsArgument, ...]) -> None:
        self._given = {item.name: item.value for item in items if isinstance(item.value, Vector) and len(item.value)}
        refuse_settings("plot", items, "subset")

    def texts(self, name: str) -> list[str]:
        return [*map(str, self._given[name].strings())] if name in self._given else []

    def limits(self, name: str) -> tuple[float, float] | None:
        given = self._given[name].flat.numbers() if name in self._given else np.empty(0)
        return (float(given[0]), float(given[-1])) if len(given) > 1 and np.isfinite(given).all() else None

    def text(self, name: str, default: str = "") -> str:
        return str(self._given[name].strings()[0]) if name in self._given else default

    def _each(self, name: str) -> list[str | None]:
        given = self._given.get(name)
        return [] if given is None else given.unclassed().strings()

    def look(self, series: int | None = None) -> Look:
        """Of several `series`, each takes the next colour and line type."""
        colours = [str(colour) for colour in self._each("fill") or self._each("col") or self._each("bg")]
        lines = self._each("lty") or ["1"]
        if series is not None:
            colours = [colours[series % len(colours)] if colours else str(series + 1)]
        return Look(
            tuple(colours),
            tuple(int(symbol) if symbol and symbol.isdecimal() else 1 for symbol in self._each("pch")),
            float(self._given["cex"].flat.numbers()[0]) if "cex" in self._given else 1,
            lines[(series or 0) % len(lines)] not in ("1", "solid"),
        )

    def view_of(self, layers: list[Layer]) -> tuple[tuple[float, float], tuple[float, float]]:
        xs, ys, log = [np.empty(0)], [np.empty(0)], self.text("log")
        for layer in layers:
            along, up = (ys, xs) if layer.is_turned else (xs, ys)
            along += [layer.x - layer.width / 2, layer.x + layer.width / 2]
            up.append(np.append(layer.y + layer.base, 0) if layer.kind == "bars" else layer.y)
        x_range, y_range = (
            self._view(f"{axis}lim", np.concatenate(values), axis in log) for axis, values in (("x", xs), ("y", ys))
        )
        return x_range, y_range

    def new_plot(self, scope: Scope, layers: list[Layer], x_title: str, y_title: str, title: str = "") -> Plot:
        drawn = [] if self.text("type") == "n" else layers
        titles = self.text("xlab", x_title), self.text("ylab", y_title)
        plot = Plot(*titles, *self.view_of(layers), drawn, self.text("main", title), log=self.text("log"))
        scope.state["plot"] = plot
        scope.printed.append(plot)
        return plot

    def _view(self, name: str, values: Floats, is_log: bool) -> tuple[float, float]:
        if not (given := self.limits(name)):
            return extent(values, is_log)
        low, high = extent(np.array(given), is_log)
        return (high, low) if given[0] > given[1] else (low, high)

    def category_plot(
        self,
        scope: Scope,
        layers: list[Layer],
        labels: Mapping[Any, str],
        title: str = "",
        value_title: str = "",
        *,
        is_turned: bool = False,
    ) -> Plot:
        """The categories' `labels` run along x or, if it `is_turned`, up the side."""
        titles = (value_title, title) if is_turned else (title, value_title)
        plot = self.new_plot(scope, [replace(layer, is_turned=is_turned) for layer in layers], *titles)
        (plot.y_ticks if is_turned else plot.ticks).update(labels)
        return plot


def current(scope: Scope) -> Plot:
    if (plot := scope.state.get("plot")) is None:
        raise _NoPlotError(
            f"덧그릴 그림이 없습니다. 먼저 {code('plot(x, y)')} 명령으로 그림을 그리세요.",
            f"There is no plot to add to. Draw one first with {code('plot(x, y)')}.",
        )
    scope.printed.append(plot)
    return plot


def show_apart(scope: Scope, *drawings: Drawing) -> None:
    """Drawings that `lines` and the like cannot add to."""
    scope.state.pop("plot", None)
    scope.printed.extend(drawings)


def table_among(items: tuple[DotsArgument, ...], data: pd.DataFrame | None) -> pd.DataFrame | None:
    """A formula's table may follow it without a name."""
    return next((item.value for item in items if isinstance(item.value, pd.DataFrame)), data)


def _formula_variables(node: Node, others: list[Node]) -> list[Node]:
    """`others` are what a dot stands for."""
    if isinstance(node, Call) and node.function in ("+", "*", ":", "-") and len(node.operands) == 2:
        left, right = (_formula_variables(side, others) for side in node.operands)
        return [each for each in left if each not in right] if node.function == "-" else [*dict.fromkeys(left + right)]
    return others if node == DOT else [] if isinstance(node, Constant) else [node]


def formula_columns(
    scope: Scope, formula: Call, data: pd.DataFrame | None, subset: Node | None = None
) -> list[tuple[str, Vector]]:
    """The title and values of each variable, the response first. Missing values stay, as gaps."""
    *left, right = formula.operands or [formula]
    others: list[Node] = [Name(name) for name in (() if data is None else data) if Name(name) not in left]
    if formula.function != "~" or not (nodes := [*left, *_formula_variables(right, others)]):
        raise wrong_value("plot", formula)
    limits.check_levels(len(nodes))
    inside = scope.of(formula).within(data)
    columns = [inside.vector(node) for node in nodes]
    require_one_length("plot", columns)
    if data is not None and len(data) == len(columns[0]):
        columns = [replace(x, names=data.index) for x in columns]
    if subset is not None:
        rows = inside.vector(subset).positions(len(columns[0]))
        columns = [x.take(rows) for x in columns]
    return list(zip(map(deparse, nodes), columns, strict=True))


def pair_of(scope: Scope, call: Call, x: Shape, y: object, data: pd.DataFrame | None) -> list[tuple[str, Vector]]:
    """The title and values of each axis."""
    if isinstance(x, Call):
        if len(columns := formula_columns(scope, x, y if isinstance(y, pd.DataFrame) else data)) != 2:
            raise LearnerError(
                f"여기에는 {code('y ~ x')}처럼 독립변수가 하나인 모형식을 쓰세요.",
                f"This takes a formula with one predictor, as in {code('y ~ x')}.",
            )
        return columns[::-1] if len(x.operands) == 2 else columns
    if not isinstance(x, Vector | pd.DataFrame) and y is None:
        across, up = (make() if (make := parts_of(x).get(name)) else None for name in "xy")
        if isinstance(across, Vector) and isinstance(up, Vector):
            return [("x", across), ("y", up)]
    if isinstance(x, Vector) and isinstance(y, Vector):
        return [(deparse(node), each.flat) for node, each in zip(call.operands, (x, y), strict=False)]
    if y is not None or not isinstance(x, Vector | pd.DataFrame | RList):
        raise wrong_value(call.function, call.operands[0])
    if isinstance(x, Vector) and (clock := clock_of(x)):
        return [("Time", doubles(clock.times(len(x)))), (deparse(call.operands[0]), x)]
    # The names are not drawn, and a table would first turn each into text.
    if not (columns := columns_of(as_frame(replace(x, names=None) if isinstance(x, Vector) and not x.is_table else x))):
        raise wrong_value(call.function, call.operands[0])
    if len(columns) > 1:
        rows = x.index if isinstance(x, pd.DataFrame) else None
        return [(name, replace(values, names=rows)) for name, values in columns[:2]]
    return [
        ("Index", integers(np.arange(len(columns[0][1])) + 1)),
        (deparse(call.operands[0]), x if isinstance(x, Vector) else columns[0][1]),
    ]


def _shortened(labels: pd.Index) -> pd.Index:
    """Each is sent to the browser with its point."""
    is_long = labels.dtype == "str" and pd.Series(labels).str.len().max() > _LONGEST_LABEL
    return labels.str[:_LONGEST_LABEL] if is_long else labels


def _coordinates(x: Vector) -> Floats:
    """A factor's codes. Text counts if it all reads as numbers."""
    if x.kind == "character" and not (read := as_numeric(x)).missing.any():
        return read.values
    return x.flat.unclassed().numbers()


def layers_of(x: Vector, y: Vector, kind: str, look: Look, names: object = None) -> list[Layer]:
    if len(x) != len(y):
        raise LearnerError(
            f"x 값은 {len(x)}개인데 y 값은 {len(y)}개입니다. 길이를 맞추세요.",
            f"x has {len(x)} values and y has {len(y)}. Make the lengths equal.",
        )
    if len(x.columns) > 1 or len(y.columns) > 1:
        raise LearnerError(
            f"축마다 열 하나만 그릴 수 있습니다. 여러 열은 {code('matplot()')} 함수로 그리세요.",
            f"Each axis takes one column. Draw several with {code('matplot()')}.",
        )
    across, up = map(_coordinates, (x, y))
    labels = next((own for own in (names, y.names, x.names) if own is not None), pd.RangeIndex(1, len(x) + 1))
    points, lines = Layer("points", across, up, look, _shortened(pd.Index(labels))), Layer("lines", across, up, look)
    if kind == "boxes":
        limits.check_levels(len(x.levels))
        return [replace(points, kind="boxes", width=1)]
    if kind == "h":
        return [Layer("bars", across, up, look, points.names, 0.3 * np.ptp(extent(across)) / max(1, len(x)))]
    return {"p": [points], "n": [points], "l": [lines]}.get(kind, [lines, points])


def add_layers(scope: Scope, layers: list[Layer]) -> None:
    plot = current(scope)
    limits.check_cells(sum(len(layer.x) for layer in (*plot.layers, *layers)), 2)
    drawn = sum(min(len(layer.x), limits.SAMPLED_POINTS) for layer in (*plot.layers, *layers))
    limits.refuse_above(limits.DRAWN_POINTS, drawn, "그림 하나에 그릴 점의 수", "The number of points in one plot")
    plot.layers += layers


def add_rule(scope: Scope, look: Look, intercept: float, slope: float) -> None:
    """On a logarithmic axis, the line is in the logs."""
    plot = current(scope)
    ends = np.array(plot.x_range)
    heights = intercept + slope * (np.log10(ends) if "x" in plot.log else ends)
    add_layers(scope, [Layer("lines", ends, 10**heights if "y" in plot.log else heights, look)])
