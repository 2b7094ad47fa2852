"""What a question is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from core.diagnostics.panels import Panel
from core.printing.printout import Figure, Printout
from core.tables.dataset import Dataset
from core.text import NO_TEXT, Text
from quizzes.misconceptions import Misconception

ASKED, HIDDEN = "?", "_"


class Unsuitable(Exception):
    """This fit cannot give the question exactly one defensible answer."""


def require(condition: object) -> None:
    if not condition:
        raise Unsuitable


@dataclass(frozen=True)
class Claim:
    """An option. It is false exactly when it has a misconception. `evidence` holds keys of the printout's figures."""

    sentence: Text
    reason: Text
    evidence: tuple[str, ...] = ()
    misconception: Misconception | None = None

    @property
    def true(self) -> bool:
        return self.misconception is None


def keys(*figures: Figure) -> tuple[str, ...]:
    return tuple(figure.key for figure in figures)


def with_figures(printout: Printout, change: Callable[[Figure], Figure]) -> Printout:
    lines = (tuple(change(span) if isinstance(span, Figure) else span for span in line) for line in printout.lines)
    return Printout(tuple(lines))


@dataclass(frozen=True, eq=False)
class Exhibit:
    """`script` runs in plain R and prints `output`. The learner sees `excerpt` under `command`, less the `blanks`."""

    script: str
    output: Printout
    command: str
    excerpt: Printout
    blanks: Mapping[str, str] = field(default_factory=dict)
    panel: Panel | None = None

    def asking(self, figure: Figure) -> "Exhibit":
        return replace(self, blanks={**self.blanks, figure.key: ASKED})

    def hiding(self, *hidden: str) -> "Exhibit":
        return replace(self, blanks={**dict.fromkeys(hidden, HIDDEN), **self.blanks})

    @property
    def blanked(self) -> Printout:
        def blank(figure: Figure) -> Figure:
            if (mark := self.blanks.get(figure.key)) is None:
                return figure
            return replace(
                figure, value=float("nan"), shown=mark.rjust(len(figure.shown), mark if mark == HIDDEN else " ")
            )

        return with_figures(self.excerpt, blank)


@dataclass(frozen=True)
class Item:
    """What a template writes. The key is the one claim whose truth equals `asks_true`."""

    exhibit: Exhibit
    prompt: Text
    claims: tuple[Claim, ...]
    asks_true: bool = True
    given: Text = NO_TEXT


@dataclass(frozen=True)
class Question:
    template: str
    seed: int
    topic: str
    dataset: Dataset
    setting: Text
    prompt: Text
    exhibit: Exhibit
    options: tuple[Claim, ...]
    asks_true: bool

    @property
    def key(self) -> int:
        (index,) = (index for index, option in enumerate(self.options) if option.true == self.asks_true)
        return index

    def why(self, option: Claim) -> Text:
        """Where the wrong statement is the answer, each reason first says whether its statement holds."""
        if self.asks_true:
            return option.reason
        verdict = Text("옳은 설명입니다.", "True.") if option.true else Text("틀린 설명입니다.", "False.")
        return verdict + option.reason
