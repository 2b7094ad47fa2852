"""`summary` of a vector or a data frame."""

import numpy as np
import pandas as pd

from core.printing.layout import matrix_lines, named_vector_lines, pad, width
from core.printing.printout import Line, Printout
from core.rlang.numbers import format_numbers, zap_small
from core.rlang.vectors import Vector, from_column

_DIGITS = 4
_QUANTILE_NAMES = ("Min.", "1st Qu.", "Median", "Mean", "3rd Qu.", "Max.")


def _level_counts(factor: Vector, most: int) -> list[tuple[str, int]]:
    counts = np.bincount(factor.values[~factor.missing].astype(int), minlength=len(factor.levels)).tolist()
    pairs = list(zip(factor.levels, counts, strict=True))
    if len(pairs) <= most:
        return pairs
    pairs.sort(key=lambda pair: -pair[1])
    return [*pairs[: most - 1], ("(Other)", sum(count for _, count in pairs[most - 1 :]))]


def _describe(vector: Vector, most_levels: int) -> list[tuple[str, str]]:
    gaps = int(vector.missing.sum())
    missing = [("NA's", gaps)] * bool(gaps)
    if vector.kind == "character":
        return [("Length", str(len(vector))), ("Class", "character"), ("Mode", "character")]
    if vector.kind == "factor":
        counts = _level_counts(vector, most_levels - len(missing)) + missing
        size = max((len(str(count)) for _, count in counts), default=0)
        return [(name, str(count).rjust(size)) for name, count in counts]
    if vector.kind == "logical":
        counts = _level_counts(vector.as_factor(), 2) + missing
        return [("Mode", "logical"), *((name, str(count)) for name, count in counts)]
    present = vector.values[~vector.missing] if gaps < len(vector) else np.array([np.nan])
    figures = np.insert(np.quantile(present, [0, 0.25, 0.5, 0.75, 1]), 3, present.mean()).tolist()
    texts = format_numbers(zap_small(figures, 2 * _DIGITS), _DIGITS)
    return [*zip(_QUANTILE_NAMES, texts, strict=True), *((name, str(count)) for name, count in missing)]


def describe_vector(vector: Vector) -> Printout:
    pairs = _describe(vector, 100)
    return Printout.of(named_vector_lines([name for name, _ in pairs], [text for _, text in pairs]) if pairs else [])


def describe_table(table: pd.DataFrame) -> Printout:
    headers: list[str] = []
    columns: list[list[str | Line]] = []
    for name, column in table.items():
        pairs = _describe(from_column(column), 7)
        label_size, text_size = (max((width(pair[side]) for pair in pairs), default=0) for side in (0, 1))
        columns.append([(*pad(a, label_size, False), ":", *pad(b, text_size, False), "  ") for a, b in pairs])
        header = " " * int(label_size - width(name) / 2) + name
        headers.append(header)
    rows = max(map(len, columns), default=0)
    filled = [column + [""] * (rows - len(column)) for column in columns]
    return Printout.of(matrix_lines([""] * rows, headers, filled, right=False))
