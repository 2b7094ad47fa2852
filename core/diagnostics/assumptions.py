"""Tests of a model's assumptions."""

from dataclasses import dataclass

import numpy as np
from scipy import integrate, special, stats

from core.memo import remembered
from core.models.fit import Fit
from core.models.linear import LinearFit
from core.models.logistic import LogisticFit, score_deviance
from core.models.reduction import reduce
from core.models.scoring import chi_squared_p_value
from core.rlang.vectors import Floats
from core.text import LearnerError

SHAPIRO_WILK_ROWS = range(3, 5001)
DURBIN_WATSON_ALTERNATIVES = {"greater": "greater than 0", "two.sided": "not 0", "less": "less than 0"}
_EXACT_DURBIN_WATSON_BELOW = 100


@dataclass(frozen=True)
class AssumptionTest:
    title: str
    symbol: str
    statistic: float
    p_value: float
    df: int | None = None
    alternative: str = ""


def shapiro_wilk(values: Floats) -> AssumptionTest:
    values = values[np.isfinite(values)]
    if len(values) not in SHAPIRO_WILK_ROWS or not np.ptp(values):
        raise LearnerError(
            "샤피로-윌크 검정에는 서로 다른 값을 포함한 관측값이 3개 이상 5,000개 이하로 필요합니다.",
            "The Shapiro-Wilk test needs 3 to 5,000 values that are not all equal.",
        )
    statistic, p_value = stats.shapiro(values / np.ptp(values))
    return AssumptionTest("Shapiro-Wilk normality test", "W", float(statistic), float(p_value))


def _require_residuals(fit: LinearFit) -> None:
    if fit.is_perfect or fit.df_residual < 2:
        raise LearnerError(
            "잔차가 0이거나 잔차 자유도가 2보다 작아 검정할 수 없습니다. 행을 늘리거나 변수를 줄이세요.",
            "The residuals are zero or have under 2 degrees of freedom. Use more rows or fewer terms.",
        )


def breusch_pagan(fit: LinearFit) -> AssumptionTest:
    """Koenker's studentised form: n times the R² of the squared residuals on the predictors."""
    _require_residuals(fit)
    if fit.rank < 2 or not fit.terms.intercept:
        raise LearnerError(
            "브로이슈-페이건 검정에는 절편과 독립변수가 있는 모형이 필요합니다.",
            "The Breusch-Pagan test needs a model with an intercept and a predictor.",
        )
    squares = fit.residuals**2
    auxiliary = reduce(fit.estimated_matrix, squares - squares.mean())
    explained = float(np.sum(auxiliary.effects**2))
    statistic = fit.n * explained / (explained + auxiliary.residual_sum) if explained else 0.0
    p_value = chi_squared_p_value(statistic, fit.df_model)
    return AssumptionTest("studentized Breusch-Pagan test", "BP", statistic, p_value, fit.df_model)


def _exact_lower_tail(statistic: float, design: Floats) -> float:
    """P(DW ≤ statistic), by Imhof's inversion for a quadratic form in normal errors."""
    residual_space = np.linalg.qr(design, mode="complete")[0][:, design.shape[1] :]
    differences = np.diff(residual_space, axis=0)
    weights = np.linalg.eigvalsh(differences.T @ differences) - statistic

    def integrand(u: float) -> float:
        return np.sin(np.arctan(weights * u).sum() / 2) / u * np.exp(-np.log1p((weights * u) ** 2).sum() / 4)

    area = integrate.quad(integrand, 0, np.inf, epsabs=1e-14, epsrel=1e-13, limit=500, full_output=True)[0]
    return float(np.clip(0.5 - area / np.pi, 0, 1))


def _approximate_lower_tail(statistic: float, basis: Floats) -> float:
    """The normal approximation, from the statistic's exact mean and variance."""
    n, rank = basis.shape
    differences = np.diff(basis, axis=0)
    inner = differences.T @ differences
    second = np.diff(differences, axis=0, prepend=0, append=0)
    trace = 2 * (n - 1) - np.trace(inner)
    trace_of_square = 2 * (3 * n - 4) - 2 * np.sum(second**2) + np.sum(inner**2)
    mean = trace / (n - rank)
    variance = 2 * (trace_of_square - trace * mean) / ((n - rank) * (n - rank + 2))
    return float(special.ndtr((statistic - mean) / np.sqrt(variance)))


def durbin_watson(fit: LinearFit, alternative: str = "greater") -> AssumptionTest:
    _require_residuals(fit)
    statistic = float(np.sum(np.diff(fit.residuals) ** 2) / fit.deviance)
    basis = fit.reduction.orthonormal(fit.estimated_matrix)
    tail = (_exact_lower_tail if fit.n < _EXACT_DURBIN_WATSON_BELOW else _approximate_lower_tail)(statistic, basis)
    p_value = {"greater": tail, "less": 1 - tail, "two.sided": 2 * min(tail, 1 - tail)}[alternative]
    hypothesis = f"true autocorrelation is {DURBIN_WATSON_ALTERNATIVES[alternative]}"
    return AssumptionTest("Durbin-Watson test", "DW", statistic, p_value, alternative=hypothesis)


@remembered
def curvature_p_value(fit: Fit) -> float | None:
    """Whether the square of the linear predictor adds to the model. None where the model leaves it no room."""
    centre = fit.linear.mean() if fit.terms.intercept else 0
    widened = np.column_stack([fit.estimated_matrix, (fit.linear - centre) ** 2])
    reduction = reduce(widened, fit.response)
    if not fit.df_model or reduction.rank <= fit.rank or fit.df_residual < 2:
        return None
    if isinstance(fit, LogisticFit):
        return chi_squared_p_value(fit.deviance - score_deviance(reduction.orthonormal(widened), fit.response), 1)
    with np.errstate(divide="ignore"):
        f_value = reduction.effects[-1] ** 2 / (reduction.residual_sum / (fit.df_residual - 1))
    return float(special.fdtrc(1, fit.df_residual - 1, f_value))
