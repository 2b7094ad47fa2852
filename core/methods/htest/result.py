"""The result of a hypothesis test, with all that R prints of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from core.rlang.classes import RValue
from core.rlang.numbers import format_number
from core.rlang.vectors import Floats, Vector
from core.text import NO_TEXT, LearnerError, Text, code

# As R words each alternative.
ALTERNATIVES = {"two.sided": "not equal to", "less": "less than", "greater": "greater than"}


@dataclass(frozen=True)
class HypothesisTest(RValue):
    """Each test is a subclass, which its explanations are registered for. `method` is its title in R.

    `symbol` names the statistic, and is empty if there is none.
    `alternative` is a key of ALTERNATIVES, which `hypothesis` words if there is no
    `null_value`. That and `estimates` are by R's names for them. `data_name` is the R code of what was tested.
    """

    r_class = ("htest",)
    part_order: ClassVar[str] = "statistic parameter p.value estimate null.value alternative method data.name conf.int"

    method: str
    symbol: str
    statistic: float
    p_value: float
    df: tuple[float, ...] = ()
    hypothesis: str = ""
    alternative: str = "two.sided"
    null_value: tuple[str, float] | None = None
    estimates: Mapping[str, float] = field(default_factory=dict)
    interval: tuple[float, float] | None = None
    level: float = 0.95
    data_name: str = ""

    @property
    def df_names(self) -> list[str]:
        """As R labels them."""
        return df_kinds(len(self.df))

    @property
    def caution(self) -> Text:
        """R's warning about this result, if it has one."""
        return NO_TEXT

    @property
    def stated_alternative(self) -> str:
        if not self.null_value:
            return self.hypothesis
        name, value = self.null_value
        return f"true {name} is {ALTERNATIVES[self.alternative]} {format_number(value)}"

    def extra_parts(self) -> dict[str, Vector]:
        """The named parts that only this test has in R, such as `stderr`."""
        return {}


def df_kinds(count: int) -> list[str]:
    """The kinds of figure that a test's degrees of freedom are printed as."""
    return ["df"] if count == 1 else ["df1", "df2"][:count]


def finite_samples(samples: list[Floats], least: int, function: str) -> list[Floats]:
    """Each without its missing values. It must keep at `least` so many."""
    kept, name = [sample[~np.isnan(sample)] for sample in samples], code(f"{function}()")
    if min(map(len, kept)) < least or not all(np.isfinite(sample).all() for sample in kept):
        raise LearnerError(
            f"{name}에는 표본마다 결측이 아닌 값이 {least}개 이상 필요하고, 무한대인 값은 없어야 합니다.",
            f"{name} needs at least {least} value(s) in each sample that are not missing, and none that is infinite.",
        )
    return kept


def require_groups(samples: list[Floats]) -> None:
    if len(samples) < 2:
        raise LearnerError("비교할 집단이 둘 이상 필요합니다.", "There must be at least two groups to compare.")
