"""R's `dist`, `mahalanobis` and `cmdscale`, from SciPy."""

from collections.abc import Sequence

import numpy as np
import scipy

from core import limits
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, logicals
from core.text import LearnerError, code

# R's names, and SciPy's.
METRICS = {
    "euclidean": "euclidean",
    "maximum": "chebyshev",
    "manhattan": "cityblock",
    "canberra": "canberra",
    "binary": "jaccard",
    "minkowski": "minkowski",
}
_MOST_DIFFERENCES = limits.lowered(2_000_000_000, 100_000_000)


def require_complete(values: Floats) -> None:
    if not values.size or not np.isfinite(values).all():
        remedy = code("na.omit()")
        raise LearnerError(
            f"값이 없거나, 결측값이나 무한대가 있습니다. 그런 행은 {remedy} 함수로 먼저 빼세요.",
            f"There are no values, or some are missing or infinite. Leave such rows out first, with {remedy}.",
        )


def require_few_rows(rows: int) -> None:
    limits.refuse_above(
        limits.DISTANCE_ROWS, rows, "거리를 구할 행의 수", "The number of rows to find distances between"
    )


def as_distances(lower: Floats, size: int, labels: Sequence[object] | None, **more: Vector) -> Vector:
    """R's class `dist`: the lower triangle, a column at a time."""
    named = {} if labels is None else {"Labels": characters(map(str, labels))}
    shown = {"Diag": logicals(False), "Upper": logicals(False)}
    return doubles(lower).with_attributes({"Size": integers(size), **named, **shown, **more}).with_class("dist")


def between_rows(rows: Floats, method: str, power: float) -> Floats:
    require_complete(rows)
    require_few_rows(len(rows))
    limits.refuse_above(_MOST_DIFFERENCES, len(rows) * rows.size, "행 수² × 변수 수", "Rows² × variables")
    if power <= 0:
        raise LearnerError(f"{code('p')}은(는) 0보다 커야 합니다.", f"{code('p')} must be above 0.")
    settings = {"p": power} if method == "minkowski" else {}
    found = scipy.spatial.distance.pdist(rows != 0 if method == "binary" else rows, METRICS[method], **settings)
    if method == "canberra":
        # R scales the sum up for the variables that it left out, being 0 in both rows.
        used = rows.shape[1] - scipy.spatial.distance.squareform((zeros := 1.0 * (rows == 0)) @ zeros.T, checks=False)
        return np.where(used > 0, found * rows.shape[1] / used, np.nan)
    return found


def squared_mahalanobis(rows: Floats, centre: Floats, covariance: Floats, is_inverted: bool) -> Floats:
    width = rows.shape[1]
    limits.check_columns(width)
    is_fit = centre.shape == (width,) and covariance.shape == (width, width) and np.isfinite(covariance).all()
    if not is_fit or not (is_inverted or np.linalg.cond(covariance, 1) < 1 / np.finfo(float).eps):
        raise LearnerError(
            f"변수가 {width}개이므로 중심은 값 {width}개, "
            f"공분산 행렬은 역행렬이 있는 {width} × {width} 행렬이어야 합니다.",
            f"With {width} variables, the centre has {width} values, "
            f"and the covariance is {width} × {width} and invertible.",
        )
    gaps = rows - centre
    return np.vecdot(gaps @ (covariance if is_inverted else np.linalg.inv(covariance)), gaps)


def classical_scaling(distances: Floats, dimensions: int) -> tuple[Floats, Floats]:
    """The points, in as many of the dimensions as have a positive eigenvalue, and every eigenvalue."""
    require_complete(distances)
    limits.check_columns(len(distances))
    if not 1 <= dimensions < len(distances):
        raise LearnerError(
            f"차원의 수({code('k')})는 1 이상이고 개체 수보다 작아야 합니다.",
            f"The number of dimensions, {code('k')}, must be at least 1 and less than the number of objects.",
        )
    squares = distances**2 - np.mean(distances**2, axis=1, keepdims=True)
    # R's own routine of LAPACK, so that the axes mostly point R's way.
    values, vectors = scipy.linalg.eigh(-(squares - squares.mean(axis=0)) / 2, driver="evr")
    values, vectors = values[::-1], vectors[:, ::-1]
    kept = np.flatnonzero(values[:dimensions] > 0)
    return vectors[:, kept] * np.sqrt(values[kept]), values
