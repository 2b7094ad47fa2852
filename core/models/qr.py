"""Least squares reduced to a small triangle, from which any subset of the columns can be judged."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy
from numpy.typing import NDArray

from core.models.design import Design
from core.rlang.vectors import Floats
from core.text import LearnerError

# As in R, a column is redundant when less than this share of its length is new.
TOLERANCE = 1e-7
_CELLS_IN_CACHE = 30_000


@dataclass(frozen=True, eq=False)
class Reduction:
    """The QR triangle of [the kept columns, the response]. `kept` leaves out columns that repeat earlier ones."""

    triangle: Floats
    kept: NDArray[np.intp]

    @property
    def rank(self) -> int:
        return len(self.kept)

    @property
    def effects(self) -> Floats:
        """Their squares are the sequential sums of squares."""
        return self.triangle[: self.rank, -1]

    @property
    def residual_sum(self) -> float:
        return float(self.triangle[-1, -1] ** 2)

    @cached_property
    def inverse(self) -> Floats:
        return scipy.linalg.lapack.dtrtri(self.triangle[:-1, :-1])[0] if self.rank else np.zeros((0, 0))

    def select(self, matrix: Floats) -> Floats:
        """The kept columns, without a copy if they are all there are."""
        return matrix if self.rank == matrix.shape[1] else matrix[:, self.kept]

    def orthonormal(self, columns: Floats, inverse: Floats | None = None) -> Floats:
        """An orthonormal basis, given the kept columns or all. A weighted fit passes its own `inverse`."""
        inverse = self.inverse if inverse is None else inverse
        if columns.shape[-1] > self.rank:
            inverse, of_kept = np.zeros((columns.shape[-1], self.rank)), inverse
            inverse[self.kept] = of_kept
        return (inverse.T @ columns.T).T  # This way round, each column stays in one piece of memory.

    def orthonormal_in_place(self, columns: Floats) -> Floats:
        """It overwrites `columns`, so that only one matrix as large as the data is held."""
        for rows in row_blocks(*columns.shape):
            columns[rows, : self.rank] = self.orthonormal(columns[rows])
        return columns[:, : self.rank]


def row_blocks(rows: int, width: int) -> list[slice]:
    """Work on a tall matrix goes faster a block at a time, and needs no copy of the whole."""
    height = max(_CELLS_IN_CACHE // width, 16 * width)
    return [slice(start, start + height) for start in range(0, rows, height)]


def compress(matrix: Floats | Design, response: Floats, weights: Floats | None = None) -> Floats:
    """A square triangle with the same weighted cross-products as [matrix, response]."""
    width = matrix.shape[1] + 1
    triangle = np.zeros((0, width))
    for rows in row_blocks(max(1, len(response)), width):
        top, bottom = len(triangle), len(triangle) + len(response[rows])
        joined = np.zeros((max(bottom, width), width), order="F")
        joined[:top], joined[top:bottom, :-1], joined[top:bottom, -1] = triangle, matrix[rows], response[rows]
        if weights is not None:
            joined[top:bottom] *= np.sqrt(weights[rows, None])
        triangle = np.triu(scipy.linalg.lapack.dgeqrf(joined, 64 * width, overwrite_a=True)[0][:width])
    return triangle


def solve(triangle: Floats) -> Floats:
    """The least-squares coefficients, from what `compress` gives."""
    return scipy.linalg.solve_triangular(triangle[:-1, :-1], triangle[:-1, -1], check_finite=False)


def reduce(matrix: Floats | Design, response: Floats, weights: Floats | None = None) -> Reduction:
    triangle = compress(matrix, response, weights)
    with np.errstate(over="ignore"):
        lengths = np.sqrt((triangle * triangle).sum(axis=0))
    underflows = not lengths.all() and triangle[:, :-1][:, lengths[:-1] == 0].any()
    if underflows or not np.isfinite(lengths).all():
        raise LearnerError(
            "값이 너무 크거나 작아서 계산할 수 없습니다. 변수의 단위를 바꾸거나 다른 변환을 쓰세요.",
            "The values are too large or small to compute with. Rescale the variables or use another transform.",
        )
    kept = np.arange(matrix.shape[1])
    while (redundant := (np.abs(triangle.diagonal()[:-1]) <= TOLERANCE * lengths[kept]).nonzero()[0]).size:
        triangle = scipy.linalg.qr_delete(np.eye(len(triangle)), triangle, redundant[0], which="col")[1][:-1]
        kept = np.delete(kept, redundant[0])
    return Reduction(triangle, kept)
