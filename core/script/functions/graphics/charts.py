"""`plot` and the other functions that start a plot of one thing against another."""

import numpy as np
import pandas as pd

from core import limits
from core.models.lowess import SPAN
from core.rlang.arguments import DotsArgument, wrong_value
from core.rlang.base.counts import count_table
from core.rlang.base.frames import as_frame, as_matrix, columns_of, table_of
from core.rlang.binding import bind, use_method
from core.rlang.closures import FunctionValue
from core.rlang.deparse import deparse
from core.rlang.generics import GenericFunction
from core.rlang.scope import Scope
from core.rlang.syntax import Argument, Call, Name, Node, apply, functions_in, names_in
from core.rlang.vectors import Vector, doubles
from core.script.functions.graphics.canvas import (
    Settings,
    Shape,
    add_layers,
    current,
    formula_columns,
    layers_of,
    pair_of,
    show_apart,
    table_among,
)
from core.script.functions.graphics.categories import bar_plot, mosaic_plot
from core.script.functions.graphics.geoms import smooth_line
from core.script.functions.graphics.ggplot import GgPlot
from core.script.plots import Look, Pairs
from core.text import LearnerError

_WITH_CORRELATIONS = ("pairs.panels", "chart.Correlation", "ggpairs")


def _pairs(
    scope: Scope,
    call: Call,
    x: pd.DataFrame | Vector | Call,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    panel: Node | None = None,
    lower_panel: Node | None = None,
    upper_panel: Node | None = None,
    diag_panel: Node | None = None,
) -> None:
    """The panels only decorate each cell. Of them, `panel.smooth` is drawn."""
    table = (
        table_of(formula_columns(scope, x, table_among(items, data), subset)) if isinstance(x, Call) else as_frame(x)
    )
    limits.refuse_above(
        limits.PAIRED_COLUMNS,
        len(table.columns),
        "산점도 행렬의 변수 수",
        "The number of variables in a scatter-plot matrix",
    )
    if len(table.columns) < 2:
        raise LearnerError(
            "산점도 행렬에는 변수가 둘 이상 필요합니다.", "A scatter-plot matrix needs two or more variables."
        )
    settings, has_correlations = Settings(items), call.function in _WITH_CORRELATIONS
    is_smoothed = any("panel.smooth" in names_in(each) for each in (panel, lower_panel, upper_panel) if each)
    show_apart(scope, Pairs(table, settings.text("main"), settings.look(), is_smoothed, has_correlations))


def _scatter(scope: Scope, call: Call, items: tuple[DotsArgument, ...], pair: list[tuple[str, Vector]]) -> None:
    """Factors make it boxes, or a mosaic if both are."""
    settings, ((x_title, across), (y_title, up)) = Settings(items), pair
    if across.kind == up.kind == "factor":
        counts = count_table(*(DotsArgument(name, Name(name), values) for name, values in pair))
        mosaic_plot(scope, call, counts, *items)
        return
    layers = layers_of(across, up, "boxes" if across.kind == "factor" else settings.text("type", "p"), settings.look())
    plot = settings.new_plot(scope, layers, x_title, y_title)
    plot.ticks, plot.y_ticks = dict(enumerate(across.levels, 1)), dict(enumerate(up.levels, 1))


def _plot(
    scope: Scope,
    call: Call,
    x: Shape,
    y: Vector | pd.DataFrame | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | Vector | None = None,
    subset: Node | None = None,
) -> None:
    table = data if y is None else y
    if isinstance(x, Call):
        columns = formula_columns(scope, x, None if table is None else as_frame(table), subset)
        if len(x.operands) == 2:
            for predictor in columns[1:] or pair_of(scope, call, columns[0][1], None, None)[:1]:
                _scatter(scope, call, items, [predictor, columns[0]])
        else:
            _plot(scope, call, table_of(columns), None, *items)
    elif isinstance(x, pd.DataFrame) and len(x.columns) > 2:
        _pairs(scope, call, x, *items)
    elif isinstance(x, Vector) and y is None and (x.is_table or x.kind == "factor"):
        counts = x if x.is_table else count_table(DotsArgument(None, call, x))
        (mosaic_plot if counts.columns else bar_plot)(scope, call, counts, *items)
    else:
        _scatter(scope, call, items, pair_of(scope, call, x, y, None))


def _curve(
    scope: Scope,
    expr: Node,
    from_: float | None = None,
    to: float | None = None,
    *items: DotsArgument,
    n: int = 101,
    add: bool = False,
) -> None:
    settings = Settings(items)
    left, right = settings.limits("xlim") or (current(scope).x_range if add else (0, 1))
    limits.check_printed_values(n)
    across = doubles(np.linspace(left if from_ is None else from_, right if to is None else to, max(2, n)))
    expr = apply(expr.name, Name("x")) if isinstance(expr, Name) and expr.name != "x" else expr
    layers = layers_of(across, scope.binding({"x": across}).vector(expr), "l", settings.look())
    if add:
        add_layers(scope, layers)
    else:
        settings.new_plot(scope, layers, "x", deparse(expr))


def _matrix_lines(
    scope: Scope,
    call: Call,
    x: Vector | pd.DataFrame,
    y: Vector | pd.DataFrame | None = None,
    *items: DotsArgument,
    add: bool = False,
) -> None:
    settings, columns = Settings(items), columns_of(x if y is None else y)
    kind = settings.text("type", "l" if call.function == "matlines" else "p")
    limits.refuse_above(limits.PENALISED_COLUMNS, len(columns), "그릴 선의 수", "The number of lines")
    xs = columns_of(doubles(np.arange(len(x)) + 1) if y is None else as_matrix(x))
    layers = [
        layer
        for place, (_, up) in enumerate(columns)
        for layer in layers_of(xs[place % len(xs)][1], up, kind, settings.look(place))
    ]
    if call.function == "matplot" and not add:
        x_title, y_title = ["", *map(deparse, call.operands[: 1 if y is None else 2])][-2:]
        settings.new_plot(scope, layers, x_title, y_title)
    else:
        add_layers(scope, layers)


def _smoothed(scope: Scope, call: Call, x: Shape, y: Vector | None = None, *items: DotsArgument) -> None:
    _scatter(scope, call, items, pair_of(scope, call, x, y, None))
    points = current(scope).layers[-1:]
    add_layers(scope, [line for each in points for line in smooth_line(scope, each.x, each.y, SPAN, Look())])


def _lattice_plot(scope: Scope, call: Call, x: Call, data: pd.DataFrame | None = None, *items: DotsArgument) -> None:
    """One panel only."""
    if "|" in functions_in(x) or any(item.name in ("groups", "panel", "type") for item in items):
        raise wrong_value(call.function, call)
    _scatter(scope, call, items, pair_of(scope, call, x, None, data))


def _empty_plot(scope: Scope, call: Call) -> None:
    if call.arguments:
        raise wrong_value(call.function, call.operands[0])
    Settings(()).new_plot(scope, [], "", "")


plot = GenericFunction[object]("r_functions", _plot)


@plot.method(FunctionValue)
def _plot_function(
    scope: Scope, call: Call, x: FunctionValue, from_: float = 0, to: float = 1, *items: DotsArgument, add: bool = False
) -> None:
    scope.refuse_builtin(call.operands[0], None if len(call.arguments) > 1 else x)
    _curve(scope, x.call_with([Argument(Name("x"))]), from_, to, *items, add=add)


@plot.method(GgPlot)
def _show(scope: Scope, x: GgPlot) -> None:
    scope.printed.append(x)


DRAWING = {"plot": use_method(plot, "x"), "plot.new": _empty_plot} | bind(
    {
        "curve": _curve,
        "scatter.smooth": _smoothed,
        "xyplot": _lattice_plot,
        **dict.fromkeys(("pairs", "splom", *_WITH_CORRELATIONS), _pairs),
        **dict.fromkeys(("matplot", "matlines", "matpoints"), _matrix_lines),
    }
)
