"""MASS's `boxcox` and car's `boxCox`, which plot the likelihood of each power of the response."""

import numpy as np
import pandas as pd

from core import limits
from core.methods.power_transform.fit.box_cox import INTERVAL_DROP, interpolated, logs_of, profile
from core.methods.regression.diagnostics.deletion import weighted_basis
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.r_functions.fitting import linear_fit_of
from core.methods.regression.r_functions.labelled_plots import FITTED, GUIDE, require_residuals, straight
from core.rlang.arguments import DotsArgument, refuse_settings, wrong_value
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles
from core.rlang.visibility import Invisible
from core.script.functions.graphics.canvas import Settings
from core.script.plots import Layer
from core.text import LearnerError, Text, code

_SMOOTH_POINTS = 100


def _draw(scope: Scope, settings: Settings, x: Floats, y: Floats) -> None:
    """The dashed lines mark the maximum and the ends of the 95% interval, where those lie within the powers tried."""
    best, bar, order = int(y.argmax()), y.max() - INTERVAL_DROP, np.argsort(x)
    curve = Layer("lines", x[order], y[order], FITTED)
    plot = settings.new_plot(scope, [curve, straight(x, bar, 0, GUIDE)], "λ", "log-Likelihood")
    crossings = np.flatnonzero(np.diff(curve.y > bar))
    ends = [
        np.interp(bar, *np.array(sorted(zip(curve.y[at : at + 2], curve.x[at : at + 2], strict=True))).T)
        for at in crossings
    ]
    peak = [(x[best], y[best])] if x.min() < x[best] < x.max() else []
    for place, height in [*peak, *((end, bar) for end in ends)]:
        plot.layers.append(Layer("lines", np.full(2, place), np.array([plot.y_range[0], height]), GUIDE))
    plot.layers.append(Layer("labels", np.array([x.min()]), np.array([bar - np.ptp(plot.y_range) / 25]), names=["95%"]))


def _boxcox(
    scope: Scope,
    call: Call,
    object_: LinearFit | Call,
    lambda_: Vector | None = None,
    plotit: bool = True,
    interp: bool | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
) -> RList | Invisible:
    refuse_settings(call.function, items, "weights", "subset", "family", "param", "gamma", "eps")
    fit = linear_fit_of(scope, call, object_, data)
    powers = -2 + np.arange(41) * 0.1 if lambda_ is None else lambda_.flat.numbers()
    if not len(powers) or not np.isfinite(powers).all():
        raise wrong_value(call.function, call.argument("lambda") or call)
    limits.refuse_above(limits.RESAMPLED_VALUES, len(powers) * fit.n, "행 수 × λ의 수", "Rows × powers")
    logs, basis = logs_of(fit.response, deparse(fit.terms.response)), weighted_basis(fit)
    if not fit.df_residual:
        require_residuals(fit)
    if call.function == "boxCox":
        heights = profile(basis, logs, powers) + (powers - 1) * logs.sum()
    else:
        heights = profile(basis, logs - logs.mean(), powers)
    if fit.is_weighted:
        name, other = code(f"{call.function}()"), code("powerTransform(fit)")
        scope.warnings.append(
            Text(
                f"{name} 함수는 종속변수에 가중치를 적용하지 않아 가중회귀에는 맞지 않습니다. {other}을(를) 쓰세요.",
                f"{name} does not weight the response, so it is wrong for a weighted model. Use {other}.",
            )
        )
    if not np.isfinite(heights).all():
        raise LearnerError(
            "가능도를 계산할 수 없는 λ가 있습니다. 종속변수의 값이 변하는지 확인하고 λ의 범위를 좁히세요.",
            "The likelihood cannot be computed at some λ. Check that the response varies, and narrow the range.",
        )
    if (plotit and (len(powers) < _SMOOTH_POINTS or call.function == "boxCox")) if interp is None else interp:
        powers, heights = interpolated(powers, heights, _SMOOTH_POINTS)
    found = RList.of(
        {"x": doubles(powers).known_as("tried_power"), "y": doubles(heights).known_as("profile", None, powers)}
    )
    if not plotit:
        return found
    _draw(scope, Settings(items), powers, heights)
    return Invisible(found)


FUNCTIONS = bind(dict.fromkeys(("boxcox", "boxCox"), _boxcox))
