"""R's `wilcox.test` and `kruskal.test`, from SciPy."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy

from core import limits
from core.methods.htest.result import HypothesisTest, finite_samples, require_groups
from core.models.tails import scipy_side
from core.rlang.vectors import Floats
from core.text import NO_TEXT, LearnerError, Text

_EXACT_BELOW, _MOST_EXACT = 50, 200
_APPROXIMATED = Text(
    "같은 값(동순위)이나 0인 차가 있어 정확한 p-value 대신 정규근사를 썼습니다.",
    "There are ties or zero differences, so the p-value is a normal approximation and not exact.",
)


@dataclass(frozen=True)
class WilcoxonTest(HypothesisTest):
    """Its symbol is W for the rank sum, and V for signed ranks. A printout does not show the `sizes`."""

    sizes: tuple[int, ...] = ()
    could_not_be_exact: bool = False

    @property
    def caution(self) -> Text:
        return _APPROXIMATED if self.could_not_be_exact else NO_TEXT


class KruskalWallisTest(HypothesisTest):
    pass


def _require_variation(varies: bool) -> None:
    if not varies:
        raise LearnerError(
            "값이 모두 같아 순위를 비교할 수 없습니다.", "The values are all equal, so they have no ranks."
        )


def wilcoxon_test(
    samples: list[Floats], is_paired: bool, mu: float, alternative: str, exact: bool | None, correct: bool
) -> WilcoxonTest:
    """A paired test takes one sample: the differences."""
    first, *others = finite_samples(samples, 1, "wilcox.test")
    shifted = first - mu if others else (first - mu)[first != mu]
    ranked = np.concatenate([shifted, *others]) if others else np.abs(shifted)
    sizes, distinct = (len(shifted), *map(len, others)), len(np.unique(ranked))
    _require_variation(distinct > len(others))
    wants_exact = max(sizes) < _EXACT_BELOW if exact is None else exact
    is_exact = wants_exact and distinct == len(ranked) and len(shifted) == len(first)
    if is_exact:
        limits.refuse_above(_MOST_EXACT, max(sizes), "정확검정의 표본 크기", "The size of an exact test's sample")
    method: Literal["exact", "asymptotic"] = "exact" if is_exact else "asymptotic"
    side = scipy_side(alternative)
    if others:
        statistic, p_value = scipy.stats.mannwhitneyu(shifted, others[0], correct, side, method=method)
    else:
        statistic = scipy.stats.rankdata(ranked)[shifted > 0].sum()
        p_value = scipy.stats.wilcoxon(shifted, correction=correct, alternative=side, method=method).pvalue
    kind = "exact test" if is_exact else "test with continuity correction" if correct else "test"
    return WilcoxonTest(
        f"Wilcoxon {'rank sum' if others else 'signed rank'} {kind}",
        "W" if others else "V",
        float(statistic),
        float(p_value),
        alternative=alternative,
        null_value=("location shift" if others or is_paired else "location", mu),
        sizes=sizes,
        could_not_be_exact=wants_exact and not is_exact,
    )


def kruskal_wallis_test(samples: list[Floats]) -> KruskalWallisTest:
    require_groups(samples)
    samples = finite_samples(samples, 1, "kruskal.test")
    _require_variation(bool(np.ptp(np.concatenate(samples))))
    statistic, p_value = map(float, scipy.stats.kruskal(*samples))
    title = "Kruskal-Wallis rank sum test"
    return KruskalWallisTest(title, "Kruskal-Wallis chi-squared", statistic, p_value, (len(samples) - 1,))
