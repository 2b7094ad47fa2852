"""R's `aov`, `model.tables` and `TukeyHSD`."""

import pandas as pd

from core.methods.anova.fit import anova
from core.methods.aov.fit.means import ModelTables, factor_terms, level_means
from core.methods.aov.fit.model import AovFit, AovSummary, AovTable
from core.methods.aov.fit.tukey import TukeyHSD, differences
from core.methods.regression.fit.linear import PERFECT_FIT, LinearFit, fit_linear
from core.methods.regression.fit.summary import Summary, summary_of
from core.methods.regression.r_functions.results import coefficients
from core.models.terms import Term
from core.rlang.arguments import DotsArgument, choose, require_level, wrong_value
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node, functions_in
from core.rlang.vectors import Vector, from_table
from core.script import generics
from core.script.functions.graphics.canvas import show_apart
from core.script.functions.graphics.charts import plot
from core.script.functions.models import model_of
from core.script.functions.output import summary
from core.text import LearnerError, Text, code, codes


def _aov(
    scope: Scope,
    call: Call,
    formula: Call | Vector | LinearFit,
    data: pd.DataFrame | None = None,
    *,
    subset: Node | None = None,
    weights: Node | None = None,
) -> AovFit:
    if isinstance(formula, LinearFit):
        if len(call.arguments) == 1:
            return AovFit.of(formula, call)
        formula = formula.formula
    if isinstance(formula, Call) and "Error" in functions_in(formula):
        raise LearnerError(
            f"{code('Error()')} 항이 있는 반복측정·분할구 분산분석은 여기서 할 수 없습니다. R에서 실행하세요.",
            f"Repeated measures and split plots, with an {code('Error()')} term, are not available here. Use R.",
        )
    if not isinstance(fit := fit_linear(call, *model_of(scope, formula, data, subset, weights)), LinearFit):
        raise wrong_value("aov", call.operands[0], Text("종속변수는 하나만 쓰세요.", "Give it one response."))
    return AovFit.of(fit, call)


@summary.method(AovFit)
def _summary(object_: LinearFit) -> AovSummary:
    table = anova(object_).table
    return AovSummary(((None, AovTable(table if object_.df_residual else table.iloc[:-1, :3], object_)),))


@generics.coef.method(AovFit)
def _estimated(object_: AovFit) -> Vector:
    return coefficients(object_).take(object_.reduction.kept) if object_.aliased_columns else coefficients(object_)


def _model_tables(x: AovFit, type: str = "effects") -> ModelTables:
    of_means, terms = choose(type, ("effects", "means"), "type") == "means", factor_terms(x)
    tables = ModelTables(x, {term: level_means(x, term) for term in terms}, of_means)
    is_plain = terms and len(terms) == len(x.terms.terms) and x.terms.intercept and not x.is_weighted
    if not is_plain or len(terms[-1]) > (2 if tables.is_balanced else 1):
        other = code("tapply(y, list(a, b), mean)")
        raise LearnerError(
            "여기서는 절편과 범주형 변수만 있고 가중치가 없는 모형의 주효과와, "
            "균형 설계의 두 변수 상호작용까지만 구합니다. "
            f"집단별 평균은 {other}처럼 구하세요.",
            "Here it takes an unweighted model of an intercept and factors: main effects and, in a balanced design, "
            f"two-way interactions. For the means of groups, use {other}.",
        )
    return tables


def _compared_terms(scope: Scope, fit: AovFit, which: Vector | None) -> list[Term]:
    if not (factors := {fit.terms.label(term): term for term in factor_terms(fit)}):
        raise LearnerError(
            f"모형에 범주형 변수가 없습니다. 집단을 숫자로 적은 변수는 {code('factor()')}로 감싸서 다시 적합하세요.",
            f"The model has no factor. Where numbers stand for groups, refit with {code('factor()')} round them.",
        )
    wanted = fit.terms.labels if which is None else [str(each) for each in which.strings()]
    if which is not None and which.is_numeric:
        wanted = [fit.terms.labels[place] for place in which.positions(len(fit.terms.terms))]
    known = codes(factors)
    if not (found := [factors[label] for label in dict.fromkeys(wanted) if label in factors]):
        raise LearnerError(f"{code('which')}에 쓸 수 있는 항: {known}", f"{code('which')} must be among {known}.")
    if passed := codes(label for label in wanted if label not in factors):
        scope.warnings.append(
            Text(f"비교할 범주가 없어 건너뛴 항: {passed}", f"Passed over, having no levels to compare: {passed}.")
        )
    return found


def _tukey(
    scope: Scope, call: Call, x: LinearFit, which: Vector | None = None, ordered: bool = False, conf_level: float = 0.95
) -> TukeyHSD:
    if not isinstance(x, AovFit):
        remedy = Text(f"{code('aov()')}의 결과를 넘기세요.", f"Give it the result of {code('aov()')}.")
        raise wrong_value("TukeyHSD", call.operands[0], remedy)
    require_level(conf_level)
    if x.is_perfect or not x.df_residual:
        raise LearnerError.saying(PERFECT_FIT)
    if x.is_weighted or x.df_residual < 2 or not 1e-6 < conf_level < 1 - 1e-9:
        raise LearnerError(
            "튜키의 비교는 가중치가 없고 잔차 자유도가 2 이상인 모형에서, "
            "0이나 1에 너무 가깝지 않은 신뢰수준으로 합니다.",
            "Tukey's comparisons need no weights, 2 or more residual df, and a level not too near 0 or 1.",
        )
    terms = tuple(differences(x, term, conf_level, ordered) for term in _compared_terms(scope, x, which))
    parts = tuple((term.label, from_table(term.table).known_as("tukey", term)) for term in terms)
    return TukeyHSD(parts, terms=terms, ordered=ordered)


@plot.method(TukeyHSD)
def _plot(scope: Scope, x: TukeyHSD, *items: DotsArgument) -> None:
    show_apart(scope, *x.terms)


def _linear_summary(object_: LinearFit) -> Summary:
    return summary_of(object_)


FUNCTIONS = bind(
    {
        "aov": _aov,
        "summary.lm": _linear_summary,
        "summary.aov": _summary,
        "model.tables": _model_tables,
        "TukeyHSD": _tukey,
    }
)
