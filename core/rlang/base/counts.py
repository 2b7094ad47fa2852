"""Tables of counts."""

from dataclasses import replace

import numpy as np
import pandas as pd

from core.rlang.arguments import DotsArgument, choose, refuse_settings, vectors_of, wrong_value
from core.rlang.base.frames import columns_of
from core.rlang.base.operators import mark_undefined
from core.rlang.base.sequences import require_length
from core.rlang.binding import bind
from core.rlang.syntax import Call, Name
from core.rlang.vectors import Vector, integers
from core.text import LearnerError, code


def _categories(x: Vector, use_na: str) -> Vector:
    factor = (x.with_nan_as_na() if use_na == "no" else x).with_levels()
    if use_na == "always" or (use_na == "ifany" and factor.missing.any()):
        return replace(
            factor, values=np.nan_to_num(factor.values, nan=len(factor.levels)), levels=(*factor.levels, "<NA>")
        )
    return factor


def count_table(*items: DotsArgument, useNA: str = "no", dnn: Vector | None = None) -> Vector:
    refuse_settings("table", items, "exclude", "deparse.level")
    if len(items) == 1 and isinstance(items[0].value, pd.DataFrame):
        items = tuple(DotsArgument(name, Name(name), x) for name, x in columns_of(items[0].value))
    factors = [_categories(x, choose(useNA, ("no", "ifany", "always"), "useNA")) for x in vectors_of("table", items)]
    shape = [len(factor.levels) for factor in factors]
    written = (item.name or (item.node.name if isinstance(item.node, Name) else "") for item in items)
    axes = tuple(written if dnn is None else map(str, dnn.strings()))
    if len(axes) not in (1, 2) or len(axes) != len(shape) or len(set(map(len, factors))) > 1 or not all(shape):
        name = code("table()")
        raise LearnerError(
            f"{name}에는 길이가 같고 값이 있는 변수를 하나나 둘 넘기세요.",
            f"{name} takes one or two variables of one length, with some values.",
        )
    size = require_length(np.prod(shape, dtype=float))
    cells = factors[0].values if len(factors) == 1 else factors[0].values * shape[1] + factors[1].values
    counts = np.bincount(cells[~np.isnan(cells)].astype(int), minlength=size).reshape(shape)
    return replace(
        integers(counts, factors[0].levels), columns=factors[1].levels if len(factors) == 2 else (), axes=axes
    )


def _proportions(call: Call, x: Vector, margin: int | None = None) -> Vector:
    counts = x.numbers()
    if margin not in (None, 1, counts.ndim):
        raise wrong_value("prop.table", call.operands[1])
    across = None if margin is None else tuple(axis for axis in range(counts.ndim) if axis != margin - 1)
    shares = mark_undefined(counts / counts.sum(axis=across, keepdims=True), counts)
    return replace(x, kind="double", values=shares).shaped_as(x)


def _margin_totals(call: Call, x: Vector, margin: int) -> Vector:
    if len(x.axes) != 2 or margin not in (1, 2):
        raise wrong_value("margin.table", call)
    names = x.names if margin == 1 else x.columns
    totals = type(x)(x.kind, x.numbers().sum(axis=2 - margin), names, axes=(x.axes[margin - 1],))
    return totals.with_class(*x.r_class) if "class" in x.attributes else totals


def _with_margins(call: Call, A: Vector) -> Vector:
    if not A.axes or A.names is None:
        raise wrong_value("addmargins", call.operands[0])
    cells = A.numbers()
    for axis in range(cells.ndim):
        cells = np.concatenate([cells, cells.sum(axis=axis, keepdims=True)], axis=axis)
    return replace(A, kind="double", values=cells, names=[*A.names, "Sum"], columns=A.columns and (*A.columns, "Sum"))


FUNCTIONS = bind(
    {
        "table": count_table,
        "margin.table": _margin_totals,
        "addmargins": _with_margins,
        **dict.fromkeys(("prop.table", "proportions"), _proportions),
    }
)
