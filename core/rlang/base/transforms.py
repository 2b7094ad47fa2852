"""The functions that change a variable value by value."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import scipy

from core import limits
from core.rlang.base.distributions import applied
from core.rlang.base.frames import as_matrix, columns_of, each_column
from core.rlang.base.operators import mark_undefined, require_no_text, within_integers
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.errors import RError
from core.rlang.numbers import UNDEFINED, round_to, signif, zap_small
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Kind, Vector, characters, doubles, integers, logicals
from core.tables.conventions import LOGICAL_SPELLINGS
from core.text import LearnerError, Text, code

_YES = logicals(True)


def _gamma(values: Floats) -> Floats:
    return scipy.special.gamma(values)


def _elementwise(function: Callable[[Floats], Floats], scope: Scope, x: Vector | pd.DataFrame) -> Vector | pd.DataFrame:
    if not isinstance(x, Vector):
        return each_column(x, partial(_elementwise, function, scope))
    require_no_text(x)
    result = mark_undefined(function(x.numbers()), x.values)
    if lost := np.count_nonzero(np.isnan(result)) - np.count_nonzero(np.isnan(x.values)):
        scope.warnings.append(
            Text(
                f"함수의 정의역 밖인 값 {lost}개가 NaN이 되었습니다.",
                f"{lost} outside the function's domain became NaN.",
            )
            if function in (np.arcsin, np.arccos, _gamma)
            else Text(
                f"음수에는 로그나 제곱근을 취할 수 없어 값 {lost}개가 NaN이 되었습니다. 모형은 그 행을 뺍니다.",
                f"A negative number has no log or square root, so {lost} became NaN. A model leaves out those rows.",
            )
        )
    return replace(x, kind=_number_kind(x) if function is np.abs else "double", values=result).shaped_as(x)


def _log(scope: Scope, x: Vector | pd.DataFrame, base: float | None = None) -> Vector | pd.DataFrame:
    exact = _ELEMENTWISE.get(f"log{base:g}") if base in (2, 10) else None
    return _elementwise(exact or (lambda values: np.log(values) / (1 if base is None else np.log(base))), scope, x)


def _exp(scope: Scope, x: Vector | pd.DataFrame) -> Vector | pd.DataFrame:
    raised = _elementwise(np.exp, scope, x)
    return raised.known_as("exp", x) if isinstance(x, Vector) and x.origin else raised


def _number_kind(x: Vector) -> Kind:
    return "integer" if x.kind == "logical" else x.kind


def _as_rounded(x: Vector, values: Floats) -> Vector:
    rounded = replace(x, kind=_number_kind(x), values=values)
    rounded = rounded.shaped_as(x) if "class" in x.attributes else rounded.with_attributes(x.attributes)
    return rounded.known_as("rounded", x) if x.origin else rounded


def _rounded(rounding: Callable[[float, int], float], x: Vector | pd.DataFrame, digits: int) -> Vector | pd.DataFrame:
    if not isinstance(x, Vector):
        return each_column(x, lambda column: _rounded(rounding, column, digits))
    limits.check_conversions(x.values.size)
    values = [rounding(value, max(-400, min(400, digits))) for value in x.numbers().ravel().tolist()]
    return _as_rounded(x, np.reshape(values, x.values.shape))


def _round(x: Vector | pd.DataFrame, digits: int = 0) -> Vector | pd.DataFrame:
    if isinstance(x, Vector) and 0 <= digits < 16:
        # Only a value that is all but half-way, or has no such digit, needs the slow and careful rule.
        scaled = np.abs(x.numbers()) * 10.0**digits
        careful, values = (np.abs(scaled % 1 - 0.5) < 1e-3) | (scaled > 1e12), np.round(x.values, digits)
        limits.check_conversions(int(careful.sum()))
        values[careful] = [round_to(value, digits) for value in x.values[careful].tolist()]
        return _as_rounded(x, values)
    return _rounded(round_to, x, digits)


def _signif(x: Vector | pd.DataFrame, digits: int = 6) -> Vector | pd.DataFrame:
    return _rounded(signif, x, max(1, digits))


def _zap_small(x: Vector, digits: int = 7) -> Vector:
    limits.check_conversions(x.values.size)
    return _as_rounded(x, np.reshape(zap_small(x.numbers().ravel().tolist(), digits), x.values.shape))


def _choose(n: Vector, k: Vector) -> Vector:
    def ways(n: Floats, k: Floats) -> Floats:
        found = np.where(k < 0, 0, scipy.special.binom(n, np.round(k)))
        return np.where(n % 1 == 0, np.round(found), found)

    return applied(ways, n, k)


def _parse_number(text: str | None) -> float:
    if not text or not text.isascii() or "_" in text:
        return np.nan
    try:
        number = float.fromhex(text) if "x" in text.lower() else float(text)
    except ValueError:
        return np.nan
    except OverflowError:
        return -np.inf if text.lstrip().startswith("-") else np.inf
    return UNDEFINED if math.isnan(number) else number


def as_numeric(x: Vector | pd.DataFrame) -> Vector:
    """A table will do if it has one row."""
    if not isinstance(x, Vector):
        if len(x) != 1:
            raise RError(
                f"표는 통째로 숫자로 바꿀 수 없습니다. {code('d$x')}처럼 열 하나를 고르세요.",
                f"A whole table cannot be made numeric. Pick one column, as in {code('d$x')}.",
            )
        return doubles([as_numeric(column).values[0] for _, column in columns_of(x)])
    if x.kind == "character":
        return doubles([_parse_number(text) for text in x.strings()])
    x.refuse_stray_words()  # A factor's codes would pass for the numbers.
    return doubles(x.unclassed().values.ravel("F"))


def _as_integer(scope: Scope, x: Vector | pd.DataFrame) -> Vector:
    return within_integers(scope, integers(np.trunc(as_numeric(x).values)))


def _unclass(x: Vector) -> Vector:
    return integers(as_numeric(x).values, x.names) if x.kind == "factor" else x


def _as_logical(x: Vector) -> Vector:
    if x.is_text:
        return logicals([LOGICAL_SPELLINGS.get(text or "", np.nan) for text in x.strings()])
    return logicals(np.abs(np.sign(x.flat.numbers())))


def as_character(x: Vector | Call | None) -> Vector:
    """A formula gives its operator and its sides."""
    return characters(
        [x.function, *map(deparse, x.operands)] if isinstance(x, Call) else [] if x is None else x.strings()
    )


def _setting(given: Vector, own: Floats, neutral: float, columns: int) -> Floats | float:
    """TRUE takes the data's `own`, FALSE the `neutral` value, and numbers are used as they are."""
    if given.kind == "logical" and given.values.size == 1:
        return own if given.values.all() else neutral
    if not given.values.size == len(own) == columns:
        raise LearnerError(
            "center와 scale에는 TRUE나 FALSE, 또는 열마다 하나씩 수를 주세요.",
            "center and scale take TRUE, FALSE, or one number for each column.",
        )
    return given.flat.numbers()


def _scale(
    x: Vector | pd.DataFrame, center: Vector = _YES, scale: Vector = _YES, *, basis: Vector | pd.DataFrame | None = None
) -> Vector:
    """`basis`, as in `poly`, is the data whose mean and spread are used."""
    x, values = as_matrix(x), as_matrix(x if basis is None else basis).numbers()
    # A column at a time, since every step copies what it is given.
    count = np.array([np.count_nonzero(~np.isnan(column)) for column in values.T])
    middle = _setting(center, np.array([*map(np.nansum, values.T)]) / count, 0, len(x.columns))
    centres = np.resize(middle, values.shape[1])
    squares = np.array([np.nansum((column - centre) ** 2) for column, centre in zip(values.T, centres, strict=True)])
    scaled = x.numbers() - middle
    scaled /= (spread := _setting(scale, np.sqrt(squares / np.maximum(1, count - 1)), 1, len(x.columns)))
    used = {"scaled:center": middle, "scaled:scale": spread}
    attributes = {name: doubles(each, x.column_names) for name, each in used.items() if isinstance(each, np.ndarray)}
    return replace(x, kind="double", values=mark_undefined(scaled, x.values)).with_attributes(attributes)


def orthogonal_polynomials(x: Floats, degree: int, basis: Floats) -> Floats:
    """Polynomials of degree 1 and up that are orthonormal over `basis`, evaluated at `x`."""
    points = np.concatenate([basis, x]) - basis.mean()
    columns = np.full((len(points), 1), len(basis) ** -0.5)
    for _ in range(degree):
        raised = points * columns[:, -1]
        raised -= columns @ (columns[: len(basis)].T @ raised[: len(basis)])
        columns = np.column_stack([columns, raised / np.linalg.norm(raised[: len(basis)])])
    return columns[len(basis) :, 1:]


def _poly(x: Vector, degree: int = 1, *, raw: bool = False, basis: Vector | None = None) -> Vector:
    values, reference = x.numbers().ravel(), (x if basis is None else basis).numbers().ravel()
    limits.refuse_above(limits.POLYNOMIAL_DEGREE, degree, "다항식의 차수", "The polynomial's degree")
    limits.check_cells(len(values), degree)
    if (
        degree < 1
        or len(x.columns) > 1
        or (not raw and (degree >= len(np.unique(reference)) or not np.isfinite(reference).all()))
    ):
        raise LearnerError(
            f"{code('poly()')}에는 변수 하나를 넘깁니다. 차수는 1 이상이고 서로 다른 값의 개수보다 작아야 하며, "
            "결측값이 없어야 합니다. "
            f"차수를 낮추거나 {code('raw = TRUE')} 인수를 쓰세요.",
            f"{code('poly()')} needs one variable, a degree from 1 to below the number of distinct values, "
            "and no missing values. "
            f"Lower the degree or use {code('raw = TRUE')}.",
        )
    powers = np.arange(1, degree + 1)
    matrix = values[:, None] ** powers if raw else orthogonal_polynomials(values, degree, reference)
    return Vector("double", matrix, columns=tuple(map(str, powers))) if degree > 1 else doubles(matrix[:, 0])


_ELEMENTWISE: dict[str, Callable[[Floats], Floats]] = {
    "log2": np.log2,
    "log10": np.log10,
    "log1p": np.log1p,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "tanh": np.tanh,
    "expm1": np.expm1,
    "gamma": _gamma,
    "lgamma": lambda values: scipy.special.gammaln(values),
    "factorial": lambda values: _gamma(values + 1),
    "sign": np.sign,
    "trunc": np.trunc,
    "floor": np.floor,
    "ceiling": np.ceil,
}

FUNCTIONS = bind(
    {
        **{name: partial(_elementwise, function) for name, function in _ELEMENTWISE.items()},
        "log": _log,
        "exp": _exp,
        "round": _round,
        "signif": _signif,
        "zapsmall": _zap_small,
        "choose": _choose,
        **dict.fromkeys(("as.numeric", "as.double"), as_numeric),
        "as.integer": _as_integer,
        "unclass": _unclass,
        "as.logical": _as_logical,
        "as.character": as_character,
        "scale": _scale,
        "poly": _poly,
    }
)
