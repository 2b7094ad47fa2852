"""Making lists, and taking any value apart as one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, choose, wrong_value
from core.rlang.base.indexing import pick
from core.rlang.binding import bind
from core.rlang.budget import weigh
from core.rlang.closures import FunctionValue
from core.rlang.generics import GenericFunction
from core.rlang.list_matrix import ListMatrix
from core.rlang.lists import RList, own_list
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Kind, Vector, characters, integers

# The list or table that a result such as a test is in R, where all its parts are known. Anything else is itself.
contents_of = GenericFunction[object]("r_functions", lambda x: x.flat if isinstance(x, ListMatrix) else x)


def _opened(x: object) -> object:
    return x if isinstance(x, Vector | RList) else contents_of(x)


def names_of(x: object) -> Sequence[str] | None:
    x = _opened(x)
    if isinstance(x, Vector):
        return None if x.flat.names is None else [str(name) for name in x.flat.names]
    names = [name or "" for name, _ in x.parts] if isinstance(x, RList) else [*x] if isinstance(x, pd.DataFrame) else []
    return names if any(names) else None


def elements_of(x: object, function: str, node: Node) -> Iterator[object]:
    """Each `x[[i]]`. `function` and `node` are for the refusal of what is no list."""
    x = _opened(x)
    if isinstance(x, Vector):
        values = x.flat.values
        return (Vector(x.kind, values[at : at + 1], None, x.levels, x.ordered) for at in range(len(values)))
    if isinstance(x, pd.DataFrame):
        return (column_of(x, name) for name in x)
    if x is not None and not isinstance(x, RList):
        raise wrong_value(function, node)
    return (part for _, part in (x.parts if x else ()))


def length_of(x: object) -> int | None:
    """None where it is not known, as for a fit."""
    x = _opened(x)
    if isinstance(x, Vector):
        return x.values.size
    if isinstance(x, pd.DataFrame | RList):
        return len(x.parts if isinstance(x, RList) else x.columns)
    return 0 if x is None else None


def listed(values: Sequence[object], names: Sequence[str | None] | None = None) -> RList:
    return own_list(zip(names or [None] * len(values), values, strict=True))


def as_list(x: object, function: str, node: Node) -> RList:
    limits.check_list_parts(length_of(x) or 0)
    return x if isinstance(x, RList) else listed(list(elements_of(x, function, node)), names_of(x))


def sublist(scope: Scope, x: RList, i: Node) -> RList:
    return own_list(x.parts[place] for place in pick(scope, i, len(x.parts), [name or "" for name, _ in x.parts]))


def _weigh_new(items: Sequence[DotsArgument]) -> None:
    for item in items:
        if isinstance(item.node, Call):
            weigh(item.value)


def joined_list(items: Sequence[DotsArgument]) -> RList:
    """`c` where an argument is not a vector."""
    parts: list[tuple[str | None, object]] = []
    _weigh_new(items)
    for item in items:
        is_function = isinstance(item.value, FunctionValue)
        is_formula = isinstance(item.value, Call) and item.value.function == "~"
        own = ((None, item.value),) if is_function or is_formula else as_list(item.value, "c", item.node).parts
        if item.name:
            suffixes = (f".{name}" if name else at if len(own) > 1 else "" for at, (name, _) in enumerate(own, 1))
            own = tuple((f"{item.name}{suffix}", value) for suffix, (_, value) in zip(suffixes, own, strict=True))
        parts += own
        limits.check_list_parts(len(parts))
    return own_list(parts)


def _place_for(x: RList, key: str | int) -> int:
    if isinstance(key, int):
        return key - 1
    return next((place for place, (name, _) in enumerate(x.parts) if name == key), len(x.parts))


def with_element(x: RList, key: str | int, value: object, removes: bool = True) -> RList:
    """`x[[key]] <- value`, where NULL `removes` the part."""
    limits.check_list_parts(place := _place_for(x, key))
    if value is None and removes:
        return own_list((*x.parts[:place], *x.parts[place + 1 :]))
    name = key if isinstance(key, str) else x.parts[place][0] if place < len(x.parts) else None
    return x.with_part(place, name, value)


def _list(*items: DotsArgument) -> RList:
    _weigh_new(items)
    return own_list((item.name, item.value) for item in items)


def _as_list(call: Call, x: object | None) -> RList:
    return as_list(x, call.function, call.operands[0])


def _vector(mode: str = "logical", length: int = 0) -> Vector | RList:
    limits.check_length(length)
    kinds: dict[str, Kind] = {"numeric": "double", "double": "double", "integer": "integer", "logical": "logical"}
    if choose(mode, (*kinds, "character", "list"), "mode") != mode or length < 0:
        raise wrong_value("vector", Call("vector", ()))
    if mode == "list":
        limits.check_list_parts(length)
        return listed([None] * length)
    return characters([""] * length) if mode == "character" else Vector(kinds[mode], np.zeros(length))


def _lengths(call: Call, x: RList | pd.DataFrame) -> Vector:
    if None in (counts := [length_of(each) for each in elements_of(x, call.function, call.operands[0])]):
        raise wrong_value(call.function, call.operands[0])
    return replace(integers(np.array(counts)), names=names_of(x))


FUNCTIONS = bind({"list": _list, "as.list": _as_list, "vector": _vector, "lengths": _lengths})
