"""R's `dist`, `as.dist`, `mahalanobis` and `cmdscale`."""

import numpy as np
import pandas as pd

from core.methods.clustering.fit.distances import (
    METRICS,
    as_distances,
    between_rows,
    classical_scaling,
    squared_mahalanobis,
)
from core.rlang.arguments import choose, wrong_value
from core.rlang.base.frames import as_matrix, distance_labels
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters, doubles, logicals, matrix
from core.text import Text, code

_EITHER_SIGN = Text(
    "축의 부호는 정해져 있지 않아, R의 결과와 좌우나 상하가 뒤집혀 있을 수 있습니다. 점들 사이의 거리는 같습니다.",
    "An axis has no set sign, so the map may be a mirror image of R's. The distances between its points are the same.",
)


def _dist(
    x: Vector | pd.DataFrame, method: str = "euclidean", diag: bool = False, upper: bool = False, p: float = 2
) -> Vector:
    rows, method = as_matrix(x), choose(method.replace("euclidian", "euclidean"), tuple(METRICS), "method")
    settings = {"Diag": logicals(diag), "Upper": logicals(upper), "method": characters([method])}
    found = as_distances(between_rows(rows.numbers(), method, p), len(rows), rows.names, **settings)
    return found.known_as("distance", rows, (method, p))


def _square(call: Call, x: Vector | pd.DataFrame) -> Vector:
    if len(square := as_matrix(x)) != len(square.columns):
        remedy = Text(f"거리는 {code('dist(x)')}(으)로 구하세요.", f"Find distances with {code('dist(x)')}.")
        raise wrong_value(call.function, call.operands[0], remedy)
    return square


def _as_dist(call: Call, m: Vector | pd.DataFrame, diag: bool = False, upper: bool = False) -> Vector:
    square = _square(call, m)
    labels = square.column_names if square.names is None else square.names
    lower = square.numbers().T[np.triu_indices(len(square), 1)]
    return as_distances(lower, len(square), labels, Diag=logicals(diag), Upper=logicals(upper))


def _mahalanobis(x: Vector | pd.DataFrame, center: Vector, cov: Vector, inverted: bool = False) -> Vector:
    rows = matrix(x.numbers()[None]) if isinstance(x, Vector) and not x.columns else as_matrix(x)
    found = squared_mahalanobis(rows.numbers(), center.flat.numbers(), as_matrix(cov).numbers(), inverted)
    return doubles(found, rows.names).known_as("mahalanobis", None, len(rows.columns))


def _cmdscale(scope: Scope, call: Call, d: Vector | pd.DataFrame, k: int = 2, eig: bool = False) -> Vector | RList:
    square = _square(call, d)
    found, values = classical_scaling(square.numbers(), k)
    scope.warnings.append(_EITHER_SIGN)
    if (count := found.shape[1]) < k:
        scope.warnings.append(
            Text(
                f"양수인 고윳값이 {count}개뿐이어서 그만큼의 축만 구했습니다.",
                f"Only {count} eigenvalues are positive, so there are that many axes.",
            )
        )
    names = distance_labels(d) if isinstance(d, Vector) and "dist" in d.r_class else square.names
    points = matrix(found, names).known_as("coordinate")
    if not eig:
        return points
    fit = doubles(values[:k].sum() / np.array([np.abs(values).sum(), np.maximum(values, 0).sum()]))
    parts = {"eig": doubles(values).known_as("scaling eigenvalue"), "x": None, "ac": doubles(0)}
    return RList.of({"points": points, **parts, "GOF": fit.known_as("scaling fit")})


FUNCTIONS = bind({"dist": _dist, "as.dist": _as_dist, "mahalanobis": _mahalanobis, "cmdscale": _cmdscale})
