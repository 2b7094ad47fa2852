"""caret's `createDataPartition` and `confusionMatrix`, and the errors that it, Metrics and forecast work out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.methods.caret.fit import MODES, Confusion
from core.rlang.arguments import DotsArgument, choose, require_one_length, wrong_value
from core.rlang.base.counts import count_table
from core.rlang.base.operators import mark_undefined
from core.rlang.base.quantiles import quantiles
from core.rlang.base.random_numbers import generator_of
from core.rlang.binding import bind
from core.rlang.errors import RError
from core.rlang.lists import RList
from core.rlang.scope import Scope, column_of
from core.rlang.series import clock_of
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, matrix
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.packages import providing_package
from core.text import Text, code

_MOST_CLASSES, _QUARTILES = 50, 5


def _partition(
    scope: Scope, call: Call, y: Vector, times: int = 1, p: float = 0.5, list_: bool = True
) -> Vector | RList:
    """The same share of each class, or of each quarter of the values."""
    limits.check_conversions(y.values.size)
    if times != 1 or not 0 < p <= 1 or y.columns or len(y) < _QUARTILES or y.missing.any():
        raise wrong_value("createDataPartition", call)
    if y.is_numeric:
        strata = np.searchsorted(np.unique(quantiles(y.values, np.linspace(0, 1, _QUARTILES)))[1:-1], y.values)
    else:
        strata = y.as_factor().values.astype(np.intp)
    limits.check_levels(strata.max())
    picked = []
    for rows in (np.flatnonzero(strata == each) for each in np.unique(strata)):
        picked += rows[
            generator_of(scope).sample(len(rows), int(np.ceil(len(rows) * p))) if len(rows) > 1 else [0]
        ].tolist()
    places = integers(np.sort(picked) + 1)
    return (
        RList.of({"Resample1": places})
        if list_
        else replace(places, values=places.values[:, None], columns=("Resample1",))
    )


def _confusion_matrix(
    call: Call, data: Vector, reference: Vector | None = None, positive: str | None = None, *, mode: str = "sens_spec"
) -> Confusion:
    """Unless told otherwise, caret takes the first level for the positive one."""
    if reference is not None:
        if not data.kind == reference.kind == "factor" or not set(data.levels) <= set(reference.levels):
            remedy = code("factor(x, levels = ...)")
            raise RError(
                f"예측값과 실제값은 범주가 같은 범주형 변수여야 합니다. {remedy} 꼴로 맞추세요.",
                f"The predictions and the actual values must be factors with the same levels. Use {remedy}.",
            )
        sides = (("Prediction", data.at_levels(reference.levels)), ("Reference", reference))
        data = count_table(*(DotsArgument(name, call, x) for name, x in sides))
    is_square = len(data.axes) == 2 and data.names is not None and tuple(data.names) == data.columns
    if not (
        is_square
        and 1 < len(data) <= _MOST_CLASSES
        and data.kind == "integer"
        and data.values.min() >= 0 < data.values.sum()
    ):
        raise wrong_value("confusionMatrix", call.operands[0])
    if positive is not None and positive not in data.columns:
        raise wrong_value("confusionMatrix", call.argument("positive") or call)
    return Confusion(data, data.columns.index(positive or data.columns[0]), choose(mode, tuple(MODES), "mode"))


@parts_of.method(Confusion)
def _parts(confusion: Confusion) -> NamedParts:
    names, rates = confusion.table.columns, [confusion.rates(place) for place in confusion.classes]
    cells, is_binary = np.array([[*each.values()] for each in rates]), len(rates) == 1
    return {
        "positive": lambda: characters([names[confusion.positive]]) if is_binary else None,
        "table": lambda: confusion.table,
        "overall": partial(doubles, [*confusion.overall.values()], [*confusion.overall]),
        "byClass": partial(doubles, cells[0], [*rates[0]])
        if is_binary
        else partial(matrix, cells, [f"Class: {name}" for name in names], rates[0]),
        "mode": partial(characters, [confusion.mode]),
        "dots": partial(RList, ()),
    }


def _error(measure: Callable[[Floats], float], scope: Scope, call: Call) -> Vector:
    """The order of the two does not matter, so neither do the names that each package gives them."""
    if len(call.arguments) != 2:
        raise wrong_value(call.function, call)
    first, second = (scope.vector(node).flat for node in call.operands)
    require_one_length(call.function, [first, second])
    return doubles(measure(first.numbers() - second.numbers()) if len(first) else np.nan)


def _performance(call: Call, pred: Vector, obs: Vector) -> Vector:
    """caret's R² is the squared correlation, not the share of the variation that is explained."""
    require_one_length(call.function, [pred.flat, obs.flat])
    predicted, actual = pred.flat.numbers(), obs.flat.numbers()
    if len(errors := predicted - actual) < 2 or not np.isfinite(errors).all():
        raise wrong_value(call.function, call)
    r = float(np.corrcoef(predicted, actual)[0, 1]) if np.ptp(predicted) and np.ptp(actual) else np.nan
    return doubles(np.array([np.sqrt(np.mean(errors**2)), r**2, np.mean(np.abs(errors))]), ["RMSE", "Rsquared", "MAE"])


def _r_squared(call: Call, pred: Vector, obs: Vector) -> Vector:
    if pred.columns or obs.columns:
        raise wrong_value("R2", call)
    return doubles(_performance(call, pred, obs).values[1])


def _accuracy(scope: Scope, call: Call) -> Vector:
    """The forecast package's, of plain predictions. Metrics has another function of this name."""
    package = providing_package(scope, call, "forecast", "Metrics")
    remedy = code("forecast::accuracy(pred, actual)")
    only = Text(
        f"여기서는 시계열이 아닌 두 벡터로 {remedy} 꼴만 쓸 수 있습니다.",
        f"Only {remedy} runs here, on two vectors that are not time series.",
    )
    if package != "forecast" or [each.name for each in call.arguments] != [None, None]:
        raise wrong_value("accuracy", call, only)
    predicted, actual = map(scope.vector, call.operands)
    if any(each.columns or clock_of(each) for each in (predicted, actual)):
        raise wrong_value("accuracy", call, only)
    root_mean_square, _, mean_size = _performance(call, predicted, actual).values
    errors = actual.values - predicted.values
    with np.errstate(all="ignore"):
        shares = 100 * errors / actual.values
        shares = shares[~np.isnan(shares)]
        percentages = np.array([shares.sum(), np.abs(shares).sum()]) / len(shares)
    figures = np.array([[errors.mean(), root_mean_square, mean_size, *mark_undefined(percentages, np.zeros(2))]])
    return matrix(figures, ["Test set"], ("ME", "RMSE", "MAE", "MPE", "MAPE"))


def _default_summary(call: Call, data: pd.DataFrame) -> Vector:
    return _performance(call, column_of(data, "pred"), column_of(data, "obs"))


FUNCTIONS = bind(
    {
        "createDataPartition": _partition,
        "confusionMatrix": _confusion_matrix,
        "postResample": _performance,
        "R2": _r_squared,
        "defaultSummary": _default_summary,
    }
) | {
    **dict.fromkeys(("RMSE", "rmse"), partial(_error, lambda errors: np.sqrt(np.mean(errors**2)))),
    **dict.fromkeys(("MAE", "mae"), partial(_error, lambda errors: float(np.mean(np.abs(errors))))),
    "accuracy": _accuracy,
    "mse": partial(_error, lambda errors: float(np.mean(errors**2))),
}
