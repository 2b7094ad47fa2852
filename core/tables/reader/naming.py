"""From a table's header rows to one usable name for each column."""

import re

import pandas as pd

from core.tables.conventions import unique_names
from core.tables.reader.columns import MISSING, is_number
from core.text import Text, codes

PERIOD = re.compile(r"(19|20)\d\d(\.\d\d)?")
_RESERVED = re.compile(r"\.|\.\.\.|\.\.\d+")  # No R formula can use these, even in backticks.
RULE = re.compile(r":?[-=]{3,}:?")


def column_names(head: pd.DataFrame, notes: list[Text]) -> list[str]:
    *groups, last = head.fillna("").to_numpy().tolist()
    if groups:
        notes.append(
            Text(f"머리글 {len(head)}행을 합쳐 열 이름을 만들었습니다.", f"Joined {len(head)} header rows into names.")
        )
    elif any(is_number(name) and not PERIOD.fullmatch(name) for name in last):
        ko = "숫자가 든 첫 행을 열 이름으로 읽었습니다. 이 행도 데이터라면 머리글 없이 읽어 주세요."
        notes.append(
            Text(ko, "Took a first row with numbers as the names. If it is data, read the file without a header.")
        )
    typed, above = [], [""] * len(groups)
    for *headings, name in zip(*groups, last, strict=True):
        # A heading spreads to the right, over the columns that have a sub-heading.
        above = [heading or left for heading, left in zip(headings, above, strict=True)] if name else headings
        parts = [part for part in (*above, name) if not (groups and (part in MISSING or RULE.fullmatch(part)))]
        typed.append(re.sub(r"\s*[\r\n]\s*", " ", " ".join(dict.fromkeys(parts))))
    names = unique_names((f"X{name}" if _RESERVED.fullmatch(name) else name for name in typed), blank="X")
    if renamed := [name for name, old in zip(names, typed, strict=True) if name != old]:
        ko, en = (
            "이름이 없거나, 겹치거나, R에서 쓸 수 없는 열에 이름을 붙였습니다",
            "Named the columns whose names were blank, repeated or reserved in R",
        )
        notes.append(Text(f"{ko}: {codes(renamed)}", f"{en}: {codes(renamed)}"))
    return names
