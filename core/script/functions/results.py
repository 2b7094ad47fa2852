"""R's functions that take one result from a fit."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core.models.design import design_of
from core.models.fit import Fit
from core.models.frame import Frame, build_frame
from core.models.kinds import Model, information
from core.models.linear import LinearFit, MultiResponseFit
from core.models.logistic import LogisticFit, probability
from core.models.multinomial import MultinomialFit
from core.models.nonlinear import NonlinearFit
from core.models.penalised import RidgeFit
from core.models.scoring import Score, criterion
from core.models.terms import Terms
from core.printing.families import ridge_coefficients
from core.printing.fits import Summary
from core.printing.tables import coefficient_headers
from core.rlang.base.frames import columns_of, table_of
from core.rlang.base.operators import mark_undefined
from core.rlang.binding import Item, bind, choose, wrong_value
from core.rlang.deparse import deparse
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import DOT, Call, Name, apply
from core.rlang.vectors import Floats, Vector, doubles, from_table, integers, matrix
from core.script.functions.models import as_formula, model_of
from core.tables.conventions import unique_names
from core.text import LearnerError, code


def _side_by_side(fit: MultiResponseFit, results: list[Vector]) -> Vector:
    return matrix(np.column_stack([each.values for each in results]), results[0].names, fit.columns)


def coefficients(object_: Model | RidgeFit | Summary) -> Vector:
    match object_:
        case Summary(Fit() | NonlinearFit() as fit):
            headers = coefficient_headers("z" if isinstance(fit, LogisticFit) else "t")
            return from_table(fit.coefficients.dropna(subset="estimate").set_axis(headers, axis=1)).known_as(
                "coefficient_table", fit
            )
        case Summary(MultinomialFit() as model) | (MultinomialFit() as model):
            names = [column.name for column in model.design.columns]
            return matrix(model.estimates, model.outcome.levels[1:], names).known_as("coefficient", model)
        case Fit() | NonlinearFit():
            return doubles(object_.coefficients["estimate"], object_.coefficients.index).known_as(
                "coefficient", object_
            )
        case MultiResponseFit():
            return _side_by_side(object_, [*map(coefficients, object_.fits)])
        case RidgeFit():
            return ridge_coefficients(object_)
    raise wrong_value("coef", Name("summary"))


def per_row(kind: str, fit: Fit | NonlinearFit, values: Floats) -> Vector:
    return doubles(values, fit.frame.row_names if isinstance(fit, Fit) else None).known_as(kind, fit)


def _observed(column: str, model: Fit) -> Vector:
    return per_row(column, model, model.observations[column].to_numpy())


def fitted(object_: Model) -> Vector:
    if isinstance(object_, MultiResponseFit):
        return _side_by_side(object_, [*map(fitted, object_.fits)])
    if isinstance(object_, MultinomialFit):
        shares = object_.probabilities(object_.design.matrix)
        return matrix(shares, object_.frame.row_names, object_.outcome.levels).known_as("class_probability", object_)
    if isinstance(object_, LogisticFit):
        return per_row("fitted", object_, probability(object_.linear))
    return per_row("fitted", object_, object_.linear if isinstance(object_, Fit) else object_.fitted)


def residuals(object_: Fit | MultiResponseFit | NonlinearFit, type: str | None = None) -> Vector:
    if isinstance(object_, MultiResponseFit):
        return _side_by_side(object_, [residuals(each, type) for each in object_.fits])
    default = "deviance" if isinstance(object_, LogisticFit) else "response"
    kind = choose(type or default, ("deviance", "pearson", "working", "response"), "type")
    mean = fitted(object_).values
    if kind in ("deviance", "pearson"):
        if not isinstance(object_, Fit):
            choose(kind, ("response",), "type")
        elif isinstance(object_, LogisticFit) or object_.is_weighted:
            return _observed("residual" if kind == "deviance" else "pearson", object_)
    elif kind == "working" and isinstance(object_, LogisticFit):
        return doubles((object_.response - mean) / (mean * (1 - mean)), object_.frame.row_names)
    return per_row("raw_residual", object_, object_.response - mean)


def _standardised(model: Fit, *, type: str = "deviance") -> Vector:
    pearson = choose(type, ("deviance", "pearson"), "type") == "pearson" and isinstance(model, LogisticFit)
    return _observed("std_pearson" if pearson else "std_residual", model)


def _studentised(model: Fit) -> Vector:
    """As if the row had been left out of the fit."""
    rows, df = model.observations, model.df_residual
    if isinstance(model, LogisticFit):
        values = np.sign(rows["residual"]) * np.sqrt(
            rows["residual"] ** 2 + rows["leverage"] * rows["std_pearson"] ** 2
        )
    else:
        # With 1 degree of freedom the other rows fit exactly, and the result is 0/0.
        values = rows["std_residual"] * np.sqrt(((df - 1) or np.nan) / (df - rows["std_residual"] ** 2))
    return per_row("studentised", model, mark_undefined(values.to_numpy()))


def _change_in_fit(model: LinearFit) -> Vector:
    leverage = model.observations["leverage"].to_numpy()
    return doubles(_studentised(model).values * np.sqrt(leverage / (1 - leverage)), model.frame.row_names)


def _change_in_coefficients(scaled: bool, model: LinearFit) -> Vector:
    """What leaving each row out does to each coefficient: if `scaled`, in its standard errors without that row."""
    inverse, leverage = model.reduction.inverse, model.observations["leverage"].to_numpy()
    pull = model.reduction.orthonormal(model.frame.weighted(model.estimated_matrix)) @ inverse.T
    if scaled:
        pull *= (_studentised(model).values / np.sqrt(1 - leverage))[:, None] / np.linalg.norm(inverse, axis=1)
    else:
        pull *= (model.residuals / (1 - leverage))[:, None]
    names = (column.name for column in model.estimated_columns)
    return matrix(pull, model.frame.row_names, names)


def _change_in_covariance(model: LinearFit) -> Vector:
    rows, df = model.observations, model.df_residual
    variance_ratio = (df - rows["std_residual"] ** 2) / (df - 1)
    return doubles(variance_ratio**model.rank / (1 - rows["leverage"]), model.frame.row_names)


def _deviance(object_: Fit | MultinomialFit | NonlinearFit) -> Vector:
    return doubles(object_.deviance).known_as("deviance", object_)


def _sigma(object_: LinearFit | NonlinearFit) -> Vector:
    return doubles(object_.overall.sigma if isinstance(object_, LinearFit) else object_.sigma)


def _count(attribute: str, object_: Fit | NonlinearFit) -> Vector:
    return integers(getattr(object_, attribute))


def _log_likelihood(object_: Fit | MultinomialFit | NonlinearFit) -> Vector:
    return doubles(object_.log_likelihood).known_as("log_likelihood", object_)


def _information(
    call: Call, object_: Fit | MultinomialFit | NonlinearFit, *others: Item, k: float = 2
) -> Vector | pd.DataFrame:
    fits, rows = [Item(None, call.operands[0], object_), *others], []
    for item in fits:
        if not isinstance(fit := item.value, Fit | MultinomialFit | NonlinearFit):
            raise wrong_value(call.function, item.node)
        penalty = np.log(fit.n) if call.function == "BIC" else k
        rows.append((fit.parameter_count, information(fit, penalty)))
    if not others:
        return doubles(rows[0][1]).known_as("information", object_, penalty)
    return pd.DataFrame(rows, unique_names(deparse(item.node) for item in fits), ["df", call.function], float)


def _extract_aic(fit: Fit, *, k: float = 2) -> Vector:
    value = criterion(Score(fit.deviance, fit.rank), fit.n, isinstance(fit, LogisticFit), k)
    return doubles([fit.rank, value]).known_as("step_information", fit, k)


def covariance(object_: Fit | NonlinearFit) -> Vector:
    if isinstance(object_, NonlinearFit):
        return matrix(object_.covariance, object_.coefficients.index, object_.coefficients.index)
    cells, kept = np.full((len(object_.coefficients),) * 2, np.nan), object_.reduction.kept
    cells[np.ix_(kept, kept)] = object_.covariance_root @ object_.covariance_root.T
    return matrix(cells, object_.coefficients.index, object_.coefficients.index)


def _frame_of(scope: Scope, object_: Fit | Call, data: pd.DataFrame | None) -> tuple[Terms, Frame]:
    if isinstance(object_, Fit):
        if data is not None:
            example = code("model.matrix(formula(fit), data)")
            raise LearnerError(
                f"다른 데이터에는 {example}처럼 모형 대신 모형식을 넘기세요.",
                f"For other data, give the formula and not the fit: {example}.",
            )
        return object_.terms, object_.frame
    one_sided = len(as_formula(object_).operands) == 1
    terms, source = model_of(scope, apply("~", DOT, *object_.operands) if one_sided else object_, data)
    first = next(iter(terms.variables.values()), DOT) if one_sided else terms.response
    return terms, build_frame(source, first, terms.variables)


def _model_matrix(scope: Scope, object_: Fit | Call, data: pd.DataFrame | None = None) -> Vector:
    terms, frame = _frame_of(scope, object_, data)
    variables = frame.variables
    if not isinstance(object_, Fit):
        # Unlike a fit, R's bare matrix keeps the columns of levels that no row has.
        whole = {label: frame.source.scope.vector(node) for label, node in terms.variables.items()}
        variables = variables | {label: x.take(frame.rows) for label, x in whole.items() if x.kind == "factor"}
    design = design_of(terms, variables, len(frame.rows))
    return matrix(design.matrix, frame.row_names, (column.name for column in design.columns))


def model_frame(scope: Scope, formula: Fit | Call, data: pd.DataFrame | None = None) -> pd.DataFrame:
    terms, frame = _frame_of(scope, formula, data)
    nodes = ({} if terms.response == DOT else {deparse(terms.response): terms.response}) | terms.variables
    # A fit keeps its values, whatever has become of its variables since.
    held = {deparse(terms.response): frame.response, **frame.variables} if isinstance(formula, Fit) else {}
    columns = [
        ((node.name if isinstance(node, Name) else label) + f".{part}" * bool(part), vector)
        for label, node in nodes.items()
        for part, vector in columns_of(held[label] if held else frame.source.scope.vector(node).take(frame.rows))
    ]
    weights = [] if frame.weights is None else [("(weights)", doubles(frame.weights))]
    return table_of(columns + weights, frame.row_names)


def _model_response(data: pd.DataFrame) -> Vector:
    return replace(column_of(data, next(iter(data), "")), names=data.index)


FUNCTIONS = bind(
    {
        **dict.fromkeys(("coef", "coefficients"), coefficients),
        **dict.fromkeys(("resid", "residuals"), residuals),
        **dict.fromkeys(("fitted", "fitted.values"), fitted),
        "weighted.residuals": partial(_observed, "residual"),
        "rstandard": _standardised,
        "rstudent": _studentised,
        "dffits": _change_in_fit,
        "dfbeta": partial(_change_in_coefficients, False),
        "dfbetas": partial(_change_in_coefficients, True),
        "covratio": _change_in_covariance,
        "hatvalues": partial(_observed, "leverage"),
        "cooks.distance": partial(_observed, "cooks_distance"),
        "deviance": _deviance,
        "sigma": _sigma,
        "nobs": partial(_count, "n"),
        "df.residual": partial(_count, "df_residual"),
        "logLik": _log_likelihood,
        **dict.fromkeys(("AIC", "BIC"), _information),
        "extractAIC": _extract_aic,
        "vcov": covariance,
        "model.matrix": _model_matrix,
        "model.frame": model_frame,
        "model.response": _model_response,
    }
)
