"""The functions that a formula may apply to a variable."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from core import limits
from core.rlang.binding import Item, bind, wrong_value
from core.rlang.numbers import round_to
from core.rlang.operators import OPERATORS, mark_undefined
from core.rlang.scope import Scope
from core.rlang.vectors import Floats, Kind, Vector, characters, doubles, integers, logicals
from core.text import LearnerError, Text, code, codes

_KIND_ORDER: tuple[Kind, ...] = ("logical", "integer", "double")


def _elementwise(function: Callable[[Floats], Floats], scope: Scope, x: Vector) -> Vector:
    result = mark_undefined(function(x.numbers()), x.values)
    if lost := int(np.isnan(result).sum() - np.isnan(x.values).sum()):
        scope.warnings.append(
            Text(
                f"음수에는 로그나 제곱근을 취할 수 없어 값 {lost}개가 NaN이 되었습니다. 모형은 그 행을 뺍니다.",
                f"A negative number has no log or square root, so {lost} became NaN. A model leaves out those rows.",
            )
        )
    return replace(x, kind="double", values=result)


def _log(scope: Scope, x: Vector, base: float | None = None) -> Vector:
    return _elementwise(lambda values: np.log(values) / (1 if base is None else np.log(base)), scope, x)


def _round(x: Vector, digits: int = 0) -> Vector:
    return replace(x, values=np.vectorize(round_to, otypes=[float])(x.numbers(), digits))


def _statistic(function: Callable[[Floats], float], x: Vector, *, na_rm: bool = False) -> Vector:
    values = (x.take(~x.missing) if na_rm else x).numbers()
    if function is np.sum:
        return (doubles if x.kind == "double" else integers)(np.sum(values))
    return doubles(function(values) if len(values) else np.nan)


def _variance(values: Floats) -> float:
    return float(np.var(values, ddof=1)) if len(values) > 1 else np.nan


def _length(x: Vector) -> Vector:
    return integers(x.values.size)


def concatenate(parts: list[Vector]) -> Vector:
    limits.refuse_above(limits.VECTOR_LENGTH, sum(map(len, parts)), "벡터의 길이", "The vector's length")
    if any(part.is_text for part in parts):
        return characters(text for part in parts for text in part.strings())
    kind = max((part.kind for part in parts), key=_KIND_ORDER.index)
    return Vector(kind, np.concatenate([part.values.ravel("F") for part in parts]))


def vectors_of(function: str, items: tuple[Item, ...]) -> list[Vector]:
    for item in items:
        if not isinstance(item.value, Vector):
            raise wrong_value(function, item.node)
    return [item.value for item in items if isinstance(item.value, Vector)]


def _item_names(prefix: str | None, part: Vector) -> list[str]:
    if part.names is not None:
        return [f"{prefix}.{name}" if prefix else str(name) for name in part.names]
    return [f"{prefix}{i + 1}" if prefix and len(part) > 1 else prefix or "" for i in range(part.values.size)]


def _combine(*items: Item) -> Vector | None:
    items = tuple(item for item in items if item.value is not None)
    parts = vectors_of("c", items)
    if not parts:
        return None
    joined = concatenate(parts)
    if not any(item.name for item in items) and all(part.names is None for part in parts):
        return joined
    names = [name for item, part in zip(items, parts, strict=True) for name in _item_names(item.name, part)]
    return replace(joined, names=names)


def _recode(x: Vector, old: list[str | None], new: list[str | None]) -> Vector:
    """A factor in which level `old[i]` is called `new[i]`, and any other is missing."""
    x = x.as_factor()
    levels = tuple(dict.fromkeys(level for level in new if level is not None))
    position = {before: levels.index(after) for before, after in zip(old, new, strict=True) if after is not None}
    lookup = np.array([*(position.get(level, np.nan) for level in x.levels), np.nan])
    return replace(x, values=lookup[np.nan_to_num(x.values, nan=-1).astype(int)], levels=levels)


def _factor(
    x: Vector, levels: Vector | None = None, labels: Vector | None = None, *, ordered: bool | None = None
) -> Vector:
    factor = x.as_factor()
    if levels is not None or labels is not None:
        old: list[str | None] = list(factor.levels) if levels is None else levels.strings()
        new = old if labels is None else labels.strings()
        limits.refuse_above(limits.FACTOR_LEVELS, len(old), "범주의 수", "The number of levels")
        if len(new) != len(old):
            raise LearnerError(
                f"범주는 {len(old)}개인데 이름은 {len(new)}개입니다. 범주마다 이름을 하나씩 주세요.",
                f"There are {len(old)} levels but {len(new)} labels. Give one label for each level.",
            )
        factor = _recode(factor, old, new)
    return replace(factor, ordered=x.ordered if ordered is None else ordered)


def _as_factor(x: Vector) -> Vector:
    return replace(x, stray=None) if x.kind == "factor" else x.as_factor()


def _relevel(x: Vector, ref: Vector) -> Vector:
    if x.kind != "factor" or x.ordered:
        example = code('relevel(factor(x), ref = "a")')
        raise LearnerError(
            f"기준 범주는 순서 없는 범주형 변수에서만 바꿀 수 있습니다. 예: {example}",
            f"Only an unordered factor has a reference level. Write it as {example}.",
        )
    by_position = {str(position): level for position, level in enumerate(x.levels, 1)}
    wanted = next(iter(ref.strings()), None)
    first = wanted if ref.is_text else by_position.get(str(wanted))
    if first not in x.levels:
        raise LearnerError(
            f"{code(wanted)}: 그런 범주가 없습니다. 다음 중 하나를 따옴표로 감싸 쓰세요: {codes(x.levels)}",
            f"{code(wanted)} is not a level. Use one of these, in quotes: {codes(x.levels)}.",
        )
    order: list[str | None] = [first, *(level for level in x.levels if level != first)]
    return _recode(x, order, order)


def _parse_number(text: str | None) -> float:
    try:
        return float(text or "nan")
    except ValueError:
        return np.nan


def _as_numeric(x: Vector) -> Vector:
    if x.kind == "character":
        return doubles([_parse_number(text) for text in x.values])
    x.refuse_stray_words()  # A factor's codes would pass for the numbers.
    return doubles(x.values.ravel("F") + (x.kind == "factor"))


def _if_else(test: Vector, yes: Vector, no: Vector) -> Vector:
    condition = test.numbers().ravel()
    branches = [_as_numeric(side) if side.kind == "factor" else side for side in (yes, no)]
    pool = concatenate([*branches, logicals(np.nan)])
    row = np.arange(len(condition))
    picked = np.where(condition != 0, row % max(1, len(yes)), len(yes) + row % max(1, len(no)))
    return pool.take(np.where(np.isnan(condition), -1, picked))


def _is_na(x: Vector) -> Vector:
    return logicals(x.missing)


def _scale(x: Vector, center: bool = True, scale: bool = True, *, basis: Vector | None = None) -> Vector:
    """`basis`, as in `poly`, is the data whose mean and spread are used."""
    reference = (x if basis is None else basis).numbers()
    reference = reference[~np.isnan(reference)]
    middle = reference.sum() / len(reference) if center else 0
    spread = np.sqrt(np.sum((reference - middle) ** 2) / max(1, len(reference) - 1)) if scale else 1
    return replace(x, kind="double", values=(x.numbers() - middle) / spread)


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
    if degree < 1 or (not raw and (degree >= len(np.unique(reference)) or not np.isfinite(reference).all())):
        raise LearnerError(
            f"{code('poly()')}의 차수는 1 이상이고 서로 다른 값의 개수보다 작아야 하며, 결측값이 없어야 합니다. "
            f"차수를 낮추거나 {code('raw = TRUE')} 인자를 쓰세요.",
            f"{code('poly()')} needs a degree from 1 to below the number of distinct values, and no missing values. "
            f"Lower the degree or use {code('raw = TRUE')}.",
        )
    powers = np.arange(1, degree + 1)
    matrix = values[:, None] ** powers if raw else orthogonal_polynomials(values, degree, reference)
    return Vector("double", matrix, columns=tuple(map(str, powers))) if degree > 1 else doubles(matrix[:, 0])


_ELEMENTWISE: dict[str, Callable[[Floats], Floats]] = {
    "log2": np.log2,
    "log10": np.log10,
    "log1p": np.log1p,
    "exp": np.exp,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "floor": np.floor,
    "ceiling": np.ceil,
}
STATISTICS: dict[str, Callable[[Floats], float]] = {
    "sum": np.sum,
    "mean": np.mean,
    "median": np.median,
    "min": np.min,
    "max": np.max,
    "var": _variance,
    "sd": lambda values: _variance(values) ** 0.5,
}

VECTOR_FUNCTIONS = OPERATORS | bind(
    {
        **{name: partial(_elementwise, function) for name, function in _ELEMENTWISE.items()},
        **{name: partial(_statistic, function) for name, function in STATISTICS.items()},
        "log": _log,
        "round": _round,
        "length": _length,
        "c": _combine,
        "factor": _factor,
        "ordered": partial(_factor, ordered=True),
        "as.factor": _as_factor,
        "relevel": _relevel,
        "as.numeric": _as_numeric,
        "ifelse": _if_else,
        "is.na": _is_na,
        "scale": _scale,
        "poly": _poly,
    }
)
