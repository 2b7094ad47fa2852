"""A model on a dataset, fitted by running the very R code that the pages show."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.memo import remembered
from core.models.fit import Fit
from core.rlang.deparse import deparse
from core.rlang.syntax import Call, Node, names_in
from core.script.loading import loading_code
from core.studies.running import Output, run_on
from core.studies.spec import ModelSpec, complete_rows
from core.text import LearnerError, Text, code


@dataclass(frozen=True, eq=False)
class Analysis:
    """`fitting` ran the loading code and then `statements`, which made `fit`."""

    spec: ModelSpec
    fit: Fit
    statements: tuple[str, ...]
    fitting: Output

    def script(self, *more: str, without_files: bool = False) -> str:
        """Code for a plain R session: load the data, fit the model, then `more`."""
        return "\n".join([*loading_code(self.spec.dataset, without_files), *self.statements, *more])

    @remembered
    def run(self, script: str) -> Output:
        """Run more code, in which the model is `fit`."""
        return run_on(self.spec.dataset, script, self.fitting.variables)

    @property
    def remarks(self) -> tuple[Text, ...]:
        """R's warnings, and what the summary passes over in silence."""
        dropped = self.spec.row_count - self.fit.n
        selected = Text(
            f"변수 선택 때와 같은 행을 쓰려고, 결측값이 있던 {dropped:,}행을 뺐습니다.",
            f"To keep the rows of the selection, the {dropped:,} that were incomplete there are left out.",
        )
        return (
            self.fitting.warnings
            + (selected,) * bool(self.spec.complete_in)
            + tuple(_idle_powers(self.fit.terms.formula))
        )

    @property
    def used_rows(self) -> tuple[list[str], str]:
        """Code that makes a table of just the rows in the fit, and that table's name."""
        spec = self.spec
        if not self.fit.frame.omitted:
            return [], spec.data
        return [f"used <- {complete_rows(spec.data, spec.needed_by(self.fit.terms))}"], "used"

    @property
    def summary(self) -> Output:
        return self.run("summary(fit)")

    @property
    def anova(self) -> Output:
        return self.run(self.spec.anova_call("fit"))


def _fewer_coefficients(fit: Fit) -> Text:
    for label, vector in fit.frame.variables.items():
        if (count := len(vector.levels)) > max(4, fit.n / 2):
            return Text(
                f"{code(label)}의 범주 {count}개가 저마다 계수를 씁니다. 이름이나 날짜 열이라면 빼세요.",
                f"Each of the {count} levels of {code(label)} takes a coefficient. Leave out names and dates.",
            )
    return Text("행을 늘리거나 독립변수를 줄이세요.", "Add rows or use fewer predictors.")


def _idle_powers(node: Node) -> Iterator[Text]:
    """In a formula, ^ crosses terms. On a single variable it does nothing, and R does not say so."""
    pending = [node]
    while pending:
        if not (isinstance(part := pending.pop(), Call) and part.function in ("~", "+", "-", "*", ":", "(", "^")):
            continue
        pending += part.operands[-1:] if part.function == "~" else part.operands
        if part.function == "^" and deparse(part.operands[0]) != "." and len(names_in(part.operands[0])) == 1:
            written, wanted = code(deparse(part)), code(f"I({deparse(part)})")
            yield Text(
                f"모형식에서 {written}의 ^ 기호는 거듭제곱이 아니어서 항이 늘지 않습니다. "
                f"거듭제곱 항은 {wanted}처럼 씁니다.",
                f"In a formula, {written} is not a power and adds no term. For the power, write {wanted}.",
            )


def require_something_to_learn(fit: Fit) -> None:
    if fit.df_residual < 1:
        width, omitted = len(fit.design.columns), fit.frame.omitted
        message = Text(
            f"행이 너무 적습니다. 계수 {width}개를 추정하고 검정하려면 {width + 1}행 이상이 필요한데 {fit.n}행뿐입니다"
            + (f"(결측값 때문에 {omitted}행 제외)." if omitted else "."),
            f"Too few rows: testing {width} coefficient(s) needs at least {width + 1}, and there are {fit.n}"
            + (f" after leaving out {omitted} with missing values." if omitted else "."),
        ) + _fewer_coefficients(fit)
        raise LearnerError.saying(message)
    if not np.ptp(fit.response):
        raise LearnerError(
            f"{code(fit.response_label)}의 값이 모두 같아 설명할 변동이 없습니다. 다른 종속변수를 고르세요.",
            f"{code(fit.response_label)} never varies, so there is nothing to explain. Choose another response.",
        )


def single_fit(fit: object) -> Fit:
    if not isinstance(fit, Fit):
        raise LearnerError(
            "종속변수가 여러 개입니다. 모형의 종류에서 ‘다변량’을 고르세요.",
            "That is several responses. Choose ‘Several responses’ as the kind of model.",
        )
    require_something_to_learn(fit)
    return fit


def analyse(spec: ModelSpec, checked: bool = False) -> Analysis:
    """A spec that is `checked` already keeps its reference levels, for terms that are to be added later."""
    spec = spec if checked else spec.checked()
    statements = (*spec.setup, f"fit <- {spec.call(spec.written)}")
    fitting = run_on(spec.dataset, "\n".join([*loading_code(spec.dataset), *statements]))
    return Analysis(spec, single_fit(fitting.variables["fit"]), statements, fitting)
