"""Questions as a worksheet to print, and its key."""

from collections.abc import Sequence
from hashlib import sha256

from core.charts.svg import inline_svg
from core.exports.document import render
from core.printing.layout import width
from core.text import Lang, Text
from quizzes.export.embedding import PLOT_WIDTH
from quizzes.export.titles import field_of
from quizzes.export.versions import VERSION_NAMES, Version, clash_warning
from quizzes.questions.question import NUMERALS, Question
from quizzes.rendering import Renderer, subject_of

# The widest option, in columns, at which that many fit side by side.
_ABREAST = {4: 18, 2: 42}


def _label(version: Version) -> str:
    """The code that pairs a sheet with its key. The seed would let a learner print the key."""
    known_by = [question.link or (question.prompt, question.options) for question in version]
    return sha256(repr(known_by).encode()).hexdigest()[:6].upper()


def as_worksheet(
    versions: Sequence[Version],
    lang: Lang,
    seed: int | None,
    title: str = "",
    *,
    questions: bool = True,
    key: bool = True,
) -> str:
    """One HTML file: every version's questions, and then every key, each on a new page."""

    def abreast(question: Question) -> str:
        widest = max(width(option.sentence.plain(lang)) for option in question.options)
        return next((f"abreast-{count}" for count, most in _ABREAST.items() if widest <= most), "")

    named = dict(zip(VERSION_NAMES, versions, strict=False))
    return render(
        "quizzes.export",
        "worksheet.html",
        lang,
        title=Text.same(title.strip()) or field_of(versions[0]) + Text("연습문제", "worksheet"),
        versions=named,
        labels={name: _label(version) for name, version in named.items()},
        seed=seed,
        with_questions=questions,
        with_key=key,
        renderer=Renderer(lang, lambda picture, label: inline_svg(picture.chart, label, PLOT_WIDTH)),
        numerals=NUMERALS,
        subject=subject_of,
        abreast=abreast,
        warning=clash_warning,
        has_blanks=lambda version: any(question.exhibit.blanks for question in version),
    )
