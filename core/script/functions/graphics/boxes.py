"""Box plots and strip charts, which set groups of values side by side."""

from dataclasses import replace

import numpy as np
import pandas as pd

from core import limits
from core.rlang.arguments import DotsArgument, refuse_settings, wrong_value
from core.rlang.base.factors import crossed
from core.rlang.base.frames import columns_of
from core.rlang.base.quantiles import Box, box_of
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Node
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, matrix
from core.script.functions.graphics.canvas import Settings, Shape, formula_columns, layers_of, table_among
from core.text import LearnerError

Groups = list[tuple[str, Vector]]


def _groups(
    scope: Scope, call: Call, x: Shape, items: tuple[DotsArgument, ...], data: pd.DataFrame | None, subset: Node | None
) -> tuple[Groups, str, str]:
    """Each group's name and values, and the titles of the groups and of the values."""
    if isinstance(x, Call):
        (title, values), *factors = formula_columns(scope, x, table_among(items, data), subset)
        if len(x.operands) != 2 or not factors:
            raise wrong_value(call.function, x)
        by = crossed([factor for _, factor in factors])
        if not by.levels:
            raise LearnerError(
                "그릴 행이 없습니다. 행을 고르는 조건과 결측값을 확인하세요.",
                "There is no row to draw. Check the condition on the rows, and missing values.",
            )
        groups = [(level, values.take(by.values == place)) for place, level in enumerate(by.levels)]
        return groups, " : ".join(name for name, _ in factors), title
    parts: list[tuple[str | None, object]]
    if isinstance(x, RList):
        parts = list(x.parts)
    elif isinstance(x, pd.DataFrame) or (isinstance(x, Vector) and x.columns):
        parts = list(columns_of(x))
    else:
        parts = [(None, x), *((None, item.value) for item in items if not item.name)]
    limits.check_levels(len(parts))
    groups = [(name or str(place), part) for place, (name, part) in enumerate(parts, 1) if isinstance(part, Vector)]
    if len(groups) != len(parts) or not groups:
        raise wrong_value(call.function, call.operands[0])
    return groups, "", ""


def _numbers(x: Vector) -> Floats:
    return x.flat.unclassed().numbers()


def _draw(scope: Scope, settings: Settings, kind: str, groups: Groups, titles: list[str], is_turned: bool) -> None:
    sizes = [x.values.size for _, x in groups]
    places = np.repeat(np.arange(len(groups)), sizes)
    across = Vector("factor", places.astype(float), levels=tuple(name for name, _ in groups))
    rows = np.concatenate([np.arange(size) + 1 for size in sizes]) if len(groups) == 1 or not titles[0] else None
    (layer,) = layers_of(across, doubles(np.concatenate([_numbers(x) for _, x in groups])), kind, settings.look(), rows)
    labels = dict(enumerate(settings.texts("names") or (across.levels if len(groups) > 1 else [""]), 1))
    settings.category_plot(scope, [replace(layer, width=1)], labels, titles[0], titles[1], is_turned=is_turned)


def _outliers(x: Vector, box: Box) -> Vector:
    return doubles(_numbers(x)[box.is_outside], x.flat.take(box.is_outside).names).known_as("outlier", box)


def _boxplot(
    scope: Scope,
    call: Call,
    x: Shape,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
    subset: Node | None = None,
    horizontal: bool = False,
    plot: bool = True,
) -> RList:
    refuse_settings("boxplot", items, "range")
    settings, (groups, *titles) = Settings(items), _groups(scope, call, x, items, data, subset)
    if plot:
        _draw(scope, settings, "boxes", groups, titles, horizontal)
    boxes = [box_of(_numbers(values)) for _, values in groups]
    outside = [_outliers(values, box) for (_, values), box in zip(groups, boxes, strict=True)]
    joined = doubles(np.concatenate([each.values for each in outside]))
    names = settings.texts("names") or ([name for name, _ in groups] if len(groups) > 1 or titles[0] else [""])
    return RList.of(
        {
            "stats": matrix(np.column_stack([box.figures for box in boxes])).known_as("box"),
            "n": doubles([box.count for box in boxes]),
            "conf": matrix(np.column_stack([box.notch for box in boxes])),
            "out": outside[0] if len(outside) == 1 else joined,
            "group": doubles(np.repeat(np.arange(len(boxes)) + 1, [*map(len, outside)])),
            "names": characters(names),
        }
    )


def _box_statistics(x: Vector, coef: float = 1.5) -> RList:
    box = box_of(x.flat.numbers(), coef)
    parts = {
        "stats": doubles(box.figures).known_as("box"),
        "n": integers(box.count),
        "conf": doubles(box.notch),
        "out": _outliers(x, box),
    }
    return RList.of(parts)


def _strip_chart(
    scope: Scope, call: Call, x: Shape, *items: DotsArgument, data: pd.DataFrame | None = None, vertical: bool = False
) -> None:
    groups, *titles = _groups(scope, call, x, items, data, None)
    _draw(scope, Settings(items), "p", groups, titles, not vertical)


DRAWING = bind({"boxplot": _boxplot, "stripchart": _strip_chart})
FUNCTIONS = bind({"boxplot.stats": _box_statistics})
