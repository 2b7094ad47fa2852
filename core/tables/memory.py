"""Handing freed memory back to the system."""

import pyarrow as pa

_MANY_CELLS = 3_000_000


def is_large(cells: int) -> bool:
    """Whether copies of a table of so many cells are too dear to keep."""
    return cells > _MANY_CELLS


def release_memory(cells: int) -> None:
    """After work on a table of so many cells. The allocator would keep the room that its copies took."""
    if is_large(cells):
        pa.default_memory_pool().release_unused()
