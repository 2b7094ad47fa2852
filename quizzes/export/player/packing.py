"""A question packed for the player: its HTML before an answer, and after every answer that is marked differently."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import msgspec
from msgspec import Struct

from core.charts.svg import inline_svg
from core.memo import cached_on_owner
from core.text import Lang, Text
from quizzes.questions.exhibit import Picture
from quizzes.questions.grading import Result, grade, margin_of
from quizzes.questions.question import OPTIONS, Kind, Question
from quizzes.rendering import NOT_A_NUMBER, Renderer

# player.js puts the number that was typed in its place.
TYPED = "\ufffc"
_PLOT_WIDTH = 380
_BETWEEN_PIECES = re.compile(r'(?=<li |<div |<p class="takeaway")|(?<=\n)')


class Outcome(Struct, omit_defaults=True):
    """The `view` that follows a `response`, or a typed number that is within `margin` of `value`."""

    view: list[int]
    response: str | None = None
    value: float | None = None
    margin: float | None = None
    right: bool = False


class Pack(Struct, omit_defaults=True):
    """A question in one language. Its views are much alike, so each is a list of places in `pieces` of HTML.

    The first of the `outcomes` that fits a response marks it. The site's records keep packs, so a field keeps its name.
    """

    kind: Kind
    stem: str
    pieces: list[str]
    unanswered: list[int]
    outcomes: list[Outcome]
    not_a_number: str = ""


def possible_results(question: Question) -> list[Result]:
    """The result behind each of a pack's outcomes, in their order. The last is a blank."""
    if question.kind == "number":
        slips = (Result("wrong", TYPED, claim) for claim in question.options if claim is not question.answer)
        results = [Result("right", TYPED, question.answer), *slips, Result("wrong", TYPED)]
    else:
        responses = range(OPTIONS) if question.kind == "choice" else question.exhibit.excerpt.figures
        results = [grade(question, response) for response in responses]
    return [*results, Result("wrong", "")]


def _outcome(question: Question, result: Result, view: list[int]) -> Outcome:
    right, claim = result.outcome == "right", result.claim
    if result.response != TYPED:
        return Outcome(view, str(result.response), right=right)
    if claim is None or claim.value is None:
        return Outcome(view)
    return Outcome(view, None, float(claim.value), float(margin_of(question, claim)), right)


@cached_on_owner
def _plot(picture: Picture, label: str) -> str:
    return inline_svg(picture.chart, label, _PLOT_WIDTH)


@dataclass(frozen=True)
class Packer:
    """Packs questions in one language. `term_links` links the terms in some texts to a glossary.

    `heading` is the element of a question's first label, which is not the h1 of a page that has its own.
    """

    lang: Lang
    term_links: Callable[[tuple[Text, ...]], str] = lambda texts: ""
    heading: str = "h1"

    def pack(self, question: Question, labels: Sequence[Text], further: str = "") -> Pack:
        """The first of the `labels` is the screen's heading. `further` is HTML that follows the feedback."""
        renderer = Renderer(self.lang, _plot, interactive=True, term_links=cache(self.term_links))
        places: dict[str, int] = {}

        def view(result: Result | None) -> list[int]:
            below = renderer.outcome(question, result) + further if result else renderer.controls(question)
            pieces = filter(None, _BETWEEN_PIECES.split(renderer.body(question, result, below)))
            return [places.setdefault(piece, len(places)) for piece in pieces]

        unanswered = view(None)
        outcomes = [_outcome(question, result, view(result)) for result in possible_results(question)]
        refusal = renderer.notice(NOT_A_NUMBER, tone="error") if question.kind == "number" else ""
        stem = renderer.stem(question, labels, first=self.heading)
        return Pack(question.kind, stem, list(places), unanswered, outcomes, refusal)


def script_json(value: object) -> str:
    """Packs, or any JSON, as the content of a `<script>`, which no text in it can end."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
