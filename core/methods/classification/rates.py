"""The cells of a confusion matrix, and the rates that are worked out from them."""

from collections import Counter
from dataclasses import dataclass

from core.text import Text

CELL_NAMES = {
    "TP": Text("참 양성(TP)", "true positives"),
    "FN": Text("거짓 음성(FN)", "false negatives"),
    "FP": Text("거짓 양성(FP)", "false positives"),
    "TN": Text("참 음성(TN)", "true negatives"),
}
CELLS = tuple(CELL_NAMES)


@dataclass(frozen=True)
class Rate:
    """One sum of cells over another. `name` and `meaning` are noun phrases."""

    name: Text
    meaning: Text
    numerator: tuple[str, ...]
    denominator: tuple[str, ...]

    @property
    def title(self) -> Text:
        return Text(self.name.ko, self.name.en.capitalize())


ACCURACY = Rate(
    Text("정확도", "accuracy"),
    Text("전체 중 맞게 분류한 비율", "the share of all cases classified correctly"),
    ("TP", "TN"),
    CELLS,
)
ERROR_RATE = Rate(
    Text("오분류율", "error rate"),
    Text("전체 중 틀리게 분류한 비율", "the share of all cases misclassified"),
    ("FN", "FP"),
    CELLS,
)
SENSITIVITY = Rate(
    Text("민감도", "sensitivity"),
    Text("실제 양성 중 양성으로 예측한 비율", "the share of actual events classified as events"),
    ("TP",),
    ("TP", "FN"),
)
SPECIFICITY = Rate(
    Text("특이도", "specificity"),
    Text("실제 음성 중 음성으로 예측한 비율", "the share of actual non-events classified as non-events"),
    ("TN",),
    ("TN", "FP"),
)
PRECISION = Rate(
    Text("정밀도", "precision"),
    Text("양성으로 예측한 것 중 실제 양성의 비율", "the share of predicted events that are actual events"),
    ("TP",),
    ("TP", "FP"),
)
FALSE_POSITIVE_RATE = Rate(
    Text("거짓 양성률", "false positive rate"),
    Text("실제 음성 중 양성으로 예측한 비율", "the share of actual non-events classified as events"),
    ("FP",),
    ("TN", "FP"),
)
FALSE_NEGATIVE_RATE = Rate(
    Text("거짓 음성률", "false negative rate"),
    Text("실제 양성 중 음성으로 예측한 비율", "the share of actual events that are missed"),
    ("FN",),
    ("TP", "FN"),
)
NEGATIVE_PREDICTIVE_VALUE = Rate(
    Text("음성 예측도", "negative predictive value"),
    Text("음성으로 예측한 것 중 실제 음성의 비율", "the share of predicted non-events that are actual non-events"),
    ("TN",),
    ("TN", "FN"),
)
F1 = Rate(
    Text("F1 점수", "F1 score"),
    Text("정밀도와 민감도의 조화평균", "the harmonic mean of precision and sensitivity"),
    ("TP", "TP"),
    ("TP", "TP", "FP", "FN"),
)


@dataclass(frozen=True)
class Counts:
    """A confusion matrix: the numbers of true and false positives and negatives."""

    tp: int
    fn: int
    fp: int
    tn: int

    @staticmethod
    def from_totals(hits: int, actual: int, predicted: int, n: int) -> "Counts":
        """From the true positives, and the numbers of actual and of predicted positives among `n`."""
        return Counts(hits, actual - hits, predicted - hits, n - actual - predicted + hits)

    @property
    def n(self) -> int:
        return self.count(*CELLS)

    def count(self, *cells: str) -> int:
        return sum(getattr(self, cell.lower()) for cell in cells)

    def value(self, rate: Rate) -> float:
        return self.count(*rate.numerator) / self.count(*rate.denominator)

    def fraction(self, rate: Rate) -> str:
        return f"{self.count(*rate.numerator)}/{self.count(*rate.denominator)}"

    def working(self, rate: Rate, with_n: bool = False) -> str:
        """Such as "TP / (TP + FN) = 12 / (12 + 1)". `with_n` writes the sum of all four cells as n."""
        top, bottom = self._sum(rate.numerator), self._sum(rate.denominator)
        if with_n and rate.denominator == CELLS:
            bottom = "n", str(self.n)
        return f"{top[0]} / {bottom[0]} = {top[1]} / {bottom[1]}"

    def _sum(self, cells: tuple[str, ...]) -> tuple[str, str]:
        """A sum of cells, written in names and in numbers."""
        terms = Counter(cells).items()
        names = " + ".join(f"{times}{cell}" if times > 1 else cell for cell, times in terms)
        numbers = " + ".join(
            f"{times} × {self.count(cell)}" if times > 1 else str(self.count(cell)) for cell, times in terms
        )
        return (f"({names})", f"({numbers})") if len(terms) > 1 else (names, numbers)
