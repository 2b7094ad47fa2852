"""Making functions, calling them, and what a function can ask about its own call."""

from collections.abc import Iterable

from core.rlang.arguments import DotsArgument, operands_of, wrong_value
from core.rlang.base.list_functions import as_list
from core.rlang.binding import bind
from core.rlang.closures import Closure, FunctionValue, Invocation, Promise, Return, supplied, written
from core.rlang.deparse import deparse_lines
from core.rlang.errors import RError
from core.rlang.scope import Function, Scope
from core.rlang.syntax import (
    CALL_OF_VALUE,
    DOTS,
    NULL,
    Argument,
    Call,
    Constant,
    Name,
    Node,
    bare_name,
    substituted,
    written_vector,
)
from core.rlang.vectors import Vector, characters, logicals
from core.rlang.visibility import Invisible
from core.text import LearnerError, code, codes

_MOST_WRITTEN = 100


def _function(scope: Scope, call: Call) -> Closure:
    if not call.arguments:
        raise wrong_value("function", call)
    return Closure(call, scope)


def _call_value(scope: Scope, call: Call) -> object:
    if not isinstance(function := scope.evaluate(call.operands[0]) if call.arguments else None, FunctionValue):
        raise wrong_value("(", call.operands[0] if call.arguments else call)
    return scope.result(function.call_with(call.arguments[1:]))


def _frame(scope: Scope, word: str) -> tuple[Scope, Invocation]:
    for each in scope.chain:
        if each.invocation:
            return each, each.invocation
    name = code(f"{word}()")
    raise RError(f"{name} 호출은 함수 안에서만 씁니다.", f"{name} is used only inside a function.")


def _return(scope: Scope, call: Call) -> None:
    operands = operands_of(call, 0, 1)
    result = scope.result(operands[0]) if operands else None
    if not (invocation := _frame(scope, "return")[1]).is_running:
        raise wrong_value("return", call)
    raise Return(invocation, result)


def _is_missing(scope: Scope, name: str) -> bool:
    if not isinstance(promise := scope.variables.get(name), Promise):
        return name == DOTS.name and not promise
    is_passed_on = promise.scope is not None and type(promise.node) is Name
    return promise.is_default or (is_passed_on and _is_missing(promise.scope or scope, bare_name(promise.node)))


def _missing(scope: Scope, x: Node) -> Vector:
    frame, invocation = _frame(scope, "missing")
    if bare_name(x) not in invocation.promises:
        raise wrong_value("missing", x)
    return logicals(_is_missing(frame, bare_name(x)))


def _on_exit(scope: Scope, expr: Node, add: bool = False) -> Invisible:
    exits = _frame(scope, "on.exit")[1].exits
    exits[:] = [*exits, expr] if add else [expr]
    return Invisible()


def _match_argument(scope: Scope, arg: Node, choices: Vector | None = None) -> Vector:
    if choices is None:
        frame, invocation = _frame(scope, "match.arg")
        choices = frame.vector(invocation.function.defaults.get(bare_name(arg), arg))
    given, options = scope.evaluate(arg), [str(each) for each in choices.strings()]
    texts = given.strings() if isinstance(given, Vector) else []
    if options and (given is None or texts == options):
        return characters(options[:1])
    starting = [each for each in options if len(texts) == 1 and texts[0] and each.startswith(texts[0])]
    if len(found := [each for each in starting if each == texts[0]][:1] or starting) != 1:
        listed, name = codes(f'"{each}"' for each in options), code(bare_name(arg))
        raise RError(f"{name}에는 {listed} 가운데 하나를 쓰세요.", f"{name} must be one of {listed}.")
    return characters(found)


def _written_value(value: object) -> Node | None:
    """The code for a formula, or for a short vector that has nothing but its values."""
    if isinstance(value, Call) or value is None:
        return value or NULL
    if not isinstance(value, Vector) or value.kind == "factor" or value.columns or value.names is not None:
        return None
    if not 0 < len(value) <= _MOST_WRITTEN or value.missing.any() or value.attributes:
        return None
    values = [{"logical": bool, "integer": int, "double": float}.get(value.kind, str)(each) for each in value.values]
    if len(values) > 1 and value.kind == "integer" and values == [*range(values[0], values[0] + len(values))]:
        return Call(":", tuple(Argument(Constant(float(end))) for end in (values[0], values[-1])))
    return Constant(values[0]) if len(values) == 1 else written_vector(values)


def _substituted(scope: Scope, expr: Node) -> Node:
    def argument(node: Node) -> Node | None:
        if not (isinstance(node, Name) and scope.parent and node.name in scope.variables):
            return None
        value = scope.variables[node.name]
        if not (found := written(value.node) if isinstance(value, Promise) else _written_value(value)):
            raise wrong_value("substitute", node)
        return found

    return substituted(expr, argument)


def _deparse(scope: Scope, expr: Node, width_cutoff: int = 60) -> Vector:
    """Code is no value here, so `substitute` and `quote` work only inside this."""
    if isinstance(expr, Call) and expr.function in ("substitute", "quote"):
        (inner,) = operands_of(expr, 1)
        node: Node | None = _substituted(scope, inner) if expr.function == "substitute" else inner
    else:
        node = _written_value(scope.evaluate(expr))
    if node is None:
        raise wrong_value("deparse", expr)
    return characters(deparse_lines(node, width_cutoff))


def passed_on(items: Iterable[DotsArgument]) -> list[Argument]:
    """Evaluated arguments, as R shows those that went through `...`."""
    return [
        Argument(each.node if isinstance(each.node, Constant) else supplied(each.value, each.node, at), each.name)
        for at, each in enumerate(items, 1)
    ]


def _do_call(scope: Scope, call: Call, what: FunctionValue, args: object) -> object:
    arguments = []
    for place, (name, value) in enumerate(as_list(args, "do.call", call.operands[1]).parts, 1):
        node = _written_value(value) or Call("[[", (Argument(call.operands[1]), Argument(Constant(float(place)))))
        arguments.append(Argument(node if isinstance(node, Constant) else supplied(value, node), name))
    return scope.result(what.call_with(arguments))


def _magrittr_pipe(scope: Scope, call: Call) -> object:
    """The left side is the first argument, unless `.` stands for it among the arguments."""
    left, right = operands_of(call, 2)
    if not {*scope.state.get("packages", ())} & {"magrittr", "dplyr", "tidyverse", "tidyr", "purrr", "stringr"}:
        pipe, library = code("%>%"), code("library(magrittr)")
        raise (LearnerError if "unknown names" in scope.state else RError)(
            f"{pipe} 연산자는 먼저 {library} 명령을 실행해야 쓸 수 있습니다. R의 {code('|>')} 연산자는 바로 씁니다.",
            f"{pipe} needs {library} first. R's own {code('|>')} needs no package.",
        )
    dot, inside = Argument(Name(".")), scope.binding({".": Promise(left, scope)})
    inside.evaluate(dot.value)
    if not isinstance(right, Call) or right.function == "(":
        right = Call(right.name, ()) if isinstance(right, Name) else Call(CALL_OF_VALUE, (Argument(right),))
    if right.function != "{" and dot.value not in right.operands:
        first = right.function == CALL_OF_VALUE
        right = Call(right.function, (*right.arguments[:first], dot, *right.arguments[first:]), right.package)
    return inside.result(right)


def _is_function(x: object | None) -> Vector:
    return logicals(isinstance(x, FunctionValue))


def _itself(x: object | None) -> object:
    return x


def _match_function(FUN: FunctionValue) -> FunctionValue:
    return FUN


FUNCTIONS: dict[str, Function] = {
    "function": _function,
    CALL_OF_VALUE: _call_value,
    "return": _return,
    "%>%": _magrittr_pipe,
} | bind(
    {
        "missing": _missing,
        "on.exit": _on_exit,
        "match.arg": _match_argument,
        "match.fun": _match_function,
        "deparse": _deparse,
        "do.call": _do_call,
        "is.function": _is_function,
        **dict.fromkeys(("identity", "force", "I"), _itself),
    }
)
