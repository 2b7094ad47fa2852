"""Keeping the garbage collector off what imports make, which took a sixth of a short command's time."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def freezing_imports() -> Iterator[None]:
    """What is alive after an import is passed over until the next full collection, or for good if none comes.

    Collecting less often would be simpler, but a loop over large tables would then take twice the memory.
    """
    modules = 0

    def before_collection(phase: str, about: dict[str, int]) -> None:
        nonlocal modules
        if phase != "start":
            return
        if about["generation"] == 2:
            gc.unfreeze()
        elif modules != len(sys.modules):
            modules = len(sys.modules)
            gc.freeze()

    gc.callbacks.append(before_collection)
    try:
        yield
    finally:
        gc.callbacks.remove(before_collection)
