"""Explanations of the figures in a summary's table of coefficients."""

from core.explain.p_values import p_value_working
from core.explain.wording import LEVEL, SAMPLING_SPREAD, Explanation, bracketed, number, operand, verdict
from core.methods.regression.fit.summary import LinearSummary, Summary
from core.methods.regression.notes.coefficient_meanings import meaning
from core.models.tails import critical_value
from core.printing.printout import PrintedNumber, Printout
from core.text import Text, code


def explain_error(out: Printout, row: str, letter: str, conclusion: Text) -> Explanation:
    estimate, error, statistic = (out.figure(kind, row) for kind in ("estimate", "std_error", "statistic"))
    by_ratio = f"Estimate / {letter} = {operand(estimate)} / {bracketed(operand(statistic))}"
    working = by_ratio if statistic.printed else f"√Var(Estimate) = √({number(error.value**2)})"
    title = Text(f"{code(row)}의 표준오차", f"Standard error of {code(row)}")
    return Explanation(title, SAMPLING_SPREAD, Text.same(f"SE = {working} ≈ {error}"), conclusion)


def explain_statistic(out: Printout, row: str, letter: str, conclusion: Text) -> Explanation:
    estimate, error = (operand(out.figure(kind, row)) for kind in ("estimate", "std_error"))
    return Explanation(
        Text(f"{code(row)}의 {letter} 통계량", f"{letter} statistic of {code(row)}"),
        Text(
            "추정값이 0에서 표준오차의 몇 배만큼 떨어져 있는지를 나타냅니다.",
            "How many standard errors the estimate is from 0.",
        ),
        Text.same(f"{letter} = Estimate / SE = {estimate} / {error} ≈ {out.figure('statistic', row)}"),
        conclusion,
    )


def explain_table_figure(summary: Summary, out: Printout, figure: PrintedNumber) -> Explanation:
    row, name, is_z = figure.row, code(figure.row), summary.statistic_letter == "z"
    estimate, error, statistic = (out.figure(kind, row) for kind in ("estimate", "std_error", "statistic"))
    letter, df = summary.statistic_letter, summary.df_residual
    critical = critical_value(1 - LEVEL, None if is_z else df)
    if figure.kind == "estimate":
        if isinstance(summary, LinearSummary):
            method = Text("잔차제곱합을 최소로", "minimises SSE")
        elif is_z:
            method = Text("우도를 최대로", "maximises the likelihood")
        else:
            method = Text("이탈도를 최소로", "minimises the deviance")
        return Explanation(
            Text(f"{name}의 회귀계수 추정값", f"Estimated coefficient of {name}"),
            Text(f"다른 계수들과 함께 {method.ko} 만드는 값입니다.", f"With the other coefficients, it {method.en}."),
            Text.same(f"Estimate = {letter} × SE = {operand(statistic)} × {operand(error)} ≈ {estimate}"),
            meaning(summary, next(column for column in summary.estimates if column.name == row)),
        )
    if figure.kind == "std_error":
        low, high = (number(estimate.value + sign * critical * error.value) for sign in (-1, 1))
        interval = f"{operand(estimate)} ± {number(critical)} × {operand(error)} ≈ ({low}, {high})"
        conclusion = Text(
            f"계수의 95% {'왈드(Wald) ' if is_z else ''}신뢰구간은 {interval}입니다.",
            f"The 95% {'Wald ' if is_z else ''}confidence interval is {interval}.",
        )
        return explain_error(out, row, letter, conclusion)
    if figure.kind == "statistic":
        beyond = abs(statistic.value) > critical
        conclusion = Text(
            f"절댓값이 유의수준 5%의 임계값 {number(critical)}보다 "
            f"{'커서 유의합니다' if beyond else '작아 유의하지 않습니다'}.",
            f"Its absolute value is {'above' if beyond else 'below'} the 5% critical value {number(critical)}, "
            f"so it is {'' if beyond else 'not '}significant.",
        )
        return explain_statistic(out, row, letter, conclusion)
    tails = f"2 × P({'Z' if is_z else f't({df})'} > {statistic.shown.lstrip('-')})"
    return Explanation(
        Text(f"{name}의 p-value(유의확률)", f"p-value of {name}"),
        Text(
            f"귀무가설 ‘이 계수는 0이다’가 참일 때, 절댓값이 이만큼 크거나 더 큰 {letter}값이 나올 확률입니다.",
            f"The chance of a {letter} at least this far from 0 if the null hypothesis, that this coefficient is 0, "
            "is true.",
        ),
        p_value_working(tails, figure),
        verdict(
            figure.value,
            Text("이 계수는 통계적으로 유의합니다.", "That is evidence that the coefficient is not 0."),
            Text(
                "0이 아니라는 증거가 부족할 뿐, 0임이 증명된 것은 아닙니다.",
                "That is a lack of evidence, not proof of 0.",
            ),
        ),
    )
