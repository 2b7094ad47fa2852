"""The outlier test, and the table of influence measures with the rules that flag a row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import special

from core.methods.regression.diagnostics import deletion
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.linear import LinearFit
from core.models.design import INTERCEPT
from core.models.normal_scores import without_noise
from core.models.tails import two_sided_p_values
from core.rlang.base.abbreviation import abbreviations
from core.rlang.classes import RValue
from core.rlang.vectors import Floats
from core.text import LearnerError

# The measures that follow those of the coefficients, by R's headers.
MEASURES = {"dffit": "dffits", "cov.r": "covratio", "cook.d": "cooks_distance", "hat": "leverage"}


@dataclass(frozen=True, eq=False)
class OutlierTest(RValue):
    """The `rows` past the `cutoff` or, if none is `significant`, the most extreme. `count` rows were tested."""

    r_class = ("outlierTest",)
    fit: Fit
    rows: NDArray[np.intp]
    names: pd.Index
    studentised: Floats
    p_values: Floats
    count: int
    significant: bool
    cutoff: float

    @property
    def bonferroni(self) -> Floats:
        return self.count * self.p_values


def outlier_df(fit: Fit) -> int | None:
    """Of the t distribution that a studentised residual follows. None where it is taken to be normal."""
    return fit.df_residual - 1 if isinstance(fit, LinearFit) else None


def outlier_p_values(fit: Fit, studentised: Floats) -> Floats:
    return two_sided_p_values(studentised, outlier_df(fit))


def outlier_test(fit: Fit, names: pd.Index, cutoff: float, most: int, ordered: bool) -> OutlierTest:
    values = deletion.studentised(fit)
    if fit.is_perfect or not len(tested := np.flatnonzero(~np.isnan(values))):
        raise LearnerError(
            "잔차가 0이거나 잔차 자유도가 2보다 작아 이상치를 검정할 수 없습니다. 행을 늘리거나 변수를 줄이세요.",
            "The residuals are zero or have under 2 degrees of freedom, so none can be tested. "
            "Use more rows or fewer terms.",
        )
    sizes = np.minimum(np.abs(values[tested]), 1e6)
    worst_first = tested[np.argsort(-without_noise(sizes), kind="stable")]
    # Only those that may be listed need a p-value.
    rows = worst_first[:most] if ordered else tested
    past = rows[len(tested) * outlier_p_values(fit, values[rows]) <= cutoff][:most]
    rows = past if len(past) else worst_first[:1]
    p_values = outlier_p_values(fit, values[rows])
    return OutlierTest(fit, rows, names[rows], values[rows], p_values, len(tested), bool(len(past)), cutoff)


@dataclass(frozen=True, eq=False)
class InfluenceMeasures(RValue):
    """A column for each estimated coefficient's DFBETAS, then the `MEASURES`."""

    r_class = ("infl",)
    fit: Fit
    values: Floats

    @cached_property
    def headers(self) -> list[str]:
        names = [column.name for column in self.fit.estimated_columns]
        short = ("1_" if name == INTERCEPT else own for name, own in zip(names, abbreviations(names), strict=True))
        return [*(f"dfb.{name}" for name in short), *MEASURES]

    @property
    def is_flagged(self) -> NDArray[np.bool_]:
        return np.asarray(self.flags.any(axis=1))

    @cached_property
    def flags(self) -> NDArray[np.bool_]:
        rules, rank = flag_rules(self.fit), self.fit.rank
        distances = np.abs(self.values)
        distances[:, rank + 1] = np.abs(self.values[:, rank + 1] - 1)
        return distances > [*[rules["dfbetas"]] * rank, *(rules[kind] for kind in MEASURES.values())]


def flag_rules(fit: Fit) -> dict[str, float]:
    """The size past which R flags each measure. For the covariance ratio it is the distance from 1."""
    rank, n, df = fit.rank, fit.n, fit.df_residual
    return {
        "dfbetas": 1,
        "dffits": 3 * (rank / df) ** 0.5,
        "covratio": 3 * rank / df,
        "cooks_distance": float(special.fdtri(rank, df, 0.5)),
        "leverage": 3 * rank / n,
    }


def influence_measures(fit: Fit) -> InfluenceMeasures:
    others = deletion.dffits(fit), deletion.covariance_ratios(fit), fit.observations["cooks_distance"]
    return InfluenceMeasures(fit, np.column_stack([deletion.dfbetas(fit), *others, deletion.leverages(fit)]))


@dataclass(frozen=True, eq=False)
class FlaggedRows:
    """What `summary` prints of the measures, to so many `decimals`."""

    measures: InfluenceMeasures
    decimals: int

    @property
    def rows(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.measures.is_flagged)


class NoteworthyRows(pd.DataFrame):  # type: ignore[misc]
    """The data frame that `influencePlot` gives, which remembers its `fit` and the `rows` there."""

    _metadata = ["fit", "rows"]  # noqa: RUF012
    fit: Fit
    rows: NDArray[np.intp]
