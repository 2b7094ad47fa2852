"""Arithmetic that writes itself out, so that the sum in a reason is always the one that gave its number."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from core.printing.printout import PrintedNumber
from core.text import NO_TEXT, Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import in_full, three_digits
from quizzes.authoring.guards import precise_value
from quizzes.questions.exhibit import Exhibit
from quizzes.questions.misconceptions import Misconception
from quizzes.questions.question import QuestionDraft, require

_SUM, _PRODUCT, _ATOM = range(3)
# The arguments of `Worked.slip` for the commonest mistake.
INVERTED = (Misconception.RATIO_INVERTED, "분자와 분모가 바뀌었습니다", "That inverts the ratio")


@dataclass(frozen=True)
class Worked:
    """A value, the arithmetic that gave it, and the keys of the figures that it used. What is undefined is NaN.

    `value` comes from the figures as printed, and `unrounded` from what they stand for.
    """

    value: float
    unrounded: float
    text: str
    evidence: tuple[str, ...] = ()
    precedence: int = _ATOM

    def __str__(self) -> str:
        return self.text

    def _bracketed(self, least: int, leading: bool = False) -> str:
        return f"({self})" if self.precedence < least or (self.text[0] in "-−" and not leading) else self.text

    def _joined(self, sign: str, operand: "Operand", compute: Callable[[float, float], float]) -> "Worked":
        other, precedence = worked(operand), _SUM if sign in "+−" else _PRODUCT
        # a / b / c is right, but hard to read.
        left = self._bracketed(_ATOM if sign == "/" and " / " in self.text else precedence, leading=True)
        text = f"{left} {sign} {other._bracketed(precedence + 1)}"
        evidence = tuple(dict.fromkeys(self.evidence + other.evidence))
        return Worked(
            compute(self.value, other.value), compute(self.unrounded, other.unrounded), text, evidence, precedence
        )

    def __add__(self, other: "Operand") -> "Worked":
        return self._joined("+", other, lambda a, b: a + b)

    def __sub__(self, other: "Operand") -> "Worked":
        return self._joined("−", other, lambda a, b: a - b)

    def __mul__(self, other: "Operand") -> "Worked":
        return self._joined("×", other, lambda a, b: a * b)

    def __truediv__(self, other: "Operand") -> "Worked":
        return self._joined("/", other, lambda a, b: a / b if b else math.nan)

    def __rsub__(self, other: float) -> "Worked":
        return worked(other) - self

    def __neg__(self) -> "Worked":
        return Worked(-self.value, -self.unrounded, f"−{self._bracketed(_ATOM)}", self.evidence)

    def __abs__(self) -> "Worked":
        return Worked(-self.value, -self.unrounded, f"|{self}|", self.evidence) if self.value < 0 else self

    @property
    def squared(self) -> "Worked":
        return replace(self * self, text=f"{self._bracketed(_ATOM)}²", precedence=_ATOM)

    @property
    def root(self) -> "Worked":
        value, unrounded = (math.sqrt(each) if each >= 0 else math.nan for each in (self.value, self.unrounded))
        inner = f"({self})" if self.text[0] == "√" else self._bracketed(_ATOM)
        return Worked(value, unrounded, f"√{inner}", self.evidence)

    @property
    def grouped(self) -> "Worked":
        """This in brackets, which the arithmetic does not need but which show what belongs together."""
        return replace(self, text=self._bracketed(_ATOM), precedence=_ATOM)

    @property
    def as_number(self) -> "Worked":
        """This written as one number, for a step whose arithmetic has been shown already."""
        return replace(self, text=in_full(self.value), precedence=_ATOM)

    @property
    def survives_rounding(self) -> bool:
        """Whether the printed figures give the true value. A small difference of large ones may be mostly rounding."""
        return math.isclose(self.value, self.unrounded, rel_tol=0.005)

    def slip(self, misconception: Misconception, ko: str, en: str) -> Slip:
        """This as a wrong result. The sentences come without a full stop, as the arithmetic follows."""
        return Slip(self.value, misconception, Text(f"{ko}: {self}", f"{en}: {self}."), self.evidence)


Operand = Worked | PrintedNumber | float


def worked(operand: Operand) -> Worked:
    if isinstance(operand, Worked):
        return operand
    if isinstance(operand, PrintedNumber):
        return Worked(operand.printed, operand.value, operand.shown, (operand.key,))
    return Worked(float(operand), float(operand), in_full(operand))


def read(figure: PrintedNumber) -> Worked:
    """A printed figure that an answer rests on. It is declined if rounding has left too few digits."""
    precise_value(figure)
    return worked(figure)


def added(operands: Sequence[Operand]) -> Worked:
    return reduce(Worked.__add__, map(worked, operands))


def weighted_sum(values: Iterable[Operand], weights: Iterable[Operand]) -> Worked:
    return added([worked(value) * weight for value, weight in zip(values, weights, strict=True)])


def worked_item(
    ctx: TemplateContext,
    exhibit: Exhibit,
    asked: Text,
    method: Text,
    answer: Worked,
    slips: Sequence[Slip],
    show: Callable[[float], str] = three_digits,
    gap: float | None = None,
    given: Text = NO_TEXT,
    setting: Text | None = None,
) -> QuestionDraft:
    """A `calculation` whose solution is `method`, then the answer's arithmetic."""
    require(answer.survives_rounding)
    sign = "=" if math.isclose(float(show(answer.value)), answer.value) else "≈"
    working = method + Text.same(f"{answer} {sign} {{}}")
    return calculation(ctx, exhibit, asked, answer.value, working, answer.evidence, slips, show, gap, given, setting)
