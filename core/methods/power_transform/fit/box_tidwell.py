"""Box and Tidwell's (1962) powers for predictors, and their score tests."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from core.models.qr import Reduction, reduce, solve
from core.models.tails import two_sided_p_values
from core.rlang.budget import check_time
from core.rlang.classes import RValue
from core.rlang.vectors import Floats
from core.text import LearnerError


@dataclass(frozen=True, eq=False)
class PredictorPowers(RValue):
    """`table` has each predictor's power, and the t and p-value for its being 1. `f_value` tests them all."""

    r_class = ("boxTidwell",)
    table: pd.DataFrame
    iterations: int
    converged: bool
    f_value: float
    df_residual: int

    @property
    def f_p_value(self) -> float:
        return float(special.fdtrc(len(self.table), self.df_residual, self.f_value))


def _with_constructed(y: Floats, x: Floats, others: Floats) -> tuple[Reduction, Floats]:
    """The fit with x log x added for each x, and by what factor that would change each one's power."""
    columns = np.column_stack([others, x, x * np.log(x)])
    reduction = reduce(columns, y) if np.isfinite(columns).all() else None
    if reduction is None or reduction.rank < columns.shape[1] or len(y) <= reduction.rank:
        raise LearnerError(
            "지수를 추정하는 계산이 발산했거나, 서로 완전히 겹치는 항이 있습니다. "
            "종속변수와 관계가 약하거나 값이 두 가지뿐인 변수는 other.x로 옮기세요.",
            "The search for the powers diverged, or some terms repeat each other. "
            "Move to other.x any predictor that has a weak effect or only two values.",
        )
    count, plain = x.shape[1], reduction.rank - x.shape[1]
    slopes = solve(reduction.triangle[np.ix_(*[[*range(plain), -1]] * 2)])[-count:]
    return reduction, 1 + solve(reduction.triangle)[-count:] / slopes


@np.errstate(all="ignore")
def box_tidwell(y: Floats, x: pd.DataFrame, others: Floats, tolerance: float, most_steps: int) -> PredictorPowers:
    """`others` has the intercept and the columns that keep their form."""
    values, count = x.to_numpy(), x.shape[1]
    first, powers = _with_constructed(y, values, others)
    df = len(y) - first.rank
    variance = first.residual_sum / df
    t_values = (solve(first.triangle) / np.linalg.norm(first.inverse, axis=1))[-count:] / np.sqrt(variance)
    before, steps = np.ones(count), 0
    while (
        not (converged := np.abs((powers - before) / (powers + tolerance)).max() <= tolerance) and steps <= most_steps
    ):
        check_time()
        before, powers, steps = powers, powers * _with_constructed(y, values**powers, others)[1], steps + 1
    columns = {
        "MLE of lambda": powers,
        "Score Statistic (t)": t_values,
        "Pr(>|t|)": two_sided_p_values(t_values, df),
    }
    f_value = float(np.mean(first.effects[-count:] ** 2) / variance)
    return PredictorPowers(pd.DataFrame(columns, x.columns), steps, bool(converged), f_value, df)
