"""Whether a fit's assumptions hold, in words. A passed test is only a lack of evidence against."""

from dataclasses import dataclass

import numpy as np

from core.diagnostics.assumptions import (
    SHAPIRO_WILK_ROWS,
    breusch_pagan,
    curvature_p_value,
    durbin_watson,
    shapiro_wilk,
)
from core.diagnostics.panels import COOK_LEVELS, PanelName
from core.explain.checklist import ASSUMPTIONS, LOGISTIC_ASSUMPTIONS, AssumptionName
from core.explain.wording import LEVEL, against_level, number
from core.memo import remembered
from core.models.fit import Fit
from core.models.linear import LinearFit
from core.text import Text, code, codes

_FEWEST_DF = 3
_MISSED_CURVE = (
    Text("모형이 놓친 곡선 관계나 교호작용이 있다는", "the model misses a curve or an interaction"),
    Text("제곱항이나 교호작용을 넣거나 변수를 변환해 보세요.", "Try a squared term, an interaction or a transform."),
)
_MISSED_INTERACTION = (
    Text("변수들의 효과가 가법적이지 않다는", "the predictors' effects do not simply add up"),
    Text("교호작용을 넣어 보세요.", "Try an interaction."),
)
_MISSED_INTERCEPT = (
    Text("모형이 절편이나 곡선 관계를 놓쳤다는", "the model misses an intercept or a curve"),
    Text("먼저 절편을 넣어 보세요.", "Try an intercept first."),
)


@dataclass(frozen=True)
class Check:
    """`doubted` is None where nothing could be tested. `panel` is the plot that shows it."""

    name: Text
    doubted: bool | None
    finding: Text
    panel: PanelName | None = None

    @property
    def sentence(self) -> Text:
        return Text.join([self.name, self.finding], ": ")


def _tested(name: Text, panel: PanelName | None, test: Text, p_value: float, fault: Text, remedy: Text) -> Check:
    """`fault` completes "evidence that …"."""
    figures = Text(f"({test.ko}, {against_level(p_value)})", f"({test.en}, {against_level(p_value)})")
    if p_value < LEVEL:
        finding = Text(f"{fault.ko} 증거가 있습니다{figures.ko}.", f"There is evidence that {fault.en} {figures.en}.")
        return Check(name, True, finding + remedy, panel)
    finding = Text(f"{fault.ko} 증거가 부족합니다{figures.ko}.", f"There is no evidence that {fault.en} {figures.en}.")
    return Check(name, False, finding, panel)


def _untested(name: Text, panel: PanelName | None) -> Check:
    finding = Text(
        "이 모형에서는 검정하지 않았습니다. 그림으로 판단하세요.", "Not tested for this model. Judge it from the plot."
    )
    return Check(name, None, finding, panel)


def _what_is_missed(fit: Fit) -> tuple[Text, Text]:
    """A variable with two values cannot curve."""
    variables = fit.frame.variables.values()
    if all(each.kind == "factor" or len(np.unique(each.values)) <= 2 for each in variables):
        return _MISSED_INTERACTION
    # Without an intercept, a factor's levels each have their own.
    has_constant = fit.terms.intercept or any(each.level and not each.reference for each in fit.design.columns)
    return _MISSED_CURVE if has_constant else _MISSED_INTERCEPT


def _linearity(fit: Fit) -> Check:
    linear = isinstance(fit, LinearFit)
    name = (ASSUMPTIONS if linear else LOGISTIC_ASSUMPTIONS)["linearity"].name
    if (p_value := curvature_p_value(fit)) is None:
        return _untested(name, "residuals")
    return _tested(
        name,
        "residuals",
        Text("적합값 제곱항 검정", "test of squared fitted values")
        if linear
        else Text("로짓 제곱항 검정", "test of the squared logit"),
        p_value,
        *_what_is_missed(fit),
    )


def _can_log(fit: Fit) -> bool:
    return bool(fit.response.min() > 0) and "log" not in fit.response_label


def _equal_variance(fit: LinearFit) -> Check:
    name = ASSUMPTIONS["equal_variance"].name
    if not fit.df_model or not fit.terms.intercept or fit.is_weighted:
        return _untested(name, "scale")
    return _tested(
        name,
        "scale",
        Text("브로이슈-페이건 검정", "Breusch-Pagan"),
        breusch_pagan(fit).p_value,
        Text("오차의 분산이 일정하지 않다는", "the errors' variance changes"),
        Text(
            "종속변수의 로그 변환이나 가중최소제곱법을 고려하세요.",
            "Consider a log of the response, or weighted least squares.",
        )
        if _can_log(fit)
        else Text("가중최소제곱법을 고려하세요.", "Consider weighted least squares."),
    )


def _normality(fit: LinearFit) -> Check:
    name = ASSUMPTIONS["normality"].name
    if fit.n not in SHAPIRO_WILK_ROWS:
        return _untested(name, "qq")
    return _tested(
        name,
        "qq",
        Text("샤피로-윌크 검정", "Shapiro-Wilk"),
        shapiro_wilk(fit.residuals).p_value,
        Text("오차가 정규분포를 따르지 않는다는", "the errors are not normal"),
        Text(
            "이상치를 살피고 종속변수의 변환을 고려하세요.",
            "Look for outliers, and consider transforming the response.",
        ),
    )


def _independence(fit: LinearFit) -> Check:
    name = Text("독립성·비상관성", "Independence")
    if fit.is_weighted:
        return _untested(name, None)
    test = durbin_watson(fit, "two.sided")
    return _tested(
        name,
        None,
        Text(
            f"더빈-왓슨 양측 검정, DW = {number(test.statistic, 3)}",
            f"two-sided Durbin-Watson, DW = {number(test.statistic, 3)}",
        ),
        test.p_value,
        Text("이웃한 행의 오차끼리 상관되어 있다는", "neighbouring rows' errors are correlated"),
        Text(
            "행이 시간 순서라면 자기상관을 의심하세요. 다른 기준으로 정렬된 자료라면 정렬 탓일 수 있습니다.",
            "If rows are in time order, suspect autocorrelation. If they are sorted by something else, "
            "the sorting may be the cause.",
        ),
    )


def _influence(fit: Fit) -> Check:
    name, distances = Text("영향점", "Influence"), fit.observations["cooks_distance"]
    if len(pinned := distances.index[distances.isna()]):
        finding = Text(
            f"레버리지가 1인 행이 {len(pinned)}개 있습니다({codes(pinned, 3)}). "
            "이런 행은 적합값이 언제나 관측값과 같고, 표준화 잔차 그림에는 나오지 않습니다.",
            f"Leverage is 1 in {len(pinned)} of the rows ({codes(pinned, 3)}). "
            "The fit always passes through such rows. Plots of standardised residuals leave them out.",
        )
        return Check(name, True, finding, "leverage")
    row, largest, bound = code(distances.idxmax()), number(distances.max(), 3), COOK_LEVELS[0]
    doubted = bool(distances.max() > bound)
    finding = Text(
        f"쿡의 거리는 {row} 행이 가장 큽니다({largest}).", f"Row {row} has the largest Cook's distance, {largest}."
    )
    if doubted:
        finding += Text(
            f"경험적 기준 {bound}보다 크니 이 행의 값을 확인하세요.",
            f"It exceeds the rule of thumb of {bound}: check that row.",
        )
    else:
        finding += Text(f"경험적 기준({bound})을 넘는 행은 없습니다.", f"No row exceeds the rule of thumb of {bound}.")
    return Check(name, doubted, finding, "leverage")


@remembered
def checks(fit: Fit) -> list[Check]:
    """For a fit that is neither perfect nor separated."""
    if fit.df_residual < _FEWEST_DF:
        finding = Text(
            "잔차 자유도가 너무 작아 가정을 검정할 수 없습니다.",
            "There are too few residual degrees of freedom to test.",
        )
        return [Check(Text("표본 크기", "Sample size"), None, finding)]
    if isinstance(fit, LinearFit):
        return [_linearity(fit), _equal_variance(fit), _normality(fit), _independence(fit), _influence(fit)]
    by_design = Text(
        "자료를 모은 방법으로 판단합니다. 로지스틱 회귀는 오차의 정규성과 등분산성을 가정하지 않습니다.",
        "Judge it from how the data were collected. "
        "Logistic regression assumes neither normal errors nor equal variance.",
    )
    return [
        _linearity(fit),
        _influence(fit),
        Check(LOGISTIC_ASSUMPTIONS["independence"].name, None, by_design),
    ]


def check_of(fit: Fit, assumption: AssumptionName) -> Check:
    """Independence and uncorrelated errors share one."""
    panels: dict[AssumptionName, PanelName] = {"linearity": "residuals", "equal_variance": "scale", "normality": "qq"}
    return next((check for check in checks(fit) if check.panel == panels.get(assumption)), checks(fit)[0])
