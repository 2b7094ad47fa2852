"""Explanations of the figures in a sequential analysis of variance or deviance."""

from core.explain.p_values import p_value_working
from core.explain.wording import SQUARES_PER_DF, Explanation, number, operand, percent, verdict
from core.methods.anova.fit import RESIDUALS
from core.methods.anova.notes.deviance_tests import deviance_tail, explain_deviance_f
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.notes.degrees_of_freedom import LESS_COEFFICIENTS, explain_residual_df, explain_term_df
from core.methods.regression.notes.model_tests import against_critical_f
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code

_ORDER_MATTERS = Text("항의 순서를 바꾸면 값이 달라질 수 있습니다.", "It can change with the order of the terms.")


def _term_p_value(figure: PrintedNumber, tail: str) -> Explanation:
    name = code(figure.row)
    return Explanation(
        Text(f"{name}의 p-value(순차 검정)", f"p-value of {name} (sequential test)"),
        Text(
            "귀무가설은 ‘위에 있는 항들에 이 항을 더해도 나아지지 않는다’입니다. "
            "다른 항을 모두 넣고 검정하는 summary의 p-value와 다를 수 있습니다.",
            "The null hypothesis is that this term adds nothing to those above it. "
            "It can differ from the summary's p-value, which adjusts for all other terms.",
        ),
        p_value_working(tail, figure),
        verdict(
            figure.value,
            Text("이 항을 더하면 적합이 유의하게 나아집니다.", "Adding this term improves the fit significantly."),
            Text("이 항이 적합을 개선한다는 증거가 부족합니다.", "There is too little evidence that this term helps."),
        ),
    )


def _sum_of_squares(out: Printout, figure: PrintedNumber) -> Explanation:
    column = out.column(figure.kind)
    sums, place, name = [each.value for each in column], column.index(figure), code(figure.row)
    share = percent(figure.value / (sum(sums) or 1))
    if figure.row == RESIDUALS:
        return Explanation(
            Text("오차제곱합(SSE)", "Residual sum of squares (SSE)"),
            Text(
                "잔차를 제곱해 모두 더한 값으로, 모형이 설명하지 못한 변동입니다.",
                "The variation that the model leaves unexplained.",
            ),
            Text.same(f"SSE = SST − SSR = {number(sum(sums), 5)} − {number(sum(sums[:-1]), 5)} ≈ {figure}"),
            Text(f"총제곱합의 {share}입니다.", f"It is {share} of the total sum of squares."),
        )
    before, after = number(sum(sums[place:]), 5), number(sum(sums[place + 1 :]), 5)
    return Explanation(
        Text(f"{name}의 제곱합", f"Sum of squares of {name}"),
        Text(
            "위에서부터 항을 하나씩 넣을 때 이 항이 줄이는 오차제곱합입니다. "
            "모든 항의 제곱합을 더하면 회귀제곱합(SSR)입니다.",
            "The fall in SSE when this term joins those above it. Summed over the terms, it is the regression's SSR.",
        ),
        Text(
            f"넣기 전 SSE − 넣은 뒤 SSE = {before} − {after} ≈ {figure}",
            f"SSE before − after = {before} − {after} ≈ {figure}",
        ),
        Text(f"총제곱합의 {share}입니다.", f"It is {share} of the total.")
        + (_ORDER_MATTERS if len(sums) > 2 else NO_TEXT),
    )


def explain_variance_table(n: int | None, out: Printout, figure: PrintedNumber) -> Explanation:
    row, name, df_residual = figure.row, code(figure.row), int(out.figure("anova.df", RESIDUALS).value)
    df, total, mean = (out.figure(f"anova.{kind}", row) for kind in ("df", "sum_sq", "mean_sq"))
    match figure.kind.removeprefix("anova."):
        case "df":
            return explain_residual_df(df_residual, n) if row == RESIDUALS else explain_term_df(row, figure)
        case "sum_sq":
            return _sum_of_squares(out, figure)
        case "mean_sq" if row == RESIDUALS:
            sigma = number(mean.value**0.5)
            return Explanation(
                Text("평균제곱오차(MSE)", "Mean squared error (MSE)"),
                Text("오차분산 σ²의 불편추정값입니다.", "The unbiased estimate of the error variance σ²."),
                Text.same(f"MSE = SSE / df = {operand(total)} / {df} ≈ {mean}"),
                Text(
                    f"제곱근인 {sigma}이(가) 잔차 표준오차입니다.",
                    f"Its square root, {sigma}, is the residual standard error.",
                ),
            )
        case "mean_sq":
            return Explanation(
                Text(f"{name}의 평균제곱", f"Mean square of {name}"),
                SQUARES_PER_DF,
                Text.same(f"Mean Sq = Sum Sq / Df = {operand(total)} / {df} ≈ {mean}"),
                Text(
                    "MSE보다 훨씬 크면 이 항이 의미 있다는 증거입니다.",
                    "A value far above the MSE is evidence that the term matters.",
                ),
            )
        case "f_value":
            return Explanation(
                Text(f"{name}의 F값", f"F value of {name}"),
                Text("이 항의 평균제곱이 MSE의 몇 배인지를 나타냅니다.", "This term's mean square over the MSE."),
                Text.same(f"F = {operand(mean)} / {operand(out.figure('anova.mean_sq', RESIDUALS))} ≈ {figure}"),
                against_critical_f(figure.value, int(df.value), df_residual),
            )
    return _term_p_value(figure, f"P(F({df}, {df_residual}) > {out.figure('anova.f_value', row)})")


def explain_deviance_table(
    n: int | None, out: Printout, figure: PrintedNumber, fit: GlmFit | None = None
) -> Explanation:
    row, name = figure.row, code(figure.row)
    left, df_left = out.figure("anova.residual_deviance", row), out.figure("anova.residual_df", row)
    rows = [each.row for each in out.column(left.kind)]
    above = out.figure(left.kind, rows[max(0, rows.index(row) - 1)])
    match figure.kind.removeprefix("anova."):
        case "df":
            return explain_term_df(row, figure)
        case "deviance":
            return Explanation(
                Text(f"{name}의 이탈도 감소량", f"Fall in deviance from {name}"),
                Text(
                    "위에 있는 항들에 이 항을 더할 때 줄어드는 이탈도입니다.",
                    "The deviance removed when this term joins those above.",
                ),
                Text.same(f"{above} − {left} ≈ {figure}"),
                Text("클수록 이 항이 적합을 많이 개선합니다.", "The larger it is, the more the term helps.")
                + _ORDER_MATTERS,
            )
        case "residual_df":
            return Explanation(
                Text("잔차 자유도", "Residual degrees of freedom"),
                Text("이 줄까지의 항을 넣은 모형의 잔차 자유도입니다.", "The residual df of the model up to this row."),
                Text.same(f"df = {n} − {n - int(df_left.value)} = {df_left}") if n else LESS_COEFFICIENTS,
                Text("계수를 하나 추정할 때마다 1씩 줄어듭니다.", "Each estimated coefficient uses up one."),
            )
        case "residual_deviance":
            start = Text(
                "독립변수를 넣기 전의 값, 즉 영 이탈도입니다.", "It is the null deviance, before any predictor."
            )
            return Explanation(
                Text("잔차 이탈도", "Residual deviance"),
                Text("이 줄까지의 항을 넣은 모형의 이탈도입니다.", "The deviance of the model up to this row."),
                start if row == rows[0] else Text.same(f"{above} − {out.figure('anova.deviance', row)} ≈ {figure}"),
                Text("맨 아래 값이 summary의 잔차 이탈도입니다.", "The last one is the summary's residual deviance."),
            )
    df, drop = out.figure("anova.df", row), out.figure("anova.deviance", row)
    if figure.kind == "anova.f_value" and fit:
        return explain_deviance_f(fit, operand(drop), int(df.value), figure)
    return _term_p_value(figure, deviance_tail(fit, drop.shown, df, out.figures.get(f"anova.f_value:{row}")))
