"""R's functions for making, picking from and looking at data frames."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from core import limits
from core.rlang.binding import Item, bind
from core.rlang.deparse import deparse, is_syntactic
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import EMPTY, Call, Node
from core.rlang.transforms import vectors_of
from core.rlang.vectors import Vector, characters, from_column, integers, logicals
from core.text import LearnerError, code


@dataclass(frozen=True)
class RList:
    items: tuple[Item, ...]


def syntactic_names(names: Iterable[str]) -> list[str]:
    """R's `check.names`: other characters become dots, and repeats get a number."""
    result: dict[str, None] = {}
    for name in names:
        start = "" if re.match(r"\.(?!\d)", name) or name[:1].isalpha() else "X"
        dotted = start + "".join(letter if is_syntactic(f"a{letter}") else "." for letter in name)
        base = unique = dotted if is_syntactic(dotted) else f"{dotted}."
        repeats = 0
        while unique in result:
            unique = f"{base}.{(repeats := repeats + 1)}"
        result[unique] = None
    return list(result)


def with_factors(table: pd.DataFrame) -> pd.DataFrame:
    text = [name for name, column in table.items() if column.dtype == "str"]
    converted = table.copy(deep=False)
    for name in text:
        converted[name] = from_column(table[name]).as_factor().to_column()
    return converted


def recycled_column(vector: Vector, rows: int) -> object:
    if vector.columns or not len(vector) or rows % len(vector):
        raise LearnerError(
            f"{rows}행짜리 표에 길이가 {vector.values.size}인 열은 넣을 수 없습니다. 길이를 맞추세요.",
            f"A table of {rows} rows cannot take a column of {vector.values.size} values. Make the lengths equal.",
        )
    return replace(vector, values=np.resize(vector.values, rows)).to_column()


def _data_frame(*items: Item, check_names: bool = True, stringsAsFactors: bool = False) -> pd.DataFrame:
    vectors = vectors_of("data.frame", items)
    rows = max(map(len, vectors), default=0)
    limits.refuse_above(limits.DESIGN_CELLS, rows * len(vectors), "행 수 × 변수 수", "Rows × variables")
    names = [item.name or deparse(item.node) for item in items]
    columns = zip(syntactic_names(names) if check_names else names, vectors, strict=True)
    table = pd.DataFrame({name: recycled_column(vector, rows) for name, vector in columns}, index=range(1, rows + 1))
    return with_factors(table) if stringsAsFactors else table


def _pick(scope: Scope, index: Node, names: pd.Index) -> np.ndarray:
    if index == EMPTY:
        return np.arange(len(names))
    return scope.vector(index).positions(len(names), names)


def _columns(scope: Scope, table: pd.DataFrame, index: Node) -> pd.DataFrame:
    return table.iloc[:, pd.unique(_pick(scope, index, table.columns))]


def _index(scope: Scope, x: pd.DataFrame | Vector, i: Node, j: Node | None = None) -> pd.DataFrame | Vector:
    if isinstance(x, Vector):
        if j is not None:
            raise LearnerError("벡터에는 첨자를 하나만 씁니다.", "A vector takes one index.")
        return x.take(_pick(scope, i, pd.RangeIndex(len(x)) if x.names is None else pd.Index(x.names)))
    if j is None:
        return _columns(scope, x, i)
    picked = _columns(scope, x, j).iloc[_pick(scope, i, x.index)]
    return column_of(picked, picked.columns[0]) if len(picked.columns) == 1 else picked


def _element(scope: Scope, x: pd.DataFrame, i: Node) -> object:
    return column_of(x, next(iter(_columns(scope, x, i).columns), deparse(i)))


def _subset(scope: Scope, x: pd.DataFrame, subset: Node = EMPTY, select: Node = EMPTY) -> pd.DataFrame:
    # In `select`, a column's name stands for its position.
    positions = pd.DataFrame([range(1, len(x.columns) + 1)], columns=x.columns)
    return _columns(scope.within(positions), x, select).iloc[_pick(scope.within(x), subset, x.index)]


def _complete_cases(*items: Item) -> Vector:
    tables = [item.value.isna().any(axis=1) for item in items if isinstance(item.value, pd.DataFrame)]
    others = tuple(item for item in items if not isinstance(item.value, pd.DataFrame))
    gaps = [*tables, *(vector.missing for vector in vectors_of("complete.cases", others))]
    if len(set(map(len, gaps))) != 1:
        name = code("complete.cases()")
        raise LearnerError(f"{name}에는 길이가 같은 변수를 넘기세요.", f"{name} needs variables of one length.")
    return logicals(~np.logical_or.reduce(gaps))


def _na_omit(object_: pd.DataFrame) -> pd.DataFrame:
    return object_.dropna()


def _head(x: pd.DataFrame | Vector, n: int = 6) -> pd.DataFrame | Vector:
    return x.take(slice(n)) if isinstance(x, Vector) else x.iloc[: max(-len(x), min(n, len(x)))]


def _shape(call: Call, x: pd.DataFrame) -> Vector:
    return integers({"nrow": len(x), "ncol": len(x.columns), "dim": x.shape}[call.function])


def _levels(x: Vector) -> Vector | None:
    return characters(x.levels) if x.kind == "factor" else None


def _list(*items: Item) -> RList:
    return RList(items)


TABLE_FUNCTIONS = bind(
    {
        "data.frame": _data_frame,
        "[": _index,
        "[[": _element,
        "subset": _subset,
        "complete.cases": _complete_cases,
        "na.omit": _na_omit,
        "head": _head,
        **dict.fromkeys(("nrow", "ncol", "dim"), _shape),
        "levels": _levels,
        "list": _list,
    }
)
