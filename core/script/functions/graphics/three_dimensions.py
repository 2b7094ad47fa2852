"""scatterplot3d: three variables in an oblique projection, with the depth running up and to the right."""

from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd

from core.models.model import Model
from core.rlang.arguments import DotsArgument, require_one_length, wrong_value
from core.rlang.base.frames import columns_of
from core.rlang.binding import bind
from core.rlang.closures import Builtin
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles
from core.script import generics
from core.script.functions.graphics.canvas import Settings, add_layers, drawing_functions, layers_of
from core.script.plots import Layer, Look, extent, with_breaks

_DEPTH, _MESH = 0.6, 6
_EDGES = [(a, b) for a, b in product(product((0, 1), repeat=3), repeat=2) if a < b and np.not_equal(a, b).sum() == 1]


class _Cube:
    """It spans the `ranges` of x, y and z. A place in it has a share from 0 to 1 of each."""

    def __init__(self, ranges: Floats, angle: float) -> None:
        self.ranges, self.slant = ranges, _DEPTH * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])

    def shares(self, places: Floats) -> Floats:
        return (places - self.ranges[:, 0]) / np.ptp(self.ranges, axis=1)

    def flat(self, shares: Floats) -> tuple[Floats, Floats]:
        across, up = (shares[:, ::2] + np.outer(shares[:, 1], self.slant)).T
        return across, up

    def segments(self, starts: Floats, ends: Floats, look: Look) -> Layer:
        return Layer("lines", *self.flat(with_breaks(starts, ends)), look)

    def frame(self, titles: list[str]) -> list[Layer]:
        starts, ends = np.array(_EDGES, dtype=float).transpose(1, 0, 2)
        names = [f"{title} ({low:.3g} → {high:.3g})" for title, (low, high) in zip(titles, self.ranges, strict=True)]
        middles = np.array([[0.5, 0, -0.06], [1, 0.5, -0.06], [0.3, 0, 1.06]])
        return [self.segments(starts, ends, Look()), Layer("text", *self.flat(middles), names=names)]

    def plane(self, scope: Scope, call: Call, Intercept: Model | Vector, *items: DotsArgument) -> None:
        line = (Intercept if isinstance(Intercept, Vector) else generics.coef(Intercept)).flat.numbers()
        if len(line) != 3:
            raise wrong_value("plane3d", call.operands[0])
        floor = np.array([*product(*(np.linspace(low, high, _MESH) for low, high in self.ranges[:2]))])
        mesh = self.shares(np.column_stack([floor, line[0] + floor @ line[1:]])).reshape(_MESH, _MESH, 3)
        starts, ends = (np.vstack([mesh[end], mesh[:, end]]) for end in (0, -1))
        add_layers(scope, [self.segments(starts, ends, Look(("red",), dashed=True))])


def _scatter(
    scope: Scope,
    call: Call,
    x: Vector | pd.DataFrame,
    y: Vector | None = None,
    z: Vector | None = None,
    *items: DotsArgument,
    angle: float = 40,
) -> RList:
    """Of what R gives back, only `plane3d` is here."""
    given = [each for each in (x, y, z) if isinstance(each, Vector)]
    columns = list(zip(map(deparse, call.operands), given, strict=False)) if len(given) == 3 else columns_of(x)[:3]
    if len(columns) != 3:
        raise wrong_value("scatterplot3d", call.operands[0])
    require_one_length("scatterplot3d", [values.flat for _, values in columns])
    settings = Settings(tuple(replace(item, name="col") if item.name == "color" else item for item in items))
    places = np.column_stack([values.flat.numbers() for _, values in columns])
    ranges = [settings.limits(f"{axis}lim") or extent(values) for axis, values in zip("xyz", places.T, strict=True)]
    cube = _Cube(np.sort(ranges), angle)
    shares = cube.shares(places)
    layers = cube.frame([settings.text(f"{axis}lab", name) for axis, (name, _) in zip("xyz", columns, strict=True)])
    if settings.text("type") == "h":
        layers.append(cube.segments(shares * [1, 1, 0], shares, Look(dashed=True)))
    across, up = cube.flat(shares)
    layers += layers_of(doubles(across), doubles(up), "p", settings.look())
    Settings(()).new_plot(scope, layers, "", "", settings.text("main")).is_round = True
    return RList.of({"plane3d": Builtin("plane3d", drawing_functions(bind({"": cube.plane}))[""])})


DRAWING = bind({"scatterplot3d": _scatter})
