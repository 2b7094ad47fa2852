"""Bytes to text, for tables and scripts alike."""

import charset_normalizer

# Left to choose among all encodings, the library misreads a third of small files.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "cp1252"]
# At the default of 0.2, Hangul among the symbols of R code can pass for garbled text.
_MOST_MESS = 0.5


def decoded(raw: bytes) -> charset_normalizer.CharsetMatch | None:
    return charset_normalizer.from_bytes(raw, threshold=_MOST_MESS, cp_isolation=_ENCODINGS).best()
