"""Cleveland's robust locally weighted line (1979), with the settings of R's diagnostic plots.

statsmodels has one too, but it leaves R's curve wherever many points share an x, as fitted values often do.
"""

import numpy as np

from core.rlang.vectors import Floats

_SPAN = 2 / 3
_SKIP = 0.01  # Points closer than this share of the range are interpolated, not fitted.


def _anchors(x: Floats) -> Floats:
    anchors, step = [x[0]], _SKIP * (x[-1] - x[0])
    while anchors[-1] < x[-1]:
        next_distinct = np.searchsorted(x, anchors[-1], side="right")
        last_within = np.searchsorted(x, anchors[-1] + step, side="right") - 1
        anchors.append(x[max(next_distinct, last_within)])
    return np.array(anchors)


def _neighbourhoods(x: Floats, anchors: Floats) -> list[tuple[slice, float]]:
    """Each anchor's nearest points, ties included, and the distance to the farthest."""
    size = max(2, min(len(x), int(_SPAN * len(x) + 1e-7)))
    starts = np.searchsorted((x[: len(x) - size] + x[size:]) / 2, anchors)
    radii = np.maximum(anchors - x[starts], x[starts + size - 1] - anchors)
    ends = np.searchsorted(x, anchors + 0.999 * radii, side="right")
    return [(slice(start, end), radius) for start, end, radius in zip(starts, ends, radii, strict=True)]


def _local_fit(offsets: Floats, y: Floats, radius: float, trust: Floats, least_spread: float) -> float | None:
    distance = np.abs(offsets) / (radius or 1)
    closeness = 1 - distance * distance * distance
    weights = closeness * closeness * closeness * trust * (distance <= 0.999)
    if not (total := weights.sum()):
        return None
    centre, level = weights @ offsets / total, weights @ y / total
    centred = offsets - centre
    weighted = weights * centred
    spread = weighted @ centred / total
    return float(level - centre * (weighted @ y) / total / spread if np.sqrt(spread) > least_spread else level)


def lowess(x: Floats, y: Floats, robust_passes: int) -> tuple[Floats, Floats]:
    """The corners of the smoothed line."""
    order = np.argsort(x, kind="stable")
    x, y = x[order], y[order]
    if len(x) < 2:
        return x, y
    anchors, trust = _anchors(x), np.ones(len(x))
    neighbourhoods, own = _neighbourhoods(x, anchors), y[np.searchsorted(x, anchors)]
    for _ in range(robust_passes + 1):
        fits = [
            _local_fit(x[near] - anchor, y[near], radius, trust[near], 0.001 * (x[-1] - x[0]))
            for anchor, (near, radius) in zip(anchors, neighbourhoods, strict=True)
        ]
        smooth = np.array([value if fitted is None else fitted for value, fitted in zip(own, fits, strict=True)])
        misses = np.abs(y - np.interp(x, anchors, smooth))
        reach = 6 * np.median(misses)
        if reach <= 1e-7 * misses.mean():
            break
        trust = np.where(misses <= 0.999 * reach, (1 - (misses / reach) ** 2) ** 2, 0)
    return anchors, smooth
