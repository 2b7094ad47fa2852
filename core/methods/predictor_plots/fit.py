"""The points of added-variable and component-plus-residual plots, and the tests beside the residual plots."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from core.methods.regression.diagnostics.curvature import LEAST_NEW, deviance_on, has_constant
from core.methods.regression.diagnostics.deletion import last_least_squares, weighted_basis
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit, column_reduction
from core.methods.regression.fit.likelihood import irls
from core.methods.regression.fit.linear import LinearFit
from core.models.qr import compress
from core.models.tails import two_sided_p_values
from core.rlang.budget import check_time
from core.rlang.vectors import Floats
from core.text import Text, code

TUKEY = "Tukey test"


def added_variable(fit: Fit, column: int) -> tuple[Floats, Floats]:
    """What the other estimated columns leave unexplained of this one, and of the response.

    For least squares, the slope of the second on the first is the column's coefficient.
    """
    inverse = last_least_squares(fit)[1]
    direction = inverse @ inverse[column] / (inverse[column] @ inverse[column])
    x = fit.estimated_matrix @ direction
    if not isinstance(fit, GlmFit):
        return x, fit.response - fit.linear + x * fit.coefficients["estimate"].iloc[fit.reduction.kept[column]]
    others, likelihood = np.delete(fit.estimated_matrix, column, axis=1), fit.likelihood
    basis = column_reduction(others, likelihood).orthonormal_in_place(others) if others.size else others
    mean = likelihood.mean(irls(basis, likelihood).linear)
    return x, (fit.response - mean) * np.sqrt(likelihood.weights / fit.family.distribution.variance(mean))


def component(fit: Fit, label: str) -> Floats:
    """A main effect's part of the linear predictor, centred if there is an intercept."""
    own = np.array([column.term == {label} for column in fit.design.columns])
    part = fit.design.matrix[:, own] @ np.nan_to_num(fit.coefficients["estimate"].to_numpy()[own])
    return part - part.mean() if fit.terms.intercept else part


def main_effects(fit: Fit) -> list[str]:
    return [label for label in fit.terms.variables if frozenset([label]) in fit.terms.terms]


@dataclass(frozen=True, eq=False)
class CurvatureTests:
    """`table` has a statistic and a p-value for adding each term's square, or NA where that cannot be tested."""

    fit: Fit
    table: pd.DataFrame


def inexactness(fit: Fit) -> Text | None:
    """Why car's statistic is not the t that the square would have in the model, if it is not."""
    if not isinstance(fit, LinearFit) or (has_constant(fit) and not fit.is_weighted):
        return None
    square = code("I(x^2)")
    return Text(
        "가중치가 있거나 절편이 없는 모형에서는 car의 이 값이 제곱항의 t 검정과 다릅니다. "
        f"{square} 항을 직접 넣어 검정하세요.",
        "With weights or without an intercept, car's figure is not the t test of the square. "
        f"Add {square} and test that.",
    )


def _square(fit: Fit, values: Floats) -> Floats:
    """Where centring changes no test, it keeps the digits of a year or a date."""
    return (values - (values.mean() if has_constant(fit) and not inexactness(fit) else 0)) ** 2


def _t_value(fit: LinearFit, basis: Floats, square: Floats) -> float:
    """From the line of the residuals on what is new in the square. NaN if nothing is."""
    check_time()
    new = square - basis @ (square @ basis)
    if fit.df_residual < 2 or new @ new <= LEAST_NEW**2 * (square @ square):
        return np.nan
    line = compress(np.column_stack([np.ones(fit.n), new]), fit.residuals, fit.frame.weights)
    return float(np.sign(line[1, 1]) * line[1, 2] / abs(line[2, 2]) * np.sqrt(fit.df_residual - 1))


def curvature_tests(fit: Fit, labels: list[str], with_tukey: bool) -> CurvatureTests:
    """The statistic is t for least squares, and the likelihood ratio for a glm, which has no Tukey test."""
    variables = {label: fit.frame.variables[label] for label in labels}
    tested = {label: each.values for label, each in variables.items() if each.is_numeric and each.values.ndim == 1}
    if isinstance(fit, GlmFit):
        refitted = [deviance_on(fit, fit.design.fresh_matrix(_square(fit, values))) for values in tested.values()]
        statistics = np.maximum(0, fit.deviance - np.array(refitted))
        p_values = special.chdtrc(1, statistics)
    else:
        assert isinstance(fit, LinearFit)
        if with_tukey:
            labels, tested[TUKEY] = [*labels, TUKEY], fit.linear
        basis = weighted_basis(fit)
        statistics = np.array([_t_value(fit, basis, _square(fit, values)) for values in tested.values()])
        p_values = two_sided_p_values(statistics, fit.df_residual - 1)
        if with_tukey:
            p_values[-1] = two_sided_p_values(statistics[-1], None)
    table = pd.DataFrame({"Test stat": statistics, "Pr(>|Test stat|)": p_values}, pd.Index([*tested], dtype="str"))
    return CurvatureTests(fit, table.reindex(labels))
