"""Bytes to text, for tables and scripts alike."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice

import charset_normalizer
import numpy as np

# Left to choose among all encodings, the library misreads a third of small files.
ENCODINGS = {"utf_8": "UTF-8", "cp949": "CP949", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
# At the default of 0.2, Hangul among the symbols of R code can pass for garbled text.
_MOST_MESS = 0.5
_PIECE, _PIECES_SHOWN = 1 << 17, 8
_LEAD_IN, _BYTES_JUDGED = 24, 2560
# In CP949 a letter can be the second byte of a character, and none of these can.
_CHARACTER_END = re.compile(rb"[\x00-\x40]|\Z")


def _pieces(raw: bytes) -> Iterator[bytes]:
    """Unless it is UTF-16, no character is cut in two."""
    start = 0
    while start < len(raw) and (end := _CHARACTER_END.search(raw, start + _PIECE)):
        yield raw[start : (start := end.end())]


def _evidence(raw: bytes) -> tuple[bytes, bool]:
    """The parts that tell encodings apart, and whether they have been made to open with what may be Hangul."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw, False
    sample = b"".join(islice((piece for piece in _pieces(raw) if not piece.isascii()), _PIECES_SHOWN)) or raw[:_PIECE]
    high = np.frombuffer(sample, np.uint8) > 127
    if not (pairs := high[:-1] & high[1:]).any():
        return sample, False
    return b"\n".join((sample[max(0, int(pairs.argmax()) - _LEAD_IN) :], sample)), True


def _encoding_of(raw: bytes, wanted: str | None) -> str | None:
    """The library judges a few short stretches by their language, so English round a little Korean would outvote it."""
    evidence, at_start = _evidence(raw)
    steps = 1 if at_start else 5
    match = charset_normalizer.from_bytes(
        evidence,
        steps=steps,
        chunk_size=_BYTES_JUDGED // steps,
        language_threshold=1 if at_start else 0.1,
        threshold=_MOST_MESS,
        cp_isolation=[wanted] if wanted else list(ENCODINGS),
    ).best()
    return match.encoding if match else None


def _recoded(raw: bytes, encoding: str) -> bytes | None:
    """None if any of it is not in that encoding. It goes in pieces, since as text a file takes twice its size."""
    texts = codecs.iterdecode(_pieces(raw), encoding)
    try:
        if encoding != "utf_8":
            return b"".join(text.encode() for text in texts)
        for _ in texts:
            pass
    except UnicodeError:
        return None
    return raw.removeprefix(codecs.BOM_UTF8)


def in_utf_8(raw: bytes, wanted: str | None = None) -> tuple[bytes, str] | None:
    """The text, and the encoding that it came in. None if it is not text, or not in the `wanted` encoding."""
    encoding = _encoding_of(raw, wanted)
    return (data, encoding) if encoding and (data := _recoded(raw, encoding)) is not None else None
