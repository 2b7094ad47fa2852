"""R's `str`: the kind of a value, and a sample of it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from core import limits
from core.printing.layout import PAGE_WIDTH, width
from core.printing.printout import Printout
from core.printing.values import cells
from core.rlang.base.frames import columns_of
from core.rlang.base.matrices import dimension_names
from core.rlang.classes import class_of
from core.rlang.deparse import deparse, escape
from core.rlang.lists import RList
from core.rlang.numbers import format_number, format_numbers, signif
from core.rlang.series import clock_of
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, integers
from core.text import plural

_INNER_TEXTS = 4


def _without_zeros(number: str) -> str:
    if "e" in number:
        return number.removesuffix("e+00")
    return number.rstrip("0").rstrip(".") if "." in number else number


def _sample_of(vector: Vector, in_table: bool, most_texts: int = _INNER_TEXTS) -> str:
    """The kind of vector and its first values, of which short ones get more room."""
    first, size = vector.flat.take(slice(max(10, most_texts))), vector.values.size
    shape = ", ".join(f"1:{count}" if count > 1 else "1" for count in vector.values.shape)
    shape += "(1d)" if len(vector.axes) == 1 else ""
    length = "" if in_table or (size == 1 and not vector.columns) else f"[{shape}]"
    if vector.kind == "factor":
        levels = [escape(level, '"') for level in vector.levels]
        fitting = int(np.searchsorted(np.cumsum([width(level) + 1 for level in levels]), 13, "right")) + 1
        listed = ("<" if vector.ordered else ",").join([*levels[:fitting], ".."] if fitting < len(levels) else levels)
        kind = f"{'Ord.factor' if vector.ordered else 'Factor'} w/ {plural(len(levels), 'level')} {listed}:"
        texts = cells(integers(first.values[:10] + 1))
    elif vector.kind == "double":
        short = all(signif(value, 3) == value or np.isnan(value) for value in first.values[:10].tolist())
        shown = format_numbers(first.values[: 10 if short else 5].tolist(), 3)
        kind, texts = f"num {length}", [_without_zeros(text.strip()) for text in shown]
    else:
        name, count = {
            "integer": ("int", 10),
            "logical": ("logi", 6),
            "character": ("chr", most_texts),
        }[vector.kind]
        kind, texts = f"{name} {length}", cells(first.take(slice(count)), '"' if vector.is_text else "")
    return " ".join([kind if in_table else kind.rstrip(), *texts, *(["..."] if size > len(texts) else [])])


def _fitting_texts(x: Vector) -> int:
    """Text by itself takes the width of the page."""
    used = np.cumsum([width(text) + 1 for text in cells(x.flat.take(slice(PAGE_WIDTH)), '"')])
    return max(1, int(np.searchsorted(used, PAGE_WIDTH - len(f" chr [1:{len(x)}] ..."))))


def _vector_lines(x: Vector, indent: str) -> Iterator[str]:
    if clock := clock_of(x):
        start, end = (format_number(time, 3) for time in clock.times(len(x))[[0, -1]].tolist())
        yield f" Time-Series [1:{len(x)}] from {start} to {end}: {_sample_of(x, True).split(maxsplit=1)[1]}"
        return
    is_named = x.names is not None and not (x.columns or x.axes)
    kind = f" '{x.r_class[0]}' " if x.is_table else " Named " if is_named and x.kind != "factor" else " "
    is_alone = not indent and x.kind == "character"
    yield kind + _sample_of(x, False, _fitting_texts(x) if is_alone else _INNER_TEXTS)
    own = {"names": characters(map(str, pd.Index(x.names)))} if is_named else {"dimnames": dimension_names(x)}
    yield from _attribute_lines({**own, **x.attributes, **({"class": None} if x.axes else {})}, indent)


def _attribute_lines(attributes: dict[str, object], indent: str) -> Iterator[str]:
    for name, value in attributes.items():
        if value is not None:
            first, *rest = _lines(value, f"{indent} ..")
            yield from (f' {indent}- attr(*, "{name}")={first}', *rest)


def _part_lines(parts: list[tuple[str, object]], indent: str, is_brief: bool = False) -> Iterator[str]:
    size = max((width(name) for name, _ in parts), default=0)
    for name, part in parts:
        first, *rest = (
            [f" {_sample_of(part, True)}"] if is_brief and isinstance(part, Vector) else _lines(part, f"{indent} ..")
        )
        yield from (f" {indent}$ {name}{' ' * (size - width(name))}:{first}", *rest)


def _lines(x: object, indent: str) -> Iterator[str]:
    """The first continues its label's line."""
    match x:
        case Vector():
            yield from _vector_lines(x, indent)
        case pd.DataFrame():
            count = len(x.columns)
            yield f"'data.frame':\t{len(x)} obs. of  {plural(count, 'variable')}{':' if count else ''}"
            yield from _part_lines([*columns_of(x)], indent, is_brief=not indent)
        case RList():
            yield f"List of {len(x.parts)}" if x.parts else " list()"
            yield from _part_lines([(name or "", part) for name, part in x.parts], indent)
            yield from _attribute_lines(dict(x.attributes), indent)
        case Call():
            yield f" language {deparse(x)}"
        case _:
            yield " NULL" if x is None else f" {class_of(x)[0]}"


def describe_structure(x: object) -> Printout:
    lines: list[str] = []
    for line in _lines(x, ""):
        lines.append(line)
        limits.check_printed_values(len(lines))
    return Printout.of(*lines)
