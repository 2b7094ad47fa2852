"""R's `var.test`, `bartlett.test` and `oneway.test`, and car's `leveneTest`, from SciPy."""

import math
from dataclasses import dataclass
from functools import cached_property

import pandas as pd
import scipy
from scipy import special

from core.methods.htest.result import HypothesisTest, finite_samples, require_groups
from core.models.anova_table import AnovaTable
from core.models.tails import covered_share, interval_for, tail_area
from core.rlang.vectors import Floats
from core.text import LearnerError


@dataclass(frozen=True)
class VarianceRatioTest(HypothesisTest):
    """A printout does not show the two `variances`."""

    part_order = "statistic parameter p.value conf.int estimate null.value alternative method data.name"

    variances: tuple[float, ...] = ()

    @property
    def df_names(self) -> list[str]:
        return ["num df", "denom df"]


class BartlettTest(HypothesisTest):
    part_order = "statistic parameter p.value data.name method"


class OneWayTest(HypothesisTest):
    """Of equal means. Welch's does not assume equal variances."""

    part_order = "statistic parameter p.value method data.name"

    @property
    def df_names(self) -> list[str]:
        return ["num df", "denom df"]

    @property
    def is_welch(self) -> bool:
        return "not assuming" in self.method


@dataclass(frozen=True, eq=False)
class LeveneTest(AnovaTable):
    """An ANOVA of the distances from each group's `centre`, its mean or its median."""

    centre: str
    test: HypothesisTest

    @cached_property
    def table(self) -> pd.DataFrame:
        test = self.test
        columns = {"Df": test.df, "F value": [test.statistic, math.nan], "Pr(>F)": [test.p_value, math.nan]}
        return pd.DataFrame(columns, ["group", " "], dtype=float)


def _varying(samples: list[Floats], function: str) -> list[Floats]:
    samples = finite_samples(samples, 2, function)
    if not all(sample.var() > 0 for sample in samples):
        raise LearnerError(
            "값이 모두 같은 집단이 있어 분산을 비교할 수 없습니다.",
            "One group's values do not vary, so the variances cannot be compared.",
        )
    return samples


def variance_ratio_test(samples: list[Floats], ratio: float, alternative: str, level: float) -> VarianceRatioTest:
    if ratio <= 0:
        raise LearnerError("분산의 비는 0보다 커야 합니다.", "A ratio of variances must be above 0.")
    samples = _varying(samples, "var.test")
    variances, df = tuple(float(each.var(ddof=1)) for each in samples), tuple(len(each) - 1 for each in samples)
    estimate, covered = variances[0] / variances[1], covered_share(level, alternative)
    low, high = (estimate / special.fdtri(*df, [covered, 1 - covered])).tolist()
    return VarianceRatioTest(
        "F test to compare two variances",
        "F",
        f_value := estimate / ratio,
        tail_area(special.fdtr(*df, f_value), special.fdtrc(*df, f_value), alternative),
        df,
        alternative=alternative,
        null_value=("ratio of variances", ratio),
        estimates={"ratio of variances": estimate},
        interval=interval_for(alternative, low, high, least=0),
        level=level,
        variances=variances,
    )


def bartlett_test(samples: list[Floats]) -> BartlettTest:
    require_groups(samples)
    statistic, p_value = map(float, scipy.stats.bartlett(*_varying(samples, "bartlett.test")))
    title = "Bartlett test of homogeneity of variances"
    return BartlettTest(title, "Bartlett's K-squared", statistic, p_value, (len(samples) - 1,))


def _group_counts(samples: list[Floats]) -> tuple[float, float]:
    return len(samples) - 1, sum(map(len, samples)) - len(samples)


def levene_test(samples: list[Floats], centre: str) -> LeveneTest:
    require_groups(samples)
    samples = finite_samples(samples, 1, "leveneTest")
    if max(map(len, samples)) < 3 or not math.isfinite((found := scipy.stats.levene(*samples, center=centre))[0]):
        raise LearnerError(
            "중심에서의 거리가 집단 안에서 모두 같아 검정할 수 없습니다. 집단마다 행이 셋 이상 있는지 확인하세요.",
            "Within each group the distances from the centre are equal. Check that groups have three or more rows.",
        )
    return LeveneTest(centre, HypothesisTest("Levene", "F", float(found[0]), float(found[1]), _group_counts(samples)))


def one_way_test(samples: list[Floats], equal_variances: bool) -> OneWayTest:
    require_groups(samples)
    samples, title = _varying(samples, "oneway.test"), "One-way analysis of means"
    between, within = _group_counts(samples)
    if equal_variances:
        statistic, p_value = map(float, scipy.stats.f_oneway(*samples))
        return OneWayTest(title, "F", statistic, p_value, (between, within))
    from statsmodels.stats.oneway import anova_oneway

    welch, title = anova_oneway(samples), f"{title} (not assuming equal variances)"
    return OneWayTest(title, "F", float(welch.statistic), float(welch.pvalue), (between, float(welch.df_denom)))
