"""Making a smaller model to compare with."""

from core.models.terms import Term
from core.rlang.deparse import deparse
from quizzes.case import Case
from quizzes.drawing import Models
from quizzes.question import require

REDUCIBLE = Models(predictors=(2, 7))
_MOST_ROWS = 20_000


def droppable(case: Case, most: int) -> list[Term]:
    """Terms of which no other is an interaction, more often than not the weakest, so that either model can win."""
    terms = case.fit.terms.terms
    require(1 < len(terms) <= 8 and case.fit.n <= _MOST_ROWS)
    free = [term for term in terms if not any(term < other for other in terms)]
    count = min(case.pick(range(1, most + 1)), len(free), len(terms) - 1)
    if case.random.random() < 0.4:
        return case.sample(free, count)
    weakness = {
        term: min(case.row(each).p_value.value for each in case.columns() if each.term == term) for term in free
    }
    return sorted(free, key=weakness.__getitem__)[-count:]


def reducing(case: Case, dropped: list[Term]) -> str:
    removal = " - ".join(deparse(case.fit.terms.node(term)) for term in case.fit.terms.terms if term in dropped)
    return f"reduced <- update(fit, . ~ . - {removal})"
