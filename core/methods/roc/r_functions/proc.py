"""pROC's `roc`, `auc`, `ci.auc` and `coords`, and the `auc` of Metrics and ModelMetrics."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core.charts.canvas import POINT
from core.methods.roc.fit import Roc, Scores
from core.models.tails import critical_value
from core.rlang.arguments import DotsArgument, choose, refuse_settings, require_level, require_one_length, wrong_value
from core.rlang.base.frames import table_of
from core.rlang.binding import bind
from core.rlang.deparse import deparse
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Argument, Call
from core.rlang.vectors import Vector, characters, doubles
from core.rlang.visibility import invisibly
from core.script.asides import Message
from core.script.functions.access import NamedParts, in_r_order, parts_of
from core.script.functions.graphics.canvas import Settings, add_layers, formula_columns
from core.script.functions.graphics.charts import plot
from core.script.functions.packages import providing_package
from core.script.plots import Layer, Look
from core.text import LearnerError, Text, code, codes

_OTHER_RESULTS = ("percent", "smooth", "partial.auc", "ci", "auc", "subset", "controls", "cases")


def two_classes(actual: Vector) -> Vector:
    if len((classes := actual.flat.as_factor()).levels) != 2:
        found = codes(classes.levels, 5)
        raise LearnerError(
            f"ROC 곡선의 실제값은 범주가 둘이어야 합니다. 인수의 순서를 확인하세요. 받은 값: {found}",
            f"The actual values of an ROC curve must have two classes. Check the order of the arguments. Got: {found}.",
        )
    return classes


def _draw(scope: Scope, x: Roc, *items: DotsArgument, add: bool = False, print_auc: bool = False) -> None:
    """Against 1 − specificity, which is the picture that pROC draws with its axis reversed."""
    settings = Settings(items)
    # A line of no colour is grey, as the diagonal is.
    look = replace(look := settings.look(), colours=look.colours or (POINT,))
    layers = [Layer("lines", 1 - x.scores.specificities, x.scores.sensitivities, look)]
    if print_auc:
        layers.append(Layer("text", np.array([0.7]), np.array([0.4]), Look(), [f"AUC: {x.scores.area:.3f}"]))
    if add:
        add_layers(scope, layers)
        return
    guessing = Layer("lines", np.array([0.0, 1]), np.array([0.0, 1]), Look(("grey",), dashed=True))
    drawn = Settings(tuple(each for each in items if each.name == "main"))
    drawn.new_plot(scope, [guessing, *layers], "1 - Specificity", "Sensitivity")


plot.method(Roc)(_draw)


def _roc(
    scope: Scope,
    call: Call,
    response: Vector | Call,
    predictor: Vector | pd.DataFrame | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
    levels: Vector | None = None,
    direction: str = "auto",
    quiet: bool = False,
    plot: bool = False,
    add: bool = False,
    print_auc: bool = False,
) -> Roc:
    """Unless it is told the `direction`, pROC takes the class with the higher median for the higher one."""
    refuse_settings("roc", items, *_OTHER_RESULTS)
    if isinstance(response, Call):
        columns = formula_columns(scope, response, predictor if isinstance(predictor, pd.DataFrame) else data)
    elif isinstance(predictor, Vector):
        columns = [(deparse(node), each.flat) for node, each in zip(call.operands, (response, predictor), strict=False)]
    else:
        columns = []
    if len(columns) != 2:
        raise wrong_value(call.function, call.operands[0])
    names, (actual, score) = zip(*columns, strict=True)
    require_one_length(call.function, [actual, score])
    if levels is not None and len(set(levels.strings())) != 2:
        raise wrong_value(call.function, call.argument("levels") or call)
    classes = two_classes(actual) if levels is None else actual.at_levels([*map(str, levels.strings())])
    controls, cases = (score.numbers()[(classes.values == place) & ~score.missing] for place in (0, 1))
    scores, way = Scores(cases, controls), choose(direction, ("auto", "<", ">"), "direction")
    is_reversed = bool(np.median(controls) > np.median(cases)) if way == "auto" else way == ">"
    kind, first = ("formula", "formula") if isinstance(response, Call) else ("default", "response")
    rest = (
        replace(each, name="data") if each.name == "predictor" and kind == "formula" else each
        for each in call.arguments[1:]
    )
    shown = Call(f"roc.{kind}", (Argument(call.operands[0], first), *rest, *(Argument(x.node, x.name) for x in items)))
    roc = Roc(shown, Scores(-cases, -controls) if is_reversed else scores, classes.levels, names, is_reversed)
    if not quiet and levels is None:
        scope.printed.append(Message("Setting levels: control = {}, case = {}\n".format(*roc.levels)))
    if not quiet and way == "auto":
        scope.printed.append(Message(f"Setting direction: controls {roc.direction} cases\n"))
    if plot:
        _draw(scope, roc, *items, add=add, print_auc=print_auc)
    return roc


_ROC = bind({"roc": _roc})["roc"]


def _area(scores: Scores) -> Vector:
    return doubles(scores.area).known_as("auc", scores)


def _curve_of(scope: Scope, call: Call, *own: str) -> Roc:
    """The first argument if that is a curve, or else the curve of all the arguments but the function's `own`."""
    given = tuple(each for each in call.arguments if each.name not in own)
    found = scope.evaluate(given[0].value) if len(given) == 1 else _ROC(scope, Call(call.function, given))
    if not isinstance(found, Roc):
        raise wrong_value(call.function, call.operands[0])
    return found


def _plain_area(actual: Vector, predicted: Vector) -> Vector:
    """The later class is the case, and a factor's levels are its order."""
    require_one_length("auc", [actual.flat, predicted.flat])
    classes, score = two_classes(actual), predicted.values if predicted.kind == "factor" else predicted.flat.numbers()
    if classes.missing.any():
        raise LearnerError.saying(NO_GAPS)
    return _area(Scores(score[classes.values == 1], score[classes.values == 0]))


NO_GAPS = Text(
    f"실제값에 결측값이 있습니다. {code('na.omit()')} 등으로 그 행을 먼저 빼세요.",
    f"Some actual values are missing. First drop those rows, as {code('na.omit()')} does.",
)
_PLAIN_AREA = bind({"auc": _plain_area})["auc"]


def _auc(scope: Scope, call: Call) -> object:
    """That of the package that was loaded last. Only pROC's turns a curve that is below the diagonal."""
    if providing_package(scope, call, "pROC", "Metrics", "ModelMetrics") in ("Metrics", "ModelMetrics"):
        return _PLAIN_AREA(scope, call)
    return _area(_curve_of(scope, call).scores).with_class("auc", "numeric")


def _area_interval(scope: Scope, call: Call) -> Vector:
    scores, given = _curve_of(scope, call, "conf.level").scores, call.argument("conf.level")
    levels = scope.vector(given).flat.numbers() if given else np.array([0.95])
    require_level(level := float(levels[0]) if len(levels) == 1 else 0)
    if min(len(scores.cases), len(scores.controls)) < 2:
        raise LearnerError(
            "AUC의 신뢰구간에는 범주마다 행이 둘 이상 필요합니다.",
            "The AUC's interval needs two or more rows of each class.",
        )
    margin = critical_value(level, None) * scores.area_error
    ends = doubles(np.clip(scores.area + np.array([-margin, 0, margin]), 0, 1))
    return ends.known_as("auc_interval", scores, level).with_class("ci.auc", "ci", "numeric")


def _coordinates(
    call: Call, roc: Roc, x: str = "all", *, ret: Vector | None = None, transpose: bool = False
) -> pd.DataFrame:
    """The best threshold is Youden's."""
    counts = roc.scores.counts
    known = {
        "threshold": roc.thresholds,
        "specificity": roc.scores.specificities[::-1],
        "sensitivity": roc.scores.sensitivities[::-1],
        "accuracy": ((counts["TP"] + counts["TN"]) / sum(counts.values()))[::-1],
    }
    if transpose:
        raise wrong_value("coords", call.argument("transpose") or call)
    total = known["specificity"] + known["sensitivity"]
    rows = total == total.max() if choose(x, ("all", "best"), "x") == "best" else slice(None)
    names = [*known][:3] if ret is None else [choose(str(each), tuple(known), "ret") for each in ret.strings()]
    return table_of([(name, doubles(known[name][rows])) for name in names])


@parts_of.method(Roc)
def _parts(roc: Roc) -> NamedParts:
    scores = roc.scores
    known: NamedParts = {
        "sensitivities": lambda: doubles(scores.sensitivities[::-1]),
        "specificities": lambda: doubles(scores.specificities[::-1]),
        "thresholds": lambda: doubles(roc.thresholds),
        "direction": partial(characters, [roc.direction]),
        "auc": lambda: _area(scores).with_class("auc", "numeric"),
        "call": lambda: roc.call,
        "levels": partial(characters, roc.levels),
    }
    names = (
        "percent sensitivities specificities thresholds direction cases controls fun.sesp auc call "
        "original.predictor original.response predictor response levels"
    )
    return in_r_order(names, known)


FUNCTIONS: dict[str, Function] = {"roc": _ROC, "auc": _auc, "ci.auc": _area_interval} | bind({"coords": _coordinates})
FUNCTIONS |= invisibly(bind({"plot.roc": _draw}))
