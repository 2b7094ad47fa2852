"""Building and converting data frames, for the functions that take or give one."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import scipy
from numpy.typing import NDArray

from core import limits
from core.rlang.arguments import DotsArgument, wrong_value
from core.rlang.budget import check_time, require_room_for
from core.rlang.deparse import deparse, is_syntactic
from core.rlang.errors import RError
from core.rlang.lists import RList
from core.rlang.numbers import format_numbers
from core.rlang.scope import column_of
from core.rlang.syntax import NULL
from core.rlang.vectors import Vector, characters_at, from_column, matrix
from core.tables.conventions import unique_names
from core.tables.dataset import STRAY_WORDS
from core.text import LearnerError


def syntactic_names(names: Iterable[str]) -> list[str]:
    """R's `check.names`: other characters become dots."""

    def dotted(name: str) -> str:
        check_time()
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
        raise (LearnerError if vector.columns else RError)(
            f"{rows}행짜리 표에 길이가 {vector.values.size}인 열은 넣을 수 없습니다. 길이를 맞추세요.",
            f"A table of {rows} rows cannot take a column of {vector.values.size} values. Make the lengths equal.",
        )
    column = (vector if len(vector) == rows else replace(vector, values=np.resize(vector.values, rows))).to_column()
    if vector.is_text:  # Its size does not follow from the number of cells.
        require_room_for(column)
    return column


def has_row_names(table: pd.DataFrame) -> bool:
    """As in R, rows that were picked keep their numbers as names, even if those run from 1."""
    return not (isinstance(table.index, pd.RangeIndex) and table.index.equals(pd.RangeIndex(1, len(table) + 1)))


def rows_of(table: pd.DataFrame, rows: NDArray[Any] | slice) -> pd.DataFrame:
    limits.check_cells(0 if isinstance(rows, slice) else len(rows), len(table.columns))
    texts = [table.index, *(table[name] for name, kind in table.dtypes.items() if kind == "str")]
    limits.check_text_size(sum(characters_at(each, rows) for each in texts))
    picked = table.iloc[rows]
    return picked if has_row_names(picked) else picked.set_axis(pd.Index(picked.index.to_numpy()))


def require_size(rows: int, columns: int) -> None:
    limits.refuse_above(limits.TABLE_COLUMNS, columns, "표의 열 수", "The number of columns in a table")
    limits.check_cells(rows, columns)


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


def _text_matrix(table: pd.DataFrame, columns: list[Vector]) -> Vector:
    """Beside text, a column of numbers is written as it prints. The reason why it is text stays with it."""
    limits.check_conversions(table.size)
    texts = [format_numbers(x.values.tolist()) if x.is_numeric else x.strings() for x in columns]
    cells = np.array(texts, dtype=object).T
    cells[table.isna().to_numpy()] = None
    stray = next((x.stray for x in columns if x.stray), None)
    return Vector("character", cells, table.index if has_row_names(table) else None, columns=tuple(table), stray=stray)


def distance_labels(distances: Vector) -> list[str] | None:
    labels = distances.attributes.get("Labels")
    return [*map(str, labels.strings())] if isinstance(labels, Vector) else None


def _square(distances: Vector) -> Vector:
    """R keeps only the lower triangle of a `dist`."""
    limits.check_cells(len(distances), 2)
    cells = scipy.spatial.distance.squareform(distances.values)
    names = distance_labels(distances) or [str(row + 1) for row in range(len(cells))]
    return matrix(cells, names, names)


def as_matrix(x: pd.DataFrame | Vector) -> Vector:
    if isinstance(x, Vector) and "Size" in x.attributes:
        return _square(x)
    if isinstance(x, Vector):
        return x if x.columns else replace(x, values=x.values[:, None], columns=("",), axes=())
    columns = [column_of(x, name) for name in x]
    if any(column.is_text for column in columns):
        return _text_matrix(x, columns)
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


def joined_columns(function: str, items: Iterable[DotsArgument], check_names: bool) -> pd.DataFrame:
    """The first item whose rows have distinct names lends them to the table."""
    columns: list[tuple[str, Vector]] = []
    named_rows = []
    for item in items:
        if not isinstance(
            x := as_frame(item.value) if type(item.value) is RList else item.value, pd.DataFrame | Vector
        ):
            raise wrong_value(function, item.node)
        own = columns_of(x := _long_form(x) if isinstance(x, Vector) and x.is_table else x)
        require_size(0, len(columns) + len(own))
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


def as_frame(x: pd.DataFrame | Vector | RList) -> pd.DataFrame:
    if isinstance(x, RList):
        return joined_columns("as.data.frame", (DotsArgument(name, NULL, value) for name, value in x.parts), False)
    if not isinstance(x, Vector):
        return x
    if x.is_table:
        return _long_form(x)
    columns = [(name or f"V{place}", vector) for place, (name, vector) in enumerate(columns_of(x), 1)]
    return table_of(columns, None if x.names is None else unique_names(x.names))
