"""The size of values in bytes: that of their arrays, tables and text, with what they share counted once."""

import sys
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import lru_cache
from types import ModuleType, UnionType
from typing import Any

import numpy as np
import pandas as pd

# An address and a size. Whatever is smaller than `_SMALL` is added up under the value that holds it.
_Piece = tuple[int, int]
_SMALL = 1024
# A value's own memory, and its parts.
_Opened = tuple[list[_Piece], Iterable[object]]


def _text_bytes(texts: Sequence[object] | np.ndarray) -> int:
    """A repeated string is one object. Sorting addresses takes far less room than a set of them."""
    addresses = np.fromiter(map(id, texts), np.uintp, len(texts))
    return sum(sys.getsizeof(texts[place]) for place in np.unique(addresses, return_index=True)[1])


def _whole(value: object, parts: Iterable[object]) -> _Opened:
    return [(id(value), sys.getsizeof(value))], parts


def _array(value: np.ndarray) -> _Opened:
    if isinstance(value.base, np.ndarray):
        return [], [value.base]
    size = value.nbytes + (_text_bytes(value.ravel("K")) if value.dtype == object else 0)
    # By its data's address, which Arrow may share.
    return [(value.ctypes.data if size >= _SMALL else 0, size)], []


def _arrow_array(value: pd.arrays.ArrowExtensionArray) -> _Opened:
    buffers = (each for chunk in value.__arrow_array__().chunks for each in chunk.buffers())
    return [(each.address, each.size) for each in buffers if each is not None], []


def _table(value: pd.DataFrame) -> _Opened:
    return [], [value.index, value.columns, *(column.array for _, column in value.items())]


def _sequence(value: Sequence[object]) -> _Opened:
    if len(value) > _SMALL and isinstance(value[0], str):
        return [(id(value), sys.getsizeof(value) + _text_bytes(value))], []
    return _whole(value, [*value])


# The first that fits a value opens it. Parts are copied out, as another thread may be adding to them.
# Of pandas' values, `getsizeof` would count the arrays.
_OPENERS: dict[type | UnionType, Callable[[Any], _Opened]] = {
    np.ndarray: _array,
    pd.arrays.ArrowExtensionArray: _arrow_array,
    pd.DataFrame: _table,
    pd.Series: lambda value: ([], [value.index, value.array]),
    pd.RangeIndex: lambda value: ([], []),
    pd.Index: lambda value: ([], [value.values]),
    pd.Categorical: lambda value: ([], [value.codes, value.categories]),
    pd.arrays.NumpyExtensionArray: lambda value: ([], [np.asarray(value)]),
    pd.api.extensions.ExtensionArray: lambda value: ([], [*vars(value).values()]),
    Mapping: lambda value: _whole(value, [*value.values()]),
    list | tuple: _sequence,
    set | frozenset: lambda value: _whole(value, [*value]),
    object: lambda value: _whole(value, [*getattr(value, "__dict__", {}).values()]),
}


@lru_cache(1024)
def _opener(kind: type) -> Callable[[Any], _Opened]:
    return next(opener for classes, opener in _OPENERS.items() if issubclass(kind, classes))


def _pieces(start: object, passed: Container[int]) -> set[_Piece]:
    """`start` and all its parts, short of code and of the objects whose ids are `passed`."""
    pieces, rest, seen, pending = set[_Piece](), 0, {id(start): start}, [start]
    while pending:
        kind: type = type(value := pending.pop())
        own, parts = _opener(kind)(value)
        for address, size in own:
            if size < _SMALL:
                rest += size
            else:
                pieces.add((address, size))
        for part in parts:
            if not (id(part) in seen or id(part) in passed or callable(part) or isinstance(part, ModuleType)):
                pending.append(seen.setdefault(id(part), part))
    return pieces | {(id(start), rest)}


class Ledger:
    """The total bytes of values that come and go. A value is measured when it is added."""

    def __init__(self, paid_for: Iterable[object] = ()) -> None:
        """The memory of the values in `paid_for` is left out of the `total`."""
        self.total = 0
        self._entries: dict[int, tuple[object, set[_Piece]]] = {}
        self._paid = {piece for value in paid_for for piece in _pieces(value, ())}
        self._holders = Counter(self._paid)

    @property
    def borrowed(self) -> int:
        """The bytes that the ledger's values share with those in `paid_for`."""
        return sum(piece[1] for piece in self._paid if self._holders[piece] > 1)

    def __contains__(self, value: object) -> bool:
        return id(value) in self._entries

    def add(self, value: object, passed: Container[int] = ()) -> None:
        """A value that is there already is measured again."""
        self.discard(value)
        self._entries[id(value)] = value, (pieces := _pieces(value, passed))
        self.total += sum(piece[1] for piece in pieces if piece not in self._holders)
        self._holders.update(pieces)

    def discard(self, value: object) -> None:
        for piece in self._entries.pop(id(value), (None, ()))[1]:
            self._holders[piece] -= 1
            if not self._holders[piece]:
                del self._holders[piece]
                self.total -= piece[1]

    def keep_only(self, values: Iterable[object], passed: Container[int] = ()) -> None:
        kept = {id(value): value for value in values}
        for key in self._entries.keys() - kept.keys():
            self.discard(self._entries[key][0])
        for key in kept.keys() - self._entries.keys():
            self.add(kept[key], passed)
