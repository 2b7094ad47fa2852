"""The common verbs of dplyr. A tibble is a data frame here, and prints as one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from core import limits
from core.printing.blocks import Block
from core.printing.layout import PAGE_WIDTH, width
from core.printing.printout import Printout
from core.printing.values import cells
from core.rlang.arguments import missing_argument, not_taken, wrong_value
from core.rlang.base.frames import columns_of, recycled_column, renamed_columns, rows_of, table_of, with_column
from core.rlang.base.indexing import Rows
from core.rlang.base.sequences import concatenate, sort_key
from core.rlang.closures import FunctionValue, supplied
from core.rlang.deparse import deparse
from core.rlang.scope import Function, Scope, column_of
from core.rlang.syntax import Argument, Call, Constant, Name, Node, apply, bare_name
from core.rlang.vectors import Vector, characters, from_column, integers, logicals
from core.rlang.visibility import Invisible
from core.script.functions.packages import attached_packages
from core.text import LearnerError, Text, code

# The key in `DataFrame.attrs` of the columns that group the rows.
_GROUPS = "groups"

_TYPES = {"double": "dbl", "integer": "int", "logical": "lgl", "character": "chr", "factor": "fct"}

_AS_DATA_FRAME = Text(
    "티블(tibble)은 여기서 데이터 프레임으로 다룹니다. R에서는 출력 모양과 자릿수, 클래스가 다릅니다.",
    "A tibble is a data frame here. In R it has another class, and prints in another form with fewer digits.",
)

Verb = Callable[[Scope, pd.DataFrame, tuple[Argument, ...]], object]


def _grouped(table: pd.DataFrame, names: tuple[str, ...]) -> pd.DataFrame:
    table = table.copy(deep=False)
    table.attrs[_GROUPS] = names
    return table


def _group_names(table: pd.DataFrame) -> tuple[str, ...]:
    return tuple(name for name in table.attrs.get(_GROUPS, ()) if name in table)


def _groups(table: pd.DataFrame) -> list[Rows]:
    """In the order of their keys."""
    if not (names := _group_names(table)) or not len(table):
        return [np.arange(len(table))]
    keys = [np.nan_to_num(sort_key(column_of(table, name)), nan=np.inf) for name in names]
    found = pd.Series(keys[0]).groupby(keys).indices
    limits.refuse_above(limits.LIST_PARTS, len(found), "집단의 수", "The number of groups")
    return [found[key] for key in sorted(found)]


def _column(scope: Scope, table: pd.DataFrame, node: Node) -> Vector:
    """The expression's value for each row, worked out within its group."""
    groups = _groups(table)
    parts = [scope.within(rows_of(table, rows) if len(groups) > 1 else table).vector(node) for rows in groups]
    if any(len(part) not in (1, len(rows)) for part, rows in zip(parts, groups, strict=True)):
        raise wrong_value("mutate", node)
    whole = [from_column(pd.Series(recycled_column(part, len(rows)))) for part, rows in zip(parts, groups, strict=True)]
    return whole[0] if len(groups) == 1 else concatenate(whole).take(np.argsort(np.concatenate(groups)))


def _numbered(table: pd.DataFrame) -> pd.DataFrame:
    return table.set_axis(pd.RangeIndex(1, len(table) + 1))


def _picked(table: pd.DataFrame, rows: Rows) -> pd.DataFrame:
    """Only row names that are text stay."""
    picked = rows_of(table, rows)
    return picked if table.index.dtype == "str" else _numbered(picked)


def _filter(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    kept = np.ones(len(table), bool)
    for each in arguments:
        if each.name or (test := _column(scope, table, each.value)).kind != "logical":
            raise wrong_value("filter", each.value)
        kept &= test.values == 1
    return _picked(table, np.flatnonzero(kept))


def _mutate(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    for each in arguments:
        table = with_column(table, each.name or deparse(each.value), _column(scope, table, each.value))
    return table


def _arrange(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    """Text is in the order of its characters' codes, whatever the language."""

    def key(node: Node) -> np.ndarray:
        if isinstance(node, Call) and node.function == "desc" and len(node.operands) == 1:
            return -key(node.operands[0])
        x = _column(scope, _grouped(table, ()), node)
        return pd.Series(x.values, dtype="str").rank().to_numpy(float) if x.kind == "character" else x.values

    return _picked(table, np.lexsort([np.arange(len(table)), *(key(each.value) for each in arguments[::-1])]))


def _selected(scope: Scope, table: pd.DataFrame, node: Node, chosen: list[str] | None) -> list[str]:
    """The `chosen` columns after one more term, in which a column's name stands for its position."""
    if isinstance(node, Call) and node.function in ("-", "!") and len(node.operands) == 1:
        dropped = _selected(scope, table, node.operands[0], None)
        return [name for name in (table if chosen is None else chosen) if name not in dropped]
    if isinstance(node, Call) and node.function in ("c", "(", "vars"):
        for each in node.operands:
            chosen = _selected(scope, table, each, chosen)
        return chosen or []
    positions = pd.DataFrame([range(1, table.shape[1] + 1)], columns=table.columns)
    places = scope.within(positions).vector(node).positions(table.shape[1], table.columns)
    return list(dict.fromkeys([*(chosen or ()), *table.columns[places]]))


def _rename(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    new = {old: each.name for each in arguments if each.name for old in _selected(scope, table, each.value, None)}
    if len(set(names := [new.get(name) or name for name in table])) < len(names):
        raise wrong_value("rename", arguments[0].value)
    return _grouped(renamed_columns(table, names), tuple(new.get(name) or name for name in _group_names(table)))


def _select(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    chosen = _selected(scope, table, Call("c", arguments), None)
    names = [*(name for name in _group_names(table) if name not in chosen), *chosen]
    return _rename(scope, table, arguments).iloc[:, table.columns.get_indexer(names)]


def _function(scope: Scope, verb: str, node: Node) -> FunctionValue:
    if not isinstance(function := scope.evaluate(node), FunctionValue):
        raise wrong_value(verb, node)
    return function


def _only(verb: str, arguments: tuple[Argument, ...], *names: str) -> Node:
    """The one argument of a verb that takes no more, with no name or one of the `names`."""
    if len(arguments) != 1 or arguments[0].name not in (None, *names):
        raise wrong_value(verb, Call(verb, arguments))
    return arguments[0].value


def _passing(scope: Scope, table: pd.DataFrame, test: FunctionValue) -> list[str]:
    asked = {name: test.call_with([Argument(supplied(x, Name(name)))]) for name, x in columns_of(table)}
    return [name for name, call in asked.items() if scope.vector(call).numbers().tolist() == [1]]


def _select_if(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    chosen = _passing(scope, table, _function(scope, "select_if", _only("select_if", arguments)))
    return table.loc[:, table.columns.isin([*_group_names(table), *chosen])]


def _mutate_each(verb: str, scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    """One function for the columns that pass a test, or that are named."""
    if len(arguments) != 2 or _group_names(table):
        raise wrong_value(verb, Call(verb, arguments))
    which, change = arguments[0].value, _function(scope, verb, arguments[1].value)
    if verb == "mutate_if":
        names = _passing(scope, table, _function(scope, verb, which))
    else:
        names = _selected(scope, table, which, None)
    return _mutate(scope, table, tuple(Argument(change.call_with([Argument(Name(name))]), name) for name in names))


def _pull(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> Vector:
    """The last column, unless one is named."""
    node = _only("pull", arguments, "var") if arguments else Constant(table.shape[1])
    if isinstance(node, Call) or len(names := _selected(scope, table, node, None)) != 1:
        raise wrong_value("pull", node)
    return column_of(table, names[0])


def _slice(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    """Within each group. A place past its end is passed over."""
    node, picked = _only("slice", arguments), []
    for rows in _groups(table):
        if not (places := scope.within(rows_of(table, rows)).vector(node)).is_numeric:
            raise wrong_value("slice", node)
        picked.append(rows[places.take(np.abs(places.values) <= len(rows)).positions(len(rows))])
        if (places.values < -len(rows)).all():
            picked[-1] = rows if len(places) else rows[:0]
    return _picked(table, np.concatenate(picked))


def _sample(verb: str, scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    """So many rows of each group, or such a share of them."""
    node, picked = _only(verb, arguments, "size"), []
    for rows in _groups(table):
        size = apply("round", apply("*", node, Constant(len(rows)))) if verb == "sample_frac" else node
        picked.append(rows[scope.vector(apply("sample", Constant(len(rows)), size)).positions(len(rows))])
    return _picked(table, np.concatenate(picked))


def _count(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    if setting := next((each.name for each in arguments if each.name in ("wt", "sort", "name")), None):
        raise not_taken("count", setting)
    groups = _group_names(table)
    keyed = _group_by(scope, table, (*(Argument(Name(name)) for name in groups), *arguments))
    label = "nn" if "n" in _group_names(keyed) else "n"
    return _grouped(_summarise(scope, keyed, (Argument(apply("n"), label),)), groups)


def _row_names_to_column(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    node = _only("rownames_to_column", arguments, "var") if arguments else Constant("rowname")
    if len(names := scope.vector(node).strings()) != 1 or names[0] in table:
        raise wrong_value("rownames_to_column", node)
    return table_of([(str(names[0]), characters(map(str, table.index))), *columns_of(table)])


def _case_when(scope: Scope, call: Call) -> Vector:
    """Each row takes the value of the first condition that it meets. A missing condition is not met."""
    result: Node = call.argument(".default") or supplied(logicals(np.nan), call)
    cases = []
    for node in (each.value for each in call.arguments if each.name != ".default"):
        if not (isinstance(node, Call) and node.function == "~" and len(node.operands) == 2):
            raise wrong_value("case_when", node)
        test, value = map(scope.vector, node.operands)
        if test.kind != "logical" or value.kind == "factor":
            raise wrong_value("case_when", node)
        cases.append((test, value))
    cases.append((logicals(True), scope.vector(result)))
    size = max(len(x) for case in cases for x in case)
    if any(len(x) not in (1, size) or x.columns for case in cases for x in case):
        raise wrong_value("case_when", call)
    limits.check_cells(size, len(cases))
    first = np.argmax([np.broadcast_to(test.values == 1, size) for test, _ in cases], axis=0)
    lengths = np.array([len(value) for _, value in cases])
    places = (np.cumsum(lengths) - lengths)[first] + np.arange(size) % lengths[first]
    return replace(concatenate([value for _, value in cases]), names=None).take(places)


def _group_by(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    named = tuple(
        replace(each, name=each.name or (deparse if isinstance(each.value, Call) else bare_name)(each.value))
        for each in arguments
    )
    return _grouped(_numbered(_mutate(scope, _grouped(table, ()), named)), tuple(str(each.name) for each in named))


def _summaries(scope: Scope, group: pd.DataFrame, arguments: tuple[Argument, ...]) -> Iterator[Vector]:
    inside = scope.within(group)
    for each in arguments:
        if (value := inside.binding({}).vector(each.value)).values.size != 1:
            raise wrong_value("summarise", each.value)
        yield value.flat
        # A later summary sees this one, in place of any column of its name.
        inside = inside.binding({each.name or "": value})


def _summarise(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> pd.DataFrame:
    groups, names = _groups(table), _group_names(table)
    if names and not len(table):
        raise wrong_value("summarise", Call("group_by", ()))
    results = [[*_summaries(scope, rows_of(table, rows), arguments)] for rows in groups]
    keys = [(name, column_of(table, name).take(np.array([rows[0] for rows in groups]))) for name in names]
    labels = (each.name or deparse(each.value) for each in arguments)
    figures = zip(labels, (concatenate([*column]) for column in zip(*results, strict=True)), strict=True)
    return _grouped(table_of([*keys, *figures]), names[:-1])


def _glimpse(scope: Scope, table: pd.DataFrame, arguments: tuple[Argument, ...]) -> Invisible:
    lines, size = [f"Rows: {len(table):,}", f"Columns: {table.shape[1]:,}"], max(map(width, table), default=0)
    for name, x in columns_of(table):
        first = x.take(slice(PAGE_WIDTH // 3))
        texts = (text.strip().replace("<NA>", "NA") for text in cells(first, '"' if x.kind == "character" else ""))
        line = f"$ {name}{' ' * (size - width(name))} <{'ord' if x.ordered else _TYPES[x.kind]}> {', '.join(texts)}"
        fitting = int(np.searchsorted(np.cumsum([*map(width, line)]), PAGE_WIDTH - 1))
        lines.append(line if width(line) < PAGE_WIDTH else f"{line[:fitting]}…")
    scope.printed.append(Block(Printout.of(*lines)))
    return Invisible(table)


def _tibble(scope: Scope, call: Call) -> pd.DataFrame:
    """A column may use those before it."""
    columns: dict[str, Vector] = {}
    scope.warnings.append(_AS_DATA_FRAME)
    for each in call.arguments:
        columns[each.name or deparse(each.value)] = scope.binding(columns).vector(each.value)
    return table_of([*columns.items()])


def _row_count(scope: Scope, call: Call) -> Vector:
    if (table := next((each.table for each in scope.chain if each.table is not None), None)) is None or call.arguments:
        name, verb = code("n()"), code("summarise()")
        raise LearnerError(
            f"{name} 함수는 {verb} 같은 함수 안에서만 씁니다.", f"{name} works only inside a verb such as {verb}."
        )
    return integers(len(table))


def _verb(verb: Verb, scope: Scope, call: Call) -> object:
    if not call.arguments:
        raise missing_argument(call.function, ".data")
    first, *rest = call.arguments
    if call.function in ("filter", "select") and not call.package and "dplyr" not in attached_packages(scope):
        name, remedy = code(f"{call.function}()"), code("library(dplyr)")
        raise LearnerError(f"{name} 함수를 쓰려면 먼저 {remedy} 명령을 실행하세요.", f"Run {remedy} before {name}.")
    if not isinstance(table := scope.evaluate(first.value), pd.DataFrame):
        raise wrong_value(call.function, first.value)
    if setting := next((each.name for each in rest if each.name and each.name.startswith(".")), None):
        raise not_taken(call.function, setting)
    if call.function in ("group_by", "as_tibble"):
        scope.warnings.append(_AS_DATA_FRAME)
    return verb(scope, table, tuple(rest))


_VERBS: dict[str, Verb] = {
    "filter": _filter,
    "select_if": _select_if,
    "mutate": _mutate,
    "arrange": _arrange,
    "rename": _rename,
    "group_by": _group_by,
    "glimpse": _glimpse,
    "pull": _pull,
    "slice": _slice,
    "count": _count,
    "rownames_to_column": _row_names_to_column,
    **{name: partial(_mutate_each, name) for name in ("mutate_if", "mutate_at")},
    **{name: partial(_sample, name) for name in ("sample_n", "sample_frac")},
    "as_tibble": lambda scope, table, arguments: _numbered(table),
    "ungroup": lambda scope, table, arguments: _grouped(table, ()),
    **dict.fromkeys(("summarise", "summarize"), _summarise),
}

# MASS has a `select` too, so the name is given where `lm.ridge` is.
select = partial(_verb, _select)

FUNCTIONS: dict[str, Function] = {"n": _row_count, "tibble": _tibble, "case_when": _case_when} | {
    name: partial(_verb, verb) for name, verb in _VERBS.items()
}
