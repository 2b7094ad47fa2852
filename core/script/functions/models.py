"""R's functions for formulas, and those that take any fit."""

from dataclasses import replace

import numpy as np
import pandas as pd

from core import limits
from core.models.frame import ModelData
from core.models.model import HasLikelihood, LikelihoodModel, Model
from core.models.terms import Terms, expand, require_two_sides
from core.rlang.arguments import DotsArgument, wrong_value
from core.rlang.base.frames import as_frame
from core.rlang.binding import bind
from core.rlang.deparse import deparse, quote_name
from core.rlang.lists import RList
from core.rlang.parser import parse_expression
from core.rlang.scope import Function, Scope
from core.rlang.syntax import DOT, NULL, Call, Node, apply, names_in, substituted, walk
from core.rlang.vectors import Vector, characters, doubles, integers
from core.tables.conventions import unique_names
from core.text import LearnerError, Text


def as_formula(object_: Call | Vector | Model) -> Call:
    if isinstance(object_, Model):
        return replace(object_.formula, environment=object_.frame.source.scope.without_table())
    if isinstance(object_, Call):
        # A fit's `call` is the one other kind of code that can be a value.
        return object_ if object_.function == "~" else require_two_sides(object_)
    limits.check_printed_values(len(object_))
    formula = parse_expression(" ".join(map(str, object_.strings())))
    return formula if isinstance(formula, Call) and formula.function == "~" else expand(formula).formula


def _formula(scope: Scope, call: Call) -> Call:
    return call if call.environment else replace(call, environment=scope)


def _as_formula(scope: Scope, object_: Call | Vector | Model) -> Call:
    return _formula(scope, as_formula(object_))


def _reformulate(scope: Scope, termlabels: Vector, response: str = "") -> Call:
    limits.check_printed_values(len(termlabels))
    return _as_formula(scope, characters([f"{quote_name(response)} ~ {' + '.join(map(str, termlabels.strings()))}"]))


def model_of(
    scope: Scope,
    formula: Call | Vector,
    data: pd.DataFrame | None,
    subset: Node | None = None,
    weights: Node | None = None,
) -> tuple[Terms, ModelData]:
    if unset := scope.state.get("model options"):
        raise unset.because(
            Text(
                "그 설정 없이는 R과 다른 모형이 나옵니다. R의 기본 설정으로 적합하려면 변수와 출력을 지우고 "
                "그 줄 없이 다시 실행하세요.",
                "Without its setting, the model would differ from R's. To fit it with R's defaults, "
                "clear the variables and run the code without that line.",
            )
        )
    terms = expand(formula := as_formula(formula), None if data is None else list(data.columns))
    return terms, ModelData(scope.of(formula).within(data), subset, None if weights == NULL else weights)


def new_rows(newdata: pd.DataFrame | RList | None) -> pd.DataFrame | None:
    """The argument of `predict`, as a table."""
    new = None if newdata is None else as_frame(newdata)
    if new is not None and not len(new):
        raise LearnerError(
            "새 데이터에 행이 없습니다. 예측할 행을 넣으세요.", "The new data has no rows. Give some to predict."
        )
    return new


def _updated_formula(model: Model | Call, change: Call) -> Call:
    old, (*left, right) = require_two_sides(as_formula(model)), change.operands
    response = substituted(left[0], {DOT: old.operands[0]}.get) if left else old.operands[0]
    # Each dot stands for a whole side, so repeated updates would make a formula grow without end.
    size = sum(1 for _ in walk(old)) * sum(part == DOT for part in walk(change))
    limits.refuse_above(limits.STATEMENT_TOKENS, size, "모형식의 길이", "The length of the formula")
    if isinstance(model, Call):
        new = expand(apply("~", response, old.operands[1])).updated(right).formula
    else:
        new = model.updated_formula(response, right)
    return replace(new, environment=old.environment)


def _update(scope: Scope, call: Call) -> object:
    """The model's own call is run again, with its formula and any other named argument changed."""
    model = scope.evaluate(call.operands[0]) if call.arguments else None
    if isinstance(model, Call) and len(call.arguments) == 2:
        if not isinstance(change := scope.evaluate(call.operands[1]), Call | Vector):
            raise wrong_value("update", call.operands[1])
        return _updated_formula(model, as_formula(change))
    if not isinstance(model, Model):
        raise wrong_value("update", call)
    changed = model.call
    for argument in call.arguments[1:]:
        if argument.name in (None, "formula", "formula."):
            if not isinstance(formula := scope.evaluate(argument.value), Call | Vector):
                raise wrong_value("update", argument.value)
            changed = changed.replacing("formula", _updated_formula(model, as_formula(formula)))
        else:
            changed = changed.replacing(argument.name, argument.value)
    kept = tuple(each for each in changed.arguments if each.value != NULL)
    return scope.evaluate(Call(changed.function, kept, changed.package))


def _variable_names(expr: Call) -> Vector:
    return characters(filter(None, names_in(expr)))


def _deviance(object_: LikelihoodModel) -> Vector:
    return doubles(object_.deviance).known_as("deviance", object_)


def _log_likelihood(object_: HasLikelihood) -> Vector:
    return (
        doubles(object_.log_likelihood).with_attributes({"df": integers(object_.parameter_count)}).with_class("logLik")
    )


def _information(call: Call, object_: HasLikelihood, *others: DotsArgument, k: float = 2) -> Vector | pd.DataFrame:
    fits, rows = [DotsArgument(None, call.operands[0], object_), *others], []
    for item in fits:
        if not isinstance(fit := item.value, HasLikelihood):
            raise wrong_value(call.function, item.node)
        penalty = np.log(fit.n) if call.function == "BIC" else k
        rows.append((fit.parameter_count, fit.information(penalty)))
    if not others:
        return doubles(rows[0][1]).known_as("information", object_, penalty)
    return pd.DataFrame(rows, unique_names(deparse(item.node) for item in fits), ["df", call.function], float)


FUNCTIONS: dict[str, Function] = {"~": _formula, "update": _update} | bind(
    {
        **dict.fromkeys(("formula", "as.formula"), _as_formula),
        "reformulate": _reformulate,
        "all.vars": _variable_names,
        "deviance": _deviance,
        "logLik": _log_likelihood,
        **dict.fromkeys(("AIC", "BIC"), _information),
    }
)
