"""The score test of equal variance, and the Durbin-Watson statistics with their bootstrap."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

from core.methods.regression.diagnostics.assumptions import lag_correlation
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.linear import LinearFit
from core.models.qr import reduce
from core.models.tails import tail_area
from core.rlang.budget import check_time
from core.rlang.classes import RValue
from core.rlang.syntax import Call
from core.rlang.vectors import Floats

_CELLS_AT_ONCE = 500_000


@dataclass(frozen=True, eq=False)
class VarianceTest(RValue):
    """Breusch and Pagan's, or Cook and Weisberg's, of a variance that follows the one-sided `formula`."""

    r_class = ("chisqTest",)
    fit: LinearFit
    formula: Call
    statistic: float
    df: int

    @property
    def p_value(self) -> float:
        return float(special.chdtrc(self.df, self.statistic))


def variance_score(fit: LinearFit, columns: Floats, rows: NDArray[np.intp] | slice) -> tuple[float, int]:
    """Half the regression sum of squares of the scaled squared residuals at these rows, and its df."""
    squares = fit.residuals**2
    scaled = squares[rows] / squares.mean()
    reduction = reduce(columns, scaled)
    return float(np.sum(reduction.effects[1:] ** 2) / 2), max(1, reduction.rank - 1)


@dataclass(frozen=True, eq=False)
class LagTests(RValue):
    """A Durbin-Watson test at each lag from 1. Its `p_values`, if any, come from so many `replicates`."""

    r_class = ("durbinWatsonTest",)
    fit: Fit
    correlations: Floats
    statistics: Floats
    p_values: Floats | None
    replicates: int
    alternative: str


def lag_statistics(residuals: Floats, lags: int) -> Floats:
    """A row for each lag, of one series or of each row of several."""

    def squares(values: Floats) -> Floats:
        return np.einsum("...i,...i", values, values)

    changes = [squares(residuals[..., lag:] - residuals[..., :-lag]) for lag in range(1, lags + 1)]
    return np.array(changes) / squares(residuals)


def lag_correlations(residuals: Floats, lags: int) -> Floats:
    return np.array([lag_correlation(residuals, lag) for lag in range(1, lags + 1)])


def bootstrap_p_values(
    fit: Fit, fitted: Floats, observed: Floats, draw: Callable[[int], Floats], replicates: int, alternative: str
) -> Floats:
    """As in car, each replicate is the `fitted` values plus errors from `draw`, fitted by unweighted least squares."""
    matrix = fit.design.fresh_matrix()
    basis, below = reduce(matrix, fitted).orthonormal_in_place(matrix), np.zeros(len(observed))
    at_once = max(1, _CELLS_AT_ONCE // fit.n)
    for done in range(0, replicates, at_once):
        check_time()
        responses = draw(min(at_once, replicates - done) * fit.n).reshape(-1, fit.n) + fitted
        responses -= responses @ basis @ basis.T
        below += np.sum(lag_statistics(responses, len(observed)) < observed[:, None], axis=1)
    side = {"positive": "less", "negative": "greater"}.get(alternative, alternative)
    return np.array([tail_area(share, 1 - share, side) for share in below / replicates])
