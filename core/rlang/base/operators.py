"""Arithmetic, comparison and logic on vectors."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.rlang.arguments import DotsArgument, refuse_settings, vectors_of, wrong_value
from core.rlang.base.frames import as_matrix, columns_of, table_of
from core.rlang.binding import bind
from core.rlang.classes import RValue
from core.rlang.collation import collation_key
from core.rlang.errors import RError
from core.rlang.numbers import UNDEFINED
from core.rlang.scope import Scope
from core.rlang.series import overlapping
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Kind, Vector, doubles, integers, logicals
from core.tables.conventions import LARGEST_INTEGER
from core.text import LearnerError, Text, code, codes

_Operation = Callable[[Any, Any], Any]


def mark_undefined(result: Floats, *inputs: Floats) -> Floats:
    """A NaN that no missing input explains is R's NaN, not its NA."""
    fresh = np.isnan(result)
    if not np.count_nonzero(fresh):
        return result
    for values in inputs:
        fresh &= ~np.isnan(values)
    return np.where(fresh, UNDEFINED, result)


def _repeated(x: Vector, size: int) -> Floats:
    """NumPy repeats a lone value itself, and without a copy."""
    values = x.numbers().ravel("F")
    return values if len(values) in (1, size) else np.tile(values, size // len(values))


def _combine(left: Vector, right: Vector, kind: Kind, compute: Callable[[Floats, Floats], Floats]) -> Vector:
    """Apply `compute` after repeating the shorter operand."""
    left, right = overlapping(left, right)
    sizes = (left.values.size, right.values.size)
    is_right_longer = (sizes[1], bool(right.columns), right.names is not None) > (
        sizes[0],
        bool(left.columns),
        left.names is not None,
    )
    longer = right if is_right_longer else left
    if 0 in sizes:
        return Vector(kind, np.empty(0))
    if max(sizes) % min(sizes) or (left.columns and right.columns and left.values.shape != right.values.shape):
        raise LearnerError(
            f"길이가 맞지 않는 두 벡터({sizes[0]}개, {sizes[1]}개)는 함께 계산할 수 없습니다.",
            f"Vectors of lengths {sizes[0]} and {sizes[1]} cannot be combined.",
        )
    size = longer.values.size
    values = compute(_repeated(left, size), _repeated(right, size)).reshape(longer.values.shape, order="F")
    return type(longer)(kind, values, longer.names, columns=longer.columns, axes=longer.axes).shaped_as(left, right)


def within_integers(scope: Scope, x: Vector) -> Vector:
    """R's integers end at 2³¹, and a result beyond is NA."""
    if x.kind != "integer" or not (beyond := np.abs(x.values) > LARGEST_INTEGER).any():
        return x
    remedy = code("as.numeric()")
    scope.warnings.append(
        Text(
            f"정수의 범위(약 21억)를 넘는 값은 NA가 됩니다. 먼저 {remedy} 함수로 실수로 바꾸세요.",
            f"A result beyond R's integers (about 2.1 billion) is NA. Convert with {remedy} first.",
        )
    )
    return replace(x, values=np.where(beyond, np.nan, x.values))


def require_no_text(*operands: Vector) -> None:
    """Arithmetic on strings stops R too."""
    try:
        for x in operands:
            if x.kind == "character":
                x.numbers()
    except LearnerError as error:
        raise RError.saying(error.message) from None


def _cells(x: Vector | pd.DataFrame) -> Vector:
    return x if isinstance(x, Vector) else as_matrix(x)


def _arithmetic(
    operation: _Operation,
    keeps_integers: bool,
    scope: Scope,
    e1: Vector | pd.DataFrame,
    e2: Vector | pd.DataFrame | None = None,
) -> Vector | pd.DataFrame:
    left, right = (integers(0), _cells(e1)) if e2 is None else (_cells(e1), _cells(e2))
    require_no_text(left, right)
    whole = keeps_integers and "double" not in (left.kind, right.kind)
    result = _combine(left, right, "integer" if whole else "double", lambda a, b: mark_undefined(operation(a, b), a, b))
    result = within_integers(scope, result)
    for side in (left, right):
        # Whatever is worked out from a log-likelihood still prints with its label in R.
        if side.attributes and "logLik" in side.r_class and len(result) == 1:
            return result.with_attributes(side.attributes)
    table = e1 if isinstance(e1, pd.DataFrame) else e2
    if not isinstance(table, pd.DataFrame) or result.values.shape != table.shape:
        return result
    return table_of(list(zip(table.columns, (x for _, x in columns_of(result)), strict=True)), table.index)


class Addable(RValue, ABC):
    """A value with a method for `+`, such as a ggplot."""

    @abstractmethod
    def plus(self, other: object) -> object | None:
        """None if it cannot take that."""


def _plus(
    scope: Scope, call: Call, e1: Vector | pd.DataFrame | Addable, e2: Vector | pd.DataFrame | RValue | None = None
) -> object:
    if isinstance(e1, Addable):
        result = e1.plus(e2)
    else:
        result = _arithmetic(np.add, True, scope, e1, e2) if isinstance(e2, Vector | pd.DataFrame | None) else None
    if result is None:
        scope.refuse_builtin(call.operands[-1], e2)
        raise wrong_value("+", call.operands[-1])
    return result


def _parallel(pick: _Operation, call: Call, x: Vector, *others: DotsArgument) -> Vector:
    """Only the first argument lends its names."""
    refuse_settings(call.function, others, "na.rm")
    for y in vectors_of(call.function, others):
        x = _combine(x, replace(y.flat, names=None), "double" if "double" in (x.kind, y.kind) else "integer", pick)
    return x


def _distinct_texts(x: Vector) -> tuple[list[str | None], NDArray[np.intp]]:
    """Each value once, as text, and the place of every value among them."""
    places, found = x.factorized()
    texts = replace(x.flat, values=found).strings()
    return [*texts, None] if (places < 0).any() else texts, places


def _ranks(left: Vector, right: Vector, ordering: bool) -> tuple[Vector, Vector]:
    """Both sides as positions in one ordering, so that text compares like numbers."""
    coded = [_distinct_texts(side) for side in (left, right)]
    texts = [own for own, _ in coded]
    known = next((side.levels for side in (left, right) if side.ordered), ())
    others = sorted({text for side in texts for text in side if text is not None} - set(known), key=collation_key)
    rank: dict[str | None, float] = {text: position for position, text in enumerate([*known, *others])}
    if any(side.ordered for side in (left, right)) and others and ordering:
        raise LearnerError(
            f"{code(others[0])}: 그런 범주가 없어 크기를 비교할 수 없습니다. 있는 범주: {codes(known)}",
            f"{code(others[0])} is not a level, so it is neither greater nor less. The levels are {codes(known)}.",
        )
    first, second = (
        replace(
            side,
            kind="double",
            values=np.array([rank.get(text, np.nan) for text in own])[places].reshape(side.values.shape, order="F"),
        )
        for side, (own, places) in zip((left, right), coded, strict=True)
    )
    return first, second


def _compare(operation: _Operation, e1: Vector | pd.DataFrame, e2: Vector | pd.DataFrame) -> Vector:
    e1, e2 = _cells(e1), _cells(e2)
    unordered = any(side.kind == "factor" and not side.ordered for side in (e1, e2))
    ordering = operation not in (operator.eq, operator.ne)
    if unordered and ordering:
        raise LearnerError(
            "순서가 없는 범주형 변수는 크기를 비교할 수 없습니다. == 또는 != 연산자를 쓰세요.",
            "Unordered categories have no greater or less. Compare them with == or !=.",
        )
    left, right = _ranks(e1, e2, ordering) if e1.is_text or e2.is_text else (e1, e2)
    return _combine(left, right, "logical", lambda a, b: np.where(np.isnan(a) | np.isnan(b), np.nan, operation(a, b)))


def _logic(decisive: bool, e1: Vector, e2: Vector) -> Vector:
    """One TRUE decides `|` and one FALSE decides `&`, even beside NA."""

    def compute(a: Floats, b: Floats) -> Floats:
        decided = (np.abs(np.sign(a)) == decisive) | (np.abs(np.sign(b)) == decisive)
        return np.where(decided, decisive, np.where(np.isnan(a) | np.isnan(b), np.nan, not decisive))

    return _combine(e1, e2, "logical", compute)


def _negate(x: Vector) -> Vector:
    return replace(x, kind="logical", values=1 - np.abs(np.sign(x.numbers())))


def _sequence(from_: float, to: float) -> Vector:
    limits.check_length(abs(to - from_) + 1)
    values = from_ + np.arange(int(abs(to - from_) + 1e-10) + 1) * (1 if to >= from_ else -1)
    return integers(values) if from_.is_integer() and max(abs(from_), abs(to)) <= LARGEST_INTEGER else doubles(values)


def among(x: Vector, table: Vector) -> Vector:
    if x.is_text or table.is_text:
        wanted, (texts, places) = set(_distinct_texts(table)[0]), _distinct_texts(x)
        return logicals(np.array([text in wanted for text in texts])[places])
    found = pd.Index(x.flat.values).isin(table.values[~table.undefined])
    return logicals(np.where(x.flat.undefined, table.undefined.any(), found))


_COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

FUNCTIONS = bind(
    {
        "+": _plus,
        "-": partial(_arithmetic, np.subtract, True),
        "*": partial(_arithmetic, np.multiply, True),
        "/": partial(_arithmetic, np.divide, False),
        "^": partial(_arithmetic, np.power, False),
        "%%": partial(_arithmetic, np.mod, True),
        "%/%": partial(_arithmetic, np.floor_divide, True),
        **{symbol: partial(_compare, operation) for symbol, operation in _COMPARISONS.items()},
        "pmax": partial(_parallel, np.maximum),
        "pmin": partial(_parallel, np.minimum),
        "&": partial(_logic, False),
        "|": partial(_logic, True),
        "!": _negate,
        ":": _sequence,
        "%in%": among,
    }
)
