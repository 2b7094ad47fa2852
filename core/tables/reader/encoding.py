"""Bytes to text, for tables and scripts alike."""

import charset_normalizer

# Left to choose among all encodings, the library misreads a third of small files.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "cp1252"]


def decoded(raw: bytes) -> charset_normalizer.CharsetMatch | None:
    return charset_normalizer.from_bytes(raw, cp_isolation=_ENCODINGS).best()
