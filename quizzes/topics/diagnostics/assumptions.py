"""The assumptions by name: the one that a plot shows to fail, and the check that each has."""

from dataclasses import dataclass

from core.methods.regression.analysis.assumptions import in_row_order
from core.tables.simulated_violations import Fault
from core.text import NO_TEXT, Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.multiple_choice import one_of
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft
from quizzes.topics.diagnostics.plots import diagnostic_plot, plot_question
from quizzes.topics.diagnostics.violations import with_violations

# The assumption that each fault breaks, and how that looks. Independence overlaps the others, so it is no option.
_BROKEN: dict[Fault, tuple[Text, Text]] = {
    "curvature": (
        Text("선형성", "Linearity"),
        Text("잔차의 중심이 곡선을 그립니다", "the centre of the residuals follows a curve"),
    ),
    "unequal_variance": (
        Text("등분산성", "Equal variance"),
        Text("잔차의 폭이 깔때기처럼 달라집니다", "the residuals spread like a funnel"),
    ),
    "skew": (
        Text("정규성", "Normality"),
        Text("Q-Q 그림의 점들이 직선에서 벗어나 휩니다", "the points of the Q-Q plot bend away from the line"),
    ),
    "autocorrelation": (
        Text("비상관성", "Uncorrelated errors"),
        Text("시간 순서로 같은 부호의 잔차가 길게 이어집니다", "the residuals keep their sign for long runs in time"),
    ),
}


@standalone("assumptions", 1)
def assumption_in_plot(ctx: TemplateContext) -> QuestionDraft:
    fault = ctx.pick(_BROKEN)
    if fault == "autocorrelation":
        fit_ctx = with_violations(ctx, {fault: 1}, 60)
        plot, name = in_row_order(fit_ctx.analysis), Text("시간순 잔차도", "residuals in time order")
    else:
        fit_ctx = with_violations(ctx, {fault: ctx.pick([1, -1])})
        plot = diagnostic_plot(fit_ctx, "qq" if fault == "skew" else "residuals")
        name = Text("그림", "plot") if fault == "skew" else Text("잔차도", "residual plot")
    look = _BROKEN[fault][1]
    seen = Text(f"이 그림에서는 {look.ko}.", f"Here {look.en}.")

    def claim(each: Fault) -> Claim:
        assumption, sign = _BROKEN[each]
        if each == fault:
            return Claim(assumption, seen + Text(f"{assumption.ko}이 위배된 모습입니다.", "So this assumption fails."))
        expected = Text(f"{assumption.ko}이 위배되면 {sign.ko}.", f"When this assumption fails, {sign.en}.")
        return Claim(assumption, expected + seen, (), M.PATTERN)

    prompt = Text(
        f"아래 {name.ko}에서 가장 뚜렷이 위배된 가정은?",
        f"Judging by the {name.en} below, which assumption fails most clearly?",
    )
    return plot_question(fit_ctx, prompt, tuple(map(claim, _BROKEN)), plot)


@dataclass(frozen=True)
class _Check:
    """What is checked, the tools for it, and how they are read."""

    target: Text
    tools: tuple[Text, ...]
    reading: Text


_CHECKS = (
    _Check(
        Text("오차의 정규성", "the errors' normality"),
        (Text("Q-Q 그림", "a Q-Q plot"), Text("샤피로-윌크 검정", "the Shapiro-Wilk test")),
        Text(
            "정규성은 잔차의 Q-Q 그림이나 샤피로-윌크 검정(귀무가설: 정규분포를 따른다)으로 확인합니다.",
            "Normality is checked by a Q-Q plot of the residuals, or by the Shapiro-Wilk test, "
            "whose null is normality.",
        ),
    ),
    _Check(
        Text("관측치의 영향력", "a row's influence"),
        (Text("쿡의 거리", "Cook's distance"),),
        Text(
            "쿡의 거리는 관측치 하나를 뺐을 때 적합값이 달라지는 정도, 즉 영향력을 측정합니다.",
            "Cook's distance measures influence: how far the fitted values move when one row is left out.",
        ),
    ),
    _Check(
        Text("오차의 자기상관", "the errors' autocorrelation"),
        (Text("더빈-왓슨 검정", "the Durbin-Watson test"),),
        Text(
            "더빈-왓슨 검정(귀무가설: 자기상관이 없다)은 이웃한 오차끼리의 상관을 봅니다.",
            "The Durbin-Watson test looks at neighbouring errors. Its null is that they are uncorrelated.",
        ),
    ),
    _Check(
        Text("오차의 등분산성", "the errors' equal variance"),
        (Text("잔차 대 적합값 그림", "a plot of residuals against fitted values"),),
        Text(
            "등분산성은 잔차 대 적합값 그림에서 잔차의 폭이 고른지로 확인합니다.",
            "Equal variance shows in the residuals against the fitted values, as a band of even width.",
        ),
    ),
    _Check(
        Text("다중공선성", "multicollinearity"),
        (Text("분산팽창요인(VIF)", "the variance inflation factor"),),
        Text(
            "분산팽창요인(VIF)은 독립변수끼리 겹치는 정도, 즉 다중공선성을 측정합니다.",
            "The variance inflation factor measures multicollinearity: how far the predictors overlap.",
        ),
    ),
)


def _matching(ctx: TemplateContext, asked: _Check, prompt: Text, names: dict[_Check, Text]) -> QuestionDraft:
    rivals = (
        Claim(name.capitalised(), check.reading + asked.reading, (), M.OTHER_FAULT)
        for check, name in names.items()
        if check is not asked
    )
    claims = one_of(ctx, Claim(names[asked].capitalised(), asked.reading), rivals)
    return QuestionDraft(NO_EXHIBIT, prompt, claims, setting=NO_TEXT)


@standalone("tests", 1, source="concept")
def tool_for_check(ctx: TemplateContext) -> QuestionDraft:
    asked = ctx.pick(_CHECKS)
    prompt = Text(
        f"회귀분석에서 {asked.target.ko}을(를) 확인하는 방법으로 가장 적절한 것은?",
        f"In a regression, which is the best way to check {asked.target.en}?",
    )
    return _matching(ctx, asked, prompt, {check: ctx.pick(check.tools) for check in _CHECKS})


@standalone("tests", 1, source="concept")
def purpose_of_tool(ctx: TemplateContext) -> QuestionDraft:
    tool = ctx.pick((asked := ctx.pick(_CHECKS)).tools)
    prompt = Text(
        f"회귀진단에서 {tool.ko}(으)로 주로 확인하는 것은?",
        f"In regression diagnostics, what is {tool.en} mainly used to check?",
    )
    return _matching(ctx, asked, prompt, {check: check.target for check in _CHECKS})
