"""Every subset of a model's terms, and the best of each size."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.logistic import LogisticFit
from core.methods.regression.fit.scoring import Score, Scorer, criterion
from core.models.qr import compress
from core.models.terms import Term
from core.rlang.vectors import Floats
from core.text import LearnerError

_ALL_LISTED_UP_TO = 4
_REDUNDANT = 1e-13  # The share of a column's squared length that must be new.


@dataclass(frozen=True, eq=False)
class Subsets:
    """`table` has a row for each of the `models`, by their number of coefficients. `compared` counts all tried."""

    models: tuple[tuple[Term, ...], ...]
    table: pd.DataFrame
    compared: int

    def best(self, measure: str) -> int:
        return int(self.table[measure].argmax() if measure == "adj_r_squared" else self.table[measure].argmin())


@np.errstate(all="ignore")
def residual_shares(columns: Floats, term_widths: list[int]) -> tuple[Floats, NDArray[np.intp]]:
    """The share of the last column's squared length that each subset of the terms leaves, and the subset's rank.

    Bit i of a subset's place says whether it has term i.
    The cross-products of the columns not yet decided are kept for every subset so far. A term doubles the subsets:
    it is either dropped from them, or eliminated as in Gauss's method.
    """
    widths = np.array([*term_widths, 1])
    cells = max(2**place * widths[place:].sum() ** 2 for place in range(len(widths)))
    limits.refuse_above(limits.DESIGN_CELLS, cells, "부분집합 수 × 계수의 수²", "Subsets × coefficients²")
    scaled = np.nan_to_num(columns / np.linalg.norm(columns, axis=0))
    products, ranks = (scaled.T @ scaled)[None], np.zeros(1, dtype=np.intp)
    for width in widths[:-1]:
        swept, raised = products, ranks
        for _ in range(width):
            new = swept[:, 0, 0] > _REDUNDANT
            row = swept[:, 0, 1:] * np.where(new, swept[:, 0, 0], np.inf)[:, None] ** -0.5
            swept, raised = swept[:, 1:, 1:] - row[:, :, None] * row[:, None, :], raised + new
        products, ranks = np.concatenate([products[:, width:, width:], swept]), np.concatenate([ranks, raised])
    return products[:, 0, 0], ranks


def _residual_sums(fit: Fit, terms: list[Term]) -> tuple[Floats, NDArray[np.intp]]:
    """The share of SST left by each subset, and its rank with the intercept."""
    owned = [[place for place, column in enumerate(fit.design.columns) if column.term == term] for term in terms]
    order = [0, *(place for own in owned for place in own)]
    whole = compress(fit.design, fit.response, fit.frame.weights)
    shares, ranks = residual_shares(compress(whole[:, order], whole[:, -1])[1:, 1:], [*map(len, owned)])
    return shares, ranks + 1


def _hierarchical(terms: list[Term]) -> NDArray[np.intp]:
    """The subsets in which every interaction has the terms that it is made of."""
    places = np.arange(2 ** len(terms))
    for bit, term in enumerate(terms):
        if needed := sum(1 << other for other, part in enumerate(terms) if part < term):
            places = places[(places >> bit & 1 == 0) | (places & needed == needed)]
    return places


def _listed(places: NDArray[np.intp], deviances: Floats, ranks: NDArray[np.intp], is_short: bool) -> NDArray[np.intp]:
    """By rank, and the best first. Unless the list `is_short`, only the best of each rank."""
    # Rounding lets the subset with the fewest terms win a tie.
    misfits, ranks = (deviances / deviances[0]).round(12), ranks.astype(np.intp)
    np.fmin.at(least := np.full(ranks.max() + 1, np.inf), ranks, misfits)
    rivals = np.flatnonzero(is_short | ~(misfits > least[ranks]))
    order = rivals[np.lexsort((np.bitwise_count(places[rivals]), misfits[rivals], ranks[rivals]))]
    return order if is_short else order[np.unique(ranks[order], return_index=True)[1]]


def all_subsets(fit: Fit) -> Subsets:
    """A factor enters whole. `fit` has every candidate, and an intercept."""
    logistic, scorer = isinstance(fit, LogisticFit), Scorer(fit, fit.frame)
    most = limits.LOGISTIC_SUBSET_TERMS if logistic else limits.SUBSET_TERMS
    limits.refuse_above(
        most, len(fit.terms.terms), "모든 부분집합의 후보 수", "The number of candidates for all subsets"
    )
    if fit.is_perfect:
        raise LearnerError(
            "모든 후보를 넣은 모형이 데이터에 완전히 들어맞아 기준값을 계산할 수 없습니다. 후보를 줄이세요.",
            "The model with every candidate fits perfectly, so the criteria cannot be worked out. Use fewer.",
        )
    # The widest terms go first, while the subsets are few.
    width = dict(zip(fit.terms.terms, fit.design.widths, strict=True))
    terms, blocks = (
        sorted(width, key=lambda term: -width[term]),
        dict(zip(width, scorer.blocks(fit.terms), strict=True)),
    )
    places = _hierarchical(terms)

    def model(place: int) -> tuple[Term, ...]:
        return tuple(term for term in width if place >> terms.index(term) & 1)

    def scores(chosen: NDArray[np.intp]) -> list[Score]:
        return scorer.scores([[blocks[term] for term in model(place)] for place in chosen.tolist()], True)

    if logistic:
        limits.refuse_above(limits.DESIGN_CELLS, len(places) * fit.n, "부분집합 수 × 행 수", "Subsets × rows")
        deviances, ranks = np.array([(score.deviance, score.rank) for score in scores(places)]).T
    else:
        deviances, ranks = (values[places] for values in _residual_sums(fit, terms))
    listed = places[_listed(places, deviances, ranks, is_short=len(terms) <= _ALL_LISTED_UP_TO)]
    final = scores(listed)
    deviance, rank = np.array([(score.deviance, score.rank) for score in final]).T
    table = pd.DataFrame({"size": rank, "deviance": deviance})
    if not logistic:
        table["r_squared"] = 1 - deviance / deviance[0]
        table["adj_r_squared"] = 1 - deviance / deviance[0] * (fit.n - 1) / (fit.n - rank)
        table["cp"] = deviance / (fit.deviance / fit.df_residual) - fit.n + 2 * rank
    for name, penalty in (("aic", 2), ("bic", np.log(fit.n))):
        table[name] = [criterion(score, fit.n, logistic, penalty) for score in final]
    return Subsets(tuple(map(model, listed.tolist())), table, len(places))
