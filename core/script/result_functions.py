"""R's functions that read a result: summaries, parts of a fit, and tests of its assumptions."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import pandas as pd

from core.diagnostics.assumptions import DURBIN_WATSON_ALTERNATIVES, breusch_pagan, durbin_watson, shapiro_wilk
from core.models.fit import Fit
from core.models.linear import LinearFit
from core.models.logistic import LogisticFit
from core.printing.descriptions import describe_table, describe_vector
from core.printing.fits import Summary
from core.printing.hypotheses import print_test
from core.printing.printout import Printout
from core.rlang.binding import bind, choose
from core.rlang.deparse import deparse
from core.rlang.scope import Scope, column_of, unknown_name
from core.rlang.syntax import Call, Name, Node
from core.rlang.vectors import Vector, characters, doubles, integers
from core.text import Text


def _summary(object_: Fit | pd.DataFrame | Vector) -> Summary | Printout:
    if isinstance(object_, Fit):
        return Summary(object_)
    return describe_vector(object_) if isinstance(object_, Vector) else describe_table(object_)


def _print(scope: Scope, x: object | None, *, show_residuals: bool = False) -> object:
    scope.printed.append(replace(x, show_residuals=show_residuals) if isinstance(x, Summary) else x)
    return x


def _coefficients(object_: Fit) -> Vector:
    return doubles(object_.coefficients["estimate"], object_.coefficients.index)


def _per_observation(column: str, object_: Fit) -> Vector:
    return doubles(object_.observations[column], object_.frame.row_names)


def _deviance(object_: Fit) -> Vector:
    return doubles(object_.deviance)


def _parts(x: Fit | Summary) -> Mapping[str, Callable[[], object]]:
    if isinstance(x, Summary):
        names = ("sigma", "r_squared", "adj_r_squared") if isinstance(x.fit, LinearFit) else ("deviance", "aic")
        assert isinstance(x.fit, LinearFit | LogisticFit)
        return {name.replace("_", "."): partial(doubles, getattr(x.fit.overall, name)) for name in names}
    parts: dict[str, Callable[[], object]] = {
        "coefficients": partial(_coefficients, x),
        "fitted.values": partial(_per_observation, "fitted", x),
        "rank": partial(integers, x.rank),
        "df.residual": partial(integers, x.df_residual),
    }
    # A glm's `$residuals` are working residuals, which no course asks for.
    return parts | {"residuals": partial(_per_observation, "residual", x)} if isinstance(x, LinearFit) else parts


def _member(x: pd.DataFrame | Fit | Summary, name: Node) -> object:
    """`$` accepts the start of a name, if only one begins so."""
    wanted = name.name if isinstance(name, Name) else deparse(name)
    known = list(x.columns if isinstance(x, pd.DataFrame) else _parts(x))
    matches = [wanted] if wanted in known else [each for each in known if each.startswith(wanted)]
    if len(matches) != 1:
        raise unknown_name(wanted, known)
    return column_of(x, matches[0]) if isinstance(x, pd.DataFrame) else _parts(x)[matches[0]]()


def _names(x: pd.DataFrame | Vector) -> Vector | None:
    names = x.columns if isinstance(x, pd.DataFrame) else x.names
    return None if names is None else characters(map(str, names))


def _shapiro_test(call: Call, x: Vector) -> Printout:
    return print_test(shapiro_wilk(x.numbers()), deparse(call.operands[0]))


def _bptest(call: Call, formula: LinearFit) -> Printout:
    return print_test(breusch_pagan(formula), deparse(call.operands[0]))


def _dwtest(call: Call, formula: LinearFit, *, alternative: str = "greater") -> Printout:
    test = durbin_watson(formula, choose(alternative, tuple(DURBIN_WATSON_ALTERNATIVES), "alternative"))
    return print_test(test, deparse(call.operands[0]))


def _plot(scope: Scope, x: Fit, which: Vector | None = None) -> Printout:
    scope.warnings.append(
        Text("진단 그림은 앱의 진단 페이지에서 볼 수 있습니다.", "The app's Diagnostics page draws these plots.")
    )
    return Printout()


RESULT_FUNCTIONS = bind(
    {
        "summary": _summary,
        "print": _print,
        **dict.fromkeys(("coef", "coefficients"), _coefficients),
        **dict.fromkeys(("resid", "residuals"), partial(_per_observation, "residual")),
        "fitted": partial(_per_observation, "fitted"),
        "rstandard": partial(_per_observation, "std_residual"),
        "hatvalues": partial(_per_observation, "leverage"),
        "cooks.distance": partial(_per_observation, "cooks_distance"),
        "deviance": _deviance,
        "$": _member,
        "names": _names,
        "shapiro.test": _shapiro_test,
        "bptest": _bptest,
        "dwtest": _dwtest,
        "plot": _plot,
    }
)
