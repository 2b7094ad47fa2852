"""A model's summary, or any part of one: its coefficients, its last lines, or its three-row ANOVA table."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from core.explain.reading_step import ReadingStep, cannot_be_read
from core.explain.wording import Explanation, number
from core.methods.anova.fit import THREE_ROWS
from core.methods.anova.notes.textbook_table import explain_three_rows
from core.methods.regression.fit.families import LINKS
from core.methods.regression.fit.summary import LinearSummary
from core.methods.regression.notes.coefficient_meanings import as_ratio, equation, role
from core.methods.regression.notes.confint import against_neutral, explain_limit, explain_ratio
from core.methods.regression.notes.families import mean_name
from core.methods.regression.notes.glm_summary import explain_glm
from core.methods.regression.notes.linear_summary import explain_linear
from core.methods.regression.notes.shared_summary import explain_shared
from core.methods.regression.readings.summary import (
    equation_legend,
    read_coefficients,
    read_explained,
    read_significance,
)
from core.models.tails import critical_value
from core.pasted.arithmetic.intervals import Interval
from core.pasted.arithmetic.rounding import supported
from core.pasted.explainers.base import ASSUMPTIONS, USUAL_MODEL
from core.pasted.explainers.summaries import LAST_LINES, RUN_OFF, SUMS, SummaryExplainer
from core.pasted.explainers.vectors import inflation_note
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code

_MOST_LISTED = 12
_GLM_LINES = ("dispersion", "null_deviance", "deviance", "aic")
_ESTIMATED = ("gaussian", "quasibinomial", "quasipoisson")


class ModelExplainer(SummaryExplainer):
    @property
    def title(self) -> Text:
        if self.pasted.kind == "glm":
            family = f" ({self.pasted.family})" if self.pasted.family else ""
            other = Text(f"일반화 선형모형의 요약{family}", f"Summary of a generalised linear model{family}")
            return Text("로지스틱 회귀의 요약", "Summary of a logistic regression") if self.model.is_logistic else other
        return {
            "coefficients": Text("회귀계수 표", "Table of coefficients"),
            "three_rows": Text("분산분석표", "ANOVA table"),
        }.get(self.pasted.kind, Text("선형회귀의 요약", "Summary of a linear regression"))

    def _limit(self, figure: PrintedNumber) -> Explanation:
        as_odds = self.pasted.source == "spss" and f"odds_ratio:{figure.row}" in self.pasted.figures
        low, high = (self.figures[f"{kind}:{figure.row}"] - as_odds for kind in ("low", "high"))
        verdict = against_neutral(
            int(as_odds), low, high, self.pasted.level, "t" if self.model.letter == "t" else "wald"
        )
        how = self.solution.from_the_others(figure.key)
        return explain_limit(code(figure.row), figure.kind == "high", self.pasted.level, how, verdict, as_odds)

    def note(self, figure: PrintedNumber) -> Explanation | None:
        summary, kind = self.whole, figure.kind
        if figure.row in self.pasted.rows and figure.row not in (*self.model.rows, *THREE_ROWS):
            return None
        if kind.startswith("three."):
            is_usual = (
                figure.row == "Regression"
                or kind in ("three.df", "three.sum_sq")
                or figure.key == "three.mean_sq:Error"
            )
            return explain_three_rows(summary, self._three_rows, figure) if is_usual else None
        if kind in ("low", "high") and not self.model.is_aliased(figure.row):
            return self._limit(figure)
        if kind == "vif":
            return inflation_note(figure, np.array([figure.value]))
        if kind == "odds_ratio" and self.model.is_logistic and not self.model.is_aliased(figure.row):
            column = next(column for column in summary.columns if column.name == figure.row)
            return explain_ratio(self.generalised, column, self.solution.from_the_others(figure.key))
        if isinstance(summary, LinearSummary):
            is_robust_f = kind == "f_statistic" and self.model.is_robust
            return None if is_robust_f else explain_linear(summary, self.out, figure)
        is_alike = kind == "df_null" or (kind == "iterations" and self.pasted.source == "r")
        is_known = self.model.has_fixed_dispersion or (self.model.family in _ESTIMATED and self.model.letter == "t")
        # Whether a binomial row is one trial decides what its deviance is.
        is_sure = self.is_binary or self.model.family != "binomial" or self.model.is_binary is False
        if is_alike or (
            kind in _GLM_LINES and is_sure and (self.is_binary or (is_known and self.pasted.source == "r"))
        ):
            return explain_glm(self.generalised, self.out, figure)
        return explain_shared(summary, self.out, figure)

    @cached_property
    def _three_rows(self) -> Printout:
        return self.figures.printout(self.keys("three.", "df sum_sq mean_sq f_value", THREE_ROWS))

    def fit_steps(self) -> tuple[list[ReadingStep], list[ReadingStep]]:
        """Whether the model is significant, and how much it explains, if the figures tell."""
        has, out = self.figures.has, self.out
        if self.is_linear:
            tested, measured, summary = has("f_p_value:"), has("r_squared:"), self.whole
        else:
            tested = has("null_deviance:", "deviance:", "df_model:") and self.model.has_fixed_dispersion
            measured = has("null_deviance:", "deviance:") and self.is_binary and self.model.is_logistic
            tested, summary = tested and (self.model.intercept or self.is_binary), self.generalised
            measured = measured and self.figures["null_deviance:"] > 0
        return [read_significance(summary, out)] if tested else [], [read_explained(summary, out)] if measured else []

    def reading(self) -> Iterator[ReadingStep]:
        if self.caveat:
            yield from cannot_be_read(self.caveat)
            return
        if doubt := self._which_model():
            yield ReadingStep(Text("어떤 모형인가?", "What kind of model is it?"), doubt)
        significance, explained = self.fit_steps()
        yield from significance
        if self.model.slopes and self.figures.has(*self.keys("", "p_value", self.model.slopes)):
            step = read_coefficients(self.whole)
            shown_only = Text("표에 보이는 계수만 본 것입니다.", "That covers only the coefficients that are shown.")
            yield replace(step, details=(*step.details, shown_only)) if self.whole.unshown > 0 else step
        yield from explained

    def _which_model(self) -> Text:
        if self.pasted.kind == "coefficients" and self.is_linear:
            return Text(
                "표에는 모형의 종류가 없습니다. t 검정을 쓰므로 선형회귀로 보고 해석합니다.",
                "The table does not say. As it has t tests, it is read here as a linear regression.",
            )
        if self.pasted.kind == "glm" and self.model.link and not self.model.shown_link:
            return Text(
                f"출력에 연결함수가 없어, 이 분포의 기본값인 {code(self.model.link)}(으)로 보고 해석합니다.",
                f"The link is not shown, so it is taken to be this family's default, {code(self.model.link)}.",
            )
        if self.model.rows and self.model.shown_intercept is None:
            return Text(
                "표에 절편의 줄이 없습니다. 절편이 있는 모형인데 그 줄이 잘린 것으로 보고 해석합니다.",
                "The table has no row for an intercept. It is read as a model that has one, whose row is cut off.",
            )
        if not self.model.link:
            return Text(
                "연결함수를 알 수 없어, 계수를 종속변수의 변화량으로 해석할 수 없습니다.",
                "The link is not known, so a coefficient cannot be read as a change in the response.",
            )
        return NO_TEXT

    @property
    def has_equation(self) -> bool:
        estimates = [f"estimate:{column.name}" for column in self.whole.estimated_columns]
        is_whole = bool(self.model.rows) and not self.whole.unshown and not self.model.unshown_terms
        return is_whole and self.figures.has(*estimates) and not (self.caveat is RUN_OFF or self.model.has_offset)

    def _intervals(self) -> Iterator[Text]:
        figures, letter = self.figures, self.model.letter
        if letter == "t" and not figures.has("df_residual:"):
            return
        critical = critical_value(0.95, self.whole.df_residual if letter == "t" else None)
        for row in self.model.slopes[:_MOST_LISTED]:
            estimate, error = (self.solution.derived(f"{kind}:{row}") for kind in ("estimate", "std_error"))
            if estimate and error and f"low:{row}" not in self.pasted.figures and math.isfinite(critical):
                doubt = Interval(0, estimate.bounds.width + critical * error.bounds.width)
                centre, spread = (self.solution.shown(each.key) for each in (estimate, error))
                if centre[0] not in "<>" and spread[0] not in "<>":
                    low, high = (supported(float(centre) + sign * critical * float(spread), doubt) for sign in (-1, 1))
                    yield Text.same(f"{code(row)}: {centre} ± {number(critical)} × {spread} ≈ ({low}, {high})")

    def _ratios(self) -> Iterator[Text]:
        for column in self.whole.estimated_columns[: _MOST_LISTED + 1]:
            if role(self.whole, column) in ("slope", "dummy") and self.figures.has(key := f"estimate:{column.name}"):
                yield Text.same(f"{code(column.name)}: {as_ratio(self.figures[key])}")

    def sums(self) -> Iterator[ReadingStep]:
        keys = [*SUMS, "three.mean_sq:Regression", "three.mean_sq:Error"]
        yield from self.worked(Text("제곱합과 평균제곱은?", "What are the sums of squares and mean squares?"), keys)
        question = Text("그 밖에 구할 수 있는 값은?", "What else follows?")
        yield from self.worked(question, [f"{kind}:" for kind in LAST_LINES if not self._is_in_three_rows(kind)])

    def _is_in_three_rows(self, kind: str) -> bool:
        twin = {"f_statistic": "three.f_value:Regression", "f_p_value": "three.p_value:Regression"}.get(kind)
        return twin in self.pasted.figures

    def _legend(self) -> Text:
        link = self.model.link
        is_binomial = self.generalised.is_binomial
        if (link in ("identity", "log") and not is_binomial) or (
            self.model.is_logistic and self.is_binary and self.pasted.source == "r"
        ):
            return equation_legend(self.whole)
        if link == "logit" or (link in LINKS and is_binomial):
            normal = Text("Φ는 표준정규분포의 누적분포함수입니다.", "Φ is the standard normal distribution function.")
            return Text("p는 사건의 확률입니다.", "p is the probability of the event.") + (
                normal if link == "probit" else NO_TEXT
            )
        named = f"({code(link)})" if link else ""
        return Text(
            f"η는 선형예측자로, 종속변수의 평균에 연결함수{named}를 적용한 값입니다.",
            f"η is the linear predictor: the link {named and named + ' '}applied to the response's mean.",
        )

    def derived(self) -> Iterator[ReadingStep]:
        summary, model = self.whole, self.model
        grouped = Text(
            "데이터의 행의 수입니다. 한 행에 여러 시행을 묶었다면 시행의 수와는 다릅니다.",
            "That counts the data's rows. If a row holds several trials, there are more trials.",
        )
        is_grouped = model.family.endswith("binomial") and not self.is_binary
        yield from self.sample_size(
            USUAL_MODEL if model.shown_intercept is None else NO_TEXT, grouped if is_grouped else NO_TEXT
        )
        if self.has_equation:
            question = Text("추정된 회귀식은?", "What is the fitted equation?")
            yield ReadingStep(question, Text.same(code(" ".join(equation(summary)))), details=(self._legend(),))
        if self.caveat:
            return
        if self.is_linear:
            yield from self.sums()
        if intervals := tuple(self._intervals()):
            wald = Text("왈드(Wald) ", "Wald ") if not self.is_linear else NO_TEXT
            question = Text(
                f"기울기의 95% {wald.ko}신뢰구간은?", f"What are the slopes' 95% {wald.en}confidence intervals?"
            )
            critical = "z(0.025)" if model.letter == "z" else f"t({summary.df_residual}; 0.025)"
            yield ReadingStep(question, Text.same(f"Estimate ± {critical} × SE"), details=intervals)
        if model.link == "log" and not summary.aliased_columns and (ratios := tuple(self._ratios())):
            mean = mean_name(self.generalised)
            question = Text(f"{mean.ko}은 몇 배가 되는가?", f"By what factors is the {mean.en} multiplied?")
            yield ReadingStep(question, Text.join(ratios, ", "))
        may_be_logistic = not (model.family or model.link) and model.letter == "z"
        if (
            (model.link == "logit" or may_be_logistic)
            and not summary.aliased_columns
            and (ratios := tuple(self._ratios()))
        ):
            if_so = Text("로지스틱 회귀라면 오즈비는?", "If it is a logistic regression, what are the odds ratios?")
            question = if_so if may_be_logistic else Text("오즈비는?", "What are the odds ratios?")
            yield ReadingStep(question, Text.join(ratios, ", "))

    def unknowable(self) -> Iterator[Text]:
        model = self.model
        yield (
            ASSUMPTIONS
            if self.is_linear
            else Text(
                "모형이 데이터에 잘 맞는지, 예측이 얼마나 정확한지는 데이터가 있어야 알 수 있습니다.",
                "Whether the model suits the data, and how well it predicts. That needs the data.",
            )
        )
        if not self.figures.has("n:"):
            yield Text(
                "자유도가 모자라 관측치의 수를 알 수 없습니다.",
                "The number of observations, as the df are not all shown.",
            )
        if model.slopes and not self.figures.has(*self.keys("", "p_value", model.slopes)):
            yield Text(
                "p-value를 구할 수 없는 계수가 있어, 어느 계수가 유의한지 모두 가릴 수는 없습니다.",
                "Just which coefficients are significant, as not every p-value can be found.",
            )
        if model.slopes:
            yield Text(
                "데이터의 범위와 이상치, 예측값의 신뢰구간과 예측구간은 출력만으로 알 수 없습니다.",
                "The data's range and outliers, and an interval for a prediction.",
            )
        if any(column.level for column in model.columns):
            yield Text(
                "기준 범주의 이름은 출력에 나오지 않습니다. "
                "더미변수는 기본 방식(기준 범주와의 차이)으로 보고 해석했습니다.",
                "The reference level's name. Dummies are read in the default coding, as differences from it.",
            )
        if any(
            label not in (model.called.variables if model.called else ()) and not level
            for parts in model.parts.values()
            for label, level in parts
        ):
            yield Text(
                "각 줄이 수치형 변수인지 더미변수인지는 이름만으로 알 수 없습니다. "
                "더미변수라면 ‘1 커진다’는 기준 범주에서 그 범주로 바뀐다는 뜻입니다.",
                "Whether a row is a number or a dummy. For a dummy, a unit rise is the move from the reference level "
                "to that level.",
            )
        if not model.response:
            y = code(model.terms.response_label)
            yield Text(f"종속변수의 이름이 없어 {y}(으)로 적었습니다.", f"The response's name. It is called {y} here.")
