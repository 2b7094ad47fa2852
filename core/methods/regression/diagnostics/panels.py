"""The points, lines and labels of the four panels of R's `plot(fit)`."""

from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core.memo import cached_on_owner
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.models.lowess import lowess
from core.models.normal_scores import Curve, largest, normal_scores, without_noise
from core.rlang.vectors import Floats
from core.script.plots import Drawing

PanelName = Literal["residuals", "qq", "scale", "leverage"]
PANEL_NAMES: tuple[PanelName, ...] = get_args(PanelName)
R_NUMBERS: dict[PanelName, int] = dict(zip(PANEL_NAMES, (1, 2, 3, 5), strict=True))
COOK_LEVELS = (0.5, 1.0)


@dataclass(frozen=True, eq=False)
class Panel(Drawing):
    """Titles are R's own. `labelled` has the positions of the three extremes, and `ticks` names places on x."""

    name: PanelName
    title: str
    x_title: str
    y_title: str
    x: Floats
    y: Floats
    names: pd.Index
    labelled: NDArray[np.intp]
    smoother: Curve | None = None
    reference: Curve | None = None
    contours: dict[float, Curve] = field(default_factory=dict)
    ticks: dict[float, str] = field(default_factory=dict)

    @property
    def row_count(self) -> int:
        return len(self.x)


def extremes(values: Floats) -> NDArray[np.intp]:
    """The positions of the three that are furthest from 0, which R labels."""
    return largest(np.abs(values), 3)


def _level(x: Floats) -> Curve:
    return np.array([x.min(), x.max()]), np.zeros(2)


def _smooth(fit: Fit, x: Floats, y: Floats) -> Curve:
    # Robust passes would take the rarer outcome of a logistic fit for outliers.
    return lowess(without_noise(x), y, 0 if isinstance(fit, GlmFit) else 3)


def _standardised(fit: Fit) -> pd.DataFrame:
    """A row with leverage 1 has no standardised residual."""
    rows = fit.observations
    return rows.dropna(subset="std_pearson") if rows["std_pearson"].hasnans else rows


def _titles(fit: Fit) -> tuple[str, str, str]:
    if isinstance(fit, GlmFit):
        return "Predicted values", "Pearson Residuals", "Std. Pearson resid."
    return "Fitted values", "Residuals", "Standardized residuals"


def _residuals_panel(fit: Fit) -> Panel:
    # R leaves the weights out of this one panel.
    is_weighted_lm = fit.is_weighted and not isinstance(fit, GlmFit)
    x, y = fit.linear, fit.response - fit.linear if is_weighted_lm else fit.observations["pearson"].to_numpy()
    fitted, residuals, _ = _titles(fit)
    marks = (fit.frame.row_names, extremes(y), _smooth(fit, x, y), _level(x))
    return Panel("residuals", "Residuals vs Fitted", fitted, residuals, x, y, *marks)


def _qq_panel(fit: Fit) -> Panel:
    rows, half = _standardised(fit), isinstance(fit, GlmFit)
    y = np.abs(rows["std_residual"].to_numpy()) if half else rows["std_residual"].to_numpy()
    x, line = normal_scores(y, half)
    y_title = "|Std. Deviance resid.|" if half else "Standardized residuals"
    return Panel("qq", "Q-Q Residuals", "Theoretical Quantiles", y_title, x, y, rows.index, extremes(y), None, line)


def _scale_panel(fit: Fit) -> Panel:
    rows = _standardised(fit)
    x, y = rows["linear"].to_numpy(), np.sqrt(np.abs(rows["std_pearson"].to_numpy()))
    fitted, _, standardised = _titles(fit)
    marks = (rows.index, extremes(y), _smooth(fit, x, y))
    return Panel("scale", "Scale-Location", fitted, f"√|{standardised}|", x, y, *marks)


def _factor_panel(fit: Fit) -> Panel | None:
    """With one leverage for all rows, R spreads the residuals over the combinations of the factors' levels."""
    factors = {label: vector for label, vector in fit.frame.variables.items() if vector.kind == "factor"}
    if not factors:
        return None
    x = np.zeros(fit.n)
    for factor in factors.values():
        x = x * len(factor.levels) + factor.values
    label, first = next(iter(factors.items()))
    block = np.prod([len(factor.levels) for factor in factors.values()]) / len(first.levels)
    ticks = {float(block * (index + 0.5) - 0.5): level for index, level in enumerate(first.levels)}
    y = fit.observations["std_pearson"].to_numpy()
    titles = ("Constant Leverage: Residuals vs Factor Levels", f"Factor Level Combinations ({label})", _titles(fit)[2])
    return Panel("leverage", *titles, x, y, fit.frame.row_names, extremes(y), _smooth(fit, x, y), _level(x), {}, ticks)


def _leverage_panel(fit: Fit) -> Panel:
    everyone = fit.observations["leverage"]
    if np.ptp(everyone) < 1e-10 * everyone.mean() and (by_factor := _factor_panel(fit)):
        return by_factor
    rows = _standardised(fit)
    x, y = rows["leverage"].to_numpy(), rows["std_pearson"].to_numpy()
    grid = np.linspace(x.max() / 100, min(1, x.max() * 1.04), 100)
    contours = {level: (grid, np.sqrt(level * fit.rank * (1 - grid) / grid)) for level in COOK_LEVELS}
    marks = (rows.index, extremes(rows["cooks_distance"].to_numpy()), _smooth(fit, x, y), _level(grid), contours)
    return Panel("leverage", "Residuals vs Leverage", "Leverage", _titles(fit)[2], x, y, *marks)


def has_panels(fit: Fit) -> bool:
    return fit.df_residual > 0 and not fit.is_perfect


@cached_on_owner
def panel(fit: Fit, name: PanelName) -> Panel:
    """The fit must pass `has_panels`."""
    builders = {"residuals": _residuals_panel, "qq": _qq_panel, "scale": _scale_panel, "leverage": _leverage_panel}
    return builders[name](fit)
