"""What a value is: its type, class and attributes, and whether it is the same as another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from core.models.anova_table import AnovaTable
from core.printing.blocks import Block
from core.printing.structure import describe_structure
from core.rlang.arguments import wrong_value
from core.rlang.base.list_functions import as_list, length_of, listed, names_of
from core.rlang.base.matrices import dimension_names
from core.rlang.binding import bind
from core.rlang.classes import RValue, class_of
from core.rlang.closures import Builtin, FunctionValue
from core.rlang.lists import RList
from core.rlang.numbers import are_undefined, format_number
from core.rlang.package_data import GROUPED_DATA
from core.rlang.scope import Scope
from core.rlang.syntax import Call, Constant, Name, Node
from core.rlang.vectors import Floats, Vector, characters, integers, logicals
from core.rlang.visibility import Invisible
from core.script.functions.access import parts_of
from core.text import Text, code, codes

_MODES = {"integer": "numeric", "double": "numeric", "language": "call", "closure": "function"}
_TOLERANCE = 1.5e-8


def _class(x: RValue | pd.DataFrame | Call | None) -> Vector:
    return characters(class_of(x))


def _note_lost_classes(scope: Scope, node: Node, x: object) -> None:
    if isinstance(node, Name) and node.name in GROUPED_DATA and isinstance(x, pd.DataFrame):
        name, classes = code(node.name), codes(("nfnGroupedData", "nfGroupedData", "groupedData"))
        scope.warnings.append(
            Text(
                f"R에 내장된 {name} 데이터에는 다음 클래스도 있습니다: {classes}",
                f"R's own {name} also has these classes: {classes}.",
            )
        )


def _noted_class(scope: Scope, call: Call, x: RValue | pd.DataFrame | Call | None) -> Vector:
    _note_lost_classes(scope, call.operands[0], x)
    return _class(x)


def _type(x: object) -> str:
    if isinstance(x, Vector):
        return "integer" if x.kind == "factor" else x.kind
    if isinstance(x, Call | FunctionValue):
        return "language" if isinstance(x, Call) else "closure"
    return "NULL" if x is None else "list"


def _type_of(scope: Scope, x: RValue | pd.DataFrame | Call | None) -> Vector:
    if isinstance(x, Builtin):
        example, types = code("sum"), codes(('"builtin"', '"special"'))
        scope.warnings.append(
            Text(
                f"R에서는 {example} 같은 원시 함수의 타입이 다음 중 하나로 나옵니다: {types}",
                f"In R, a primitive function such as {example} has one of these types instead: {types}.",
            )
        )
    return characters([_type(x)])


def _mode(x: RValue | pd.DataFrame | Call | None) -> Vector:
    return characters([_MODES.get(_type(x), _type(x))])


def _length(call: Call, x: object | None) -> Vector:
    count = len(x.arguments) + 1 if isinstance(x, Call) else length_of(x)
    if count is None and not (count := len(parts_of(x))):
        raise wrong_value("length", call.operands[0])
    return integers(count)


def _attributes_of(x: RValue | pd.DataFrame) -> dict[str, object]:
    found: dict[str, object]
    if isinstance(x, pd.DataFrame):
        rows = integers(x.index) if x.index.dtype.kind == "i" else characters(x.index)
        return {"names": characters(x.columns), "class": _class(x), "row.names": rows}
    if not isinstance(x, Vector):
        names = names_of(x) if isinstance(x, RList) else list(parts_of(x))
        found = {"names": characters(names) if names else None}
    elif x.columns or x.axes:
        found = {"dim": integers(x.values.shape), "dimnames": dimension_names(x)}
    else:
        found = {"names": None if x.names is None else characters(map(str, x.names))}
        found["levels"] = characters(x.levels) if x.kind == "factor" else None
    has_class = (x.kind == "factor" or x.is_table) if isinstance(x, Vector) else x.r_class != ("list",)
    found["class"] = _class(x) if has_class else None
    return {name: value for name, value in found.items() if value is not None} | dict(x.attributes)


def _attributes(x: RValue | pd.DataFrame) -> RList | None:
    return listed([*found.values()], [*found]) if (found := _attributes_of(x)) else None


def _attribute(x: RValue | pd.DataFrame, which: str) -> object:
    if which not in (found := _attributes_of(x)):
        raise wrong_value("attr", Constant(which))
    return found[which]


@dataclass(frozen=True)
class _Opened(RList):
    """A result such as a fit, as the list that it is in R."""

    own_class: tuple[str, ...] = ()

    @property
    def attributes(self) -> dict[str, object]:  # type: ignore[override]
        return {"class": characters(self.own_class)}


def _structure(scope: Scope, call: Call, object_: object | None) -> Invisible:
    scope.refuse_builtin(call.operands[0], object_)
    _note_lost_classes(scope, call.operands[0], object_)
    object_ = object_.table if isinstance(object_, AnovaTable) else object_
    if not isinstance(object_, Vector | pd.DataFrame | RList | Call | None):
        if not (parts := parts_of(object_)):
            raise wrong_value("str", call.operands[0])
        if absent := codes(name for name, make in parts.items() if not make):
            scope.warnings.append(Text(f"R에는 다음 요소도 있습니다: {absent}", f"R also has these parts: {absent}."))
        object_ = _Opened(tuple((name, make()) for name, make in parts.items() if make), own_class=class_of(object_))
    scope.printed.append(Block(describe_structure(object_)))
    return Invisible()


def _is(test: Callable[[object], object], x: object | None) -> Vector:
    return logicals(bool(test(x)))


def _of_kind(*kinds: str) -> Callable[[object], bool]:
    return lambda x: isinstance(x, Vector) and x.kind in kinds


def _is_only(truth: bool) -> Callable[[object], bool]:
    return lambda x: isinstance(x, Vector) and x.kind == "logical" and x.flat.values.tolist() == [truth]


def _each_is(test: Callable[[Floats], object], x: Vector) -> Vector:
    found = np.zeros(x.values.shape) if x.kind == "character" else np.asarray(test(x.values), dtype=float)
    return Vector("logical", found, x.names, columns=x.columns)


def _are_identical(call: Call, x: object, y: object) -> bool:
    if _type(x) != _type(y) or class_of(x) != class_of(y) or x is None or x is y:
        return x is y
    if isinstance(x, Vector) and isinstance(y, Vector):
        same = x.values.shape == y.values.shape and pd.Series(x.flat.values).equals(pd.Series(y.flat.values))
    else:
        ours, theirs = (as_list(each, call.function, call.operands[0]).parts for each in (x, y))
        same = len(ours) == len(theirs) and all(
            _are_identical(call, a, b) for (_, a), (_, b) in zip(ours, theirs, strict=True)
        )
    assert isinstance(x, RValue | pd.DataFrame) and isinstance(y, RValue | pd.DataFrame)
    own, other = _attributes_of(x), _attributes_of(y)
    return same and own.keys() == other.keys() and all(_are_identical(call, own[name], other[name]) for name in own)


def _identical(call: Call, x: object | None, y: object | None) -> Vector:
    return logicals(_are_identical(call, x, y))


def _all_equal(
    call: Call, target: Vector, current: Vector, tolerance: float = _TOLERANCE, *, check_attributes: bool = True
) -> Vector:
    """Of numbers that are alike in all but their values. R has a sentence for each other difference."""
    if not check_attributes:
        target, current = (replace(each.flat, names=None) for each in (target, current))
    own, other = (listed([*found.values()], [*found]) for found in map(_attributes_of, (target, current)))
    a, b = target.flat.numbers(), current.flat.numbers()
    if len(a) != len(b) or (np.isnan(a) != np.isnan(b)).any() or not _are_identical(call, own, other):
        raise wrong_value(
            "all.equal", call, Text("길이와 이름이 같아야 합니다.", "Their lengths and names must agree.")
        )
    if not (differs := (a != b) & ~np.isnan(a)).any():
        return logicals(True)
    gap, size = np.abs(a - b)[differs].mean(), np.abs(a[differs]).mean()
    kind, gap = ("relative", gap / size) if tolerance < size < np.inf else ("absolute", gap)
    return logicals(True) if gap <= tolerance else characters([f"Mean {kind} difference: {format_number(gap)}"])


_TESTS: dict[str, Callable[[object], object]] = {
    "is.numeric": _of_kind("integer", "double"),
    **{f"is.{kind}": _of_kind(kind) for kind in ("factor", "character", "logical", "integer", "double")},
    "is.ordered": lambda x: isinstance(x, Vector) and x.ordered,
    "is.matrix": lambda x: isinstance(x, Vector) and x.columns,
    "is.vector": lambda x: isinstance(x, Vector | RList) and _attributes_of(x).keys() <= {"names"},
    "is.list": lambda x: _type(x) == "list",
    "is.data.frame": lambda x: "data.frame" in class_of(x),
    "is.null": lambda x: x is None,
    "isTRUE": _is_only(True),
    "isFALSE": _is_only(False),
}

FUNCTIONS = bind(
    {
        **{name: partial(_is, test) for name, test in _TESTS.items()},
        "is.finite": partial(_each_is, np.isfinite),
        "is.infinite": partial(_each_is, np.isinf),
        "is.nan": partial(_each_is, are_undefined),
        "class": _noted_class,
        "typeof": _type_of,
        "mode": _mode,
        "length": _length,
        "attributes": _attributes,
        "attr": _attribute,
        "str": _structure,
        "identical": _identical,
        "all.equal": _all_equal,
    }
)
