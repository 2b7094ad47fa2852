"""R's `kmeans`, by Hartigan and Wong's algorithm (1979).

scikit-learn has only Lloyd's, which stops at other clusters from the same start. So the transfers are made here.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

from core.rlang.budget import check_time
from core.rlang.classes import RValue
from core.rlang.vectors import Floats, Vector
from core.text import LearnerError

Places = NDArray[np.intp]
_BLOCK, _MOST_QUICK_PASSES = 64, 50


def _squares(points: Floats, centres: Floats) -> Floats:
    return scipy.spatial.distance.cdist(points, centres, "sqeuclidean")


class _Transfers:
    """Each point has its `own` cluster and a `second`. Points are looked at in turn, and one moves if that pays."""

    def __init__(self, points: Floats, centres: Floats) -> None:
        self.points, self.n = points, len(points)
        self.own, self.second = np.argsort(_squares(points, centres), axis=1, kind="stable")[:, :2].T.copy()
        self.sizes = np.bincount(self.own, minlength=len(centres)).astype(float)
        if not self.sizes.all():
            raise LearnerError(
                "어느 행에도 가장 가깝지 않은 초기 중심이 있어 빈 군집이 생깁니다. 다른 중심을 고르세요.",
                "One starting centre is nearest to no row, so its cluster is empty. Choose other centres.",
            )
        self.centres = cluster_means(points, self.own, len(centres))
        self._weigh()
        # A cluster is live, and so worth comparing with all the others, until this point of the pass.
        self.live_until = np.full(len(centres), self.n)
        self.settled = 0  # Points looked at in full since the last move.

    def _weigh(self) -> None:
        """What a squared distance counts for in each cluster, as a point joins or leaves. A last one never leaves."""
        self.joining, self.leaving = self.sizes / (self.sizes + 1), self.sizes / (self.sizes - 1)
        self.leaving[self.sizes == 1] = np.nan

    def _costs(self, rows: slice) -> tuple[Floats, Floats]:
        """What each point would add to each cluster's sum of squares, and what its own would lose without it."""
        squares, own = _squares(self.points[rows], self.centres), self.own[rows]
        return squares * self.joining, squares[np.arange(len(own)), own] * self.leaving[own]

    def _move(self, row: int, to: int) -> None:
        for cluster, sign in ((self.own[row], -1), (to, 1)):
            total = self.centres[cluster] * self.sizes[cluster] + sign * self.points[row]
            self.sizes[cluster] += sign
            self.centres[cluster] = total / self.sizes[cluster]
        self.own[row], self.second[row], self.settled = to, self.own[row], 0
        self._weigh()

    def optimal_pass(self) -> bool:
        """Each point goes to its best cluster. True once every point in turn has stayed where it was."""
        first = 0
        while first < self.n and self.settled < self.n:
            check_time()
            block = slice(first, min(self.n, first + _BLOCK, first + self.n - self.settled))
            rows = np.arange(block.start, block.stop)
            (costs, savings), own, second, each = self._costs(block), self.own[rows], self.second[rows], rows - first
            is_live, runner_up = rows[:, None] < self.live_until, costs[each, second]
            costs[~(is_live | is_live[each, own, None])] = costs[each, own] = np.inf
            least = costs[each, nearest := costs.argmin(axis=1)]
            best = np.where(least < runner_up, nearest, second)
            (movers,) = (np.minimum(least, runner_up) < savings).nonzero()
            stayed = int(movers[0]) if len(movers) else len(rows)
            self.second[rows[:stayed]] = np.where(np.isnan(savings), second, best)[:stayed]
            first, self.settled = first + stayed, self.settled + stayed
            if len(movers):
                self.live_until[[own[stayed], best[stayed]]] = self.n + first
                self._move(first, best[stayed])
                first += 1
        self.live_until -= self.n
        return self.settled == self.n

    def quick_passes(self) -> bool:
        """Points only swap between their own and their second clusters. False if that never ends."""
        step = unmoved = 0
        while unmoved < self.n and step < _MOST_QUICK_PASSES * self.n:
            check_time()
            first = step % self.n
            rows = slice(first, first + min(max(_BLOCK, unmoved), self.n - unmoved))
            costs, savings = self._costs(rows)
            (movers,) = (costs[np.arange(len(costs)), self.second[rows]] < savings).nonzero()
            if len(movers):
                row = first + int(movers[0])
                self.live_until[self.own[row]] = self.live_until[self.second[row]] = self.n
                self._move(row, self.second[row])
            step, unmoved = (step + row - first + 1, 0) if len(movers) else (step + len(costs), unmoved + len(costs))
        return unmoved == self.n


def cluster_means(points: Floats, clusters: Places, count: int) -> Floats:
    totals = [np.bincount(clusters, column, count) for column in points.T]
    return np.column_stack(totals) / np.bincount(clusters, minlength=count)[:, None]


@dataclass(frozen=True, eq=False)
class KMeans(RValue):
    """`clusters` are numbered from 0. `within` has each one's sum of squares."""

    r_class = ("kmeans",)
    data: Vector
    clusters: Places
    centres: Floats
    within: Floats
    iterations: int
    converged: bool

    @property
    def sizes(self) -> Places:
        return np.bincount(self.clusters)

    @property
    def total(self) -> float:
        return float(np.sum((self.data.values - self.data.values.mean(axis=0)) ** 2))

    @property
    def total_within(self) -> float:
        """Summed exactly, so that two starts which find the same clusters tie."""
        return math.fsum(self.within)

    @property
    def between(self) -> float:
        return max(0, self.total - self.total_within)


def _from_start(data: Vector, centres: Floats, most_iterations: int) -> KMeans:
    points, count = data.values, len(centres)
    clusters, iterations, converged = np.zeros(len(points), dtype=np.intp), 1, True
    if count > 1:
        transfers, converged = _Transfers(points, centres), False
        while iterations <= most_iterations and not (converged := transfers.optimal_pass()):
            # With two clusters, the quick passes have tried every move.
            if not (converged := transfers.quick_passes()) or count == 2:
                break
            iterations, converged = iterations + 1, False
        clusters = transfers.own
    centres = cluster_means(points, clusters, count)
    within = np.bincount(clusters, np.sum((points - centres[clusters]) ** 2, axis=1)).astype(float)
    return KMeans(data, clusters, centres, within, iterations, converged)


def _distinct(rows: Floats) -> Floats:
    return rows[np.sort(np.unique(rows, axis=0, return_index=True)[1])]


def _require_count(count: int, points: Floats, distinct: int) -> None:
    if not 1 <= count <= min(distinct, max(1, len(points) - 1)):
        raise LearnerError(
            "군집 수는 1 이상이고 행의 수보다 작아야 하며, 초기 중심은 서로 달라야 합니다.",
            "There must be at least one cluster and fewer than there are rows, each with a distinct starting centre.",
        )


def random_starts(points: Floats, count: int, starts: int, sample: Callable[[int, int], Places]) -> Iterator[Floats]:
    """As in R, a lone start is drawn from all the rows, and again from the distinct ones only if it has a repeat."""
    _require_count(count, points, len(points))
    if starts == 1 and len(_distinct(centres := points[sample(len(points), count)])) == count:
        yield centres
        return
    _require_count(count, points, len(distinct := _distinct(points)))
    yield from (distinct[sample(len(distinct), count)] for _ in range(starts))


@np.errstate(all="ignore")
def k_means(data: Vector, starts: Iterator[Floats], most_iterations: int) -> KMeans:
    """The best that any of the starts leads to."""

    def checked(centres: Floats) -> Floats:
        check_time()
        _require_count(len(centres), data.values, len(_distinct(centres)))
        return centres

    return min((_from_start(data, checked(each), most_iterations) for each in starts), key=lambda fit: fit.total_within)
