"""Reading the trace of `step()`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.explain.wording import number
from core.methods.regression.fit.logistic import LogisticFit
from core.methods.selection.analysis.trace import SelectionStep, SelectionTrace
from core.methods.selection.fit.candidates import NO_CHANGE
from core.methods.selection.readings.steps import explain_move
from core.printing.blocks import Block
from core.printing.printout import PrintedNumber
from core.text import Text, code
from quizzes.authoring.context import FitContext
from quizzes.authoring.forms.calculation import Slip, calculation, with_rule
from quizzes.authoring.forms.click_a_number import Decoy, pointing
from quizzes.authoring.forms.multiple_choice import Member, one_of, sets
from quizzes.authoring.forms.true_false_statements import Writer, statement_item
from quizzes.authoring.guards import precise_value
from quizzes.authoring.template import on_model
from quizzes.authoring.variables import require_no_interaction
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, keys, require
from quizzes.topics.selection.facts import (
    Trace,
    final_terms,
    final_value,
    first_move,
    lower_is_better,
    none_row,
    refitting,
)
from quizzes.topics.selection.searches import (
    FEW,
    SEVERAL,
    action,
    ends_of_trace,
    excerpt_of,
    moved_term,
    ranking,
    run_step,
    selection_mistake,
    steps_with_rows,
)


def _moves(
    ctx: FitContext, search: SelectionTrace, step: SelectionStep, prompt: Text, worded: Callable[[str], Text]
) -> QuestionDraft:
    """A question on one table, whose options are its rows."""
    out = step.tables[0].printout
    (best, *others), current = ranking(out), out.figure("move.aic", NO_CHANGE)

    def rival(figure: PrintedNumber) -> Claim:
        reason = Text(
            f"{code(figure.row)} 행의 AIC는 {figure}이고, {code(best.row)} 행이 {best}(으)로 더 낮습니다.",
            f"Row {code(figure.row)} has an AIC of {figure}, and row {code(best.row)} is lower, at {best}.",
        )
        return Claim(
            worded(figure.row), reason, keys(figure, best), selection_mistake(figure, current, M.CRITERION_REVERSED)
        )

    key = Claim(worded(best.row), explain_move(search, step), keys(best, current))
    return QuestionDraft(excerpt_of(search, out), prompt, one_of(ctx, key, map(rival, others)))


@on_model("trace", 2, SEVERAL)
def next_move(ctx: FitContext) -> QuestionDraft:
    search = run_step(ctx)
    prompt = Text("아래 단계에서 내리는 결정으로 옳은 것은?", "What does the search do at the step below?")
    return _moves(ctx, search, ctx.pick(steps_with_rows(search, 4)), prompt, action)


@on_model("trace", 1, SEVERAL)
def next_variable(ctx: FitContext) -> QuestionDraft:
    adds = ctx.random.random() < 0.35
    search = run_step(ctx, "forward" if adds else "backward")
    step = ctx.pick(steps_with_rows(search, 4))
    # Most backward tables are a search's last, and "none" should be no safer a guess than the others.
    require(step.move or ctx.random.random() < 0.6)
    verb = Text("추가", "added") if adds else Text("제거", "dropped")
    prompt = Text(f"다음 단계에서 {verb.ko}되는 변수는?", f"Which variable is {verb.en} at the next step?")
    return _moves(ctx, search, step, prompt, moved_term)


@on_model("trace", 1, SEVERAL)
def next_aic(ctx: FitContext) -> QuestionDraft:
    search = run_step(ctx)
    step = ctx.pick(each for each in steps_with_rows(search, 3) if each.move)
    out = step.tables[0].printout
    best, *others = ranking(out)
    reason = Text(
        f"이 단계에서는 {code(best.row)} 행을 선택합니다.", f"The next move is {code(best.row)}."
    ) + explain_move(search, step)
    now = Text("현재 모형의 AIC입니다.", "That is the AIC of the model as it stands.")
    worse = Text("선택되지 않는 후보의 AIC입니다.", "That is the AIC of a move that is not made.")
    decoys = [
        Decoy(out.figure("move.current"), M.WRONG_FIGURE, now + reason),
        *(
            Decoy(each, M.STOPPING_RULE, now + reason)
            if each.row == NO_CHANGE
            else Decoy(each, M.NOT_THE_BEST, worse + reason)
            for each in others
        ),
    ]
    asked = Text("다음 단계에 선택되는 모형의 AIC", "the AIC of the model that is chosen next")
    return pointing(
        replace(excerpt_of(search, out), blocks=((Block(out, step.tables[0]),),)), asked, best, reason, decoys
    )


@on_model("trace", 1, FEW)
def final_model(ctx: FitContext) -> QuestionDraft:
    # An interaction's label can change with its variables' order.
    require_no_interaction(ctx)
    trace = Trace.of(ctx)
    exhibit, final, labels = (
        ends_of_trace(trace.search, with_first_table=False),
        trace.search.steps[-1].terms.labels,
        ctx.fit.terms.labels,
    )
    kept, last = ctx.pick([True, False]), trace.current(-1)
    members = {
        Text.same(code(label)): Member(
            (label in final) == kept,
            Text(
                f"{code(label)}은(는) 마지막 단계의 모형식에 {'있습니다' if label in final else '없습니다'}.",
                f"{code(label)} is {'' if label in final else 'not '}in the last step's formula.",
            ),
            keys(last),
        )
        for label in labels
    }
    given = Text("시작 모형과 마지막 단계만 나타냈다.", "Just the starting model and the last step are shown.")
    prompt = Text(
        f"후보 변수 중 최종 모형에 {'포함된' if kept else '포함되지 않은'} 것을 모두 고른 것은?",
        f"Which option lists exactly the candidates that the final model {'includes' if kept else 'leaves out'}?",
    )
    return QuestionDraft(exhibit, prompt, sets(ctx, members, M.STOPPING_RULE), given=given)


@on_model("trace", 2, FEW)
def wrong_reading(ctx: FitContext) -> QuestionDraft:
    trace = Trace.of(ctx)
    generalities = ctx.sample([lower_is_better(), none_row(), refitting()], 2)
    facts: list[Writer[Trace]] = [first_move, final_terms, final_value, *generalities]
    given = Text("첫 단계와 마지막 단계의 모형만 나타냈다.", "Just the first step and the last step's model are shown.")
    return statement_item(trace, ends_of_trace(trace.search, with_first_table=True), facts, given=given)


@on_model("trace", 3, SEVERAL)
def changed_rss(ctx: FitContext) -> QuestionDraft:
    require(not isinstance(ctx.fit, LogisticFit))
    search = run_step(ctx)
    out = ctx.pick(steps_with_rows(search, 3)).tables[0].printout
    row = ctx.pick(each.row for each in ranking(out) if each.row != NO_CHANGE)
    change = out.figure("move.sum_sq", row)
    current = out.figure("move.rss", NO_CHANGE)
    asked = out.figure("move.rss", row)
    sign, step, base = -1 if row[0] == "+" else 1, precise_value(change), precise_value(current)
    # A smaller change would pass within the tolerance unmade.
    require(step > base / 40)
    rule = Text(
        "변수를 넣으면 RSS는 Sum of Sq만큼 줄어듭니다." if sign < 0 else "변수를 빼면 RSS는 Sum of Sq만큼 늘어납니다.",
        "Adding a term lowers RSS by its Sum of Sq." if sign < 0 else "Dropping a term raises RSS by its Sum of Sq.",
    )
    slips = [
        Slip.of(abs(base - sign * step), M.SIGN, "더하기와 빼기를 바꾼 값입니다.", "That goes the wrong way."),
        Slip.of(base, M.WRONG_FIGURE, "현재 모형의 RSS입니다.", "That is the current model's RSS."),
        Slip.of(step, M.SUMS_SWAPPED, "RSS가 아니라 그 변화량입니다.", "That is the change in RSS, not RSS."),
    ]
    for other in (each for each in out.column("move.rss") if each not in (asked, current)):
        start = Text(
            f"{code(NO_CHANGE)} 행이 아니라 {code(other.row)} 행의 RSS에서 출발한 값입니다.",
            f"That starts from the RSS of row {code(other.row)}, not of {code(NO_CHANGE)}.",
        )
        if other.printed + sign * step > 0:
            slips.append(Slip(other.printed + sign * step, M.WRONG_FIGURE, start, keys(other, current)))
    twice = Text("변화량을 두 번 반영한 값입니다.", "That counts the change twice.")
    if base + 2 * sign * step > 0:
        slips.append(Slip(base + 2 * sign * step, M.WRONG_FORMULA, twice))
    working = rule + Text.same(f"{current} {'−' if sign < 0 else '+'} {change} ≈ {{}}")
    require(abs((base + sign * step) / precise_value(asked) - 1) < 0.005)
    wanted = Text(f"물음표(?)로 가린 {code(row)} 행의 RSS", f"the RSS of row {code(row)}, marked “?”")
    exhibit = excerpt_of(search, out).asking(asked)
    return calculation(
        ctx,
        exhibit,
        wanted,
        base + sign * step,
        working,
        keys(current, change),
        with_rule(slips, rule),
        partial(number, digits=5),
        min(base, base + sign * step) / 40,
    )
