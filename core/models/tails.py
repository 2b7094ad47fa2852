"""P-values, critical values and intervals under each alternative: "two.sided", "less" or "greater"."""

import math

import numpy as np
from scipy import special

from core.rlang.vectors import Floats


def tail_area(lower: float, upper: float, alternative: str) -> float:
    return {"less": lower, "greater": upper, "two.sided": min(1, 2 * min(lower, upper))}[alternative]


def p_value_of(statistic: float, df: float | None, alternative: str) -> float:
    """Of t or, with no `df`, of z."""
    lower, upper = (special.ndtr(x) if df is None else special.stdtr(df, x) for x in (statistic, -statistic))
    return tail_area(lower, upper, alternative)


def two_sided_p_values(statistics: Floats, df: Floats | float | None) -> Floats:
    """Of t or, with no `df`, of z."""
    return 2 * (special.ndtr(-np.abs(statistics)) if df is None else special.stdtr(df, -np.abs(statistics)))


def covered_share(level: float, alternative: str) -> float:
    """The probability below the critical value of an interval at this level."""
    return (1 + level) / 2 if alternative == "two.sided" else level


def critical_value(level: float, df: float | None, alternative: str = "two.sided") -> float:
    """For an interval at this level: of t or, with no `df`, of z."""
    share = covered_share(level, alternative)
    return float(special.ndtri(share) if df is None else special.stdtrit(df, share))


def interval_for(
    alternative: str, low: float, high: float, least: float = -math.inf, most: float = math.inf
) -> tuple[float, float]:
    """A one-sided interval runs on to the `least` or the `most` that the parameter can be."""
    return least if alternative == "less" else max(low, least), most if alternative == "greater" else min(high, most)


def scipy_side(alternative: str) -> str:
    return alternative.replace(".", "-")
