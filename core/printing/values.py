"""Vectors and data frames."""

import pandas as pd

from core import limits
from core.printing.layout import PAGE_WIDTH, matrix_lines, named_vector_lines, vector_lines, width
from core.printing.printout import Printout
from core.rlang.deparse import escape
from core.rlang.numbers import format_numbers
from core.rlang.vectors import Vector, from_column


def cells(vector: Vector, quote: str = "") -> list[str]:
    if vector.kind == "double":
        return format_numbers(vector.values.tolist())
    gap = "<NA>" if vector.is_text and not quote else "NA"
    return [gap if text is None else escape(text, quote) for text in vector.strings()]


def _levels(factor: Vector) -> str:
    """The line of levels, which leaves out the middle ones when they are too many."""
    levels, separator = [escape(level) for level in factor.levels], " < " if factor.ordered else " "
    room, sizes = PAGE_WIDTH - 15, [width(level) + len(separator) for level in levels]
    if len(levels) <= 1 or sum(sizes) <= room:
        return f"Levels: {separator.join(levels)}"
    fitting = max(1, next(count for count in range(len(sizes)) if sum(sizes[: count + 1]) > room))
    shown = [*levels[: max(1, fitting - 1)], "...", *levels[-1:] * (fitting > 1)]
    return f"{len(levels)} Levels: {separator.join(shown)}"


def _check_size(size: int) -> None:
    limits.refuse_above(limits.PRINTED_CELLS, size, "한 번에 출력할 값의 수", "The number of values to print")


def print_vector(vector: Vector) -> Printout:
    _check_size(vector.values.size)
    if vector.columns:
        return print_table(pd.DataFrame(vector.values, columns=vector.columns, index=range(1, len(vector) + 1)))
    if not len(vector):
        return Printout.of(f"{'numeric' if vector.kind == 'double' else vector.kind}(0)")
    texts = cells(vector, '"' if vector.kind == "character" else "")
    if vector.names is None:
        lines = vector_lines(texts, right=not vector.is_text)
    else:
        lines = named_vector_lines([str(name) for name in vector.names], texts)
    return Printout.of(lines, [(_levels(vector),)] if vector.kind == "factor" else [])


def print_table(table: pd.DataFrame) -> Printout:
    _check_size(table.size)
    if not len(table.columns):
        return Printout.of(f"data frame with 0 columns and {len(table)} rows")
    if not len(table):
        return Printout.of(vector_lines(list(table.columns), right=False), "<0 rows> (or 0-length row.names)")
    columns = [cells(from_column(column)) for _, column in table.items()]
    return Printout.of(matrix_lines([str(name) for name in table.index], list(table.columns), columns))
