"""Running statements one after another, as R's console does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import pandas as pd

from core.models.anova import Anova
from core.models.fit import Fit
from core.printing.comparisons import print_anova, print_candidates, print_trace
from core.printing.fits import Summary, print_fit, print_summary
from core.printing.printout import Printout
from core.printing.values import print_table, print_vector
from core.rlang.deparse import deparse_lines
from core.rlang.parser import parse_script
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node
from core.rlang.transforms import VECTOR_FUNCTIONS
from core.rlang.vectors import Vector
from core.script.model_functions import MODEL_FUNCTIONS
from core.script.result_functions import RESULT_FUNCTIONS
from core.script.table_functions import TABLE_FUNCTIONS, RList
from core.script.workspace_functions import INVISIBLE, FileReader, workspace_functions
from core.selection.candidates import Candidates
from core.selection.stepwise import Search
from core.tables.catalogue import bundled, dataset_names
from core.text import LearnerError, Text

_FUNCTIONS = VECTOR_FUNCTIONS | TABLE_FUNCTIONS | MODEL_FUNCTIONS | RESULT_FUNCTIONS


@dataclass(frozen=True)
class Outcome:
    """One statement's printed values, their text, its warnings and its error."""

    values: tuple[object, ...] = ()
    printout: Printout = Printout()  # noqa: RUF009 (immutable)
    warnings: tuple[Text, ...] = ()
    error: LearnerError | None = None


def print_value(value: object) -> Printout:
    match value:
        case Printout():
            return value
        case Summary():
            return print_summary(value)
        case Fit():
            return print_fit(value)
        case Anova():
            return print_anova(value)
        case Candidates():
            return print_candidates(value)
        case Search():
            return print_trace(value)
        case Vector():
            return print_vector(value)
        case pd.DataFrame():
            return print_table(value)
        case Call():
            return Printout.of(*deparse_lines(value))
        case RList(items):
            labels = (f"${item.name}" if item.name else f"[[{place}]]" for place, item in enumerate(items, 1))
            parts = [
                Printout.of(label, list(print_value(item.value).lines), "")
                for label, item in zip(labels, items, strict=True)
            ]
            return sum(parts, Printout()) if parts else Printout.of("list()")
    return Printout.of("NULL")


def _bundled_table(name: str) -> pd.DataFrame | None:
    return bundled(name).table if name in dataset_names() else None


class Session:
    """Files are reached only through `read`."""

    def __init__(self, read: FileReader, variables: Mapping[str, object] | None = None) -> None:
        self.scope = Scope(_FUNCTIONS | workspace_functions(read), _bundled_table, dict(variables or {}))

    def run(self, script: str) -> Iterator[Outcome]:
        for statement in parse_script(script):
            yield Outcome(error=statement) if isinstance(statement, LearnerError) else self._execute(statement)

    def _execute(self, statement: Node) -> Outcome:
        printed, warnings = self.scope.printed, self.scope.warnings
        printed.clear()
        warnings.clear()
        try:
            value = self.scope.evaluate(statement)
            if not (isinstance(statement, Call) and statement.function in INVISIBLE):
                printed.append(value)
            return Outcome(tuple(printed), sum(map(print_value, printed), Printout()), tuple(dict.fromkeys(warnings)))
        except RecursionError:
            error = LearnerError("식이 너무 깁니다. 여러 줄로 나누세요.", "The expression is too long. Split it up.")
            return Outcome(error=error)
        except LearnerError as error:
            return Outcome(error=error)
