"""The one reader of learners' files: bytes become a grid of cells, the grid a table, and its columns get types."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from core.tables.reader.columns import type_columns
from core.tables.reader.delimited import read_delimited
from core.tables.reader.grid import MAX_FILE_BYTES, check_size, too_large
from core.tables.reader.layout import find_table, find_totals
from core.tables.reader.workbook import SIGNATURES, read_workbook
from core.text import Text

__all__ = ["MAX_FILE_BYTES", "ReadTable", "read_table"]


@dataclass(frozen=True, eq=False)
class ReadTable:
    """`total_rows` holds index labels. `stray` says, by column name, what keeps a column from being numbers."""

    table: pd.DataFrame
    notes: tuple[Text, ...]
    sheets: tuple[str, ...]
    sheet: str | None
    total_rows: tuple[int, ...]
    stray: Mapping[str, Text]


def read_table(raw: bytes, filename: str, *, sheet: str | None = None, header: bool = True) -> ReadTable:
    """Read a text file or a workbook, or raise LearnerError. The content decides the format, not the name."""
    if len(raw) > MAX_FILE_BYTES:
        raise too_large(f"파일 크기 {MAX_FILE_BYTES >> 20} MB", f"{MAX_FILE_BYTES >> 20} MB")
    notes: list[Text] = []
    is_workbook = raw.startswith(SIGNATURES)
    grid = read_workbook(raw, filename, sheet, notes) if is_workbook else read_delimited(raw, filename, notes)
    cells = find_table(grid.cells, header, notes)
    check_size(*cells.shape)
    table, stray = type_columns(cells, grid.separator, notes)
    total_rows = find_totals(cells, table, notes)
    return ReadTable(table, tuple(notes), grid.sheets, grid.sheet, total_rows, stray)
