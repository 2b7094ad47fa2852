"""The statistics of a table of predicted classes against actual ones."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from core.methods.classification import rates
from core.methods.classification.rates import CELLS, Counts, Rate
from core.rlang.classes import RValue
from core.rlang.numbers import UNDEFINED
from core.rlang.vectors import Floats, Vector
from core.text import Text

BALANCED = "Balanced Accuracy"
RATES = {
    "Sensitivity": rates.SENSITIVITY,
    "Specificity": rates.SPECIFICITY,
    "Pos Pred Value": rates.PRECISION,
    "Neg Pred Value": rates.NEGATIVE_PREDICTIVE_VALUE,
    "Precision": rates.PRECISION,
    "Recall": rates.SENSITIVITY,
    "F1": rates.F1,
    "Prevalence": Rate(
        Text("실제 양성 비율", "prevalence"),
        Text("전체 중 실제 양성의 비율", "the share of actual events"),
        ("TP", "FN"),
        CELLS,
    ),
    "Detection Rate": Rate(
        Text("검출률", "detection rate"),
        Text("전체 중 참 양성의 비율", "the share of all cases that are events and are found"),
        ("TP",),
        CELLS,
    ),
    "Detection Prevalence": Rate(
        Text("예측 양성 비율", "detection prevalence"),
        Text("전체 중 양성으로 예측한 비율", "the share of all cases classified as events"),
        ("TP", "FP"),
        CELLS,
    ),
}
# The rates that each of caret's modes leaves out of its printout.
MODES = {
    "sens_spec": ("Precision", "Recall", "F1"),
    "prec_recall": ("Sensitivity", "Specificity", "Pos Pred Value", "Neg Pred Value"),
    "everything": (),
}


@dataclass(frozen=True, eq=False)
class Confusion(RValue):
    """`table` has a row for each predicted class and a column for each actual one. `positive` is one's place."""

    r_class = ("confusionMatrix",)

    table: Vector
    positive: int
    mode: str

    @property
    def classes(self) -> list[int]:
        """Those that get rates: of two the positive one, and of more each against the rest."""
        return [self.positive] if len(self.table) == 2 else list(range(len(self.table)))

    def counts(self, place: int) -> Counts:
        cells = self.table.values
        return Counts.from_totals(
            *map(int, (cells[place, place], cells[:, place].sum(), cells[place].sum(), cells.sum()))
        )

    def rates(self, place: int) -> dict[str, float]:
        counts = self.counts(place)
        found = {
            name: counts.value(rate) if counts.count(*rate.denominator) else np.nan for name, rate in RATES.items()
        }
        # R prints these two as NaN, and the others as NA.
        found |= {name: UNDEFINED for name in ("Pos Pred Value", "Neg Pred Value") if np.isnan(found[name])}
        found["F1"] = found["F1"] if counts.tp else np.nan
        return found | {BALANCED: (found["Sensitivity"] + found["Specificity"]) / 2}

    @property
    def chance(self) -> float:
        """The accuracy of guesses that ignore the data, but name each class as often as the model does."""
        cells = self.table.values
        return float(cells.sum(axis=0) @ cells.sum(axis=1) / cells.sum() ** 2)

    @cached_property
    def overall(self) -> dict[str, float]:
        cells = self.table.values
        right, n = int(cells.trace()), int(cells.sum())
        test = scipy.stats.binomtest(right, n, commonest := cells.sum(axis=0).max() / n, "greater")
        interval = scipy.stats.binomtest(right, n).proportion_ci()
        return {
            "Accuracy": right / n,
            "Kappa": (right / n - self.chance) / (1 - self.chance) if self.chance < 1 else np.nan,
            "AccuracyLower": interval.low,
            "AccuracyUpper": interval.high,
            "AccuracyNull": commonest,
            "AccuracyPValue": test.pvalue,
            "McnemarPValue": _symmetry(cells),
        }


@np.errstate(all="ignore")
def _symmetry(cells: Floats) -> float:
    """McNemar's test, with a continuity correction for two classes."""
    pairs = np.triu_indices(len(cells), 1)
    gaps = np.abs(cells - cells.T)[pairs]
    gaps = np.maximum(gaps - 1, 0) if len(cells) == 2 else gaps
    return float(scipy.stats.chi2.sf(np.sum(gaps**2 / (cells + cells.T)[pairs]), len(gaps)))
