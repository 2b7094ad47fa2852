"""Least squares: R's `lm`."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import special
from statsmodels.regression.linear_model import OLS

from core.models.fit import Fit, coefficient_table, observation_table, prepare, require_a_coefficient
from core.models.frame import Frame, Source
from core.models.reduction import Reduction, reduce
from core.models.terms import Terms
from core.rlang.deparse import deparse
from core.rlang.numbers import UNDEFINED
from core.rlang.syntax import Call
from core.rlang.vectors import Floats
from core.text import LearnerError, code, codes


@dataclass(frozen=True)
class LinearOverall:
    """SSR is the regression's sum of squares and SSE the residuals', as in the exam."""

    ssr: float
    sse: float
    sigma: float
    r_squared: float
    adj_r_squared: float
    f_statistic: float
    f_p_value: float

    @property
    def sst(self) -> float:
        return self.ssr + self.sse


@dataclass(frozen=True, eq=False)
class LinearFit(Fit):
    overall: LinearOverall

    @property
    def deviance(self) -> float:
        return self.overall.sse

    @property
    def is_perfect(self) -> bool:
        return self.overall.sse <= 1e-26 * float(self.response @ self.response)

    @property
    def residuals(self) -> Floats:
        return self.response - self.linear

    @cached_property
    def observations(self) -> pd.DataFrame:
        basis = self.reduction.orthonormal(self.estimated_matrix)
        return observation_table(self, self.linear, self.residuals, basis, self.overall.sigma**2)

    def refit(self, terms: Terms) -> "LinearFit":
        return fit_linear(self.call.replacing("formula", terms.formula), terms, self.frame.source)


def numeric_response(terms: Terms, frame: Frame) -> Floats:
    if not frame.response.is_text:
        return frame.response.values
    name, levels = code(deparse(terms.response)), codes(frame.response.as_factor().levels, 5)
    raise LearnerError(
        f"선형회귀의 종속변수는 수치형이어야 하는데 {name}의 값은 범주({levels})입니다. "
        "수치형 변수를 고르거나, 범주가 둘이면 로지스틱 회귀를 쓰세요.",
        f"A linear model needs a numeric response, but {name} holds categories ({levels}). "
        "Choose a numeric variable or, with two categories, logistic regression.",
    )


def _estimates(reduction: Reduction, df_residual: int) -> list[Floats]:
    """statsmodels solves the triangle, whose columns are scaled so that their units cannot cost accuracy."""
    lengths = np.linalg.norm(reduction.triangle[:, :-1], axis=0)
    model = OLS(reduction.triangle[:, -1], reduction.triangle[:, :-1] / lengths, hasconst=False)
    model.df_resid = df_residual
    result = model.fit()
    if not df_residual:
        return [result.params / lengths, *np.full((3, reduction.rank), np.nan)]
    return [result.params / lengths, result.bse / lengths, result.tvalues, result.pvalues]


def _overall(reduction: Reduction, n: int, intercept: bool) -> LinearOverall:
    df_model, df_residual = reduction.rank - intercept, n - reduction.rank
    ssr = np.sum(reduction.effects[intercept:] ** 2)
    sse = np.float64(reduction.residual_sum if df_residual else 0)
    mse, r_squared = sse / df_residual, ssr / (ssr + sse)
    f_statistic = ssr / df_model / mse
    figures = (
        np.sqrt(mse),
        r_squared,
        1 - (1 - r_squared) * (n - intercept) / df_residual,
        f_statistic,
        special.fdtrc(df_model, df_residual, f_statistic),
    )
    return LinearOverall(float(ssr), float(sse), *(UNDEFINED if math.isnan(x) else float(x) for x in figures))


@np.errstate(all="ignore")
def fit_linear(call: Call, terms: Terms, source: Source) -> LinearFit:
    terms, frame, design = prepare(terms, source)
    response = numeric_response(terms, frame)
    reduction = reduce(design.matrix, response)
    require_a_coefficient(reduction)
    coefficients = coefficient_table(design, reduction, *_estimates(reduction, len(response) - reduction.rank))
    overall = _overall(reduction, len(response), terms.intercept)
    return LinearFit(call, terms, frame, design, response, reduction, coefficients, overall)
