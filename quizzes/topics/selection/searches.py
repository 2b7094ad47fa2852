"""Running `step()` for a question, and showing its trace."""

from core.memo import cached_on_owner
from core.methods.regression.analysis.fitted_model import FittedModel
from core.methods.selection.analysis.trace import Direction, SelectionSpec, SelectionStep, SelectionTrace, run_selection
from core.methods.selection.fit.candidates import NO_CHANGE
from core.printing.printout import PrintedNumber, Printout
from core.text import Text, code
from quizzes.authoring.context import FitContext
from quizzes.authoring.guards import MOST_ROWS
from quizzes.authoring.model_sampling import ModelShape
from quizzes.questions.exhibit import Exhibit, Passage, numbered
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import require

_MOST_CANDIDATES = 12
SEVERAL = ModelShape(logistic=None, predictors=(3, _MOST_CANDIDATES))
# The two ends of a trace must fit on a phone.
FEW = ModelShape(predictors=(3, 5))
_MOST_BUNDLED_ROWS = 1000
DIRECTIONS: tuple[Direction, ...] = ("forward", "backward", "both")


@cached_on_owner
def _search(analysis: FittedModel, direction: Direction) -> SelectionTrace:
    return run_selection(SelectionSpec(analysis.spec, direction, "AIC"))


def require_small(ctx: FitContext) -> None:
    """Declines a model that is slow to refit. The learner's own may be larger, as no other can replace it."""
    require(2 <= len(ctx.fit.terms.terms) <= _MOST_CANDIDATES)
    require(ctx.fit.n <= (MOST_ROWS if ctx.analysis.spec.dataset.uploaded else _MOST_BUNDLED_ROWS))


def run_step(ctx: FitContext, direction: Direction | None = None) -> SelectionTrace:
    require_small(ctx)
    return _search(ctx.analysis, direction or ctx.pick(DIRECTIONS))


def steps_with_rows(search: SelectionTrace, fewest: int) -> list[SelectionStep]:
    return [step for step in search.steps if (scores := step.tables[0].scores) is not None and len(scores) >= fewest]


def excerpt_of(search: SelectionTrace, excerpt: Printout, with_command: bool = False) -> Exhibit:
    command = search.steps[0].code
    script, output = search.start.script(command, without_files=True), search.start.run(command).printout
    return Exhibit(script, output, (Passage(command if with_command else "", excerpt),), spec=search.spec.full)


def heading_of(step: Printout) -> Printout:
    """A step's AIC and formula, without its table."""
    return Printout(step.lines[: step.lines.index(("",))])


def ends_of_trace(search: SelectionTrace, with_first_table: bool) -> Exhibit:
    """The first and the last step, with the table of one of them."""
    require(len(search.steps) > 1)
    first, last = (numbered(place, search.steps[place].tables[0].printout) for place in (0, len(search.steps) - 1))
    first, last = (first, heading_of(last)) if with_first_table else (heading_of(first), last)
    return excerpt_of(search, first + Printout.of("") + last, with_command=True)


def action(row: str) -> Text:
    if row == NO_CHANGE:
        return Text("현재 모형에서 멈춘다.", "Stop, and keep the current model.")
    sign, term = row.split(" ", 1)
    if sign == "+":
        return Text(f"{code(term)}을(를) 추가한다.", f"Add {code(term)} to the model.")
    return Text(f"{code(term)}을(를) 제거한다.", f"Drop {code(term)} from the model.")


def moved_term(row: str) -> Text:
    """An answer to which variable is added or dropped: the row's term, or none."""
    return Text("없다", "None") if row == NO_CHANGE else Text.same(code(row.removeprefix("+ ").removeprefix("- ")))


def ranking(table: Printout) -> list[PrintedNumber]:
    """The AIC column from best to worst, if the best is clear."""
    values = sorted(table.column("move.aic"), key=lambda each: each.value)
    require(len(values) > 1 and values[1].printed - values[0].printed >= 0.1)
    return values


def selection_mistake(row: PrintedNumber, current: PrintedNumber, if_worse: M) -> M:
    """The misconception of a learner who chooses this row, which is not the best."""
    if row is current:
        return M.STOPPING_RULE
    return if_worse if row.printed > current.printed else M.NOT_THE_BEST
