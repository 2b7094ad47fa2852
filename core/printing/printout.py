"""R's text as lines of spans, in which every figure knows what it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from core.rlang.numbers import format_number
from core.rlang.options import OPTIONS


@dataclass(frozen=True)
class PrintedNumber:
    """`kind` names the statistic and `row` its coefficient, term or observation. `value` is unrounded."""

    kind: str
    row: str
    value: float
    shown: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.row}"

    @property
    def printed(self) -> float:
        """The value that a reader sees. For `< 2e-16` it is the bound."""
        return float(self.shown.lstrip("< ").replace("NA", "nan"))

    def __str__(self) -> str:
        return self.shown


Span = str | PrintedNumber
Line = tuple[Span, ...]


def labelled(kind: str, value: float, text: str | None = None, row: str = "") -> Line:
    """`text` as a figure, with its padding left outside the label."""
    text = format_number(value, OPTIONS.get().digits) if text is None else text
    if not (shown := text.strip()):
        return (text,)
    before, _, after = text.partition(shown)
    return before, PrintedNumber(kind, row, float(value), shown), after


@dataclass(frozen=True)
class Printout:
    """If it `is_unfinished`, as after `cat("a")`, its last line is not ended."""

    lines: tuple[Line, ...] = ()
    is_unfinished: bool = False

    @classmethod
    def of(cls, *parts: str | Line | Iterable[Line]) -> "Printout":
        """From single lines, as text or spans, and lists of lines."""
        lines: list[Line] = []
        for part in parts:
            if isinstance(part, str):
                lines.append((part,))
            else:
                lines.extend([part] if isinstance(part, tuple) else part)
        return cls(tuple(lines))

    def __add__(self, other: "Printout") -> "Printout":
        return Printout(self.lines + other.lines)

    @cached_property
    def text(self) -> str:
        ended = "".join("".join(map(str, line)) + "\n" for line in self.lines)
        return ended[:-1] if self.is_unfinished else ended

    @cached_property
    def figures(self) -> dict[str, PrintedNumber]:
        return {span.key: span for line in self.lines for span in line if isinstance(span, PrintedNumber)}

    def figure(self, kind: str, row: str = "") -> PrintedNumber:
        return self.figures[f"{kind}:{row}"]

    def column(self, kind: str) -> list[PrintedNumber]:
        return [figure for figure in self.figures.values() if figure.kind == kind]
