"""MASS's `lm.ridge` and `select`, and R's functions on the fit."""

from functools import partial

import numpy as np
import pandas as pd

from core.methods.penalised.fit import RidgeFit, fit_ridge
from core.methods.penalised.printing import ridge_coefficients
from core.printing.printout import Printout
from core.rlang.arguments import DotsArgument
from core.rlang.binding import bind
from core.rlang.numbers import format_number, format_numbers
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Vector, doubles, integers, matrix
from core.script.functions import dplyr
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.graphics.canvas import Settings
from core.script.functions.graphics.charts import plot
from core.script.functions.models import model_of
from core.script.generics import coef
from core.script.plots import Layer


def _ridge(
    scope: Scope,
    formula: Call | Vector,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    *,
    lambda_: Vector | None = None,
) -> RidgeFit:
    return fit_ridge(
        *model_of(scope, formula, data, subset), np.zeros(1) if lambda_ is None else lambda_.flat.numbers()
    )


def _select(obj: RidgeFit) -> Printout:
    first, second = map(format_number, obj.suggestions)
    return Printout.of(
        f"modified HKB estimator is {first} ",
        f"modified L-W estimator is {second} ",
        f"smallest value of GCV  at {format_number(obj.penalties[obj.generalised_cv.argmin()])} ",
    )


@coef.method(RidgeFit)
def _coefficients(object_: RidgeFit) -> Vector:
    return ridge_coefficients(object_)


@parts_of.method(RidgeFit)
def _ridge_parts(fit: RidgeFit) -> NamedParts:
    whole, names, labels = fit.problem.whole, fit.problem.names[1:], format_numbers(fit.penalties.tolist())
    slopes = fit.scaled * whole.spreads[-1]
    return {
        "coef": lambda: matrix(slopes.T, names, labels) if len(labels) > 1 else doubles(slopes[0], names),
        "scales": partial(doubles, whole.spreads[:-1], names),
        "Inter": partial(integers, 1),
        "lambda": partial(doubles, fit.penalties),
        "ym": partial(doubles, whole.means[-1]),
        "xm": partial(doubles, whole.means[:-1], names),
        "GCV": lambda: doubles(fit.generalised_cv, labels),
        "kHKB": lambda: doubles(fit.suggestions[0]),
        "kLW": lambda: doubles(fit.suggestions[1]),
    }


@plot.method(RidgeFit)
def _plot(scope: Scope, x: RidgeFit, *items: DotsArgument) -> None:
    settings, slopes = Settings(items), (x.scaled * x.problem.whole.spreads[-1]).T
    lines = [Layer("lines", x.penalties, own, settings.look(place)) for place, own in enumerate(slopes)]
    settings.new_plot(scope, lines, "lambda", "Standardised coefficients")


_OF_MASS = bind({"lm.ridge": _ridge, "select": _select})


def _either_select(scope: Scope, call: Call) -> object:
    """dplyr has a `select` too, which takes columns where this one takes a fit alone."""
    return (dplyr.select if len(call.arguments) > 1 else _OF_MASS["select"])(scope, call)


FUNCTIONS = _OF_MASS | {"select": _either_select}
