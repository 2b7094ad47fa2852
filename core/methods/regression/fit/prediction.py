"""A fit at new rows, with its uncertainty."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.models.design import Design
from core.models.qr import reduce, row_blocks
from core.models.tails import critical_value
from core.rlang.vectors import Floats


def mean_response(fit: Fit, matrix: Floats) -> Floats:
    with np.errstate(all="ignore"):
        linear = fit.linear_predictor(matrix)
    return fit.family.link.mean(linear) if isinstance(fit, GlmFit) else linear


@dataclass(frozen=True, eq=False)
class Prediction:
    """For a `glm`, `centre` and `error` are of the linear predictor."""

    fit: Fit
    centre: Floats
    error: Floats

    def critical(self, level: float) -> float:
        return critical_value(level, None if isinstance(self.fit, GlmFit) else self.fit.df_residual)

    def interval(self, level: float, weights: Floats | float | None = None) -> tuple[Floats, Floats]:
        """For the mean or, given their `weights`, for new observations."""
        own = 0 if weights is None else np.divide(self.fit.deviance, self.fit.df_residual or np.nan) / weights
        reach = self.critical(level) * np.sqrt(self.error**2 + own)
        return self.centre - reach, self.centre + reach


@np.errstate(all="ignore")
def prediction(fit: Fit, matrix: Floats | Design, offset: Floats | float = 0) -> Prediction:
    error, root = np.empty(matrix.shape[0]), fit.covariance_root
    for rows in row_blocks(*matrix.shape):
        error[rows] = np.linalg.norm(matrix[rows][:, fit.reduction.kept] @ root, axis=1)
    return Prediction(fit, fit.linear_predictor(matrix) + offset, error)


def is_remote(fit: Fit, row: Floats) -> bool:
    """Whether a new row has more leverage than any fitted one, as an unusual mix of usual values can."""
    reduction = reduce(fit.design, fit.response) if fit.is_weighted else fit.reduction
    blocks = (fit.design[rows] for rows in row_blocks(*fit.design.shape))
    new, *known = (np.sum(reduction.orthonormal(rows) ** 2, axis=-1).max() for rows in chain([row], blocks))
    return bool(new > max(known) * (1 + 1e-8))
