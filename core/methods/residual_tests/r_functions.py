"""car's `ncvTest` and `durbinWatsonTest`."""

from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.r_functions.labelled_plots import require_residuals
from core.methods.regression.r_functions.results import fitted, residuals
from core.methods.residual_tests.fit import (
    LagTests,
    VarianceTest,
    bootstrap_p_values,
    lag_correlations,
    lag_statistics,
    variance_score,
)
from core.models.frame import ModelData
from core.models.model import prepare
from core.models.terms import expand
from core.rlang.arguments import choose, require_one_length, wrong_value
from core.rlang.base.random_numbers import generator_of
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.syntax import ONE, Call, Name, apply
from core.rlang.vectors import Floats, Vector, characters, doubles
from core.script.functions.access import NamedParts, parts_of
from core.text import LearnerError, Text, code


def _ncv_test(
    call: Call, model: LinearFit, var_formula: Call | None = None, data: pd.DataFrame | None = None
) -> VarianceTest:
    require_residuals(model)
    if var_formula is None:
        score = variance_score(model, np.column_stack([np.ones(model.n), model.linear]), slice(None))
        return VarianceTest(model, apply("~", Name("fitted.values")), *score)
    if var_formula.function != "~" or len(var_formula.operands) != 1:
        example = code("~ x1 + x2")
        raise wrong_value("ncvTest", var_formula, Text(f"{example}처럼 쓰세요.", f"Write it as in {example}."))
    own = model.frame.source.scope
    scope = own.within(data)
    require_one_length("ncvTest", (each.vector(model.terms.response) for each in (own, scope)))
    formula = apply("~", model.terms.response, apply("+", var_formula.operands[0], ONE))
    terms = expand(formula, None if scope.table is None else list(scope.table))
    # Rows that lack one of the formula's variables are left out.
    _, frame, design = prepare(terms, ModelData(scope))
    _, fitted_rows, rows = np.intersect1d(model.frame.rows, frame.rows, return_indices=True)
    if len(rows) < 2 or len(np.unique(model.frame.rows)) < model.n:
        raise wrong_value(call.function, var_formula)
    return VarianceTest(model, var_formula, *variance_score(model, design.matrix[rows], fitted_rows))


@parts_of.method(VarianceTest)
def _variance_parts(test: VarianceTest) -> NamedParts:
    return {
        "formula": lambda: test.formula,
        "formula.name": partial(characters, ["Variance"]),
        "ChiSquare": partial(doubles, test.statistic),
        "Df": partial(doubles, test.df),
        "p": partial(doubles, test.p_value),
        "test": partial(characters, ["Non-constant Variance Score Test"]),
    }


def _require_lags(errors: Floats, lags: int) -> None:
    if np.isnan(errors).any() or not 1 <= lags < len(errors):
        raise LearnerError(
            f"잔차에 결측값이 없어야 하고, {code('max.lag')}는 1 이상이면서 잔차의 수보다 작아야 합니다.",
            f"No residual may be missing, and {code('max.lag')} must be at least 1 and less than their number.",
        )
    limits.check_lags(lags)


def _durbin_watson_test(
    scope: Scope,
    model: Fit | Vector,
    max_lag: int = 1,
    simulate: bool = True,
    reps: int = 1000,
    method: str = "resample",
    alternative: str = "two.sided",
) -> LagTests | Vector:
    errors = (model.flat if isinstance(model, Vector) else residuals(model)).numbers()
    _require_lags(errors, max_lag)
    statistics = lag_statistics(errors, max_lag)
    if isinstance(model, Vector):
        return doubles(statistics).known_as("lag_statistics")
    require_residuals(model)
    # With several lags, car tests both sides whatever is asked.
    side = choose(alternative, ("two.sided", "positive", "negative"), "alternative") if max_lag == 1 else "two.sided"
    resamples, p_values = choose(method, ("resample", "normal"), "method") == "resample", None
    if simulate:
        if not 1 <= reps <= limits.RESAMPLED_VALUES / model.n:
            most, other = limits.RESAMPLED_VALUES // model.n, code("dwtest()")
            raise LearnerError(
                f"행이 {model.n:,}개이면 {code('reps')}는 1부터 {most:,}까지입니다. "
                f"{other}는 반복 없이 p-value를 구합니다.",
                f"With {model.n:,} rows, {code('reps')} runs from 1 to {most:,}. {other} needs no resampling.",
            )
        generator, spread = generator_of(scope), np.sqrt(errors @ errors / model.df_residual)

        def draw(count: int) -> Floats:
            return errors[generator.sample(len(errors), count, True)] if resamples else spread * generator.normal(count)

        p_values = bootstrap_p_values(model, fitted(model).values, statistics, draw, reps, side)
    return LagTests(model, lag_correlations(errors, max_lag), statistics, p_values, reps, side)


@parts_of.method(LagTests)
def _lag_parts(tests: LagTests) -> NamedParts:
    parts: NamedParts = {"r": partial(doubles, tests.correlations), "dw": partial(doubles, tests.statistics)}
    if tests.p_values is None:
        return parts
    return parts | {"p": partial(doubles, tests.p_values), "alternative": partial(characters, [tests.alternative])}


FUNCTIONS = bind({"ncvTest": _ncv_test, **dict.fromkeys(("durbinWatsonTest", "dwt"), _durbin_watson_test)})
