"""A large file's bytes, kept out of memory until they are asked for."""

import tempfile
import weakref
from threading import Lock
from typing import SupportsBytes

_MOST_BYTES_HELD = 4 << 20


class _Spool:
    """Its temporary file is the user's alone, and goes with this object or with the process."""

    def __init__(self, content: bytes) -> None:
        self._file, self._lock = tempfile.TemporaryFile(), Lock()  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)
        self._file.write(content)
        self._file.flush()

    def __bytes__(self) -> bytes:
        with self._lock:
            self._file.seek(0)
            return self._file.read()


def spooled(content: bytes) -> SupportsBytes:
    try:
        return _Spool(content) if len(content) > _MOST_BYTES_HELD else content
    except OSError:  # A full disk must not cost the learner the file.
        return content
