"""Explanations of the ends of coefficients' intervals, and of exponentiated coefficients."""

import math

from core.explain.cell import Cell, Explainers
from core.explain.wording import Explanation, coverage, level_percent, number
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.summary import GlmSummary, glm_summary_of
from core.methods.regression.notes.coefficient_meanings import meaning, role
from core.methods.regression.notes.families import mean_name
from core.models.design import Column
from core.models.tails import critical_value
from core.text import Text, code

# Each kind of interval agrees with its own test, and not always with the others.
_TESTS = {
    "t": Text("t 검정", "the t test"),
    "wald": Text("z 검정", "the z test"),
    "profile": Text("우도비 검정", "the likelihood-ratio test"),
    "deviance": Text("이탈도 검정", "the test of the deviance"),
    "": Text("양측 검정", "a two-sided test"),
}


def against_neutral(neutral: int, low: float, high: float, level: float, method: str) -> Text:
    """The ends are on the coefficient's scale, where `neutral` is always 0."""
    if math.isnan(low + high):
        return Text("구간의 한쪽 끝을 찾지 못했습니다.", "One end of the interval could not be found.")
    inside, alpha, test = bool(low <= 0 <= high), level_percent(1 - level), _TESTS[method]
    return Text(
        f"구간이 {neutral}을 포함하{'므로' if inside else '지 않으므로'} 유의수준 {alpha}의 {test.ko}에서 "
        f"{'유의하지 않습니다' if inside else '유의합니다'}.",
        f"The interval {'contains' if inside else 'excludes'} {neutral}, "
        f"so the coefficient is {'not ' if inside else ''}significant at {alpha} by {test.en}.",
    )


def _interval(cell: Cell, as_ratio: bool = False) -> Explanation | None:
    fit, (method, level, rows) = cell.subject, cell.origin.detail
    place, upper = (rows[cell.row], cell.column) if cell.vector.columns else (rows[0], cell.row)
    low, high = cell.values if cell.vector.columns else cell.vector.values
    name, (estimate, error) = code(fit.coefficients.index[place]), fit.coefficients.iloc[place, :2]
    if math.isnan(cell.value):
        return None
    if as_ratio:
        how = Text.same(f"exp({number(cell.value, 6)}) ≈ {cell.shown}")
    elif method == "profile" and fit.family.has_dispersion:
        how = Text(
            "프로파일 구간으로, 계수를 고정했을 때 늘어나는 이탈도를 산포 모수로 나눈 값이 "
            "카이제곱 임계값을 넘지 않는 범위입니다.",
            "A profile interval: the values at which the rise in deviance, over the dispersion, stays within "
            "chi-squared's critical value.",
        )
    elif method == "profile":
        how = Text(
            "프로파일 우도 구간으로, 우도비 검정에서 기각되지 않는 계수 값의 범위입니다.",
            "A profile-likelihood interval: the values that a likelihood-ratio test would not reject.",
        )
    else:
        critical = critical_value(level, fit.df_residual if method == "t" else None)
        letter, sign = f"t({fit.df_residual})" if method == "t" else "z", "−+"[upper]
        figures = f"{number(estimate, 7)} {sign} {number(critical, 7)} × {number(error, 7)}"
        how = Text.same(f"Estimate {sign} {letter} × SE = {figures} ≈ {cell.shown}")
    if method == "profile" and fit.family.has_dispersion:
        method = "deviance"
    return explain_limit(
        name, bool(upper), level, how, against_neutral(int(as_ratio), low, high, level, method), as_ratio
    )


def explain_limit(name: str, upper: bool, level: float, how: Text, conclusion: Text, as_ratio: bool) -> Explanation:
    of = Text("exp(계수)", "exp(coefficient)") if as_ratio else Text("계수", "coefficient")
    return Explanation(
        Text(
            f"{name} {of.ko}의 {level_percent(level)} 신뢰구간 {'상한' if upper else '하한'}",
            f"{'Upper' if upper else 'Lower'} {level_percent(level)} limit for the {of.en} of {name}",
        ),
        coverage(level),
        how,
        conclusion,
    )


def _exponentiated(cell: Cell) -> Explanation | None:
    inner = cell.source()
    fit = inner.subject
    if not isinstance(fit, GlmFit) or math.isnan(cell.value) or inner.origin.kind not in ("coefficient", "interval"):
        return None
    if fit.family.link.name not in ("logit", "log"):
        link = code(fit.family.link.name)
        what = Text(
            f"exp(계수)는 연결함수가 logit이나 log일 때 배수로 읽습니다. 이 모형의 연결함수는 {link}입니다.",
            f"An exponentiated coefficient is read as a ratio under the logit or log link. This model's is {link}.",
        )
        return Explanation(
            Text("exp(계수)", "exp(coefficient)"), what, Text.same(f"exp({number(inner.value, 6)}) ≈ {cell.shown}")
        )
    if inner.origin.kind == "interval":
        return _interval(inner, as_ratio=True)
    how = Text.same(f"exp({number(inner.value, 6)}) ≈ {cell.shown}")
    return explain_ratio(glm_summary_of(fit), fit.design.columns[cell.row], how)


def explain_ratio(summary: GlmSummary, column: Column, how: Text) -> Explanation:
    """Under the logit link it is a ratio of odds, and under the log link one of means."""
    name, kind = code(column.name), role(summary, column)
    if summary.link == "log":
        title, mean = Text(f"{name}의 exp(계수)", f"exp(coefficient) of {name}"), mean_name(summary)
        what = Text(
            f"로그 척도의 계수를 원래 척도로 바꾼 값으로, {mean.ko}에 곱해지는 배수입니다.",
            f"The coefficient, converted from the log scale: a factor by which the {mean.en} is multiplied.",
        )
    elif kind in ("slope", "dummy"):
        title = Text(f"{name}의 오즈비", f"Odds ratio of {name}")
        what = Text(
            "오즈 p / (1 − p)에 곱해지는 배수입니다. 확률의 배수가 아닙니다.",
            "What the odds p / (1 − p) are multiplied by. It is not a ratio of probabilities.",
        )
    else:
        title = Text(f"{name}의 exp(계수)", f"exp(coefficient) of {name}")
        what = Text(
            "로그 오즈 척도의 계수를 오즈 척도로 바꾼 값입니다.",
            "The coefficient, converted from the log-odds scale to the odds scale.",
        )
    return Explanation(title, what, how, meaning(summary, column))


CELLS: Explainers = {"interval": _interval, ("exp", GlmFit): _exponentiated}
