"""Checking the arguments that a function was given, and saying what is wrong with them."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass
from typing import TypeVar

from core.rlang.deparse import deparse
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Vector
from core.text import NO_TEXT, LearnerError, Text, code, codes

CHECK_ARGUMENTS = Text("인수의 종류와 순서를 확인하세요.", "Check the kind and order of the arguments.")


Value = TypeVar("Value")


@dataclass(frozen=True)
class DotsArgument:
    name: str | None
    node: Node
    value: object


def wrong_value(function: str, node: Node, remedy: Text = CHECK_ARGUMENTS) -> LearnerError:
    shown = code(deparse(node)[:80])
    return LearnerError(
        f"{code(function)}에 넘긴 {shown} 값은 그 자리에 쓸 수 없습니다. {remedy.ko}",
        f"{code(function)} cannot use {shown} there. {remedy.en}",
    )


def operands_of(call: Call, *counts: int) -> list[Node]:
    """For syntax such as `if`, which has one of these numbers of parts unless it is called by its name."""
    if len(call.arguments) not in counts:
        raise wrong_value(call.function, call)
    return call.operands


def missing_argument(function: str, parameter: str) -> LearnerError:
    call, name = code(f"{function}()"), code(parameter)
    return LearnerError(f"{call}에 {name} 인수가 필요합니다.", f"{call} needs {name}.")


def not_taken(function: str, argument: str, known: Iterable[str] = ()) -> LearnerError:
    name, given, listed = code(f"{function}()"), code(argument[:80]), codes(known)
    refusal = Text(
        f"{name}에 {given} 인수는 여기서 쓸 수 없습니다. 빼면 결과가 달라질 수 있으니, 필요하면 R에서 실행하세요.",
        f"{name} does not take {given} here. The result may differ without it, so run this in R if you need it.",
    )
    return LearnerError.saying(
        refusal + (Text(f"쓸 수 있는 인수: {listed}", f"It takes: {listed}.") if listed else NO_TEXT)
    )


def refuse_settings(function: str, items: Iterable[DotsArgument], *settings: str) -> None:
    """R's `settings` that are not supported here, and that must not pass for data."""
    if given := next((item.name for item in items if item.name in settings), None):
        raise not_taken(function, given)


def require_one_length(function: str, variables: Iterable[Sized]) -> None:
    if len(set(map(len, variables))) != 1:
        name = code(f"{function}()")
        raise LearnerError(f"{name}에는 길이가 같은 변수를 넘기세요.", f"{name} needs variables of one length.")


def values_of(kind: type[Value], function: str, items: Iterable[DotsArgument]) -> list[Value]:
    """An item of any other class is refused."""
    values = []
    for item in items:
        if not isinstance(item.value, kind):
            raise wrong_value(function, item.node)
        values.append(item.value)
    return values


def vectors_of(function: str, items: Iterable[DotsArgument]) -> list[Vector]:
    return values_of(Vector, function, items)


def choose(given: str, choices: tuple[str, ...], argument: str) -> str:
    """The choice that `given` is or abbreviates."""
    starting = [given] if given in choices else [choice for choice in choices if choice.startswith(given)]
    if len(starting) != 1:
        listed = codes(f'"{choice}"' for choice in choices)
        raise LearnerError(
            f"{code(argument)}에는 {listed} 가운데 하나를 쓰세요. 입력한 값: {code(given)}",
            f"{code(argument)} must be one of {listed}, not {code(given)}.",
        )
    return starting[0]


def require_level(level: float) -> None:
    if not 0 < level < 1:
        raise LearnerError(
            f"신뢰수준은 {code('0.95')}처럼 0과 1 사이의 수로 쓰세요.",
            f"A confidence level lies between 0 and 1, such as {code('0.95')}.",
        )
