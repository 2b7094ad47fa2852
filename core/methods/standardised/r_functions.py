"""`lm.beta`, as the package of that name has it and as QuantPsyc does, and lsr's `standardCoefs`."""

import pandas as pd

from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.fit.summary import Summary, summary_of
from core.methods.regression.r_functions.results import coefficients
from core.methods.standardised.fit import Standardised, StandardisedSummary
from core.methods.standardised.printing import SUMMARY_HEADERS
from core.rlang.arguments import wrong_value
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, doubles, from_table
from core.script import generics
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.output import summary
from core.script.functions.packages import providing_package
from core.text import LearnerError, Text, code


def _slopes(fit: LinearFit) -> Vector:
    """QuantPsyc pairs the slopes with the variables, so it is right only where each variable has one."""
    is_plain = all(len(term) == 1 for term in fit.terms.terms) and len(fit.frame.variables) == fit.df_model
    is_numeric = all(each.is_numeric and not each.columns for each in fit.frame.variables.values())
    if not (is_plain and is_numeric and fit.terms.intercept and fit.df_model) or fit.is_weighted:
        name, other = code("lm.beta()"), code("library(lm.beta)")
        raise LearnerError(
            f"QuantPsyc의 {name}은(는) 절편과 수치형 주효과만 있고 가중치와 겹치는 항이 없는 모형에서만 맞는 값을 "
            "줍니다. "
            f"이 모형에는 {other}을(를) 쓰세요.",
            f"QuantPsyc's {name} is right only for an intercept and numeric main effects, with no weights and no "
            f"redundant term. For this model use {other}.",
        )
    betas = (standardised := Standardised(fit)).betas.iloc[1:]
    return doubles(betas, betas.index).known_as("beta", standardised)


def _lm_beta(
    scope: Scope, call: Call, object_: LinearFit, complete_standardization: bool = False
) -> Standardised | Vector:
    package = providing_package(scope, call, "lm.beta", "QuantPsyc")
    return _slopes(object_) if package == "QuantPsyc" else Standardised(object_, complete_standardization)


@generics.coef.method(Standardised)
def _coefficients(object_: Standardised, standardized: bool = True) -> Vector:
    if not standardized:
        return coefficients(object_.fit)
    return doubles(object_.betas, object_.betas.index).known_as("beta", object_)


@summary.method(Standardised)
def _summary(object_: Standardised, standardized: bool = True) -> StandardisedSummary | Summary:
    return StandardisedSummary(object_) if standardized else summary_of(object_.fit)


@generics.coef.method(StandardisedSummary)
def _table(object_: StandardisedSummary) -> Vector:
    table = object_.coefficients.dropna(subset="estimate").set_axis(SUMMARY_HEADERS, axis=1)
    return from_table(table).known_as("beta_table", object_)


@parts_of.method(Standardised)
def _parts(standardised: Standardised) -> NamedParts:
    return parts_of(standardised.fit) | {"standardized.coefficients": lambda: _coefficients(standardised)}


@parts_of.method(StandardisedSummary)
def _summary_parts(whole: StandardisedSummary) -> NamedParts:
    return parts_of(summary_of(whole.standardised.fit)) | {"coefficients": lambda: _table(whole)}


def _both_kinds(x: LinearFit) -> Vector:
    standardised = Standardised(x)
    table = pd.DataFrame({"b": x.coefficients["estimate"], "beta": standardised.betas})
    if not (x.terms.intercept and x.df_model) or x.is_weighted:
        raise wrong_value(
            "standardCoefs", x.formula, Text(f"{code('lm.beta()')}를 쓰세요.", f"Use {code('lm.beta()')}.")
        )
    return from_table(table.iloc[1:]).known_as("beta", standardised)


FUNCTIONS = bind({"lm.beta": _lm_beta, "standardCoefs": _both_kinds})
