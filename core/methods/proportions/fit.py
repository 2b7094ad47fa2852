"""R's `prop.test` and `binom.test`."""

import math
from dataclasses import dataclass, replace

import numpy as np
import scipy
from scipy import special

from core.methods.contingency.fit.chi_squared import LEAST_EXPECTED, POOR_APPROXIMATION, pearson_statistic
from core.methods.htest.result import HypothesisTest
from core.models.tails import critical_value, interval_for, scipy_side
from core.rlang.vectors import Floats
from core.text import NO_TEXT, LearnerError, Text, code


@dataclass(frozen=True)
class ProportionTest(HypothesisTest):
    """Of one proportion, it has a `null_value`. Of several, it tests whether they are equal."""

    part_order = "statistic parameter p.value estimate null.value conf.int alternative method data.name"

    has_small_counts: bool = False

    @property
    def caution(self) -> Text:
        return POOR_APPROXIMATION if self.has_small_counts else NO_TEXT


class BinomialTest(HypothesisTest):
    part_order = "statistic parameter p.value conf.int estimate null.value alternative method data.name"

    @property
    def df_names(self) -> list[str]:
        return ["number of trials"]


def _require_trials(successes: Floats, trials: Floats, p: float) -> None:
    are_counts = successes.shape == trials.shape and len(trials) and np.isfinite(trials).all()
    if not (are_counts and ((successes >= 0) & (successes <= trials) & (trials > 0)).all() and 0 < p < 1):
        raise LearnerError(
            f"성공 횟수마다 그 이상인 시행 횟수가 있어야 하고, {code('p')}은(는) 0과 1 사이여야 합니다.",
            f"Each count of successes needs at least as many trials, and {code('p')} lies between 0 and 1.",
        )


def _score_limit(share: float, trials: float, z: float) -> float:
    """Wilson's: the proportion from which the `share` lies -z standard errors."""
    if not 0 < share < 1 and (share >= 1) == (z > 0):
        return float(z > 0)
    spread = math.sqrt(share * (1 - share) / trials + z**2 / (4 * trials**2))
    return (share + z**2 / (2 * trials) + z * spread) / (1 + z**2 / trials)


def _interval(shares: Floats, trials: Floats, correction: float, alternative: str, level: float) -> tuple[float, float]:
    z = critical_value(level, None, alternative)
    slack, least = correction * float(np.sum(1 / trials)), 0 if len(shares) == 1 else -1
    if len(shares) == 1:
        low, high = (_score_limit(shares[0] + sign * slack, trials[0], sign * z) for sign in (-1, 1))
    else:
        reach = z * math.sqrt(np.sum(shares * (1 - shares) / trials)) + slack
        low, high = shares[0] - shares[1] - reach, shares[0] - shares[1] + reach
    return interval_for(alternative, low, high, least, 1)


def proportion_test(
    successes: Floats, trials: Floats, p: float, alternative: str, level: float, correct: bool
) -> ProportionTest:
    """`p` is the null value of a single proportion. More than two have no direction, interval or correction."""
    _require_trials(successes, trials, p)
    shares, count = successes / trials, len(trials)
    common = p if count == 1 else successes.sum() / trials.sum()
    counts, expected = np.column_stack([successes, trials - successes]), np.outer(trials, [common, 1 - common])
    correction = min(0.5, float(np.abs(counts - expected).min())) if correct and count <= 2 else 0
    statistic, df = pearson_statistic(counts, expected, correction), max(1, count - 1)
    alternative = alternative if count <= 2 else "two.sided"
    z = math.copysign(math.sqrt(statistic), shares[0] - common)
    sides = {"less": special.ndtr(z), "greater": special.ndtr(-z), "two.sided": special.chdtrc(df, statistic)}
    kind = "proportions test" if count == 1 else "test for equality of proportions"
    test = ProportionTest(
        f"{count}-sample {kind} {'with' if correction else 'without'} continuity correction",
        "X-squared",
        statistic,
        float(sides[alternative]),
        (df,),
        alternative=alternative,
        interval=_interval(shares, trials, correction, alternative, level) if count <= 2 else None,
        level=level,
        has_small_counts=bool(expected.min() < LEAST_EXPECTED),
    )
    if count == 1:
        return replace(test, null_value=("p", p), estimates={"p": float(shares[0])})
    estimates = {f"prop {place}": share for place, share in enumerate(shares.tolist(), 1)}
    return replace(test, hypothesis=alternative, estimates=estimates)


def binomial_test(successes: float, trials: float, p: float, alternative: str, level: float) -> BinomialTest:
    _require_trials(np.array([successes]), np.array([trials]), p)
    if max(abs(count - round(count)) for count in (successes, trials)) > 1e-7 or trials >= 2**31:
        raise LearnerError(
            "성공 횟수와 시행 횟수는 정수여야 합니다.", "The successes and the trials must be whole numbers."
        )
    result = scipy.stats.binomtest(round(successes), round(trials), p, scipy_side(alternative))
    low, high = map(float, result.proportion_ci(level))
    return BinomialTest(
        "Exact binomial test",
        "number of successes",
        successes,
        float(result.pvalue),
        (trials,),
        alternative=alternative,
        null_value=("probability of success", p),
        estimates={"probability of success": successes / trials},
        interval=(low, high),
        level=level,
    )
