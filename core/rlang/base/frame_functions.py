"""R's functions for making data frames, and for looking at them."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core.rlang.arguments import DotsArgument, refuse_settings, require_one_length, vectors_of, wrong_value
from core.rlang.base.frames import (
    as_frame,
    as_matrix,
    joined_columns,
    require_size,
    rows_of,
    table_of,
    with_column,
    with_factors,
    with_row_names,
)
from core.rlang.base.list_functions import as_list, names_of
from core.rlang.base.sequences import concatenate
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.lists import RList, own_list
from core.rlang.scope import Scope
from core.rlang.series import stretch
from core.rlang.syntax import Call, Name, Node
from core.rlang.vectors import Vector, integers, logicals


def _data_frame(
    *items: DotsArgument, row_names: Vector | None = None, check_names: bool = True, stringsAsFactors: bool = False
) -> pd.DataFrame:
    refuse_settings("data.frame", items, "check.rows", "fix.empty.names")
    table = joined_columns("data.frame", (item for item in items if item.value is not None), check_names)
    table = table if row_names is None else with_row_names(table, row_names)
    return with_factors(table) if stringsAsFactors else table


def _as_data_frame(call: Call, x: pd.DataFrame | Vector | RList, *, stringsAsFactors: bool = False) -> pd.DataFrame:
    """A vector's column is named after its code."""
    plain = isinstance(x, Vector) and not (x.columns or x.is_table)
    table = as_frame(x).set_axis([deparse(call.operands[0])], axis=1) if plain else as_frame(x)
    return with_factors(table) if stringsAsFactors and not isinstance(x, pd.DataFrame) else table


def _all_combinations(*items: DotsArgument) -> pd.DataFrame:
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


def _within(scope: Scope, data: pd.DataFrame, expr: Node) -> pd.DataFrame:
    """As in R, the new columns come in the reverse of the order in which they were made."""
    (inside := scope.within(data)).evaluate(expr)
    for name, value in reversed(inside.variables.items()):
        if not isinstance(value, Vector | None):
            raise wrong_value("within", Name(name))
        data = with_column(data, name, value)
    return data


def _stack(call: Call, x: pd.DataFrame | RList) -> pd.DataFrame:
    parts = vectors_of(
        "stack", (DotsArgument(name, call.operands[0], part) for name, part in as_list(x, "stack", call).parts)
    )
    if not (names := names_of(x)) or len(set(names)) < len(parts) or any(part.kind == "factor" for part in parts):
        raise wrong_value("stack", call.operands[0])
    owners = np.repeat(np.arange(len(parts), dtype=float), [part.values.size for part in parts])
    return table_of([("values", concatenate(parts)), ("ind", Vector("factor", owners, levels=tuple(names)))])


def _complete_cases(*items: DotsArgument) -> Vector:
    tables = [item.value.isna().any(axis=1) for item in items if isinstance(item.value, pd.DataFrame)]
    others = tuple(item for item in items if not isinstance(item.value, pd.DataFrame))
    gaps = [*tables, *(vector.missing for vector in vectors_of("complete.cases", others))]
    require_one_length("complete.cases", gaps)
    return logicals(~np.logical_or.reduce(gaps))


def _na_omit(object_: pd.DataFrame | Vector) -> pd.DataFrame | Vector:
    if isinstance(object_, Vector):
        kept, rows = object_.take(~object_.missing), np.flatnonzero(object_.missing)
        omitted = integers(rows + 1, object_.take(rows).names).with_class("omit")
        return kept.with_attributes({"na.action": omitted}) if len(rows) else kept
    return rows_of(object_, ~object_.isna().to_numpy().any(axis=1))


def _end(from_start: bool, x: pd.DataFrame | Vector | RList, n: int = 6) -> pd.DataFrame | Vector | RList:
    length = len(x.parts if isinstance(x, RList) else x)
    count = min(n, length) if n >= 0 else max(0, length + n)
    rows = slice(count) if from_start else slice(length - count, None)
    if isinstance(x, RList):
        return own_list(x.parts[rows])
    if not isinstance(x, Vector):
        return rows_of(x, rows)
    if x.columns and x.names is None and not from_start:
        x = replace(x, names=[f"[{row + 1},]".rjust(len(f"[{len(x)},]")) for row in range(len(x))])
    return stretch(x, rows)


def _extent(axis: int, x: pd.DataFrame | Vector) -> Vector:
    """A vector counts as a column."""
    return integers((*(x.values.shape if isinstance(x, Vector) else x.shape), 1)[axis])


def _shape(call: Call, x: pd.DataFrame | Vector | None) -> Vector | None:
    if x is None or (isinstance(x, Vector) and not x.columns):
        return integers(len(x)) if x is not None and x.axes and call.function != "ncol" else None
    return integers({"nrow": [len(x)], "ncol": [len(x.columns)], "dim": [len(x), len(x.columns)]}[call.function])


FUNCTIONS = {"transform": _transform} | bind(
    {
        "data.frame": _data_frame,
        "as.data.frame": _as_data_frame,
        "cbind.data.frame": partial(_data_frame, check_names=False),
        "within": _within,
        "stack": _stack,
        "NROW": partial(_extent, 0),
        "NCOL": partial(_extent, 1),
        "as.matrix": as_matrix,
        "expand.grid": _all_combinations,
        "complete.cases": _complete_cases,
        "na.omit": _na_omit,
        "head": partial(_end, True),
        "tail": partial(_end, False),
        **dict.fromkeys(("nrow", "ncol", "dim"), _shape),
    }
)
