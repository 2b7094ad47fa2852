"""R's `wilcox.test` and `kruskal.test`, on vectors or on a formula."""

import pandas as pd

from core.methods.htest.r_functions import (
    one_or_two_samples,
    over_groups,
    reported,
    side_of,
    vector_samples,
)
from core.methods.rank_tests.fit import WilcoxonTest, kruskal_wallis_test, wilcoxon_test
from core.rlang.binding import use_method
from core.rlang.generics import GenericFunction
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Vector

_wilcox_test = GenericFunction[WilcoxonTest]("r_functions")


@_wilcox_test.method(Vector)
def _on_vectors(
    scope: Scope,
    call: Call,
    x: Vector,
    y: Vector | None = None,
    alternative: str = "two.sided",
    mu: float = 0,
    paired: bool = False,
    exact: bool | None = None,
    correct: bool = True,
    *,
    conf_level: float = 0.95,
) -> WilcoxonTest:
    """Without `conf.int`, which is not offered, R ignores `conf.level` too."""
    samples = vector_samples(call, x, y, paired)
    test = wilcoxon_test(samples.values, paired, mu, side_of(alternative), exact, correct)
    return reported(scope, test, samples.name)


@_wilcox_test.method(Call)
def _on_formula(
    scope: Scope,
    call: Call,
    formula: Call,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    *,
    alternative: str = "two.sided",
    mu: float = 0,
    paired: bool | None = None,
    exact: bool | None = None,
    correct: bool = True,
    conf_level: float = 0.95,
) -> WilcoxonTest:
    samples = one_or_two_samples(scope, call, formula, data, subset, paired)
    return reported(scope, wilcoxon_test(samples.values, False, mu, side_of(alternative), exact, correct), samples.name)


FUNCTIONS = {"wilcox.test": use_method(_wilcox_test, "x", "formula"), "kruskal.test": over_groups(kruskal_wallis_test)}
