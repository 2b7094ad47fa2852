"""Calling a typed Python function by R's rules for matching arguments.

A parameter's annotation says what it gets: `Node` the expression unevaluated, a scalar type the single value,
any other class the value if it is of that class. `_` in a name is R's `.`, but for one at the end, and
`*items: Item` is R's `...`.
Parameters named `scope` and `call` get the caller's scope and the call with its arguments named.
"""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass
from functools import cached_property
from types import NoneType
from typing import Any, get_args

import pandas as pd

from core.rlang.budget import HELD, hold
from core.rlang.deparse import deparse
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Argument, Call, Constant, Name, Node, apply
from core.rlang.vectors import Vector
from core.text import LearnerError, Text, code, codes

_SCALARS = (float, int, bool, str)
_CHECK_ARGUMENTS = Text("인수의 종류와 순서를 확인하세요.", "Check the kind and order of the arguments.")


@dataclass(frozen=True)
class Item:
    name: str | None
    node: Node
    value: object


@dataclass(frozen=True)
class RList:
    """`parts` are (name, value) pairs, printed under `title`."""

    parts: tuple[tuple[str | None, object], ...]
    title: str = ""

    @classmethod
    def of(cls, values: Mapping[str, object], title: str = "") -> "RList":
        return cls(tuple(values.items()), title)

    @property
    def named(self) -> dict[str, object]:
        return {name: value for name, value in self.parts if name}

    @cached_property
    def leaves(self) -> list[object]:
        """The parts, with each inner list's in its place."""
        return [leaf for _, part in self.parts for leaf in (isinstance(part, RList) and part.leaves) or [part]]


def size_of(value: object) -> int:
    if isinstance(value, RList):
        return sum(size_of(leaf) for leaf in value.leaves if not isinstance(leaf, RList))
    return value.values.size if isinstance(value, Vector) else value.size if isinstance(value, pd.DataFrame) else 0


def wrong_value(function: str, node: Node, remedy: Text = _CHECK_ARGUMENTS) -> LearnerError:
    shown = code(deparse(node)[:80])
    return LearnerError(
        f"{code(function)}에 넘긴 {shown} 값은 그 자리에 쓸 수 없습니다. {remedy.ko}",
        f"{code(function)} cannot use {shown} there. {remedy.en}",
    )


def not_taken(function: str, argument: str, known: Iterable[str] = ()) -> LearnerError:
    name, given, listed = code(f"{function}()"), code(argument[:80]), codes(known)
    ko, en = (f"쓸 수 있는 인수: {listed}", f"It takes: {listed}.") if listed else ("빼고 실행하세요.", "Leave it out.")
    return LearnerError(f"{name}에 {given} 인수는 쓸 수 없습니다. {ko}", f"{name} does not take {given} here. {en}")


def refuse_settings(function: str, items: Iterable[Item], *settings: str) -> None:
    """R's `settings` that are not supported here, and that must not pass for data."""
    if given := next((item.name for item in items if item.name in settings), None):
        raise not_taken(function, given)


def require_one_length(function: str, variables: Iterable[Sized]) -> None:
    if len(set(map(len, variables))) != 1:
        name = code(f"{function}()")
        raise LearnerError(f"{name}에는 길이가 같은 변수를 넘기세요.", f"{name} needs variables of one length.")


def _evaluate(node: Node, scope: Scope) -> object:
    value = scope.evaluate(node)
    if isinstance(node, Call):
        hold(size_of(value))
    return value


def vectors_of(function: str, items: Iterable[Item]) -> list[Vector]:
    for item in (items := list(items)):
        if not isinstance(item.value, Vector):
            raise wrong_value(function, item.node)
    return [item.value for item in items if isinstance(item.value, Vector)]


def _remedy(accepted: tuple[object, ...], node: Node, value: object) -> Text:
    if accepted[0] is pd.DataFrame and isinstance(node, Constant) and isinstance(node.value, str):
        return Text("데이터의 이름은 따옴표 없이 쓰세요.", "Write a table's name without quotes.")
    if accepted[0] is pd.DataFrame and isinstance(value, Vector):
        table = code("data.frame(x = 3)")
        return Text(f"그 자리에는 {table} 같은 표가 들어갑니다.", f"That place takes a table, such as {table}.")
    if accepted[0] is Vector and isinstance(value, pd.DataFrame) and len(value.columns):
        column = code(deparse(apply("$", node, Name(value.columns[0])))[:80])
        return Text(f"{column}처럼 열 하나를 고르세요.", f"Pick one column, as in {column}.")
    return _CHECK_ARGUMENTS


def _convert(annotation: Any, node: Node, scope: Scope, function: str) -> object:
    accepted = get_args(annotation) or (annotation,)
    if Constant in accepted:
        return node
    if accepted[0] is str and isinstance(node, Name) and node.name and not scope.knows(node.name):
        quoted = code(f'"{node.name}"')
        raise wrong_value(function, node, Text(f"{quoted}처럼 따옴표로 감싸세요.", f"Put it in quotes: {quoted}."))
    value = _evaluate(node, scope)
    if accepted[0] in _SCALARS and isinstance(value, Vector) and len(value) == 1 and not value.missing[0]:
        if accepted[0] is str and value.is_text:
            return value.strings()[0]
        if accepted[0] is not str and not value.is_text and math.isfinite(value.values.flat[0]):
            return accepted[0](value.values.flat[0])
    elif isinstance(value, accepted) and (value is not None or NoneType in accepted):
        return value
    raise wrong_value(function, node, _remedy(accepted, node, value))


def _r_name(parameter: str) -> str:
    return parameter.removesuffix("_").replace("_", ".")


class _Bound:
    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def has_dots(self) -> bool:
        return any(p.kind is p.VAR_POSITIONAL for p in self.parameters.values())

    @cached_property
    def formals(self) -> dict[str, inspect.Parameter]:
        own = (p for p in self.parameters.values() if p.name not in ("scope", "call"))
        return {_r_name(p.name): p for p in own if p.kind is not p.VAR_POSITIONAL}

    def _match(self, call: Call) -> tuple[dict[str, Node], list[Argument]]:
        matched: dict[str, Node] = {}
        rest = []
        for argument in call.arguments:
            name = argument.name
            if name and name not in self.formals:
                # After `...`, only a whole name matches.
                starting = [
                    formal
                    for formal, p in self.formals.items()
                    if formal.startswith(name) and not (self.has_dots and p.kind is p.KEYWORD_ONLY)
                ]
                name = starting[0] if len(starting) == 1 else name
            if name in self.formals and name not in matched:
                matched[name] = argument.value
            else:
                rest.append(argument)
        free = [name for name, p in self.formals.items() if name not in matched and p.kind is not p.KEYWORD_ONLY]
        extra = []
        for argument in rest:
            if argument.name is None and free:
                matched[free.pop(0)] = argument.value
            else:
                extra.append(argument)
        return {name: matched[name] for name in self.formals if name in matched}, extra

    def _check(self, call: Call, matched: dict[str, Node], extra: list[Argument]) -> None:
        function = code(f"{call.function}()")
        if extra and not self.has_dots:
            raise not_taken(call.function, extra[0].name or deparse(extra[0].value), self.formals)
        for name, parameter in self.formals.items():
            if name not in matched and parameter.default is parameter.empty:
                raise LearnerError(f"{function}에 {code(name)} 인수가 필요합니다.", f"{function} needs {code(name)}.")

    def __call__(self, scope: Scope, call: Call) -> object:
        held = HELD.get()
        try:
            return self._call(scope, call)
        finally:
            HELD.set(held)

    def _call(self, scope: Scope, call: Call) -> object:
        matched, extra = self._match(call)
        self._check(call, matched, extra)
        values: dict[str, object] = {
            "scope": scope,
            "call": Call(call.function, tuple(Argument(node, name) for name, node in matched.items())),
        }
        for name, node in matched.items():
            values[self.formals[name].name] = _convert(self.formals[name].annotation, node, scope, call.function)
        leading: list[object] = []
        keywords = {}
        for name, parameter in self.parameters.items():
            if parameter.kind is parameter.VAR_POSITIONAL:
                leading.extend(Item(each.name, each.value, _evaluate(each.value, scope)) for each in extra)
            elif parameter.kind is parameter.KEYWORD_ONLY:
                keywords[name] = values.get(name, parameter.default)
            else:
                leading.append(values.get(name, parameter.default))
        return self.function(*leading, **keywords)


def bind(functions: Mapping[str, Callable[..., object]]) -> dict[str, Function]:
    return {name: _Bound(function) for name, function in functions.items()}


def choose(given: str, choices: tuple[str, ...], argument: str) -> str:
    """The choice that `given` abbreviates."""
    starting = [choice for choice in choices if choice.startswith(given)]
    if len(starting) != 1:
        listed = codes(f'"{choice}"' for choice in choices)
        raise LearnerError(
            f"{code(argument)}에는 {listed} 가운데 하나를 쓰세요. 입력한 값: {code(given)}",
            f"{code(argument)} must be one of {listed}, not {code(given)}.",
        )
    return starting[0]
