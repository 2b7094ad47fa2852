"""Assignment into a part of a vector or table. The old value is never changed, as others may hold it."""

from collections.abc import Iterable, Sequence, Sized
from dataclasses import replace

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, vectors_of
from core.rlang.base.factors import relabelled
from core.rlang.base.frames import (
    columns_of,
    has_row_names,
    renamed_columns,
    require_size,
    table_of,
    with_column,
    with_row_names,
)
from core.rlang.base.indexing import Rows, pick
from core.rlang.base.list_functions import listed
from core.rlang.base.matrices import with_dimension_names
from core.rlang.base.sequences import concatenate, require_length
from core.rlang.binding import bind
from core.rlang.budget import check_time
from core.rlang.lists import RList
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import EMPTY, Call, Node, bare_name
from core.rlang.vectors import Vector, logicals
from core.tables.conventions import unique_names
from core.text import LearnerError, codes


def _require_count(wanted: int, value: Sized, repeats: bool = False) -> None:
    if len(value) != wanted and not (repeats and len(value) and wanted % len(value) == 0):
        raise LearnerError(
            f"자리는 {wanted}개인데 값은 {len(value)}개입니다. 개수를 맞추세요.",
            f"There are {wanted} places but {len(value)} values. Make the counts equal.",
        )


def _with_values(x: Vector, places: Rows, value: Vector) -> Vector:
    value = value.flat
    _require_count(len(places), value, repeats=True)
    if x.kind == "factor":
        if ((coded := value.at_levels(x.levels)).missing & ~value.missing).any():
            raise LearnerError(
                f"범주형 변수에는 있는 범주({codes(x.levels)})만 넣을 수 있습니다.",
                f"A factor takes only its own levels: {codes(x.levels)}.",
            )
        value = coded
    pool, source = concatenate([replace(x, stray=None), value]), np.arange(x.values.size)
    source[places] = x.values.size + np.resize(np.arange(len(value)), len(places))
    return replace(x, kind=pool.kind, values=pool.values[source].reshape(x.values.shape, order="F")).shaped_as(x)


def _lengthened(scope: Scope, x: Vector, places: Node) -> Vector:
    """A vector grows to reach a position past its end, or a new name."""
    if x.columns or not (added := _new_places(scope, places, len(x), x.names)):
        return x
    labels = ["" if isinstance(each, int) else each for each in added]
    names = [*([""] * len(x) if x.names is None else x.names), *labels] if x.names is not None or any(labels) else None
    return replace(x.padded(len(added)), names=names)


def _new_places(scope: Scope, index: Node, count: int, names: Iterable[object] | None) -> Sequence[int | str]:
    """The positions, from 1, or the names that an index reaches beyond those that are there."""
    wanted = logicals([]) if index == EMPTY else scope.vector(index).flat
    if wanted.kind == "character":
        known = set(map(str, () if names is None else names))
        return [text for text in dict.fromkeys(wanted.strings()) if text and text not in known]
    last = wanted.values.max(initial=0) if wanted.is_numeric else 0
    return range(count + 1, require_length(last) + 1) if last > count else ()


def _with_blank_rows(table: pd.DataFrame, added: Sequence[int | str]) -> pd.DataFrame:
    require_size(len(table) + len(added), len(table.columns))
    is_named = has_row_names(table) or isinstance(added[0], str) or not len(table.columns)
    names = unique_names([*table.index, *added]) if is_named else None
    if not len(table.columns) and isinstance(added[0], int):
        return pd.DataFrame(index=pd.RangeIndex(1, len(table) + len(added) + 1))
    return table_of([(name, x.padded(len(added))) for name, x in columns_of(table)], names)


def _with_cells(
    scope: Scope, table: pd.DataFrame, i: Node, j: Node, value: Vector | pd.DataFrame | RList
) -> pd.DataFrame:
    if added := _new_places(scope, i, len(table), table.index):
        table = _with_blank_rows(table, added)
    require_size(len(table), table.shape[1] + len(added := _new_places(scope, j, table.shape[1], table.columns)))
    for place in added:
        table = with_column(
            table, place if isinstance(place, str) else f"V{place}", logicals(np.full(len(table), np.nan))
        )
    rows, names = pick(scope, i, len(table), table.index), table.columns[pick(scope, j, table.shape[1], table.columns)]
    if isinstance(value, Vector):
        _require_count(len(rows) * len(names), flat := value.flat, repeats=True)
        parts = [
            flat.take((np.arange(len(rows)) + place * len(rows)) % max(1, len(flat))) for place in range(len(names))
        ]
    else:
        given = value.parts if isinstance(value, RList) else columns_of(value)
        _require_count(len(names), parts := vectors_of("[<-", (DotsArgument(name, j, part) for name, part in given)))
    for name, own in zip(names, parts, strict=True):
        check_time()
        table = with_column(table, name, own if i == EMPTY else _with_values(column_of(table, name), rows, own))
    return table


def _with_marked(table: pd.DataFrame, marks: Vector, value: Vector) -> pd.DataFrame:
    """One value wherever a logical matrix says, as in `d[is.na(d)] <- 0`."""
    _require_count(1, value.flat)
    for name, marked in zip(table.columns, (marks.values == 1).T, strict=True):
        if marked.any():
            table = with_column(table, name, _with_values(column_of(table, name), np.flatnonzero(marked), value))
    return table


def _with_names(x: pd.DataFrame | Vector, function: str, value: Vector | None) -> pd.DataFrame | Vector:
    of_rows = function in ("rownames", "row.names") or (isinstance(x, Vector) and function == "names")
    count = len(x) if of_rows else len(x.columns)
    names = None if value is None else [str(text) for text in value.strings()]
    if names is not None:
        _require_count(count, names)
    if isinstance(x, Vector):
        renamed = replace(x, names=names) if of_rows else replace(x, columns=tuple(names or [""] * count))
        return renamed if names else replace(renamed, axes=())
    if of_rows:
        return with_row_names(x, value)
    return renamed_columns(x, unique_names(names or x.columns))


def _owner(scope: Scope, node: Node) -> object:
    """A new column that is filled in parts, as by `d$grade[d$x > 3] <- "A"`, starts as all missing."""
    if isinstance(node, Call) and node.function == "$":
        table = scope.evaluate(node.operands[0])
        if isinstance(table, pd.DataFrame) and bare_name(node.operands[1]) not in table:
            return logicals(np.full(len(table), np.nan))
    return logicals([]) if (owner := scope.evaluate(node)) is None else owner


def changed_owner(scope: Scope, target: Call, value: Vector | pd.DataFrame | RList | None) -> object | None:
    """The owner of `target` with `value` in that part, or None if no such change can be made.

    Its indices are evaluated already, so they may be read more than once.
    """
    owner, *rest = target.operands
    whole = _owner(scope, owner)
    if target.function in ("[", "[[") and isinstance(whole, pd.DataFrame) and len(rest) in (1, 2):
        *rows, columns = rest
        if value is None:
            is_whole = rows in ([], [EMPTY])
            return (
                whole.drop(columns=whole.columns[pick(scope, columns, whole.shape[1], whole.columns)])
                if is_whole
                else None
            )
        if not rows and columns != EMPTY and isinstance(value, Vector):
            marks = scope.vector(columns)
            if marks.kind == "logical" and marks.values.shape == whole.shape:
                return _with_marked(whole, marks, value)
        return _with_cells(scope, whole, rows[0] if rows else EMPTY, columns, value)
    if isinstance(value, pd.DataFrame | RList):
        return None
    match target.function, whole, rest:
        case "names" | "colnames" | "rownames" | "row.names", pd.DataFrame() | Vector() as x, []:
            return _with_names(x, target.function, value)
        case "$", pd.DataFrame() as table, [name]:
            return with_column(table, bare_name(name), value)
        case _ if value is None:
            return None
        case "[" | "[[", Vector() as x, [places] if value is not None:
            x = _lengthened(scope, x, places)
            return _with_values(x, pick(scope, places, x.values.size, x.flat.names), value)
        case "[", Vector() as x, [i, j] if x.columns and value is not None:
            down, across = pick(scope, i, len(x), x.names), pick(scope, j, len(x.columns), x.columns)
            limits.check_cells(len(down), len(across))
            return _with_values(x, (across[:, None] * len(x) + down).ravel(), value)
        case "diag", Vector() as x, [] if x.columns:
            return _with_values(x, np.arange(min(x.values.shape)) * (len(x) + 1), value)
        case "dim", Vector() as x, [] if value.values.shape == (2,) and (value.numbers() >= 1).all():
            height, width = value.values.astype(int)
            _require_count(int(height) * int(width), x.flat)
            return Vector(x.kind, x.values.reshape(height, width, order="F"), levels=x.levels, columns=("",) * width)
        case "levels", Vector(kind="factor") as x, [] if len(value) > len(x.levels):
            unused = replace(x, levels=(*x.levels, *(f"\0{place}" for place in range(len(value) - len(x.levels)))))
            return relabelled(unused, list(unused.levels), value)
        case "levels", Vector(kind="factor") as x, []:
            return relabelled(x, list(x.levels), value)
    return None


def _replace(x: Vector, list_: Vector, values: Vector) -> Vector:
    return _with_values(x, list_.positions(x.values.size, x.flat.names), values)


def _set_names(object_: pd.DataFrame | Vector | RList, nm: Vector | None) -> object:
    if not isinstance(object_, RList):
        return _with_names(object_, "names", nm)
    _require_count(len(object_.parts), object_.parts if nm is None else nm.flat)
    return listed([part for _, part in object_.parts], None if nm is None else nm.strings())


def _set_dimension_names(x: Vector, value: RList | None) -> Vector:
    return with_dimension_names(x, value)


FUNCTIONS = bind({"replace": _replace, "setNames": _set_names, "dimnames<-": _set_dimension_names})
