"""Numbers as text: `format`, `formatC` and `sprintf`."""

import math
import re

import numpy as np
from wcwidth import wcswidth

from core import limits
from core.rlang.arguments import DotsArgument, vectors_of, wrong_value
from core.rlang.binding import bind
from core.rlang.numbers import format_number, format_numbers
from core.rlang.options import OPTIONS
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, doubles
from core.text import LearnerError, code, codes

_FIELD = re.compile(r"(%%|%[-+ 0]{0,3}\d{0,2}(?:\.\d{1,2})?[difegs])")


def _with_marks(texts: list[str], mark: str) -> list[str]:
    """A mark between the thousands."""
    limits.check_string_length(100 * len(mark))

    def marked(digits: re.Match[str]) -> str:
        return f"{int(digits[0]):,}".replace(",", mark)

    return [re.sub(r"(?<![\d.e+])(?<!e-)[1-9]\d{3,}", marked, text) for text in texts] if mark else texts


def _as_text(x: Vector, texts: list[str]) -> Vector:
    return Vector("character", characters(texts).values.reshape(x.values.shape, order="F"), x.names, columns=x.columns)


def _format(
    call: Call,
    x: Vector,
    *,
    trim: bool = False,
    digits: int | None = None,
    nsmall: int = 0,
    width: int = 0,
    scientific: bool | None = None,
    big_mark: str = "",
) -> Vector:
    digits = OPTIONS.get().digits if digits is None else digits
    if not (1 <= digits <= 15 and 0 <= nsmall <= 20 and width < 100):
        raise wrong_value("format", call)
    limits.check_printed_values(x.values.size)
    if x.kind == "double":
        texts = [text.strip() for text in format_numbers(x.flat.values.tolist(), digits, scientific, nsmall)]
    else:
        texts = x.words()
    texts = _with_marks(texts, big_mark if x.is_numeric else "")
    size = max([width, *(() if trim and not x.is_text else map(wcswidth, texts))])
    limits.check_pasted_length(size * len(texts))
    fillers = (" " * (size - wcswidth(text)) for text in texts)
    return _as_text(x, [text + gap if x.is_text else gap + text for text, gap in zip(texts, fillers, strict=True)])


def _format_as_c(
    call: Call,
    x: Vector,
    width: int = 0,
    digits: int | None = None,
    format: str | None = None,
    flag: str = "",
    *,
    big_mark: str = "",
) -> Vector:
    style = format or {"double": "g", "integer": "d"}.get(x.kind, "s")
    field = f"%{flag}{width or ''}{'' if digits is None or style in 'ds' else f'.{digits}'}{style}"
    if not _FIELD.fullmatch(field) or (big_mark and width):
        raise wrong_value("formatC", call)
    limits.check_printed_values(x.values.size)
    return _as_text(
        x, _with_marks(_filled(field, doubles(np.round(x.flat.numbers())) if style == "d" else x), big_mark)
    )


def _to_string(x: Vector, *, collapse: str = ", ") -> Vector:
    texts = x.words()
    limits.check_string_length(sum(len(text) + len(collapse) for text in texts))
    return characters([collapse.join(texts)])


def _mismatch() -> LearnerError:
    fields = codes(["%.2f", "%d", "%s"])
    return LearnerError(
        f"서식({fields})마다 값을 하나씩 주세요. {code('%d')}에는 정수만 쓰고, 퍼센트 기호는 {code('%%')}처럼 씁니다.",
        f"Give one value for each field ({fields}). {code('%d')} takes whole numbers; {code('%%')} prints a %.",
    )


def _filled(field: str, x: Vector) -> list[str]:
    if field.endswith("s"):
        return [field % text for text in x.words()]
    values = x.flat.numbers()
    if field[-1] in "di" and (values[~np.isnan(values)] % 1 != 0).any():
        raise _mismatch()
    as_word = f"{field[:-1].partition('.')[0]}s"
    return [field % value if math.isfinite(value) else as_word % format_number(value) for value in values.tolist()]


def _sprintf(fmt: str, *items: DotsArgument) -> Vector:
    pieces, values = _FIELD.split(fmt), vectors_of("sprintf", items)
    if "%" in "".join(pieces[::2]) or len(values) != len(pieces) // 2 - pieces.count("%%"):
        raise _mismatch()
    sizes = [x.values.size for x in values] or [1]
    limits.check_printed_values(max(sizes) * len(sizes))
    columns = [
        ["%"] if piece == "%%" else _filled(piece, values.pop(0)) if place % 2 else [piece]
        for place, piece in enumerate(pieces)
    ]
    limits.check_string_length(longest := sum(max(map(len, column), default=0) for column in columns))
    limits.check_pasted_length(longest * max(sizes))
    return characters("".join(own[row % len(own)] for own in columns) for row in range(max(sizes) if all(sizes) else 0))


FUNCTIONS = bind({"format": _format, "formatC": _format_as_c, "toString": _to_string, "sprintf": _sprintf})
