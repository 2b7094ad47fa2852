"""The R code and the CSV file that bring a dataset into a plain R session."""

import pandas as pd

from core.rlang.deparse import deparse_lines
from core.rlang.syntax import Argument, Call, Constant, apply
from core.tables.dataset import Dataset

_INLINE_CELLS = 40
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Excel needs the byte-order mark to show Hangul. Unless told of it, R leaves the first name's space in place.
_UPLOAD_OPTIONS = ', fileEncoding = "UTF-8-BOM",\n    check.names = FALSE, strip.white = TRUE, stringsAsFactors = TRUE'


def csv_name(dataset: Dataset) -> str | None:
    """The file that the loading code reads, if it reads one."""
    inline = not dataset.uploaded and dataset.table.size <= _INLINE_CELLS
    return None if dataset.about.package or inline else f"{dataset.name}.csv"


def _typed_in(dataset: Dataset) -> str:
    columns = (
        Argument(apply("c", *(Constant(float(value)) for value in column)), name)
        for name, column in dataset.table.items()
    )
    lines = deparse_lines(Call("data.frame", tuple(columns)), 70)
    return f"{dataset.name} <- " + "\n".join(line.rstrip() for line in lines)


def loading_code(dataset: Dataset, without_files: bool = False) -> list[str]:
    """`without_files` types in a bundled table that no package has, however long."""
    if package := dataset.about.package:
        return [] if package == "datasets" else [f"library({package})"]
    if not dataset.uploaded and (without_files or not csv_name(dataset)):
        return [_typed_in(dataset)]
    options = _UPLOAD_OPTIONS if dataset.uploaded else ""
    return [f'{dataset.name} <- read.csv("{csv_name(dataset)}"{options})']


def _as_text(cell: str) -> str:
    """A leading space stops a spreadsheet from running the cell, and R's `strip.white` takes it off again."""
    return f" {cell}" if cell.startswith(_FORMULA_STARTS) else cell


def cleaned_csv(dataset: Dataset) -> bytes:
    table = dataset.table.copy(deep=False)
    for name, column in dataset.table.items():
        if isinstance(column.dtype, pd.CategoricalDtype):
            table[name] = column.cat.rename_categories(_as_text)
        elif column.dtype == "boolean":
            table[name] = column.astype("str").str.upper()
    return table.rename(columns=_as_text).to_csv(index=False, na_rep="NA").encode("utf-8-sig")
