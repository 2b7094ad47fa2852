"""The type of each column, and the ways in which people write numbers."""

import re
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from core.tables.conventions import LARGEST_INTEGER, LOGICAL_SPELLINGS
from core.tables.reader.arguments import Arguments
from core.tables.reader.units import MANY_LEVELS, unit_spellings, without_unit
from core.text import LearnerError, Text, code, codes

# A spreadsheet's own marks for a missing value, which are never a level.
_NOT_AVAILABLE = ("#N/A", "#NULL!")
# Outside number columns, only the first two and those above are missing, and the rest are levels.
MISSING = {"", "NA", "na", "N/A", "n/a", "N.A.", "n.a.", "<NA>", "NaN", "nan", "NULL", "null", *_NOT_AVAILABLE}
MISSING |= {"--", "..", "...", "??", "???", *"-–—―−－ㅡ.…?？"}

_SIGN = r"(?:US\$|USD|EUR|KRW|달러|[$€£¥₹₩￦\\원%])"  # A Korean font draws the backslash as ₩.
_WIDE = "０１２３４５６７８９．，＋－−–％＄"
_FULL_WIDTH = str.maketrans(_WIDE, "0123456789.,+---%$")


def _spelling(decimal: str, group: str) -> str:
    digits = (
        rf"(?:(?:[1-9][0-9]{{0,2}}(?:[{group} \u202f'][0-9]{{3}})+|[0-9]+)(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)"
    )
    amount = rf"{digits}(?:[eE][-+]?[0-9]+)?".replace(r"\u202f", "\u202f")
    signed = rf"(?:[-+] *)?(?:{_SIGN} *)?{amount}|{_SIGN} *-{amount}|[-+]?{amount} *{_SIGN}"
    in_brackets = rf"\({_SIGN}?{amount}\)|{_SIGN} *\({amount}\)"
    as_text = f'\'-?{amount}|="-?{amount}"'  # How exports keep a spreadsheet from reading a number.
    return rf"(?:{signed}|{in_brackets}|{as_text}|[-+]?[Ii]nf)"


_SPELLINGS = {".": _spelling(".", ","), ",": _spelling(",", ".")}
_NUMBER = re.compile("|".join(_SPELLINGS.values()))
# A number with any sign or unit.
_AMOUNT = re.compile(r"[-+(]?[^0-9A-Za-z가-힣]?[0-9][0-9,.]*[^0-9]{0,6}")

_COMMAS = Text("쉼표를 소수점으로 읽은 열", "Read commas as decimal points in")
_GROUPS = Text("천 단위 구분 기호를 뺀 열", "Removed thousands separators from")
_SIGNS = Text("통화 기호를 뺀 열", "Removed currency signs from")
_PERCENT = Text("% 기호를 빼고 12%를 12로 읽은 열", "Read percentages without their sign, 12% as 12, in")
_BRACKETS = Text("괄호 안의 숫자를 음수로 읽은 열", "Read numbers in brackets as negative in")
_UNWRAPPED = Text("텍스트로 저장된 숫자의 따옴표를 뺀 열", "Removed the quotes from numbers stored as text in")
_ROUNDED = Text("16자리 이상의 정수를 반올림해 읽은 열", "Rounded whole numbers of 16 digits or more in")
_ZEROS = Text("앞자리의 0을 빼고 숫자로 읽은 열", "Dropped leading zeros to read numbers in")
_DASHES = Text("-, ?, N/A 같은 표시를 결측값으로 읽은 열", "Read marks like -, ? and N/A as missing in")
_EMPTY = Text("빈 칸을 범주가 아닌 결측값으로 읽은 열", "Read empty cells as missing, not as a level, in")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell if cell.isascii() else cell.translate(_FULL_WIDTH)))


class Column(NamedTuple):
    """`stray` says why text that is meant as numbers cannot be used. `mixed` is for text that may be either."""

    values: pd.Series
    changes: list[Text]
    stray: Text | None = None
    mixed: Text | None = None


def type_columns(
    cells: pd.DataFrame, decimal: str, numbers: Collection[str], arguments: Arguments
) -> dict[str, Column]:
    def typed(column: pd.Series) -> Column:
        is_blank = column.isin(("", *arguments.missing))
        text = column.mask(is_blank) if is_blank.any() else column
        if column.name in arguments.as_text:
            return Column(text, [])
        found = _type_column(text, decimal, column.name in numbers)
        if found.values.dtype == "str" and column.eq("").any():
            found.changes.append(_EMPTY)
        return found

    with ThreadPoolExecutor(4) as pool:  # pyarrow releases the GIL.
        return dict(zip(cells, pool.map(typed, [column for _, column in cells.items()]), strict=True))


def conversion_notes(columns: Mapping[str, Column]) -> Iterator[Text]:
    for what in dict.fromkeys(chain(*(column.changes for column in columns.values()))):
        names = codes(name for name, column in columns.items() if what in column.changes)
        yield Text(f"{what.ko}: {names}", f"{what.en}: {names}")


def mostly_numbers(text: pd.Series, decimal: str) -> pd.Series | None:
    """The numbers in a column that is text for the sake of a few words."""
    head = text.head(200).dropna().tolist()
    if 2 * sum(1 for cell in head if _AMOUNT.fullmatch(cell)) <= len(head):
        return None
    values = _type_column(text, decimal, forced=True).values
    return values if values.dtype.kind in "if" else None


def decimal_mark(cells: pd.DataFrame, separator: str | None, notes: list[Text]) -> str:
    """1,234 alone can be read both ways, so the columns that can be read only one way decide for the file."""
    head = cells.head(1000)
    # Semicolons come from countries where a point groups thousands.
    doubt = r",|\.[0-9]{3}(?:[^0-9]|$)" if separator == ";" else ","
    if not pd.concat(column for _, column in head.items()).str.contains(doubt).any():
        return "."
    votes, doubtful = set(), []
    for name, column in head.items():
        numbers = column[column.str.fullmatch(_NUMBER.pattern)]
        marks = [mark for mark, spelling in _SPELLINGS.items() if numbers.str.fullmatch(spelling).all()]
        if 2 * len(numbers) > (~column.isin(MISSING)).sum():
            votes |= set(marks) if len(marks) == 1 else set()
            doubtful += [
                (name, *cell) for cell in numbers[numbers.str.contains(doubt)].head(1).items() if len(marks) == 2
            ]
    if separator == ";" and doubtful and not votes:
        name, row, value = max(doubtful, key=lambda cell: "," in cell[2])
        if "," not in value:
            notes.append(
                Text(
                    f"{code(name)} 열의 값({code(value)})에서 마침표를 소수점으로 읽었습니다. "
                    "천 단위 구분이라면 데이터 페이지에서 소수점 기호를 쉼표로 바꾸세요.",
                    f"Read the point in {code(value)}, column {code(name)}, as a decimal point. "
                    "If it marks thousands, choose the comma as the decimal mark on the Data page.",
                )
            )
            return "."
        raise LearnerError(
            f"파일의 {row}행, {code(name)} 열의 값({code(value)})에서 쉼표가 소수점인지 천 단위 구분인지 "
            "알 수 없습니다. 데이터 페이지에서 소수점 기호를 고르거나, xlsx 형식으로 저장해 주세요.",
            f"In row {row} of the file, column {code(name)}, the comma in {code(value)} may mark decimals or "
            "thousands. Choose the decimal mark on the Data page, or save as xlsx.",
        )
    return "," if votes == {","} else "."


def _type_column(text: pd.Series, decimal: str, forced: bool) -> Column:
    changes: list[Text] = []
    if text.count() and (plain := _unadorned(text, decimal, changes)) is not None:
        return Column(plain, changes)
    levels = pd.Series(text.dropna().unique())
    if (is_mark := levels.isin(_NOT_AVAILABLE)).any():
        text, levels = text.mask(text.isin(_NOT_AVAILABLE)), levels[~is_mark]
        changes.append(_DASHES)
    if levels.isin(LOGICAL_SPELLINGS).all():
        return Column(text.map(LOGICAL_SPELLINGS).astype("boolean"), changes)
    if not levels.str.contains(f"^{_SIGN}?[^A-Za-z가-힣]*[0-9０-９]").any():
        return Column(text, changes)
    values = text.mask(text.isin(MISSING)).dropna()
    converted = [*changes, _DASHES] if len(values) < text.count() else [*changes]
    if values.str.contains(f"[{_WIDE}]").any():
        values = values.str.translate(_FULL_WIDTH)
    readable = _readable(values, decimal)
    if not readable.all() and (spellings := unit_spellings(values, forced)):
        plainer = without_unit(values, spellings)
        # Among amounts in 만원, one in 원 is on another scale.
        readable = plainer.str.fullmatch(_SPELLINGS[decimal]) & ~plainer.str.contains(_SIGN)
        values, unit = plainer, code(spellings[0])
        converted.append(Text(f"단위({unit})를 빼고 숫자로 읽은 열", f"Removed the unit {unit} to read numbers in"))
    if not readable.all():
        if not (forced and readable.any()):
            return Column(text, changes, *_stray_words(text, values, readable))
        count = (~readable).sum()
        converted.append(
            Text(f"숫자가 아닌 {count:,}칸을 결측값으로 읽은 열", f"Read {count:,} non-number(s) as missing in")
        )
    return Column(_spelled_numbers(values[readable], decimal, converted).reindex(text.index), converted)


def _unadorned(text: pd.Series, decimal: str, changes: list[Text]) -> pd.Series | None:
    """The fast path, for a column of nothing but digits and decimal marks."""
    if decimal == ".":
        return _plain_numbers(text, changes)
    if text.str.contains(".", regex=False).any():
        return None
    numbers = _plain_numbers(pointed := text.str.replace(",", "."), changes)
    if numbers is not None and not pointed.equals(text):
        changes.append(_COMMAS)
    return numbers


def _plain_numbers(text: pd.Series, changes: list[Text]) -> pd.Series | None:
    """Numbers as R reads them: 12 is an integer and 12.0 is not."""
    cells = pa.array(text)
    try:
        cells[:100].cast(pa.float64())  # Failing is slow, so let it happen on few cells.
        numbers = cells.cast(pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None
    if any((np.floor(part) < part).any() for part in (numbers[:100], numbers)) or text.str.contains("[.eEnN]").any():
        return pd.Series(numbers, text.index, copy=not numbers.flags.writeable)
    if text.str.match("0[0-9]").any():
        changes.append(_ZEROS)
    if (abs(numbers) >= 2**53).any():
        changes.append(_ROUNDED)
    return pd.Series(numbers, text.index, dtype=float if (abs(numbers) > LARGEST_INTEGER).any() else "Int64")


def _readable(values: pd.Series, decimal: str) -> pd.Series:
    """Which values are numbers on one scale: not dollars among euros, nor 0.05 among percentages."""
    readable = values.str.fullmatch(_SPELLINGS[decimal])
    signs = values[readable & values.str.contains(_SIGN)].str.replace(f"^.*?({_SIGN}).*$", r"\1", regex=True)
    if not signs.empty:
        usual = signs.mode().iloc[0]
        same = values.str.contains(usual, regex=False)
        if usual == "%":
            readable &= (same | values.eq("0")) if same.mean() >= 0.5 else ~same
        else:
            readable &= same | ~values.str.contains(_SIGN)
    # Brackets mean a loss only beside other numbers. Alone they are labels: (1), (2).
    return readable & (not values.str.startswith("(").all())


def _spelled_numbers(values: pd.Series, decimal: str, changes: list[Text]) -> pd.Series:
    group = "[, \u202f']" if decimal == "." else "[. \u202f']"
    steps = [
        (_UNWRAPPED, "^'|[=\"]", ""),
        (_PERCENT, " *% *", ""),
        (_SIGNS, f" *{_SIGN} *", ""),
        (_GROUPS, group, ""),
        (_COMMAS, ",", "."),
        (_BRACKETS, r"\((.*)\)", r"-\1"),
    ]
    for change, pattern, replacement in steps:
        if not (plainer := values.str.replace(pattern, replacement, regex=True)).equals(values):
            changes.append(change)
            values = plainer
    return _plain_numbers(values, changes)


def _is_numbered(values: pd.Series) -> bool:
    """Whether the cells are names that count the rows, such as 1호점, 2호점, 3호점."""
    numbers = pd.to_numeric(values.str.extract(r"^([0-9]{1,9})", expand=False))
    return numbers.tolist() == list(range(1, len(values) + 1))


def _stray_words(text: pd.Series, values: pd.Series, readable: pd.Series) -> tuple[Text | None, Text | None]:
    """A column's `stray` and `mixed`. Levels such as 0, 1, 2, 3+ or 20대, 30대 get neither."""
    numeric = values.str.fullmatch(_NUMBER.pattern) & (not values.str.startswith("(").all())
    words = pd.Series(values[~numeric].unique())
    few_words = (~numeric).sum() <= max(3, len(values) // 20)
    unlike_levels = values[numeric].is_unique or values[numeric].nunique() > MANY_LEVELS
    one_excuse = values[numeric].nunique() > MANY_LEVELS and len(words) <= 3
    meant = one_excuse or (numeric.mean() >= 0.5 and (few_words or unlike_levels))
    units = values.str.replace(r"^-?[0-9][0-9,]*(\.[0-9]+)? ?([^-./:0-9])", r"\2", regex=True)
    measured = units.nunique() <= 2 and not numeric.any() and values.nunique() > max(MANY_LEVELS, len(values) // 10)
    rows = values.index[~readable]
    name, value, row = code(text.name), code(text[rows[0]][:40]), text.index.get_loc(rows[0]) + 1
    if meant or (measured and not _is_numbered(values)):
        return Text(
            f"{name} 열은 숫자 열로 보이지만 {row}번째 행(파일의 {rows[0]}행)의 값을 숫자로 읽을 수 없습니다: {value}. "
            f"이런 칸({len(rows)}개)은 데이터 페이지에서 결측값으로 읽거나 고칠 수 있습니다.",
            f"{name} looks like numbers, but row {row} (row {rows[0]} of the file) holds {value}. "
            f"The Data page can read such cells ({len(rows)} in all) as missing, or mend them.",
        ), None
    if values[numeric].nunique() < 2 or len(words) > MANY_LEVELS or words.str.contains("[0-9]").any():
        return None, None
    return None, Text(
        f"{name} 열은 숫자 사이에 {value} 같은 글자가 {len(rows):,}칸 있어 범주형으로 읽었습니다.",
        f"{name} has {len(rows):,} word(s) such as {value} among its numbers, so it was read as categories.",
    )
