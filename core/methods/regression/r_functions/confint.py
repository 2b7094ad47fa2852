"""Confidence intervals for coefficients."""

import numpy as np

from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.methods.regression.fit.intervals import Method, profile_intervals, symmetric_intervals
from core.methods.regression.fit.linear import PERFECT_FIT
from core.methods.regression.fit.separation import separation_warning
from core.models.model import EquationModel
from core.rlang.arguments import require_level
from core.rlang.base.operators import mark_undefined
from core.rlang.numbers import format_numbers, round_to
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, doubles, matrix
from core.script.generics import confint
from core.text import LearnerError


def interval_ends(fit: EquationModel, parm: Vector | None, ends: Floats, method: Method, level: float) -> Vector:
    """The rows of `ends` that `parm` picks, labelled as R labels them."""
    names = fit.coefficients.index
    rows = np.arange(len(names)) if parm is None else parm.positions(len(names), names)
    tails = [50 * (1 - level), 50 * (1 + level)]
    if method == "profile":
        labels = [f"{round_to(tail, 1):g} %" for tail in tails]
    else:
        labels = [f"{text.strip()} %" for text in format_numbers(tails, 3)]
    is_vector = method == "profile" and len(rows) == 1
    result = doubles(ends[rows[0]], labels) if is_vector else matrix(ends[rows], names[rows], labels)
    return result.known_as("interval", fit, (method, level, rows))


@confint.method(Fit)
def _confint(call: Call, object_: Fit, parm: Vector | None = None, level: float = 0.95) -> Vector:
    require_level(level)
    table = object_.coefficients
    method: Method
    if call.function == "confint.default":
        ends, method = symmetric_intervals(table, level, None), "wald"
    elif not isinstance(object_, GlmFit):
        ends = symmetric_intervals(table, level, object_.df_residual)
        ends, method = mark_undefined(ends, table["estimate"].to_numpy()[:, None]), "t"
    elif object_.separation:
        raise LearnerError.saying(separation_warning(object_.separation))
    elif object_.is_perfect:
        raise LearnerError.saying(PERFECT_FIT)
    else:
        ends, method = profile_intervals(object_, level), "profile"
    return interval_ends(object_, parm, ends, method, level)
