"""Blocks, conditions and loops."""

import time
from collections.abc import Iterable, Iterator
from functools import partial

from core import limits
from core.rlang.arguments import operands_of, wrong_value
from core.rlang.base.list_functions import elements_of, length_of
from core.rlang.budget import check_time, hold
from core.rlang.deparse import deparse
from core.rlang.effects import effects_of
from core.rlang.errors import RError
from core.rlang.scalars import OPERATIONS, scalar_of
from core.rlang.scope import Function, Scope
from core.rlang.syntax import EMPTY, Call, Constant, Node, bare_name, functions_in, names_in
from core.rlang.vectors import Vector, characters, logicals
from core.rlang.visibility import Invisible
from core.text import LearnerError, Text, code, codes

_TRUTH_OF_TEXT = dict.fromkeys(("TRUE", "true", "True", "T"), True) | dict.fromkeys(
    ("FALSE", "false", "False", "F"), False
)
_LEAVE_A_LOOP = frozenset({"break", "return", "stop", "stopifnot", "warning", "message"})
_ROUNDS_BEFORE_DOUBT, _SECONDS_TO_JUDGE = 100, 3


class Jump(RError):
    """`break` or `next`, on its way out to a loop in `scope`. It is an error if it meets none."""

    def __init__(self, word: str, scope: Scope) -> None:
        super().__init__(f"{code(word)} 문은 반복문 안에서만 씁니다.", f"{code(word)} is used only inside a loop.")
        self.word, self.scope = word, scope


def _jump(scope: Scope, call: Call) -> None:
    raise Jump(call.function, scope)


def _block(scope: Scope, call: Call) -> object:
    result = None
    for statement in call.arguments:
        result = scope.result(statement.value)
    return result


def _group(scope: Scope, call: Call) -> object:
    return scope.evaluate(*operands_of(call, 1))


def _truth(scope: Scope, condition: Node) -> bool | None:
    """None for NA."""
    if (scalar := scalar_of(condition, scope)) is not None:
        return bool(scalar)
    if (value := scope.evaluate(condition)) is not None and not isinstance(value, Vector):
        scope.refuse_builtin(condition, value)
        raise wrong_value("if", condition)
    if value is None or value.values.size != 1:
        shown, count = code(deparse(condition)[:80]), 0 if value is None else value.values.size
        remedy = codes(["ifelse()", "any()", "all()"])
        raise RError(
            f"조건은 값이 하나여야 하는데 {shown}의 값은 {count}개입니다. 여러 값에는 {remedy} 함수를 쓰세요.",
            f"A condition must be one value, but {shown} has {count}. For several values, use {remedy}.",
        )
    if value.kind == "character":
        return _TRUTH_OF_TEXT.get(value.values.flat[0])
    return None if value.missing.any() else value.kind == "factor" or bool(value.values.flat[0])


def _holds(scope: Scope, condition: Node) -> bool:
    if (truth := _truth(scope, condition)) is None:
        shown, remedy = code(deparse(condition)[:80]), code("is.na()")
        raise RError(
            f"조건 {shown}의 값이 TRUE도 FALSE도 아닙니다. 결측값은 {remedy} 함수로 먼저 가려내세요.",
            f"The condition {shown} is neither TRUE nor FALSE. Test for a missing value first, with {remedy}.",
        )
    return truth


def _if(scope: Scope, call: Call) -> object:
    condition, yes, *no = operands_of(call, 2, 3)
    if _holds(scope, condition):
        return scope.result(yes)
    return scope.result(no[0]) if no else Invisible()


def _short_circuit(decisive: bool, scope: Scope, call: Call) -> Vector:
    """`||` and `&&`, whose right side is not evaluated once the left has decided."""
    left, right = operands_of(call, 2)
    if (first := _truth(scope, left)) is decisive or (second := _truth(scope, right)) is decisive:
        return logicals(decisive)
    return logicals(float("nan") if None in (first, second) else not decisive)


def _switch(scope: Scope, call: Call) -> object:
    if not call.arguments or (key := scope.vector(call.operands[0])).values.size != 1 or key.kind == "factor":
        raise wrong_value("switch", call.operands[0] if call.arguments else call)
    cases, wanted = call.arguments[1:], key.values.flat[0]
    if key.kind != "character":
        return scope.result(cases[int(wanted) - 1].value) if 1 <= wanted < len(cases) + 1 else Invisible()
    matching = [place for place, case in enumerate(cases) if case.name == (wanted or "NA")]
    start = [*matching, *(place for place, case in enumerate(cases) if not case.name), len(cases)][0]
    # An empty case falls through to the next.
    return next((scope.result(case.value) for case in cases[start:] if case.value != EMPTY), Invisible())


def _loop(scope: Scope, rounds: Iterable[None], body: Node) -> Invisible:
    for _ in rounds:
        check_time()
        try:
            scope.result(body)
        except Jump as jump:
            if jump.scope is not scope:
                raise
            if jump.word == "break":
                break
    return Invisible()


def _for(scope: Scope, call: Call) -> Invisible:
    variable, sequence, body = operands_of(call, 3)
    hold(values := scope.evaluate(sequence))
    scope.refuse_builtin(sequence, values)
    if isinstance(values, Vector) and values.kind == "factor":
        values = characters(values.strings())
    name, elements = bare_name(variable), elements_of(values, "for", sequence)
    scope.assign(name, None)
    return _loop(scope, _counted_rounds(scope, name, elements, length_of(values) or 0, body), body)


def _counted_rounds(scope: Scope, name: str, elements: Iterable[object], count: int, body: Node) -> Iterator[None]:
    """A loop whose pace shows that it would need many times a statement's time is not waited for."""
    start, is_judged = time.thread_time(), False
    soonest = time.monotonic() + _SECONDS_TO_JUDGE  # This clock is far quicker to read than the thread's.
    for done, element in enumerate(elements):
        is_due = not is_judged and done >= _ROUNDS_BEFORE_DOUBT and time.monotonic() > soonest
        if is_due and (spent := time.thread_time() - start) > _SECONDS_TO_JUDGE:
            is_judged, needed = True, round(spent * count / done)
            if needed > 3 * limits.STATEMENT_SECONDS and not effects_of(body, scope).called & _LEAVE_A_LOOP:
                most = limits.STATEMENT_SECONDS
                raise LearnerError(
                    f"이 {code('for')} 반복문은 {count:,}번 도는 데 약 {needed:,}초가 걸려 한도({most}초)를 넘습니다. "
                    "반복 횟수를 줄이세요.",
                    f"The {count:,} rounds of this {code('for')} loop would take about {needed:,} seconds, "
                    f"past the limit of {most}. Use fewer rounds.",
                )
        scope.assign(name, element)
        yield


def _cannot_end(scope: Scope, condition: Node, body: Node) -> bool:
    """Whether the body neither leaves the loop nor changes what the condition reads."""
    effects, read = effects_of(body, scope), names_in(condition)
    is_plain = functions_in(condition) <= {*OPERATIONS, "(", "$", "length", "nrow"}
    changed = {name for _, name in effects.names}
    return is_plain and not (effects.prefixes or changed & {*read} or effects.called & {*_LEAVE_A_LOOP, "tryCatch"})


def _endless(word: str, condition: Node, why: Text) -> LearnerError:
    loop = code("repeat" if word == "repeat" else f"while ({deparse(condition)[:60]})")
    opening = Text(f"{loop} 반복문이 끝나지 않아 멈췄습니다.", f"The loop {loop} was stopped, as it did not end.")
    remedy = Text(
        f"조건에 쓴 변수가 반복문 안에서 바뀌는지, {code('break')} 문에 이르는지 확인하세요.",
        f"Check that the loop changes the variables of its condition, or that it reaches a {code('break')}.",
    )
    return LearnerError.saying(opening + why + remedy)


def _open_rounds(scope: Scope, word: str, condition: Node, body: Node) -> Iterator[None]:
    """A loop that may never end is given less time than a statement."""
    count, start = 0, time.thread_time()
    while _holds(scope, condition):
        count += 1
        if count == _ROUNDS_BEFORE_DOUBT and _cannot_end(scope, condition, body):
            raise _endless(word, condition, Text("빠져나올 길이 없습니다.", "It has no way out."))
        if count > limits.LOOP_ROUNDS or time.thread_time() - start > limits.LOOP_SECONDS:
            most = f"{limits.LOOP_ROUNDS:,}", limits.LOOP_SECONDS
            why = Text(
                f"한도는 {most[0]}번 또는 {most[1]}초입니다.", f"The limit is {most[0]} rounds or {most[1]} seconds."
            )
            raise _endless(word, condition, why)
        yield


def _while(scope: Scope, call: Call) -> Invisible:
    condition, body = operands_of(call, 2)
    return _loop(scope, _open_rounds(scope, "while", condition, body), body)


def _repeat(scope: Scope, call: Call) -> Invisible:
    (body,) = operands_of(call, 1)
    return _loop(scope, _open_rounds(scope, "repeat", Constant(True), body), body)


FUNCTIONS: dict[str, Function] = {
    "{": _block,
    "(": _group,
    "if": _if,
    "&&": partial(_short_circuit, False),
    "||": partial(_short_circuit, True),
    "switch": _switch,
    "for": _for,
    "while": _while,
    "repeat": _repeat,
    **dict.fromkeys(("break", "next"), _jump),
}
