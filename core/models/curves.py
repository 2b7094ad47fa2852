"""The fitted line or curve along one variable, with the others held still."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import special

from core.models.design import design_of
from core.models.fit import Fit
from core.models.logistic import LogisticFit
from core.rlang.scope import Scope
from core.rlang.syntax import Argument, Call, Constant, Name, Node, has_index, names_in
from core.rlang.transforms import STATISTICS
from core.rlang.vectors import Floats, Vector
from core.tables.profile import is_numeric
from core.text import LearnerError

_GRID_POINTS = 120
_MOST_LINES = 6


@dataclass(frozen=True, eq=False)
class Curves:
    """`lines` has the fit along `grid` for each value of `group`; without a group its one key is None."""

    rows: pd.DataFrame
    along: str
    categorical: bool
    grid: pd.Series
    group: str | None
    lines: dict[object, Floats]
    held: dict[str, object]


def raw_predictors(fit: Fit) -> list[str]:
    """The table's columns from which the model's terms are made."""
    table = fit.frame.source.scope.table
    names = (name for node in fit.terms.used_variables.values() for name in names_in(node))
    return [name for name in dict.fromkeys(names) if table is not None and name in table.columns]


def _categorical(fit: Fit, rows: pd.DataFrame) -> set[str]:
    """Text columns, and numbers of which the model makes a level for each value."""
    factors = [(node, fit.frame.variables[label].levels) for label, node in fit.terms.used_variables.items()]
    as_levels = {
        name
        for node, levels in factors
        if levels
        for name in names_in(node)
        if name in rows and rows[name].nunique() == len(levels)
    }
    return as_levels | {name for name, column in rows.items() if not is_numeric(column)}


def _values(column: pd.Series) -> pd.Series:
    return column.dropna().drop_duplicates().sort_values().reset_index(drop=True)


def _frozen(node: Node, training: Scope, constants: dict[str, object]) -> Node:
    """The expression with all that it learns from the data, such as a mean, fixed at the fitted data's."""

    def remember(part: Node) -> Node:
        constants[name := f"\0{len(constants)}"] = training.evaluate(part)
        return Name(name)

    if isinstance(node, Name | Constant):
        return node
    if node.function in STATISTICS:
        return remember(node)
    if node.function == "$" and training.evaluate(node.operands[0]) is training.table:
        return node.operands[1]
    arguments = [replace(each, value=_frozen(each.value, training, constants)) for each in node.arguments]
    if node.function in ("poly", "scale"):
        arguments.append(Argument(remember(node.operands[0]), "basis"))
    return Call(node.function, tuple(arguments))


def _like(fitted: Vector, new: Vector) -> Vector:
    if fitted.kind != "factor":
        return new
    codes = {level: position for position, level in enumerate(fitted.levels)}
    return replace(fitted, values=np.array([codes.get(str(text), np.nan) for text in new.strings()]))


def predict(fit: Fit, rows: pd.DataFrame, new: pd.DataFrame) -> Floats:
    """The fitted mean or probability at `new`. `rows` lend every factor its levels."""
    training, constants = fit.frame.source.scope, dict[str, object]()
    nodes = {label: _frozen(node, training, constants) for label, node in fit.terms.used_variables.items()}
    scope = replace(training, table=pd.concat([new, rows]), variables=training.variables | constants, warnings=[])
    if any(map(has_index, nodes.values())):
        raise LearnerError(
            "인덱스나 다른 표의 열을 쓴 모형식은 한 변수를 따라 그릴 수 없습니다. 열 이름만으로 쓰세요.",
            "A formula with an index, or another table's column, "
            "cannot be drawn along a variable. Use plain column names.",
        )
    variables = {
        label: _like(fit.frame.variables[label], scope.vector(node).take(slice(len(new))))
        for label, node in nodes.items()
    }
    undefined = np.logical_or.reduce([vector.missing for vector in variables.values()])
    filled = {label: replace(vector, values=np.nan_to_num(vector.values)) for label, vector in variables.items()}
    with np.errstate(all="ignore"):
        linear = np.where(undefined, np.nan, fit.linear_predictor(design_of(fit.terms, filled, len(new)).matrix))
    return special.expit(linear) if isinstance(fit, LogisticFit) else linear


def curves(fit: Fit, along: str) -> Curves:
    """Numbers are held at their mean and categories at their commonest; one small factor gets a line a level."""
    table = fit.frame.source.scope.table
    assert table is not None
    rows = table[raw_predictors(fit)].iloc[fit.frame.rows]
    categorical = _categorical(fit, rows)
    others = [name for name in rows.columns if name != along]
    discrete = [name for name in others if name in categorical or rows[name].nunique() == 2]
    group = next((name for name in discrete if rows[name].nunique() <= _MOST_LINES), None)
    held = {name: rows[name].mode()[0] if name in discrete else rows[name].mean() for name in others if name != group}
    column = rows[along]
    grid = _values(column) if along in categorical else pd.Series(np.linspace(column.min(), column.max(), _GRID_POINTS))
    text = {name: dtype for name, dtype in rows.dtypes.items() if not is_numeric(rows[name])}
    samples = pd.concat([rows.head(1), *(rows.drop_duplicates(name) for name in categorical)])
    lines = {
        value: predict(
            fit, samples, pd.DataFrame({along: grid} | held | ({group: value} if group else {})).astype(text)
        )
        for value in (_values(rows[group]) if group else [None])
    }
    return Curves(rows, along, along in categorical, grid, group, lines, held)
