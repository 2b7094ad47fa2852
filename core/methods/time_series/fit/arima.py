"""R's `arima`: exact maximum likelihood, by statsmodels' Kalman filter and SciPy's optimiser.

statsmodels' own ARIMA starts its differences from another prior, and takes its errors from the scores. The state here
is the one that R documents, so that the likelihood, the errors and the first residuals are R's.
"""

from dataclasses import dataclass

import numpy as np
import scipy
from numpy.polynomial import polynomial
from numpy.typing import NDArray

from core import limits
from core.rlang.budget import check_time
from core.rlang.classes import RValue
from core.rlang.numbers import UNDEFINED
from core.rlang.series import Clock
from core.rlang.syntax import Call
from core.rlang.vectors import Floats
from core.text import LearnerError

# The prior variance of the values before the first, and the variance above which a forecast still rests on it.
_DIFFUSE, _STILL_DIFFUSE = 1e6, 1e4
_MOST_STATES, _MOST_FILTERED_CELLS = 120, limits.lowered(10_000_000, 1_000_000)
PARTS = ("ar", "ma", "sar", "sma")


@dataclass(frozen=True)
class Orders:
    """`counts` has the number of coefficients in each of the PARTS."""

    counts: tuple[int, ...]
    differences: int
    seasonal_differences: int
    period: int
    has_mean: bool

    @property
    def names(self) -> list[str]:
        lagged = [f"{part}{lag + 1}" for part, count in zip(PARTS, self.counts, strict=True) for lag in range(count)]
        return [*lagged, "intercept"] if self.has_mean else lagged

    @property
    def lost(self) -> int:
        """How many values the differences use up."""
        return self.differences + self.period * self.seasonal_differences

    @property
    def states(self) -> int:
        p, q, seasonal_p, seasonal_q = self.counts
        return max(p + self.period * seasonal_p, q + self.period * seasonal_q + 1) + self.lost

    def split(self, coefficients: Floats) -> list[Floats]:
        """Views of each part's coefficients, and then of the mean."""
        return np.split(coefficients, np.cumsum(self.counts))

    def _product(self, plain: Floats, seasonal: Floats) -> Floats:
        spread = np.zeros(self.period * len(seasonal) + 1)
        spread[:: self.period] = [1, *seasonal]
        return np.convolve([1, *plain], spread)

    def polynomials(self, coefficients: Floats) -> tuple[Floats, Floats]:
        """In the backshift operator: the autoregressive one, and that of the moving average."""
        ar, ma, sar, sma, _ = self.split(coefficients)
        return self._product(-ar, -sar), self._product(ma, sma)

    @property
    def differencing(self) -> Floats:
        plain, seasonal = (polynomial.polypow([1, -1], d)[1:] for d in (self.differences, self.seasonal_differences))
        return self._product(plain.astype(float), seasonal.astype(float))


def _forecasts(orders: Orders, coefficients: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Each value's forecast from those before it, and that forecast's variance in units of σ²."""
    from statsmodels.tsa.statespace.kalman_filter import KalmanFilter

    check_time()
    (ar, ma), size, own = orders.polynomials(coefficients), orders.states, orders.states - orders.lost
    mean = coefficients[-1] if orders.has_mean else 0
    # The state is the differenced process's, followed by the series' last values.
    design, shock = np.r_[1, np.zeros(own - 1), -orders.differencing[1:]], np.r_[ma, np.zeros(size - len(ma))]
    transition = scipy.linalg.block_diag(np.eye(own, k=1), np.eye(orders.lost, k=-1))
    transition[: len(ar) - 1, 0], transition[own : own + 1] = -ar[1:], design
    stationary = scipy.linalg.solve_discrete_lyapunov(transition[:own, :own], np.outer(shock[:own], shock[:own]))
    model = KalmanFilter(
        1, size, 1, design=design[None], transition=transition, selection=shock[:, None], state_cov=[[1]]
    )
    model.bind(np.ascontiguousarray(values - mean))
    model.initialize_known(np.zeros(size), scipy.linalg.block_diag(stationary, _DIFFUSE * np.eye(orders.lost)))
    # The states are needed only to forecast over a gap, and keeping them doubles the time.
    model.memory_no_predicted = model.memory_no_filtered = model.memory_no_gain = not np.isnan(values).any()
    filtered = model.filter()
    return filtered.forecasts[0] + mean, filtered.forecasts_error_cov[0, 0]


def _likelihood(orders: Orders, coefficients: Floats, values: Floats) -> tuple[float, float, Floats]:
    """The log-likelihood at the best σ², that σ², and the residuals."""
    forecasts, variances = _forecasts(orders, coefficients, values)
    residuals = (values - forecasts) / np.sqrt(variances)
    counted = (variances < _STILL_DIFFUSE) & ~np.isnan(values)
    n, variance = np.count_nonzero(~np.isnan(values)) - orders.lost, np.sum(residuals[counted] ** 2) / counted.sum()
    return (
        -n / 2 * (np.log(2 * np.pi * variance) + 1 + np.log(variances[counted]).sum() / counted.sum()),
        variance,
        residuals,
    )


def _conditional_estimates(orders: Orders, values: Floats) -> Floats:
    """Those that minimise the conditional sum of squares, from which R starts. They need no filter."""

    def misfit(coefficients: Floats) -> float:
        ar, ma = orders.polynomials(coefficients)
        centred = values - (coefficients[-1] if orders.has_mean else 0)
        shocks = scipy.signal.lfilter([1], ma, np.convolve(centred, np.convolve(ar, orders.differencing), "valid"))
        return float(np.nan_to_num(np.log(shocks @ shocks) / 2, nan=np.inf))

    return scipy.optimize.minimize(misfit, np.zeros(len(orders.names))).x


def _inverse_roots(lag_coefficients: Floats) -> NDArray[np.complex128]:
    return np.roots([1, *lag_coefficients]).astype(complex)


def _estimates(orders: Orders, values: Floats, start: Floats, units: Floats, origin: Floats) -> Floats:
    """The search keeps each autoregression stationary. A moving average is made invertible afterwards."""
    from statsmodels.tsa.statespace.tools import constrain_stationary_univariate, unconstrain_stationary_univariate

    def coefficients_at(place: Floats) -> Floats:
        for part in filter(len, orders.split(found := place.copy())[0:4:2]):
            part[:] = constrain_stationary_univariate(part)
        return origin + units * found

    def misfit(place: Floats) -> float:
        return float(np.nan_to_num(-_likelihood(orders, coefficients_at(place), values)[0] / len(values), nan=np.inf))

    for part in filter(len, orders.split(start)[0:4:2]):
        part[:] = unconstrain_stationary_univariate(part) if np.abs(_inverse_roots(-part)).max() < 1 else 0
    # The diffuse prior costs the likelihood some digits, so its slopes need a wide step.
    best = scipy.optimize.minimize(misfit, start, jac="3-point", options={"finite_diff_rel_step": 1e-4, "gtol": 1e-6})
    for part in filter(len, orders.split(found := coefficients_at(best.x))[1:4:2]):
        roots = _inverse_roots(part)
        part[:] = np.poly(np.where(np.abs(roots) > 1, 1 / roots, roots))[1:].real
    return found


@dataclass(frozen=True, eq=False)
class Arima(RValue):
    """`series` is the code of the `values`. `variance` is σ²."""

    r_class = ("Arima",)
    call: Call
    series: str
    orders: Orders
    clock: Clock
    values: Floats
    coefficients: Floats
    covariance: Floats
    log_likelihood: float
    variance: float
    residuals: Floats

    @property
    def n(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.values))) - self.orders.lost

    @property
    def parameter_count(self) -> int:
        return len(self.coefficients) + 1

    def information(self, penalty: float) -> float:
        return -2 * self.log_likelihood + penalty * self.parameter_count

    @property
    def errors(self) -> Floats:
        variances = self.covariance.diagonal()
        return np.where(variances >= 0, np.sqrt(np.abs(variances)), UNDEFINED)

    def forecast(self, steps: int) -> tuple[Floats, Floats]:
        """The forecasts and their standard errors."""
        _require_small(self.orders, len(self.values) + steps)
        forecasts, variances = _forecasts(
            self.orders, self.coefficients, np.append(self.values, np.full(steps, np.nan))
        )
        return forecasts[-steps:], np.sqrt(self.variance * variances[-steps:])


def _require_small(orders: Orders, length: int) -> None:
    limits.refuse_above(
        _MOST_STATES, orders.states, "모형이 거슬러 보는 시차", "The number of steps that the model looks back"
    )
    limits.refuse_above(limits.PARAMETERS, sum(orders.counts), "계수의 수", "The number of coefficients")
    limits.refuse_above(
        _MOST_FILTERED_CELLS,
        length * (orders.states + 5) ** 2,
        "시계열의 길이 × 시차²",
        "The series' length × the lags²",
    )


@np.errstate(all="ignore")
def fit_arima(call: Call, series: str, values: Floats, clock: Clock, orders: Orders, from_css: bool) -> Arima:
    from statsmodels.tools.numdiff import approx_hess3

    _require_small(orders, len(values))
    known, count = values[~np.isnan(values)], len(orders.names)
    is_enough = len(known) > orders.lost + count and len(values) > orders.states and np.isfinite(known).all()
    if not is_enough or not np.nansum(np.convolve(values - known[0], orders.differencing, "valid") ** 2):
        raise LearnerError(
            "이 모형에 비해 시계열이 너무 짧거나, 차분한 값이 변하지 않습니다. 차수를 낮추세요.",
            "The series is too short for this model, or does not vary once differenced. Lower the orders.",
        )
    # The mean is searched for in standard deviations from the series' own.
    units, origin = np.ones(count), np.zeros(count)
    if orders.has_mean:
        units[-1], origin[-1] = known.std(), known.mean()
    coefficients, covariance = origin, np.zeros((0, 0))
    try:
        if count:
            scaled = (values - origin[-1]) / units[-1]
            start = _conditional_estimates(orders, scaled) if from_css and len(known) == len(values) else 0 * origin
            coefficients = _estimates(orders, values, start, units, origin)
            curvature = approx_hess3(coefficients, lambda at: -_likelihood(orders, at, values)[0], 1e-3 * units)
            covariance = np.linalg.inv(curvature)
        return Arima(
            call, series, orders, clock, values, coefficients, covariance, *_likelihood(orders, coefficients, values)
        )
    except (np.linalg.LinAlgError, ValueError):
        raise LearnerError(
            "이 차수로는 모형을 추정하지 못했습니다. 차분을 하거나 차수를 낮추세요.",
            "The model could not be estimated with these orders. Difference the series, or lower them.",
        ) from None
