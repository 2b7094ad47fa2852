"""`$`, `[[`, `[`, `with` and `names`, which reach into a value."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pandas as pd

from core.models.anova_table import AnovaTable
from core.rlang.arguments import wrong_value
from core.rlang.base.indexing import index, pick
from core.rlang.base.list_functions import contents_of, names_of, sublist
from core.rlang.binding import bind
from core.rlang.classes import RValue, class_of
from core.rlang.collation import collation_key
from core.rlang.generics import GenericFunction
from core.rlang.list_matrix import ListMatrix
from core.rlang.lists import RList, own_list
from core.rlang.scope import Scope, column_of
from core.rlang.suggestions import unknown_name
from core.rlang.syntax import EMPTY, Call, Name, Node, bare_name, names_in
from core.rlang.vectors import Vector, characters
from core.text import LearnerError, code, codes

# How to make each named part of a value. R has those that are None too, and `names` lists them.
NamedParts = dict[str, Callable[[], object] | None]


def in_r_order(names: str, known: NamedParts) -> NamedParts:
    """All the parts that R `names`, of which only the `known` can be made here."""
    return {name: known.get(name) for name in names.split()}


def _is_formula(node: Node) -> bool:
    """Only a formula among a call's arguments is a value here."""
    return isinstance(node, Call) and node.function == "~"


def _default_parts(x: object) -> NamedParts:
    match x:
        case pd.DataFrame():
            return {name: partial(column_of, x, name) for name in x}
        case AnovaTable():
            return parts_of(x.table)
        case RList():
            return {name: partial(x.named.get, name) for name in x.named}
        case Call():
            return {
                each.name: partial(x.argument, each.name) if _is_formula(each.value) else None
                for each in x.arguments
                if each.name
            }
    return {}


parts_of = GenericFunction[NamedParts]("r_functions", _default_parts)


@contents_of.method(AnovaTable)
def _anova_columns(x: AnovaTable) -> pd.DataFrame:
    return x.table


def _part(parts: NamedParts, name: str) -> object:
    if make := parts[name]:
        return make()
    available = codes(name for name, make in parts.items() if make)
    raise LearnerError(
        f"{code(name)} 요소는 여기서 꺼낼 수 없습니다. 꺼낼 수 있는 요소: {available}",
        f"The part {code(name)} is not available here. These are: {available}.",
    )


def _member(scope: Scope, call: Call, x: object | None, name: Node) -> object:
    """`$` accepts the start of a name, if only one begins so."""
    scope.refuse_builtin(call.operands[0], x)
    may_lack = x is None or (isinstance(x, RList) and x.is_whole)
    if not (parts := parts_of(x)) and not may_lack:
        raise wrong_value("$", call.operands[0])
    wanted = bare_name(name)
    matches = [wanted] if wanted in parts else [each for each in parts if each.startswith(wanted)]
    if len(matches) != 1:
        if may_lack:
            return None
        raise unknown_name(wanted, parts)
    return _part(parts, matches[0])


def _cells(scope: Scope, x: ListMatrix, i: Node, j: Node | None, drop: bool = True) -> ListMatrix | RList:
    if j is None:
        return sublist(scope, x.flat, i)
    height, width = x.places.shape
    return x.take(pick(scope, i, height, x.rows), pick(scope, j, width, x.columns), drop)


def _element(scope: Scope, x: object, i: Node, j: Node | None = None) -> object:
    if isinstance(x, ListMatrix):
        if isinstance(cells := _cells(scope, x, i, j), RList) and len(cells.parts) == 1:
            return cells.parts[0][1]
    elif j is not None:
        if (
            isinstance(x, Vector | pd.DataFrame)
            and isinstance(cell := index(scope, x, i, j), Vector)
            and len(cell) == 1
        ):
            return replace(cell, names=None)
    elif isinstance(x, Vector):
        places = pick(scope, i, x.values.size, x.flat.names)
        if len(places) == 1:
            return replace(x.flat.take(places), names=None, axes=())
    elif isinstance(x, Call):
        parts_of_call = [Name(x.function), *x.operands]
        picked = [parts_of_call[place] for place in pick(scope, i, len(parts_of_call))]
        if len(picked) == 1 and _is_formula(picked[0]):
            return picked[0]
    elif isinstance(x, RList):
        key = scope.vector(i)
        if key.kind == "character" and len(key) == 1 and x.is_whole:
            return next((part for name, part in x.parts if name == key.values[0]), None)
        names = names_of(x) or () if key.kind == "character" else ()
        if len(places := key.positions(len(x.parts), names)) == 1:
            return x.parts[places[0]][1]
    elif len(places := pick(scope, i, len(parts := parts_of(x)), list(parts))) == 1:
        return _part(parts, list(parts)[places[0]])
    raise wrong_value("[[", i)


def _index(
    scope: Scope,
    call: Call,
    x: pd.DataFrame | RValue,
    i: Node,
    j: Node | None = None,
    *,
    drop: bool = True,
) -> object:
    scope.refuse_builtin(call.operands[0], x)
    if isinstance(x, ListMatrix):
        return _cells(scope, x, i, j, drop)
    if not isinstance(x, pd.DataFrame | Vector | AnovaTable):
        if j is not None or "data.frame" in class_of(x) or not (isinstance(x, RList) or parts_of(x)):
            raise wrong_value("[", call.operands[0] if j is None else j)
        if isinstance(x, RList):
            return sublist(scope, x, i)
        names = [*(parts := parts_of(x))]
        return own_list((names[place], _part(parts, names[place])) for place in pick(scope, i, len(names), names))
    picked = index(scope, x.table if isinstance(x, AnovaTable) else x, i, j, drop=drop)
    if not isinstance(x, AnovaTable) or isinstance(picked, Vector):
        return picked
    if picked.empty:
        raise wrong_value("[", call.operands[0])
    part = x.as_part()
    return replace(part, table=picked, has_heading=part.has_heading and j == EMPTY)


def _with(scope: Scope, call: Call, data: object, expr: Node) -> object:
    if isinstance(data, pd.DataFrame):
        return scope.within(data).result(expr)
    if not (parts := parts_of(data)):
        raise wrong_value("with", call.operands[0])
    return scope.binding({name: _part(parts, name) for name in names_in(expr) if name in parts}).result(expr)


def _listing(scope: Scope, call: Call, name: object | None = None) -> Vector:
    if isinstance(name, Vector):
        raise wrong_value("ls", call.operands[0])
    return characters(sorted(scope.variables if name is None else parts_of(name), key=collation_key))


def _names(x: object | None) -> Vector | None:
    is_plain = isinstance(x, Vector) or type(x) is RList
    if isinstance(x, Call):
        return characters(["", *(each.name or "" for each in x.arguments)]) if parts_of(x) else None
    names = names_of(x) if is_plain else list(parts_of(x)) or None
    return None if names is None else characters(map(str, names))


FUNCTIONS = bind({"$": _member, "[[": _element, "[": _index, "names": _names, "with": _with, "ls": _listing})
