"""One copy of a long column, for all the fits and tables that have worked out the same values."""

from collections.abc import Hashable
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core.tables.memory import LONG_COLUMN

_SAMPLED = 500
_IN_USE: WeakValueDictionary[Hashable, NDArray[Any]] = WeakValueDictionary()


def shared(values: NDArray[Any]) -> NDArray[Any]:
    """An equal array that is in use already, or else this one. Neither may be changed afterwards."""
    if len(values) < LONG_COLUMN or values.ndim > 1 or values.dtype not in (np.float64, np.int64):
        return values
    bits = values.view(np.int64)  # They tell NA from NaN, and 0 from -0.
    key = values.dtype, len(bits), int(bits.sum()), bits[:: len(bits) // _SAMPLED + 1].tobytes()
    known = _IN_USE.setdefault(key, values)
    if known is not values and not np.array_equal(known.view(np.int64), bits):
        return values
    known.flags.writeable = False
    return known


def shared_names(names: pd.Index, rows: NDArray[Any]) -> pd.Index:
    picked = names[rows]
    if len(picked) < LONG_COLUMN or isinstance(picked, pd.RangeIndex) or picked.dtype != np.int64:
        return picked
    return pd.Index(shared(picked.to_numpy()), copy=False)


def shared_rows(table: pd.DataFrame, rows: NDArray[Any] | slice) -> pd.DataFrame:
    """`table.iloc[rows]`, whose long columns of numbers are those of any fit or table on the same rows."""
    if isinstance(rows, slice) or len(rows) < LONG_COLUMN:
        return table.iloc[rows]
    cells = {
        name: shared(column.to_numpy()[rows]) if column.dtype == np.float64 else column.array[rows]
        for name, column in table.items()
    }
    picked = pd.DataFrame(cells, shared_names(table.index, rows), copy=False)
    picked.attrs = table.attrs
    return picked
