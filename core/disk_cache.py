"""What is slow to make from the project's own files, kept between starts as Python keeps bytecode."""

import hashlib
import pickle
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

# Whoever can write here can change the code too, which is what makes it safe to unpickle.
_FOLDER = Path(__file__).with_name("__pycache__")


def cached_on_disk(name: str, sources: Iterable[str], make: Callable[[], Result]) -> Result:
    """`sources` is all the text that the result depends on. In a read-only folder it is made at every start."""
    file, digest = _FOLDER / f"{name}.pickle", hashlib.sha256("\0".join(sources).encode()).digest()
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        if (kept := file.read_bytes()).startswith(digest):
            return pickle.loads(kept.removeprefix(digest))
    result = make()
    # Another process may be reading or writing it.
    draft = file.with_suffix(f".{secrets.token_hex(8)}")
    with suppress(OSError):
        _FOLDER.mkdir(exist_ok=True)
        try:
            draft.write_bytes(digest + pickle.dumps(result))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return result
