"""Vectors and data frames."""

from collections.abc import Iterable, Sequence

import pandas as pd

from core import limits
from core.printing.layout import PAGE_WIDTH, matrix_lines, named_vector_lines, vector_lines, width
from core.printing.printout import Line, Printout, labelled
from core.rlang.base.frames import columns_of
from core.rlang.deparse import escape
from core.rlang.numbers import format_numbers
from core.rlang.vectors import Vector, from_column

_MOST_LABELLED = 400


def cells(vector: Vector, quote: str = "", digits: int = 7) -> list[str]:
    if vector.kind == "double":
        return format_numbers(vector.flat.values.tolist(), digits)
    gap = "<NA>" if vector.is_text and not quote else "NA"
    return [gap if text is None else escape(text, quote) for text in vector.strings()]


def _levels(factor: Vector) -> str:
    """The line of levels, which leaves out the middle ones when they are too many."""
    levels, separator = [escape(level) for level in factor.levels], " < " if factor.ordered else " "
    room, sizes = PAGE_WIDTH - 15, [width(level) + len(separator) for level in levels]
    if len(levels) <= 1 or sum(sizes) <= room:
        return f"Levels: {separator.join(levels)}"
    fitting = max(1, next(count for count in range(len(sizes)) if sum(sizes[: count + 1]) > room))
    shown = [*levels[: max(1, fitting - 1)], "...", *(levels[-1:] if fitting > 1 else [])]
    return f"{len(levels)} Levels: {separator.join(shown)}"


def figures_of(vector: Vector, texts: list[str], column: int = 0) -> Sequence[str | Line]:
    """The values of a vector whose origin is known become figures, with "row,column" for their row."""
    if vector.origin is None or not 0 < vector.values.size <= _MOST_LABELLED:
        return texts
    values = vector.values.reshape(len(vector), -1)[:, column]
    return [labelled("cell", values[row], text, f"{row},{column}") for row, text in enumerate(texts)]


def _counts(table: Vector, digits: int) -> Printout:
    """All cells share one format, and the axes have titles."""
    texts, rows = cells(table, digits=digits), [str(name) for name in pd.Index(table.names)]
    if not table.columns:
        return Printout.of(table.axes[0], named_vector_lines(rows, figures_of(table, texts)))
    size = max(map(width, texts))
    columns = [
        figures_of(table, [text.rjust(size) for text in texts[place * len(rows) :][: len(rows)]], place)
        for place in range(len(table.columns))
    ]
    return Printout.of(matrix_lines(rows, table.columns, columns, axes=table.axes))


def matrix_labels(
    shape: tuple[int, ...], rows: Iterable[object] | None, columns: Iterable[object] | None
) -> tuple[list[str], list[str]]:
    """The names of the rows and the columns, or else their numbers."""
    height, count = shape
    rows = (f"[{row + 1},]".rjust(len(f"[{height + 1},]")) for row in range(height)) if rows is None else rows
    columns = (f"[,{place + 1}]" for place in range(count)) if columns is None else columns
    return [*map(str, rows)], [*map(str, columns)]


def _matrix(vector: Vector, digits: int, quote: str) -> Printout:
    rows, headers = matrix_labels(vector.values.shape, vector.names, vector.column_names)
    columns = [
        figures_of(vector, cells(column, quote if vector.is_text else "", digits), place)
        for place, (_, column) in enumerate(columns_of(vector))
    ]
    axes = vector.axes if any(vector.axes) else ()
    return Printout.of(matrix_lines(rows, headers, columns, right=not vector.is_text, axes=axes))


def print_vector(vector: Vector, digits: int = 7, quote: str = '"') -> Printout:
    limits.check_printed_values(vector.values.size)
    if vector.is_table and len(vector):
        return _counts(vector, digits)
    if vector.columns:
        return _matrix(vector, digits, quote)
    if not len(vector):
        if vector.kind == "factor":
            return Printout.of("factor(0)", _levels(vector))
        named = "" if vector.names is None else "named "
        return Printout.of(f"{named}{'numeric' if vector.kind == 'double' else vector.kind}(0)")
    texts = figures_of(vector, cells(vector, quote if vector.kind == "character" else "", digits))
    if vector.names is None:
        lines = vector_lines(texts, right=not vector.is_text)
    else:
        lines = named_vector_lines([str(name) for name in vector.names], texts)
    return Printout.of(*filter(None, vector.axes), lines, [(_levels(vector),)] if vector.kind == "factor" else [])


def print_table(table: pd.DataFrame, digits: int = 7) -> Printout:
    limits.check_printed_values(table.size)
    if not len(table.columns):
        return Printout.of(f"data frame with 0 columns and {len(table)} rows")
    if not len(table):
        return Printout.of(vector_lines(list(table.columns), right=False), "<0 rows> (or 0-length row.names)")
    columns = [cells(from_column(column), digits=digits) for _, column in table.items()]
    return Printout.of(matrix_lines([str(name) for name in table.index], list(table.columns), columns))
