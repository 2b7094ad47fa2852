"""Finding values among others, and joining two tables on the values that they share."""

import numpy as np
import pandas as pd

from core.rlang.base.frames import columns_of, require_size, table_of
from core.rlang.base.operators import among
from core.rlang.base.sequences import concatenate, sort_key, without_repeats
from core.rlang.binding import bind
from core.rlang.scope import column_of
from core.rlang.vectors import Vector, characters, integers
from core.text import LearnerError, code


def _pooled(x: Vector, y: Vector) -> Vector:
    """Beside anything but another factor, a factor counts by its labels."""
    mixed = (x.kind == "factor") != (y.kind == "factor")
    return concatenate([characters(each.strings()) if mixed and each.is_text else each.flat for each in (x, y)])


def _match(x: Vector, table: Vector) -> Vector:
    _, starts, codes = np.unique(_pooled(table, x).factorized()[0], return_index=True, return_inverse=True)
    firsts = starts[codes[(count := table.values.size) :]]
    return integers(np.where(firsts < count, firsts + 1, np.nan))


def _union(x: Vector, y: Vector) -> Vector:
    return without_repeats(_pooled(x, y))


def _intersection(x: Vector, y: Vector) -> Vector:
    return without_repeats(_pooled(x.flat.take(among(x, y).values == 1), y.flat.take(slice(0))))


def _difference(x: Vector, y: Vector) -> Vector:
    left = without_repeats(x.flat.take(among(x, y).values == 0))
    return characters(left.strings()) if x.kind == "factor" != y.kind else left


def _is_element(el: Vector, table: Vector) -> Vector:
    return among(el, table)


def _key_names(table: pd.DataFrame, by: Vector) -> list[str]:
    return list(table.columns[by.positions(table.shape[1], table.columns)])


def _merge(
    x: pd.DataFrame,
    y: pd.DataFrame,
    by: Vector | None = None,
    by_x: Vector | None = None,
    by_y: Vector | None = None,
    all: bool = False,
    all_x: bool | None = None,
    all_y: bool | None = None,
) -> pd.DataFrame:
    """The rows are sorted by their key. R sorts a key of several columns as the text that they make together."""
    by = characters(name for name in x if name in y) if by is None else by
    left, right = _key_names(x, by if by_x is None else by_x), _key_names(y, by if by_y is None else by_y)
    if not 0 < len(left) == len(right):
        raise LearnerError(
            f"두 표를 맞출 열을 {code('by')} 인수로 정하세요.",
            f"Name the columns to match the tables on, with {code('by')}.",
        )
    keys = [_pooled(column_of(x, a), column_of(y, b)) for a, b in zip(left, right, strict=True)]
    joint = (
        keys[0]
        if len(keys) == 1
        else characters(map("\r".join, zip(*([*map(str, key.strings())] for key in keys), strict=True)))
    )
    ranks = np.unique(sort_key(joint), return_inverse=True)[1]
    sides = [pd.DataFrame({"key": own, "row": np.arange(len(own))}) for own in (ranks[: len(x)], ranks[len(x) :])]
    require_size(int(sides[0]["key"].value_counts().mul(sides[1]["key"].value_counts()).sum()), x.shape[1] + y.shape[1])
    keeps = all if all_x is None else all_x, all if all_y is None else all_y
    pairs = sides[0].merge(sides[1], (("inner", "right"), ("left", "outer"))[keeps[0]][keeps[1]], "key", sort=True)
    first, second = (pairs[name].fillna(-1).to_numpy(int) for name in ("row_x", "row_y"))
    columns = [
        (name, key.take(np.where(first < 0, len(x) + second, first))) for name, key in zip(left, keys, strict=True)
    ]
    # A row of -1 takes the missing value at the end.
    rest = x.drop(columns=left), y.drop(columns=right)
    for own, other, rows, suffix in ((*rest, first, ".x"), (*rest[::-1], second, ".y")):
        columns += [
            (name + suffix if name in other else name, each.padded(1).take(rows)) for name, each in columns_of(own)
        ]
    return table_of(columns)


FUNCTIONS = bind(
    {
        "match": _match,
        "union": _union,
        "intersect": _intersection,
        "setdiff": _difference,
        "is.element": _is_element,
        "merge": _merge,
    }
)
