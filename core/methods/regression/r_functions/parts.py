"""The named parts of a linear or generalised linear fit, and of its summary."""

from dataclasses import replace
from functools import partial

from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.families import LINKS, Family
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.linear import MultiResponseFit
from core.methods.regression.fit.summary import GlmSummary, LinearSummary, Summary, summary_of
from core.methods.regression.r_functions.fit_data import fit_frame
from core.methods.regression.r_functions.results import (
    coefficients,
    fitted,
    per_row,
    residuals,
    summary_coefficients,
)
from core.rlang.lists import RList, own_list
from core.rlang.syntax import Constant, Name
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, logicals, matrix
from core.script import generics
from core.script.functions.access import NamedParts, in_r_order, parts_of
from core.script.functions.model_data import design_matrix
from core.script.functions.model_terms import TermsValue


def _listed(names: str, known: NamedParts, absent: dict[str, bool]) -> NamedParts:
    """The parts in R's order, without those that R leaves out of this model."""
    return {name: make for name, make in in_r_order(names, known).items() if not absent.get(name)}


def _levels(fit: Fit) -> RList:
    """R lists none for a logical variable."""
    factors = {label: x.levels for label, x in fit.frame.variables.items() if x.kind == "factor"}
    return own_list((label, characters(levels)) for label, levels in factors.items() if levels != ("FALSE", "TRUE"))


@parts_of.method(Fit)
def _fit_parts(fit: Fit) -> NamedParts:
    known: NamedParts = {
        "coefficients": partial(coefficients, fit),
        "residuals": partial(residuals, fit, "working"),
        "fitted.values": partial(fitted, fit),
        "call": lambda: fit.call,
        "rank": partial(integers, fit.rank),
        "df.residual": partial(integers, fit.df_residual),
        "model": partial(fit_frame, fit),
        "anova": lambda: fit.path,
        "terms": partial(TermsValue, fit.terms),
        "assign": lambda: design_matrix(fit.design, fit.frame).attributes["assign"],
        "xlevels": partial(_levels, fit),
    }
    absent = {"na.action": not fit.frame.omitted, "anova": fit.path is None}
    if isinstance(fit, GlmFit):
        names = (
            "coefficients residuals fitted.values effects R rank qr family linear.predictors deviance aic "
            "null.deviance iter weights prior.weights df.residual df.null y converged boundary model na.action call "
            "formula terms data offset control method contrasts xlevels anova"
        )
        known["linear.predictors"] = partial(per_row, "linear", fit, fit.linear)
        known["y"] = partial(doubles, fit.response, fit.frame.row_names)
        known["family"] = lambda: fit.family
        known["formula"] = lambda: fit.formula
        known["weights"] = partial(doubles, fit.last_weights, fit.frame.row_names)
        known["prior.weights"] = partial(doubles, fit.likelihood.weights, fit.frame.row_names)
        known["offset"] = lambda: None if fit.frame.offset is None else doubles(fit.frame.offset)
        known["converged"] = partial(logicals, fit.converged)
        return _listed(names, _summary_parts(summary_of(fit)) | known, absent)
    if fit.frame.weights is not None:
        known["weights"] = partial(doubles, fit.frame.weights)
    absent["contrasts"] = not any(vector.kind == "factor" for vector in fit.frame.variables.values())
    middle = "fitted.values effects weights rank" if fit.is_weighted else "effects rank fitted.values"
    names = f"coefficients residuals {middle} assign qr df.residual na.action contrasts xlevels call terms model"
    names += " x y anova"
    known["x"] = partial(design_matrix, fit.design, fit.frame)
    known["y"] = partial(doubles, fit.response, fit.frame.row_names)
    absent |= {name: fit.call.argument(name) not in (Constant(True), Name("T")) for name in "xy"}
    return _listed(names, known, absent)


def _by_coefficient(summary: Summary, cells: Floats) -> Vector:
    return matrix(cells, estimated := summary_coefficients(summary).names, estimated)


@parts_of.method(Summary)
def _summary_parts(summary: Summary) -> NamedParts:
    known: NamedParts = {
        "call": lambda: summary.call,
        "coefficients": partial(summary_coefficients, summary),
        "df": partial(integers, [summary.rank, summary.df_residual, len(summary.columns)]),
        "aliased": lambda: replace(logicals(summary.coefficients["estimate"].isna()), names=summary.coefficients.index),
        "correlation": lambda: summary.correlations,
    }
    if summary.cov_unscaled is not None:
        known["cov.unscaled"] = partial(_by_coefficient, summary, summary.cov_unscaled)
    absent = {"na.action": not summary.omitted, "weights": not summary.is_weighted, "fstatistic": not summary.df_model}
    absent["correlation"] = not summary.show_correlations
    if isinstance(summary, GlmSummary):
        names = (
            "call terms family deviance aic contrasts df.residual null.deviance df.null iter na.action deviance.resid "
            "coefficients aliased dispersion df cov.unscaled cov.scaled correlation"
        )
        known |= {
            "family": partial(Family, summary.family, LINKS[summary.link]),
            "dispersion": partial(doubles(summary.dispersion).known_as, "overall", summary, "dispersion"),
            "deviance": partial(doubles(summary.deviance).known_as, "overall", summary, "deviance"),
            "aic": partial(doubles(summary.aic).known_as, "overall", summary, "aic"),
            "df.residual": partial(integers, summary.df_residual),
            "null.deviance": partial(doubles(summary.null_deviance).known_as, "overall", summary, "null_deviance"),
            "df.null": partial(integers, summary.df_null),
            "iter": partial(integers, summary.iterations),
        }
        if summary.cov_unscaled is not None:
            known["cov.scaled"] = partial(_by_coefficient, summary, summary.dispersion * summary.cov_unscaled)
        if summary.residuals is not None:
            known["deviance.resid"] = partial(doubles, summary.residuals, summary.residuals.index)
        return _listed(names, known, absent)
    assert isinstance(summary, LinearSummary)
    for name in ("sigma", "r_squared", "adj_r_squared"):
        known[name.replace("_", ".")] = partial(doubles(getattr(summary, name)).known_as, "overall", summary, name)
    if (by_row := summary.residuals) is not None:
        known["residuals"] = partial(doubles(by_row, by_row.index).known_as, "summary_residual", summary)
    if summary.weights is not None:
        known["weights"] = partial(doubles, summary.weights)
    known["fstatistic"] = partial(
        doubles, [summary.f_statistic, summary.df_model, summary.df_residual], ["value", "numdf", "dendf"]
    )
    shares = "r.squared adj.r.squared" if summary.df_model else "adj.r.squared r.squared"
    names = f"call terms weights residuals coefficients aliased sigma df {shares} fstatistic cov.unscaled"
    names += " correlation na.action"
    return _listed(names, known, absent)


@parts_of.method(MultiResponseFit)
def _responses_parts(model: MultiResponseFit) -> NamedParts:
    return {
        "coefficients": partial(generics.coef, model),
        "fitted.values": partial(generics.fitted, model),
        "residuals": partial(generics.residuals, model),
    }
