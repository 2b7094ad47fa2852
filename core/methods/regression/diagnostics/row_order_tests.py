"""Tests that depend on the order of the rows: Breusch-Godfrey's and Goldfeld-Quandt's."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy import special

from core.methods.htest.result import HypothesisTest
from core.methods.regression.diagnostics.assumptions import require_testable
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.fit.scoring import chi_squared_p_value
from core.models.qr import reduce
from core.models.tails import tail_area
from core.text import LearnerError, code, codes

VARIANCE_ALTERNATIVES = {"greater": "increases", "two.sided": "changes", "less": "decreases"}


class BreuschGodfrey(HypothesisTest):
    """Of correlation between each error and the few before it."""


class GoldfeldQuandt(HypothesisTest):
    """Of equal variance in the first rows and the last."""


def _require_full_rank(fit: LinearFit) -> None:
    """lmtest counts a redundant column among the degrees of freedom, which makes its figures wrong."""
    require_testable(fit)
    if aliased := codes(column.name for column in fit.aliased_columns):
        raise LearnerError(
            f"다른 항과 완전히 겹치는 계수({aliased})를 빼고 다시 적합한 뒤에 검정하세요.",
            f"First refit without the coefficients that repeat other terms exactly: {aliased}.",
        )


def breusch_godfrey(fit: LinearFit, rows: NDArray[np.intp], lags: int, as_f: bool) -> HypothesisTest:
    """The residuals, in the order of `rows`, are regressed on the predictors and their own lags, which start as 0."""
    _require_full_rank(fit)
    if not 1 <= lags < fit.df_residual:
        raise LearnerError(
            f"{code('order')}에는 1 이상이고 잔차 자유도({fit.df_residual})보다 작은 수를 쓰세요.",
            f"{code('order')} must be at least 1, and less than the residual df, {fit.df_residual}.",
        )
    residuals = fit.residuals[rows]
    lagged = (np.append(np.zeros(lag), residuals[:-lag]) for lag in range(1, lags + 1))
    left = reduce(np.column_stack([fit.design.matrix[rows], *lagged]), residuals).residual_sum
    title, df = f"Breusch-Godfrey test for serial correlation of order up to {lags}", (lags, fit.df_residual - lags)
    if as_f:
        f_value = (fit.deviance - left) / df[0] / (left / df[1])
        return BreuschGodfrey(title, "LM test", f_value, float(special.fdtrc(*df, f_value)), df)
    statistic = fit.n * (1 - left / fit.deviance)
    return BreuschGodfrey(title, "LM test", statistic, chi_squared_p_value(statistic, lags), (lags,))


def goldfeld_quandt(
    fit: LinearFit, rows: NDArray[np.intp], point: float, fraction: float, alternative: str
) -> HypothesisTest:
    """The `rows` are split at the `point`, round which a `fraction` is left out. Each is a share or a count."""
    _require_full_rank(fit)
    if point > 1:
        gap = math.floor(fraction * fit.n) if fraction < 1 else fraction
        first, second = point - math.ceil(gap / 2), point + math.ceil(gap / 2 + 0.01)
    else:
        gap = fraction if fraction < 1 else fraction / fit.n
        first, second = math.floor((point - gap / 2) * fit.n), math.ceil((point + gap / 2) * fit.n + 0.01)
    parts, width = (rows[max(0, int(second) - 1) :], rows[: max(0, int(first))]), fit.rank
    if fraction < 0 or min(df := tuple(len(part) - width for part in parts)) < 1:
        raise LearnerError(
            f"나눈 두 부분에 각각 계수의 수({width})보다 많은 행이 있어야 합니다. "
            "나누는 위치나 빼는 행의 수를 바꾸세요.",
            f"Each part needs more rows than the {width} coefficients. Move the split, or leave out fewer rows.",
        )
    late, early = (reduce(fit.design.matrix[part], fit.response[part]).residual_sum for part in parts)
    ratio = float(np.divide(late / df[0], early / df[1]))
    p_value = tail_area(float(special.fdtr(*df, ratio)), float(special.fdtrc(*df, ratio)), alternative)
    hypothesis = f"variance {VARIANCE_ALTERNATIVES[alternative]} from segment 1 to 2"
    return GoldfeldQuandt("Goldfeld-Quandt test", "GQ", ratio, p_value, df, hypothesis, alternative)
