"""R's `acf`, `pacf` and `Box.test`, from statsmodels."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from core import limits
from core.methods.htest.result import HypothesisTest
from core.models.tails import critical_value
from core.rlang.classes import RValue
from core.rlang.vectors import Floats
from core.text import LearnerError, code

_MOST_LAGS = 5_000


@dataclass(frozen=True, eq=False)
class Autocorrelations(RValue):
    """Of the `series` of that name. `kind` is R's type: correlation, covariance or partial. `lags` count steps."""

    r_class = ("acf",)
    series: str
    kind: str
    n: int
    frequency: float
    lags: Floats
    values: Floats

    def bound(self, level: float = 0.95) -> float:
        """White noise's correlations stay within it with about this probability."""
        return critical_value(level, None) / math.sqrt(self.n)


@dataclass(frozen=True)
class BoxTest(HypothesisTest):
    """A printout does not show how many `lags` were summed."""

    lags: int | None = None


def _autocovariances(values: Floats, lags: int, least: int) -> Floats:
    from statsmodels.tsa.stattools import acovf

    if not np.isfinite(values).all() or len(values) < 2 or not np.ptp(values):
        raise LearnerError(
            "자기상관을 구하려면 결측값이 없고 값이 변하는 시계열이 필요합니다.",
            "Autocorrelations need a series that varies, and has no missing values.",
        )
    if not least <= lags < len(values):
        raise LearnerError(
            f"시차는 {least} 이상이고 시계열의 길이({len(values)})보다 작아야 합니다.",
            f"The lag must be at least {least}, and less than the series' length, {len(values)}.",
        )
    limits.check_lags(lags, _MOST_LAGS)
    return acovf(values, fft=False, nlag=lags)


def autocorrelations(series: str, values: Floats, frequency: float, kind: str, lags: int | None) -> Autocorrelations:
    from statsmodels.tsa.stattools import levinson_durbin

    n, first = len(values), int(kind == "partial")
    lags = min(n - 1, int(10 * math.log10(n or 1)) if lags is None else lags)
    found = _autocovariances(values, lags, first)
    if kind == "partial":
        limits.check_lags(lags, _MOST_LAGS // 10)
        found = levinson_durbin(found, lags, isacov=True)[2]
    elif kind == "correlation":
        found = found / found[0]
    return Autocorrelations(series, kind, n, frequency, np.arange(first, lags + 1.0), found[first:])


def box_test(values: Floats, lags: int, is_ljung: bool, fitted: int) -> BoxTest:
    """`fitted` counts the coefficients of the model whose residuals these are."""
    covariances, n = _autocovariances(values, lags, 1), len(values)
    if not 0 <= fitted < lags:
        raise LearnerError(
            f"{code('fitdf')} 인수는 0 이상이고 {code('lag')}보다 작아야 합니다.",
            f"{code('fitdf')} must be 0 or more, and less than {code('lag')}.",
        )
    weights = (n + 2) / (n - np.arange(1, lags + 1)) if is_ljung else 1
    statistic = n * float(np.sum(weights * (covariances[1:] / covariances[0]) ** 2))
    title, df = "Box-Ljung test" if is_ljung else "Box-Pierce test", lags - fitted
    # R subtracts from 1, which shows in the digits of the smallest p-values.
    return BoxTest(title, "X-squared", statistic, 1 - float(special.chdtr(df, statistic)), (df,), lags=lags)
