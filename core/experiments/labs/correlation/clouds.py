"""Clouds of points with a chosen correlation, and the measures of a pair."""

import numpy as np

from core.rlang.base.correlations import associations
from core.rlang.vectors import Floats

_FARTHEST = 2.2


def correlation(x: Floats, y: Floats, method: str = "pearson") -> float:
    return float(associations(x[:, None], y[:, None], method)[0, 0])


def covariance(x: Floats, y: Floats) -> float:
    return float(associations(x[:, None], y[:, None], "pearson", scaled=False)[0, 0])


def cloud(n: int, r: float, seed: int) -> tuple[Floats, Floats]:
    """Means 0, standard deviations 1, and a sample correlation of exactly r. No stray point misleads the eye."""
    drawn = np.random.default_rng(seed).standard_normal((3 * n, 2))
    drawn = drawn[np.linalg.norm(drawn, axis=1) < _FARTHEST][:n]
    x, noise = np.linalg.qr(drawn - drawn.mean(axis=0))[0].T * np.sqrt(n - 1)
    return x, r * x + np.sqrt(1 - r * r) * noise
