"""Making, joining and ordering vectors."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, choose, not_taken, refuse_settings, require_one_length, vectors_of
from core.rlang.base.frames import columns_of, has_row_names, rows_of
from core.rlang.base.list_functions import as_list, joined_list, length_of, names_of
from core.rlang.base.operators import within_integers
from core.rlang.binding import bind
from core.rlang.classes import class_of
from core.rlang.lists import RList, own_list
from core.rlang.scope import Scope
from core.rlang.series import stretch
from core.rlang.syntax import Name
from core.rlang.vectors import Floats, Kind, Vector, characters, doubles, integers, logicals, matrix
from core.tables.conventions import LARGEST_INTEGER
from core.text import LearnerError, code, codes

_KIND_ORDER: tuple[Kind, ...] = ("logical", "integer", "double")


def require_length(length: float) -> int:
    limits.check_length(length)
    if not length >= 0:
        raise LearnerError("개수는 0 이상이어야 합니다.", "A count must be 0 or more.")
    return int(length)


def concatenate(parts: list[Vector]) -> Vector:
    require_length(sum(part.values.size for part in parts))
    if all(part.kind == "factor" for part in parts):
        levels = tuple(dict.fromkeys(level for part in parts for level in part.levels))
        return Vector("factor", np.concatenate([part.at_levels(levels).values for part in parts]), levels=levels)
    for part in parts:
        part.refuse_stray_words()  # A factor's codes would pass for the numbers.
    parts = [part.unclassed() for part in parts]
    if any(part.is_text for part in parts):
        return characters(text for part in parts for text in part.strings())
    kind = max((part.kind for part in parts), key=_KIND_ORDER.index)
    return Vector(kind, np.concatenate([part.flat.values for part in parts]))


def _name_size(prefix: str | None, part: Vector) -> int:
    return len(prefix or "") * len(part) + (0 if part.names is None else sum(map(len, map(str, part.names))))


def _item_names(prefix: str | None, part: Vector) -> list[str]:
    if part.names is not None:
        return [
            f"{prefix}{f'.{name}' if name else at}" if prefix else str(name) for at, name in enumerate(part.names, 1)
        ]
    return [f"{prefix}{i + 1}" if prefix and len(part) > 1 else prefix or "" for i in range(part.values.size)]


def combine(*items: DotsArgument) -> Vector | RList | None:
    refuse_settings("c", items, "use.names", "recursive")
    items = tuple(item for item in items if item.value is not None)
    if not all(isinstance(item.value, Vector) for item in items):
        return joined_list(items)
    parts = [part.flat for part in vectors_of("c", items)]
    if not parts:
        return None
    joined = concatenate(parts)
    if not any(item.name for item in items) and all(part.names is None for part in parts):
        return joined
    limits.check_conversions(len(joined))
    limits.check_text_size(sum(_name_size(item.name, part) for item, part in zip(items, parts, strict=True)))
    names = [name for item, part in zip(items, parts, strict=True) for name in _item_names(item.name, part)]
    return replace(joined, names=names)


def _unlisted_part(name: str | None, part: object) -> DotsArgument:
    """In a list, unlike a vector, the only value without a name is not numbered."""
    flat = _unlist(part)
    if (
        name
        and isinstance(part, RList)
        and isinstance(flat, Vector)
        and (own := [*(names_of(flat) or ())]).count("") == 1
    ):
        name, flat = None, replace(flat, names=[f"{name}.{each}" if each else name for each in own])
    return DotsArgument(name, Name("x"), flat)


def _unlist(x: object | None, recursive: bool = True, use_names: bool = True) -> object:
    if x is None or isinstance(x, Vector):
        return x
    parts = as_list(x, "unlist", Name(class_of(x)[0])).parts
    joined = combine(
        *(_unlisted_part(*each) if recursive else DotsArgument(each[0], Name("x"), each[1]) for each in parts)
    )
    return replace(joined, names=None) if isinstance(joined, Vector) and not use_names else joined


def _first_integers(length_out: int) -> Vector:
    return integers(np.arange(require_length(length_out)) + 1)


def _along(along_with: Vector | pd.DataFrame | RList | None) -> Vector:
    return _first_integers(length_of(along_with) or 0)


def _blank(kind: Kind, length: int = 0) -> Vector:
    count = require_length(length)
    return characters([""] * count) if kind == "character" else Vector(kind, np.zeros(count))


def _numbers(values: Floats, prefers_integers: bool) -> Vector:
    is_whole = prefers_integers and ((values == np.trunc(values)) & (np.abs(values) <= LARGEST_INTEGER)).all()
    return integers(values) if is_whole else doubles(values)


def _seq(
    prefers_integers: bool,
    from_: Vector | None = None,
    to: float | int | None = None,
    by: float | int | None = None,
    length_out: float | int | None = None,
    along_with: Vector | None = None,
) -> Vector:
    if along_with is not None:
        if from_ is None and (to, by) == (None, None):
            return _along(along_with)
        length_out = along_with.values.size
    if from_ is not None and from_.values.size != 1 and (to, by, length_out) == (None, None, None):
        return _first_integers(from_.values.size)
    given = np.ones(1) if from_ is None else from_.flat.numbers()
    if len(given) != 1 or not np.isfinite(start := float(given[0])) or None not in (from_, to, by, length_out):
        example = codes(["seq(0, 1, by = 0.1)", "seq(0, 1, length.out = 11)"])
        raise LearnerError(
            f"시작값은 수 하나여야 하고, 끝과 간격, 개수 중에서는 둘까지만 줍니다. 예: {example}",
            f"Give one number as the start, and at most two of the end, step and length, as in {example}.",
        )
    has_integer_ends = (from_ is None or from_.kind == "integer") and not isinstance(to, float)
    if length_out is not None:
        steps = np.arange(require_length(np.ceil(length_out))) * (1.0 if by is None else by)
        if to is None:
            values = start + steps
        else:
            values = to - steps[::-1] if from_ is None else np.linspace(start, to, len(steps))
        if from_ is None and to is None:
            return _numbers(values, prefers_integers or by is None)
        has_integer_steps = isinstance(length_out if by is None else by, int)
        return _numbers(values, prefers_integers or (has_integer_ends and has_integer_steps))
    if to is None:
        start, to = (1.0, start) if by is None else (start, 1)
    step = (1 if to >= start else -1) if by is None else by
    if not step or (to - start) / step < 0:
        raise LearnerError(
            f"{code('seq()')}의 {code('by')} 값은 시작에서 끝으로 가는 방향이어야 합니다.",
            f"In {code('seq()')}, {code('by')} must lead from the start towards the end.",
        )
    values = start + step * np.arange(require_length(np.floor((to - start) / step + 1e-10) + 1))
    values = np.minimum(values, to) if step > 0 else np.maximum(values, to)
    return _numbers(values, by is None or (isinstance(by, int) and has_integer_ends and from_ is not None))


def _rep(x: Vector, times: Vector | None = None, *, each: int = 1, length_out: int | None = None) -> Vector:
    require_length(max(1, x.values.size) * each)
    rows = np.arange(x.values.size).repeat(each)
    if length_out is not None:
        return x.flat.take(np.resize(rows, require_length(length_out) if len(rows) else 0))
    counts = np.ones(1) if times is None else times.flat.numbers()
    if len(counts) not in (1, len(rows)) or not (counts >= 0).all():
        raise LearnerError(
            f"{code('times')}에는 0 이상인 수를 하나, 또는 값마다 하나씩 주세요.",
            f"{code('times')} takes one count of 0 or more, or one for each value.",
        )
    if len(counts) == 1:
        require_length(max(1, len(rows)) * counts[0])
        return x.flat.take(np.tile(rows, int(counts[0])))
    require_length(counts.sum())
    return x.flat.take(rows.repeat(counts.astype(int)))


def _append(x: Vector | RList | None, values: Vector | RList, after: int | None = None) -> Vector | RList | None:
    parts = [x, values]
    if after is not None:
        if not isinstance(x, Vector) or after < 0:
            raise not_taken("append", "after")
        parts = [x.flat.take(slice(after)), values, x.flat.take(slice(after, None))]
    return combine(*(DotsArgument(None, Name("x"), part) for part in parts))


def sort_key(x: Vector) -> Floats:
    return (x.as_factor() if x.kind == "character" else x.flat).values


def _order(*items: DotsArgument, decreasing: bool = False) -> Vector:
    refuse_settings("order", items, "method", "na.last")
    keys = [sort_key(key) * (-1 if decreasing else 1) for key in vectors_of("order", items)]
    require_one_length("order", keys)
    return integers(np.lexsort(keys[::-1]) + 1)


def _sort(x: Vector, decreasing: bool = False) -> Vector:
    key = sort_key(x) * (-1 if decreasing else 1)
    return x.flat.take(np.argsort(key, kind="stable")[: np.count_nonzero(~np.isnan(key))])


def _rank(x: Vector, *, ties_method: str = "average") -> Vector:
    ties = choose(ties_method, ("average", "first", "min", "max"), "ties.method")
    ranks = pd.Series(sort_key(x)).rank(method=ties).to_numpy(copy=True)
    gaps = np.isnan(ranks)
    ranks[gaps] = np.arange(len(ranks) - gaps.sum(), len(ranks)) + 1
    return (doubles if ties == "average" else integers)(ranks, x.flat.names)


def _places(x: Vector, rows: np.ndarray) -> Vector:
    return integers(rows + 1, x.flat.take(rows).names)


def _which(x: Vector, arr_ind: bool = False) -> Vector:
    found = np.flatnonzero(x.flat.numbers() == 1)
    if not (arr_ind and x.columns):
        return _places(x, found)
    columns, rows = np.divmod(found, len(x))
    return replace(matrix(np.column_stack([rows, columns]) + 1, x.take(rows).names, ("row", "col")), kind="integer")


def _which_extreme(sign: int, x: Vector) -> Vector:
    values = sign * x.flat.numbers()
    return _places(x, np.flatnonzero(values == np.nanmax(values, initial=-np.inf))[:1])


def _reverse(x: Vector | pd.DataFrame | RList | None) -> Vector | pd.DataFrame | RList | None:
    if isinstance(x, RList):
        return own_list(x.parts[::-1])
    if not isinstance(x, Vector):
        return None if x is None else x.iloc[:, ::-1]
    return x.flat.take(slice(None, None, -1))


def _unique(x: Vector | pd.DataFrame) -> Vector | pd.DataFrame:
    if not isinstance(x, Vector):
        return rows_of(x, _duplicated(x).values == 0)
    return x.take(_duplicated(x).values == 0) if x.columns else without_repeats(x)


def _duplicated(x: Vector | pd.DataFrame) -> Vector:
    return logicals(pd.DataFrame(dict(enumerate(column.factorized()[0] for _, column in columns_of(x)))).duplicated())


def without_repeats(x: Vector) -> Vector:
    is_first = ~pd.Index(x.factorized()[0]).duplicated()
    return replace(x.flat, values=x.flat.values[is_first], names=None, axes=())


def _cumulative_sum(scope: Scope, x: Vector) -> Vector:
    return within_integers(
        scope, (doubles if x.kind == "double" else integers)(np.cumsum(x.flat.numbers()), x.flat.names)
    )


def _cumulative(operation: np.ufunc, x: Vector) -> Vector:
    is_whole = x.kind != "double" and operation is not np.multiply
    return (integers if is_whole else doubles)(operation.accumulate(x.flat.numbers()), x.flat.names)


def _differences(x: Vector, lag: int = 1, differences: int = 1) -> Vector:
    if min(lag, differences) < 1 or differences > limits.POLYNOMIAL_DEGREE:
        raise not_taken("diff", f"lag = {lag}, differences = {differences}")
    kind: Kind = "double" if x.kind == "double" else "integer"
    for _ in range(differences):
        later = stretch(x, slice(lag, None)) if lag < len(x) else x.take(slice(0))
        x = replace(later, kind=kind, values=later.numbers() - x.values[: len(later)]).shaped_as(later)
    return x


def _is_na(x: Vector | pd.DataFrame) -> Vector:
    if isinstance(x, Vector):
        return Vector("logical", pd.isna(x.values).astype(float), x.names, columns=x.columns)
    return replace(matrix(x.isna(), x.index if has_row_names(x) else None, x.columns), kind="logical")


def _any_missing(x: Vector | pd.DataFrame) -> Vector:
    return logicals(_is_na(x).values.any())


def _if_else(test: Vector, yes: Vector, no: Vector) -> Vector:
    condition, (yes, no) = test.flat.numbers(), (side.flat if len(side) else logicals(np.nan) for side in (yes, no))
    row = np.arange(len(condition))
    picked = np.where(condition != 0, row % len(yes), len(yes) + row % len(no))
    # A side that is never taken does not decide the kind.
    taken = ((condition != 0) & ~np.isnan(condition)).any(), (condition == 0).any()
    yes, no = (side if used else logicals(np.zeros(len(side))) for side, used in zip((yes, no), taken, strict=True))
    chosen = concatenate([yes, no, logicals(np.nan)]).take(np.where(np.isnan(condition), -1, picked))
    return replace(test, kind=chosen.kind, values=chosen.values.reshape(test.values.shape, order="F")).shaped_as(test)


FUNCTIONS = bind(
    {
        "c": combine,
        "unlist": _unlist,
        "seq": partial(_seq, False),
        "seq.int": partial(_seq, True),
        "seq_len": _first_integers,
        "seq_along": _along,
        "numeric": partial(_blank, "double"),
        **{kind: partial(_blank, kind) for kind in (*_KIND_ORDER, "character")},
        "append": _append,
        "rep": _rep,
        "order": _order,
        "sort": _sort,
        "rank": _rank,
        "which": _which,
        "which.max": partial(_which_extreme, 1),
        "which.min": partial(_which_extreme, -1),
        "rev": _reverse,
        "unique": _unique,
        "duplicated": _duplicated,
        "cumsum": _cumulative_sum,
        "cumprod": partial(_cumulative, np.multiply),
        "cummax": partial(_cumulative, np.maximum),
        "cummin": partial(_cumulative, np.minimum),
        "diff": _differences,
        "is.na": _is_na,
        "anyNA": _any_missing,
        "ifelse": _if_else,
    }
)
