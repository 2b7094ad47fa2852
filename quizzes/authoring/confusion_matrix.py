"""A confusion matrix as `table()` prints it, and its rates in words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scipy import special

from core.analyses.run_code import Output
from core.memo import cached_on_owner
from core.methods.classification.rates import ACCURACY, CELLS, Counts, Rate
from core.methods.regression.analysis.fitted_model import FittedModel
from core.methods.regression.fit.logistic import LogisticFit
from core.printing.printout import PrintedNumber, Printout
from core.rlang.deparse import deparse
from core.rlang.syntax import written_vector
from core.text import Text
from quizzes.authoring.context import FitContext, TemplateContext
from quizzes.authoring.guards import MOST_ROWS
from quizzes.authoring.synthetic.exhibits import table_exhibit
from quizzes.questions.exhibit import Exhibit
from quizzes.questions.question import keys, require


@dataclass(frozen=True)
class ConfusionMatrix(Counts):
    """A printed confusion matrix. `cells` has the figures TP, FN, FP and TN."""

    cells: Mapping[str, PrintedNumber]

    def evidence(self, *names: str) -> tuple[str, ...]:
        return keys(*(self.cells[name] for name in names))


@dataclass(frozen=True)
class FittedMatrix(ConfusionMatrix):
    """The confusion matrix of a fit, with the code that prints it."""

    output: Output


def _read(printout: Printout, actual_in_rows: bool) -> ConfusionMatrix:
    """From a table whose second row and column are the positive class."""
    places = ("1,1", "1,0", "0,1", "0,0") if actual_in_rows else ("1,1", "0,1", "1,0", "0,0")
    cells = {cell: printout.figure("cell", place) for cell, place in zip(CELLS, places, strict=True)}
    tp, fn, fp, tn = (round(figure.value) for figure in cells.values())
    return ConfusionMatrix(tp, fn, fp, tn, cells)


def round_counts(ctx: TemplateContext) -> Counts:
    """Invented counts, whose sums can be done in the head."""
    total, (actual, called) = ctx.pick([100, 200]), ctx.sample([20, 40, 50, 60, 80, 100], 2)
    hits = ctx.pick(range(10, min(actual, called), 5))
    counts = Counts.from_totals(hits, actual, called, total)
    require(counts.tn > counts.fp and counts.value(ACCURACY) > 0.6)
    return counts


def glossed(rate: Rate) -> str:
    """The Korean name with the English in brackets, as the exam writes it."""
    return f"{rate.name.ko}({rate.name.en})"


def rate_working(matrix: Counts, rate: Rate) -> Text:
    """The rate's definition and arithmetic, up to the result."""
    return Text(
        f"{rate.name.ko}은(는) {rate.meaning.ko}이므로 {matrix.working(rate)}",
        f"The {rate.name.en}, {rate.meaning.en}, is {matrix.working(rate)}",
    )


def invented_matrix(counts: Counts, actual_in_rows: bool) -> tuple[ConfusionMatrix, Exhibit]:
    """A table of these counts, in which Yes is the positive class."""
    exhibit = table_exhibit(
        f"n <- c({counts.tn}, {counts.fp}, {counts.fn}, {counts.tp})",
        'actual <- rep(c("No", "No", "Yes", "Yes"), n)',
        'predicted <- rep(c("No", "Yes", "No", "Yes"), n)',
        command="table(actual, predicted)" if actual_in_rows else "table(predicted, actual)",
    )
    return _read(exhibit.output, actual_in_rows), exhibit


@cached_on_owner
def _tabulate(analysis: FittedModel, cutoff: float, actual_in_rows: bool, name: str) -> FittedMatrix:
    assert isinstance(analysis.fit, LogisticFit)
    # A table named like one of its classes could not be told from it.
    require(name not in analysis.fit.levels)
    labels = deparse(written_vector(analysis.fit.levels))
    predicted = name if name == "predicted" else f"predicted = {name}"
    axes = f"actual, {predicted}" if actual_in_rows else f"{predicted}, actual"
    output = analysis.run(
        f"actual <- factor(fit$y, 0:1, {labels})\n"
        f"{name} <- factor(as.numeric(fitted(fit) >= {cutoff:g}), 0:1, {labels})\n"
        f"table({axes})"
    ).known_as("count")
    return FittedMatrix(**vars(_read(output.printout, actual_in_rows)), output=output)


def matrix_at(ctx: FitContext, cutoff: float, actual_in_rows: bool, name: str = "predicted") -> FittedMatrix:
    """The confusion matrix at a cut-off. No cell is empty, and no probability is so near that R might differ."""
    require(ctx.fit.n <= MOST_ROWS and abs(special.expit(ctx.fit.linear) - cutoff).min() > 1e-6)
    matrix = _tabulate(ctx.analysis, cutoff, actual_in_rows, name)
    require(all(cell.value for cell in matrix.cells.values()))
    return matrix


def last_commands(exhibit: Exhibit) -> Exhibit:
    """The exhibit without the lines of code that only prepare what is printed."""
    return exhibit.showing(*(replace(each, command=each.command.splitlines()[-1]) for each in exhibit.passages))
