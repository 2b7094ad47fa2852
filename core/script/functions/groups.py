"""Counts and statistics by group."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np
import pandas as pd

from core import limits
from core.printing.blocks import Block, blocks_of, follows_digits, printed_blocks
from core.printing.layout import matrix_lines
from core.printing.printout import Printout
from core.printing.values import cells, print_vector
from core.rlang.arguments import DotsArgument, refuse_settings, require_one_length, wrong_value
from core.rlang.base.applying import results_of, simplified
from core.rlang.base.counts import count_table
from core.rlang.base.frames import as_frame, columns_of, rows_of, table_of
from core.rlang.base.indexing import Rows
from core.rlang.base.list_functions import as_list, contents_of, elements_of, listed
from core.rlang.base.matrices import transpose
from core.rlang.base.sequences import concatenate
from core.rlang.binding import bind, use_method
from core.rlang.budget import require_room_for
from core.rlang.classes import RValue
from core.rlang.closures import FunctionValue
from core.rlang.deparse import deparse
from core.rlang.generics import GenericFunction
from core.rlang.lists import RList, own_list
from core.rlang.options import OPTIONS
from core.rlang.scope import Scope
from core.rlang.syntax import DOT, Call, Name, Node, apply, names_in
from core.rlang.vectors import Array, Vector, logicals
from core.script.functions.access import NamedParts, parts_of
from core.script.functions.model_data import formula_frame
from core.text import LearnerError, code

Grouping: TypeAlias = Vector | RList | pd.DataFrame


@dataclass(frozen=True, eq=False)
class _Groups:
    """Every combination of the variables' levels, of which the first variable's run fastest."""

    names: list[str]
    variables: list[Vector]

    @classmethod
    def of(cls, by: Grouping, count: int, function: str, node: Node) -> "_Groups":
        parts = [(None, by)] if isinstance(by, Vector) else as_list(by, function, node).parts
        if not parts or len(variables := [x.flat for _, x in parts if isinstance(x, Vector)]) < len(parts):
            raise wrong_value(function, node)
        require_one_length(function, [range(count), *variables])
        return cls([name or "" for name, _ in parts], variables)

    @cached_property
    def factors(self) -> list[Vector]:
        return [x.with_levels() for x in self.variables]

    @cached_property
    def found(self) -> dict[int, Rows]:
        """The rows of each combination that occurs, by its place among all."""
        sizes = [len(x.levels) for x in self.factors]
        limits.check_groups(math.prod(sizes), 2**52)
        places = pd.Series(sum(x.values * math.prod(sizes[:at]) for at, x in enumerate(self.factors)))
        limits.check_groups(places.nunique())
        return {int(place): rows for place, rows in sorted(places.groupby(places).indices.items())}

    @cached_property
    def labels(self) -> list[tuple[str, ...]]:
        count = math.prod(len(x.levels) for x in self.factors)
        limits.check_groups(count)
        return [each[::-1] for each in product(*(x.levels for x in reversed(self.factors)))]

    def results(
        self, scope: Scope, x: Vector | pd.DataFrame, f: FunctionValue, extras: Sequence[DotsArgument]
    ) -> list[object]:
        """For the combinations that occur."""
        return results_of(scope, f, (_rows(x, rows) for rows in self.found.values()), extras)

    def spread(self, results: list[object]) -> Vector | list[object]:
        """Over every combination: a vector if each result is one value."""
        by_place = dict(zip(self.found, results, strict=True))
        if (values := _single_values(results)) is None:
            return [by_place.get(place) for place in range(len(self.labels))]
        order = pd.Index(self.found).get_indexer(range(len(self.labels)))
        return concatenate([values, logicals(np.nan)]).take(order)


def _rows(x: Vector | pd.DataFrame, rows: Rows) -> Vector | pd.DataFrame:
    return x.flat.take(rows) if isinstance(x, Vector) else rows_of(x, rows)


def _single_values(results: list[object]) -> Vector | None:
    vectors = [each for each in results if isinstance(each, Vector) and each.values.size == 1]
    return concatenate(vectors) if results and len(vectors) == len(results) else None


def _split(call: Call, x: Vector | pd.DataFrame, f: Grouping | Call, drop: bool = False, *, sep: str = ".") -> RList:
    if isinstance(f, Call):
        if isinstance(x, Vector) or not {*(names := names_in(f))} <= {*x} or "(" in deparse(f):
            raise wrong_value("split", call.operands[1])
        f = x[names]
    count = len(x.flat if isinstance(x, Vector) else x)
    if isinstance(f, Vector) and len(f) and not count % len(f):
        f = f.flat.take(np.resize(np.arange(len(f.flat)), count))
    groups, parts = _Groups.of(f, count, "split", call.operands[1]), []
    places = list(groups.found if drop else range(len(groups.labels)))
    for place in places:
        parts.append(_rows(x, groups.found.get(place, np.empty(0, np.intp))))
        require_room_for(parts[-1])
    return listed(parts, [sep.join(groups.labels[place]) for place in places])


def _tapply(scope: Scope, call: Call, X: Vector, INDEX: Grouping, FUN: FunctionValue, *extras: DotsArgument) -> object:
    refuse_settings("tapply", extras, "simplify", "default")
    groups = _Groups.of(INDEX, len(X.flat), "tapply", call.operands[1])
    results, (rows, *others) = groups.spread(groups.results(scope, X, FUN, extras)), groups.factors
    if len(others) > isinstance(results, Vector):
        raise wrong_value("tapply", call.operands[1])
    if not isinstance(results, Vector):
        return listed(results, rows.levels)
    titles = tuple(groups.names) if any(groups.names) else ()
    results = results.unclassed()
    if not others:
        return Array(results.kind, results.values, rows.levels, axes=titles or ("",))
    values = results.values.reshape(len(rows.levels), -1, order="F")
    return Array(results.kind, values, rows.levels, columns=others[0].levels, axes=titles)


@dataclass(frozen=True)
class _ByGroup(RList):
    """The result of `by`. Each part has the `headings` that name its group."""

    headings: tuple[tuple[str, ...], ...] = ()

    @property
    def r_class(self) -> tuple[str, ...]:
        return ("by",)


@blocks_of.method(_ByGroup)
@follows_digits
def _by_blocks(result: _ByGroup) -> Iterator[Block]:
    for place, (heading, (_, part)) in enumerate(zip(result.headings, result.parts, strict=True)):
        yield Block(Printout.of(*(["-" * 60 + " "] if place else []), *heading))
        yield from printed_blocks(part)


def _by(
    scope: Scope, call: Call, data: Vector | pd.DataFrame, INDICES: Grouping, FUN: FunctionValue, *extras: DotsArgument
) -> _ByGroup:
    data = as_frame(data) if isinstance(data, Vector) and data.columns else data
    groups = _Groups.of(INDICES, len(data), "by", call.operands[1])
    titles = [deparse(call.operands[1])] if isinstance(INDICES, Vector) else groups.names
    spread = groups.spread(groups.results(scope, data, FUN, extras))
    results = elements_of(spread, "by", call) if isinstance(spread, Vector) else spread
    names = [each[0] if len(each) == 1 else None for each in groups.labels]
    headings = tuple(tuple(map("{}: {}".format, titles, levels)) for levels in groups.labels)
    return _ByGroup(tuple(zip(names, results, strict=True)), headings=headings)


@dataclass(frozen=True, eq=False)
class _WithMatrices(RValue):
    """A table in which a column may be a matrix, as `aggregate` makes of several values a group."""

    r_class = ("data.frame",)
    columns: tuple[tuple[str, Vector], ...]


@contents_of.method(_WithMatrices)
def _columns_listed(table: _WithMatrices) -> RList:
    return own_list(table.columns)


@parts_of.method(_WithMatrices)
def _columns_named(table: _WithMatrices) -> NamedParts:
    return parts_of(own_list(table.columns))


@blocks_of.method(_WithMatrices)
@follows_digits
def _matrices_blocks(table: _WithMatrices) -> list[Block]:
    """A matrix's columns share one format."""
    limits.check_printed_values(sum(x.values.size for _, x in table.columns))
    headers, columns, height = [], [], len(table.columns[0][1])
    for name, x in table.columns:
        texts = cells(x, digits=OPTIONS.get().digits)
        headers += [f"{name}.{own or place}" for place, own in enumerate(x.columns, 1)] or [name]
        columns += [texts[start : start + height] for start in range(0, len(texts), height)]
    return [Block(Printout.of(matrix_lines([str(row + 1) for row in range(height)], headers, columns)))]


def _column_of(results: list[object]) -> Vector:
    """A value or a row for each group."""
    if (values := _single_values(results)) is not None:
        return values
    if isinstance(joined := simplified(results, None), Vector):
        return transpose(joined)
    remedy = code("lapply(split(y, g), f)")
    raise LearnerError(
        f"여기서 {code('aggregate()')}의 함수는 집단마다 길이가 같은 벡터를 내야 합니다. "
        f"그 밖에는 {remedy} 꼴을 쓰세요.",
        f"Here the function in {code('aggregate()')} must give vectors of one length. For anything else, use {remedy}.",
    )


def _aggregated(
    scope: Scope, columns: list[tuple[str, Vector]], groups: _Groups, f: FunctionValue, extras: Sequence[DotsArgument]
) -> pd.DataFrame | _WithMatrices:
    """A row for each combination that occurs."""
    refuse_settings("aggregate", extras, "simplify", "drop", "na.action")
    groups = replace(groups, variables=[x.with_nan_as_na() for x in groups.variables])
    firsts = np.array([rows[0] for rows in groups.found.values()], dtype=np.intp)
    table = [
        (name or f"Group.{place}", x.take(firsts))
        for place, (name, x) in enumerate(zip(groups.names, groups.variables, strict=True), 1)
    ]
    table += [(name, _column_of(groups.results(scope, column, f, extras))) for name, column in columns]
    return _WithMatrices(tuple(table)) if any(x.columns for _, x in table) else table_of(table)


def _aggregate_by(
    scope: Scope,
    call: Call,
    x: Vector | pd.DataFrame,
    by: RList | pd.DataFrame | Call,
    FUN: FunctionValue,
    *extras: DotsArgument,
) -> pd.DataFrame | _WithMatrices:
    if isinstance(by, Call):
        return _aggregate_formula(scope, by, as_frame(x), FUN, *extras)
    columns = [("x", x)] if isinstance(x, Vector) and not x.columns else columns_of(as_frame(x))
    return _aggregated(scope, columns, _Groups.of(by, len(x), "aggregate", call.operands[1]), FUN, extras)


aggregate = GenericFunction[pd.DataFrame | _WithMatrices]("r_functions", _aggregate_by)


@aggregate.method(Call)
def _aggregate_formula(
    scope: Scope,
    x: Call,
    data: pd.DataFrame | None = None,
    FUN: FunctionValue | None = None,
    *extras: DotsArgument,
    subset: Node | None = None,
) -> pd.DataFrame | _WithMatrices:
    """A dot on the left stands for the columns that the right does not name."""
    if len(x.operands) != 2 or FUN is None:
        raise wrong_value("aggregate", x)
    if subset and data is not None:
        data = rows_of(data, scope.of(x).within(data).vector(subset).positions(len(data)))
    left, right = x.operands
    if left == DOT and data is not None:
        left = apply("cbind", *(Name(name) for name in data if name not in names_in(right)))
    response = scope.of(x).within(data).vector(left)
    names = [name or f"V{place}" for place, name in enumerate(response.columns, 1)] or [deparse(left)]
    names = [left.name] if isinstance(left, Name) and not response.columns else names
    frame = columns_of(formula_frame(scope, replace(apply("~", left, right), environment=x.environment), data))
    if len(frame) <= len(names) or (subset and data is None):
        raise wrong_value("aggregate", x)
    groups = _Groups([name for name, _ in frame[len(names) :]], [each for _, each in frame[len(names) :]])
    return _aggregated(scope, [(name, own) for name, (_, own) in zip(names, frame, strict=False)], groups, FUN, extras)


def _cross_table(scope: Scope, call: Call, formula: Call, data: pd.DataFrame | None = None) -> Vector:
    if len(formula.operands) != 1:
        raise wrong_value("xtabs", formula)
    counts = count_table(DotsArgument(None, formula, formula_frame(scope, formula, data)))
    return counts.with_class("xtabs", "table").with_attributes({"call": call})


@blocks_of.method("xtabs")
@follows_digits
def _cross_table_blocks(counts: Vector, digits: int = 7) -> list[Block]:
    return [Block(print_vector(counts, digits), counts)]


FUNCTIONS = {"aggregate": use_method(aggregate, "x")}
FUNCTIONS |= bind({"xtabs": _cross_table, "split": _split, "tapply": _tapply, "by": _by})
