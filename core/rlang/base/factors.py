"""Factors."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, require_one_length, vectors_of, wrong_value
from core.rlang.base.frames import each_column
from core.rlang.base.sequences import require_length
from core.rlang.binding import bind
from core.rlang.errors import RError
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, integers, matrix
from core.text import LearnerError, code, codes


def _texts(x: Vector) -> list[str]:
    limits.check_levels(len(x))
    return [text for text in x.strings() if text is not None]


def relabelled(x: Vector, old: list[str], labels: Vector | None) -> Vector:
    new = old if labels is None else _texts(labels)
    if len(new) != len(old):
        raise LearnerError(
            f"범주는 {len(old)}개인데 이름은 {len(new)}개입니다. 범주마다 이름을 하나씩 주세요.",
            f"There are {len(old)} levels but {len(new)} labels. Give one label for each level.",
        )
    return x.at_levels(new, old)


def _factor(
    x: Vector, levels: Vector | None = None, labels: Vector | None = None, *, ordered: bool | None = None
) -> Vector:
    factor = x.as_factor()
    if levels is not None or labels is not None:
        factor = relabelled(factor, list(factor.levels) if levels is None else _texts(levels), labels)
    return replace(factor, names=x.flat.names, ordered=x.ordered if ordered is None else ordered)


def _as_factor(x: Vector) -> Vector:
    return replace(x, stray=None) if x.kind == "factor" else replace(x.as_factor(), names=x.flat.names)


def _as_ordered(x: Vector) -> Vector:
    return replace(_as_factor(x), ordered=True)


def _relevel(x: Vector, ref: Vector) -> Vector:
    if x.kind != "factor" or x.ordered:
        example = code('relevel(factor(x), ref = "a")')
        raise RError(
            f"기준 범주는 순서 없는 범주형 변수에서만 바꿀 수 있습니다. 예: {example}",
            f"Only an unordered factor has a reference level. Write it as {example}.",
        )
    by_position = {str(position): level for position, level in enumerate(x.levels, 1)}
    wanted = next(iter(ref.strings()), None)
    first = wanted if ref.is_text else by_position.get(str(wanted))
    if first is None or first not in x.levels:
        raise RError(
            f"{code(wanted)}: 그런 범주가 없습니다. 다음 중 하나를 따옴표로 감싸 쓰세요: {codes(x.levels)}",
            f"{code(wanted)} is not a level. Use one of these, in quotes: {codes(x.levels)}.",
        )
    return x.at_levels([first, *(level for level in x.levels if level != first)])


def _cut(
    x: Vector,
    breaks: Vector,
    labels: Vector | None = None,
    include_lowest: bool = False,
    right: bool = True,
    dig_lab: int = 3,
    ordered__result: bool = False,
) -> Vector:
    values, edges = x.flat.numbers(), np.sort(breaks.flat.numbers()[~breaks.flat.missing])
    limits.check_levels(edges[0] if len(edges) == 1 else len(edges))
    if len(edges) == 1 and edges[0] >= 2 and np.isfinite(values).any():
        low, high = np.nanmin(values), np.nanmax(values)
        edges = np.linspace(low, high, int(edges[0]) + 1)
        edges[[0, -1]] += np.array([-1, 1]) * (high - low) / 1000
    places = np.searchsorted(edges, values, "left" if right else "right") - 1.0
    # `dig_lab` digits, or as many as tell the edges apart.
    spellings = (
        [f"{edge:.{digits}g}".replace("inf", "Inf") for edge in edges] for digits in range(np.clip(dig_lab, 1, 12), 13)
    )
    shown = next((texts for texts in spellings if len(set(texts)) == len(edges)), None)
    if shown is None or len(edges) < 2:
        raise LearnerError(
            "구간의 경계는 둘 이상이고 서로 달라야 합니다.", "There must be two or more distinct breaks."
        )
    levels = [f"({low},{high}]" if right else f"[{low},{high})" for low, high in pairwise(shown)]
    if include_lowest:
        end = 0 if right else len(levels) - 1
        places[values == edges[0 if right else -1]], levels[end] = end, f"[{levels[end][1:-1]}]"
    places[(places < 0) | (places >= len(levels))] = np.nan
    if labels is not None and labels.strings()[:2] == ["FALSE"]:
        return integers(places + 1)
    return relabelled(Vector("factor", places, levels=tuple(levels), ordered=ordered__result), levels, labels)


def _generated(n: int, k: int, length: int | None = None, labels: Vector | None = None) -> Vector:
    """Each of `n` levels `k` times over."""
    if min(n, k) < 1:
        raise LearnerError(
            "범주의 수와 반복 횟수는 1 이상이어야 합니다.", "The levels and repeats must number 1 or more."
        )
    numbers = _texts(integers(np.arange(require_length(n)) + 1))
    rows = np.arange(require_length(require_length(k) * n if length is None else length), dtype=float)
    return relabelled(Vector("factor", rows // k % n, levels=tuple(numbers)), numbers, labels)


def crossed(variables: list[Vector], sep: str = ".") -> Vector:
    """A factor of every combination, with the first variable's levels running fastest."""
    require_one_length("interaction", variables)
    whole, *others = (x.with_levels() for x in variables)
    for x in others:
        limits.check_levels(len(whole.levels) * len(x.levels))
        levels = tuple(f"{first}{sep}{second}" for second in x.levels for first in whole.levels)
        whole = Vector("factor", whole.values + len(whole.levels) * x.values, levels=levels)
    limits.check_levels(len(whole.levels))
    return whole


def _interaction(*items: DotsArgument, drop: bool = False, sep: str = ".") -> Vector:
    whole = crossed([x.flat for x in vectors_of("interaction", items)], sep)
    return whole.as_factor() if drop else whole


def _levels(x: Vector | pd.DataFrame) -> Vector | None:
    return characters(x.levels) if isinstance(x, Vector) and x.kind == "factor" else None


def _level_count(x: Vector) -> Vector:
    return integers(len(x.levels))


def _drop_levels(x: Vector | pd.DataFrame) -> Vector | pd.DataFrame:
    if not isinstance(x, Vector):
        return each_column(x, _drop_levels)
    return _factor(x) if x.kind == "factor" else x


def _contrasts(call: Call, x: Vector) -> Vector:
    if x.kind != "factor" or x.ordered or len(x.levels) < 2:
        raise wrong_value("contrasts", call.operands[0])
    levels = _texts(characters(x.levels))
    return matrix(np.eye(len(levels))[:, 1:], levels, levels[1:])


FUNCTIONS = bind(
    {
        "factor": _factor,
        "ordered": partial(_factor, ordered=True),
        "as.ordered": _as_ordered,
        "as.factor": _as_factor,
        "relevel": _relevel,
        "cut": _cut,
        "gl": _generated,
        "interaction": _interaction,
        "levels": _levels,
        "nlevels": _level_count,
        "droplevels": _drop_levels,
        "contrasts": _contrasts,
    }
)
