"""The Console page's R session."""

import time
from dataclasses import dataclass, replace

from core import limits
from core.models.fit import Fit
from core.models.kinds import Model
from core.rlang.lists import RList, size_of
from core.rlang.parser import require_short
from core.rlang.pasted import tidy_pasted
from core.script.session import Outcome, Session
from core.studies.shelf import Shelf
from core.text import NO_TEXT, LearnerError, Text


def _size(value: object) -> int:
    """A fit that is kept counts as its design matrix."""
    leaves = value.leaves if isinstance(value, RList) else [value]
    return size_of(value) + sum(leaf.design.size for leaf in leaves if isinstance(leaf, Fit))


@dataclass(frozen=True, eq=False)
class Run:
    """`remark` says what was left out of the pasted text."""

    outcomes: tuple[Outcome, ...]
    remark: Text = NO_TEXT


class Console:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._session = Session(shelf.read, tables=shelf.table)

    @property
    def variables(self) -> dict[str, object]:
        return self._session.scope.variables

    @property
    def models(self) -> dict[str, Model]:
        return {name: value for name, value in self.variables.items() if isinstance(value, Model)}

    @property
    def function_names(self) -> list[str]:
        return sorted((name for name in self._session.scope.functions if name[0].isalpha()), key=str.casefold)

    def clear(self) -> None:
        scope = self._session.scope
        for held in (scope.variables, scope.attached, scope.state):
            held.clear()

    def _require_room(self, before: dict[str, object]) -> None:
        """A statement that takes the variables past the limit is undone."""
        held = sum(map(_size, {id(value): value for value in self.variables.values()}.values()))
        if held > limits.CONSOLE_CELLS:
            self.variables.clear()
            self.variables.update(before)
        limits.refuse_above(limits.CONSOLE_CELLS, held, "변수에 담긴 값의 수", "The number of values in all variables")

    def run(self, pasted: str) -> Run:
        """As in R, an error does not stop the statements after it. A limit does."""
        outcomes: list[Outcome] = []
        remark, lines, start = NO_TEXT, 0, time.monotonic()
        try:
            require_short(pasted, limits.CONSOLE_CHARACTERS)
            script, remark = tidy_pasted(pasted)
            before = dict(self.variables)
            for outcome in self._session.run(script):
                self._require_room(before)
                before, lines = dict(self.variables), lines + len(outcome.printout.lines)
                limits.refuse_above(
                    limits.CONSOLE_LINES_PRINTED, lines, "출력할 줄의 수", "The number of lines to print"
                )
                outcomes.append(outcome)
                limits.refuse_above(
                    limits.CONSOLE_SECONDS, time.monotonic() - start, "실행 시간(초)", "The running time in seconds"
                )
        except LearnerError as error:
            stopped = Text("남은 명령은 실행하지 않았습니다.", "Any remaining statements were not run.")
            outcomes.append(Outcome(error=LearnerError.saying(error.message + stopped)))
        # A plot is shown once, finished, after the last statement that drew on it.
        last = {drawing: outcome for outcome in outcomes for drawing in outcome.drawings}
        return Run(
            tuple(replace(each, drawings=tuple(d for d in each.drawings if last[d] is each)) for each in outcomes),
            remark,
        )
