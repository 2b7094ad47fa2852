"""Text: its length, case and parts, and regular expressions, which RE2 matches in linear time."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core import limits
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.vectors import Vector, characters, integers, logicals
from core.text import LearnerError, code

# R's classes take in Hangul, and RE2's only ASCII.
_CLASSES = {"[:alpha:]": r"\pL", "[:alnum:]": r"\pL\pN", r"\w": r"[\pL\pN_]", r"\W": r"[^\pL\pN_]"}
_LONGEST = integers(1_000_000)


def _texts(x: Vector) -> list[str | None]:
    limits.check_conversions(x.values.size)
    return x.strings()


def _shaped(x: Vector, like: Vector) -> Vector:
    if like.kind != "character":
        return x
    return replace(x, values=x.values.reshape(like.values.shape, order="F"), names=like.names, columns=like.columns)


def _changed(change: Callable[[str], str], x: Vector) -> Vector:
    return _shaped(characters(text and change(text) for text in _texts(x)), x)


def _length(x: Vector) -> Vector:
    return _shaped(integers([np.nan if text is None else len(text) for text in _texts(x)]), x)


def _part(text: str | None, start: float, stop: float) -> str | None:
    if text is None or np.isnan(start + stop):
        return None
    first, last = np.clip([start - 1, stop], 0, len(text)).astype(int)
    return text[first:last]


def _substr(x: Vector, start: Vector, stop: Vector) -> Vector:
    texts = _texts(x)
    starts, stops = (np.resize(each.flat.numbers(), len(texts)) for each in (start, stop))
    return _shaped(characters(map(_part, texts, starts, stops)), x)


def _substring(text: Vector, first: Vector, last: Vector = _LONGEST) -> Vector:
    count = max(each.values.size for each in (text, first, last)) if len(text) else 0
    return _substr(text.flat.take(np.arange(count) % max(1, text.values.size)), first, last)


def _has_end(test: Callable[[str, str], bool], x: Vector, end: str) -> Vector:
    return logicals([np.nan if text is None else test(text, end) for text in _texts(x)])


def _unusable(pattern: str) -> LearnerError:
    shown, fixed = code(pattern[:80]), code("fixed = TRUE")
    return LearnerError(
        f"{shown}: 여기서 쓸 수 없는 정규 표현식입니다. 글자 그대로 찾으려면 {fixed} 인수를 쓰세요.",
        f"The regular expression {shown} cannot be used here. To match text as it is written, use {fixed}.",
    )


@contextmanager
def _expression(pattern: str, fixed: bool, ignore_case: bool = False, may_be_empty: bool = True) -> Iterator[str]:
    """The pattern for RE2. Engines differ on word boundaries, and on where empty matches fall."""
    if fixed:
        written = "".join(f"\\x{{{ord(letter):x}}}" for letter in pattern)
    elif re.search(r"\\[bB<>]|\[[^\]]*\\[wW]", pattern):
        raise _unusable(pattern)
    else:
        written = re.sub(r"\[:\w+:\]|\\.", lambda found: _CLASSES.get(found[0], found[0]), pattern)
        written = f"(?s{'i' if ignore_case else ''}){written}"
    try:
        if not may_be_empty and pc.match_substring_regex(pa.array([""]), written)[0].as_py():
            raise _unusable(pattern)
        yield written
    except pa.ArrowInvalid:
        raise _unusable(pattern) from None


def _array(x: Vector) -> pa.Array:
    return pa.array(_texts(x), pa.large_string())


def _matches(pattern: str, x: Vector, ignore_case: bool = False, perl: bool = False, fixed: bool = False) -> Vector:
    with _expression(pattern, fixed, ignore_case) as expression:
        return logicals(pc.match_substring_regex(_array(x), expression).fill_null(False).to_numpy(zero_copy_only=False))


def _matching(
    pattern: str,
    x: Vector,
    ignore_case: bool = False,
    perl: bool = False,
    value: bool = False,
    fixed: bool = False,
    *,
    invert: bool = False,
) -> Vector:
    rows = np.flatnonzero((_matches(pattern, x, ignore_case, perl, fixed).values != invert) & ~x.flat.missing)
    return _changed(str, x.flat.take(rows)) if value else integers(rows + 1)


def _replaced(
    most: int | None,
    pattern: str,
    replacement: str,
    x: Vector,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
) -> Vector:
    texts = _array(x)
    with _expression(pattern, fixed, ignore_case, may_be_empty=False) as expression:
        sizes = pc.utf8_length(texts).fill_null(0).to_numpy()
        counts = np.minimum(pc.count_substring_regex(texts, expression).fill_null(0).to_numpy(), most or np.inf)
        limits.check_pasted_length((counts * len(replacement) + sizes * replacement.count("\\")).sum())
        written = replacement.replace("\\", "\\\\") if fixed else replacement
        changed = pc.replace_substring_regex(texts, expression, written, max_replacements=most)
    limits.check_string_length(pc.max(pc.utf8_length(changed)).as_py() or 0)
    return _shaped(characters(changed.to_pylist()), x)


def _split(x: Vector, split: str, fixed: bool = False, perl: bool = False) -> RList:
    """A separator at the very end leaves no empty piece."""
    limits.check_list_parts(x.values.size)
    if split:
        with _expression(split, fixed, may_be_empty=False) as expression:
            pieces = pc.split_pattern_regex(_array(x), expression).to_pylist()
    else:
        pieces = [None if text is None else [*text, ""] for text in _texts(x)]
    parts = (characters([None] if own is None else own if own[-1] else own[:-1]) for own in pieces)
    return RList(
        tuple(zip([None] * len(pieces) if x.flat.names is None else map(str, x.flat.names), parts, strict=True))
    )


FUNCTIONS = bind(
    {
        "nchar": _length,
        "toupper": partial(_changed, str.upper),
        "tolower": partial(_changed, str.lower),
        "trimws": partial(_changed, lambda text: text.strip(" \t\r\n")),
        "substr": _substr,
        "substring": _substring,
        "startsWith": partial(_has_end, str.startswith),
        "endsWith": partial(_has_end, str.endswith),
        "grepl": _matches,
        "grep": _matching,
        "sub": partial(_replaced, 1),
        "gsub": partial(_replaced, None),
        "strsplit": _split,
    }
)
