"""The relations among the figures of a model's summary and of its three-row ANOVA table."""

import math
from collections.abc import Iterator
from itertools import pairwise

from core.methods.anova.fit import THREE_ROWS
from core.methods.regression.printing import QUARTILES
from core.models.model import COEFFICIENT_COLUMNS
from core.pasted.arithmetic.expressions import (
    ONE,
    TWO,
    Expression,
    Relation,
    absolute,
    chi_tail,
    constant,
    exp,
    f_tail,
    figure,
    log,
    root,
    square,
    t_point,
    t_tail,
    z_point,
    z_tail,
)
from core.pasted.model import PrintedModel

N, RANK, DF_MODEL, DF_RESIDUAL, R_SQUARED, F = map(
    figure, ("n", "rank", "df_model", "df_residual", "r_squared", "f_statistic")
)
SSR, SSE, SST = (figure("three.sum_sq", row) for row in THREE_ROWS)
MSR, MSE, MST = (figure("three.mean_sq", row) for row in THREE_ROWS)
DF_TOTAL, LOG_LIKELIHOOD = figure("three.df", "Total"), figure("log_likelihood")
_MINUS_TWO = constant(-2, "−2")


def _df_of_tests(model: PrintedModel) -> Expression:
    """Errors that are robust to clusters have df of their own."""
    return figure("robust.df") if model.is_robust else DF_RESIDUAL


def _limits(model: PrintedModel, row: str) -> list[Relation]:
    """A coefficient's interval. SPSS gives that of the odds ratio."""
    pasted, estimate, (low, high) = model.pasted, figure("estimate", row), (figure("low", row), figure("high", row))
    tail = (1 - pasted.level) / 2
    reach = (z_point(tail) if model.letter == "z" else t_point(tail, _df_of_tests(model))) * figure("std_error", row)
    if pasted.source == "spss" and f"odds_ratio:{row}" in pasted.figures:
        return [Relation(low, exp(estimate - reach)), Relation(high, exp(estimate + reach))]
    return [Relation(low, estimate - reach), Relation(high, estimate + reach), Relation(estimate, (low + high) / 2)]


def _coefficient(model: PrintedModel, row: str) -> Iterator[Relation]:
    def is_there(kind: str) -> bool:
        return f"{kind}:{row}" in model.pasted.figures

    estimate, error, statistic, p_value = (figure(kind, row) for kind in COEFFICIENT_COLUMNS)
    yield Relation(statistic, estimate / error)
    # The second form gives a standard error from p, when t is missing too.
    for size in (absolute(statistic), absolute(estimate) / error)[: 1 + math.isnan(model.printed(*statistic.keys))]:
        yield Relation(p_value, TWO * (z_tail(size) if model.letter == "z" else t_tail(size, _df_of_tests(model))))
    if is_there("wald") and is_there("estimate"):  # Without one, the row tests a whole factor.
        yield Relation(figure("wald", row), square(absolute(estimate) / error))
        yield Relation(p_value, chi_tail(figure("wald", row), 1))
    if is_there("odds_ratio"):
        yield Relation(figure("odds_ratio", row), exp(estimate))
    if is_there("low") or is_there("high"):
        yield from _limits(model, row)
    if is_there("tolerance"):
        yield Relation(figure("vif", row), ONE / figure("tolerance", row))
    if is_there("beta") and model.pasted.kind == "lm" and model.intercept:
        yield Relation(figure("beta", row), statistic * root(figure("vif", row) * (ONE - R_SQUARED) / DF_RESIDUAL))


def sums_of_squares(intercept: Expression, is_usual: bool = True) -> Iterator[Relation]:
    """They hold with weights, and with no intercept. Unless it `is_usual`, F is not the ratio of the mean squares."""
    adjusted = figure("adj_r_squared")
    yield Relation(DF_TOTAL, DF_MODEL + DF_RESIDUAL)
    yield Relation(N, DF_TOTAL + intercept)
    yield Relation(SST, SSR + SSE)
    yield from (Relation(MSR, SSR / DF_MODEL), Relation(MSE, SSE / DF_RESIDUAL), Relation(MST, SST / DF_TOTAL))
    yield Relation(figure("sigma"), root(MSE))
    yield from (Relation(R_SQUARED, SSR / SST), Relation(R_SQUARED, ONE - SSE / SST))
    yield Relation(R_SQUARED, square(figure("multiple_r")))
    if is_usual:
        yield Relation(F, MSR / MSE)
        yield Relation(F, (R_SQUARED / DF_MODEL) / ((ONE - R_SQUARED) / DF_RESIDUAL))
        yield Relation(R_SQUARED, ONE / (ONE + DF_RESIDUAL / (DF_MODEL * F)))
        yield Relation(adjusted, ONE - (ONE - R_SQUARED) * DF_TOTAL / DF_RESIDUAL)
        yield Relation(DF_RESIDUAL, DF_MODEL / ((ONE - adjusted) / (ONE - R_SQUARED) - 1), is_roundabout=True)
        yield Relation(figure("f_p_value"), f_tail(F, DF_MODEL, DF_RESIDUAL))
    same = (("df", "Regression", DF_MODEL), ("df", "Error", DF_RESIDUAL), ("f_value", "Regression", F))
    for kind, row, other in (*same, ("p_value", "Regression", figure("f_p_value"))):
        yield Relation(figure(f"three.{kind}", row), other)


def _linear(model: PrintedModel, intercept: Expression, is_simple: bool) -> Iterator[Relation]:
    pasted = model.pasted
    # With no constant, Excel counts the df in its own way.
    is_usual = not model.is_robust and (model.intercept or pasted.source != "excel")
    yield from sums_of_squares(intercept, is_usual)
    if is_simple and is_usual and not model.has_offset:
        (row,) = model.slopes
        yield Relation(F, square(absolute(figure("statistic", row))))
        yield Relation(F, square(absolute(figure("estimate", row)) / figure("std_error", row)))
        yield Relation(figure("f_p_value"), figure("p_value", row))
        if f"beta:{row}" in pasted.figures:
            yield Relation(figure("vif", row), ONE)
    if "log_likelihood:" in pasted.figures and not pasted.is_weighted:
        circle = constant(2 * math.pi, "(2π)")
        yield Relation(LOG_LIKELIHOOD, constant(-0.5, "−0.5") * N * (log(circle * SSE / N) + 1))
    for lower, upper in pairwise(QUARTILES):
        yield Relation(figure("quartile", upper), figure("quartile", lower), is_floor=True)


def _generalised(model: PrintedModel, intercept: Expression, assuming: bool) -> Iterator[Relation]:
    null, deviance, df_null, aic = map(figure, ("null_deviance", "deviance", "df_null", "aic"))
    null_likelihood, figures = figure("null_log_likelihood"), model.pasted.figures
    yield Relation(N, df_null + intercept)
    yield Relation(DF_RESIDUAL, df_null - DF_MODEL)
    if model.is_binary or (assuming and model.is_binary is None):
        yield Relation(aic, deviance + TWO * RANK)
        yield from (Relation(deviance, _MINUS_TWO * LOG_LIKELIHOOD), Relation(null, _MINUS_TWO * null_likelihood))
    elif model.has_fixed_dispersion and "weights" not in model.pasted.call:
        yield Relation(aic, deviance + TWO * RANK, is_floor=True)
    if model.family == "gaussian":
        yield Relation(figure("dispersion"), deviance / DF_RESIDUAL)
    if "null_log_likelihood:" in figures:
        yield Relation(figure("pseudo_r_squared"), ONE - LOG_LIKELIHOOD / null_likelihood)
        yield Relation(figure("lr_p_value"), chi_tail(TWO * (LOG_LIKELIHOOD - null_likelihood), DF_MODEL))
    # A fit that broke down, with huge estimates, can be worse than the null model.
    has_run_off = any(abs(model.printed(f"estimate:{row}")) > 1e6 for row in model.rows)
    if not (has_run_off or model.printed("iterations:") >= 25) and model.intercept:
        yield Relation(null, deviance, is_floor=True)


def model_relations(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    """`assuming` adds what is usual but not shown: an intercept, a table with all its rows, and a binary response."""
    pasted = model.pasted
    for row in model.rows:
        yield from () if model.is_aliased(row) else _coefficient(model, row)
    is_told = model.shown_intercept is not None or (assuming and not model.rows)
    intercept = constant(model.intercept) if is_told else constant(0.5, "(0 ~ 1)", 0.5)
    is_whole = model.has_every_row or (assuming and bool(model.rows) and not model.unshown_terms)
    # statsmodels prints a row even for a redundant column.
    if is_whole or (model.shown_intercept is not None and pasted.source != "statsmodels"):
        yield Relation(DF_MODEL, constant(len(model.slopes)), is_floor=not is_whole)
    yield Relation(RANK, DF_MODEL + intercept)
    if pasted.kind == "glm":
        yield from _generalised(model, intercept, assuming)
    else:
        has_one = is_whole or model.printed("df_model:", "three.df:Regression") == 1
        yield from _linear(model, intercept, has_one and len(model.slopes) == 1)
    if pasted.source == "statsmodels" and "deviance:" not in pasted.figures:
        yield Relation(figure("aic"), _MINUS_TWO * LOG_LIKELIHOOD + TWO * RANK)
        yield Relation(figure("bic"), _MINUS_TWO * LOG_LIKELIHOOD + log(N) * RANK)
