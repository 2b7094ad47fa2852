"""R's functions that take one result from a linear or generalised linear fit."""

from functools import partial

import numpy as np
import pandas as pd

from core.methods.regression.diagnostics.deletion import studentised
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.linear import LinearFit, MultiResponseFit
from core.methods.regression.fit.scoring import Score, criterion, criterion_constant, has_error_sum
from core.methods.regression.fit.summary import Summary
from core.models.model import EquationModel
from core.models.summary import ModelSummary
from core.printing.tables import coefficient_headers
from core.rlang.arguments import choose
from core.rlang.binding import bind
from core.rlang.vectors import Floats, Vector, doubles, integers, matrix
from core.script import generics


def coefficient_matrix(summary: ModelSummary, table: pd.DataFrame, letter: str) -> Vector:
    """As `coef` gives it for a summary. `letter` is the statistic's, t or z."""
    is_estimated = ~np.isnan(table["estimate"].to_numpy())
    cells = matrix(table.to_numpy(float)[is_estimated], table.index[is_estimated], coefficient_headers(letter))
    return cells.known_as("coefficient_table", summary)


def _side_by_side(fit: MultiResponseFit, results: list[Vector]) -> Vector:
    return matrix(np.column_stack([each.values for each in results]), results[0].names, fit.columns)


@generics.coef.method(EquationModel)
def coefficients(object_: EquationModel) -> Vector:
    return doubles(object_.coefficients["estimate"], object_.coefficients.index).known_as("coefficient", object_)


@generics.coef.method(Summary)
def summary_coefficients(object_: Summary) -> Vector:
    return coefficient_matrix(object_, object_.coefficients, object_.statistic_letter)


@generics.fitted.method(Fit)
def fitted(object_: Fit) -> Vector:
    return per_row("fitted", object_, object_.mean if isinstance(object_, GlmFit) else object_.linear)


@generics.residuals.method(Fit)
def residuals(object_: Fit, type: str | None = None) -> Vector:
    kind = choose(type or "deviance", ("deviance", "pearson", "working", "response"), "type")
    mean = fitted(object_).values
    if isinstance(object_, GlmFit) and kind == "pearson":
        return per_row(kind, object_, object_.pearson_residuals)
    if isinstance(object_, GlmFit) and kind == "working":
        return per_row(kind, object_, object_.likelihood.linearised(object_.linear, mean)[0])
    if isinstance(object_, GlmFit) and kind == "deviance":
        return per_row("residual", object_, object_.residuals)
    if type and kind in ("deviance", "pearson") and object_.is_weighted:
        return _observed("residual" if kind == "deviance" else "pearson", object_)
    return per_row("raw_residual", object_, object_.response - mean)


@generics.coef.method(MultiResponseFit)
def _coefficients_by_response(object_: MultiResponseFit) -> Vector:
    return _side_by_side(object_, [*map(coefficients, object_.fits)])


@generics.fitted.method(MultiResponseFit)
def _fitted_by_response(object_: MultiResponseFit) -> Vector:
    return _side_by_side(object_, [*map(fitted, object_.fits)])


@generics.residuals.method(MultiResponseFit)
def _residuals_by_response(object_: MultiResponseFit, type: str | None = None) -> Vector:
    return _side_by_side(object_, [residuals(each, type) for each in object_.fits])


@generics.sigma.method(LinearFit)
def _sigma(object_: LinearFit) -> Vector:
    return doubles(object_.overall.sigma)


@generics.sigma.method(GlmFit)
def _root_of_dispersion(object_: GlmFit) -> Vector:
    return doubles(np.sqrt(object_.dispersion))


@generics.nobs.method(EquationModel)
def _row_count(object_: EquationModel) -> Vector:
    return integers(object_.df_residual + object_.rank)


@generics.df_residual.method(EquationModel)
def _df_residual(object_: EquationModel) -> Vector:
    return integers(object_.df_residual)


@generics.vcov.method(Fit)
def covariance(object_: Fit) -> Vector:
    cells, kept = np.full((len(object_.coefficients),) * 2, np.nan), object_.reduction.kept
    cells[np.ix_(kept, kept)] = object_.covariance_root @ object_.covariance_root.T
    return matrix(cells, object_.coefficients.index, object_.coefficients.index)


def per_row(kind: str, fit: Fit, values: Floats) -> Vector:
    return doubles(values, fit.frame.row_names).known_as(kind, fit)


def _observed(column: str, model: Fit) -> Vector:
    return per_row(column, model, model.observations[column].to_numpy())


def _standardised(model: Fit, *, type: str = "deviance") -> Vector:
    pearson = choose(type, ("deviance", "pearson"), "type") == "pearson" and isinstance(model, GlmFit)
    return _observed("std_pearson" if pearson else "std_residual", model)


def _studentised(model: Fit) -> Vector:
    return per_row("studentised", model, studentised(model))


def _prior_weights(object_: Fit) -> Vector | None:
    if isinstance(object_, GlmFit):
        return doubles(object_.likelihood.weights, object_.frame.row_names)
    return None if object_.frame.weights is None else doubles(object_.frame.weights)


def _extract_aic(fit: Fit, *, k: float = 2) -> Vector:
    value = criterion(Score(fit.deviance, fit.rank), fit.df_residual + fit.rank, not has_error_sum(fit), k)
    return doubles([fit.n - fit.df_residual, value + criterion_constant(fit, k)]).known_as("step_information", fit, k)


FUNCTIONS = bind(
    {
        "weighted.residuals": partial(_observed, "residual"),
        "rstandard": _standardised,
        "rstudent": _studentised,
        "hatvalues": partial(_observed, "leverage"),
        "cooks.distance": partial(_observed, "cooks_distance"),
        "weights": _prior_weights,
        "extractAIC": _extract_aic,
    }
)
