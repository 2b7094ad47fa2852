"""Deciding a test against a critical value."""

from dataclasses import replace
from itertools import product

from scipy import special

from core.explain.wording import LEVEL
from core.models.tails import critical_value
from core.printing.printout import Line, PrintedNumber, Printout
from core.text import Text, code
from quizzes.authoring.context import SummaryContext, TemplateContext
from quizzes.authoring.facts.decisions import significant_sets
from quizzes.authoring.forms.excerpts import coefficient_table
from quizzes.authoring.forms.multiple_choice import Member
from quizzes.authoring.forms.worked import worked
from quizzes.authoring.model_sampling import ModelShape
from quizzes.authoring.synthetic.textbook_table import textbook_table
from quizzes.authoring.template import on_summary, standalone
from quizzes.questions.exhibit import Exhibit, Passage
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, keys, require


@standalone("critical-value", 2)
def critical_f(ctx: TemplateContext) -> QuestionDraft:
    # Fitted models are nearly all significant, so the table is invented.
    table = textbook_table(ctx, (1.5, 1.5, 2, 2, 2.5, 4, 5, 6, 8))
    k, df, ssr, sse, f_value = (table[name] for name in ("k", "df", "ssr", "sse", "f"))
    ratio = (worked(ssr) / k) / (worked(sse) / df)
    critical = round(float(special.fdtri(k.printed, df.printed, 0.95)), 2)
    require(abs(f_value.printed / critical - 1) > 0.15)
    beyond = f_value.printed > critical
    found = Text(
        f"F₀ = MSR / MSE = {ratio} = {f_value}이고, 임계값({critical:.2f})보다 {'큽니다' if beyond else '작습니다'}.",
        f"F₀ = MSR / MSE = {ratio} = {f_value}, which is {'above' if beyond else 'below'} {critical:.2f}.",
    )
    rule = Text(
        "F 통계량이 임계값보다 클 때 귀무가설(기울기가 모두 0)을 기각하고, 모형이 유의하다고 합니다.",
        "The null, that every slope is 0, is rejected when F₀ is above the critical value: "
        "then the model is significant.",
    )

    def claim(above: bool, significant: bool) -> Claim:
        sentence = Text(
            f"F 통계량이 임계값{'을 초과' if above else '에 미달'}하므로 모형은 "
            f"{'유의하다' if significant else '유의하지 않다'}.",
            f"F₀ is {'above' if above else 'below'} the critical value, "
            f"so the model is {'' if significant else 'not '}significant.",
        )
        slip = M.DECISION_REVERSED if above != significant else None if above == beyond else M.WRONG_FORMULA
        return Claim(sentence, found + rule, ratio.evidence, slip)

    given = Text(
        f"유의수준 5%의 임계값은 F({k}, {df}) = {critical:.2f}이다.",
        f"The 5% critical value is F({k}, {df}) = {critical:.2f}.",
    )
    prompt = Text(
        "아래 표에서 ?로 가린 F 통계량을 구하여 내린 결론으로 옳은 것은?",
        "What follows from the test statistic F₀, marked “?”?",
    )
    claims = tuple(claim(*pair) for pair in product((True, False), repeat=2))
    exhibit = table.leaving("k", "df", "total_df", "ssr", "sse", "sst").asking(f_value)
    return QuestionDraft(exhibit, prompt, claims, given=given, setting=table.setting)


def critical_t_value(ctx: SummaryContext) -> tuple[float, Text]:
    """The critical value of a two-sided t test at 5%, with the sentence that gives it."""
    df = ctx.summary.df_residual
    critical = round(critical_value(1 - LEVEL, df), 3)
    return critical, Text(
        f"자유도가 {df}인 t 분포의 상위 2.5% 임계값은 {critical:.3f}이다.",
        f"The upper 2.5% point of t on {df} degrees of freedom is {critical:.3f}.",
    )


def _against(statistic: PrintedNumber, critical: float) -> Member:
    size, name = abs(statistic.printed), code(statistic.row)
    require(abs(size / critical - 1) > 0.05)
    reason = Text(
        f"{name}의 t값({statistic})은 절댓값이 {critical:.3f}보다 "
        f"{'커서 유의합니다' if size > critical else '작아서 유의하지 않습니다'}.",
        f"For {name}, t = {statistic} is {'beyond' if size > critical else 'within'} ±{critical:.3f}.",
    )
    return Member(size > critical, reason, keys(statistic))


def _ending_at_p_value(line: Line, width: int) -> Line:
    """A row without its stars, and with its p-value widened into the spaces before it."""
    for place, span in enumerate(line):
        if isinstance(span, PrintedNumber) and span.kind == "p_value":
            start = max(at for at in range(place) if isinstance(line[at], PrintedNumber)) + 1
            gap = "".join(map(str, line[start:place]))[width - len(span.shown) :]
            return *line[:start], gap, replace(span, shown=span.shown.rjust(width))
    return line


def _without_p_values(ctx: SummaryContext) -> Exhibit:
    """The coefficients with their p-values hidden. The stars, or a blank's width, would give the answer away."""
    exhibit = coefficient_table(ctx)
    p_values = [ctx.row(column).p_value for column in ctx.summary.estimated_columns]
    width = max(len(each.shown) for each in p_values)
    lines = (_ending_at_p_value(line, width) for line in exhibit.excerpt.lines)
    exhibit = exhibit.showing(Passage(exhibit.command, Printout(tuple(lines))))
    return exhibit.hiding(*keys(*p_values))


@on_summary("critical-value", 2, ModelShape(predictors=(3, 6)))
def critical_t(ctx: SummaryContext) -> QuestionDraft:
    require(ctx.summary.df_model <= 6)
    critical, given = critical_t_value(ctx)
    members = {Text.same(code(each.name)): _against(ctx.row(each).statistic, critical) for each in ctx.columns()}
    prompt = Text(
        "유의수준 5%의 양측검정에서 유의한 회귀계수를 모두 고른 것은? (절편 제외)",
        "Leaving the intercept aside, which option lists exactly the coefficients that differ significantly from 0 "
        "in a two-sided test at the 5% level?",
    )
    return QuestionDraft(_without_p_values(ctx), prompt, significant_sets(ctx, members), given=given)
