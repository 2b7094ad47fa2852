"""A variable selection as the Selection page shows it: R code, and the tables of every step."""

from dataclasses import dataclass, replace
from typing import Literal

import pandas as pd

from core.analyses.model_spec import ModelSpec, needs_plain_names
from core.analyses.run_code import load_and_run, run_on
from core.memo import cached_last
from core.methods.regression.analysis.fitted_model import FittedModel, analyse
from core.methods.selection.fit.by_p_value import best_by_p_value, is_called_for
from core.methods.selection.fit.candidates import Candidates, Move, Rules, addable, droppable
from core.methods.selection.fit.stepwise import Search, Step
from core.models.terms import Terms
from core.printing.printout import Printout
from core.rlang.deparse import deparse
from core.rlang.syntax import ONE, apply, has_index
from core.text import LearnerError

Direction = Literal["forward", "backward", "both"]
Criterion = Literal["AIC", "BIC", "p"]


@dataclass(frozen=True)
class SelectionSpec:
    """`full` has every candidate. Only "both" has a choice of start, and only "p" uses `level`."""

    full: ModelSpec
    direction: Direction
    criterion: Criterion
    start_full: bool = False
    level: float = 0.05


@dataclass(frozen=True, eq=False)
class CandidateTable:
    """One printed table. `sign` is that of all its rows, or None where each row has its own."""

    printout: Printout
    scores: pd.DataFrame | None
    rules: Rules
    sign: str | None = None


@dataclass(frozen=True, eq=False)
class SelectionStep:
    """`value` is the model's AIC or BIC, or the p-value of `considered`, the best move whether made or not."""

    terms: Terms
    code: str
    tables: tuple[CandidateTable, ...]
    move: Move | None
    value: float | None
    considered: Move | None = None


@dataclass(frozen=True, eq=False)
class SelectionTrace:
    """A whole search, from the model at its `start`."""

    spec: SelectionSpec
    start: FittedModel
    steps: tuple[SelectionStep, ...]

    @property
    def rows_dropped(self) -> int:
        return self.spec.full.row_count - self.start.fit.n

    @property
    def final(self) -> ModelSpec:
        return self.spec_at(-1)

    def spec_at(self, index: int) -> ModelSpec:
        return replace(self.start.spec, formula=deparse(self.steps[index].terms.formula))

    def codes(self, index: int) -> list[str]:
        """What follows the first fit, as far as this step. One call of `step()` serves all the steps."""
        return [step.code for step in self.steps[: index + 1 if self.spec.criterion == "p" else 1]]

    def script(self, index: int) -> str:
        return self.start.script(*self.codes(index))


@cached_last
def analysis_at(search: SelectionTrace, index: int) -> FittedModel:
    return analyse(search.spec_at(index))


def on_common_rows(spec: ModelSpec, *models: Terms) -> ModelSpec:
    """Limited to the rows that have every variable of these models, if some row does not."""
    spec = replace(spec, complete_in=spec.needed_by(*models))
    rows = load_and_run(spec.dataset, *spec.setup).variables["complete"]
    assert isinstance(rows, pd.DataFrame)
    if len(rows) == spec.row_count:
        return replace(spec, complete_in=())
    if any(has_index(terms.formula) for terms in models):
        raise needs_plain_names()
    return spec


def _start(spec: SelectionSpec, upper: Terms) -> FittedModel:
    from_full = spec.direction == "backward" or (spec.direction == "both" and spec.start_full)
    formula = upper.formula if from_full else apply("~", upper.response, ONE)
    return analyse(replace(on_common_rows(spec.full.checked(), upper), formula=deparse(formula)), checked=True)


def _scope(upper: Terms) -> str:
    return deparse(apply("~", upper.formula.operands[1]))


def _by_criterion(spec: SelectionSpec, start: FittedModel, upper: Terms) -> SelectionTrace:
    bounds = "" if spec.direction == "backward" else f"scope = list(lower = ~1, upper = {_scope(upper)}),\n    "
    penalty = f", k = log({start.fit.n})" if spec.criterion == "BIC" else ""
    output = start.run(f'step(fit, {bounds}direction = "{spec.direction}"{penalty})')
    search = output.values[0]
    assert isinstance(search, Search)
    printouts = [block.printout for block in output.blocks if isinstance(block.source, Step)]
    steps = (
        SelectionStep(
            step.terms,
            output.code,
            (CandidateTable(printout, step.table, step.rules),),
            step.move,
            step.criterion,
        )
        for step, printout in zip(search.steps, printouts, strict=True)
    )
    return SelectionTrace(spec, start, tuple(steps))


def _test_step(spec: SelectionSpec, start: FittedModel, terms: Terms, upper: Terms, seen: set[object]) -> SelectionStep:
    """A term that has stopped being significant leaves before another may enter."""
    test = spec.full.test_argument
    calls = [f"drop1(fit, {test})"] if spec.direction != "forward" and droppable(terms) else []
    if spec.direction != "backward" and addable(terms, upper):
        calls.append(f"add1(fit, scope = {_scope(upper)}, {test})")
    refit = "" if terms is start.fit.terms else f"fit <- {start.spec.call(deparse(terms.formula))}"
    variables = run_on(spec.full.dataset, refit, start.fitting.variables).variables
    step = SelectionStep(terms, refit, (), None, None)
    for call in calls:
        output = run_on(spec.full.dataset, call, variables)
        (candidates,) = output.values
        assert isinstance(candidates, Candidates)
        move, p_value = best_by_p_value(candidates)
        rules = replace(candidates.rules, level=spec.level)
        tables = (*step.tables, CandidateTable(output.printout, candidates.table, rules, candidates.sign))
        step = SelectionStep(terms, f"{step.code}\n{call}".strip(), tables, None, p_value, move)
        if is_called_for(move, p_value, spec.level):
            returns = frozenset(terms.changed(move.sign, move.term).terms) in seen
            return step if returns else replace(step, move=move)
    return step


def _by_p_value(spec: SelectionSpec, start: FittedModel, upper: Terms) -> SelectionTrace:
    terms, steps = start.fit.terms, []
    seen: set[object] = set()
    while True:
        seen.add(frozenset(terms.terms))
        steps.append(step := _test_step(spec, start, terms, upper, seen))
        if step.move is None:
            return SelectionTrace(spec, start, tuple(steps))
        terms = terms.changed(step.move.sign, step.move.term)


def candidates_of(full: ModelSpec) -> Terms:
    upper = full.terms.simplified()
    # A fit drops a response that stands on the right as well, so it is no candidate.
    if frozenset([deparse(upper.response)]) in upper.terms:
        upper = upper.changed("-", upper.response)
    if not upper.terms or not upper.intercept:
        raise LearnerError(
            "변수 선택에는 절편과 하나 이상의 후보 변수가 필요합니다. 후보 변수를 고르세요.",
            "Selection needs an intercept and at least one candidate. Choose some candidates.",
        )
    return upper


def run_selection(spec: SelectionSpec) -> SelectionTrace:
    upper = candidates_of(spec.full)
    return (_by_p_value if spec.criterion == "p" else _by_criterion)(spec, _start(spec, upper), upper)
