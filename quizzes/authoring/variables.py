"""A model's variables, for the questions that need them in a plain form."""

from collections.abc import Iterable

import numpy as np

from core.models.design import Column
from core.rlang.deparse import deparse
from core.rlang.syntax import Name, written_vector
from quizzes.authoring.context import FitContext, SummaryContext
from quizzes.questions.question import require


def plain_predictors(ctx: SummaryContext) -> dict[str, str]:
    """Each coefficient's row with its column's name, provided that the model only adds up untransformed numbers."""
    terms = ctx.summary.terms
    nodes = [terms.response, *terms.used_variables.values()]
    names = [node.name for node in nodes if isinstance(node, Name)]
    require(len(names) == len(nodes) and len(ctx.columns("slope")) == ctx.summary.df_model)
    return dict(zip(terms.used_variables, names[1:], strict=True))


def columns_of(data: str, names: Iterable[str]) -> str:
    """R code for some columns of a table."""
    return f"{data}[, {deparse(written_vector(names))}]"


def single_columns(ctx: SummaryContext) -> dict[str, str]:
    """Each coefficient's term, in a model where each term has one coefficient and stands alone."""
    require(len(ctx.columns("slope", "dummy")) == ctx.summary.df_model == len(ctx.summary.terms.terms))
    return {column.name: ctx.summary.terms.label(column.term) for column in ctx.columns()}


def require_no_interaction(ctx: FitContext) -> None:
    require(all(len(term) == 1 for term in ctx.fit.terms.terms))


def observed_range(ctx: FitContext, column: Column) -> float:
    """How far the column's largest value is from its smallest."""
    return float(np.ptp(ctx.fit.design.matrix[:, ctx.fit.design.columns.index(column)]))
