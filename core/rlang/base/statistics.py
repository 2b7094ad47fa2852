"""Means, spreads and the like, of a vector or of each part of a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import scipy

from core.rlang.arguments import DotsArgument, refuse_settings, require_one_length, vectors_of
from core.rlang.base.factors import crossed
from core.rlang.base.frames import as_matrix
from core.rlang.base.quantiles import present_values
from core.rlang.binding import bind
from core.rlang.numbers import UNDEFINED
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles, integers, logicals
from core.tables.conventions import LARGEST_INTEGER

# A formula that calls one of these depends on which rows it is given.
LEARN_FROM_ROWS = frozenset(
    {
        "sum",
        "prod",
        "IQR",
        "fivenum",
        "mad",
        "sort",
        "order",
        "rev",
        "cumsum",
        "cumprod",
        "cummax",
        "cummin",
        "ave",
        "mean",
        "weighted.mean",
        "median",
        "min",
        "max",
        "var",
        "sd",
        "quantile",
        "range",
        "length",
    }
)


def _statistic(function: Callable[[Floats], float], x: Vector, na_rm: bool = False) -> Vector:
    values = present_values(x, na_rm)
    return doubles(function(values) if len(values) else np.nan)


def _mean(x: Vector, trim: float = 0, na_rm: bool = False) -> Vector:
    if not len(values := present_values(x, na_rm)):
        return doubles(UNDEFINED)
    if trim > 0 and not np.isnan(values).any():
        return doubles(np.median(values) if trim >= 0.5 else scipy.stats.trim_mean(values, trim))
    return doubles(np.mean(values))


def _median(x: Vector, na_rm: bool = False) -> Vector:
    """One of an odd number of integers is an integer."""
    median = _statistic(np.median, x, na_rm)
    return integers(median.values) if x.kind == "integer" and len(present_values(x, na_rm)) % 2 else median


def _median_deviation(x: Vector, *, constant: float = 1.4826, na_rm: bool = False) -> Vector:
    return _statistic(lambda values: constant * np.median(np.abs(values - np.median(values))), x, na_rm)


def _group_means(x: Vector, *groups: DotsArgument) -> Vector:
    refuse_settings("ave", groups, "FUN")
    require_one_length("ave", [x.flat, by := crossed([each.flat for each in vectors_of("ave", groups)])])
    values = pd.Series(x.flat.numbers())
    return doubles(values.groupby(by.values).transform("mean", skipna=False).where(~by.missing, values), x.flat.names)


def _pooled(function: Callable[[Floats], object], call: Call, *items: DotsArgument, na_rm: bool = False) -> Vector:
    tables = (
        replace(item, value=as_matrix(item.value)) if isinstance(item.value, pd.DataFrame) else item for item in items
    )
    refuse_settings(call.function, items, "finite")
    parts = vectors_of(call.function, (item for item in tables if item.value is not None))
    values = np.concatenate([np.empty(0), *(present_values(part, na_rm) for part in parts)])
    result = np.asarray(function(values))
    if call.function in ("any", "all"):
        return logicals(result)
    whole = call.function != "prod" and all(part.kind != "double" for part in parts)
    return (integers if whole and not (np.abs(result) > LARGEST_INTEGER).any() else doubles)(result)


def _decided(decisive: bool, values: Floats) -> float:
    """One TRUE decides `any` and one FALSE decides `all`, even beside NA."""
    return (
        decisive if (np.abs(np.sign(values)) == decisive).any() else np.nan if np.isnan(values).any() else not decisive
    )


def _standard_deviation(values: Floats) -> float:
    return float(np.std(values, ddof=1)) if len(values) > 1 else np.nan


def _weighted_mean(x: Vector, w: Vector) -> Vector:
    require_one_length("weighted.mean", [x.flat, w.flat])
    weights = w.flat.numbers()
    return doubles(x.flat.numbers()[weights != 0] @ weights[weights != 0] / weights.sum())


def _margin(axis: int, average: bool, x: Vector | pd.DataFrame, na_rm: bool = False) -> Vector:
    cells = as_matrix(x)
    values = cells.numbers()
    totals = (np.nansum if na_rm else np.sum)(values, axis=axis)
    names = cells.column_names if axis == 0 else cells.names
    counts = np.count_nonzero(~np.isnan(values), axis=axis) if na_rm else values.shape[axis]
    return doubles(totals / counts if average else totals, names)


FUNCTIONS = bind(
    {
        "sum": partial(_pooled, np.sum),
        "prod": partial(_pooled, np.prod),
        "any": partial(_pooled, partial(_decided, True)),
        "all": partial(_pooled, partial(_decided, False)),
        "min": partial(_pooled, partial(np.min, initial=np.inf)),
        "max": partial(_pooled, partial(np.max, initial=-np.inf)),
        "range": partial(_pooled, lambda values: [values.min(initial=np.inf), values.max(initial=-np.inf)]),
        "mean": _mean,
        "mad": _median_deviation,
        "ave": _group_means,
        "median": _median,
        "sd": partial(_statistic, _standard_deviation),
        "weighted.mean": _weighted_mean,
        "colSums": partial(_margin, 0, False),
        "colMeans": partial(_margin, 0, True),
        "rowSums": partial(_margin, 1, False),
        "rowMeans": partial(_margin, 1, True),
    }
)
