"""The Console page's R session. It reaches the bundled datasets and the learner's uploads, and no other file."""

import time
import unicodedata
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

import pandas as pd

from core import limits
from core.models.fit import Fit
from core.models.kinds import Model
from core.rlang.binding import RList, size_of
from core.rlang.parser import require_short
from core.rlang.pasted import tidy_pasted
from core.script.loading import csv_name
from core.script.session import Outcome, Session, bundled_table
from core.script.uploads import Upload
from core.studies.running import unreadable_file
from core.tables.catalogue import bundled, dataset_names
from core.tables.dataset import STRAY_WORDS, Dataset
from core.tables.reader import Choices
from core.text import NO_TEXT, LearnerError, Text

_MOST_UPLOADS = 3


def _stem(path: str) -> str:
    """A textbook's path leads to its author's folder, so only the file's name counts, and not its ending."""
    return unicodedata.normalize("NFC", PureWindowsPath(path).stem)


class Shelf:
    """The learner's own tables: the latest `datasets` by their R names, and the last few files by theirs."""

    def __init__(self) -> None:
        self.datasets: dict[str, Dataset] = {}
        self.files: dict[str, tuple[Upload, Dataset]] = {}

    def add(self, dataset: Dataset, upload: Upload | None = None) -> None:
        self.datasets[dataset.name] = dataset
        if upload:
            earlier = [(name, pair) for name, pair in self.files.items() if name != _stem(upload.filename)]
            self.files = dict([*earlier, (_stem(upload.filename), (upload, dataset))][-_MOST_UPLOADS:])

    @property
    def names(self) -> dict[str, Dataset]:
        """A bundled dataset keeps its name, so that a page's code means the same here."""
        files = {name: dataset for name, (_, dataset) in self.files.items() if name not in dataset_names()}
        return files | self.datasets

    def table(self, name: str) -> pd.DataFrame | None:
        return self.names[name].table if name in self.names else bundled_table(name)

    def read(self, path: str, sheet: str | None, header: bool) -> tuple[pd.DataFrame, tuple[Text, ...]]:
        stem = _stem(path)
        if stem in self.datasets and (stem not in self.files or path == csv_name(self.datasets[stem])):
            return self.datasets[stem].table, ()
        if found := next(
            (upload for name, (upload, _) in self.files.items() if name.casefold() == stem.casefold()), None
        ):
            choices = found.choices if sheet in (None, found.read.understood.sheet) else Choices(sheet)
            choices = choices if header else replace(choices, header_rows=0)
            read = (found if choices == found.choices else replace(found, choices=choices)).read
            table = read.table.copy(deep=False)
            table.attrs[STRAY_WORDS] = dict(read.stray)
            return table, read.notes
        if stem in dataset_names() and path == csv_name(bundled(stem)):
            return bundled(stem).table, ()
        raise unreadable_file(path)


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
