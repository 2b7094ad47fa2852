"""`regsubsets` and `leaps`."""

from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase
from typing import cast, get_args

import numpy as np
import pandas as pd

from core import limits
from core.methods.leaps.fit import BestSubsets, Method, Pool, SubsetRanking, SubsetSummary, best_subsets
from core.methods.leaps.printing import row_labels
from core.methods.regression.fit.linear import PERFECT_FIT, numeric_response
from core.models.design import INTERCEPT
from core.models.model import prepare
from core.models.qr import reduce
from core.rlang.arguments import DotsArgument, choose, missing_argument, require_one_length, wrong_value
from core.rlang.base.frames import columns_of
from core.rlang.binding import bind
from core.rlang.lists import RList
from core.rlang.scope import Function, Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector, characters, doubles, integers, matrix
from core.script import generics
from core.script.functions.access import NamedParts, in_r_order, parts_of
from core.script.functions.graphics.canvas import Settings, drawing_functions, layers_of, show_apart
from core.script.functions.graphics.charts import plot
from core.script.functions.models import model_of
from core.script.functions.output import summary
from core.text import LearnerError, Text, code, codes

_MEASURES = {"bic": "bic", "Cp": "cp", "adjr2": "adjr2", "r2": "rsq"}
_USUAL_LARGEST = integers(8)
_LEAPS_NAMES = "123456789" + ascii_uppercase


def _pool(
    names: list[str],
    x: Floats,
    y: Floats,
    weights: Floats | None,
    intercept: bool,
    force_in: Vector | None = None,
    force_out: Vector | None = None,
) -> Pool:
    require_one_length("regsubsets", [x, y] if weights is None else [x, y, weights])
    limits.check_columns(len(names))
    if not (np.isfinite(x).all() and np.isfinite(y).all() and (weights is None or (weights > 0).all())):
        raise LearnerError(
            f"결측값, 무한대, 0 이하의 가중치는 쓸 수 없습니다. {code('na.omit()')} 등으로 그 행을 먼저 빼세요.",
            "A value is missing or infinite, or a weight not above 0. First drop those rows, "
            f"as {code('na.omit()')} does.",
        )
    inside, outside = (
        set() if each is None else set(each.positions(len(names), names).tolist()) for each in (force_in, force_out)
    )
    if inside & outside or len(names) < 2:
        raise LearnerError(
            "후보 변수는 둘 이상이어야 하고, 한 변수를 반드시 넣으면서 빼라고 할 수는 없습니다.",
            "There must be two or more candidates, and none can be forced both in and out.",
        )
    given = sorted(range(len(names)), key=lambda place: (place in outside) - (place in inside))
    ordered = (*[INTERCEPT][:intercept], *(names[place] for place in given))
    reduction = reduce(np.column_stack([np.ones((len(y), int(intercept))), x[:, given]]), y, weights)
    if redundant := codes(np.delete(np.array(ordered), reduction.kept)):
        raise LearnerError(
            f"다른 변수들의 선형결합인 후보({redundant})가 있어 부분집합의 순위가 정해지지 않습니다. "
            "그 변수를 빼고, 행의 수가 후보의 수보다 많은지도 확인하세요.",
            f"Some candidates are linear combinations of the others ({redundant}), so subsets tie. "
            "Leave them out, and check that there are more rows than candidates.",
        )
    if len(y) == reduction.rank or reduction.residual_sum <= 1e-26 * np.sum(reduction.effects**2):
        raise LearnerError.saying(PERFECT_FIT)
    return Pool(ordered, reduction.triangle, len(y), intercept, len(inside), len(outside), tuple(given))


def _columns(x: pd.DataFrame | Vector) -> tuple[list[str], Floats]:
    names = list(x.columns) or [""]
    values = np.column_stack([each.numbers() for _, each in columns_of(x)]) if len(x.columns) else np.zeros((len(x), 1))
    return names if any(names) else [*ascii_lowercase, *map(str, range(27, len(names) + 1))][: len(names)], values


def _from_formula(scope: Scope, formula: Call, data: pd.DataFrame | None) -> tuple[list[str], Floats, Floats]:
    terms, frame, design = prepare(*model_of(scope, formula, data))
    if not terms.intercept:
        remedy = Text(
            f"절편은 {code('intercept = FALSE')}로 뺍니다.", f"Drop the intercept by {code('intercept = FALSE')}."
        )
        raise wrong_value("regsubsets", formula, remedy)
    names = [column.name for column in design.columns[1:]]
    return names, design.matrix[:, 1:], numeric_response(terms, frame)


def _search(
    scope: Scope,
    call: Call,
    x: Call | pd.DataFrame | Vector,
    y: pd.DataFrame | Vector | None = None,
    weights: Vector | None = None,
    nbest: int = 1,
    nvmax: Vector | None = _USUAL_LARGEST,
    force_in: Vector | None = None,
    force_out: Vector | None = None,
    intercept: bool = True,
    method: str = "exhaustive",
    really_big: bool = False,
    *,
    data: pd.DataFrame | None = None,
) -> BestSubsets:
    """After a formula, the second place is that of `data`."""
    if method and "seqrep".startswith(method):
        best = code('method = "exhaustive"')
        raise LearnerError(
            f"순차 교체(seqrep)는 여기서 쓸 수 없습니다. 크기마다 최선의 모형을 반드시 찾는 {best}을(를) 쓰세요.",
            f"Sequential replacement is not available here. Use {best}, which is sure to find the best of each size.",
        )
    way, by_row = choose(method, get_args(Method), "method"), None if weights is None else weights.flat.numbers()
    if way != "exhaustive" and nbest > 1:
        raise LearnerError(
            f"전진선택과 후진제거는 여기서 {code('nbest = 1')}로만 할 수 있습니다.",
            f"Forward and backward searches take only {code('nbest = 1')} here.",
        )
    if isinstance(x, Call):
        names, values, response = _from_formula(scope, x, y if isinstance(y, pd.DataFrame) else data)
    elif isinstance(y, Vector):
        (names, values), response = _columns(x), y.flat.numbers()
    else:
        raise missing_argument("regsubsets", "y")
    if nvmax is not None and (len(nvmax) != 1 or not np.isfinite(nvmax.flat.numbers()).all()):
        raise wrong_value("regsubsets", call.argument("nvmax") or call)
    pool = _pool(names, values, response, by_row, intercept, force_in, force_out)
    if list(pool.given) != sorted(pool.given):
        scope.warnings.append(
            Text(
                "leaps는 변수의 순서만 바꾸고 Forced in, Forced out 표시는 옮기지 않아, "
                "표시가 다른 변수 옆에 나옵니다. "
                "탐색은 지정한 대로 했습니다.",
                "leaps reorders the variables but not their Forced in and Forced out marks, so the marks stand beside "
                "the wrong names. The search itself is as you asked.",
            )
        )
    search = best_subsets(pool, cast(Method, way), nbest, len(names) if nvmax is None else int(nvmax.values.flat[0]))
    return replace(search, call=call if isinstance(x, Call) else None)


_SEARCH = bind({"regsubsets": _search})["regsubsets"]


def _regsubsets(scope: Scope, call: Call) -> object:
    """leaps keeps a formula's call as it was written, with no argument's name filled in."""
    search = cast(BestSubsets, _SEARCH(scope, call))
    return replace(search, call=search.call and Call("regsubsets.formula", call.arguments))


def _which(search: BestSubsets, first: int = 0) -> Vector:
    return replace(matrix(search.which[:, first:], search.counts, search.pool.names[first:]), kind="logical")


def _measure(search: BestSubsets, name: str) -> Vector:
    return doubles(search.table[name]).known_as("subset_measure", search, name)


@summary.method(BestSubsets)
def _summary(object_: BestSubsets, all_best: bool = True) -> SubsetSummary:
    kept = (subset for subset, place in zip(object_.subsets, object_.table["place"], strict=True) if place == 1)
    search = object_ if all_best else replace(object_, subsets=tuple(kept))
    chosen = _which(search, search.pool.intercept)
    marks = Vector(
        "character", np.where(chosen.values, "*", " ").astype(object), row_labels(search), columns=chosen.columns
    )
    measures = ((name, _measure(search, name)) for name in ("rsq", "rss", "adjr2", "cp", "bic"))
    return SubsetSummary((("which", _which(search)), *measures, ("outmat", marks), ("obj", object_)), search=search)


@generics.coef.method(BestSubsets)
def _coefficients(object_: BestSubsets, id: Vector) -> Vector | RList:
    rows = id.positions(len(object_.subsets)).tolist()
    limits.refuse_above(limits.LIST_PARTS, len(rows), "고른 모형의 수", "The number of models picked")
    each = [
        doubles(object_.coefficients(row), object_.names_in(row)).known_as("subset_coefficient", object_, row)
        for row in rows
    ]
    return each[0] if len(each) == 1 else RList(tuple((None, vector) for vector in each))


@parts_of.method(BestSubsets)
def _parts(search: BestSubsets) -> NamedParts:
    pool = search.pool
    known: NamedParts = {
        "np": lambda: integers(len(pool.names)),
        "nvmax": lambda: doubles(search.largest + pool.intercept),
        "nbest": lambda: doubles(search.best),
        "xnames": lambda: characters(pool.names),
        "method": lambda: characters([search.method]),
        "sserr": lambda: doubles(pool.triangle[-1, -1] ** 2),
        "nullrss": lambda: doubles(pool.total),
        "nn": lambda: integers(pool.n),
        "call": lambda: search.call,
    }
    names = (
        "np nrbar d rbar thetab first last vorder tol rss bound nvmax ress ir nbest lopt il ier xnames method "
        "force.in force.out sserr intercept lindep nullrss nn"
    )
    return in_r_order(f"{names} call" if search.call else names, known)


@plot.method(BestSubsets)
def _plot(scope: Scope, x: BestSubsets, *items: DotsArgument, scale: str = "bic") -> None:
    measure = _MEASURES[choose(scale, tuple(_MEASURES), "scale")]
    show_apart(scope, SubsetRanking(x, measure, Settings(items).text("main")))


def _by_size(scope: Scope, object_: BestSubsets, *items: DotsArgument, statistic: str = "bic") -> None:
    """car's `subsets`: each subset's statistic against its number of predictors, with its names on hover."""
    pool, table = object_.pool, object_.table
    measure = table[choose(statistic, ("bic", "cp", "adjr2", "rsq", "rss"), "statistic")]
    names = [" + ".join(pool.names[place] for place in subset[pool.intercept :]) for subset in object_.subsets]
    settings = Settings(items)
    layers = layers_of(doubles(table["size"] - pool.intercept), doubles(measure, names), "p", settings.look())
    settings.new_plot(scope, layers, "Subset Size", f"Statistic: {measure.name}")


def _leaps(
    x: pd.DataFrame | Vector,
    y: Vector,
    wt: Vector | None = None,
    int_: bool = True,
    method: str = "Cp",
    nbest: int = 10,
    names: Vector | None = None,
) -> RList:
    measure, values = choose(method, ("Cp", "adjr2", "r2"), "method"), _columns(x)[1]
    limits.refuse_above(limits.SUBSET_COLUMNS, count := values.shape[1], "후보의 수", "The number of candidates")
    labels = list(_LEAPS_NAMES[:count]) if names is None else [*map(str, names.strings())]
    require_one_length("leaps", [labels, values.T])
    pool = _pool(labels, values, y.flat.numbers(), None if wt is None else wt.flat.numbers(), int_)
    search = best_subsets(pool, "exhaustive", nbest, count)
    parts = {
        "which": _which(search, int_),
        "label": characters(pool.names),
        "size": doubles(search.table["size"]),
        measure: _measure(search, _MEASURES[measure]),
    }
    return RList.of(parts)


FUNCTIONS: dict[str, Function] = {"regsubsets": _regsubsets, **bind({"leaps": _leaps})}
FUNCTIONS |= drawing_functions(bind({"subsets": _by_size}))
