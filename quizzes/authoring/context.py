"""What a template writes from: a random generator, and perhaps a summary or a whole fit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from core.analyses.model_spec import ModelSpec
from core.analyses.run_code import Output
from core.methods.regression.analysis.fitted_model import FittedModel, analyse
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.summary import LogisticSummary, Summary, summary_of
from core.methods.regression.notes.coefficient_meanings import Role, role
from core.methods.regression.printing import print_summary
from core.models.design import Column
from core.printing.blocks import Block
from core.printing.printout import PrintedNumber, Printout
from core.rlang.deparse import deparse
from core.tables.dataset import Dataset, Variable
from core.text import Text, code
from quizzes.authoring.guards import is_clearly_small
from quizzes.questions.exhibit import Exhibit, Passage, numbered
from quizzes.questions.question import require

T = TypeVar("T")

_MOST_NAMED = 8
_INVENTED = Text("가상의 데이터", "invented data")


class Row(NamedTuple):
    estimate: PrintedNumber
    error: PrintedNumber
    statistic: PrintedNumber
    p_value: PrintedNumber


@dataclass(frozen=True)
class TemplateContext:
    """What a template is given: a random generator, and whether a number is to be `typed` or chosen."""

    random: Random
    typed: bool

    def pick(self, choices: Iterable[T]) -> T:
        return self.sample(choices, 1)[0]

    def sample(self, choices: Iterable[T], count: int) -> list[T]:
        listed = list(choices)
        require(len(listed) >= count)
        return self.random.sample(listed, count)

    def level(self) -> float:
        return self.pick([0.05, 0.05, 0.05, 0.05, 0.01, 0.1])

    def numpy_random(self) -> np.random.Generator:
        return np.random.default_rng(self.random.getrandbits(32))

    def on(self, analysis: FittedModel) -> "FitContext":
        return FitContext(self.random, self.typed, summary_of(analysis.fit), analysis)

    def fitting(self, dataset: Dataset, formula: str) -> "FitContext":
        return self.on(analyse(ModelSpec(dataset, formula)))


@dataclass(frozen=True)
class SummaryContext(TemplateContext):
    """A summary, which may have come without its data."""

    summary: Summary

    @property
    def printout(self) -> Printout:
        return print_summary(self.summary)

    @property
    def variables(self) -> Mapping[str, Variable]:
        """What the variables and their levels are called in words, where that is known."""
        return {}

    @property
    def the_data(self) -> Text:
        if (data := self.summary.call.argument("data")) is None:
            return Text("어떤 데이터", "some data")
        return Text(f"{code(deparse(data))} 데이터", f"the {code(deparse(data))} data")

    def columns(self, *roles: Role) -> list[Column]:
        """The design's columns in one of the roles or, with none named, all but the intercept."""
        if not roles:
            return [column for column in self.summary.estimated_columns if column.term]
        return [column for column in self.summary.estimated_columns if role(self.summary, column) in roles]

    def significant(self, *roles: Role) -> list[Column]:
        """The clearly significant columns. Only those are put into words, as the others' sizes mean little."""
        return [column for column in self.columns(*roles) if is_clearly_small(self.row(column).p_value)]

    def row(self, column: Column) -> Row:
        return Row(*(self.printout.figure(kind, column.name) for kind in self.summary.coefficients))

    def exhibit(self) -> Exhibit:
        blocks = (Block(self.printout, self.summary),)
        return Exhibit(output=self.printout, passages=(Passage("", self.printout),), blocks=(blocks,))

    def named(self, names: Iterable[str]) -> Text:
        """Variables as the exam names them: 한글(English)."""
        texts = []
        for name in (listed := list(dict.fromkeys(names)))[:_MOST_NAMED]:
            label = self.variables[name].label if name in self.variables else None
            english = f"{label.en} ({code(name)})" if label and label.en != name.lower() else code(name)
            texts.append(Text(f"{label.ko}({code(name)})" if label else code(name), english))
        if len(listed) > _MOST_NAMED:
            return Text.join([*texts, Text.same("…")], ", ")
        if len(texts) < 2:
            return Text.join(texts)
        return Text(Text.join(texts, ", ").ko, f"{Text.join(texts[:-1], ', ').en} and {texts[-1].en}")

    def name(self, variable: str) -> Text:
        """A predictor in a sentence: 주행 거리(mileage) in Korean, and R's name alone in English."""
        return Text(self.named([variable]).ko, code(variable))

    @property
    def response(self) -> Text:
        """The response in a sentence. The setting has given both its names, so Korean needs only the label."""
        y = self.summary.response_label
        return Text(self.variables[y].label.ko if y in self.variables else code(y), code(y))

    def group(self, variable: str, level: str) -> Text:
        """The rows at one level: 기혼자(2. Married), or else by the variable's name."""
        if variable in self.variables and (name := self.variables[variable].groups.get(level)):
            says_its_number = level.isdecimal() and name.ko.startswith(level)
            return Text(name.ko if says_its_number else f"{name.ko}({code(level)})", f"{name.en} ({code(level)})")
        return Text(f"{code(variable)}이(가) {code(level)}인 집단", f"the {code(variable)} = {code(level)} group")

    def setting(self, selection: bool = False) -> Text:
        data, y = self.the_data, self.named([self.summary.response_label])
        kind = Text("로지스틱 ", "logistic") if isinstance(self.summary, LogisticSummary) else Text("", "linear")
        if selection:
            return Text(
                f"{data.ko}(으)로 {y.ko}의 {kind.ko}회귀모형에 넣을 변수를 선택하는 과정이다.",
                f"Variables are being selected for a {kind.en} regression of {y.en} in {data.en}.",
            )
        return Text(
            f"{data.ko}(으)로 {y.ko}을(를) {kind.ko}회귀분석한 결과이다.",
            f"This is a {kind.en} regression of {y.en} in {data.en}.",
        )


@dataclass(frozen=True)
class FitContext(SummaryContext):
    """A summary with the fit and the data behind it, on which more code can be run."""

    analysis: FittedModel

    @property
    def fit(self) -> Fit:
        return self.analysis.fit

    @property
    def variables(self) -> Mapping[str, Variable]:
        return self.analysis.spec.dataset.about.variables

    @property
    def the_data(self) -> Text:
        """Invented data say that they are. A bundled dataset's title would give the sample size away."""
        dataset = self.analysis.spec.dataset
        if dataset.simulated:
            rows = dataset.about.subject
            return Text(f"가상의 {rows.ko} 데이터", f"invented data on {rows.en}") if rows else _INVENTED
        name = code(dataset.about.title.en if dataset.uploaded else dataset.name)
        return Text(f"{name} 데이터", f"the {name} data")

    def exhibit(self, *outputs: Output, packages: Iterable[str] = ()) -> Exhibit:
        """An exhibit of the outputs, or else the summary. With several, each one's figures are `numbered` from 0."""
        outputs = outputs or (self.analysis.summary,)
        lines = [*(f"library({name})" for name in packages), *(output.code for output in outputs)]
        passages = (
            Passage(output.code, numbered(place, output.printout) if len(outputs) > 1 else output.printout)
            for place, output in enumerate(outputs)
        )
        return Exhibit(
            self.analysis.script(*lines, without_files=True),
            sum((output.printout for output in outputs), Printout()),
            tuple(passages),
            tuple(drawing for output in outputs for drawing in output.drawings),
            self.analysis.spec,
            blocks=tuple(output.blocks for output in outputs),
        )
