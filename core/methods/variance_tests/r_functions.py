"""R's `var.test`, `bartlett.test` and `oneway.test`, and car's `leveneTest`, on vectors or on a formula."""

from dataclasses import replace

import pandas as pd

from core import limits
from core.methods.htest.r_functions import (
    Samples,
    formula_samples,
    over_groups,
    reported,
    require_two_groups,
    side_of,
    vector_samples,
)
from core.methods.variance_tests.fit import (
    LeveneTest,
    OneWayTest,
    VarianceRatioTest,
    bartlett_test,
    levene_test,
    one_way_test,
    variance_ratio_test,
)
from core.models.model import TermsModel, prepare
from core.rlang.arguments import choose, missing_argument, require_level, require_one_length, wrong_value
from core.rlang.binding import bind, use_method
from core.rlang.deparse import deparse
from core.rlang.generics import GenericFunction
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node, bare_name
from core.rlang.vectors import Vector
from core.script.functions.models import model_of
from core.text import Text, code

_var_test = GenericFunction[VarianceRatioTest]("r_functions")


def _tested(samples: Samples, ratio: float, alternative: str, level: float) -> VarianceRatioTest:
    require_level(level)
    return replace(variance_ratio_test(samples.values, ratio, side_of(alternative), level), data_name=samples.name)


@_var_test.method(Vector)
def _on_vectors(
    call: Call, x: Vector, y: Vector, ratio: float = 1, alternative: str = "two.sided", conf_level: float = 0.95
) -> VarianceRatioTest:
    return _tested(vector_samples(call, x, y), ratio, alternative, conf_level)


@_var_test.method(Call)
def _on_formula(
    scope: Scope,
    call: Call,
    formula: Call,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    *,
    ratio: float = 1,
    alternative: str = "two.sided",
    conf_level: float = 0.95,
) -> VarianceRatioTest:
    require_two_groups(call, samples := formula_samples(scope, call, formula, data, subset))
    return _tested(samples, ratio, alternative, conf_level)


def _one_way(
    scope: Scope,
    call: Call,
    formula: Call,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    *,
    var_equal: bool = False,
) -> OneWayTest:
    samples = formula_samples(scope, call, formula, data, subset)
    return reported(scope, one_way_test(samples.values, var_equal), " and ".join(map(deparse, formula.operands)))


def _levene(
    scope: Scope,
    call: Call,
    y: Vector | Call | TermsModel,
    group: Vector | pd.DataFrame | None = None,
    center: Node | None = None,
    *,
    data: pd.DataFrame | None = None,
) -> LeveneTest:
    """The groups of a formula or a fit are the combinations of its factors."""
    centre = choose("median" if center is None else bare_name(center), ("median", "mean"), "center")
    if isinstance(y, Vector):
        if not isinstance(group, Vector):
            raise missing_argument("leveneTest", "group")
        require_one_length("leveneTest", [y.flat, group.flat])
        values, factors = y.flat.numbers(), [group.as_factor()]
    else:
        table = group if isinstance(group, pd.DataFrame) else data
        frame = y.frame if isinstance(y, TermsModel) else prepare(*model_of(scope, y, table))[1]
        values, factors = frame.response.numbers(), [*frame.variables.values()]
    if values.ndim > 1 or not factors or any(each.kind != "factor" for each in factors):
        example = code("y ~ factor(g)")
        remedy = Text(f"집단 변수는 {example}처럼 범주형이어야 합니다.", f"Groups are factors, as in {example}.")
        raise wrong_value("leveneTest", call.operands[0], remedy)
    cells = pd.Series(values).groupby([each.values for each in factors])
    limits.check_levels(cells.ngroups)
    return levene_test([own.to_numpy() for _, own in cells], centre)


FUNCTIONS = {"var.test": use_method(_var_test, "x", "formula"), "bartlett.test": over_groups(bartlett_test)}
FUNCTIONS |= bind({"oneway.test": _one_way, "leveneTest": _levene})
