"""Explanations of the table that compares nested fits."""

from core.explain.p_values import p_value_working
from core.explain.wording import MISFIT, Explanation, number, operand, verdict
from core.methods.anova.fit import Anova, is_nested
from core.methods.anova.notes.deviance_tests import deviance_tail, explain_deviance_f
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.summary import glm_summary_of
from core.methods.regression.notes.degrees_of_freedom import explain_residual_df
from core.methods.regression.notes.families import deviance_working
from core.methods.regression.notes.model_tests import against_critical_f
from core.printing.printout import PrintedNumber, Printout
from core.text import Text

THREE_ROW_NAMES = (Text("회귀", "Regression"), Text("오차", "Error"), Text("전체", "Total"))
NOT_NESTED = Text(
    "비교하는 모형들이 내포 관계가 아니거나 데이터나 가중치가 달라, 이 검정은 의미가 없습니다.",
    "The models are not nested, or differ in their rows or weights, so this test means nothing.",
)


def nested_verdict(p_value: float) -> Text:
    return verdict(
        p_value,
        Text("큰 모형이 유의하게 더 잘 맞습니다.", "The larger model fits significantly better."),
        Text("큰 모형이 더 낫다는 증거가 부족합니다.", "There is too little evidence that the larger model is better."),
    )


def _pair(anova: Anova, row: str) -> tuple[Fit, Fit, Fit]:
    """The smaller and the larger of the models that a row compares, and the fullest of all."""
    smaller, larger = sorted(anova.fits[int(row) - 2 : int(row)], key=lambda each: each.rank)
    return smaller, larger, min(anova.fits, key=lambda each: each.df_residual)


def nesting_caveat(anova: Anova, figure: PrintedNumber) -> Text | None:
    """R tests any two models, nested or not."""
    if not figure.kind.endswith(("f_value", "p_value", "stars")):
        return None
    smaller, larger, fullest = _pair(anova, figure.row)
    is_scaled = not isinstance(larger, GlmFit) or larger.family.has_dispersion
    valid = is_nested(smaller, larger) and (not is_scaled or is_nested(larger, fullest))
    return None if valid else NOT_NESTED


def explain_nested(n: int | None, out: Printout, figure: PrintedNumber, fit: GlmFit | None = None) -> Explanation:
    """`fit` is the fullest model, if they are generalised linear ones."""
    place, kind = int(figure.row) - 1, figure.kind.removeprefix("nested.")
    linear = f"nested.rss:{figure.row}" in out.figures
    misfit = Text("오차제곱합", "residual sum of squares") if linear else Text("잔차 이탈도", "residual deviance")
    if kind == "residual_df":
        return explain_residual_df(int(figure.value), n)
    if kind in ("rss", "residual_deviance"):
        return Explanation(
            Text(f"모형 {figure.row}의 {misfit.ko}", f"The {misfit.en} of model {figure.row}"),
            MISFIT,
            deviance_working(glm_summary_of(fit), figure)
            if fit
            else Text.same(f"{'Σ(y − ŷ)²' if linear else '−2 × log L'} = {figure}"),
            Text(
                "항을 추가해도 커지지 않으므로, 감소량이 우연으로 보기 어려울 만큼 큰지를 검정합니다.",
                "More terms never raise it, so the test asks whether it fell by more than chance.",
            ),
        )
    if kind in ("df", "sum_sq", "deviance"):
        column = "nested.residual_df" if kind == "df" else "nested.rss" if linear else "nested.residual_deviance"
        return Explanation(
            Text("자유도의 차이", "Difference in df")
            if kind == "df"
            else Text(f"{misfit.ko}의 차이", f"Difference in {misfit.en}"),
            Text(
                "윗줄 모형의 값에서 이 줄 모형의 값을 뺀 것입니다.",
                "The value for the model above minus the value for this one.",
            ),
            Text.same(f"{out.figure(column, str(place))} − {out.figure(column, figure.row)} ≈ {figure}"),
            Text(
                "내포된 두 모형의 순서를 바꾸면 부호만 바뀌고 검정 결과는 같습니다.",
                "Swapping two nested models changes its sign, but not the test.",
            ),
        )
    df = abs(int(out.figure("nested.df", figure.row).value))
    fullest = min(out.column("nested.residual_df"), key=lambda df: df.value)
    change = operand(out.figure("nested.sum_sq" if linear else "nested.deviance", figure.row)).lstrip("-")
    null = Text(
        "귀무가설은 ‘큰 모형에만 있는 계수가 모두 0이다’입니다.",
        "The null hypothesis is that the larger model's extra coefficients are all 0.",
    )
    if kind == "f_value" and fit:
        return explain_deviance_f(fit, change, df, figure)
    if kind == "f_value":
        sse = number(out.figure("nested.rss", fullest.row).value, 6)
        return Explanation(
            Text("부분 F 통계량", "Partial F statistic"),
            Text(
                "계수 하나당 줄어든 오차제곱합을 가장 큰 모형의 MSE로 나눈 값입니다.",
                "The fall in SSE per extra coefficient, divided by the largest model's MSE.",
            ),
            Text.same(f"F = ({change} / {df}) / ({sse} / {fullest}) ≈ {figure}"),
            against_critical_f(figure.value, df, int(fullest.value)),
        )
    f_value = out.figures.get(f"nested.f_value:{figure.row}")
    tail = f"P(F({df}, {fullest}) > {f_value})" if linear else deviance_tail(fit, change, df, f_value)
    return Explanation(
        Text("두 모형을 비교하는 p-value", "p-value for the two models"),
        null,
        p_value_working(tail, figure),
        nested_verdict(figure.value),
    )
