"""What a table's columns are like."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from core.memo import remembered
from core.tables.dataset import Dataset

MOST_CORRELATED = 30
_ROWS_AT_ONCE = 10_000
_IDENTIFIER_NAME = re.compile(
    r"(?i:(.*[ _.])?(id|no\.?|code)|id[ _.].*|(user|cust|emp|pat|subj|stu)[a-z]*id|(zip|post)(code)?|index|obs|stn|#)"
    r"|.*[a-z가-힣](ID|Id)|.*(번호|연번|순번|학번|사번|코드|아이디)|지점"
)
# These can name a measurement too, so the values must count the rows.
_COUNTER_NAME = re.compile(
    r"X|Unnamed: 0|\.\.\.1|(?i:row.*|seq.*|num(ber)?|observation|순서|.*(subject|participant|patient|student"
    r"|person|case|sample|respondent|학생|환자|응답자|참가자|피험자|대상자?|개체)([ _.]?(num(ber)?|#))?)"
)
_DATE_NAME = re.compile(
    r"(?i)((.*[ _.])?(date|datetime|timestamp|year|yr|ym|ymd|month|period)|date[ _.].*"
    r"|.*(일시|일자|날짜|시점|기간|[년연]월|[년연]도|일)별?|[년연월])( ?\(.*\))?"
)
_PERIOD = r"(18|19|20)\d\d((0[1-9]|1[0-2])([0-3]\d(\d\d){0,3})?|\.\d\d?)?"
_SERIAL = r"[34]\d{4}(\.\d+)?"  # A spreadsheet's count of days, from 1982 to 2036.
_DAY = r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_WRITTEN_DATE = (
    r"(18|19|20)\d\d(년|[-./] ?\d\d?\b|[- ]?Q[1-4]).*|\d\d?[-./] ?\d\d?[-./] ?\d\d(\d\d)?\b.*"
    rf"|(\d\d년 ?)?\d\d?월 ?\d\d?일.*|\d\d?[- ]{_MONTH}([-, ]+\d.*)?|{_MONTH}[- ]\d.*"
)


def is_numeric(column: pd.Series) -> bool:
    return column.dtype.kind in "if"


def is_binary(column: pd.Series) -> bool:
    return count_distinct(column.head(100)) <= 2 and count_distinct(column) == 2


def _counts_up(values: pd.Series) -> bool:
    return bool((np.diff(values.dropna().to_numpy(float)) == 1).all())


def is_identifier(column: pd.Series) -> bool:
    """Named like a key, or row numbers such as R's `write.csv` and pandas add."""
    name = str(column.name)
    if _IDENTIFIER_NAME.fullmatch(name):
        # A code with few values, once it is categorical, is a predictor like any other.
        return bool((column.dropna() % 1 == 0).all() if is_numeric(column) else column.nunique() > len(column) / 2)
    is_counter = bool(_COUNTER_NAME.fullmatch(name)) and is_numeric(column)
    return is_counter and bool(column.head(1).isin([0, 1]).any()) and _counts_up(column)


def is_date(column: pd.Series) -> bool:
    """Text such as 2024-01-31, a number such as 20240131, a run of years, or 2024 under a name that says so."""
    values = column.head(200).dropna()
    if not is_numeric(column):
        written = _WRITTEN_DATE
    elif _DATE_NAME.fullmatch(str(column.name)):
        written = f"{_PERIOD}|{_SERIAL}"
    else:
        written = _PERIOD if len(values) > 3 and (_counts_up(values) or _counts_up(-values)) else _DAY
    return bool(len(values)) and all(re.fullmatch(written, str(value).removesuffix(".0")) for value in values)


def numeric_columns(table: pd.DataFrame) -> list[str]:
    return [name for name, column in table.items() if is_numeric(column)]


def numeric_summary(table: pd.DataFrame) -> pd.DataFrame:
    """A row for each numeric column: mean, standard deviation and the five quartiles."""
    rows = {}
    for name in numeric_columns(table):
        values = np.sort(table[name].dropna().to_numpy(float))  # Sorting is quicker than finding five places apart.
        spread = values.std(ddof=1) if len(values) > 1 else np.nan
        rows[name] = (
            [values.mean(), spread, *np.quantile(values, np.linspace(0, 1, 5))] if len(values) else [np.nan] * 7
        )
    return pd.DataFrame.from_dict(rows, orient="index", columns=["mean", "std", "min", "25%", "50%", "75%", "max"])


def _varies(column: pd.Series) -> bool:
    return bool(column.count()) and column.min() < column.max()


def count_distinct(column: pd.Series) -> int:
    if not (is_numeric(column) and column.count()):
        return column.nunique()
    values = np.sort(column.dropna().to_numpy())  # Several times as fast as hashing, where most values differ.
    return 1 + int(np.count_nonzero(values[1:] != values[:-1]))


def correlations(table: pd.DataFrame) -> pd.DataFrame:
    """Pearson's r between the numeric columns that vary, each pair on the rows that have both."""
    names = [name for name in numeric_columns(table)[:MOST_CORRELATED] if _varies(table[name])]
    numbers, (counts, sums, squares, products) = table[names], np.zeros((4, len(names), len(names)))
    means = np.array([column.mean() for _, column in numbers.items()], dtype=float)
    for start in range(0, len(table), _ROWS_AT_ONCE):
        block = numbers.iloc[start : start + _ROWS_AT_ONCE].to_numpy(float, na_value=np.nan)
        present, centred = 1.0 - (gaps := np.isnan(block)), np.where(gaps, 0, block - means)
        # Cell (i, j) is about column i, on the rows that have column j too.
        counts += present.T @ present
        sums += centred.T @ present
        squares += (centred**2).T @ present
        products += centred.T @ centred
    with np.errstate(all="ignore"):
        spreads = squares - sums**2 / counts
        spreads = np.sqrt(np.where(spreads > 1e-12 * squares, spreads, np.nan))
        return pd.DataFrame(np.clip((products - sums * sums.T / counts) / spreads / spreads.T, -1, 1), names, names)


@dataclass(frozen=True, eq=False)
class Profile:
    """`levels` counts the rows at each level of the columns that are not numeric."""

    missing: pd.Series
    incomplete_rows: int
    levels: dict[str, pd.Series]
    summary: pd.DataFrame
    correlations: pd.DataFrame


@remembered
def profile_of(dataset: Dataset) -> Profile:
    table, gaps = dataset.table, dataset.table.isna()
    levels = {name: column.value_counts(sort=False) for name, column in table.items() if not is_numeric(column)}
    with np.errstate(all="ignore"):
        return Profile(gaps.sum(), int(gaps.any(axis=1).sum()), levels, numeric_summary(table), correlations(table))
