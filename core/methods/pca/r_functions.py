"""`prcomp` and `princomp`, and R's functions on their result."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core.methods.pca.fit import ComponentsSummary, PrincipalComponents, principal_components
from core.methods.pca.printing import importance, loadings_of
from core.rlang.arguments import DotsArgument, wrong_value
from core.rlang.base.frames import as_matrix
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.suggestions import unknown_name
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, doubles, integers, logicals, matrix
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.graphics.canvas import Settings, drawing_functions, layers_of
from core.script.functions.graphics.charts import plot
from core.script.functions.models import new_rows
from core.script.functions.output import summary
from core.script.generics import predict
from core.script.plots import Layer, Look, with_breaks

_FIRST_TWO = integers([1, 2])


def _prcomp(call: Call, x: pd.DataFrame | Vector, *, center: bool = True, scale__: bool = False) -> PrincipalComponents:
    return principal_components(call, as_matrix(x), scale__, center)


def _princomp(call: Call, x: pd.DataFrame | Vector, cor: bool = False, scores: bool = True) -> PrincipalComponents:
    return principal_components(replace(call, package=""), as_matrix(x), cor)


def _loadings(x: PrincipalComponents) -> Vector | None:
    return loadings_of(x) if x.is_princomp else None


@summary.method(PrincipalComponents)
def _summary(object_: PrincipalComponents, *, loadings: bool = False) -> ComponentsSummary:
    return ComponentsSummary(object_, loadings and object_.is_princomp)


@predict.method(PrincipalComponents)
def _scores(object_: PrincipalComponents, newdata: pd.DataFrame | RList | None = None) -> Vector:
    pca, new = object_, new_rows(newdata)
    names = [name or f"V{place}" for place, name in enumerate(pca.data.columns, 1)]
    if new is not None and (absent := [name for name in names if name not in new]):
        raise unknown_name(absent[0], new.columns)
    data = pca.data if new is None else as_matrix(new[names])
    return matrix(pca.scores(data.values), data.names, pca.names)


@parts_of.method(PrincipalComponents)
def _component_parts(pca: PrincipalComponents) -> NamedParts:
    names = pca.data.column_names
    unscaled = doubles(np.ones(len(pca.centre)), names) if pca.is_princomp else logicals(False)
    return {
        "sdev": partial(doubles(pca.deviations, pca.names if pca.is_princomp else None).known_as, "deviation", pca),
        "loadings" if pca.is_princomp else "rotation": partial(loadings_of, pca),
        "center": lambda: doubles(pca.centre, names) if pca.is_centred else logicals(False),
        "scale": lambda: unscaled if pca.scale is None else doubles(pca.scale, names),
        **({"n.obs": partial(integers, len(pca.data))} if pca.is_princomp else {}),
        "scores" if pca.is_princomp else "x": lambda: matrix(pca.scores(pca.data.values), pca.data.names, pca.names),
        **({"call": lambda: pca.call} if pca.is_princomp else {}),
    }


@parts_of.method(ComponentsSummary)
def _summary_parts(x: ComponentsSummary) -> NamedParts:
    parts = _component_parts(x.pca) if isinstance(x.pca, PrincipalComponents) else {}
    return parts | ({} if x.pca.is_princomp else {"importance": partial(importance, x.pca)})


@plot.method(PrincipalComponents)
def _scree(scope: Scope, call: Call, x: PrincipalComponents, *items: DotsArgument) -> None:
    settings, places = Settings(items), doubles(np.arange(len(x.names)) + 1)
    kind = "b" if settings.text("type").startswith("l") else "h"
    layers = layers_of(places, doubles(x.deviations**2, x.names), kind, settings.look())
    drawn = settings.new_plot(scope, layers, "", "Variances", deparse(call.operands[0]))
    drawn.ticks = dict(zip(places.values.tolist(), x.names, strict=True))


def _biplot(
    scope: Scope,
    call: Call,
    x: PrincipalComponents,
    choices: Vector = _FIRST_TWO,
    scale: float = 1,
    *items: DotsArgument,
) -> None:
    """R gives the variables' arrows axes of their own. Here they are stretched to the reach of the rows."""
    if len(shown := choices.positions(len(x.names))) != 2 or not 0 <= scale <= 1:
        raise wrong_value("biplot", call)
    weights = (x.deviations[shown] * np.sqrt(len(x.data))) ** scale
    rows, tips = x.scores(x.data.values)[:, shown] / weights, x.loadings[:, shown] * weights
    tips *= 0.9 * np.abs(rows).max() / np.abs(tips).max()
    arrows = with_breaks(0 * tips, tips)
    layers = [
        *layers_of(doubles(rows[:, 0], x.data.names), doubles(rows[:, 1]), "p", Look()),
        Layer("lines", arrows[:, 0], arrows[:, 1], Look(("red",))),
        Layer("labels", tips[:, 0], tips[:, 1], names=x.data.columns),
    ]
    Settings(items).new_plot(scope, layers, x.names[shown[0]], x.names[shown[1]])


FUNCTIONS = bind({"prcomp": _prcomp, "princomp": _princomp, "loadings": _loadings})
FUNCTIONS |= drawing_functions(bind({"screeplot": _scree, "biplot": _biplot}))
