"""R's `density`, the plots that are made of it, `stem`, and psych's `describe`."""

from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.methods.descriptive.fit import RULES, Density, Descriptives, bandwidth_by, descriptives, gaussian_density
from core.methods.descriptive.stem import stem_lines
from core.printing.blocks import Block
from core.printing.printout import Printout
from core.rlang.arguments import DotsArgument, choose, wrong_value
from core.rlang.base.frames import columns_of
from core.rlang.base.quantiles import present_values
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Name
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, logicals
from core.rlang.visibility import Invisible
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.graphics.canvas import Settings, drawing_functions, layers_of, pair_of
from core.script.functions.graphics.charts import plot
from core.script.functions.packages import providing_package
from core.script.plots import Layer
from core.text import LearnerError, code

_POINTS, _MOST_POINTS = 512, 4096
_DEFAULT_RULE = characters(["nrd0"])


def _usable(values: Floats) -> Floats:
    if len(values) < 2 or not np.isfinite(values).all():
        remedy = code("na.rm = TRUE")
        raise LearnerError(
            f"밀도를 추정하려면 유한한 값이 둘 이상 필요합니다. 결측값은 {remedy} 인수로 빼세요.",
            f"A density needs two or more values, all finite. Leave out missing ones with {remedy}.",
        )
    return values


def _density(
    call: Call,
    x: Vector,
    bw: Vector = _DEFAULT_RULE,
    adjust: float = 1,
    kernel: str = "gaussian",
    *,
    n: int = _POINTS,
    from_: float | None = None,
    to: float | None = None,
    cut: float = 3,
    na_rm: bool = False,
) -> Density:
    values = _usable(present_values(x, na_rm))
    choose(kernel, ("gaussian",), "kernel")
    limits.refuse_above(_MOST_POINTS, n, "밀도를 계산할 점의 수", "The number of points of a density")
    rule = choose(str(bw.strings()[0]), tuple(RULES), "bw") if bw.is_text and len(bw) == 1 else ""
    bandwidth = adjust * (bandwidth_by(rule, values) if rule else bw.flat.numbers()[0] if len(bw) == 1 else np.nan)
    start = values.min() - cut * bandwidth if from_ is None else from_
    end = values.max() + cut * bandwidth if to is None else to
    if not (0 < bandwidth < 1e150 and 0 < end - start < 1e150 and n > 1):
        raise wrong_value("density", call)
    at, written = np.linspace(start, end, n), Call("density.default", call.arguments)
    return Density(
        written, at, gaussian_density(values, bandwidth, at), bandwidth, len(values), rule if adjust == 1 else ""
    )


@parts_of.method(Density)
def _parts(estimate: Density) -> NamedParts:
    return {
        "x": partial(doubles, estimate.x),
        "y": partial(doubles, estimate.y),
        "bw": partial(doubles, estimate.bandwidth),
        "n": partial(integers, estimate.count),
        "old.coords": partial(logicals, False),
        "call": lambda: estimate.call,
        "data.name": partial(characters, [deparse(estimate.call.operands[0])]),
        "has.na": partial(logicals, False),
    }


@plot.method(Density)
def _plot_density(scope: Scope, x: Density, *items: DotsArgument) -> None:
    settings, title = Settings(items), deparse(Call("density", x.call.arguments))
    layers = layers_of(doubles(x.x), doubles(x.y), "l", settings.look())
    settings.new_plot(scope, layers, f"N = {x.count}   Bandwidth = {x.bandwidth:.4g}", "Density", title)


def _conditional_densities(
    scope: Scope,
    call: Call,
    x: Vector | Call,
    y: Vector | pd.DataFrame | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
) -> None:
    """Each level's share of the density along x, stacked with the first level on top."""
    settings, ((x_title, across), (y_title, up)) = Settings(items), pair_of(scope, call, x, y, data)
    if up.kind != "factor" or len(across) != len(up):
        raise wrong_value("cdplot", call.operands[0])
    limits.check_levels(len(up.levels))
    kept = ~(across.flat.missing | up.missing)
    values, codes = _usable(across.flat.numbers()[kept]), up.values[kept]
    at, bandwidth = np.linspace(values.min(), values.max(), _POINTS), bandwidth_by("nrd0", values)
    groups = [values[codes == place] for place in range(len(up.levels))]
    masses = [len(each) * gaussian_density(each, bandwidth, at) if len(each) else 0 * at for each in groups]
    edges = 1 - np.cumsum([0 * at, *masses], axis=0) / np.sum(masses, axis=0)
    layers = [
        Layer("area", np.append(at, at[::-1]), np.append(edges[place], edges[place + 1, ::-1]), settings.look(place))
        for place in range(len(groups))
    ]
    drawn = settings.new_plot(scope, layers, x_title, y_title)
    drawn.legend = tuple(zip(up.levels, (layer.look for layer in layers), strict=True))


def _describe(scope: Scope, call: Call, x: pd.DataFrame | Vector) -> Descriptives:
    """Text and factors count by their codes, and get a star."""
    if providing_package(scope, call, "psych", "Hmisc") == "Hmisc":
        name = code("describe()")
        raise LearnerError(f"{name} 함수는 psych 패키지의 것만 쓸 수 있습니다.", f"Only psych's {name} is available.")
    limits.check_levels(len(columns := columns_of(x)))
    rows = {}
    for place, (name, column) in enumerate(columns, 1):
        numbers = (column.as_factor() if column.kind == "character" else column).values + column.is_text
        if column.kind == "logical" or np.count_nonzero(~column.missing) < 2:
            raise wrong_value("describe", Name(name) if name else call.operands[0])
        label = f"{name or f'X{place}'}{'*' if column.is_text else ''}"
        rows[label] = {"vars": place, **descriptives(numbers[~column.missing])}
    if not rows:
        raise wrong_value("describe", call.operands[0])
    return Descriptives(pd.DataFrame.from_dict(rows, "index", float))


@parts_of.method(Descriptives)
def _columns(described: Descriptives) -> NamedParts:
    return parts_of(described.table)


def _stem(scope: Scope, call: Call, x: Vector, scale: float = 1, width: int = 80) -> Invisible:
    values = x.flat.numbers()
    values = values[np.isfinite(values)]
    # Leaves are counted in whole numbers, which a narrow range far from zero would overflow.
    if len(values) < 2 or not 1e-3 < scale < 1e3 or 0 < np.ptp(values) < 1e-7 * max(1, np.abs(values).max()):
        raise wrong_value("stem", call.operands[0])
    scope.printed.append(Block(Printout.of(*stem_lines(values, scale, width))))
    return Invisible()


FUNCTIONS = bind({"density": _density, "describe": _describe, "stem": _stem}) | drawing_functions(
    bind({"cdplot": _conditional_densities})
)
