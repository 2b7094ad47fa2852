"""Calling a typed Python function by R's rules for matching arguments.

A parameter's annotation says what it gets: `Node` the expression unevaluated, a scalar type the single value
(`float | int` an int only if R's is an integer),
`FunctionValue` a function or the one that a string names, and any other class the value if it is of that class.
`_` in a name is R's `.`, but for one at the end, and
`__` is R's `_`. `*items: DotsArgument` is R's `...`.
Parameters named `scope` and `call` get the caller's scope and the call with its arguments named.
"""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from types import NoneType
from typing import Any, get_args

import pandas as pd

from core import limits
from core.rlang.arguments import CHECK_ARGUMENTS, DotsArgument, missing_argument, not_taken, wrong_value
from core.rlang.budget import hold
from core.rlang.classes import class_of
from core.rlang.closures import FunctionValue, supplied, written
from core.rlang.deparse import deparse
from core.rlang.generics import GenericFunction
from core.rlang.lists import size_of
from core.rlang.scope import Function, Scope
from core.rlang.syntax import EMPTY, Argument, Call, Constant, Name, Node, apply
from core.rlang.vectors import Vector
from core.text import Text, code

_SCALARS = (float, int, bool, str)
_GAP = Argument(EMPTY)  # After a last comma. R takes it for an argument that was not given, except in `...`.


def _evaluate(node: Node, scope: Scope) -> object:
    value = scope.evaluate(node)
    if isinstance(node, Call):
        hold(value)
    return value


def _items(arguments: Sequence[Argument], scope: Scope) -> list[DotsArgument]:
    """A variable that is named a hundred times is held once, but a function would copy it as often."""
    items = [DotsArgument(each.name, written(each.value), _evaluate(each.value, scope)) for each in arguments]
    if len(items) > 2:  # Two never pass twice the larger.
        sizes = [size_of(item.value) for item in items]
        most = max(limits.DESIGN_CELLS, 2 * max(sizes))
        limits.refuse_above(most, sum(sizes), "인수에 든 값의 수", "The number of values in the arguments")
    return items


def _remedy(accepted: tuple[object, ...], node: Node, value: object) -> Text:
    if accepted[0] is pd.DataFrame and isinstance(node, Constant) and isinstance(node.value, str):
        return Text("데이터의 이름은 따옴표 없이 쓰세요.", "Write a table's name without quotes.")
    if accepted[0] is pd.DataFrame and isinstance(value, Vector):
        table = code("data.frame(x = 3)")
        return Text(f"그 자리에는 {table} 같은 표가 들어갑니다.", f"That place takes a table, such as {table}.")
    if accepted[0] is Vector and isinstance(value, pd.DataFrame) and len(value.columns):
        column = code(deparse(apply("$", node, Name(value.columns[0])))[:80])
        return Text(f"{column}처럼 열 하나를 고르세요.", f"Pick one column, as in {column}.")
    return CHECK_ARGUMENTS


def _function_at(node: Node, scope: Scope, function: str) -> FunctionValue:
    """As in R, a variable that is no function is passed over: `sapply(d, mean)` works beside a number `mean`."""
    value = scope.evaluate(node)
    if isinstance(value, FunctionValue):
        return value
    if isinstance(value, Vector) and value.kind == "character" and len(value) == 1:
        return scope.function(str(value.values.flat[0]))
    if type(node) is not Name:
        raise wrong_value(function, node)
    return scope.function(node.name)


def _convert(
    accepted: tuple[Any, ...], node: Node, scope: Scope, function: str, evaluated: Mapping[int, object] | None
) -> object:
    """`evaluated` has the values of the arguments that are known already, by the id of their node."""
    if Constant in accepted:
        return node
    if accepted[0] is FunctionValue:
        return _function_at(node, scope, function)
    if accepted[0] is str and type(node) is Name and node.name and not scope.knows(node.name):
        quoted = code(f'"{node.name}"')
        raise wrong_value(function, node, Text(f"{quoted}처럼 따옴표로 감싸세요.", f"Put it in quotes: {quoted}."))
    value = evaluated[id(node)] if evaluated and id(node) in evaluated else _evaluate(node, scope)
    if accepted[0] in _SCALARS and isinstance(value, Vector) and len(value) == 1 and not value.missing[0]:
        if accepted[0] is str and value.is_text:
            return value.strings()[0]
        if accepted[0] is not str and not value.is_text and math.isfinite(value.values.flat[0]):
            return (int if value.kind == "integer" and int in accepted else accepted[0])(value.values.flat[0])
    elif isinstance(value, accepted) and (value is not None or NoneType in accepted):
        return value
    scope.refuse_builtin(node, value)
    raise wrong_value(function, node, _remedy(accepted, node, value))


def _r_name(parameter: str) -> str:
    return parameter.removesuffix("_").replace("_", ".").replace("..", "_")


class _Signature:
    """A Python function's parameters, by their names in R."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.parameters = inspect.signature(function).parameters
        own = [p for p in self.parameters.values() if p.name not in ("scope", "call")]
        self.has_dots = any(p.kind is p.VAR_POSITIONAL for p in own)
        self.formals = {_r_name(p.name): p for p in own if p.kind is not p.VAR_POSITIONAL}
        self.accepted = {name: get_args(p.annotation) or (p.annotation,) for name, p in self.formals.items()}
        self.positional = [name for name, p in self.formals.items() if p.kind is not p.KEYWORD_ONLY]
        self.required = [name for name, p in self.formals.items() if p.default is p.empty]
        kinds = (inspect.Parameter.POSITIONAL_ONLY, *[inspect.Parameter.POSITIONAL_OR_KEYWORD] * self.has_dots)
        self.leading = [(name, p.default) for name, p in self.parameters.items() if p.kind in kinds]
        self.takes_scope, self.takes_call = "scope" in self.parameters, "call" in self.parameters
        self.python_names = {name: p.name for name, p in self.formals.items()}

    def _formal(self, name: str) -> str | None:
        """The parameter that has this name, or alone starts with it. After `...`, only a whole name matches."""
        if name in self.formals:
            return name
        starting = [each for each in (self.positional if self.has_dots else self.formals) if each.startswith(name)]
        return starting[0] if len(starting) == 1 else None

    def match(self, call: Call) -> tuple[dict[str, Node], Sequence[Argument]]:
        if call.is_positional:
            return dict(zip(self.positional, call.operands, strict=False)), call.arguments[len(self.positional) :]
        matched: dict[str, Node] = {}
        rest = []
        for argument in call.arguments:
            if argument.name and (name := self._formal(argument.name)) and name not in matched:
                matched[name] = argument.value
            else:
                rest.append(argument)
        if not self.has_dots and call.function not in ("[", "[[") and rest and rest[-1] == _GAP:
            del rest[-1]
        free = [name for name in self.positional if name not in matched]
        extra = []
        for argument in rest:
            if argument.name is None and free:
                matched[free.pop(0)] = argument.value
            else:
                extra.append(argument)
        given = (name for name in self.formals if name in matched)
        return {
            name: matched[name] for name in given if matched[name] is not EMPTY or Constant in self.accepted[name]
        }, extra

    def check(self, call: Call, matched: dict[str, Node], extra: Sequence[Argument]) -> None:
        if extra and not self.has_dots:
            raise not_taken(call.function, extra[0].name or deparse(extra[0].value), self.formals)
        for name in self.required:
            if name not in matched:
                raise missing_argument(call.function, name)


class _Bound:
    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function

    @cached_property
    def signature(self) -> _Signature:
        """It is slow to read, and a session calls few of its functions."""
        return _Signature(self.function)

    def call(self, scope: Scope, call: Call, evaluated: Mapping[int, object] | None = None) -> object:
        own = self.signature
        matched, extra = own.match(call)
        own.check(call, matched, extra)
        values: dict[str, object] = {"scope": scope} if own.takes_scope else {}
        if own.takes_call:
            named = tuple(map(Argument, matched.values(), matched))
            values["call"] = Call(call.function, named, call.package, alias=call.alias)
        for name, node in matched.items():
            values[own.python_names[name]] = _convert(own.accepted[name], node, scope, call.function, evaluated)
        if not (own.leading or extra):
            return self.function(**values)
        leading = [values.pop(name, default) for name, default in own.leading]
        return self.function(*leading, *_items(extra, scope), **values)


def bind(functions: Mapping[str, Callable[..., object]]) -> dict[str, Function]:
    return {name: _Bound(function).call for name, function in functions.items()}


_bound = cache(_Bound)


def _own_method(scope: Scope, generic: str, value: object) -> FunctionValue | None:
    """Such as a learner's `predict.regsubsets`."""
    return next(filter(None, (scope.own_function(f"{generic}.{each}") for each in class_of(value))), None)


def use_method(generic: GenericFunction[Any], *names: str) -> Function:
    """An R function that hands its call to the method for its first argument, as R's `UseMethod` does.

    `names` are what the methods call that argument, if not `object`.
    """
    names = names or ("object",)

    def dispatch(scope: Scope, call: Call) -> object:
        named = [each.value for each in call.arguments if each.name and any(n.startswith(each.name) for n in names)]
        if not (nodes := named or [each.value for each in call.arguments if not each.name]):
            raise missing_argument(call.function, names[0])
        value = _evaluate(nodes[0], scope)
        if not call.package and (own := _own_method(scope, call.function, value)):
            known = Argument(supplied(value, nodes[0]))
            return own.call(
                scope, replace(call, arguments=(known, *(x for x in call.arguments if x.value is not nodes[0])))
            )
        if not (method := generic.method_for(value)):
            scope.refuse_builtin(nodes[0], value)
            raise wrong_value(call.function, nodes[0])
        return _bound(method).call(scope, call, {id(nodes[0]): value})

    return dispatch
