"""Confidence intervals for coefficients."""

from typing import Literal

import numpy as np
import pandas as pd
import scipy
from scipy import special

from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.likelihood import BinaryLogit, irls
from core.methods.regression.fit.nearby import Neighbourhood, Restriction
from core.models.qr import reduce
from core.models.tails import critical_value
from core.rlang.vectors import Floats

Method = Literal["t", "wald", "profile"]

# By the number of steps from the estimate, the signed root of the rise in deviance.
Profile = dict[int, float]

_STEPS_TO_THE_END, _MOST_STEPS = 5, 9
_TAME = 1 / 6  # Within this share of a straight line, the root is past the end one step later at most.


def symmetric_intervals(coefficients: pd.DataFrame, level: float, df: int | None) -> Floats:
    estimate, error = coefficients["estimate"].to_numpy(), coefficients["std_error"].to_numpy()
    return estimate[:, None] + critical_value(level, df) * np.outer(error, [-1, 1])


def _nearly_quadratic(fit: GlmFit, near: Neighbourhood, place: int, values: Floats, end: float) -> Profile | None:
    """The whole profile at once, or None unless the deviance is so near quadratic that R's steps give the same."""
    steps, own = np.arange(-_STEPS_TO_THE_END - 1, _STEPS_TO_THE_END + 2), np.arange(fit.rank) == place
    steps = steps[steps != 0]
    deviances = near.optima([Restriction(np.flatnonzero(~own), own * values[step]) for step in steps])[1]
    sizes = np.sqrt(np.maximum(0, deviances - fit.deviance))
    if not (np.abs(sizes / (np.abs(steps) * end / _STEPS_TO_THE_END) - 1) < _TAME).all():
        return None
    roots = {0: 0.0} | dict(zip(steps.tolist(), np.sign(steps) * sizes, strict=True))
    return {step: root for step, root in roots.items() if abs(roots[step - np.sign(step)]) < end}


def _step_by_step(fit: GlmFit, place: int, values: Floats, end: float) -> Profile:
    """As R does it, each fit starting from the linear predictor of the one before."""
    column, others = fit.estimated_matrix[:, place], np.delete(fit.estimated_matrix, place, axis=1)
    # The triangle has the matrix's cross-products, so it gives the same basis from far fewer rows.
    small = fit.reduction.triangle
    basis = reduce(np.delete(small[:, :-1], place, axis=1), small[:, -1]).orthonormal(others)
    roots = {0: 0.0}
    for sign in (-1, 1):
        linear = fit.linear
        for step in range(sign, sign * (_MOST_STEPS + 1), sign):
            path = irls(basis, fit.likelihood, linear, column * values[step])
            linear = path.linear
            roots[step] = sign * np.sqrt(max(0, path.deviance - fit.deviance) / fit.dispersion)
            if abs(roots[step]) >= end:
                break
    return roots


def _profile(fit: GlmFit, near: Neighbourhood | None, place: int, end: float) -> tuple[Floats, Floats]:
    """Values of one coefficient, and the signed root of the deviance that fixing it at each costs."""
    estimate, error = fit.coefficients[["estimate", "std_error"]].to_numpy()[fit.reduction.kept[place]]
    # A negative step counts from the end.
    values = estimate + np.r_[: _MOST_STEPS + 1, -_MOST_STEPS:0] * error * end / _STEPS_TO_THE_END
    roots = (near and _nearly_quadratic(fit, near, place, values, end)) or _step_by_step(fit, place, values, end)
    return values[sorted(roots)], np.array([roots[step] for step in sorted(roots)])


def _spline(x: Floats, y: Floats) -> "scipy.interpolate.BSpline":
    """Forsythe, Malcolm and Moler's: at each end its third derivative is that of the cubic through four points."""
    differences = y
    for order in (1, 2, 3):
        differences = np.diff(differences) / (x[order:] - x[:-order])
    ends = [[(3, 6 * differences[end])] for end in (0, -1)]
    return scipy.interpolate.make_interp_spline(x, y, bc_type=ends)


def profile_intervals(fit: GlmFit, level: float) -> Floats:
    """Where the likelihood-ratio test would just reject. The grid and its interpolation are those that R reports."""
    end = critical_value(1 - (1 - level) / 4, fit.n - len(fit.design.columns) if fit.family.has_dispersion else None)
    cutoffs, likelihood = special.ndtri([(1 - level) / 2, (1 + level) / 2]), fit.likelihood
    intervals = np.full((len(fit.design.columns), 2), np.nan)
    near = Neighbourhood(fit.estimated_matrix, likelihood, fit.linear) if isinstance(likelihood, BinaryLogit) else None
    for place, row in enumerate(fit.reduction.kept):
        values, roots = _profile(fit, near, place, end)
        even = np.linspace(0, 1, 3 * len(values))
        smooth = _spline((values - values[0]) / np.ptp(values), roots)(even)
        intervals[row] = np.interp(cutoffs, smooth, values[0] + even * np.ptp(values), left=np.nan, right=np.nan)
    return intervals
