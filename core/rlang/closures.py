"""Functions as values, and the arguments that they evaluate only when they first use them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from core.rlang.budget import RUNNING, Budget, weigh
from core.rlang.classes import RValue
from core.rlang.deparse import deparse
from core.rlang.errors import RError
from core.rlang.syntax import DOTS, EMPTY, Argument, Call, Constant, Node, Supplied
from core.text import code

if TYPE_CHECKING:
    from core.rlang.scope import Scope


@dataclass(eq=False)
class Promise:
    """An argument's code, and the `scope` to evaluate it in until it has its `value`."""

    node: Node
    scope: "Scope | None" = None
    value: object = None
    is_default: bool = False
    is_forcing: bool = False

    def force(self) -> object:
        if self.scope is not None:
            if self.is_forcing:
                shown = code(deparse(self.node)[:80])
                raise RError(
                    f"인수의 기본값 {shown}이(가) 그 인수 자신을 가리킵니다. 매개변수의 이름을 바꾸세요.",
                    f"The default {shown} refers to its own argument. Give the parameter another name.",
                )
            self.is_forcing = True
            try:
                self.fulfil(self.scope.evaluate(self.node))
            finally:
                self.is_forcing = False
        return self.value

    def fulfil(self, value: object) -> None:
        self.value, self.scope = value, None
        if isinstance(self.node, Call):
            weigh(value)


def supplied(value: object, node: Node, place: int = 0) -> Supplied:
    """A value as an argument of a call. The call shows `node` for it, or else its `place` in `...`."""
    return Supplied(f"..{place}", shown=None if place else node, promise=Promise(node, value=value))


def written(node: Node) -> Node:
    """The code of an argument as it was first written, however often it was passed on."""
    return node.promise.node if isinstance(node, Supplied) else node


class FunctionValue(RValue):
    @property
    def r_class(self) -> tuple[str, ...]:
        return ("function",)

    def call(self, scope: "Scope", call: Call) -> object:
        """The result, which may be `Invisible`."""
        raise NotImplementedError

    def given(self, scope: "Scope", arguments: Iterable[Argument]) -> object:
        """The value of a call that R's own functions make."""
        return scope.evaluate(self.call_with(arguments, "FUN"))

    def call_with(self, arguments: Iterable[Argument], alias: str = "") -> Call:
        return Call("FUN", tuple(arguments), callee=self, alias=alias)


@dataclass(frozen=True, eq=False)
class Builtin(FunctionValue):
    name: str
    function: Callable[["Scope", Call], object]

    def call(self, scope: "Scope", call: Call) -> object:
        return self.function(scope, Call(self.name, call.arguments, alias=call.alias))


@dataclass(eq=False)
class Invocation:
    """One call of a function. `promises` are its arguments as they came, and `exits` the code to run as it ends."""

    function: "Closure"
    call: Call
    promises: dict[str, Promise]
    exits: list[Node] = field(default_factory=list)
    is_running: bool = True


class Return(Exception):
    """R's `return`, on its way out to the call that `invocation` is."""

    def __init__(self, invocation: Invocation, result: object) -> None:
        self.invocation, self.result = invocation, result


def _promise(node: Node, scope: "Scope") -> Promise:
    promise: Promise = node.promise if isinstance(node, Supplied) else Promise(node, scope)
    return promise


@dataclass(frozen=True, eq=False)
class Closure(FunctionValue):
    """A learner's function, with the `scope` that it was made in."""

    definition: Call
    scope: "Scope"

    @cached_property
    def defaults(self) -> dict[str, Node]:
        """Of every parameter, in order. It is `EMPTY` where there is none."""
        return {each.name: each.value for each in self.definition.arguments if each.name}

    def _match(self, call: Call) -> tuple[dict[str, Node], list[Argument]]:
        """By whole names, then by their starts, then by position. The rest are for `...`."""
        if call.is_positional and len(call.arguments) <= len(self.defaults) and DOTS.name not in self.defaults:
            return dict(zip(self.defaults, call.operands, strict=False)), []
        names = list(self.defaults)
        leading = names[: names.index(DOTS.name)] if DOTS.name in names else names
        matched: dict[str, Node] = {}
        rest: list[Argument] = []
        whole = {each.name for each in call.arguments}
        for argument in call.arguments:
            if (name := argument.name) and name not in self.defaults:
                starting = [each for each in leading if each.startswith(name) and each not in whole]
                name = starting[0] if len(starting) == 1 else None
            if name in matched:
                raise RError(
                    f"{code(call.function + '()')}의 {code(name)} 인수에 값을 두 번 주었습니다.",
                    f"{code(call.function + '()')} was given {code(name)} twice.",
                )
            if name:
                matched[name] = argument.value
            else:
                rest.append(argument)
        free, extra = [name for name in leading if name not in matched], []
        for argument in rest:
            if argument.name is None and free:
                matched[free.pop(0)] = argument.value
            else:
                extra.append(argument)
        if extra and DOTS.name not in names:
            function, unused = code(f"{call.function}()"), code(extra[0].name or deparse(extra[0].value)[:80])
            raise RError(
                f"{function}에는 {unused} 인수를 받을 매개변수가 없습니다. 함수의 정의를 확인하세요.",
                f"{function} has no parameter for the argument {unused}. Check its definition.",
            )
        return matched, extra

    def _frame(self, scope: "Scope", call: Call) -> "Scope":
        matched, extra = self._match(call)
        invocation = Invocation(self, call, {})
        frame = self.scope.inner(invocation=invocation, caller=scope)
        for name, default in self.defaults.items():
            is_given = (node := matched.get(name, EMPTY)) != EMPTY
            invocation.promises[name] = _promise(node, scope) if is_given else Promise(default, frame, is_default=True)
        frame.variables.update(invocation.promises)
        if DOTS.name in self.defaults:
            frame.variables[DOTS.name] = tuple(
                each
                if isinstance(each.value, Constant) or each.value == EMPTY
                else Argument(Supplied(f"..{place}", promise=_promise(each.value, scope)), each.name)
                for place, each in enumerate(extra, 1)
            )
        return frame

    def call(self, scope: "Scope", call: Call) -> object:
        frame = self._frame(scope, call)
        assert frame.invocation
        budget = RUNNING.get() or Budget()
        budget.enter(frame, call.function)
        try:
            try:
                result = frame.result(self.definition.arguments[-1].value)
            except Return as leaving:
                if leaving.invocation is not frame.invocation:
                    raise
                result = leaving.result
            except RError:
                _leave(frame, frame.invocation)
                raise
            finally:
                frame.invocation.is_running = False
            _leave(frame, frame.invocation)
        finally:
            budget.leave()
        return result


def _leave(frame: "Scope", invocation: Invocation) -> None:
    for code_on_exit in tuple(invocation.exits):
        frame.evaluate(code_on_exit)
