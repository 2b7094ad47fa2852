"""Whether two variables are correlated: R's `cor.test`, and Hmisc's `rcorr`."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
import scipy
from scipy import special

from core.methods.htest.result import HypothesisTest
from core.models.tails import critical_value, interval_for, p_value_of, scipy_side, tail_area, two_sided_p_values
from core.rlang.base.correlations import associations
from core.rlang.classes import RValue
from core.rlang.vectors import Floats, Vector, matrix
from core.text import LearnerError

_ENUMERATED_UP_TO, _SERIES_UP_TO, _EXACT_KENDALL_BELOW = 9, 1290, 50
_LARGEST_FACTORIAL = 170


class CorrelationTest(HypothesisTest):
    @property
    def r(self) -> float:
        (estimate,) = self.estimates.values()
        return estimate


class PearsonTest(CorrelationTest):
    pass


class SpearmanTest(CorrelationTest):
    pass


class KendallTest(CorrelationTest):
    @property
    def is_exact(self) -> bool:
        """R then prints the count of concordant pairs, and otherwise a z."""
        return self.symbol == "T"


def _t_test(r: float, n: int, alternative: str) -> tuple[float, float]:
    with np.errstate(divide="ignore"):
        t = float(r * np.sqrt(np.divide(n - 2, 1 - r * r)))
    return t, p_value_of(t, n - 2, alternative)


def _fisher_interval(r: float, n: int, alternative: str, level: float) -> tuple[float, float]:
    reach = critical_value(level, None, alternative) / np.sqrt(n - 3)
    with np.errstate(divide="ignore"):
        low, high = np.tanh(np.arctanh(r) + np.array([-reach, reach]))
    return interval_for(alternative, low, high, -1, 1)


def _rank_sum_at_least(s: int, n: int) -> float:
    """P(S ≥ s) for the sum of squared rank differences: counted, or by Best and Roberts's series (1975)."""
    if n <= _ENUMERATED_UP_TO:
        orders = np.array(list(permutations(range(n))), dtype=np.int16)
        return float(np.mean(((orders - np.arange(n)) ** 2).sum(axis=1) >= s))
    if not 0 < s <= (n**3 - n) / 3:
        return float(s <= 0)
    x = (6 * (s - 1) / (n**3 - n) - 1) * np.sqrt(n - 1)
    # Rows are powers of x², and columns powers of 1/n.
    series = [
        [0.2274, 0.2531, 0.1745],
        [-0.0758, 0.1033, 0.3932],
        [0, -0.0879, -0.0151],
        [0, 0.0072, -0.0831],
        [0, 0, 0.0131],
        [0, 0, -0.00046],
    ]
    correction = x / n * np.polynomial.polynomial.polyval2d(x * x, 1 / n, np.array(series))
    return float(np.clip(special.ndtr(-x) + correction * np.exp(-x * x / 2), 0, 1))


def _spearman_p_value(s: float, n: int, alternative: str) -> float:
    # S falls as rho rises, and its distribution is symmetric.
    total = (n**3 - n) // 3
    return tail_area(_rank_sum_at_least(round(s), n), _rank_sum_at_least(total - round(s), n), alternative)


def _kendall_z(tau: float, x: Floats, y: Floats) -> float:
    """Concordant minus discordant pairs, over the standard deviation that Kendall gives for tied values."""
    groups = [np.array([float(len(x))]), *(np.unique(side, return_counts=True)[1].astype(float) for side in (x, y))]
    pairs, triples, spreads = (
        [np.sum(t * (t - 1) * (slope * t + shift)) for t in groups] for slope, shift in ((0, 1), (1, -2), (2, 5))
    )
    variance = (spreads[0] - spreads[1] - spreads[2]) / 18
    variance += pairs[1] * pairs[2] / (2 * pairs[0]) + triples[1] * triples[2] / (9 * triples[0])
    return float(tau * np.sqrt((pairs[0] - pairs[1]) * (pairs[0] - pairs[2]) / variance) / 2)


def correlation_test(
    x: Floats, y: Floats, method: str, alternative: str = "two.sided", exact: bool | None = None, level: float = 0.95
) -> CorrelationTest:
    both = np.isfinite(x) & np.isfinite(y) if len(x) == len(y) else np.zeros(0, bool)
    if (n := int(both.sum())) < 3 or not np.ptp(x := x[both]) or not np.ptp(y := y[both]):
        raise LearnerError(
            "상관 검정에는 길이가 같고 값이 변하는 두 변수와, 둘 다 값이 있는 행이 3개 이상 필요합니다.",
            "A correlation test needs two variables of one length that both vary, over at least 3 complete rows.",
        )
    r = float(associations(x[:, None], y[:, None], method)[0, 0])
    name = {"pearson": "correlation", "spearman": "rho", "kendall": "tau"}[method]
    estimates = {"cor" if method == "pearson" else name: r}
    shared: dict[str, Any] = {"alternative": alternative, "null_value": (name, 0), "estimates": estimates}
    t, p_value = _t_test(r, n, alternative)
    if method == "pearson":
        interval = _fisher_interval(r, n, alternative, level) if n > 3 else None
        title = "Pearson's product-moment correlation"
        return PearsonTest(title, "t", t, p_value, (n - 2,), interval=interval, level=level, **shared)
    untied = len(np.unique(x)) == len(np.unique(y)) == n
    if method == "spearman":
        s = (n**3 - n) * (1 - r) / 6
        if untied and exact is not False and n <= _SERIES_UP_TO:
            p_value = _spearman_p_value(s, n, alternative)
        return SpearmanTest("Spearman's rank correlation rho", "S", s, p_value, **shared)
    if untied and (n < _EXACT_KENDALL_BELOW if exact is None else exact and n <= _LARGEST_FACTORIAL):
        symbol, statistic = "T", float(round((r + 1) * n * (n - 1) / 4))
        p_value = scipy.stats.kendalltau(x, y, method="exact", alternative=scipy_side(alternative)).pvalue
    else:
        symbol, statistic = "z", _kendall_z(r, x, y)
        p_value = p_value_of(statistic, None, alternative)
    return KendallTest("Kendall's rank correlation tau", symbol, statistic, p_value, **shared)


@dataclass(frozen=True, eq=False)
class CorrelationTable(RValue):
    """Each pair's correlation, from the `counts` rows that have both."""

    r_class = ("rcorr",)

    names: tuple[str, ...]
    method: str
    r: Floats
    counts: Floats

    @property
    def coefficients(self) -> Vector:
        return matrix(self.r, self.names, self.names).known_as("correlation", self.method, True)

    @property
    def p_values(self) -> Floats:
        df = self.counts - 2
        with np.errstate(all="ignore"):
            both_tails = two_sided_p_values(self.r * np.sqrt(df / (1 - self.r**2)), df)
        return np.where(np.eye(len(df)), np.nan, both_tails)
