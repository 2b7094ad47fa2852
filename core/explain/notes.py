"""An explanation for each figure of a printed block, whatever printed it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from core.explain.cell import Cell, Explainers
from core.explain.p_values import LEGEND, explain_stars
from core.explain.wording import ALIASED, Explanation, voided
from core.memo import cached_on_owner
from core.models.model import Model
from core.models.summary import ModelSummary
from core.printing.blocks import Block, blocks_of
from core.printing.printout import PrintedNumber, Printout
from core.rlang.generics import GenericFunction, method_modules
from core.rlang.vectors import Vector
from core.text import NO_TEXT, Text

Notes = dict[str, Explanation]

_COUNTS = ("df", "omitted", "aliased", "legend", "dispersion", "saturated", "iterations")
_SQUARES = ("quartile", "sigma", "r_squared", "estimate", "sum_sq", "rss")
_WEIGHTED = Text(
    "가중회귀이므로 잔차에는 가중치의 제곱근을 곱하고, 제곱합과 평균에는 가중치를 적용합니다.",
    "As the model is weighted, residuals are multiplied by √weight, and sums of squares and means use the weights.",
)


def _shares_a_key(out: Printout) -> bool:
    """Two rows of one name, such as a variable called Residuals, would get each other's notes."""
    spans = (span for line in out.lines for span in line if isinstance(span, PrintedNumber))
    return any(span.shown != out.figures[span.key].shown for span in spans)


def figure_notes(
    out: Printout,
    explain: Callable[[PrintedNumber], Explanation | None],
    *sources: object,
    caveat_of: Callable[[PrintedNumber], Text | None] = lambda figure: None,
) -> Notes:
    """A note for each figure. A caveat on it, or on a fit or summary among the `sources`, voids its conclusion."""
    models = [source for source in sources if isinstance(source, Model | ModelSummary)]
    caveat = next(filter(None, (model.caveat for model in models)), None)
    weighted = any(model.is_weighted for model in models)

    def note(figure: PrintedNumber) -> Explanation | None:
        if figure.kind == "legend":
            return LEGEND
        if (found := explain_stars(figure) if figure.kind.endswith("stars") else explain(figure)) is None:
            return None
        if weighted and figure.kind.rpartition(".")[2] in _SQUARES:
            found = replace(found, what=found.what + _WEIGHTED)
        if found is ALIASED or any(word in figure.kind for word in _COUNTS):
            return found
        if reason := caveat or caveat_of(figure):
            return voided(found, reason)
        return found if math.isfinite(figure.value) else replace(found, how=NO_TEXT)

    return {} if _shares_a_key(out) else {key: found for key, figure in out.figures.items() if (found := note(figure))}


def place_of(figure: PrintedNumber) -> tuple[int, int]:
    row, column = figure.row.split(",")
    return int(row), int(column)


@cache
def _cell_explainers() -> Explainers:
    modules = method_modules("notes")
    return {key: explain for module in modules for key, explain in getattr(module, "CELLS", {}).items()}


def _vector_notes(vector: object, out: Printout) -> Notes:
    if not (isinstance(vector, Vector) and vector.origin):
        return {}
    whole = Cell(vector, 0, 0, "").unrounded()
    kind, explainers = whole.origin.kind, _cell_explainers()
    keys: list[str | tuple[str, type]] = [*((kind, each) for each in type(whole.fit).__mro__), kind]
    explain = next((explainers[key] for key in keys if key in explainers), lambda cell: None)
    return figure_notes(out, lambda figure: explain(Cell(whole.vector, *place_of(figure), figure.shown)), whole.fit)


# A method takes the value and its printout.
notes_for = GenericFunction[Notes]("notes", _vector_notes)


def notes_of(block: Block) -> Notes:
    return notes_for(block.source, block.printout) if block.printout.figures else {}


@cached_on_owner
def notes_in(value: object) -> Notes:
    """Those of a value that prints as one block, for other printouts that repeat its figures."""
    (block,) = blocks_of(value)
    return notes_of(block)


def borrowed_notes(out: Printout, *values: object) -> Notes:
    """For the figures of `out` that these values print too."""
    return {key: note for value in values for key, note in notes_in(value).items() if key in out.figures}
