"""Where values go in a normal Q-Q plot."""

import numpy as np
import scipy
from numpy.typing import NDArray

from core.rlang.vectors import Floats

NOISE = 1e-11


Curve = tuple[Floats, Floats]


def without_noise(values: Floats) -> Floats:
    """Values that tie but for rounding error tie exactly, so that no order or curve rests on the last digits."""
    order, tied = np.argsort(values), np.empty(len(values))
    starts = np.diff(values[order], prepend=-np.inf) > NOISE * np.abs(values).max()
    tied[order] = values[order][starts][np.cumsum(starts) - 1]
    return tied


def largest(sizes: Floats, count: int) -> NDArray[np.intp]:
    """The positions of the largest, in order. Ties keep theirs, and a missing size is never among them."""
    present = np.flatnonzero(~np.isnan(sizes))
    if not (count := min(count, len(present))):
        return present[:0]
    known = np.nan_to_num(sizes[present], posinf=2 * sizes[np.isfinite(sizes)].max(initial=1))
    # Only those that come near the last of them need sorting.
    near = np.flatnonzero(known >= np.partition(known, -count)[-count] - 1000 * NOISE * np.abs(known).max())
    return present[near[np.argsort(-without_noise(known[near]), kind="stable")[:count]]]


def normal_scores(y: Floats, half: bool = False) -> tuple[Floats, Curve]:
    """Where each value goes in a Q-Q plot, and the line through the quartiles."""
    offset = 3 / 8 if len(y) <= 10 else 1 / 2
    ranks = np.empty(len(y))
    ranks[np.argsort(without_noise(y), kind="stable")] = np.arange(1, len(y) + 1)  # Tied rows keep their order.

    def quantile(share: Floats) -> Floats:
        return scipy.special.ndtri((1 + share) / 2 if half else share)

    x = quantile((ranks - offset) / (len(y) + 1 - 2 * offset))
    quarters, ends = np.array([0.25, 0.75]), np.array([x.min(), x.max()])
    return x, (ends, np.polyval(np.polyfit(quantile(quarters), np.quantile(y, quarters), 1), ends))
