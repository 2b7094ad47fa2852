"""A model's variables, for the questions that need them in a plain form."""

from collections.abc import Iterable

import numpy as np

from core.models.design import Column
from core.rlang.deparse import deparse
from core.rlang.syntax import Constant, Name, apply
from core.tables.profile import is_numeric
from quizzes.case import Case
from quizzes.question import require


def plain_predictors(case: Case) -> dict[str, str]:
    """Each coefficient's row with its column's name, provided that the model only adds up untransformed numbers."""
    terms, table = case.fit.terms, case.analysis.spec.dataset.table
    nodes = [terms.response, *terms.used_variables.values()]
    names = [node.name for node in nodes if isinstance(node, Name) and node.name in table]
    require(len(names) == len(nodes))
    require_no_interaction(case)
    require(all(is_numeric(table[name]) for name in names[1:]))
    return dict(zip(terms.used_variables, names[1:], strict=True))


def columns_of(data: str, names: Iterable[str]) -> str:
    """R code for some columns of a table."""
    return f"{data}[, {deparse(apply('c', *map(Constant, names)))}]"


def single_columns(case: Case) -> dict[str, str]:
    """Each coefficient's term, in a model where each term has one coefficient and stands alone."""
    require(len(case.columns("slope", "dummy")) == case.fit.df_model == len(case.fit.terms.terms))
    return {column.name: case.fit.terms.label(column.term) for column in case.columns()}


def require_no_interaction(case: Case) -> None:
    require(all(len(term) == 1 for term in case.fit.terms.terms))


def observed_range(case: Case, column: Column) -> float:
    """How far the column's largest value is from its smallest."""
    return float(np.ptp(case.fit.design.matrix[:, case.fit.design.columns.index(column)]))
