"""Errors, warnings and messages: giving them, catching them and keeping them quiet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial

from core import limits
from core.printing.blocks import Block, blocks_of, follows_digits
from core.printing.printout import Printout
from core.rlang.arguments import DotsArgument, not_taken, vectors_of, wrong_value
from core.rlang.base.control import Jump
from core.rlang.binding import bind
from core.rlang.classes import RValue, class_of
from core.rlang.closures import FunctionValue, supplied, written
from core.rlang.deparse import deparse, deparse_lines
from core.rlang.errors import RError
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Argument, Call, Name, Node
from core.rlang.vectors import Vector, characters, logicals
from core.rlang.visibility import Invisible
from core.script.asides import Message
from core.script.functions.access import NamedParts, parts_of
from core.text import LearnerError, Text, code

_KINDS = ("error", "warning", "message")
_INSIDE_TRY_CATCH = "doTryCatch(return(expr), name, parentenv, handler)"


@dataclass(frozen=True, eq=False)
class Condition(RValue):
    """An error, a warning or a message, from `call`. Its `text` is None where R's own wording is not known."""

    kind: str
    text: str | None
    call: str = ""

    @property
    def r_class(self) -> tuple[str, ...]:
        return f"simple{self.kind.title()}", self.kind, "condition"

    def message(self) -> str:
        if self.text is None:
            raise LearnerError(
                f"R이 내는 오류의 문구는 여기와 달라 꺼낼 수 없습니다. "
                f"{code('stop()')} 함수로 낸 오류의 문구만 됩니다.",
                f"R words this error differently, so its text is not available. That of a {code('stop()')} is.",
            )
        return self.text


class _FailedTry(RValue):
    @property
    def r_class(self) -> tuple[str, ...]:
        return ("try-error",)


class _Stopped(RError):
    def __init__(self, condition: Condition) -> None:
        text = code(condition.message()[: limits.TEXT_LENGTH])
        super().__init__(f"코드가 오류를 내고 멈췄습니다: {text}", f"The code stopped with an error: {text}")
        self.condition = condition


@dataclass(frozen=True, eq=False)
class _Handler:
    """What waits for a warning or a message: a `tryCatch`, or else a function that `muffles` it."""

    kinds: tuple[str, ...]
    muffles: bool = False


class _Caught(Exception):
    def __init__(self, handler: _Handler, condition: Condition) -> None:
        self.handler, self.condition = handler, condition


_HANDLERS: ContextVar[tuple[_Handler, ...]] = ContextVar("handlers", default=())


@contextmanager
def _handling(handler: _Handler) -> Iterator[None]:
    token = _HANDLERS.set((handler, *_HANDLERS.get()))
    try:
        yield
    finally:
        _HANDLERS.reset(token)


def _is_handled(condition: Condition) -> bool:
    handler = next((each for each in _HANDLERS.get() if {condition.kind, "condition"} & {*each.kinds}), None)
    if handler and not handler.muffles:
        raise _Caught(handler, condition)
    return bool(handler)


def _condition(scope: Scope, kind: str, items: Iterable[DotsArgument], has_call: bool = True) -> Condition:
    items = [item for item in items if item.value is not None]
    if len(items) == 1 and isinstance(given := items[0].value, Condition) and given.kind == kind:
        return given
    words = [word for part in vectors_of(kind, items) for word in part.words()]
    limits.check_pasted_length(sum(map(len, words)))
    invocation = next((each.invocation for each in scope.chain if each.invocation), None)
    call = deparse_lines(invocation.call)[0] if invocation else _INSIDE_TRY_CATCH
    return Condition(kind, "".join(words), call if has_call else "")


def _stop(scope: Scope, *items: DotsArgument, call__: bool = True) -> None:
    raise _Stopped(_condition(scope, "error", items, call__))


def _warning(scope: Scope, *items: DotsArgument, call__: bool = True) -> Invisible:
    if not _is_handled(condition := _condition(scope, "warning", items, call__)):
        text = code(condition.message()[: limits.TEXT_LENGTH])
        scope.warnings.append(Text(f"코드가 낸 경고: {text}", f"A warning from the code: {text}"))
    return Invisible(characters([condition.text]))


def _message(scope: Scope, call: Call, *items: DotsArgument, appendLF: bool = True) -> Invisible:
    text = _condition(scope, "message", items).message() + ("\n" if appendLF else "")
    written_call = Call(call.function, tuple(Argument(each.node) for each in items))
    if not _is_handled(Condition("message", text, deparse_lines(written_call)[0])):
        scope.printed.append(Message(text))
    return Invisible()


def _stop_if_not(scope: Scope, call: Call) -> Invisible:
    for argument in call.arguments:
        value = scope.evaluate(argument.value)
        if not (isinstance(value, Vector) and value.kind == "logical" and (value.values == 1).all()):
            is_several = isinstance(value, Vector) and value.kind == "logical" and value.values.size > 1
            claim = f"{deparse(written(argument.value))} {'are not all' if is_several else 'is not'} TRUE"
            _stop(scope, DotsArgument(None, call, characters([argument.name or claim])))
    return Invisible()


def _condition_of(error: RError) -> Condition:
    if isinstance(error, Jump):
        raise error
    return error.condition if isinstance(error, _Stopped) else Condition("error", None)


def _try(scope: Scope, expr: Node, silent: bool = False) -> object:
    """Only an `RError` is caught. R would have got past any other refusal."""
    try:
        return scope.result(expr)
    except RError as error:
        _condition_of(error)
        if not silent:
            scope.warnings.append(error.message)
        return Invisible(_FailedTry())


def _watched(scope: Scope, expr: Node, handler: _Handler) -> object:
    """A caution of ours may or may not be a warning in R, so it is not known whether R would leave `expr` there."""
    if not {"warning", "condition"} & {*handler.kinds}:
        return scope.result(expr)
    earlier, scope.warnings[:] = scope.warnings[:], []
    try:
        result = scope.result(expr)
        if scope.warnings:
            raise LearnerError(
                f"{code('tryCatch()')}의 {code('warning')} 처리는 "
                f"{code('warning()')} 함수로 낸 경고에만 쓸 수 있습니다.",
                f"Here {code('tryCatch()')} can handle only a warning that comes from {code('warning()')}.",
            )
        return result
    finally:
        scope.warnings[:0] = earlier


def _caught(scope: Scope, expr: Node, handlers: dict[str, FunctionValue]) -> object:
    handler = _Handler(tuple(handlers))
    try:
        with _handling(handler):
            return _watched(scope, expr, handler)
    except RError as error:
        condition = _condition_of(error)
        if not {"error", "condition"} & {*handlers}:
            raise
    except _Caught as caught:
        if caught.handler is not handler:
            raise
        condition = caught.condition
    function = next(own for kind, own in handlers.items() if kind in condition.r_class)
    return scope.result(function.call_with([Argument(supplied(condition, Name("cond")))]))


def _try_catch(scope: Scope, expr: Node, *items: DotsArgument, finally_: Node | None = None) -> object:
    handlers = {}
    for item in items:
        if item.name not in (*_KINDS, "condition") or not isinstance(item.value, FunctionValue):
            raise not_taken("tryCatch", item.name or deparse(item.node), (*_KINDS, "finally"))
        handlers[item.name] = item.value
    try:
        return _caught(scope, expr, handlers)
    except LearnerError as error:
        finally_ = finally_ if isinstance(error, RError) else None
        raise
    finally:
        if finally_:
            scope.evaluate(finally_)


def _quietly(kind: str, scope: Scope, expr: Node) -> object:
    with _handling(_Handler((kind,), muffles=True)):
        return scope.result(expr)


def _condition_message(c: Condition) -> Vector:
    return characters([c.message()])


def _inherits(x: object | None, what: Vector) -> Vector:
    return logicals(bool({*class_of(x)} & {*what.strings()}))


def _invisible(x: object | None = None) -> Invisible:
    return Invisible(x)


@parts_of.method(Condition)
def _condition_parts(condition: Condition) -> NamedParts:
    return {"message": partial(_condition_message, condition), "call": None}


@blocks_of.method(Condition)
@follows_digits
def _condition_blocks(condition: Condition) -> list[Block]:
    place = f" in {condition.call}" if condition.call else ""
    return [Block(Printout.of(*f"<{condition.r_class[0]}{place}: {condition.message()}>".split("\n")))]


@blocks_of.method(_FailedTry)
def _failure_blocks(failure: _FailedTry) -> list[Block]:
    remedy = code('inherits(x, "try-error")')
    raise wrong_value(
        "print", Name("try-error"), Text(f"실패했는지는 {remedy}로 확인하세요.", f"Test for a failure with {remedy}.")
    )


FUNCTIONS: dict[str, Function] = {"stopifnot": _stop_if_not} | bind(
    {
        "stop": _stop,
        "warning": _warning,
        "message": _message,
        "try": _try,
        "tryCatch": _try_catch,
        "conditionMessage": _condition_message,
        "inherits": _inherits,
        "invisible": _invisible,
        "suppressWarnings": partial(_quietly, "warning"),
        **dict.fromkeys(("suppressMessages", "suppressPackageStartupMessages"), partial(_quietly, "message")),
    }
)
