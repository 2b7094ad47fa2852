"""Explanations of the lines that linear and generalised linear summaries share."""

from core.explain.wording import ALIASED, Explanation
from core.methods.regression.fit.summary import GlmSummary, LinearSummary, Summary
from core.methods.regression.notes.coefficient_table import explain_table_figure
from core.methods.regression.notes.degrees_of_freedom import explain_residual_df
from core.methods.regression.notes.influence import (
    RAW_RESIDUAL,
    WEIGHTED_RESIDUAL,
    deviance_residual,
    explain_raw_residual,
    titled_by_row,
)
from core.models.model import COEFFICIENT_COLUMNS
from core.printing.printout import PrintedNumber, Printout
from core.text import Text

_QUARTILES = {
    "Min": Text("최솟값", "minimum"),
    "1Q": Text("제1사분위수", "first quartile"),
    "Median": Text("중앙값", "median"),
    "3Q": Text("제3사분위수", "third quartile"),
    "Max": Text("최댓값", "maximum"),
}


def explain_residual(summary: Summary, place: int, shown: str) -> Explanation:
    assert summary.residuals is not None
    if isinstance(summary, GlmSummary):
        note = deviance_residual(summary)
    elif summary.is_weighted:
        note = WEIGHTED_RESIDUAL
    elif not isinstance(summary, LinearSummary) or summary.fitted is None:
        note = RAW_RESIDUAL
    else:
        fitted = summary.fitted[place]
        note = explain_raw_residual(fitted + summary.residuals.iloc[place], fitted, shown)
    return titled_by_row(note, summary.residuals.index[place])


def _quartile(n: int, out: Printout, figure: PrintedNumber) -> Explanation:
    name, low, high = _QUARTILES[figure.row], out.figure("quartile", "1Q"), out.figure("quartile", "3Q")
    return Explanation(
        Text(f"잔차의 {name.ko}", f"The residuals' {name.en}"),
        Text("잔차는 관측치에서 적합값을 뺀 값입니다.", "A residual is the observed value minus the fitted one."),
        Text(
            f"잔차 {n}개를 크기순으로 놓았을 때의 {name.ko}입니다. 가운데 절반은 {low}에서 {high} 사이에 있습니다.",
            f"It is the {name.en} of the {n} residuals. Their middle half runs from {low} to {high}.",
        ),
        Text(
            "중앙값이 0에 가깝고 제1, 제3사분위수의 절댓값이 비슷하면 잔차가 대체로 대칭입니다. "
            "정규성은 Q-Q 그림으로 확인합니다.",
            "A median near 0 and quartiles of similar size suggest symmetry. Check normality on the Q-Q plot.",
        ),
    )


def explain_omitted(n: int, omitted: int) -> Explanation:
    return Explanation(
        Text("결측값 때문에 빠진 행", "Rows left out for missing values"),
        Text(
            "모형의 변수 가운데 하나라도 값이 없는 행은 쓰지 않습니다.",
            "A row lacking any of the model's variables is not used.",
        ),
        Text.same(f"n = {n + omitted} − {omitted} = {n}"),
        Text(
            "자유도와 모든 통계량은 남은 행으로 계산합니다.",
            "Every statistic and df comes from the remaining rows.",
        ),
    )


def explain_shared(summary: Summary, out: Printout, figure: PrintedNumber) -> Explanation | None:
    if figure.kind == "quartile" and isinstance(summary, LinearSummary):
        return _quartile(summary.n, out, figure)
    if figure.kind == "residual":
        rows = [each.row for each in out.column("residual")]
        return explain_residual(summary, rows.index(figure.row), figure.shown)
    if figure.kind == "df_residual":
        return explain_residual_df(summary.df_residual, summary.n)
    if figure.kind == "omitted":
        return explain_omitted(summary.n, summary.omitted)
    if figure.kind == "aliased" or figure.row in (column.name for column in summary.aliased_columns):
        return ALIASED
    return explain_table_figure(summary, out, figure) if figure.kind in COEFFICIENT_COLUMNS else None
