"""R's functions that change what is in scope: assignment, packages, `attach` and reading files."""

from collections.abc import Callable
from functools import partial

import pandas as pd

from core.rlang.binding import Item, bind, wrong_value
from core.rlang.deparse import deparse
from core.rlang.scope import Function, Scope, unknown_name
from core.rlang.syntax import Call, Constant, Name, Node
from core.rlang.vectors import Vector
from core.script.table_functions import recycled_column, syntactic_names, with_factors
from core.tables.catalogue import bundled, dataset_names
from core.tables.dataset import STRAY_WORDS
from core.text import LearnerError, Text, code

# (file name, sheet, whether it has a header) to its table and the notes on how it was read.
FileReader = Callable[[str, str | None, bool], tuple[pd.DataFrame, tuple[Text, ...]]]

INVISIBLE = frozenset({"<-", "=", "library", "require", "data", "attach", "detach", "print", "plot"})


def _assign(scope: Scope, target: Node, value: object | None) -> object:
    match target:
        case Name(name) | Constant(str(name)):
            scope.variables[name] = value
        case Call("$", (owner, column)) if isinstance(table := scope.evaluate(owner.value), pd.DataFrame):
            name, changed = _bare_name(column.value), table.copy(deep=False)
            if isinstance(value, Vector):
                changed[name] = recycled_column(value, len(table))
            elif value is None:
                changed = changed.drop(columns=name, errors="ignore")
            else:
                raise wrong_value("<-", target)
            changed.attrs[STRAY_WORDS] = {
                key: why for key, why in table.attrs.get(STRAY_WORDS, {}).items() if key != name
            }
            _assign(scope, owner.value, changed)
        case _:
            raise LearnerError(
                f"{code(deparse(target))}에는 값을 넣을 수 없습니다. 왼쪽에는 이름이나 {code('d$x')} 꼴을 쓰세요.",
                f"Cannot assign to {code(deparse(target))}. Put a name, or {code('d$x')}, on the left.",
            )
    return value


def _bare_name(node: Node) -> str:
    return node.name if isinstance(node, Name) else deparse(node).strip('"')


def _library(package: Node) -> None:
    """Every bundled dataset and supported function is in scope already."""


def _data(scope: Scope, name: Node, *, package: Node | None = None) -> None:
    if (wanted := _bare_name(name)) not in dataset_names():
        raise unknown_name(wanted, dataset_names())
    scope.variables[wanted] = bundled(wanted).table


def _attach(scope: Scope, what: pd.DataFrame) -> None:
    scope.attached.insert(0, what)


def _detach(scope: Scope, name: pd.DataFrame | None = None) -> None:
    place = next((place for place, table in enumerate(scope.attached) if table is name), 0)
    del scope.attached[place : place + 1]


def _read_csv(
    read: FileReader,
    scope: Scope,
    file: str,
    header: bool = True,
    *hints: Item,
    check_names: bool = True,
    stringsAsFactors: bool = False,
) -> pd.DataFrame:
    for hint in hints:
        # The reader works these out for itself.
        if hint.name not in ("sep", "dec", "fileEncoding", "encoding", "strip.white"):
            given = code(hint.name or deparse(hint.node))
            raise LearnerError(
                f"{code('read.csv()')}에 {given} 인자는 쓸 수 없습니다. 빼고 실행하세요.",
                f"{code('read.csv()')} does not take {given} here. Leave it out.",
            )
    table, notes = read(file, None, header)
    scope.warnings.extend(notes)
    if check_names:
        renamed = dict(zip(table.columns, syntactic_names(table.columns), strict=True))
        table = table.rename(columns=renamed)
        table.attrs[STRAY_WORDS] = {renamed[name]: why for name, why in table.attrs.get(STRAY_WORDS, {}).items()}
    return with_factors(table) if stringsAsFactors else table


def _read_excel(read: FileReader, scope: Scope, path: str, sheet: str | None = None) -> pd.DataFrame:
    table, notes = read(path, sheet, True)
    scope.warnings.extend(notes)
    return table


def workspace_functions(read: FileReader) -> dict[str, Function]:
    return _FIXED | bind({"read.csv": partial(_read_csv, read), "read_excel": partial(_read_excel, read)})


_FIXED = bind(
    {
        **dict.fromkeys(("<-", "="), _assign),
        **dict.fromkeys(("library", "require"), _library),
        "data": _data,
        "attach": _attach,
        "detach": _detach,
    }
)
