"""A variable selection as the Selection page shows it: R code, and a stage for every step."""

from dataclasses import dataclass, replace
from typing import Literal

import pandas as pd

from core.models.terms import Terms, expand
from core.printing.comparisons import print_step
from core.printing.printout import Printout
from core.rlang.deparse import deparse
from core.rlang.parser import parse_expression
from core.rlang.syntax import ONE, apply, has_index
from core.script.analysis import Analysis, ModelSpec, analyse, run_on
from core.script.loading import loading_code
from core.selection.by_p_value import best_by_p_value, is_called_for
from core.selection.candidates import Candidates, Move, addable, droppable
from core.selection.stepwise import Search
from core.text import LearnerError

Direction = Literal["forward", "backward", "both"]
Criterion = Literal["AIC", "BIC", "p"]


@dataclass(frozen=True)
class Plan:
    """`full` has every candidate. Only "both" has a choice of start, and only "p" uses `level`."""

    full: ModelSpec
    direction: Direction
    criterion: Criterion
    start_full: bool = False
    level: float = 0.05


@dataclass(frozen=True, eq=False)
class Sheet:
    """One printed table. `sign` is that of all its rows, or None where each row has its own."""

    printout: Printout
    table: pd.DataFrame | None
    sign: str | None = None


@dataclass(frozen=True, eq=False)
class Stage:
    """`value` is the model's AIC or BIC, or the p-value of `considered`, the best move whether made or not."""

    terms: Terms
    code: str
    sheets: tuple[Sheet, ...]
    move: Move | None
    value: float | None
    considered: Move | None = None


@dataclass(frozen=True, eq=False)
class Walk:
    plan: Plan
    start: Analysis
    stages: tuple[Stage, ...]
    penalty: float = 2

    @property
    def rows_dropped(self) -> int:
        return len(self.plan.full.dataset.table) - self.start.fit.n

    @property
    def final(self) -> ModelSpec:
        return self.spec_at(-1)

    def spec_at(self, step: int) -> ModelSpec:
        return replace(self.start.spec, formula=deparse(self.stages[step].terms.formula))

    def script(self, step: int) -> str:
        """The R code as far as this step. One call of `step()` serves all its stages."""
        stages = self.stages[: step + 1] if self.plan.criterion == "p" else self.stages[:1]
        return self.start.script(*(stage.code for stage in stages))


def _start(plan: Plan, upper: Terms) -> Analysis:
    """The first model, on the rows that every candidate has."""
    dataset = plan.full.dataset
    spec = replace(plan.full, complete_in=(deparse(upper.response), *upper.variables))
    rows = run_on(dataset, "\n".join([*loading_code(dataset), *spec.setup])).variables["complete"]
    assert isinstance(rows, pd.DataFrame)
    incomplete = len(rows) < len(dataset.table)
    if incomplete and has_index(upper.formula):
        raise LearnerError(
            "$ 기호나 인덱스를 쓴 변수에서는 결측값이 있는 행을 뺄 수 없습니다. 모형식을 열 이름만으로 쓰세요.",
            "Incomplete rows cannot be dropped from a variable written with $ or an index. Use plain column names.",
        )
    from_full = plan.direction == "backward" or (plan.direction == "both" and plan.start_full)
    formula = upper.formula if from_full else apply("~", upper.response, ONE)
    return analyse(replace(spec, formula=deparse(formula), complete_in=spec.complete_in if incomplete else ()))


def _scope(upper: Terms) -> str:
    return deparse(apply("~", upper.formula.operands[1]))


def _by_criterion(plan: Plan, start: Analysis, upper: Terms) -> Walk:
    bounds = "" if plan.direction == "backward" else f"scope = list(lower = ~1, upper = {_scope(upper)}),\n    "
    penalty = f", k = log({start.fit.n})" if plan.criterion == "BIC" else ""
    output = start.run(f'step(fit, {bounds}direction = "{plan.direction}"{penalty})')
    search = output.values[0]
    assert isinstance(search, Search)
    stages = (
        Stage(step.terms, output.code, (Sheet(print_step(step, not index), step.table),), step.move, step.criterion)
        for index, step in enumerate(search.steps)
    )
    return Walk(plan, start, tuple(stages), search.penalty)


def _test_stage(plan: Plan, start: Analysis, terms: Terms, upper: Terms, seen: set[object]) -> Stage:
    """A term that has stopped being significant leaves before another may enter."""
    test = f'test = "{"Chisq" if plan.full.logistic else "F"}"'
    calls = [f"drop1(fit, {test})"] * bool(plan.direction != "forward" and droppable(terms))
    if plan.direction != "backward" and addable(terms, upper):
        calls.append(f"add1(fit, scope = {_scope(upper)}, {test})")
    lines = [f"fit <- {start.spec.call(deparse(terms.formula))}"] * (terms is not start.fit.terms)
    variables = run_on(plan.full.dataset, "\n".join(lines), start.fitting.variables).variables
    stage = Stage(terms, "\n".join(lines), (), None, None)
    for call in calls:
        output = run_on(plan.full.dataset, call, variables)
        (candidates,) = output.values
        assert isinstance(candidates, Candidates)
        move, p_value = best_by_p_value(candidates)
        sheets = (*stage.sheets, Sheet(output.printout, candidates.table, candidates.sign))
        stage = Stage(terms, f"{stage.code}\n{call}".strip(), sheets, None, p_value, move)
        if is_called_for(move, p_value, plan.level):
            returns = frozenset(terms.changed(move.sign, move.term).terms) in seen
            return stage if returns else replace(stage, move=move)
    return stage


def _by_p_value(plan: Plan, start: Analysis, upper: Terms) -> Walk:
    terms, stages = start.fit.terms, []
    seen: set[object] = set()
    while True:
        seen.add(frozenset(terms.terms))
        stages.append(stage := _test_stage(plan, start, terms, upper, seen))
        if stage.move is None:
            return Walk(plan, start, tuple(stages))
        terms = terms.changed(stage.move.sign, stage.move.term)


def walk(plan: Plan) -> Walk:
    upper = expand(parse_expression(plan.full.formula), list(plan.full.dataset.table.columns)).simplified()
    # A fit drops a response that stands on the right as well, so it is no candidate.
    if frozenset([deparse(upper.response)]) in upper.terms:
        upper = upper.changed("-", upper.response)
    if not upper.terms or not upper.intercept:
        raise LearnerError(
            "변수 선택에는 절편과 하나 이상의 후보 변수가 필요합니다. 후보 변수를 고르세요.",
            "Selection needs an intercept and at least one candidate. Choose some candidates.",
        )
    return (_by_p_value if plan.criterion == "p" else _by_criterion)(plan, _start(plan, upper), upper)
