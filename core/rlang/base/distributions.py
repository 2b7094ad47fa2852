"""Densities, tail areas and critical values, in place of a textbook's printed tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import scipy

from core import limits
from core.rlang.arguments import missing_argument, not_taken
from core.rlang.base.operators import mark_undefined
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles


def _point_mass(method: str, x: Floats, point: Floats, low: float) -> Floats:
    """The limit of a family on (`low`, ∞) as its spread goes to 0, which SciPy lacks."""
    if method in ("ppf", "isf"):
        ends = (low, np.inf) if method == "ppf" else (np.inf, low)
        return np.select([x == 0, x == 1, (x > 0) & (x < 1)], [*ends, point], np.nan)
    if method in ("cdf", "sf"):
        return ((x >= point) == (method == "cdf")).astype(float)
    return np.where(x == point, np.inf, 0 if method == "pdf" else -np.inf)


@dataclass(frozen=True)
class Family:
    """`parameters` are R's, with their defaults. `for_scipy` turns them into the arguments of SciPy's `name`."""

    name: str
    parameters: Mapping[str, float | None]
    for_scipy: Callable[..., tuple[Any, ...]] = lambda *parameters: parameters

    def apply(self, method: str, x: Floats, *parameters: Floats) -> Floats:
        family = getattr(scipy.stats, self.name)
        method = method if hasattr(family, method) else method.replace("pdf", "pmf")
        found = np.asarray(getattr(family, method)(x, *self.for_scipy(*parameters)), dtype=float)
        if self.name in ("norm", "lognorm") and np.any(is_point := parameters[1] == 0):
            point, low = (parameters[0], -np.inf) if self.name == "norm" else (np.exp(parameters[0]), 0)
            return np.where(is_point & ~np.isnan(x + point), _point_mass(method, x, point, low), found)
        # SciPy starts a count's quantiles at -1.
        return np.maximum(found, 0) if hasattr(family, "pmf") and method in ("ppf", "isf") else found


FAMILIES = {
    "norm": Family("norm", {"mean": 0, "sd": 1}),
    "t": Family("t", {"df": None}),
    "chisq": Family("chi2", {"df": None}),
    # Tables end with a row for infinite df, which SciPy lacks.
    "f": Family("f", {"df1": None, "df2": None}, lambda *dfs: tuple(np.minimum(df, 1e10) for df in dfs)),
    "logis": Family("logistic", {"location": 0, "scale": 1}),
    "unif": Family("uniform", {"min": 0, "max": 1}, lambda low, high: (low, high - low)),
    "exp": Family("expon", {"rate": 1}, lambda rate: (0, 1 / rate)),
    "lnorm": Family("lognorm", {"meanlog": 0, "sdlog": 1}, lambda mean, sd: (sd, 0, np.exp(mean))),
    "gamma": Family("gamma", {"shape": None, "rate": 1}, lambda shape, rate: (shape, 0, 1 / rate)),
    "beta": Family("beta", {"shape1": None, "shape2": None}),
    "binom": Family("binom", {"size": None, "prob": None}),
    "pois": Family("poisson", {"lambda": None}),
    "geom": Family("geom", {"prob": None}, lambda prob: (prob, -1)),
    "hyper": Family("hypergeom", {"m": None, "n": None, "k": None}, lambda m, n, k: (m + n, m, k)),
}


def matched_vectors(
    scope: Scope, call: Call, formals: Mapping[str, float | None], by_name: Mapping[str, float]
) -> list[Vector]:
    """The arguments in the order of the `formals`, and then of those that count only `by_name`."""
    defaults, given = {**formals, **by_name}, {}
    for each in (each for each in call.arguments if each.name):
        names = (
            [each.name] if each.name in defaults else [name for name in defaults if name.startswith(each.name or "")]
        )
        if len(names) != 1:
            raise not_taken(call.function, each.name or "", defaults)
        given[names[0]] = scope.vector(each.value)
    for each in (each for each in call.arguments if not each.name):
        if not (free := [name for name in formals if name not in given]):
            raise not_taken(call.function, deparse(each.value), defaults)
        given[free[0]] = scope.vector(each.value)
    if absent := [name for name, default in defaults.items() if default is None and name not in given]:
        raise missing_argument(call.function, absent[0])
    return [given[name] if name in given else doubles(default or 0) for name, default in defaults.items()]


def applied(function: Callable[..., Floats], x: Vector, *settings: Vector) -> Vector:
    """The arguments repeat up to the longest, whose shape and names the result has."""
    longest = max((x, *settings), key=lambda each: each.values.size)
    if not all(map(len, (x, *settings))):
        return doubles([])
    limits.check_conversions(longest.values.size)
    inputs = [np.resize(each.flat.numbers(), longest.values.size) for each in (x, *settings)]
    values = mark_undefined(np.asarray(function(*inputs)), *inputs)
    return replace(longest, kind="double", values=values.reshape(longest.values.shape, order="F"))


def _density(family: Family, scope: Scope, call: Call) -> Vector:
    *values, in_logs = matched_vectors(scope, call, {"x": None, **family.parameters}, {"log": 0})
    return applied(partial(family.apply, "logpdf" if in_logs.numbers().any() else "pdf"), *values)


def _tail(family: Family, first: str, methods: tuple[str, str], scope: Scope, call: Call) -> Vector:
    """Only the normal's `lower.tail` may come by position, since the others have `ncp` there."""
    formals, lower_tail = {first: None, **family.parameters}, {"lower.tail": 1.0}
    settings = (formals | lower_tail, {}) if family.name == "norm" else (formals, lower_tail)
    *values, is_lower = matched_vectors(scope, call, *settings)
    return applied(partial(family.apply, methods[bool(is_lower.numbers().any())]), *values)


def _plotting_positions(n: Vector) -> Vector:
    count = n.values.size if n.values.size != 1 else np.nan_to_num(n.flat.numbers()[0])
    limits.check_conversions(count)
    offset = 3 / 8 if count <= 10 else 1 / 2
    return doubles((np.arange(1, max(0, count) + 1) - offset) / (count + 1 - 2 * offset))


FUNCTIONS: dict[str, Function] = bind({"ppoints": _plotting_positions})
for _name, _family in FAMILIES.items():
    FUNCTIONS[f"d{_name}"] = partial(_density, _family)
    FUNCTIONS[f"p{_name}"] = partial(_tail, _family, "q", ("sf", "cdf"))
    FUNCTIONS[f"q{_name}"] = partial(_tail, _family, "p", ("isf", "ppf"))
