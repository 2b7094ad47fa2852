"""Tests of a model's assumptions."""

from collections.abc import Sequence

import numpy as np
import scipy
from scipy import special

from core.methods.htest.result import HypothesisTest
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.fit.scoring import chi_squared_p_value
from core.models.qr import reduce, row_blocks
from core.models.tails import tail_area
from core.rlang.vectors import Floats
from core.text import LearnerError

SHAPIRO_WILK_ROWS = range(3, 5001)
DURBIN_WATSON_ALTERNATIVES = {"greater": "greater than 0", "two.sided": "not 0", "less": "less than 0"}
_EXACT_BELOW = 100


class ShapiroWilk(HypothesisTest):
    """Of normality."""


class JarqueBera(HypothesisTest):
    """Of normality, by the skewness and the kurtosis."""


class KolmogorovSmirnov(HypothesisTest):
    """Of one stated normal distribution."""


class BreuschPagan(HypothesisTest):
    """Of equal variance."""


class NormalBreuschPagan(HypothesisTest):
    """Of equal variance, in the first form, which assumes normal errors."""


class DurbinWatson(HypothesisTest):
    """Of correlation between neighbouring errors."""


class RamseyReset(HypothesisTest):
    """Of a missed curve."""


def shapiro_wilk(values: Floats) -> HypothesisTest:
    values = values[np.isfinite(values)]
    if len(values) not in SHAPIRO_WILK_ROWS or not np.ptp(values):
        raise LearnerError(
            "샤피로-윌크 검정에는 서로 다른 값을 포함한 관측치가 3개 이상 5,000개 이하로 필요합니다.",
            "The Shapiro-Wilk test needs 3 to 5,000 values that are not all equal.",
        )
    statistic, p_value = scipy.stats.shapiro(values / np.ptp(values))
    return ShapiroWilk("Shapiro-Wilk normality test", "W", float(statistic), float(p_value))


def jarque_bera(values: Floats) -> HypothesisTest:
    if not (len(values) and np.isfinite(values).all() and np.ptp(values)):
        raise LearnerError(
            "자크-베라 검정에는 결측값이 없고 서로 다른 값을 포함한 데이터가 필요합니다.",
            "The Jarque-Bera test needs values that are not all equal, with none missing.",
        )
    statistic, p_value = scipy.stats.jarque_bera(values)
    return JarqueBera("Jarque Bera Test", "X-squared", float(statistic), float(p_value), (2,))


def kolmogorov_smirnov(values: Floats, mean: float = 0, sd: float = 1) -> HypothesisTest:
    """Against the normal distribution with this mean and spread."""
    values = values[~np.isnan(values)]
    if not len(values) or not sd > 0:
        raise LearnerError(
            "콜모고로프-스미르노프 검정에는 값과 0보다 큰 표준편차가 필요합니다.",
            "The Kolmogorov-Smirnov test needs some values, and a standard deviation above 0.",
        )
    exact = len(values) < _EXACT_BELOW and len(np.unique(values)) == len(values)
    result = scipy.stats.ks_1samp((values - mean) / sd, special.ndtr, method="exact" if exact else "asymp")
    title = f"{'Exact' if exact else 'Asymptotic'} one-sample Kolmogorov-Smirnov test"
    return KolmogorovSmirnov(title, "D", float(result.statistic), float(result.pvalue), hypothesis="two-sided")


def require_testable(fit: LinearFit) -> None:
    if fit.is_weighted:
        raise LearnerError(
            "이 검정은 가중치가 없는 모형에만 씁니다. 가중 모형은 표준화 잔차 그림으로 판단하세요.",
            "This test is for a model without weights. Judge a weighted one from plots of its standardised residuals.",
        )
    if fit.is_perfect or fit.df_residual < 2:
        raise LearnerError(
            "잔차가 0이거나 잔차 자유도가 2보다 작아 검정할 수 없습니다. 행을 늘리거나 변수를 줄이세요.",
            "The residuals are zero or have under 2 degrees of freedom. Use more rows or fewer terms.",
        )


def breusch_pagan(fit: LinearFit, studentise: bool = True) -> HypothesisTest:
    """Koenker's studentised form is n times the R² of the squared residuals on the predictors."""
    require_testable(fit)
    if fit.rank < 2 or not fit.terms.intercept:
        raise LearnerError(
            "브로이슈-페이건 검정에는 절편과 독립변수가 있는 모형이 필요합니다.",
            "The Breusch-Pagan test needs a model with an intercept and a predictor.",
        )
    squares = fit.residuals**2
    auxiliary = reduce(fit.design, squares - squares.mean())
    explained = float(np.sum(auxiliary.effects**2))
    if not studentise:
        statistic = explained / (2 * float(squares.mean()) ** 2)
        p_value = chi_squared_p_value(statistic, fit.df_model)
        return NormalBreuschPagan("Breusch-Pagan test", "BP", statistic, p_value, (fit.df_model,))
    statistic = fit.n * explained / (explained + auxiliary.residual_sum) if explained else 0.0
    p_value = chi_squared_p_value(statistic, fit.df_model)
    return BreuschPagan("studentized Breusch-Pagan test", "BP", statistic, p_value, (fit.df_model,))


def _exact_lower_tail(statistic: float, design: Floats) -> float:
    """P(DW ≤ statistic), by Imhof's inversion for a quadratic form in normal errors."""
    residual_space = np.linalg.qr(design, mode="complete")[0][:, design.shape[1] :]
    differences = np.diff(residual_space, axis=0)
    weights = np.linalg.eigvalsh(differences.T @ differences) - statistic

    def integrand(u: float) -> float:
        return np.sin(np.arctan(weights * u).sum() / 2) / u * np.exp(-np.log1p((weights * u) ** 2).sum() / 4)

    area = scipy.integrate.quad(integrand, 0, np.inf, epsabs=1e-14, epsrel=1e-13, limit=500, full_output=True)[0]
    return float(np.clip(0.5 - area / np.pi, 0, 1))


def _approximate_lower_tail(statistic: float, basis: Floats) -> float:
    """The normal approximation, from the statistic's exact mean and variance."""
    n, rank = basis.shape
    inner, second = np.zeros((rank, rank)), np.sum((basis[1] - basis[0]) ** 2 + (basis[-1] - basis[-2]) ** 2)
    for rows in row_blocks(n, rank):
        # Two more rows give the differences that reach into the next block.
        differences = np.diff(basis[rows.start : rows.stop + 2], axis=0)
        inner += (own := differences[: rows.stop - rows.start]).T @ own
        second += np.sum(np.diff(differences, axis=0) ** 2)
    trace = 2 * (n - 1) - np.trace(inner)
    trace_of_square = 2 * (3 * n - 4) - 2 * second + np.sum(inner**2)
    mean = trace / (n - rank)
    variance = 2 * (trace_of_square - trace * mean) / ((n - rank) * (n - rank + 2))
    return float(special.ndtr((statistic - mean) / np.sqrt(variance)))


def lag_correlation(residuals: Floats, lag: int = 1) -> float:
    return float(residuals[lag:] @ residuals[:-lag] / (residuals @ residuals))


def durbin_watson_statistic(fit: LinearFit) -> float:
    return float(np.sum(np.diff(fit.residuals) ** 2) / fit.deviance)


def durbin_watson(fit: LinearFit, alternative: str = "greater") -> HypothesisTest:
    require_testable(fit)
    statistic = durbin_watson_statistic(fit)
    basis = fit.reduction.orthonormal_in_place(fit.design.fresh_matrix())
    tail = (_exact_lower_tail if fit.n < _EXACT_BELOW else _approximate_lower_tail)(statistic, basis)
    p_value = tail_area(1 - tail, tail, alternative)
    hypothesis = f"true autocorrelation is {DURBIN_WATSON_ALTERNATIVES[alternative]}"
    return DurbinWatson("Durbin-Watson test", "DW", statistic, p_value, hypothesis=hypothesis, alternative=alternative)


def ramsey_reset(fit: LinearFit, powers: Sequence[float]) -> HypothesisTest:
    require_testable(fit)
    if not (0 < len(powers) < 10 and set(powers) <= set(range(2, 11))):
        raise LearnerError(
            "거듭제곱의 지수에는 2부터 10까지의 정수를 쓰세요.", "The powers must be whole numbers from 2 to 10."
        )
    # lmtest centres them too, which matters only where a power is skipped.
    centre = fit.linear.mean() if fit.terms.intercept else 0
    unit = (fit.linear - centre) / (np.abs(fit.linear - centre).max() or 1)
    reduction = reduce(fit.design.fresh_matrix(*(unit**power for power in powers)), fit.response)
    df = len(powers), fit.df_residual - len(powers)
    if not fit.df_model or reduction.rank < fit.rank + len(powers) or df[1] < 1:
        raise LearnerError(
            "이 모형에서는 적합값의 거듭제곱이 새 정보를 주지 않아 검정할 수 없습니다.",
            "Powers of the fitted values add nothing that this model lacks, so they cannot be tested.",
        )
    with np.errstate(divide="ignore"):
        f_value = np.mean(reduction.effects[fit.rank :] ** 2) / (reduction.residual_sum / df[1])
    return RamseyReset("RESET test", "RESET", float(f_value), float(special.fdtrc(*df, f_value)), df)
