"""What the R functions of all tests share: their samples, their cautions and the named parts of their results."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import numpy as np
import pandas as pd

from core import limits
from core.methods.htest.result import ALTERNATIVES, HypothesisTest
from core.models.frame import build_frame
from core.rlang import closures
from core.rlang.arguments import choose, require_one_length, wrong_value
from core.rlang.base.frames import columns_of
from core.rlang.base.list_functions import contents_of
from core.rlang.binding import use_method
from core.rlang.deparse import deparse
from core.rlang.generics import GenericFunction
from core.rlang.lists import RList, own_list
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Floats, Vector, characters, doubles
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.models import model_of
from core.text import LearnerError, code, codes

Test = TypeVar("Test", bound=HypothesisTest)


@dataclass(frozen=True)
class Samples:
    """`name` is R's `data.name` for them, and `levels` are their groups' if a variable divided them."""

    name: str
    values: list[Floats]
    levels: tuple[str, ...] = ()


def side_of(alternative: str) -> str:
    return choose(alternative, tuple(ALTERNATIVES), "alternative")


def reported(scope: Scope, test: Test, data_name: str) -> Test:
    scope.warnings.extend(filter(None, [test.caution]))
    return replace(test, data_name=data_name)


def written(call: Call, count: int, joiner: str = " and ") -> str:
    """The code of the first few arguments."""
    return joiner.join(deparse(closures.written(node)) for node in call.operands[:count])


def _divided(name: str, values: Floats, by: Vector) -> Samples:
    group = by.as_factor()
    limits.check_levels(len(group.levels))
    return Samples(name, [values[group.values == place] for place in range(len(group.levels))], group.levels)


def formula_samples(scope: Scope, call: Call, formula: Call, data: pd.DataFrame | None, subset: Node | None) -> Samples:
    """`y ~ 1` is one sample, and `y ~ group` one for each group."""
    terms, source = model_of(scope, formula, data, subset)
    frame = build_frame(source, terms.response, terms.variables)
    if len(frame.variables) > 1 or any(each.columns for each in (frame.response, *frame.variables.values())):
        raise wrong_value(call.function, formula)
    values, name = frame.response.numbers(), deparse(terms.response)
    if not frame.variables:
        return Samples(name, [values])
    ((label, variable),) = frame.variables.items()
    return _divided(f"{name} by {label}", values, variable)


def _grouped_samples(call: Call, x: Vector | RList | pd.DataFrame, g: Vector | None) -> Samples:
    """Values with their groups, or a list of samples."""
    if isinstance(x, Vector) and g is not None:
        require_one_length(call.function, (x.flat, g.flat))
        present = ~np.isnan(x.flat.numbers())
        return _divided(written(call, 2), x.flat.values[present], g.flat.take(present))
    parts = [] if isinstance(x, Vector) else x.parts if isinstance(x, RList) else columns_of(x)
    if not parts or not all(isinstance(part, Vector) for _, part in parts):
        raise wrong_value(call.function, call.operands[0])
    return Samples(written(call, 1), [part.flat.numbers() for _, part in parts if isinstance(part, Vector)])


def over_groups(run: Callable[[list[Floats]], HypothesisTest]) -> Function:
    """The R function for a test of any number of groups, which takes a formula, values with their groups, or a list."""
    generic = GenericFunction[HypothesisTest]("r_functions")

    @generic.method(Call)
    def on_formula(
        scope: Scope, call: Call, formula: Call, data: pd.DataFrame | None = None, subset: Node | None = None
    ) -> HypothesisTest:
        samples = formula_samples(scope, call, formula, data, subset)
        return reported(scope, run(samples.values), samples.name)

    @generic.method(Vector, RList, pd.DataFrame)
    def on_values(
        scope: Scope, call: Call, x: Vector | RList | pd.DataFrame, g: Vector | None = None
    ) -> HypothesisTest:
        samples = _grouped_samples(call, x, g)
        return reported(scope, run(samples.values), samples.name)

    return use_method(generic, "x", "formula")


def require_two_groups(call: Call, samples: Samples) -> None:
    if len(samples.values) != 2:
        name, label = code(f"{call.function}()"), code(samples.name.rpartition(" by ")[2])
        count, levels = len(samples.values), f" ({codes(samples.levels, 5)})" if samples.levels else ""
        raise LearnerError(
            f"{name} 함수는 두 집단을 비교하는데 {label}에는 집단이 {count}개{levels.strip()} 있습니다.",
            f"{name} compares two groups, but {label} has {count}{levels}.",
        )


def vector_samples(call: Call, x: Vector, y: Vector | None, paired: bool = False) -> Samples:
    """One sample or two. Of a `paired` test, the differences."""
    values = [each.flat.numbers() for each in (x, y) if each is not None]
    name = written(call, len(values))
    if not paired:
        return Samples(name, values)
    if y is None:
        example = code(f"{call.function}(before, after, paired = TRUE)")
        raise LearnerError(
            f"대응표본 검정에는 {example}처럼 변수가 둘 필요합니다.", f"A paired test needs two variables: {example}."
        )
    require_one_length(call.function, values)
    return Samples(name, [values[0] - values[1]])


def one_or_two_samples(
    scope: Scope, call: Call, formula: Call, data: pd.DataFrame | None, subset: Node | None, paired: bool | None
) -> Samples:
    """Those of a formula, which takes no `paired`."""
    if paired is not None:
        example = code(f"{call.function}(before, after, paired = TRUE)")
        raise LearnerError(
            f"모형식으로는 어느 행끼리 짝인지 알 수 없어 {code('paired')}을(를) 쓸 수 없습니다. "
            f"대응표본이면 {example}처럼 쓰세요.",
            f"A formula does not say which rows are pairs, so it takes no {code('paired')}. For pairs: {example}.",
        )
    if (samples := formula_samples(scope, call, formula, data, subset)).levels:
        require_two_groups(call, samples)
    return samples


def _interval(test: HypothesisTest) -> Vector:
    assert test.interval
    return doubles(test.interval).with_attributes({"conf.level": doubles(test.level)})


@parts_of.method(HypothesisTest)
def _parts(test: HypothesisTest) -> NamedParts:
    parts: NamedParts = {"statistic": partial(doubles, test.statistic, [test.symbol])} if test.symbol else {}
    if test.df:
        parts["parameter"] = partial(doubles, test.df, test.df_names)
    parts["p.value"] = partial(doubles(test.p_value).known_as, "test part", test, "test.p_value")
    if test.interval:
        parts["conf.int"] = partial(_interval, test)
    if test.estimates:
        parts["estimate"] = partial(doubles, list(test.estimates.values()), list(test.estimates))
    if test.null_value:
        parts["null.value"] = partial(doubles, test.null_value[1], test.null_value[:1])
    parts |= {name: partial(test.extra_parts().get, name) for name in test.extra_parts()}
    if test.stated_alternative:
        parts["alternative"] = partial(characters, [test.hypothesis or test.alternative])
    parts |= {"method": partial(characters, [test.method]), "data.name": partial(characters, [test.data_name])}
    return {name: parts[name] for name in test.part_order.split() if name in parts}


@contents_of.method(HypothesisTest)
def _contents(test: HypothesisTest) -> RList:
    return own_list((name, make and make()) for name, make in parts_of(test).items())
