"""Printing, summarising and pasting."""

from dataclasses import replace

import pandas as pd

from core import limits
from core.printing.blocks import Block, blocks_of
from core.printing.descriptions import describe_table, summarise
from core.rlang.arguments import DotsArgument, not_taken, vectors_of, wrong_value
from core.rlang.base.frames import as_frame
from core.rlang.base.transforms import as_character
from core.rlang.binding import bind, use_method
from core.rlang.generics import GenericFunction
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Vector, characters
from core.rlang.visibility import invisibly


def _summary(call: Call, object_: pd.DataFrame | Vector) -> Block | Vector:
    if isinstance(object_, Vector) and object_.is_table:
        raise wrong_value("summary", call.operands[0])
    if isinstance(object_, Vector) and not object_.columns:
        return summarise(object_)
    return Block(describe_table(as_frame(object_)))


def _print(
    scope: Scope,
    call: Call,
    x: object | None,
    digits: int | None = None,
    *,
    row_names: bool = True,
    quote: bool = True,
    n: float | None = None,
) -> object:
    """`n` is how many rows of a tibble to show. All are shown."""
    if n is not None and not isinstance(x, pd.DataFrame):
        raise not_taken("print", "n")
    if isinstance(x, Vector) and x.kind == "character" and not quote:
        scope.printed.append(_unquoted(x))
    elif isinstance(x, pd.DataFrame) and not row_names and digits is None:
        scope.printed.append(x.set_axis([""] * len(x)))
    elif digits is None:
        scope.printed.append(x)
    elif isinstance(x, Vector | pd.DataFrame) and 1 <= digits <= 15:
        scope.printed.extend(blocks_of(x, digits))
    else:
        raise wrong_value("print(digits = )", call.operands[0])
    return x


def _unquoted(obj: Vector) -> Vector:
    return obj.with_class("noquote") if obj.kind == "character" else obj


def _as_text(x: object) -> object:
    """NULL and code as `as.character` has them."""
    return as_character(x) if isinstance(x, Call | None) else x


def _paste(*items: DotsArgument, sep: str = " ", collapse: str | None = None) -> Vector:
    parts = vectors_of("paste", (replace(item, value=_as_text(item.value)) for item in items))
    count = max((part.values.size for part in parts), default=0)
    words = [part.words() or [""] for part in parts]
    size = sum(count * (max(map(len, own)) + len(sep) + len(collapse or "")) for own in words)
    limits.check_pasted_length(size)
    joined = [sep.join(own[place % len(own)] for own in words) for place in range(count)]
    joined = joined if collapse is None else [collapse.join(joined)]
    limits.check_string_length(max(map(len, joined), default=0))
    return characters(joined)


def _paste_tight(*items: DotsArgument, collapse: str | None = None) -> Vector:
    return _paste(*items, sep="", collapse=collapse)


summary = GenericFunction[object]("r_functions", _summary)
print_ = GenericFunction[object]("r_functions", _print)

FUNCTIONS = {"summary": use_method(summary)} | invisibly({"print": use_method(print_, "x")})
FUNCTIONS |= bind(
    {
        "noquote": _unquoted,
        "paste": _paste,
        "paste0": _paste_tight,
    }
)
