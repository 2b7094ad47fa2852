"""Explanations of the figures of a multinomial logistic fit."""

from functools import partial

import numpy as np

from core.explain.cell import Cell, Explainers
from core.explain.criteria import explain_deviance, explain_information
from core.explain.notes import Notes, figure_notes, notes_for, place_of
from core.explain.wording import (
    LOWER_IS_BETTER,
    MISFIT,
    PENALISED_DEVIANCE,
    SAMPLING_SPREAD,
    Explanation,
    against_level,
    number,
)
from core.methods.multinomial.fit import MultinomialFit, MultinomialSummary
from core.methods.regression.notes.coefficient_meanings import as_ratio, reference_level, role
from core.models.tails import two_sided_p_values
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code


def _contrast(summary: MultinomialSummary, row: int) -> str:
    return code(f"P({summary.levels[row]}) / P({'reference' if summary.reference is None else summary.reference})")


@np.errstate(all="ignore")
def wald_p_values(summary: MultinomialSummary) -> np.ndarray:
    return two_sided_p_values(summary.estimates / summary.errors, None)


def class_meaning(summary: MultinomialSummary, row: int, place: int) -> Text:
    column, odds, estimate = summary.columns[place], _contrast(summary, row), summary.estimates[row, place]
    kind, variable = role(summary, column), code(summary.terms.label(column.term))
    if kind == "intercept":
        return Text(
            f"{odds}의 로그를 나타내는 식의 절편입니다.", f"It is the intercept of the equation for the log of {odds}."
        )
    if kind not in ("slope", "dummy"):
        return Text(
            f"{odds}의 로그를 나타내는 식의 한 부분입니다. "
            "이 계수만으로 변수가 1 커질 때의 변화를 해석할 수는 없습니다.",
            f"It is one part of the equation for the log of {odds}, "
            "and cannot be read alone as a change per unit of one variable.",
        )
    if kind == "slope":
        change = Text(f"{variable}이(가) 1 커질 때마다", f"Per unit rise in {variable}")
    else:
        level, reference = code(column.level), reference_level(column)
        against = reference.en if column.reference is None else code(column.reference)
        change = Text(
            f"{variable}이(가) {level}이면 {reference.ko}에 비해",
            f"For {variable} level {level} against {against}",
        )
    ratio = as_ratio(estimate)
    fixed = Text("다른 변수가 일정할 때 ", ", with the others held fixed") if len(summary.terms.terms) > 1 else NO_TEXT
    return Text(
        f"{fixed.ko}{change.ko} {odds}은(는) {ratio}배로 추정됩니다.",
        f"{change.en}, {odds} is an estimated {ratio} times as large{fixed.en}.",
    )


def explain_estimate(summary: MultinomialSummary, row: int, place: int) -> Explanation:
    name, level, odds = code(summary.columns[place].name), code(summary.levels[row]), _contrast(summary, row)
    return Explanation(
        Text(f"{level} 식에서 {name}의 계수", f"Coefficient of {name} for {level}"),
        Text(f"{odds}의 로그를 나타내는 식의 계수입니다.", f"A coefficient in the equation for the log of {odds}."),
        Text(
            "모든 식의 계수를 함께 최대우도법으로 추정합니다.",
            "All the equations are estimated together, by maximum likelihood.",
        ),
        class_meaning(summary, row, place),
    )


def _exponentiated(result: Cell) -> Explanation | None:
    if (cell := result.source()).origin.kind != "coefficient":
        return None
    return Explanation(
        Text(
            f"{code(cell.row_name)} 식에서 {code(cell.column_name)}의 exp(계수)",
            f"exp(coefficient) of {code(cell.column_name)} for {code(cell.row_name)}",
        ),
        Text(
            "계수를 기준 범주에 대한 오즈의 척도로 바꾼 값입니다.",
            "The coefficient on the scale of odds against the reference level.",
        ),
        Text.same(f"exp({number(cell.value, 6)}) ≈ {cell.shown}"),
        class_meaning(cell.subject, cell.row, cell.column),
    )


def explain_multinomial(summary: MultinomialSummary, figure: PrintedNumber) -> Explanation:
    if figure.kind == "deviance":
        return Explanation(
            Text("잔차 이탈도", "Residual deviance"),
            MISFIT,
            Text.same(f"−2 × log L = −2 × ({number(-summary.deviance / 2, 7)}) ≈ {figure}"),
            Text("같은 데이터에서는 작을수록 잘 맞습니다.", "On the same data, smaller means a closer fit.")
            if summary.null_deviance is None
            else Text(
                f"절편만 있는 모형의 이탈도는 {number(summary.null_deviance, 6)}입니다.",
                f"With intercepts alone it is {number(summary.null_deviance, 6)}.",
            ),
        )
    if figure.kind == "aic":
        return Explanation(
            Text.same("AIC"),
            PENALISED_DEVIANCE,
            Text.same(f"AIC = {number(summary.deviance, 7)} + 2 × {summary.estimates.size} ≈ {figure}"),
            LOWER_IS_BETTER,
        )
    row, place = place_of(figure)
    if figure.kind == "estimate":
        return explain_estimate(summary, row, place)
    estimate, name = summary.estimates[row, place], code(summary.columns[place].name)
    comparison = against_level(wald_p_values(summary)[row, place])
    return Explanation(
        Text(f"{name}의 표준오차", f"Standard error of {name}"),
        SAMPLING_SPREAD,
        Text.same(
            f"z = Estimate / SE = {number(estimate, 7)} / {figure} ≈ {number(estimate / (figure.value or np.nan))}"
        ),
        Text(
            f"R은 p-value를 출력하지 않습니다. 이 z로 구하면 {comparison}입니다.",
            f"R prints no p-value. From this z, {comparison}.",
        ),
    )


def _chance(cell: Cell) -> Explanation:
    level = code(cell.column_name or cell.row_name)
    return Explanation(
        Text(f"{level}일 예측 확률", f"Predicted probability of {level}"),
        Text(
            "독립변수가 주어졌을 때 이 범주에 속할 확률의 추정값입니다.",
            "The estimated chance of that level at these values.",
        ),
        Text(
            "exp(이 범주의 식) / Σ exp(각 범주의 식). 기준 범주의 식은 0입니다.",
            "exp(its equation) / Σ exp(each level's equation), with 0 for the reference.",
        ),
        Text("모든 범주의 확률을 더하면 1입니다.", "Over the levels, the probabilities sum to 1."),
    )


@notes_for.method(MultinomialSummary)
def _summary_notes(summary: MultinomialSummary, out: Printout) -> Notes:
    return figure_notes(out, partial(explain_multinomial, summary), summary)


CELLS: Explainers = {
    ("coefficient", MultinomialSummary): lambda cell: explain_estimate(cell.subject, cell.row, cell.column),
    ("exp", MultinomialSummary): _exponentiated,
    ("information", MultinomialFit): explain_information,
    ("deviance", MultinomialFit): explain_deviance,
    "class_probability": _chance,
}
