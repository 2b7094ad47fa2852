"""car's `Anova`, `linearHypothesis` and `matchCoefs`, and lmtest's `lrtest` and `coeftest`."""

import re
from typing import cast

import numpy as np

from core import limits
from core.methods.hypotheses.fit.adjusted import AdjustedTests, Kind, Statistic, adjusted_tests
from core.methods.hypotheses.fit.equations import read_equation
from core.methods.hypotheses.fit.likelihood_ratio import LikelihoodRatios, likelihood_ratios
from core.methods.hypotheses.fit.linear import LinearHypothesis, linear_hypothesis
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.fit.summary import summary_of
from core.methods.regression.r_functions.results import summary_coefficients
from core.rlang.arguments import DotsArgument, choose, values_of, wrong_value
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.syntax import ONE, Call, Constant
from core.rlang.vectors import Floats, Vector, characters
from core.text import LearnerError, Text, code, codes

_KINDS: dict[str | None, Kind] = {"2": "II", "II": "II", "3": "III", "III": "III"}


def _refuse_aliased(fit: Fit) -> None:
    if names := codes(column.name for column in fit.aliased_columns):
        raise LearnerError(
            f"추정할 수 없는 계수({names})가 있어 이 검정은 할 수 없습니다. 겹치는 항을 빼고 다시 적합하세요.",
            f"This test cannot be made while a coefficient is aliased ({names}). Refit without the redundant term.",
        )


def _anova(
    scope: Scope, call: Call, mod: Fit, *, type: Vector | None = None, test_statistic: str | None = None
) -> AdjustedTests:
    if not (kind := "II" if type is None else _KINDS.get(next(iter(type.strings()), None))):
        raise wrong_value("Anova", call.operands[1], Text("type은 2나 3입니다.", "The type is 2 or 3."))
    statistics = ("F",) if isinstance(mod, LinearFit) else ("LR", "Wald", "F")
    statistic = cast(Statistic, choose(test_statistic or statistics[0], statistics, "test.statistic"))
    if not mod.terms.terms:
        if not isinstance(mod, LinearFit):
            raise wrong_value("Anova", call.operands[0], Text("검정할 항이 없습니다.", "It has no term to test."))
        kind = "III"
        scope.warnings.append(
            Text("절편만 있는 모형이어서 제3유형으로 검정합니다.", "With only an intercept, the test is of type III.")
        )
    if kind == "III":
        _refuse_aliased(mod)
    return adjusted_tests(mod, kind, statistic)


def _equations(names: list[str], hypothesis: Vector, rhs: Vector | None) -> tuple[Floats, Floats]:
    limits.check_columns(len(hypothesis))
    if hypothesis.is_text:
        rows = [read_equation(str(text), names) for text in hypothesis.strings()]
        multipliers, stated = np.array([row for row, _ in rows]), np.array([constant for _, constant in rows])
    else:
        multipliers = np.atleast_2d(hypothesis.numbers())
        stated = np.zeros(len(multipliers))
    constants = stated if rhs is None else rhs.flat.numbers()
    is_finite = np.isfinite(multipliers).all() and np.isfinite(constants).all()
    if multipliers.shape != (len(constants), len(names)) or not (is_finite and len(constants)):
        raise LearnerError(
            f"가설 행렬에는 계수마다 열이 하나씩({len(names)}개), "
            f"{code('rhs')}에는 가설마다 수가 하나씩 있어야 합니다.",
            f"The hypothesis needs a column for each of the {len(names)} coefficients, "
            f"and {code('rhs')} a number for each equation.",
        )
    if rhs is not None and stated.any():
        raise LearnerError(
            f"우변은 가설의 식이나 {code('rhs')} 가운데 한 곳에만 쓰세요.",
            f"Give the right-hand side either in the equation or as {code('rhs')}.",
        )
    return multipliers, constants


def _linear_hypothesis(
    model: Fit,
    hypothesis_matrix: Vector,
    rhs: Vector | None = None,
    test: str | None = None,
    *,
    singular_ok: bool = False,
) -> LinearHypothesis:
    if not singular_ok:
        _refuse_aliased(model)
    by_f = choose(test, ("F", "Chisq"), "test") == "F" if test else isinstance(model, LinearFit)
    names = [column.name for column in model.estimated_columns]
    return linear_hypothesis(model, *_equations(names, hypothesis_matrix, rhs), by_f)


def _matching_coefficients(model: Fit, pattern: str) -> Vector:
    """Only a pattern of plain words, or of several with | between them."""
    if not re.fullmatch(r"[\w:| ]+", pattern):
        remedy = Text("정규 표현식 대신 이름의 일부를 쓰세요.", "Give part of a name, and no regular expression.")
        raise wrong_value("matchCoefs", Constant(pattern), remedy)
    return characters(name for name in model.coefficients.index if any(part in name for part in pattern.split("|")))


def _lrtest(object_: Fit, *others: DotsArgument) -> LikelihoodRatios:
    """One fit alone is tested against its intercept."""
    return likelihood_ratios(object_, *values_of(Fit, "lrtest", others) or [object_.refit(object_.terms.updated(ONE))])  # type: ignore[type-abstract]


def _coeftest(call: Call, x: Fit) -> Vector:
    if isinstance(x, GlmFit) and x.family.has_dispersion:  # lmtest would test by z, where the summary has t.
        raise wrong_value(
            "coeftest", call.operands[0], Text(f"{code('summary()')}를 쓰세요.", f"Use {code('summary()')}.")
        )
    _refuse_aliased(x)
    return summary_coefficients(summary_of(x)).with_class("coeftest")


FUNCTIONS = bind(
    {
        "Anova": _anova,
        **dict.fromkeys(("linearHypothesis", "lht"), _linear_hypothesis),
        "coeftest": _coeftest,
        "lrtest": _lrtest,
        "matchCoefs": _matching_coefficients,
    }
)
