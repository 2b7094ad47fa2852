"""Picking from vectors, matrices and data frames, by position, name or condition."""

from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.rlang.arguments import wrong_value
from core.rlang.base.frames import require_size, rows_of
from core.rlang.binding import bind
from core.rlang.errors import RError
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import EMPTY, NULL, Node
from core.rlang.vectors import Vector, characters, logicals
from core.tables.conventions import unique_names
from core.text import LearnerError, Text

Rows = NDArray[np.intp]


def pick(scope: Scope, index: Node, count: int, names: object = None) -> Rows:
    if index == EMPTY:
        return np.arange(count)
    return scope.vector(index).positions(count, names)


def _pick_or_gap(scope: Scope, index: Node, count: int, names: object, may_overrun: bool = True) -> Rows:
    """A condition or position that is NA picks a missing value, at position -1. So does a position past the end."""
    if index == EMPTY:
        return np.arange(count)
    wanted = logicals([]) if index == NULL else scope.vector(index)
    wanted = wanted if wanted.is_numeric and len(wanted.columns) == 2 else wanted.flat
    if wanted.kind == "logical" and wanted.missing.any() and len(wanted) <= count:
        truth = np.resize(wanted.values, count)
        return np.where(np.isnan(truth), -1, np.arange(count))[truth != 0]
    if wanted.is_numeric and not wanted.columns and not (wanted.values < 0).any() and may_overrun:
        places = np.trunc(wanted.values[~(wanted.values < 1)])
        if (places > count).any():
            scope.warnings.append(
                Text(
                    f"위치는 {count}까지만 있어, 그 뒤를 고른 자리는 NA가 됩니다.",
                    f"There are only {count} positions, so those past the end give NA.",
                )
            )
        return np.where(places <= count, places - 1, -1).astype(np.intp)
    return wanted.positions(count, names)


def _values_at(x: Vector, rows: Rows) -> Vector:
    if len(rows) and not len(x):
        x = replace(x, values=np.full((1, *x.values.shape[1:]), np.nan, x.values.dtype), names=None)
    picked = x.take(rows)
    if (gaps := rows < 0).any():
        picked.values[gaps] = None if x.kind == "character" else np.nan
        picked = replace(
            picked, names=None if picked.names is None else np.where(gaps, "<NA>", pd.Index(picked.names)).tolist()
        )
    return replace(picked, axes=()) if len(rows) < 2 else picked


def _rows_at(table: pd.DataFrame, rows: Rows) -> pd.DataFrame:
    picked = rows_of(table if len(table) or not len(rows) else table.reindex([1]), rows)
    if (gaps := rows < 0).any():
        picked = picked.mask(np.broadcast_to(gaps[:, None], picked.shape)).set_axis(
            np.where(gaps, "NA", picked.index.astype(str))
        )
    return picked if picked.index.is_unique else picked.set_axis(unique_names(picked.index))


def _columns(scope: Scope, table: pd.DataFrame, index: Node) -> pd.DataFrame:
    wanted = logicals([True] * table.shape[1]) if index == EMPTY else scope.vector(index)
    try:
        places = wanted.positions(table.shape[1], table.columns)
    except LearnerError as error:  # A column that is not there stops R too, though a row does not.
        raise (error if wanted.columns else RError.saying(error.message)) from None
    require_size(len(table), len(places))
    return table.iloc[:, places].set_axis(unique_names(table.columns[places]), axis=1)


def _cells(scope: Scope, x: Vector, i: Node, j: Node, drop: bool) -> Vector:
    if not x.columns:
        raise LearnerError("벡터에는 첨자를 하나만 씁니다.", "A vector takes one index.")
    rows, columns = _pick_or_gap(scope, i, len(x), x.names, False), pick(scope, j, len(x.columns), x.columns)
    if not len(columns):
        raise LearnerError("열이 하나도 남지 않습니다. 첨자를 확인하세요.", "No column is left. Check the index.")
    limits.check_cells(len(rows), len(columns))
    part = x if i == EMPTY and len(rows) > 1 else _values_at(x, rows)  # Taking every row would copy them twice.
    part = replace(
        part, values=part.values[:, columns], axes=x.axes, columns=tuple(x.columns[place] for place in columns)
    )
    return _drop(part) if drop else part


def _drop(x: Vector) -> Vector:
    """A matrix of one row or column as a vector."""
    if not x.columns or 1 not in x.values.shape:
        return x
    across = x.column_names
    if x.values.size == 1:
        # One value keeps a name only if it has just one.
        return replace(x.flat, names=across if x.names is None else None if across else x.names)
    return replace(x.flat, names=x.names if len(x.columns) == 1 else across)


def index(
    scope: Scope, x: pd.DataFrame | Vector, i: Node, j: Node | None = None, *, drop: bool = True
) -> pd.DataFrame | Vector:
    if isinstance(x, Vector):
        if j is not None:
            return _cells(scope, x, i, j, drop)
        return _values_at(x.flat, _pick_or_gap(scope, i, x.values.size, x.flat.names))
    if j is None:
        return _columns(scope, x, i)
    picked = x if j == EMPTY and x.columns.is_unique else _columns(scope, x, j)
    picked = picked if i == EMPTY else _rows_at(picked, _pick_or_gap(scope, i, len(x), x.index))
    return column_of(picked, picked.columns[0]) if len(picked.columns) == 1 and drop else picked


def _subset(
    scope: Scope, x: pd.DataFrame | Vector, subset: Node = EMPTY, select: Node = EMPTY
) -> pd.DataFrame | Vector:
    if isinstance(x, Vector):
        if select != EMPTY:
            raise wrong_value("subset", select)
        return x.take(pick(scope, subset, len(x)))
    # In `select`, a column's name stands for its position.
    positions = pd.DataFrame([range(1, len(x.columns) + 1)], columns=x.columns)
    return _rows_at(_columns(scope.within(positions), x, select), pick(scope.within(x), subset, len(x), x.index))


def _row_names(x: pd.DataFrame | Vector) -> Vector | None:
    names = x.index if not isinstance(x, Vector) else x.names if x.columns or x.axes else None
    return None if names is None else characters(map(str, names))


def _column_names(x: pd.DataFrame | Vector) -> Vector | None:
    return characters(x.columns) if any(x.columns) else None


def _unname(obj: Vector) -> Vector:
    return replace(obj, names=None, columns=("",) * len(obj.columns), axes=())


def _as_vector(x: Vector) -> Vector:
    return characters(x.strings()) if x.kind == "factor" else _unname(x.flat)


FUNCTIONS = bind(
    {
        "subset": _subset,
        **dict.fromkeys(("rownames", "row.names"), _row_names),
        "colnames": _column_names,
        "drop": _drop,
        "unname": _unname,
        "as.vector": _as_vector,
    }
)
