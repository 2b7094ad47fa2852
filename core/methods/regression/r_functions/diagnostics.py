"""R's tests of a model's assumptions, and variance inflation."""

from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.methods.htest.result import HypothesisTest
from core.methods.regression.diagnostics import assumptions
from core.methods.regression.diagnostics.collinearity import inflation
from core.methods.regression.diagnostics.row_order_tests import VARIANCE_ALTERNATIVES, breusch_godfrey, goldfeld_quandt
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.r_functions.fitting import linear_fit_of
from core.rlang.arguments import choose, require_one_length, wrong_value
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node, bare_name
from core.rlang.vectors import Vector, doubles, from_table


def _about(call: Call, test: HypothesisTest) -> HypothesisTest:
    return replace(test, data_name=deparse(call.operands[0]))


def _shapiro_test(call: Call, x: Vector) -> HypothesisTest:
    return _about(call, assumptions.shapiro_wilk(x.flat.numbers()))


def _jarque_bera_test(call: Call, x: Vector) -> HypothesisTest:
    if len(x.columns) > 1:
        raise wrong_value(call.function, call.operands[0])
    return _about(call, assumptions.jarque_bera(x.flat.numbers()))


def _ks_test(call: Call, x: Vector, y: Node, mean: float = 0, sd: float = 1) -> HypothesisTest:
    choose(bare_name(y), ("pnorm",), "y")
    return _about(call, assumptions.kolmogorov_smirnov(x.flat.numbers(), mean, sd))


def _bptest(
    scope: Scope, call: Call, formula: LinearFit | Call, *, studentize: bool = True, data: pd.DataFrame | None = None
) -> HypothesisTest:
    return _about(call, assumptions.breusch_pagan(linear_fit_of(scope, call, formula, data), studentize))


def _row_order(scope: Scope, fit: LinearFit, by: Vector | Call | None, data: pd.DataFrame | None) -> NDArray[np.intp]:
    """`by` has a value for each of the fit's rows, or is a one-sided formula for them."""
    if by is None:
        return np.arange(fit.n)
    keys = scope.within(data).vector(by.operands[-1]) if isinstance(by, Call) else by
    require_one_length("order.by", (keys.flat, fit.response))
    return np.argsort(keys.flat.numbers(), kind="stable")


def _bgtest(
    scope: Scope,
    call: Call,
    formula: LinearFit | Call,
    order: int = 1,
    order_by: Vector | Call | None = None,
    type: str = "Chisq",
    data: pd.DataFrame | None = None,
) -> HypothesisTest:
    limits.check_lags(order)
    fit, as_f = linear_fit_of(scope, call, formula, data), choose(type, ("Chisq", "F"), "type") == "F"
    limits.check_cells(fit.n, fit.rank + order)
    return _about(call, breusch_godfrey(fit, _row_order(scope, fit, order_by, data), order, as_f))


def _gqtest(
    scope: Scope,
    call: Call,
    formula: LinearFit | Call,
    point: float = 0.5,
    fraction: float = 0,
    alternative: str = "greater",
    order_by: Vector | Call | None = None,
    data: pd.DataFrame | None = None,
) -> HypothesisTest:
    fit, side = (
        linear_fit_of(scope, call, formula, data),
        choose(alternative, tuple(VARIANCE_ALTERNATIVES), "alternative"),
    )
    return _about(call, goldfeld_quandt(fit, _row_order(scope, fit, order_by, data), point, fraction, side))


def _dwtest(
    scope: Scope,
    call: Call,
    formula: LinearFit | Call,
    *,
    alternative: str = "greater",
    iterations: int = 1000,
    data: pd.DataFrame | None = None,
) -> HypothesisTest:
    """`iterations` sets how near lmtest comes to the exact p-value, which is the one given here."""
    side = choose(alternative, tuple(assumptions.DURBIN_WATSON_ALTERNATIVES), "alternative")
    return _about(call, assumptions.durbin_watson(linear_fit_of(scope, call, formula, data), side))


def _resettest(
    scope: Scope,
    call: Call,
    formula: LinearFit | Call,
    power: Vector | None = None,
    *,
    data: pd.DataFrame | None = None,
) -> HypothesisTest:
    powers = [2.0, 3.0] if power is None else power.flat.numbers().tolist()
    return _about(call, assumptions.ramsey_reset(linear_fit_of(scope, call, formula, data), powers))


def _vif(mod: Fit) -> Vector:
    table = inflation(mod)
    if (table["Df"] == 1).all():
        return doubles(table["GVIF"], table.index).known_as("inflation", mod)
    table["GVIF^(1/(2*Df))"] = table["GVIF"] ** (1 / (2 * table["Df"]))
    return from_table(table).known_as("inflation", mod)


FUNCTIONS = bind(
    {
        "shapiro.test": _shapiro_test,
        "jarque.bera.test": _jarque_bera_test,
        "ks.test": _ks_test,
        "bptest": _bptest,
        "dwtest": _dwtest,
        "bgtest": _bgtest,
        "gqtest": _gqtest,
        "resettest": _resettest,
        "vif": _vif,
    }
)
