"""What kind of thing each of a table's columns holds."""

import re

import numpy as np
import pandas as pd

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


def count_distinct(column: pd.Series) -> int:
    if not (is_numeric(column) and column.count()):
        return column.nunique()
    values = np.sort(column.dropna().to_numpy())  # Several times as fast as hashing, where most values differ.
    return 1 + int(np.count_nonzero(values[1:] != values[:-1]))
