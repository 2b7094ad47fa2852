"""MASS's `rlm` with Huber's weights, and what can be asked of its fit."""

from dataclasses import replace
from functools import partial

import pandas as pd

from core.methods.regression.fit.linear import PERFECT_FIT, LinearFit, fit_linear
from core.methods.robust.fit import RobustFit, RobustSummary
from core.methods.robust.printing import HEADERS, estimates_of
from core.models.huber import MOST_STEPS, reweighted
from core.models.new_data import new_matrix
from core.rlang.arguments import choose, wrong_value
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node, bare_name
from core.rlang.vectors import Vector, doubles, logicals, matrix
from core.script import generics
from core.script.functions.access import NamedParts, in_r_order, parts_of
from core.script.functions.models import model_of, new_rows
from core.script.functions.output import summary
from core.text import LearnerError, Text, code, codes


def _rlm(
    scope: Scope,
    call: Call,
    formula: Call,
    data: pd.DataFrame | None = None,
    *,
    subset: Node | None = None,
    psi: Node | None = None,
    maxit: int = MOST_STEPS,
    method: str = "M",
) -> RobustFit:
    choose(method, ("M",), "method")
    choose("psi.huber" if psi is None else bare_name(psi), ("psi.huber",), "psi")
    call = replace(call, package="")  # MASS writes the call afresh.
    if not isinstance(start := fit_linear(call, *model_of(scope, formula, data, subset)), LinearFit) or maxit < 1:
        raise wrong_value("rlm", formula if maxit > 0 else call.argument("maxit") or call)
    if aliased := codes(column.name for column in start.aliased_columns):
        raise LearnerError(
            f"다른 변수들의 선형결합인 변수({aliased})는 빼고 적합하세요.",
            f"Leave out what is a linear combination of the other predictors: {aliased}.",
        )
    if start.is_perfect or not (found := reweighted(start.design.matrix, start.response, maxit)).scale:
        raise LearnerError.saying(PERFECT_FIT)
    if not found.converged:
        more = code("maxit")
        scope.warnings.append(
            Text(f"{maxit}번 안에 수렴하지 않았습니다. {more} 값을 늘리세요.", f"It did not converge. Raise {more}.")
        )
    return RobustFit(start, found)


@generics.coef.method(RobustFit)
def _coefficients(object_: RobustFit) -> Vector:
    return estimates_of(object_)


@generics.coef.method(RobustSummary)
def _table(object_: RobustSummary) -> Vector:
    return matrix(object_.fit.table, object_.fit.names, HEADERS).known_as("robust_table", object_.fit)


@generics.residuals.method(RobustFit)
def _residuals(object_: RobustFit) -> Vector:
    return doubles(object_.found.residuals, object_.start.frame.row_names)


@generics.fitted.method(RobustFit)
def _fitted(object_: RobustFit) -> Vector:
    return doubles(object_.start.response - object_.found.residuals, object_.start.frame.row_names)


@generics.predict.method(RobustFit)
def _predict(object_: RobustFit, newdata: pd.DataFrame | RList | None = None) -> Vector:
    if (new := new_rows(newdata)) is None:
        return _fitted(object_)
    return doubles(new_matrix(object_.start, new) @ object_.found.estimates, new.index)


@summary.method(RobustFit)
def _summary(object_: RobustFit) -> RobustSummary:
    return RobustSummary(object_)


@parts_of.method(RobustFit)
def _parts(fit: RobustFit) -> NamedParts:
    known: NamedParts = {
        "coefficients": partial(estimates_of, fit),
        "residuals": partial(_residuals, fit),
        "fitted.values": partial(_fitted, fit),
        "w": partial(doubles, fit.found.weights),
        "s": partial(doubles, fit.found.scale),
        "converged": partial(logicals, fit.found.converged),
        "call": lambda: fit.start.call,
    }
    names = (
        "coefficients residuals wresid effects rank fitted.values assign qr df.residual w s psi k2 weights conv "
        "converged x call terms xlevels model"
    )
    return in_r_order(names, known)


@parts_of.method(RobustSummary)
def _summary_parts(summary: RobustSummary) -> NamedParts:
    known: NamedParts = {"coefficients": partial(_table, summary), "sigma": partial(doubles, summary.fit.found.scale)}
    names = "call residuals coefficients sigma stddev df r.squared cov.unscaled correlation terms"
    return in_r_order(names, known)


FUNCTIONS = bind({"rlm": _rlm})
