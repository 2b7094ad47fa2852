"""R's `cor.test`, and the tables and plots of correlations that packages add."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from core import limits
from core.methods.correlation.fit import CorrelationTable, correlation_test
from core.methods.htest.r_functions import side_of
from core.methods.htest.result import HypothesisTest
from core.rlang.arguments import DotsArgument, choose, require_level, require_one_length, wrong_value
from core.rlang.base.correlations import METHODS, associate
from core.rlang.binding import bind
from core.rlang.closures import written
from core.rlang.deparse import deparse
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, matrix
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.graphics.canvas import Settings, drawing_functions, show_apart
from core.script.plots import Drawing
from core.text import Text, code


def _cor_test(
    scope: Scope,
    call: Call,
    x: Vector | Call,
    y: Vector | pd.DataFrame | None = None,
    alternative: str = "two.sided",
    method: str = "pearson",
    exact: bool | None = None,
    conf_level: float = 0.95,
    *,
    data: pd.DataFrame | None = None,
) -> HypothesisTest:
    """It takes two vectors, or `~ x + y` and their table."""
    require_level(conf_level)
    if isinstance(x, Vector) and isinstance(y, Vector):
        nodes, pair = call.operands[:2], [x, y]
    elif (
        isinstance(x, Call)
        and isinstance(both := x.operands[0], Call)
        and len(both.operands) == 2 == len(x.operands) + 1
    ):
        inside = scope.of(x).within(y if isinstance(y, pd.DataFrame) else data)
        nodes, pair = both.operands, [inside.vector(node) for node in both.operands]
    else:
        raise wrong_value("cor.test", call.operands[0])
    first, second = (each.flat.numbers() for each in pair)
    settings = choose(method, METHODS, "method"), side_of(alternative)
    return replace(
        correlation_test(first, second, *settings, exact, conf_level),
        data_name=" and ".join(deparse(written(each)) for each in nodes),
    )


def _rcorr(scope: Scope, call: Call, x: Vector, y: Vector | None = None, type: str = "pearson") -> CorrelationTable:
    method = choose(type, METHODS[::2], "type")
    if y is not None:
        require_one_length("rcorr", [x.flat, y.flat])
        x = matrix(np.column_stack([x.flat.numbers(), y.flat.numbers()]), None, "xy")
    if len(x.columns) < 2 or len(x) < 5:
        raise wrong_value("rcorr", call.operands[0])
    names, present = (
        x.column_names or tuple(f"V{place + 1}" for place in range(len(x.columns))),
        1.0 - np.isnan(x.numbers()),
    )
    r = associate(True, scope, call, x, None, "pairwise.complete.obs", method).values
    return CorrelationTable(names, method, r, present.T @ present)


@parts_of.method(CorrelationTable)
def _table_parts(table: CorrelationTable) -> NamedParts:
    return {
        "r": lambda: table.coefficients,
        "n": lambda: replace(matrix(table.counts, table.names, table.names), kind="integer"),
        "P": lambda: matrix(table.p_values, table.names, table.names),
        "type": lambda: characters([table.method]),
    }


@dataclass(frozen=True, eq=False)
class CorrelationPlot(Drawing):
    correlations: pd.DataFrame
    title: str = ""

    @property
    def row_count(self) -> int:
        return len(self.correlations)


def _corrplot(scope: Scope, call: Call, corr: Vector, *items: DotsArgument) -> None:
    """Every `method` and `order` is drawn as shaded cells with their figures, in the matrix's own order."""
    limits.check_levels(max(len(corr), len(corr.columns)))
    if corr.values.shape != (len(corr), len(corr)) or (np.abs(corr.numbers()) > 1 + 1e-9).any():
        remedy = code("corrplot(cor(d))")
        raise wrong_value(
            call.function, call.operands[0], Text(f"상관행렬을 넘기세요: {remedy}", f"Give it correlations: {remedy}.")
        )
    settings, below = Settings(items), np.tri(len(corr), dtype=bool)
    shown = {"lower": below, "upper": below.T}.get(settings.text("type"), True)
    names = corr.column_names or range(1, len(corr) + 1)
    cells = pd.DataFrame(np.where(shown, corr.values, np.nan), names, names)
    show_apart(scope, CorrelationPlot(cells, settings.text("title", settings.text("main"))))


def _heatmap(scope: Scope, call: Call, x: Vector, *items: DotsArgument) -> None:
    _corrplot(scope, call, x, *items)
    scope.warnings.append(
        Text(
            "상관계수를 원래 순서대로 그렸습니다. R처럼 비슷한 변수끼리 모으거나 덴드로그램을 그리지는 않습니다.",
            "The correlations are drawn in their own order, without R's clustering and dendrograms.",
        )
    )


def _corrgram(scope: Scope, call: Call) -> None:
    """Of a table's numeric columns. Its other arguments only decorate."""
    table = scope.evaluate(call.operands[0]) if call.arguments else None
    if isinstance(table, pd.DataFrame):
        table = associate(True, scope, call, table.select_dtypes("number"), None, "pairwise.complete.obs")
    if not isinstance(table, Vector):
        raise wrong_value("corrgram", call)
    _corrplot(scope, call, table)


FUNCTIONS = bind({"cor.test": _cor_test, "rcorr": _rcorr})
FUNCTIONS |= drawing_functions({"corrgram": _corrgram} | bind(dict.fromkeys(("corrplot", "corrplot.mixed"), _corrplot)))
FUNCTIONS |= drawing_functions(bind({"heatmap": _heatmap}))
