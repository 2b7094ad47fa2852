"""Making matrices, and binding rows or columns together."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase

import numpy as np
import pandas as pd

from core.rlang.arguments import DotsArgument, refuse_settings, vectors_of, wrong_value
from core.rlang.base.frames import as_frame, as_matrix, each_column, joined_columns, require_size, table_of
from core.rlang.base.sequences import concatenate, require_length
from core.rlang.binding import bind
from core.rlang.list_matrix import ListMatrix
from core.rlang.lists import RList
from core.rlang.scope import column_of
from core.rlang.series import refuse_several_series
from core.rlang.syntax import Call, Name
from core.rlang.vectors import Vector, characters, logicals, matrix
from core.tables.conventions import unique_names
from core.text import LearnerError, Text, code

_MISSING = logicals(np.nan)


def mismatch(function: str, *parts: Vector) -> LearnerError:
    shapes = ", ".join(" × ".join(map(str, part.values.shape)) for part in parts)
    return LearnerError(
        f"{code(function)}: 크기가 맞지 않습니다({shapes}). 행과 열의 수를 확인하세요.",
        f"{code(function)} cannot work with these sizes ({shapes}). Check the rows and columns.",
    )


def transpose(x: Vector | pd.DataFrame) -> Vector:
    x = as_matrix(x)
    if not len(x):
        raise mismatch("t()", x)
    columns = ("",) * len(x) if x.names is None else tuple(map(str, x.names))
    turned = replace(x, values=x.values.T, names=x.column_names, columns=columns, axes=x.axes[::-1])
    return turned.shaped_as(x) if x.is_table else turned


def _transposed(x: Vector | pd.DataFrame | ListMatrix) -> Vector | ListMatrix:
    return x.transposed if isinstance(x, ListMatrix) else transpose(x)


def _matrix(
    data: Vector = _MISSING,
    nrow: int | None = None,
    ncol: int | None = None,
    byrow: bool = False,
    dimnames: RList | None = None,
) -> Vector:
    size = data.values.size
    columns = ncol if ncol is not None else -(-size // nrow) if nrow else 1
    rows = nrow if nrow is not None else -(-size // max(1, columns))
    if min(rows, columns, size) < 1 or require_length(rows * columns) % size:
        raise mismatch("matrix()", data)
    data = characters(data.strings()) if data.is_text else data.flat
    values = np.resize(data.values, rows * columns).reshape(rows, columns, order="C" if byrow else "F")
    return with_dimension_names(Vector(data.kind, values, columns=("",) * columns), dimnames)


def with_dimension_names(x: Vector, dimnames: RList | None) -> Vector:
    """The list's own names become the titles of a table's sides."""
    names: list[tuple[str, ...] | None] = [None, None]
    for axis, (_, given) in enumerate(parts := dimnames.parts if dimnames else ()):
        if axis >= x.values.ndim or not (
            given is None or (isinstance(given, Vector) and given.values.size == x.values.shape[axis])
        ):
            raise mismatch("dimnames", x)
        names[axis] = None if given is None else tuple(map(str, given.strings()))
    is_titled = x.axes and None not in names[: x.values.ndim]
    axes = tuple(title or "" for title, _ in parts) if is_titled else ()
    return replace(x, names=names[0], columns=names[1] or ("",) * len(x.columns), axes=axes)


def _stacked(tables: list[pd.DataFrame]) -> pd.DataFrame:
    def joined(name: str) -> Vector:
        parts = [column_of(table, name) for table in tables]
        if parts[0].kind == "factor":
            return concatenate([part.with_levels() for part in parts])
        return concatenate([characters(part.strings()) if part.kind == "factor" else part for part in parts])

    require_size(rows := sum(map(len, tables)), len(tables[0].columns))
    if any(set(table.columns) != set(tables[0].columns) for table in tables):
        raise LearnerError(
            "열 이름이 서로 다른 표는 위아래로 붙일 수 없습니다. 열 이름을 맞추세요.",
            "Tables with different columns cannot be stacked. Give them the same column names.",
        )
    # Rows are numbered afresh only if every table's run from 1.
    fresh = True
    names: list[pd.Index] = []
    for table in tables:
        fresh = fresh and table.index.equals(pd.RangeIndex(1, len(table) + 1))
        names.append(pd.RangeIndex(1, len(table) + 1) + sum(map(len, names)) if fresh else table.index)
    labels = None if fresh or not rows else unique_names((name for index in names for name in index), "")
    return table_of([(name, joined(name)) for name in tables[0]], labels)


def _named_rows(name: str | None, table: pd.DataFrame) -> pd.DataFrame:
    return table.set_axis([f"{name}.{row}" if len(table) > 1 else name for row in table.index]) if name else table


def _as_row(item: DotsArgument, like: pd.DataFrame) -> pd.DataFrame:
    if isinstance(item.value, pd.DataFrame):
        return item.value
    if isinstance(item.value, RList):
        row = as_frame(item.value)
        return row if item.value.named or row.shape[1] != like.shape[1] else row.set_axis(like.columns, axis=1)
    (x,) = vectors_of("rbind", [item])
    if x.columns or len(x) != len(like.columns):
        raise mismatch("rbind()", x)
    cells = [(name, x.take(slice(place, place + 1))) for place, name in enumerate(like.columns)]
    return table_of(cells, [item.name] if item.name and like.index.dtype == "str" else None)


def _bind(by_row: bool, call: Call, *items: DotsArgument) -> Vector | pd.DataFrame:
    refuse_settings(call.function, items, "deparse.level", "stringsAsFactors", "make.row.names")
    items = tuple(item for item in items if item.value is not None)
    if by_row and len(items) > 1:
        items = (
            tuple(item for item in items if not isinstance(item.value, pd.DataFrame) or len(item.value.columns))
            or items
        )
    tables = [item.value for item in items if isinstance(item.value, pd.DataFrame)]
    if tables and not by_row:
        return joined_columns("cbind", items, False)
    if tables and len(tables) == len(items):
        return _stacked([_named_rows(item.name, table) for item, table in zip(items, tables, strict=True)])
    if tables and not any(item.name for item in items if not isinstance(item.value, Vector)):
        return _stacked([_as_row(item, tables[0]) for item in items])
    refuse_several_series([] if by_row else [item.value for item in items])
    parts = [transpose(x) if by_row and x.columns else x for x in vectors_of(call.function, items)]
    rows = max((len(part) for part in parts if part.columns), default=max(map(len, parts), default=0))
    if rows and not all(len(part) or part.columns for part in parts):
        return _bind(
            by_row, call, *(item for item, part in zip(items, parts, strict=True) if len(part) or part.columns)
        )
    if not rows or any(not len(part) or (len(part) != rows if part.columns else rows % len(part)) for part in parts):
        raise mismatch(f"{call.function}()", *parts)
    labels = (item.name or (item.node.name if isinstance(item.node, Name) else "") for item in items)
    columns = tuple(name for label, part in zip(labels, parts, strict=True) for name in part.columns or (label,))
    require_length(rows * len(columns))
    whole = [part if part.columns else part.take(np.arange(rows) % len(part)) for part in parts]
    cells = concatenate([*whole, Vector("logical", np.empty(0))])  # The empty part makes factors their codes.
    names = next((part.names for part in parts if part.names is not None and len(part) == rows), None)
    joined = Vector(cells.kind, cells.values.reshape(rows, -1, order="F"), names, columns=columns)
    return transpose(joined) if by_row else joined


def _array(call: Call, data: Vector = _MISSING, dim: Vector | None = None, dimnames: RList | None = None) -> Vector:
    if dim is None or dim.values.size != 2 or not np.isfinite(shape := dim.flat.numbers()).all():
        raise wrong_value("array", call, Text("2차원 배열만 만들 수 있습니다.", "Only two dimensions are available."))
    return _matrix(data, int(shape[0]), int(shape[1]), False, dimnames)


def dimension_names(x: Vector | pd.DataFrame) -> RList | None:
    if isinstance(x, Vector) and not (x.axes or (x.columns and (x.names is not None or x.column_names))):
        return None
    both = (x.names, x.column_names) if isinstance(x, Vector) else (x.index, x.columns)
    titles = x.axes if isinstance(x, Vector) and x.axes else ("", "")
    names = (None if each is None else characters(map(str, each)) for each in both)
    return RList(tuple((title or None, own) for title, own in zip(titles, names, strict=False)))


def _as_table(call: Call, x: Vector) -> Vector:
    """Sides that have no names get letters."""
    if x.is_table:
        return x
    if x.is_text or (max(x.values.shape) > len(ascii_uppercase) and not x.axes):
        raise wrong_value("as.table", call.operands[0])
    rows, columns = list(ascii_uppercase[: len(x)]), x.column_names or tuple(ascii_uppercase[: len(x.columns)])
    names, axes = rows if x.names is None else x.names, x.axes or ("",) * x.values.ndim
    return Vector(x.kind, x.values, names, columns=columns, axes=axes)


def _data_matrix(frame: pd.DataFrame | Vector) -> Vector:
    """Text and factors become their codes."""

    def coded(x: Vector) -> Vector:
        return x.with_levels().unclassed() if x.is_text else x

    return frame if isinstance(frame, Vector) else as_matrix(each_column(frame, coded))


def _cell_places(axis: int, x: Vector | pd.DataFrame) -> Vector:
    return replace(matrix(np.indices(as_matrix(x).values.shape)[axis] + 1), kind="integer")


def _triangle(sign: int, x: Vector | pd.DataFrame, diag: bool = False) -> Vector:
    rows, columns = np.indices(as_matrix(x).values.shape)
    return replace(matrix(sign * (columns - rows) + diag > 0), kind="logical")


FUNCTIONS = bind(
    {
        "matrix": _matrix,
        "array": _array,
        "cbind": partial(_bind, False),
        "rbind": partial(_bind, True),
        "t": _transposed,
        "dimnames": dimension_names,
        "as.table": _as_table,
        "data.matrix": _data_matrix,
        "row": partial(_cell_places, 0),
        "col": partial(_cell_places, 1),
        "upper.tri": partial(_triangle, 1),
        "lower.tri": partial(_triangle, -1),
    }
)
