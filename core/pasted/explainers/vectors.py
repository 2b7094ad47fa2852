"""Printouts that are plain vectors or matrices: intervals, VIFs and the importance of components."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from core.explain.cell import Cell
from core.explain.reading_step import ReadingStep
from core.explain.wording import Explanation, percent
from core.methods.pca.analysis import ENOUGH_VARIANCE
from core.methods.pca.fit import Importance
from core.methods.pca.notes import explain_component
from core.methods.regression.notes.collinearity import explain_inflation
from core.methods.regression.notes.confint import against_neutral, explain_limit
from core.methods.regression.readings.collinearity import WHAT_COLLINEARITY_DOES, read_inflation
from core.methods.regression.readings.intervals import read_limits
from core.models.design import INTERCEPT, Column
from core.pasted.arithmetic.relations import starts_at_first
from core.pasted.explainers.base import Explainer
from core.pasted.names import IMPORTANCE_KINDS
from core.printing.printout import PrintedNumber
from core.rlang.vectors import Floats, Vector, doubles, matrix
from core.text import NO_TEXT, Text, code, plural

_VIF_KINDS = ("vif", "vif_df", "vif_root")


class IntervalsExplainer(Explainer):
    title = Text("회귀계수의 신뢰구간", "Confidence intervals of coefficients")

    def ends(self, row: str) -> Floats:
        return np.array([self.figures[f"{kind}:{row}"] for kind in ("low", "high")])

    @cached_property
    def if_not_odds(self) -> Text:
        """`exp(confint())` prints just the same table, with no negative end."""
        if any(self.model.printed(key) < 0 for key in self.pasted.figures):
            return NO_TEXT
        return Text(
            "계수의 구간으로 보고 해석했습니다. "
            "exp()를 취한 오즈비의 구간이라면 0이 아니라 1을 포함하는지 보아야 합니다.",
            "That reads them as coefficients. If they are odds ratios, from exp(), look for 1 in them and not 0.",
        )

    def note(self, figure: PrintedNumber) -> Explanation:
        low, high = self.ends(figure.row)
        verdict = against_neutral(0, low, high, self.pasted.level, "") + self.if_not_odds
        return explain_limit(code(figure.row), figure.kind == "high", self.pasted.level, NO_TEXT, verdict, False)

    def reading(self) -> Iterator[ReadingStep]:
        rows = [row for row in self.pasted.rows if row != INTERCEPT]
        which, meaning = read_limits({Column(row): self.ends(row) for row in rows}, self.pasted.level)
        if self.if_not_odds:
            which = replace(which, tone="plain", details=(self.if_not_odds, *which.details))
        yield from [which] if rows and self.figures.has(*self.keys("", "low high", rows)) else []
        yield meaning

    def unknowable(self) -> Iterator[Text]:
        yield Text(
            "어떤 모형인지와 관측치의 수는 나오지 않습니다. 선형회귀라면 구간의 한가운데가 회귀계수의 추정값입니다.",
            "The kind of model, and the number of observations. In a linear regression, the estimate is the middle of "
            "its interval.",
        )


def _inflation(rows: list[str], values: Floats) -> Vector:
    return (
        matrix(values, rows, _VIF_KINDS) if values.shape[1] > 1 else replace(doubles(values[:, 0]), names=tuple(rows))
    )


def inflation_note(figure: PrintedNumber, row: Floats) -> Explanation | None:
    """`row` is a VIF, or the three figures of a generalised one."""
    if row[0] < 1:
        return None
    return explain_inflation(Cell(_inflation([figure.row], row[None]), 0, _VIF_KINDS.index(figure.kind), figure.shown))


class InflationExplainer(Explainer):
    title = Text("분산팽창요인(VIF)", "Variance inflation factors")

    @cached_property
    def values(self) -> Floats:
        kinds = _VIF_KINDS if any(key.startswith("vif_") for key in self.pasted.figures) else _VIF_KINDS[:1]
        return np.array([[self.figures[f"{kind}:{row}"] for kind in kinds] for row in self.pasted.rows])

    def note(self, figure: PrintedNumber) -> Explanation | None:
        return inflation_note(figure, self.values[self.pasted.rows.index(figure.row)])

    def reading(self) -> list[ReadingStep]:
        rows = self.pasted.rows
        return [read_inflation(rows, _inflation([*rows], self.values)), WHAT_COLLINEARITY_DOES]

    def unknowable(self) -> Iterator[Text]:
        yield Text(
            "어느 변수끼리 겹치는지는 VIF만으로 알 수 없습니다. 상관행렬이나 데이터가 필요합니다.",
            "Which predictors overlap with which. That needs their correlations, or the data.",
        )


class ImportanceExplainer(Explainer):
    title = Text("주성분의 중요도", "Importance of components")

    @cached_property
    def importance(self) -> Vector:
        """Components that are cut off count as one more."""
        deviations = np.array([self.figures[f"deviation:{row}"] for row in self.pasted.rows])
        is_whole = self.model.printed(f"cumulative:{self.pasted.rows[-1]}") == 1 and self.solution.is_usual
        rest = 0 if is_whole else max(0, self.figures["total_variance:"] - np.sum(deviations**2))
        pca = Importance(
            deviations=np.append(deviations, rest**0.5), is_princomp=self.pasted.rows[0].startswith("Comp")
        )
        return doubles([]).known_as("importance", pca)

    def note(self, figure: PrintedNumber) -> Explanation | None:
        if not starts_at_first(self.pasted):
            return None
        place = self.pasted.rows.index(figure.row)
        return explain_component(Cell(self.importance, IMPORTANCE_KINDS.index(figure.kind), place, figure.shown))

    def reading(self) -> Iterator[ReadingStep]:
        if not starts_at_first(self.pasted):
            return
        shares = {row: self.figures[key] for row in self.pasted.rows if self.figures.has(key := f"cumulative:{row}")}
        if (first := self.pasted.rows[0]) in shares:
            question = Text(
                "제1주성분은 분산을 얼마나 설명하는가?", "How much of the variance is in the first component?"
            )
            yield ReadingStep(question, Text.same(percent(shares[first])))
        for count, row in enumerate(self.pasted.rows, 1):
            if row not in shares:
                break
            if shares[row] >= ENOUGH_VARIANCE:
                kept, lost, aim = percent(shares[row]), percent(1 - shares[row]), f"{ENOUGH_VARIANCE:.0%}"
                detail = Text(
                    f"{code(row)}까지의 누적 비율이 {kept}이고, 나머지 {lost}는 잃습니다. "
                    f"{aim}는 흔히 쓰는 기준의 하나일 뿐입니다.",
                    f"Up to {code(row)} they keep {kept} and lose {lost}. {aim} is only one common rule.",
                )
                question = Text(
                    f"분산의 {aim} 이상을 설명하려면 주성분이 몇 개 필요한가?",
                    f"How many components keep {aim} of the variance?",
                )
                yield ReadingStep(question, Text(f"{count}개", plural(count, "component")), details=(detail,))
                break

    def derived(self) -> Iterator[ReadingStep]:
        question = Text("각 주성분의 분산(고윳값)은?", "What are the components' variances (eigenvalues)?")
        return self.worked(question, self.keys("", "variance")[:8])

    def unknowable(self) -> Iterator[Text]:
        yield Text(
            "각 주성분이 어떤 변수로 이루어지는지는 적재값이 있어야 알 수 있습니다. 관측치의 수도 나오지 않습니다.",
            "Which variables make up each component, which needs the loadings, and the number of observations.",
        )
