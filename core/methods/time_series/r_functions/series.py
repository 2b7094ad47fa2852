"""Making a series, cutting and shifting it, reading its times, and plotting it."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd

from core.methods.time_series.printing import date_of
from core.rlang.arguments import DotsArgument, refuse_settings, wrong_value
from core.rlang.base.frames import as_matrix
from core.rlang.base.sequences import require_length
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.series import SAME_TIME, Clock, clock_of, stretch
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, doubles, logicals
from core.script.functions.graphics.canvas import Settings, drawing_functions, layers_of, pair_of
from core.script.functions.graphics.charts import plot
from core.script.functions.packages import providing_package
from core.text import LearnerError, Text, code


def single_series(x: Vector | pd.DataFrame) -> tuple[Vector, Clock]:
    """Its values and its times. Any other vector is a series from time 1."""
    if len((cells := as_matrix(x)).columns) > 1:
        raise LearnerError(
            "여기서 시계열은 한 변수만 다룹니다. 열 하나를 고르세요.",
            "A series has one variable here. Pick one column.",
        )
    cells.numbers()
    return replace(cells.flat, names=None), clock_of(x) or Clock(1)


def _time_at(date: Vector, frequency: float) -> float:
    """From a time, or from a year and a season."""
    if len(parts := date.flat.numbers()) not in (1, 2) or not (np.abs(parts) < 1e12).all():
        example = code("c(2024, 1)")
        raise LearnerError(f"시점은 수 하나나 {example} 꼴로 쓰세요.", f"A time is one number, or as in {example}.")
    return float(parts[0] + np.sum(parts[1:] - 1) / frequency)


def _ts(
    call: Call,
    data: Vector | pd.DataFrame,
    start: Vector | None = None,
    end: Vector | None = None,
    frequency: float = 1,
) -> Vector:
    """Given both ends, R cuts or repeats the values to fit."""
    values = single_series(data)[0]
    if not 1e-9 < frequency < 1e9:
        raise wrong_value("ts", call.operands[-1])
    first, last = (None if date is None else _time_at(date, frequency) for date in (start, end))
    if first is None:
        return (Clock(1, frequency) if last is None else Clock(last, frequency).after(1 - len(values))).series(values)
    clock = Clock(first, frequency)
    if last is not None and len(values):
        values = values.take(np.arange(require_length(max(0, math.floor(clock.steps_to(last) + 1.01)))) % len(values))
    return clock.series(values)


def _as_ts(x: Vector | pd.DataFrame) -> Vector:
    values, clock = single_series(x)
    return clock.series(values)


def _window(scope: Scope, x: Vector, start: Vector | None = None, end: Vector | None = None) -> Vector:
    values, clock = single_series(x)
    first = 0 if start is None else math.ceil(clock.steps_to(_time_at(start, clock.frequency)) - SAME_TIME)
    last = len(x) - 1 if end is None else math.floor(clock.steps_to(_time_at(end, clock.frequency)) + SAME_TIME)
    if max(0, first) > min(last, len(x) - 1):
        raise LearnerError(
            "그 기간에는 값이 없습니다. 시작과 끝을 확인하세요.", "That period has no values. Check its ends."
        )
    if first < 0 or last >= len(x):
        scope.warnings.append(
            Text("시계열의 범위 밖은 빼고 잘랐습니다.", "The window was cut to the series' own span.")
        )
    return stretch(clock.series(values), slice(max(0, first), last + 1))


def _lag(scope: Scope, call: Call, x: Vector, k: int = 1) -> Vector:
    if providing_package(scope, call, "stats", "dplyr") == "dplyr" or not clock_of(x):
        raise LearnerError(
            f"여기의 {code('lag()')} 함수는 {code('ts')} 시계열의 시점만 옮깁니다. "
            f"값을 한 칸 미루려면 {code('c(NA, head(x, -1))')}처럼 쓰세요.",
            f"Here {code('lag()')} only shifts the times of a {code('ts')}. "
            f"To move the values down by one, write {code('c(NA, head(x, -1))')}.",
        )
    values, clock = single_series(x)
    return clock.after(-k).series(values)


def _about_times(call: Call, x: Vector) -> Vector:
    times = (clock := single_series(x)[1]).series(doubles(clock.times(len(x))))
    if call.function in ("start", "end"):
        return doubles(date_of(float(times.values[-(call.function == "end")]), clock.frequency))
    if call.function == "cycle":
        first = round(clock.start % 1 * clock.frequency)
        return clock.series(doubles((first + np.arange(len(x))) % clock.frequency + 1))
    return times if call.function == "time" else doubles(clock.frequency)


@plot.method("ts")
def _plot(scope: Scope, call: Call, x: Vector, y: Vector | None = None, *items: DotsArgument) -> None:
    refuse_settings(call.function, items, "gpars")
    if y is not None and call.function == "ts.plot":
        raise wrong_value(
            "ts.plot", call.operands[1], Text(*(f"{code('lines(y)')}{end}" for end in ("로 덧그리세요.", " adds it.")))
        )
    settings, ((x_title, across), (y_title, up)) = Settings(items), pair_of(scope, call, _as_ts(x), y, None)
    look = settings.look()
    layers = layers_of(
        across, up, settings.text("type", "l" if y is None else "p"), replace(look, colours=look.colours or ("blue",))
    )
    settings.new_plot(scope, layers, x_title, y_title)


def _is_ts(x: object | None) -> Vector:
    return logicals(clock_of(x) is not None)


def _tsp(x: Vector) -> object:
    return x.attributes.get("tsp")


FUNCTIONS = bind({"ts": _ts, "as.ts": _as_ts, "is.ts": _is_ts, "tsp": _tsp, "window": _window, "lag": _lag})
FUNCTIONS |= bind(dict.fromkeys(("start", "end", "frequency", "time", "cycle"), _about_times))
FUNCTIONS |= drawing_functions(bind(dict.fromkeys(("plot.ts", "ts.plot"), _plot)))
