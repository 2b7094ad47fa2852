"""What a table's columns are like."""

import re

import numpy as np
import pandas as pd

_IDENTIFIER_NAME = re.compile(r"(?i)(.*[ _.])?(id|no\.?)|index|.*(번호|연번|순번|학번|코드)")


def is_numeric(column: pd.Series) -> bool:
    return column.dtype.kind in "if"


def is_binary(column: pd.Series) -> bool:
    return column.nunique() == 2


def is_identifier(column: pd.Series) -> bool:
    """Named like a key and never repeating, or the unnamed row numbers that R's `write.csv` adds."""
    if column.dtype.kind != "i":
        return False
    if column.name == "X":
        return np.array_equal(column.to_numpy(float, na_value=np.nan), np.arange(1, len(column) + 1))
    return bool(_IDENTIFIER_NAME.fullmatch(str(column.name))) and column.is_unique


def numeric_columns(table: pd.DataFrame) -> list[str]:
    return [name for name, column in table.items() if is_numeric(column)]


def as_floats(table: pd.DataFrame) -> pd.DataFrame:
    return table[numeric_columns(table)].astype(float)


def numeric_summary(table: pd.DataFrame) -> pd.DataFrame:
    """A row for each numeric column: count, mean, std, min, 25%, 50%, 75%, max."""
    numbers = as_floats(table)
    return numbers.describe().T if len(numbers.columns) else pd.DataFrame()


def correlations(table: pd.DataFrame) -> pd.DataFrame:
    """Pearson's r between the numeric columns that vary, each pair on the rows that have both."""
    numbers = as_floats(table)
    return numbers.loc[:, numbers.min() < numbers.max()].corr()
