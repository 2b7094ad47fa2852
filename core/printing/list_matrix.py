"""A matrix of lists, in which a single value is shown and any other is described."""

import pandas as pd

from core import limits
from core.printing.layout import matrix_lines
from core.printing.printout import Printout
from core.printing.values import cells, matrix_labels
from core.rlang.list_matrix import ListMatrix
from core.rlang.lists import RList
from core.rlang.vectors import Vector


def _cell(value: object, digits: int) -> str:
    if isinstance(value, Vector):
        if value.values.size == 1:
            shown = value.unclassed()
            return cells(shown, '"' if shown.is_text else "", digits)[0]
        kind = "numeric" if value.kind == "double" else value.kind
        return f"{kind},{value.values.size}"
    if isinstance(value, pd.DataFrame):
        return f"data.frame,{value.shape[1]}"
    return f"list,{len(value.parts)}" if isinstance(value, RList) else "NULL" if value is None else "?"


def print_list_matrix(x: ListMatrix, digits: int) -> Printout:
    limits.check_printed_values(x.places.size)
    columns = [[_cell(x.values[place], digits) for place in column] for column in x.places.T]
    return Printout.of(matrix_lines(*matrix_labels(x.places.shape, x.rows, x.columns), columns, right=False))
