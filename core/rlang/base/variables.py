"""Setting and getting variables: the arrows, `assign` and `get`."""

from dataclasses import replace

import pandas as pd

from core.rlang.arguments import operands_of, wrong_value
from core.rlang.base.assignment import changed_owner
from core.rlang.base.indexing import pick
from core.rlang.base.list_functions import as_list, listed, with_element
from core.rlang.binding import bind
from core.rlang.budget import hold, weigh
from core.rlang.closures import supplied
from core.rlang.deparse import deparse
from core.rlang.effects import target_name
from core.rlang.errors import Unset
from core.rlang.lists import RList
from core.rlang.scalars import cell_of, is_plain
from core.rlang.scope import Function, Scope
from core.rlang.suggestions import is_r_function, is_r_value
from core.rlang.syntax import EMPTY, Argument, Call, Constant, Name, Node, bare_name
from core.rlang.vectors import Vector, logicals
from core.rlang.visibility import Invisible
from core.text import LearnerError, code, codes

_FIT_INTO = {"logical": ("logical",), "integer": ("logical", "integer"), "double": ("logical", "integer", "double")}
_GLOBAL = (".GlobalEnv", "globalenv()", "1")


def _set_cell(scope: Scope, owner: Scope, target: Call, value: object) -> bool:
    """`x[i] <- number` in place, so that a loop does not copy a long vector every round. False if it is not that."""
    if target.function not in ("[", "[[") or type(whole := target.arguments[0].value) is not Name:
        return False
    x = owner.peek(whole.name)
    if not (isinstance(x, Vector) and is_plain(x) and isinstance(value, Vector) and value.values.size == 1):
        return False
    if value.kind not in _FIT_INTO[x.kind] or (cell := cell_of(x, target.arguments[1:], scope)) is None:
        return False
    if owner.unshared.get(whole.name) is not x:
        owner.assign(whole.name, x := replace(x, values=x.values.copy()))
        owner.unshared[whole.name] = x
    x.values[cell] = value.values.item()
    return True


def _pinned(scope: Scope, owner: Scope, target: Node) -> Node:
    """With its variable and each index evaluated, since they are read more than once."""
    if not isinstance(target, Call) or not target.arguments:
        return supplied(owner.evaluate(Name(bare_name(target))), target)
    whole, *rest = target.arguments
    if target.function not in ("$", "@"):
        rest = [replace(each, value=_evaluated(scope, each.value)) for each in rest]
    return Call(target.function, (Argument(_pinned(scope, owner, whole.value)), *rest))


def _evaluated(scope: Scope, index: Node) -> Node:
    if index == EMPTY or isinstance(index, Constant):
        return index
    hold(value := scope.evaluate(index))
    scope.refuse_builtin(index, value)
    is_name = isinstance(value, Vector) and value.kind == "character" and value.values.shape == (1,)
    return Constant(value.values[0]) if isinstance(value, Vector) and is_name else supplied(value, index)


def _keys(scope: Scope, x: RList, index: Node) -> list[str | int]:
    """Names, or positions from 1. They may be new."""
    wanted = logicals(True) if index == EMPTY else scope.vector(index).flat
    if wanted.kind == "character" and not wanted.missing.any():
        return list(wanted.values)
    if wanted.is_numeric and ((wanted.values >= 1) & (wanted.values < 1e9)).all():
        return [int(place) for place in wanted.values]
    return [int(place) + 1 for place in pick(scope, index, len(x.parts))]


def _changed_list(scope: Scope, target: Call, x: RList, value: object) -> RList | None:
    match target.function, target.operands[1:]:
        case "$", [name]:
            return with_element(x, bare_name(name), value)
        case "[[", [index] if len(keys := _keys(scope, x, index)) == 1:
            return with_element(x, keys[0], value)
        case "[", [index] if value is None:
            for key in sorted(set(_keys(scope, x, index)), reverse=True):
                x = with_element(x, key, None)
            return x
        case "[", [index] if values := as_list(value, "[<-", target).parts:
            for place, key in enumerate(_keys(scope, x, index)):
                x = with_element(x, key, values[place % len(values)][1], removes=False)
            return x
        case "names", [] if value is None or (isinstance(value, Vector) and len(value) == len(x.parts)):
            return listed([part for _, part in x.parts], None if value is None else value.strings())
    return None


def _changed(scope: Scope, target: Call, value: object) -> object | None:
    """The owner of `target` with `value` in that part, or None if no such change can be made."""
    if scope.own_function(setter := f"{target.function}<-") or setter in scope.functions:
        return scope.evaluate(Call(setter, (*target.arguments, Argument(supplied(value, Name("value")), "value"))))
    whole = _existing(scope, target.operands[0])
    if isinstance(whole, RList) or (whole is None and target.function in ("$", "[[")):
        return _changed_list(scope, target, whole or listed([]), value)
    return changed_owner(scope, target, value) if isinstance(value, Vector | pd.DataFrame | RList | None) else None


def _existing(scope: Scope, node: Node) -> object:
    """A table's column is no list, and may not be there yet."""
    owner = _existing(scope, node.operands[0]) if isinstance(node, Call) and node.function == "$" else None
    return owner if isinstance(owner, pd.DataFrame) else scope.evaluate(node)


def _set(scope: Scope, owner: Scope, target: Node, value: object) -> None:
    whole, part = value, _pinned(scope, owner, target) if isinstance(target, Call) else target
    while isinstance(part, Call) and part.arguments and (whole := _changed(scope, part, whole)) is not None:
        part = part.operands[0]
    if isinstance(part, Call) or (isinstance(part, Constant) and not isinstance(part.value, str)):
        shown, examples = code(deparse(target)[:80]), codes(["d$x", "x[i]", "d[i, j]", "names(d)"])
        raise LearnerError(
            f"{shown}에는 이 값을 넣을 수 없습니다. 왼쪽에는 이름이나 {examples} 꼴을 쓰고, 일부에는 벡터를 넣으세요.",
            f"Cannot assign this to {shown}. Put a name on the left, or give a vector to a part such as {examples}.",
        )
    owner.assign(target_name(target), whole)


def _arrow(scope: Scope, call: Call) -> Invisible:
    target, source = operands_of(call, 2)
    value = scope.evaluate(source)
    owner = scope.owner_of(target_name(target)) if call.function == "<<-" else scope
    if type(target) is Name:
        owner.assign(target.name, value)
    elif not (isinstance(target, Call) and target.arguments and _set_cell(scope, owner, target, value)):
        weigh(value)
        _set(scope, owner, target, value)
    return Invisible(value)


def _chosen(scope: Scope, function: str, envir: Node | None) -> Scope:
    if envir is not None and deparse(envir) not in _GLOBAL:
        raise wrong_value(function, envir)
    return scope if envir is None else scope.outermost


def _assign(
    scope: Scope, x: str, value: object | None, pos: Node | None = None, envir: Node | None = None
) -> Invisible:
    _chosen(scope, "assign", envir or pos).assign(x, value)
    return Invisible(value)


def _get(scope: Scope, x: str, *, envir: Node | None = None) -> object:
    return _chosen(scope, "get", envir).evaluate(Name(x))


def _exists(scope: Scope, x: str) -> Vector:
    """What R has and this lacks, such as a function, exists there."""
    if isinstance(unset := scope.peek(x), Unset):
        raise unset.refusal(x)
    return logicals(scope.knows(x) or x in scope.functions or is_r_function(x) or is_r_value(x))


def _local(scope: Scope, expr: Node) -> object:
    return scope.inner().result(expr)


FUNCTIONS: dict[str, Function] = dict.fromkeys(("<-", "=", "<<-"), _arrow)
FUNCTIONS |= bind({"assign": _assign, "get": _get, "exists": _exists, "local": _local})
