"""A learner's changes to a table, each a line of R: a code made categorical, a filter, a new column."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from core import limits
from core.rlang.deparse import deparse, quote_name
from core.rlang.numbers import format_number
from core.rlang.parser import parse_expression
from core.rlang.syntax import Name, Node, apply, names_in, written_vector
from core.rlang.vectors import Vector
from core.script.loading import loading_code
from core.studies.running import run_on
from core.tables.dataset import STRAY_WORDS, Dataset
from core.text import LearnerError, Text, code

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_SUFFIX = "_edit"


def edited_name(dataset: Dataset) -> str:
    return dataset.root.name + _SUFFIX


def _factor_line(dataset: Dataset, column: str) -> str:
    target = f"{edited_name(dataset)}${quote_name(column)}"
    return f"{target} <- factor({target})"


def categories(dataset: Dataset) -> list[str]:
    """The columns that the learner has made categorical."""
    return [column for column in dataset.table if _factor_line(dataset, column) in dataset.edits]


def with_categories(dataset: Dataset, columns: Sequence[str]) -> list[str]:
    """The edits, such that just these columns are made categorical."""
    marked = categories(dataset)
    for column in columns:
        count, name = dataset.table[column].nunique(), code(column)
        limits.refuse_above(limits.FACTOR_LEVELS, count, f"{name}의 범주 수", f"The number of levels of {name}")
    undone = [_factor_line(dataset, column) for column in marked if column not in columns]
    fresh = [_factor_line(dataset, column) for column in columns if column not in marked]
    return [line for line in dataset.edits if line not in undone] + fresh


def _value_in(dataset: Dataset, expression: Node) -> Vector:
    """Parsing typed text alone keeps it from being anything but one argument."""
    known = [name for name in names_in(expression) if name in dataset.table]
    script = [*loading_code(dataset), f"value <- with({dataset.name}, {deparse(expression)})"]
    value = run_on(dataset, "\n".join(script)).variables["value"]
    if not (known and isinstance(value, Vector) and value.values.size == len(dataset.table)):
        raise LearnerError(
            f"{code(deparse(expression))} 식이 행마다 값을 하나씩 내지 않습니다. 열 이름을 넣어 쓰세요.",
            f"{code(deparse(expression))} does not give one value for each row. Write it with the columns' names.",
        )
    return value


def compared(column: str, comparison: str, value: float) -> str:
    return f"{quote_name(column)} {comparison} {format_number(value, 15)}"


def among(table: pd.DataFrame, column: str, levels: Sequence[str]) -> str:
    values = [level == "True" if table[column].dtype == "boolean" else level for level in levels]
    return deparse(apply("%in%", Name(column), written_vector(values)))


def filtered(dataset: Dataset, condition: str) -> str:
    if _value_in(dataset, written := parse_expression(condition)).kind != "logical":
        example = code("x >= 10")
        raise LearnerError(
            f"조건은 {example}처럼 참 또는 거짓이 되는 식으로 쓰세요.",
            f"A condition is true or false, as {example} is.",
        )
    return f"{edited_name(dataset)} <- subset({edited_name(dataset)}, {deparse(written)})"


def transforms(table: pd.DataFrame, column: str) -> dict[str, str]:
    """Those that every value allows, each with a name for the new column."""
    x, least = quote_name(column), table[column].min()
    forms = {
        f"log({x})": ("log", least > 0),
        f"log({x} + 1)": ("log1p", least >= 0),
        f"sqrt({x})": ("sqrt", least >= 0),
        f"{x}^2": ("sq", True),
        f"1/{x}": ("inv", least > 0),
        f"{x} - mean({x}, na.rm = TRUE)": ("c", True),
        f"as.vector(scale({x}))": ("z", True),
    }
    return {form: f"{column}_{suffix}" for form, (suffix, allowed) in forms.items() if allowed}


def added(dataset: Dataset, name: str, expression: str) -> str:
    if not (name := name.strip()) or name in dataset.table or name == ".":
        raise LearnerError("새 열에는 아직 없는 이름을 붙이세요.", "Give the new column a name that is not yet taken.")
    value = _value_in(dataset, written := parse_expression(expression))
    computed = f"with({edited_name(dataset)}, {deparse(written)})"
    if value.is_text or value.values.ndim > 1:
        computed = f"{'factor' if value.is_text else 'as.vector'}({computed})"
    return f"{edited_name(dataset)}${quote_name(name)} <- {computed}"


def edited(dataset: Dataset, edits: Sequence[str]) -> tuple[Dataset, tuple[Text, ...]]:
    """The dataset's root after all these lines, under a name of its own, and R's warnings."""
    root, name = dataset.root, edited_name(dataset)
    if not edits:
        return root, ()
    limits.refuse_above(limits.EDITS, len(edits), "데이터를 고친 횟수", "The number of changes to a table")
    output = run_on(root, "\n".join([*loading_code(root), f"{name} <- {root.name}", *edits]))
    table = output.variables[name].copy(deep=False)
    if table.empty:
        raise LearnerError("조건에 맞는 행이 없습니다. 조건을 넓히세요.", "No row meets the condition. Widen it.")
    table.attrs[STRAY_WORDS] = {
        column: why
        for column, why in root.table.attrs.get(STRAY_WORDS, {}).items()
        if _factor_line(root, column) not in edits
    }
    about = replace(
        root.about, models=(), title=Text(f"{root.about.title.ko} (편집본)", f"{root.about.title.en} (edited)")
    )
    return replace(root, name=name, table=table, about=about, origin=root, edits=tuple(edits)), output.warnings
