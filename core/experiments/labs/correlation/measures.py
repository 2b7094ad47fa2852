"""R's `cor` and `cov`, for one pair of variables."""

from core.rlang.base.correlations import associations
from core.rlang.vectors import Floats


def correlation(x: Floats, y: Floats, method: str = "pearson") -> float:
    return float(associations(x[:, None], y[:, None], method)[0, 0])


def covariance(x: Floats, y: Floats) -> float:
    return float(associations(x[:, None], y[:, None], "pearson", scaled=False)[0, 0])
