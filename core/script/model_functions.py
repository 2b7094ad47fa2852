"""R's functions for fitting, comparing and selecting models."""

import pandas as pd

from core.models.anova import Anova, anova
from core.models.fit import Fit
from core.models.frame import Source
from core.models.linear import LinearFit, fit_linear
from core.models.logistic import LogisticFit, fit_logistic
from core.models.terms import Terms, expand
from core.rlang.binding import Item, bind, choose, wrong_value
from core.rlang.deparse import deparse
from core.rlang.parser import parse_expression
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Constant, Node
from core.rlang.vectors import Vector
from core.script.table_functions import RList
from core.selection.candidates import Candidates, add1, drop1
from core.selection.stepwise import stepwise
from core.text import LearnerError, Text, code

_LOGISTIC_FAMILIES = {
    "binomial",
    '"binomial"',
    "binomial()",
    *(f"binomial({name}{link})" for name in ("", "link = ") for link in ("logit", '"logit"')),
}


def _as_formula(object_: Call | Vector | Fit) -> Call:
    if isinstance(object_, Fit):
        return object_.terms.formula
    if isinstance(object_, Call):
        return object_
    formula = parse_expression(" ".join(map(str, object_.strings())))
    return formula if isinstance(formula, Call) and formula.function == "~" else expand(formula).formula


def _model(
    scope: Scope, formula: Call | Vector, data: pd.DataFrame | None, subset: Node | None
) -> tuple[Terms, Source]:
    return expand(_as_formula(formula), None if data is None else list(data.columns)), Source(
        scope.within(data), subset
    )


def _lm(
    scope: Scope, call: Call, formula: Call | Vector, data: pd.DataFrame | None = None, subset: Node | None = None
) -> LinearFit:
    return fit_linear(call, *_model(scope, formula, data, subset))


def _glm(
    scope: Scope,
    call: Call,
    formula: Call | Vector,
    family: Node | None = None,
    data: pd.DataFrame | None = None,
    *,
    subset: Node | None = None,
) -> LogisticFit:
    if deparse(family or Constant(None)) not in _LOGISTIC_FAMILIES:
        wanted = code("family = binomial")
        raise LearnerError(
            f"여기서 {code('glm()')} 함수는 로지스틱 회귀({wanted})에만 씁니다. family를 생략한 R의 glm은 "
            f"로지스틱 회귀가 아니라 선형회귀이니, 그때는 {code('lm()')} 함수를 쓰세요.",
            f"Here {code('glm()')} fits logistic regression only, with {wanted}. Without a family, R's glm "
            f"fits a linear model, not a logistic one: use {code('lm()')} for that.",
        )
    fit = fit_logistic(call, *_model(scope, formula, data, subset))
    if fit.separation:
        scope.warnings.append(SEPARATION_WARNING)
    return fit


SEPARATION_WARNING = Text(
    "독립변수가 두 결과를 완전히, 또는 일부 구간에서 갈라놓습니다(분리). 일부 계수는 유한한 추정값이 없어, "
    "출력된 계수와 표준오차, p값을 해석할 수 없습니다. 그 변수를 빼거나 범주를 합치세요.",
    "The predictors split the two outcomes, wholly or in part (separation). Some coefficients have no finite "
    "estimate, so the printed estimates, errors and p-values cannot be read. Drop that predictor or merge levels.",
)


def _wants_test(fit: Fit, test: str) -> bool:
    tests = ("Chisq", "LRT") if isinstance(fit, LogisticFit) else ("F",)
    return choose(test, (*tests, "none"), "test") != "none"


def _anova(object_: Fit, *others: Item, test: str | None = None) -> Anova:
    fits = [object_]
    for other in others:
        if not isinstance(other.value, Fit):
            raise wrong_value("anova", other.node)
        fits.append(other.value)
    if test is not None:
        choose(test, ("Chisq", "LRT") if isinstance(object_, LogisticFit) else ("F",), "test")
    return anova(*fits)


def _within(fit: Fit, scope: object) -> Terms:
    if not isinstance(scope, Call | Vector | Fit):
        raise wrong_value("scope", Constant("list"))
    return fit.terms.updated(_as_formula(scope).operands[-1])


def _drop1(object_: Fit, scope_: Call | None = None, *, test: str = "none", k: float = 2) -> Candidates:
    return drop1(object_, _within(object_, scope_) if scope_ else None, _wants_test(object_, test), k)


def _add1(object_: Fit, scope_: Call | Fit, *, test: str = "none", k: float = 2) -> Candidates:
    return add1(object_, _within(object_, scope_), _wants_test(object_, test), k)


def _step(
    scope: Scope,
    object_: Fit,
    scope_: Call | Fit | RList | None = None,
    *,
    direction: str | None = None,
    trace: float = 1,
    steps: int = 1000,
    k: float = 2,
) -> Fit:
    if direction == "stepwise":
        both = code('direction = "both"')
        raise LearnerError(f"단계적 선택법은 R에서 {both}입니다.", f"In R, stepwise selection is {both}.")
    default = "backward" if scope_ is None else "both"
    direction = choose(direction or default, ("both", "backward", "forward"), "direction")
    bounds = {item.name: item.value for item in scope_.items} if isinstance(scope_, RList) else {"upper": scope_}
    lower, upper = (None if bounds.get(end) is None else _within(object_, bounds[end]) for end in ("lower", "upper"))
    backward, forward = direction != "forward", direction != "backward" and (scope_ is None or upper is not None)
    search = stepwise(object_, lower, upper, backward=backward, forward=forward, penalty=k, most_steps=steps)
    if trace:
        scope.printed.append(search)
    return search.final


def _update(object_: Fit, formula: Call) -> Fit:
    terms, (*left, right) = object_.terms, formula.operands
    if left and deparse(left[0]) != ".":
        terms = expand(Call("~", (formula.arguments[0], terms.formula.arguments[1])))
    return object_.refit(terms.updated(right))


MODEL_FUNCTIONS = {"~": lambda scope, call: call} | bind(
    {
        "formula": _as_formula,
        "as.formula": _as_formula,
        "lm": _lm,
        "glm": _glm,
        "anova": _anova,
        "drop1": _drop1,
        "add1": _add1,
        "step": _step,
        "update": _update,
    }
)
