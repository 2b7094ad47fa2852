"""Explanations of the outlier test and of the measures of influence."""

import math
from dataclasses import replace

from core.explain.cell import Cell, Explainers
from core.explain.notes import Notes, figure_notes, notes_for, place_of
from core.explain.wording import LEVEL, SAMPLING_SPREAD, Explanation, against_level, bracketed, number
from core.methods.influence.fit import MEASURES, InfluenceMeasures, OutlierTest, flag_rules, outlier_df
from core.methods.regression.diagnostics.deletion import leverages
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.notes.influence import explain_leverage, explain_row, titled_by_row
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code

CHECK_THE_ROW = Text(
    "입력 오류나 특별한 사정이 있는지 먼저 확인하고, 근거 없이 지우지는 마세요.",
    "Look for an error or a special cause, and do not drop it without one.",
)
_APPROXIMATE = Text("다시 적합하지 않고 구한 근삿값입니다.", "It is approximated without refitting.")
_UNDEFINED = Explanation(
    Text("정의되지 않는 값", "An undefined value"),
    Text(
        "레버리지가 1인 행이거나, 이 행을 빼면 나머지 행이 오차 없이 적합되어 0으로 나누게 됩니다.",
        "The row has leverage 1, or the other rows fit exactly without it, so this divides by 0.",
    ),
    NO_TEXT,
    Text(
        "행이 하나뿐인 범주가 있는지, 행이 너무 적지 않은지 확인하세요.",
        "Look for a level with one row, or too few rows.",
    ),
)
_RULES = {
    "dfbetas": "|DFBETAS| > {}",
    "dffits": "|DFFITS| > 3√(p / (n − p)) = {}",
    "covratio": "|COVRATIO − 1| > 3p / (n − p) = {}",
    "cooks_distance": "D > F(0.5; p, n − p) = {}",
    "leverage": "h > 3p / n = {}",
}


def _against_flag(fit: Fit, kind: str, value: float) -> Text:
    limit = flag_rules(fit)[kind]
    rule, past = _RULES[kind].format(number(limit, 3)), abs(value - (kind == "covratio")) > limit
    counts = Text(f"p는 계수의 수({fit.rank})입니다.", f"Here p is the number of coefficients, {fit.rank}.")
    return Text(
        f"R이 별표를 붙이는 기준은 {rule}이고, 이 행은 {'해당합니다' if past else '해당하지 않습니다'}.",
        f"R flags a row where {rule}, and this {'is' if past else 'is not'} one.",
    ) + (NO_TEXT if kind == "dfbetas" else counts)


def _past_textbook(value: float, formula: str, limit: float) -> Text:
    past, rule = abs(value) > limit, f"{formula} = {number(limit, 3)}"
    return Text(
        f"교재에서 흔히 쓰는 기준({rule})과 비교하면 절댓값이 {'더 큽니다' if past else '더 크지 않습니다'}.",
        f"Its size is {'' if past else 'not '}above the textbooks' usual cutoff, {rule}.",
    )


def _of_coefficient(fit: Fit, kind: str, column: int, value: float) -> Explanation:
    name = code(fit.estimated_columns[column].name)
    what = Text(
        f"모든 행으로 추정한 {name}의 계수에서, 이 행을 빼고 추정한 계수를 뺀 값입니다.",
        f"The coefficient of {name} from all the rows, minus that without this row.",
    )
    if kind == "dfbeta":
        sign = Text(
            "양수이면 이 행이 계수를 크게, 음수이면 작게 만듭니다.",
            "If it is positive, this row raises the coefficient; if negative, it lowers it.",
        )
        return Explanation(Text.same("DFBETA"), what, Text.same("b − b₍ᵢ₎"), sign)
    scaled = Text("표준오차로 나누어 단위를 없앴습니다.", "It is divided by the standard error, so it has no units.")
    how = Text("(b − b₍ᵢ₎) / (s₍ᵢ₎로 구한 b의 표준오차)", "(b − b₍ᵢ₎) / (the standard error of b, using s₍ᵢ₎)")
    rules = _against_flag(fit, kind, value) + _past_textbook(value, "2 / √n", 2 / math.sqrt(fit.n))
    return Explanation(Text.same("DFBETAS"), what + scaled, how, rules)


def _of_deletion(fit: Fit, kind: str, row: int, value: float, shown: str) -> Explanation:
    if kind == "sigma_without":
        return Explanation(
            Text("제외 잔차 표준오차 s₍ᵢ₎", "Deleted residual standard error s₍ᵢ₎"),
            Text("이 행을 빼고 적합했을 때의 잔차 표준오차입니다.", "The residual standard error without this row."),
            Text.same("s₍ᵢ₎ = √((Σe² − eᵢ² / (1 − hᵢ)) / (n − p − 1))"),
            Text(
                "다른 행의 값보다 많이 작으면 이 행이 잘 맞지 않는 것입니다.",
                "If it is far below the others, this row fits badly.",
            ),
        )
    if kind == "covratio":
        what = Text(
            "이 행을 뺐을 때 계수의 공분산행렬의 행렬식이 몇 배가 되는지입니다. "
            "1보다 크면 이 행이 추정을 더 정밀하게, 작으면 덜 정밀하게 만듭니다.",
            "The determinant of the coefficients' covariance without this row, over that with it. "
            "Above 1 the row makes the estimates more precise, and below 1 less.",
        )
        how = Text.same("(s₍ᵢ₎² / s²)ᵖ / (1 − h)")
        return Explanation(Text("공분산비(COVRATIO)", "Covariance ratio"), what, how, _against_flag(fit, kind, value))
    what = Text(
        "이 행을 뺐을 때 이 행의 적합값이 표준오차의 몇 배만큼 변하는지입니다. "
        "t는 스튜던트화 잔차, h는 레버리지입니다.",
        "How many standard errors this row's fitted value moves if the row is left out. "
        "Here t is the studentised residual, and h the leverage.",
    )
    leverage, working = leverages(fit)[row], NO_TEXT
    if isinstance(fit, LinearFit) and leverage:
        t, h = bracketed(number(value * math.sqrt(1 / leverage - 1), 5)), number(leverage, 7)
        working = Text.same(f"t × √(h / (1 − h)) = {t} × √({h} / (1 − {h})) ≈ {shown}")
    rules = _against_flag(fit, kind, value) + _past_textbook(value, "2√(p / n)", 2 * math.sqrt(fit.rank / fit.n))
    return Explanation(Text.same("DFFITS"), what, working, rules)


def _explain_measure(fit: Fit, kind: str, row: int, column: int, value: float, shown: str) -> Explanation:
    if not math.isfinite(value) or not fit.df_residual:
        note = _UNDEFINED
    elif kind in ("leverage", "studentised", "cooks_distance"):
        note = explain_row(kind, fit, row, shown)
    else:
        is_of_coefficient = kind.startswith("dfbeta")
        note = (
            _of_coefficient(fit, kind, column, value)
            if is_of_coefficient
            else _of_deletion(fit, kind, row, value, shown)
        )
        note = note if isinstance(fit, LinearFit) else replace(note, what=note.what + _APPROXIMATE)
    return titled_by_row(note, str(fit.frame.row_names[row]))


def _kind_of(measures: InfluenceMeasures, column: int) -> str:
    return "dfbetas" if column < measures.fit.rank else [*MEASURES.values()][column - measures.fit.rank]


def _in_table(measures: InfluenceMeasures, row: int, column: int, shown: str) -> Explanation:
    fit, kind, value = measures.fit, _kind_of(measures, column), measures.values[row, column]
    note = _explain_measure(fit, kind, row, column, value, shown)
    is_shared = kind in ("leverage", "cooks_distance") and math.isfinite(value)
    return replace(note, conclusion=_against_flag(fit, kind, value) + note.conclusion) if is_shared else note


def _flag(measures: InfluenceMeasures, row: int) -> Explanation:
    past = ", ".join(
        code(header) for header, flagged in zip(measures.headers, measures.flags[row], strict=True) if flagged
    )
    return Explanation(
        Text("영향점 후보 표시", "The mark of a possibly influential row"),
        Text("측도 가운데 하나라도 R의 기준을 넘은 행에 붙습니다.", "It marks a row with any measure past R's rule."),
        Text(f"기준을 넘은 측도: {past}", f"Past the rule: {past}"),
        Text("살펴보라는 표시일 뿐입니다.", "It only asks for a look.") + CHECK_THE_ROW,
    )


@notes_for.method(InfluenceMeasures)
def _measures_notes(measures: InfluenceMeasures, out: Printout) -> Notes:
    def explain(figure: PrintedNumber) -> Explanation:
        row, column = place_of(figure)
        return _flag(measures, row) if figure.kind == "flag" else _in_table(measures, row, column, figure.shown)

    return figure_notes(out, explain, measures.fit)


def bonferroni_against_level(p_value: float) -> str:
    return against_level(p_value) if p_value <= 1 else "p > 1"


def outlier_verdict(p_value: float) -> Text:
    """From a Bonferroni p-value."""
    comparison = bonferroni_against_level(p_value)
    if p_value < LEVEL:
        found = Text(
            f"보정한 {comparison}이므로 유의수준 5%에서 이상치로 판정합니다.",
            f"As the adjusted {comparison}, it is an outlier at the 5% level.",
        )
        return found + CHECK_THE_ROW
    return Text(
        f"보정한 {comparison}이므로 유의수준 5%에서 이상치라는 증거가 부족합니다.",
        f"As the adjusted {comparison}, there is no evidence at the 5% level that it is an outlier.",
    )


def _outlier_cell(cell: Cell) -> Explanation:
    test: OutlierTest = cell.origin.detail
    value, p_value, df = test.studentised[cell.row], test.p_values[cell.row], outlier_df(test.fit)
    if cell.column == 0:
        return _explain_measure(test.fit, "studentised", test.rows[cell.row], 0, value, cell.shown)
    if cell.column == 1:
        size = number(abs(value), 7) if math.isfinite(value) else "∞"
        note = Explanation(
            Text("보정하지 않은 p-value", "Unadjusted p-value"),
            Text(
                "미리 정해 둔 한 행이 이상치가 아닐 때, 스튜던트화 잔차의 절댓값이 이만큼 또는 그보다 클 확률입니다.",
                "The chance of a studentised residual this large in one row, chosen beforehand, that is no outlier.",
            ),
            Text.same(f"p = 2 × P({'Z' if df is None else f't({df})'} > {size}) ≈ {cell.shown}"),
            Text(
                "여러 행 가운데 잔차가 큰 행을 골랐으므로 이 값은 지나치게 작습니다. 본페로니 p-value로 판단하세요.",
                "The row was picked for its large residual, so this is too small. Judge by the Bonferroni p-value.",
            ),
        )
        return titled_by_row(note, cell.row_name)
    what = Text(
        f"{test.count:,}개 행을 모두 검정한 셈이므로 p-value에 행의 수를 곱한 값입니다. "
        "1을 넘으면 R은 NA로 출력합니다.",
        f"In effect all {test.count:,} rows were tested, so the p-value is multiplied by their number. "
        "R prints NA if that exceeds 1.",
    )
    how = Text.same(f"n × p = {test.count} × {number(p_value, 7)} ≈ {cell.shown}")
    note = Explanation(Text("본페로니 p-value", "Bonferroni p-value"), what, how, outlier_verdict(test.count * p_value))
    return titled_by_row(note, cell.row_name)


def _hat_cell(cell: Cell) -> Explanation:

    return titled_by_row(explain_leverage(cell.value, cell.origin.detail, len(cell.vector)), cell.row_name)


def _noteworthy_cell(cell: Cell) -> Explanation:
    kind = ("studentised", "leverage", "cooks_distance")[cell.column]
    return _explain_measure(cell.subject, kind, cell.origin.detail[cell.row], 0, cell.value, cell.shown)


_OF_ESTIMATES = {
    "correlation": Explanation(
        Text("계수 추정값의 상관계수", "Correlation of two estimates"),
        Text(
            "표본이 달라질 때 두 계수의 추정값이 함께 움직이는 정도입니다.",
            "How two estimates move together across samples.",
        ),
        Text("공분산 / 두 표준오차의 곱", "their covariance / the product of their standard errors"),
        Text("변수끼리의 상관계수와는 다릅니다.", "It is not the correlation of the variables."),
    ),
    "std.err": Explanation(
        Text("계수의 표준오차", "Standard error of a coefficient"),
        SAMPLING_SPREAD,
        Text("s²(XᵀX)⁻¹의 대각원소의 제곱근", "the root of a diagonal entry of s²(XᵀX)⁻¹"),
        Text("작을수록 정밀한 추정입니다.", "The smaller it is, the more precise the estimate."),
    ),
    "cov.scaled": Explanation(
        Text("계수 추정값의 공분산", "Covariance of two estimates"),
        Text("계수 추정값의 분산-공분산행렬의 원소입니다.", "An entry of the estimates' covariance matrix."),
        Text.same("s²(XᵀX)⁻¹"),
        Text("대각원소의 제곱근이 표준오차입니다.", "The roots of its diagonal are the standard errors."),
    ),
    "cov.unscaled": Explanation(
        Text("(XᵀX)⁻¹의 원소", "An entry of (XᵀX)⁻¹"),
        Text("독립변수의 값만으로 정해집니다.", "It depends only on the predictors."),
        Text.same("(XᵀX)⁻¹"),
        Text("MSE를 곱하면 계수 추정값의 공분산이 됩니다.", "Times the MSE, it is the estimates' covariance."),
    ),
}

CELLS: Explainers = {
    "of_estimates": lambda cell: _OF_ESTIMATES[cell.origin.detail],
    **dict.fromkeys(
        ("dffits", "dfbeta", "dfbetas", "covratio", "sigma_without"),
        lambda cell: _explain_measure(cell.subject, cell.origin.kind, cell.row, cell.column, cell.value, cell.shown),
    ),
    "influence_measures": lambda cell: _in_table(cell.origin.detail, cell.row, cell.column, cell.shown),
    "outlier_test": _outlier_cell,
    "noteworthy": _noteworthy_cell,
    "hat": _hat_cell,
}
