"""`lm` and `glm`, and their summaries."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np
import pandas as pd

from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.families import BINOMIAL, GAUSSIAN
from core.methods.regression.fit.generalised import GlmFit, fit_glm
from core.methods.regression.fit.likelihood import MOST_ITERATIONS
from core.methods.regression.fit.linear import LinearFit, MultiResponseFit, fit_linear
from core.methods.regression.fit.logistic import logistic_if_plain
from core.methods.regression.fit.summary import (
    GlmSummary,
    MultiResponseSummary,
    Summary,
    summary_of,
)
from core.methods.regression.r_functions.families import family_of
from core.models.model import Model
from core.printing.blocks import printed_blocks
from core.rlang.arguments import choose, not_taken, wrong_value
from core.rlang.base.frames import as_frame
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.numbers import EPSILON
from core.rlang.options import OPTIONS, printing_with
from core.rlang.scope import Scope
from core.rlang.syntax import DOT, NULL, Argument, Call, Constant, Name, Node, apply, bare_name
from core.rlang.vectors import Vector
from core.script.functions.models import model_of
from core.script.functions.output import print_, summary
from core.text import Text, code

_PART_SUCCESSES = Text(
    f"성공 횟수가 정수가 아닙니다. 종속변수가 비율이라면 {code('weights =')} 인수에 시행 횟수를 주세요. "
    "그러지 않으면 표준오차와 검정, AIC를 믿을 수 없습니다.",
    "The numbers of successes are not whole. If the response is a proportion, give the numbers of trials as "
    f"{code('weights =')}. Otherwise the standard errors, tests and AIC cannot be trusted.",
)
_PART_COUNTS = Text(
    "종속변수에 정수가 아닌 값이 있어 포아송 우도가 0이고 AIC가 무한대입니다. "
    f"발생률이라면 횟수를 종속변수로 두고 {code('offset(log(t))')}처럼 노출량을 넣으세요.",
    "The response has values that are not whole, so the Poisson likelihood is 0 and the AIC infinite. "
    f"For a rate, model the count, with its exposure as in {code('offset(log(t))')}.",
)
_CERTAIN = Text(
    "적합된 확률이 수치상 0이나 1인 행이 있습니다. 분리는 아니지만, 독립변수에 극단적인 값이 있는지 확인하세요.",
    "Some fitted probabilities are numerically 0 or 1. It is not separation, but check for extreme predictors.",
)
_NO_RATE = Text(
    "적합된 평균이 수치상 0인 행이 있습니다. 독립변수에 극단적인 값이 있는지 확인하세요.",
    "Some fitted means are numerically 0. Check for extreme values of the predictors.",
)


Data: TypeAlias = pd.DataFrame | RList | None


def _table(data: Data) -> pd.DataFrame | None:
    return None if data is None else as_frame(data)


def linear_fit_of(scope: Scope, call: Call, formula: LinearFit | Call, data: pd.DataFrame | None) -> LinearFit:
    """For a function that takes a linear fit, or the formula of one."""
    fit = fit_linear(call, *model_of(scope, formula, data)) if isinstance(formula, Call) else formula
    if not isinstance(fit, LinearFit):
        raise wrong_value(call.function, call.operands[0])
    return fit


def _require_omitting(na_action: Node | None, fit: Model) -> None:
    """Where no value is missing, R's other actions do the same."""
    others = () if fit.frame.omitted else ("na.exclude", "na.fail", "na.pass")
    choose(bare_name(na_action or Constant("na.omit")), ("na.omit", *others), "na.action")


def _most_iterations(scope: Scope, control: Node) -> float:
    """From `list(maxit = )` or `glm.control(maxit = )`."""
    match control:
        case Call("list" | "glm.control", (Argument(most, "maxit"),)):
            return float(scope.vector(most).numbers().min(initial=np.inf))
    raise not_taken("glm", "control")


def _lm(
    scope: Scope,
    call: Call,
    formula: Call | Vector | pd.DataFrame | LinearFit,
    data: Data = None,
    subset: Node | None = None,
    weights: Node | None = None,
    na_action: Node | None = None,
    method: str = "qr",
    *,
    x: bool = False,
    y: bool = False,
) -> LinearFit | MultiResponseFit:
    """In place of a formula, a table has its first column fitted on the rest, and a fit is fitted again.

    `x` and `y` only stand in the call, where they tell that the fit has those parts.
    """
    choose(method, ("qr",), "method")
    if not isinstance(formula, Call | Vector):
        if len(call.arguments) > 1 or (isinstance(formula, pd.DataFrame) and formula.shape[1] < 2):
            raise wrong_value("lm", call.operands[0])
        if isinstance(formula, LinearFit):
            return replace(formula, call=call, path=None)
        formula, data = apply("~", Name(formula.columns[0]), DOT), formula
    fit = fit_linear(call, *model_of(scope, formula, _table(data), subset, weights))
    _require_omitting(na_action, fit)
    return fit


def _cautions(fit: GlmFit) -> Iterator[Text]:
    """R's warnings, and the factor that it splits in silence."""
    distribution, y = fit.family.distribution, code(fit.response_label)
    if len(fit.levels) > 2:
        count, first = len(fit.levels), code(fit.levels[0])
        yield Text(
            f"{y}의 범주가 {count}개입니다. R은 첫 범주({first})를 0으로, 나머지를 모두 1(사건)로 봅니다. "
            f"범주를 모두 구분하려면 {code('multinom()')} 함수를 쓰세요.",
            f"{y} has {count} levels. R takes the first, {first}, as 0 and all the others as 1, the event. "
            f"To tell them all apart, use {code('multinom()')}.",
        )
    if not fit.family.is_quasi and not fit.likelihood.is_whole:
        yield _PART_SUCCESSES if distribution is BINOMIAL else _PART_COUNTS
    if fit.separation or not fit.converged:
        yield from filter(None, [fit.caveat])
    elif distribution is not GAUSSIAN and not fit.family.is_quasi:
        mean, (low, high) = fit.mean, distribution.bounds
        if min(mean.min() - low, high - mean.max()) < 10 * EPSILON:
            yield _CERTAIN if distribution is BINOMIAL else _NO_RATE


def _glm(
    scope: Scope,
    call: Call,
    formula: Call | Vector,
    family: Node | None = None,
    data: Data = None,
    weights: Node | None = None,
    subset: Node | None = None,
    na_action: Node | None = None,
    *,
    offset: Node | None = None,
    control: Node | None = None,
    maxit: int = MOST_ITERATIONS,
) -> GlmFit:
    """Another `maxit` is taken only where it would change nothing."""
    terms, source = model_of(scope, formula, _table(data), subset, weights)
    source = replace(source, offset=None if offset == NULL else offset, is_generalised=True)
    fit = logistic_if_plain(fit_glm(call, terms, source, family_of(scope, family)))
    _require_omitting(na_action, fit)
    most = maxit if control is None else _most_iterations(scope, control)
    if most != MOST_ITERATIONS and not (fit.converged and fit.iterations <= most):
        raise not_taken("glm", "maxit")
    scope.warnings.extend(_cautions(fit))
    return fit


@summary.method(Fit)
def _summary(
    object_: Fit, *, correlation: bool = False, col: Node | None = None, digits: Node | None = None
) -> Summary:
    """R's takes `col` and `digits`, and does nothing with them."""
    return replace(summary_of(object_), show_correlations=True) if correlation else summary_of(object_)


@summary.method(MultiResponseFit)
def _summaries(object_: MultiResponseFit) -> MultiResponseSummary:
    return MultiResponseSummary(tuple(map(summary_of, object_.fits)))


@print_.method(Summary, Fit)
def _print_model(
    scope: Scope, x: Summary | Fit, digits: int | None = None, *, show_residuals: bool = False
) -> Summary | Fit:
    shown = replace(x, show_residuals=show_residuals) if isinstance(x, GlmSummary) else x
    if digits is None:
        scope.printed.append(shown)
    elif 3 <= digits <= 12:
        # A model shows three digits fewer than the option says.
        with printing_with(replace(OPTIONS.get(), digits=digits + 3)):
            scope.printed.extend(printed_blocks(shown))
    else:
        raise wrong_value("print(digits = )", Constant(float(digits)))
    return x


FUNCTIONS = bind({"lm": _lm, "glm": _glm})
