"""Arithmetic on single numbers, in Python's own. A loop does little else, and it is twenty times as fast as on arrays.

Nothing here has an effect, so whatever is out of the ordinary is simply left to the functions on vectors.
"""

import math
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from core.rlang.syntax import Argument, Call, Constant, Name, Node
from core.rlang.vectors import Kind, Vector
from core.tables.conventions import LARGEST_INTEGER

if TYPE_CHECKING:
    from core.rlang.scope import Scope

# A logical is a bool and an integer an int, so Python's rules for the type of a result are R's.
Scalar = bool | int | float

_TYPES: dict[Kind, Callable[[Any], Scalar]] = {"logical": bool, "integer": int, "double": float}
_KINDS: dict[type, Kind] = {bool: "logical", int: "integer", float: "double"}
_BINARY: dict[str, Callable[[Any, Any], Scalar]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": lambda base, power: float(base) * base if power == 2 else math.pow(base, power),
    "%%": operator.mod,
    "%/%": operator.floordiv,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    **dict.fromkeys(("&", "&&"), lambda left, right: bool(left and right)),
    **dict.fromkeys(("|", "||"), lambda left, right: bool(left or right)),
}
_UNARY: dict[str, Callable[[Any], Scalar]] = {
    "-": lambda x: 0 - x,
    "!": operator.not_,
    "(": lambda x: x,
    "abs": abs,
    "sqrt": math.sqrt,
}
_KNOWN = frozenset({*_BINARY, *_UNARY, "[", "[["})
OPERATIONS = _KNOWN - {"("}


def is_plain(x: Vector) -> bool:
    return x.kind in _TYPES and not (x.attributes or x.axes or x.stray)


def cell_of(x: Vector, indices: Sequence[Argument], scope: "Scope") -> tuple[int, ...] | None:
    """The place that these indices pick, if it is one place within `x`."""
    if len(indices) != x.values.ndim:
        return None
    cell = []
    for index, size in zip(indices, x.values.shape, strict=True):
        place = None if index.name else scalar_of(index.value, scope)
        if place is None or isinstance(place, bool) or not 1 <= place <= size:
            return None
        cell.append(int(place) - 1)
    return tuple(cell)


def _value_at(x: object, indices: Sequence[Argument] | None, scope: "Scope") -> Scalar | None:
    if not isinstance(x, Vector) or (indices is None and x.values.shape != (1,)):
        return None
    if not is_plain(x) or x.names is not None or any(x.columns):
        return None
    cell = 0 if indices is None else cell_of(x, indices, scope)
    return None if cell is None or math.isnan(value := x.values.item(cell)) else _TYPES[x.kind](value)


def _result(call: Call, scope: "Scope") -> Scalar | None:
    name, arguments = call.function, call.arguments
    if name not in _KNOWN or not arguments or arguments[0].name or call.callee or scope.peek(name) is not None:
        return None
    first = arguments[0].value
    if len(arguments) == 2 and name in _BINARY:
        if (left := scalar_of(first, scope)) is None:
            return None
        if name in ("&&", "||") and bool(left) == (name == "||"):
            return bool(left)
        return None if (right := scalar_of(arguments[1].value, scope)) is None else _BINARY[name](left, right)
    if name in ("[", "[["):
        return _value_at(scope.operand(first.name), arguments[1:], scope) if type(first) is Name else None
    if len(arguments) == 1 and name in _UNARY:
        return None if (x := scalar_of(first, scope)) is None else _UNARY[name](x)
    return None


def scalar_of(node: Node, scope: "Scope") -> Scalar | None:
    """The value, if it is one ordinary number that is worked out from others."""
    if isinstance(node, Name):
        return _value_at(scope.operand(node.name), None, scope) if type(node) is Name and not node.package else None
    if isinstance(node, Constant):
        return None if isinstance(node.value, str) else node.value
    try:
        value = _result(node, scope)
    except (ArithmeticError, ValueError):
        return None
    if value is None or not math.isfinite(value) or (type(value) is int and abs(value) > LARGEST_INTEGER):
        return None
    return value


def as_vector(value: Scalar) -> Vector:
    return Vector(_KINDS[type(value)], np.array([float(value)]))
