"""R's `t.test`, on vectors or on a formula."""

from dataclasses import replace

import pandas as pd

from core.methods.htest.r_functions import (
    Samples,
    one_or_two_samples,
    side_of,
    vector_samples,
)
from core.methods.t_test.fit import Design, TTest, t_test
from core.rlang.arguments import require_level
from core.rlang.binding import use_method
from core.rlang.generics import GenericFunction
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Vector

_t_test = GenericFunction[TTest]("r_functions")


def _tested(samples: Samples, paired: bool, var_equal: bool, mu: float, alternative: str, level: float) -> TTest:
    require_level(level)
    unpaired: Design = "one sample" if len(samples.values) == 1 else "pooled" if var_equal else "welch"
    test = t_test(samples.values, "paired" if paired else unpaired, mu, side_of(alternative), level)
    return replace(test, data_name=samples.name)


@_t_test.method(Vector)
def _on_vectors(
    call: Call,
    x: Vector,
    y: Vector | None = None,
    alternative: str = "two.sided",
    mu: float = 0,
    paired: bool = False,
    var_equal: bool = False,
    conf_level: float = 0.95,
) -> TTest:
    return _tested(vector_samples(call, x, y, paired), paired, var_equal, mu, alternative, conf_level)


@_t_test.method(Call)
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
    var_equal: bool = False,
    conf_level: float = 0.95,
) -> TTest:
    samples = one_or_two_samples(scope, call, formula, data, subset, paired)
    test = _tested(samples, False, var_equal, mu, alternative, conf_level)
    if not samples.levels:
        return test
    first, second = (f"group {level}" for level in samples.levels)
    return replace(
        test,
        null_value=(f"difference in means between {first} and {second}", mu),
        estimates=dict(zip((f"mean in {first}", f"mean in {second}"), test.estimates.values(), strict=True)),
    )


FUNCTIONS = {"t.test": use_method(_t_test, "x", "formula")}
