"""The boot package's `boot`, `boot.ci` and `cv.glm`. After `set.seed` they draw the rows that R does."""

from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import limits
from core.methods.regression.fit.generalised import GlmFit
from core.methods.resampling.fit import Bootstrap, Interval, Intervals, interval_of
from core.rlang.arguments import DotsArgument, choose, refuse_settings, require_level, wrong_value
from core.rlang.base.calling import passed_on
from core.rlang.base.frames import rows_of
from core.rlang.base.random_numbers import generator_of
from core.rlang.binding import bind
from core.rlang.budget import hold
from core.rlang.closures import FunctionValue, supplied
from core.rlang.lists import RList
from core.rlang.parser import parse_expression
from core.rlang.scope import Scope
from core.rlang.syntax import Argument, Call, Constant, Name, apply
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, matrix
from core.script.functions.access import NamedParts, in_r_order, parts_of
from core.script.functions.graphics.charts import plot
from core.text import LearnerError, Text, code

_KINDS = {"norm": "normal", "basic": "basic", "perc": "percent", "bca": "bca"}
_ALL = characters(["all"])
_PLOTS = (
    'hist(t, freq = FALSE, xlab = "t*")',
    "abline(v = t0, lty = 2)",
    'qqnorm(t, ylab = "t*")',
    "abline(mean(t), sd(t), lty = 2)",
)
_NEEDS_DATA = Text(f"모형은 {code('data =')} 인수를 주어 적합하세요.", f"Fit the model with {code('data =')}.")


def _boot(
    scope: Scope, call: Call, data: pd.DataFrame | Vector, statistic: FunctionValue, R: int, *extras: DotsArgument
) -> Bootstrap:
    refuse_settings(
        "boot", extras, "sim", "stype", "strata", "L", "m", "weights", "ran.gen", "mle", "simple", "parallel"
    )
    if R < 2 or not (count := len(data)):
        raise wrong_value("boot", call.operands[2 if R < 2 else 0])
    limits.check_cells(R, count)
    hold(rows := generator_of(scope).sample(count, count * R, True).reshape(R, count, order="F"))

    def value_of(picked: NDArray[np.intp], size: int | None = None) -> Vector:
        given = supplied(data, Name("data")), supplied(integers(picked + 1), Name("i"))
        value = statistic.given(scope, [*map(Argument, given), *passed_on(extras)])
        if not isinstance(value, Vector) or value.is_text or not len(value) or size not in (None, value.values.size):
            shape = code("function(data, i)")
            raise LearnerError(
                f"{code('boot()')}의 함수는 {shape} 꼴이고, 언제나 길이가 같은 수치형 벡터를 내야 합니다.",
                f"The function in {code('boot()')} has the form {shape}, and always gives as many numbers.",
            )
        return value

    size = (original := value_of(np.arange(count))).values.size
    limits.check_cells(R, size)
    replicates = np.array([value_of(each, size).flat.values for each in rows])
    if not np.isfinite(replicates).all():
        raise LearnerError(
            "통계량을 구할 수 없는(NA나 무한대) 붓스트랩 표본이 있습니다. 결측값과 행이 적은 범주를 확인하세요.",
            "The statistic is NA or infinite in some resample. Check for missing values, and levels with few rows.",
        )
    shown = Call("boot", (*call.arguments, *(Argument(each.node, each.name) for each in extras)), call.package)
    return Bootstrap(shown, original, replicates, rows)


@parts_of.method(Bootstrap)
def _bootstrap_parts(boot: Bootstrap) -> NamedParts:
    known: NamedParts = {
        "t0": lambda: boot.original,
        "t": partial(matrix, boot.replicates),
        "R": partial(doubles, len(boot.replicates)),
        "call": lambda: boot.call,
    }
    return in_r_order("t0 t R data seed statistic sim call stype strata weights", known)


@plot.method(Bootstrap)
def _draw(scope: Scope, call: Call, x: Bootstrap, index: int = 1) -> None:
    """A histogram and a normal quantile plot of one statistic. The bins are those of `hist`."""
    if not 1 <= index <= x.replicates.shape[1]:
        raise wrong_value("plot", call.operands[-1])
    values = {"t": doubles(x.replicates[:, index - 1]), "t0": doubles(x.original.flat.values[index - 1])}
    for statement in _PLOTS:
        scope.outermost.binding(values).evaluate(parse_expression(statement))


def _intervals(
    scope: Scope, call: Call, boot_out: Bootstrap, conf: float = 0.95, type: Vector = _ALL, index: int | None = None
) -> Intervals:
    require_level(conf)
    asked = {choose(str(each), (*_KINDS, "stud", "all"), "type") for each in type.strings()}
    (count, size), place = boot_out.replicates.shape, (1 if index is None else index) - 1
    if "stud" in asked or ("all" in asked and index is None and size > 1):
        example = code('index = 2, type = "perc"')
        raise LearnerError(
            "R은 여기서 둘째 통계량을 첫째의 분산으로 보고 스튜던트화 구간을 구하는데, 그 구간은 쓸 수 없습니다. "
            f"{example}처럼 통계량과 구간을 고르세요.",
            "R would take the second statistic for the variance of the first, for a studentised interval, which is "
            f"not available. Pick the statistic and the interval, as in {example}.",
        )
    if not (asked and 0 <= place < size):
        raise wrong_value("boot.ci", call.operands[-1])
    kinds = [kind for name, kind in _KINDS.items() if {name, "all"} & asked]
    if "bca" in kinds:
        limits.check_columns(rows := boot_out.rows.shape[1])
        if count <= rows:
            raise LearnerError(
                f"BCa 구간에는 반복 횟수 {code('R')}이(가) 행의 수({rows})보다 많아야 합니다.",
                f"A BCa interval needs more replicates, {code('R')}, than the {rows} rows.",
            )
    by_kind = {kind: interval_of(boot_out, place, kind, conf) for kind in kinds}
    if not (np.ptp(boot_out.replicates[:, place]) and all(np.isfinite(each.ends).all() for each in by_kind.values())):
        raise LearnerError(
            "붓스트랩 값이 모두 같거나 원래 추정값의 한쪽에만 있어 구간을 구할 수 없습니다.",
            "The replicates are all equal, or all on one side of the original, so there is no interval.",
        )
    return Intervals(call, count, boot_out.original.flat.take(np.array([place])), conf, by_kind)


def _interval_row(found: Intervals, interval: Interval) -> Vector:
    row = [found.level, *np.round(interval.ranks, 2), *interval.ends]
    return matrix([row], None if interval.ranks else found.original.names, ["conf", *[""] * (len(row) - 1)])


@parts_of.method(Intervals)
def _intervals_parts(found: Intervals) -> NamedParts:
    parts: NamedParts = {"R": partial(integers, found.count), "t0": lambda: found.original, "call": lambda: found.call}
    return parts | {kind: partial(_interval_row, found, interval) for kind, interval in found.by_kind.items()}


def _fold_count(rows: int, asked: int) -> int:
    """The nearest number of folds that can be about equally large. Of two as near, the greater."""
    possible = np.round(rows / np.arange(1, rows // 2 + 1))
    return int(possible[np.argmin(np.abs(possible - asked))])


class _CrossValidation(RList):
    """R's also has the random generator's state, which prints as 626 numbers."""


@parts_of.method(_CrossValidation)
def _cross_validation_parts(result: _CrossValidation) -> NamedParts:
    return in_r_order("call K delta seed", parts_of(RList(result.parts)))


def _cross_validate(
    scope: Scope,
    call: Call,
    data: pd.DataFrame,
    glmfit: GlmFit,
    cost: FunctionValue | None = None,
    K: int | None = None,
) -> RList:
    """The second error is adjusted as in Davison and Hinkley (1997)."""
    if (rows := len(data)) != glmfit.n:
        raise LearnerError(
            f"데이터는 {rows}행인데 모형은 {glmfit.n}행으로 적합했습니다. 결측값을 뺀 같은 데이터를 쓰세요.",
            f"The data has {rows} rows, but the model was fitted to {glmfit.n}. Use the same, without missing values.",
        )
    if not 2 <= (asked := rows if K is None else K) <= rows:
        raise wrong_value("cv.glm", call.operands[-1])
    if glmfit.call.argument("data") is None:
        raise wrong_value("cv.glm", call.operands[1], _NEEDS_DATA)
    if (count := _fold_count(rows, asked)) != asked:
        scope.warnings.append(
            Text(f"묶음의 크기를 고르게 하려고 K를 {count}(으)로 바꿨습니다.", f"K is {count}, to make the folds even.")
        )
    labels = np.tile(np.arange(count), -(-rows // count))
    folds = labels[generator_of(scope).sample(len(labels), rows)]

    def cost_of(actual: Floats, predicted: Floats) -> float:
        if cost is None:
            return float(np.mean((actual - predicted) ** 2))
        given = supplied(doubles(actual), Name("y")), supplied(doubles(predicted), Name("yhat"))
        if not isinstance(value := cost.given(scope, map(Argument, given)), Vector) or value.values.size != 1:
            raise wrong_value("cv.glm", call.operands[2])
        return float(value.numbers().item())

    actual = glmfit.response
    error, adjustment = 0.0, cost_of(actual, glmfit.mean)
    for fold in np.unique(folds):
        left_out = folds == fold
        refit = glmfit.call.replacing("data", supplied(rows_of(data, np.flatnonzero(~left_out)), Name("data")))
        predicting = apply("predict", refit, supplied(data, Name("data"))).replacing("type", Constant("response"))
        predicted = scope.vector(predicting).values
        error += left_out.mean() * cost_of(actual[left_out], predicted[left_out])
        adjustment -= left_out.mean() * cost_of(actual, predicted)
    delta = doubles([error, error + adjustment]).known_as("cv_error")
    return _CrossValidation.of({"call": call, "K": doubles(count), "delta": delta})


FUNCTIONS = bind({"boot": _boot, "boot.ci": _intervals, "cv.glm": _cross_validate})
