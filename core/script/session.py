"""Running statements one after another, as R's console does."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pandas as pd

from core import limits
from core.printing.blocks import Block, joined
from core.printing.printout import Printout
from core.rlang.budget import Budget, budgeted
from core.rlang.errors import RError
from core.rlang.options import Options, printing_with
from core.rlang.package_data import find_dataset
from core.rlang.parser import Statement, read_statements
from core.rlang.scope import Scope
from core.rlang.syntax import Node
from core.rlang.visibility import Invisible
from core.script.asides import Aside
from core.script.function_table import function_table
from core.script.functions import reading
from core.script.plots import Drawing, Plot
from core.script.showing import Showing
from core.script.unsetting import unset_targets
from core.tables.ledger import Ledger
from core.text import NO_TEXT, InternalError, LearnerError, Text


@dataclass(frozen=True)
class Outcome:
    """What one statement printed and drew, its warnings and its error.

    `source` is its text, `remark` is for whoever typed it, and `asides` are not in R's standard output.
    """

    statement: Node | None = None
    values: tuple[object, ...] = ()
    blocks: tuple[Block, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    warnings: tuple[Text, ...] = ()
    remark: Text = NO_TEXT
    error: LearnerError | None = None
    source: str = ""
    asides: tuple[Aside, ...] = ()

    @property
    def printout(self) -> Printout:
        return joined(self.blocks)


def _for_the_learner(cause: Exception) -> LearnerError:
    match cause:
        case LearnerError():
            return cause.with_traceback(None)
        case RecursionError():
            return LearnerError(
                "식이나 리스트, 함수 호출이 너무 깊이 겹쳤습니다. 긴 식은 나누고, 재귀에는 끝나는 조건을 넣으세요.",
                "An expression, a list or the calls of a function are nested too deeply. "
                "Split up a long expression, and give a recursion a condition that ends it.",
            )
        case MemoryError():
            return LearnerError(
                "메모리가 부족합니다. 행이나 변수를 줄이거나, 쓰지 않는 변수를 지우세요.",
                "There is not enough memory. Use fewer rows or variables, or remove variables that you no longer need.",
            )
    return InternalError(cause)


class Session:
    """Files are reached only through `read`, and the learner's tables that no variable holds only through `tables`."""

    def __init__(
        self,
        read: reading.FileReader,
        variables: Mapping[str, object] | None = None,
        tables: Callable[[str], pd.DataFrame | None] = lambda name: None,
    ) -> None:
        state: dict[str, Any] = {}

        def table_or_dataset(name: str) -> object | None:
            if (own := tables(name)) is not None:
                return own
            return (found := find_dataset(name, state.get("packages", ()))) and found.value

        available = function_table() | reading.file_functions(read)
        self.scope = Scope(available, table_or_dataset, dict(variables or {}), state=state)

    def run(self, script: str) -> Iterator[Outcome]:
        return map(self.execute, read_statements(script))

    def checkpoint(self) -> Callable[[], None]:
        """A way back to the variables, the attached tables and the plot as they are now."""
        scope, plot = self.scope, self.scope.state.get("plot")
        variables, attached, state = dict(scope.variables), list(scope.attached), dict(scope.state)
        layers = len(plot.layers) if isinstance(plot, Plot) else 0

        def restore() -> None:
            scope.attached[:] = attached
            for now, then in ((scope.variables, variables), (scope.state, state)):
                now.clear()
                now.update(then)
            if isinstance(plot, Plot):
                del plot.layers[layers:]

        return restore

    def _run(self, node: Node, budget: Budget, showing: Showing) -> tuple[LearnerError | None, bool]:
        """Its error, and whether it ran to its end, as it has if only its value cannot be printed."""
        scope, has_run = self.scope, False
        with budgeted(budget), printing_with(scope.state.get("options", Options())):
            try:
                value, has_run = scope.result(node), True
                if not isinstance(value, Invisible):
                    scope.printed.append(value)
                showing.catch_up()
            except Exception as cause:
                with suppress(LearnerError):
                    showing.catch_up()
                return _for_the_learner(cause), has_run
        return None, True

    def execute(
        self, statement: Statement, ledger: Ledger | None = None, most_lines: int = limits.PRINTED_LINES
    ) -> Outcome:
        """With a `ledger` of all that the session holds, the statement has only the memory that is left."""
        node, scope = statement.parsed, self.scope
        if isinstance(node, LearnerError):
            self.pass_over(statement, node)
            return Outcome(error=node, source=statement.source)
        passed = scope.own_ids | (set() if ledger else set(map(id, scope.variables.values())))
        showing = Showing(scope, most_lines)
        error, has_run = self._run(node, Budget(ledger or Ledger(), passed, showing.catch_up), showing)
        if error and not has_run:
            self.pass_over(statement, error)
        shown = (tuple(showing.values), tuple(showing.blocks), tuple(showing.drawings), showing.warnings)
        for passing in (scope.printed, scope.warnings, scope.unshared):
            passing.clear()
        return Outcome(node, *shown, Text.join(showing.remarks), error, statement.source, tuple(showing.asides))

    def pass_over(self, statement: Statement, why: LearnerError) -> None:
        """Unless R fails on it too, what the statement would have set can no longer be used."""
        unset_targets(self.scope, statement, isinstance(why, RError))
