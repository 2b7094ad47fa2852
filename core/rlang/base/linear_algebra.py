"""The matrix algebra with which a course works out least squares by hand."""

import numpy as np
import pandas as pd
import scipy

from core import limits
from core.rlang.arguments import choose
from core.rlang.base.frames import as_matrix
from core.rlang.base.matrices import mismatch, transpose
from core.rlang.base.sequences import require_length
from core.rlang.binding import bind
from core.rlang.errors import RError
from core.rlang.lists import RList
from core.rlang.vectors import Floats, Vector, doubles, integers, matrix
from core.text import LearnerError, code

_ROWS_AT_ONCE = 10_000
_ONE = doubles(1)


def _multiply(x: Vector, y: Vector) -> Vector:
    """A vector stands as a row or a column, whichever fits."""
    left = x if x.columns else transpose(x) if len(x) == len(y) else as_matrix(x)
    right = y if y.columns else as_matrix(y) if len(y) == len(left.columns) else transpose(y)
    if len(left.columns) != len(right):
        raise RError.saying(mismatch("%*%", x, y).message)
    require_length(len(left) * len(right.columns))
    return matrix(left.numbers() @ right.numbers(), x.names if x.columns else None, y.column_names)


def _cross_product(x: Vector, y: Vector | None = None) -> Vector:
    return _multiply(transpose(x), as_matrix(x if y is None else y))


def _outer_cross_product(x: Vector, y: Vector | None = None) -> Vector:
    return _multiply(as_matrix(x), transpose(x if y is None else y))


def _finite(x: Vector) -> Floats:
    limits.check_columns(len(x.columns))
    if not (len(x) and np.isfinite(x.numbers()).all()):
        raise LearnerError(
            "행렬이 비었거나 결측값 또는 무한대가 있습니다. 그런 값이 있는 행을 먼저 빼세요.",
            "The matrix is empty, or has missing or infinite values. Remove the rows that have them first.",
        )
    return x.values


def _square(function: str, x: Vector) -> Floats:
    if not x.columns or len(x) != len(x.columns):
        raise mismatch(function, x)
    return _finite(x)


def _solve(a: Vector, b: Vector | None = None) -> Vector:
    square = _square("solve()", a)
    if not np.linalg.cond(square, 1) < 1 / np.finfo(float).eps:
        raise RError(
            "역행렬이 없는 행렬입니다. 다른 열들로 정확히 계산되는 열을 빼세요.",
            "The matrix has no inverse. Leave out a column that the others determine.",
        )
    if b is None:
        return matrix(np.linalg.inv(square), a.column_names, a.names)
    if len(b) != len(a):
        raise mismatch("solve()", a, b)
    solution = np.linalg.solve(square, b.numbers())
    return matrix(solution, a.column_names, b.column_names) if b.columns else doubles(solution, a.column_names)


def _determinant(x: Vector) -> Vector:
    return doubles(np.linalg.det(_square("det()", x)))


def _diagonal(x: Vector = _ONE, nrow: int | None = None, ncol: int | None = None) -> Vector:
    if (x.columns and nrow is not None) or ncol not in (None, nrow):
        raise mismatch("diag()", x)
    if not x.columns:
        if nrow is not None:
            values = np.resize(x.numbers(), require_length(nrow))
        else:
            values = np.ones(require_length(x.numbers()[0])) if len(x) == 1 else x.numbers()
        require_length(len(values) ** 2)
        return matrix(np.diag(values))
    same = x.names is not None and tuple(map(str, x.names)) == x.columns
    return Vector(x.kind, np.diag(x.values).copy(), x.columns if same else None)


def _svd(x: Vector | pd.DataFrame) -> RList:
    values = _finite(as_matrix(x))
    if len(values) < max(_ROWS_AT_ONCE, 2 * values.shape[1]):
        u, d, v = scipy.linalg.svd(values, full_matrices=False, check_finite=False)
    else:
        # These are LAPACK's own steps for a tall matrix, but on one copy of it instead of two.
        u, triangle = scipy.linalg.qr(
            np.array(values, order="F"), overwrite_a=True, mode="economic", check_finite=False
        )
        turn, d, v = scipy.linalg.svd(triangle)
        for start in range(0, len(u), _ROWS_AT_ONCE):
            u[start : start + _ROWS_AT_ONCE] @= turn
    return RList.of({"d": doubles(d), "u": matrix(u), "v": matrix(v.T)})


def eigen(x: Vector, symmetric: bool = True, only_values: bool = False) -> RList:
    square = _square("eigen()", x)
    if not symmetric or not np.allclose(square, square.T, rtol=0, atol=1e-10 * np.abs(square).max()):
        name = code("eigen()")
        raise LearnerError(
            f"여기서 {name}에는 대칭행렬만 넘길 수 있습니다.", f"Here {name} takes only a symmetric matrix."
        )
    values, vectors = scipy.linalg.eigh(square, driver="evr")
    if only_values:
        return RList.of({"values": doubles(values[::-1]), "vectors": None})
    return RList.of({"values": doubles(values[::-1]), "vectors": matrix(vectors[:, ::-1])}, "eigen() decomposition")


def _cholesky(x: Vector) -> Vector:
    try:
        return matrix(scipy.linalg.cholesky(_square("chol()", x)), x.names, x.columns)
    except scipy.linalg.LinAlgError:
        raise RError("양의 정부호 행렬이 아닙니다.", "The matrix is not positive definite.") from None


def _generalised_inverse(X: Vector) -> Vector:
    return matrix(np.linalg.pinv(_finite(as_matrix(X)), np.sqrt(np.finfo(float).eps)))


def _largest_columns(m: Vector | pd.DataFrame, ties_method: str = "random") -> Vector:
    """By default R draws among the values that are nearly the largest."""
    values, way = _finite(as_matrix(m)), choose(ties_method, ("random", "first", "last"), "ties.method")
    tolerance = 1e-5 * np.abs(values).max(axis=1, keepdims=True)
    if way == "random" and ((values >= values.max(axis=1, keepdims=True) - tolerance).sum(axis=1) > 1).any():
        first = code('ties.method = "first"')
        raise LearnerError(
            f"가장 큰 값이 둘 이상인 행이 있습니다. R은 무작위로 고르는데, 여기서는 {first} 인수를 쓰세요.",
            f"A row has a tie for its largest value. R would pick at random. Here, use {first}.",
        )
    return integers(values.shape[1] - values[:, ::-1].argmax(axis=1) if way == "last" else values.argmax(axis=1) + 1)


FUNCTIONS = bind(
    {
        "%*%": _multiply,
        "crossprod": _cross_product,
        "tcrossprod": _outer_cross_product,
        "solve": _solve,
        "ginv": _generalised_inverse,
        "det": _determinant,
        "diag": _diagonal,
        "chol": _cholesky,
        "svd": _svd,
        "eigen": eigen,
        "max.col": _largest_columns,
    }
)
