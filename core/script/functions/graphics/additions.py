"""Adding to the plot that is being drawn."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.models.lowess import SPAN, lowess
from core.rlang.arguments import DotsArgument, wrong_value
from core.rlang.binding import bind
from core.rlang.classes import RValue, class_of
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Function, Scope
from core.rlang.syntax import NULL, Call, Node
from core.rlang.vectors import Floats, Vector, characters, doubles
from core.script import generics
from core.script.functions.graphics.canvas import Settings, Shape, add_layers, add_rule, current, layers_of, pair_of
from core.script.plots import Layer, Look, rectangles, with_breaks
from core.text import Text, code

_MOST_ROUNDS = 10


def _add(
    default: str,
    scope: Scope,
    call: Call,
    x: Shape,
    y: Vector | pd.DataFrame | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
) -> None:
    settings, ((_, across), (_, up)) = Settings(items), pair_of(scope, call, x, y, data)
    if call.function == "polygon":
        add_layers(scope, [replace(layer, kind="area") for layer in layers_of(across, up, "l", settings.look())])
    else:
        add_layers(scope, layers_of(across, up, settings.text("type", default), settings.look()))


def _abline(
    scope: Scope,
    call: Call,
    a: RValue | None = None,
    b: Vector | None = None,
    h: Vector | None = None,
    v: Vector | None = None,
    *items: DotsArgument,
    reg: RValue | None = None,
    coef: Vector | None = None,
) -> None:
    look, a = Settings(items).look(), next((line for line in (reg, coef, a) if line is not None), None)
    if a is not None:
        a = a.named.get("coefficients", a) if isinstance(a, RList) else a  # type: ignore[assignment]
        if isinstance(a, Vector):
            line = np.append(a.flat.numbers(), [] if b is None else b.flat.numbers())
        elif "lm" in class_of(a) and "mlm" not in class_of(a):
            estimates = generics.coef(a)
            line = np.append([] if "(Intercept)" in pd.Index(estimates.names) else [0], estimates.values)
        else:
            raise wrong_value("abline", call.operands[0])
        if len(line) < 2:
            raise wrong_value("abline", call.operands[0])
        if len(line) > 2:
            scope.warnings.append(
                Text(
                    f"계수 {len(line)}개 중 앞의 둘만으로 그은 선이어서 이 모형의 적합선이 아닙니다.",
                    f"The line uses only the first two of {len(line)} coefficients, so it is not this model's fit.",
                )
            )
        add_rule(scope, look, *line[:2])
    for height in [] if h is None else h.flat.numbers()[: limits.FACTOR_LEVELS]:
        add_layers(scope, [Layer("lines", np.array(current(scope).x_range), np.full(2, height), look)])
    for place in [] if v is None else v.flat.numbers()[: limits.FACTOR_LEVELS]:
        add_layers(scope, [Layer("lines", np.full(2, place), np.array(current(scope).y_range), look)])


def _title(scope: Scope, main: Vector | None = None, *items: DotsArgument) -> None:
    plot, settings = current(scope), Settings(items)
    plot.title = plot.title if main is None else " ".join(map(str, main.strings()))
    plot.x_title, plot.y_title = settings.text("xlab", plot.x_title), settings.text("ylab", plot.y_title)


def _recycled(*ends: Vector) -> list[Floats]:
    limits.check_printed_values(count := max(each.values.size for each in ends))
    return [np.resize(each.flat.numbers(), count if all(map(len, ends)) else 0) for each in ends]


def _text(
    scope: Scope,
    call: Call,
    x: Shape | None,
    y: Vector | pd.DataFrame | None = None,
    labels: Node | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
) -> None:
    """Nothing is drawn at a place that `locator` would have given."""
    if x is None:
        return
    given = labels and scope.within(y if isinstance(y, pd.DataFrame) else data).evaluate(labels)
    if isinstance(y, Vector) and y.is_text and given is None:
        given, y = y, None
    (_, across), (_, up) = pair_of(scope, call, x, y, data)
    if len(across) != len(up):
        across, up = map(doubles, _recycled(across, up))
    texts = given.strings() if isinstance(given, Vector) and len(given) else None
    names = np.arange(len(across)) + 1 if texts is None else np.resize(np.array(texts, dtype=object), len(across))
    (layer,) = layers_of(across, up, "p", Settings(items).look(), names)
    add_layers(scope, [replace(layer, kind="text")])


def _segments(
    scope: Scope, x0: Vector, y0: Vector, x1: Vector | None = None, y1: Vector | None = None, *items: DotsArgument
) -> None:
    """One line, with a gap after each segment."""
    left, bottom, right, top = _recycled(x0, y0, x0 if x1 is None else x1, y0 if y1 is None else y1)
    add_layers(scope, [Layer("lines", with_breaks(left, right), with_breaks(bottom, top), Settings(items).look())])


def _rectangles(
    scope: Scope, xleft: Vector, ybottom: Vector, xright: Vector, ytop: Vector, *items: DotsArgument
) -> None:
    left, bottom, right, top = _recycled(xleft, ybottom, xright, ytop)
    add_layers(scope, [rectangles(left, bottom, right, top, Settings(items).look())])


def _rug(scope: Scope, x: Vector, *items: DotsArgument) -> None:
    low, high = current(scope).y_range
    _segments(scope, x, doubles(low), x, doubles(low + 0.03 * (high - low)), *items)


def _legend(
    scope: Scope, x: Node | None = None, y: Node | None = None, legend: Node | None = None, *items: DotsArgument
) -> None:
    """It always stands under the plot, where it hides nothing."""
    settings, plot = Settings(items), current(scope)
    names = scope.evaluate(legend or y or NULL)
    texts = names.strings()[: limits.FACTOR_LEVELS] if isinstance(names, Vector) else []
    is_line, entries = bool(settings.texts("lty") or settings.texts("lwd")), []
    for place, text in enumerate(texts):
        look = settings.look(place)
        symbols = look.symbols and (look.symbols[place % len(look.symbols)],)
        entries.append(
            (
                str(text),
                replace(look, colours=settings.look().colours and look.colours, symbols=symbols, is_line=is_line),
            )
        )
    plot.legend = tuple(entries)


def _axis(
    scope: Scope, side: int, at: Vector | None = None, labels: Vector | None = None, *items: DotsArgument
) -> None:
    if side in (1, 2) and at is not None and labels is not None and labels.kind != "logical":
        limits.check_levels(at.values.size)
        ticks = dict(zip(at.flat.numbers().tolist(), map(str, labels.strings()), strict=False))
        (current(scope).ticks if side == 1 else current(scope).y_ticks).update(ticks)


def _lowess(scope: Scope, call: Call, x: Shape, y: Vector | None = None, f: float = SPAN, iter: int = 3) -> RList:
    (_, across), (_, up) = pair_of(scope, call, x, y, None)
    (layer,) = layers_of(across, up, "l", Look())
    limits.refuse_above(_MOST_ROUNDS, iter, "반복 횟수", "The number of iterations")
    limits.check_conversions(len(layer.x))
    if (both := np.isfinite(layer.x) & np.isfinite(layer.y)).sum() < 2 or iter < 0 or not 0 < f <= 1:
        raise wrong_value("lowess", call)
    ordered = np.sort(layer.x[both])
    return RList.of(
        {"x": doubles(ordered), "y": doubles(np.interp(ordered, *lowess(layer.x[both], layer.y[both], iter, f)))}
    )


def _hover_instead(scope: Scope, call: Call) -> None:
    name = code(f"{call.function}()")
    scope.warnings.append(
        Text(
            f"{name} 대신 그림의 점에 마우스를 올리거나 점을 누르세요. 행 이름과 좌표가 나옵니다.",
            f"Instead of {name}, hover over or tap a point to see its row and coordinates.",
        )
    )


DRAWING: dict[str, Function] = {
    **dict.fromkeys(("identify", "locator"), _hover_instead),
    **dict.fromkeys(("grid", "box", "mtext"), lambda scope, call: None),
    **bind(
        {
            "points": partial(_add, "p"),
            **dict.fromkeys(("lines", "polygon"), partial(_add, "l")),
            "abline": _abline,
            **dict.fromkeys(("segments", "arrows"), _segments),
            "rug": _rug,
            "rect": _rectangles,
            "title": _title,
            "text": _text,
            "legend": _legend,
            "axis": _axis,
        }
    ),
}
FUNCTIONS: dict[str, Function] = {
    "expression": lambda scope, call: characters(map(deparse, call.operands)),
    **bind({"lowess": _lowess}),
}
