"""An analysis as a script for plain R."""

import math
import re
from collections.abc import Iterable

import pandas as pd

from core.exports.contents import Contents
from core.exports.download import ZIP, FileType, zipped
from core.exports.source import STEM, ScriptLine, exact, is_large, listed, written
from core.rlang.base.frames import has_row_names
from core.rlang.deparse import deparse, escape, quote_name
from core.rlang.vectors import from_column
from core.script.csv_export import cleaned_csv
from core.script.loading import csv_name, loading_code
from core.tables.dataset import Dataset
from core.text import Lang, Text

_COME_WITH_R = {"MASS", "nnet"}
_DIRECTION_MARK = re.compile("[\u202a-\u202e\u2066-\u2069]")


def _number(value: float) -> str:
    return "NA" if math.isnan(value) else exact(value).replace("inf", "Inf")


def _vector(values: Iterable[str]) -> str:
    cells = listed(values, 4)
    return f"c(\n    {cells})" if "\n" in cells else f"c({cells})"


def _texts(texts: Iterable[str | None]) -> str:
    return _vector("NA" if text is None else escape(text, '"') for text in texts)


def _column(column: pd.Series) -> str:
    vector = from_column(column)
    if vector.kind == "factor":
        levels = f"levels = {_texts(vector.levels)}{', ordered = TRUE' if vector.ordered else ''}"
        return f"factor({_texts(vector.strings())},\n    {levels})"
    if vector.kind == "character":
        return _texts(vector.strings())
    if vector.kind == "logical":
        return _vector(vector.words())
    numbers = _vector(map(_number, vector.values))
    # As in read.csv, whole numbers past R's integers stay doubles.
    return f"as.integer({numbers})" if vector.kind == "integer" and not (abs(vector.values) >= 2**31).any() else numbers


def _typed_in(dataset: Dataset) -> str:
    """Column by column, so that no name is taken for one of `data.frame`'s own arguments."""
    name, ((first, values), *others) = dataset.name, dataset.table.items()
    lines = [f"{name} <- data.frame(x = {_column(values)})", f"names({name}) <- {escape(first, chr(34))}"]
    lines += [f"{name}${quote_name(column)} <- {_column(values)}" for column, values in others]
    if has_row_names(dataset.table):
        lines.append(f"row.names({name}) <- {_texts(map(str, dataset.table.index))}")
    return "\n".join(lines)


def _spelt_out(content: bytes) -> bytes:
    """R's parser refuses direction marks. An escape is no help, since `add1` and others parse a name again."""
    return _DIRECTION_MARK.sub(lambda mark: f"<U+{ord(mark[0]):X}>", content.decode()).encode()


def r_file_type(dataset: Dataset) -> FileType:
    return ZIP if csv_name(dataset) and is_large(dataset) else FileType("R", "text/plain")


def r_script(contents: Contents, lang: Lang) -> bytes:
    """With its data typed in or, if there is much of it, zipped with its CSV file."""
    root, code, file = contents.dataset.root, contents.code, csv_name(contents.dataset)
    packages = [name for name in dict.fromkeys(re.findall(r"(?m)^library\((\w+)\)$", code)) if name not in _COME_WITH_R]
    steps: list[ScriptLine] = [
        Text.join([contents.kind, Text.same(deparse(contents.formula))], ": "),
        Text(
            f'실행: Rscript {STEM}.R 또는 R에서 source("{STEM}.R", echo = TRUE, encoding = "UTF-8")',
            f'Run it with Rscript {STEM}.R, or in R with source("{STEM}.R", echo = TRUE, encoding = "UTF-8")',
        ),
    ]
    if packages:
        install = f"install.packages({_texts(packages)})"
        steps.append(
            Text(f"패키지가 없으면 먼저 설치하세요: {install}", f"If a package is missing, first run {install}")
        )
    steps += filter(None, [contents.in_r])
    if file and is_large(contents.dataset):
        steps.append(Text(f"{file} 파일을 작업 폴더에 두세요.", f"Keep {file} in the working folder."))
        files = {f"{STEM}.R": written([*steps, "", code], lang), file: cleaned_csv(root)}
        return zipped({name: _spelt_out(content) for name, content in files.items()})
    if file:
        code = code.replace("\n".join(loading_code(root)), _typed_in(root) + "\n", 1)
    return _spelt_out(written([*steps, "", code], lang))
