"""Exhibits made from R code that needs no dataset."""

from collections.abc import Iterable, Sequence

import pandas as pd

from core.analyses.run_code import Output, run_on
from core.tables.dataset import About, Dataset
from core.text import NO_TEXT
from quizzes.questions.exhibit import Exhibit, Passage

_NO_DATA = Dataset("none", pd.DataFrame(), About(NO_TEXT))


def _run(statements: tuple[str, ...]) -> Output:
    return run_on(_NO_DATA, "\n".join(statements))


def exhibit_of(output: Output, command: str) -> Exhibit:
    """The learner sees the `command` in place of the code."""
    return Exhibit(output.code, output.printout, (Passage(command, output.printout),), blocks=(output.blocks,))


def table_exhibit(*statements: str, command: str = "") -> Exhibit:
    """The table or matrix that the code prints last. The learner sees none of the code but a closing `command`."""
    return exhibit_of(_run((*statements, command) if command else statements).known_as("invented"), command)


def output_exhibit(*statements: str, command: str = "") -> Exhibit:
    """What the code prints, such as a test or a summary. The learner sees none of it but a closing `command`."""
    return exhibit_of(_run((*statements, command) if command else statements), command)


def r_vector(values: Iterable[float | None]) -> str:
    """R code for some numbers, of which None is missing."""
    return f"c({', '.join('NA' if value is None else f'{value:.12g}' for value in values)})"


def plot_exhibit(*statements: str) -> Exhibit:
    """The plot that the code draws, without the code, which would give the answer away."""
    output = _run(statements)
    return Exhibit(output.code, drawings=output.drawings)


def number_table(values: Sequence[Sequence[float]], rows: Sequence[str], columns: Sequence[str]) -> Exhibit:
    """A table of numbers. It is printed as a matrix, as a reason cannot highlight a data frame's cells."""
    arguments = [f"{name} = c({', '.join(f'{row[place]:g}' for row in values)})" for place, name in enumerate(columns)]
    names = ", ".join(f'"{row}"' for row in rows)
    listed = ",\n    ".join([*arguments, f"row.names = c({names})"])
    return table_exhibit(f"results <- data.frame(\n    {listed})", "as.matrix(results)")


def two_way_table(counts: Sequence[Sequence[int]], rows: Sequence[str], columns: Sequence[str]) -> Exhibit:
    """A table of counts, with its totals."""
    totals = [sum(column) for column in zip(*counts, strict=True)]
    return number_table([[*row, sum(row)] for row in (*counts, totals)], [*rows, "Total"], [*columns, "Total"])


def row_keys(exhibit: Exhibit, *rows: int) -> tuple[str, ...]:
    return tuple(key for key, figure in exhibit.excerpt.figures.items() if int(figure.row.split(",")[0]) in rows)
