"""R's `t.test`, from SciPy's t distribution."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from core.methods.htest.result import HypothesisTest
from core.models.tails import critical_value, interval_for, p_value_of
from core.rlang.numbers import EPSILON
from core.rlang.vectors import Floats, Vector, doubles
from core.text import LearnerError

Design = Literal["one sample", "paired", "pooled", "welch"]

# By design: the title, what the null value is of, and the estimates. The pooled title does start with a space.
_NAMES: dict[Design, tuple[str, str, tuple[str, ...]]] = {
    "one sample": ("One Sample t-test", "mean", ("mean of x",)),
    "paired": ("Paired t-test", "mean difference", ("mean difference",)),
    "pooled": (" Two Sample t-test", "difference in means", ("mean of x", "mean of y")),
    "welch": ("Welch Two Sample t-test", "difference in means", ("mean of x", "mean of y")),
}


@dataclass(frozen=True, kw_only=True)
class TTest(HypothesisTest):
    """`sizes` are the samples'. `estimate` is the mean or the difference that is tested, and `std_error` is its own."""

    part_order = "statistic parameter p.value conf.int estimate null.value stderr alternative method data.name"

    design: Design
    sizes: tuple[int, ...]
    estimate: float
    std_error: float

    def extra_parts(self) -> dict[str, Vector]:
        return {"stderr": doubles(self.std_error)}


def _error_and_df(samples: list[Floats], design: Design) -> tuple[float, float]:
    sizes = np.array([len(sample) for sample in samples])
    squares = np.array([np.sum((sample - sample.mean()) ** 2) for sample in samples])
    if design != "welch":
        df = int(np.sum(sizes - 1))
        return math.sqrt(squares.sum() / df * np.sum(1 / sizes)), df
    variances = squares / (sizes - 1) / sizes
    return math.sqrt(variances.sum()), float(variances.sum() ** 2 / np.sum(variances**2 / (sizes - 1)))


def _require_enough(samples: list[Floats], design: Design) -> None:
    sizes = [len(sample) for sample in samples]
    if min(sizes) < (1 if design == "pooled" else 2) or sum(sizes) <= len(sizes):
        raise LearnerError(
            "t 검정에는 표본마다 결측이 아닌 값이 2개 이상 필요합니다.",
            "A t test needs at least 2 values in each sample that are not missing.",
        )
    if not all(np.isfinite(sample).all() for sample in samples):
        raise LearnerError("무한대인 값이 있어 검정할 수 없습니다.", "An infinite value cannot be tested.")


@np.errstate(invalid="ignore")
def t_test(samples: list[Floats], design: Design, mu: float, alternative: str, level: float) -> TTest:
    """A paired test takes one sample: the differences. Missing values are left out."""
    samples = [sample[~np.isnan(sample)] for sample in samples]
    _require_enough(samples, design)
    means = [float(sample.mean()) for sample in samples]
    error, df = _error_and_df(samples, design)
    if error <= 10 * EPSILON * max(map(abs, means)):
        raise LearnerError(
            "값이 모두 같아 표준오차가 0이므로 t 검정을 할 수 없습니다.",
            "The values do not vary, so the standard error is 0 and there can be no t test.",
        )
    estimate = means[0] - sum(means[1:])
    t, reach = (estimate - mu) / error, error * critical_value(level, df, alternative)
    title, parameter, names = _NAMES[design]
    return TTest(
        title,
        "t",
        t,
        p_value_of(t, df, alternative),
        (df,),
        alternative=alternative,
        null_value=(parameter, mu),
        estimates=dict(zip(names, means, strict=True)),
        interval=interval_for(alternative, estimate - reach, estimate + reach),
        level=level,
        design=design,
        sizes=tuple(map(len, samples)),
        estimate=estimate,
        std_error=error,
    )
