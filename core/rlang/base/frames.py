"""Making data frames, and looking at them."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.rlang.binding import Item, RList, bind, refuse_settings, require_one_length, vectors_of, wrong_value
from core.rlang.deparse import deparse, is_syntactic
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import NULL, Call
from core.rlang.vectors import Vector, from_column, integers, logicals, matrix
from core.tables.conventions import unique_names
from core.tables.dataset import STRAY_WORDS
from core.text import LearnerError


def syntactic_names(names: Iterable[str]) -> list[str]:
    """R's `check.names`: other characters become dots."""

    def dotted(name: str) -> str:
        start = "" if re.match(r"\.(?!\d)", name) or name[:1].isalpha() else "X"
        plain = start + "".join(letter if is_syntactic(f"a{letter}") else "." for letter in name)
        return plain if is_syntactic(plain) else f"{plain}."

    return unique_names(map(dotted, names))


def with_factors(table: pd.DataFrame) -> pd.DataFrame:
    text = [name for name, column in table.items() if column.dtype == "str"]
    converted = table.copy(deep=False)
    for name in text:
        converted[name] = from_column(table[name]).as_factor().to_column()
    return converted


def recycled_column(vector: Vector, rows: int) -> object:
    if len(vector.columns) > 1 or (rows % len(vector) if len(vector) else rows):
        raise LearnerError(
            f"{rows}행짜리 표에 길이가 {vector.values.size}인 열은 넣을 수 없습니다. 길이를 맞추세요.",
            f"A table of {rows} rows cannot take a column of {vector.values.size} values. Make the lengths equal.",
        )
    return replace(vector, values=np.resize(vector.values, rows)).to_column()


def has_row_names(table: pd.DataFrame) -> bool:
    """As in R, rows that were picked keep their numbers as names, even if those run from 1."""
    return not (isinstance(table.index, pd.RangeIndex) and table.index.equals(pd.RangeIndex(1, len(table) + 1)))


def rows_of(table: pd.DataFrame, rows: NDArray[Any] | slice) -> pd.DataFrame:
    limits.require_room(0 if isinstance(rows, slice) else len(rows), len(table.columns))
    picked = table.iloc[rows]
    return picked if has_row_names(picked) else picked.set_axis(pd.Index(picked.index.to_numpy()))


def require_size(rows: int, columns: int) -> None:
    limits.refuse_above(limits.TABLE_COLUMNS, columns, "표의 열 수", "The number of columns in a table")
    limits.require_room(rows, columns)


def table_of(columns: list[tuple[str, Vector]], row_names: Iterable[object] | None = None) -> pd.DataFrame:
    rows = max((len(vector) for _, vector in columns), default=0)
    require_size(rows, len(columns))
    names = unique_names(name for name, _ in columns)
    cells = {name: recycled_column(vector, rows) for name, (_, vector) in zip(names, columns, strict=True)}
    table = pd.DataFrame(cells, index=range(1, rows + 1) if row_names is None else row_names, copy=False)
    table.attrs[STRAY_WORDS] = {name: x.stray for name, (_, x) in zip(names, columns, strict=True) if x.stray}
    return table


def each_column(table: pd.DataFrame, change: Callable[[Vector], Vector]) -> pd.DataFrame:
    return table_of([(name, change(column_of(table, name))) for name in table], table.index)


def with_column(table: pd.DataFrame, name: str, value: Vector | None) -> pd.DataFrame:
    changed = table.copy(deep=False)
    if value is None:
        changed = changed.drop(columns=name, errors="ignore")
    else:
        require_size(len(table), len({*table.columns, name}))
        changed[name] = recycled_column(value, len(table))
    changed.attrs[STRAY_WORDS] = {key: why for key, why in table.attrs.get(STRAY_WORDS, {}).items() if key != name}
    return changed


def renamed_columns(table: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    renamed, new = table.set_axis(names, axis=1), dict(zip(table.columns, names, strict=True))
    stray = table.attrs.get(STRAY_WORDS, {})
    renamed.attrs[STRAY_WORDS] = {new[name]: why for name, why in stray.items() if name in new}
    return renamed


def as_matrix(x: pd.DataFrame | Vector) -> Vector:
    if isinstance(x, Vector):
        return x if x.columns else replace(x, values=x.values[:, None], columns=("",), axes=())
    columns = [column_of(x, name) for name in x]
    cells = np.column_stack([column.numbers() for column in columns]) if columns else np.empty((len(x), 0))
    joined = matrix(cells, x.index if has_row_names(x) else None, x.columns)
    return replace(joined, kind="integer") if all(column.kind == "integer" for column in columns) else joined


def columns_of(x: pd.DataFrame | Vector) -> list[tuple[str, Vector]]:
    if not isinstance(x, Vector):
        return [(name, column_of(x, name)) for name in x]
    cells = as_matrix(x)
    limits.refuse_above(limits.PRINTED_CELLS, len(cells.columns), "열의 수", "The number of columns")
    return [
        (name, replace(x, values=cells.values[:, place], columns=(), axes=()))
        for place, name in enumerate(cells.columns)
    ]


def _long_form(counts: Vector) -> pd.DataFrame:
    """A table of counts with a row for each cell."""
    levels = [tuple(map(str, pd.Index(counts.names))), counts.columns]
    places = np.indices(counts.values.shape, dtype=float)
    factors = [
        (name or f"Var{axis + 1}", Vector("factor", places[axis].ravel("F"), levels=levels[axis]))
        for axis, name in enumerate(counts.axes)
    ]
    return table_of([*factors, ("Freq", Vector(counts.kind, counts.values.ravel("F")))])


def joined_columns(function: str, items: Iterable[Item], check_names: bool) -> pd.DataFrame:
    """The first item whose rows have distinct names lends them to the table."""
    columns, named_rows = [], []
    for item in items:
        if not isinstance(x := item.value, pd.DataFrame | Vector):
            raise wrong_value(function, item.node)
        own = columns_of(x := _long_form(x) if isinstance(x, Vector) and x.axes else x)
        for place, (name, vector) in enumerate(own, 1):
            if len(own) > 1:
                columns.append((f"{item.name}.{name or place}" if item.name else name or f"X{place}", vector))
            else:
                columns.append((name or item.name or deparse(item.node), vector))
        names = x.names if isinstance(x, Vector) else x.index if has_row_names(x) else None
        named_rows += [] if names is None else [pd.Index(names)]
    if check_names:
        columns = list(zip(syntactic_names(name for name, _ in columns), (x for _, x in columns), strict=True))
    rows = max((len(vector) for _, vector in columns), default=0)
    return table_of(columns, next((names for names in named_rows if len(names) == rows and names.is_unique), None))


def with_row_names(table: pd.DataFrame, names: Vector | None) -> pd.DataFrame:
    if names is None:
        return table.set_axis(pd.RangeIndex(1, len(table) + 1))
    if len(set(texts := names.strings()) - {None}) != len(table) or len(texts) != len(table):
        raise LearnerError(
            f"행 이름은 서로 다른 값 {len(table)}개여야 합니다. 개수와 중복, 결측값을 확인하세요.",
            f"Row names must be {len(table)} distinct values. Check their number, repeats and missing values.",
        )
    return table.set_axis(texts)


def _data_frame(
    *items: Item, row_names: Vector | None = None, check_names: bool = True, stringsAsFactors: bool = False
) -> pd.DataFrame:
    refuse_settings("data.frame", items, "check.rows", "fix.empty.names")
    table = joined_columns("data.frame", items, check_names)
    table = table if row_names is None else with_row_names(table, row_names)
    return with_factors(table) if stringsAsFactors else table


def as_frame(x: pd.DataFrame | Vector | RList) -> pd.DataFrame:
    if isinstance(x, RList):
        return joined_columns("as.data.frame", (Item(name, NULL, value) for name, value in x.parts), False)
    if not isinstance(x, Vector):
        return x
    if x.axes:
        return _long_form(x)
    columns = [(name or f"V{place}", vector) for place, (name, vector) in enumerate(columns_of(x), 1)]
    return table_of(columns, None if x.names is None else unique_names(x.names))


def _as_data_frame(call: Call, x: pd.DataFrame | Vector | RList) -> pd.DataFrame:
    """A vector's column is named after its code."""
    plain = isinstance(x, Vector) and not (x.columns or x.axes)
    return as_frame(x).set_axis([deparse(call.operands[0])], axis=1) if plain else as_frame(x)


def _all_combinations(*items: Item) -> pd.DataFrame:
    """The first variable runs fastest."""
    refuse_settings("expand.grid", items, "KEEP.OUT.ATTRS", "stringsAsFactors")
    parts = [part.flat for part in vectors_of("expand.grid", items)]
    require_size(rows := math.prod(map(len, parts)), len(parts))
    columns, repeats = [], 1
    for place, (item, part) in enumerate(zip(items, parts, strict=True), 1):
        if part.kind == "character":
            part = part.at_levels([text for text in part.strings() if text is not None])
        columns.append((item.name or f"Var{place}", part.take(np.arange(rows) // repeats % len(part))))
        repeats *= len(part)
    return table_of(columns)


def _transform(scope: Scope, call: Call) -> pd.DataFrame:
    table = scope.evaluate(call.operands[0]) if call.arguments else None
    if not isinstance(table, pd.DataFrame) or not all(each.name for each in call.arguments[1:]):
        raise wrong_value("transform", call)
    inside = scope.within(table)
    for argument in call.arguments[1:]:
        table = with_column(table, argument.name or "", inside.vector(argument.value))
    return table


def _complete_cases(*items: Item) -> Vector:
    tables = [item.value.isna().any(axis=1) for item in items if isinstance(item.value, pd.DataFrame)]
    others = tuple(item for item in items if not isinstance(item.value, pd.DataFrame))
    gaps = [*tables, *(vector.missing for vector in vectors_of("complete.cases", others))]
    require_one_length("complete.cases", gaps)
    return logicals(~np.logical_or.reduce(gaps))


def _na_omit(object_: pd.DataFrame | Vector) -> pd.DataFrame | Vector:
    if isinstance(object_, Vector):
        return object_.take(~object_.missing)
    return rows_of(object_, ~object_.isna().to_numpy().any(axis=1))


def _end(from_start: bool, x: pd.DataFrame | Vector, n: int = 6) -> pd.DataFrame | Vector:
    count = min(n, len(x)) if n >= 0 else max(0, len(x) + n)
    rows = slice(count) if from_start else slice(len(x) - count, None)
    if not isinstance(x, Vector):
        return rows_of(x, rows)
    if x.columns and x.names is None and not from_start:
        x = replace(x, names=[f"[{row + 1},]".rjust(len(f"[{len(x)},]")) for row in range(len(x))])
    return x.take(rows)


def _shape(call: Call, x: pd.DataFrame | Vector) -> Vector | None:
    if isinstance(x, Vector) and not x.columns:
        return None
    return integers({"nrow": [len(x)], "ncol": [len(x.columns)], "dim": [len(x), len(x.columns)]}[call.function])


def _list(*items: Item) -> RList:
    made = RList(tuple((item.name, item.value) for item in items))
    limits.refuse_above(limits.LIST_PARTS, len(made.leaves), "리스트의 요소 수", "The number of parts in a list")
    return made


FUNCTIONS = {"transform": _transform} | bind(
    {
        "data.frame": _data_frame,
        "as.data.frame": _as_data_frame,
        "as.matrix": as_matrix,
        "expand.grid": _all_combinations,
        "complete.cases": _complete_cases,
        "na.omit": _na_omit,
        "head": partial(_end, True),
        "tail": partial(_end, False),
        **dict.fromkeys(("nrow", "ncol", "dim"), _shape),
        "list": _list,
    }
)
