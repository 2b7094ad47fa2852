"""Headings, notices, tables and other text, as elements of a page."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar

import streamlit as st

from core.explain.reading_step import ReadingStep
from core.markup import Tone
from core.text import NO_TEXT, Text
from pages.html.glossary_links import term_links
from pages.html.language import lang
from pages.html.prose import bullets, notice_html, table_html, tag
from pages.html.result_tools import note_heading

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_JOINER = "\u2060"
_GATHERED: ContextVar[list[str] | None] = ContextVar("gathered", default=None)


def show(*blocks: str, style: str = "") -> None:
    note_heading(html := "".join(blocks))
    block = tag("div", html, f"rs {style}".strip())
    if (blocks_so_far := _GATHERED.get()) is None:
        st.html(block)
    else:
        blocks_so_far.append(block)


def gathered(showing: Callable[[], None]) -> str:
    """The HTML of all that `showing` shows through this module, which is then not put on the page."""
    token = _GATHERED.set(blocks := list[str]())
    try:
        showing()
    finally:
        _GATHERED.reset(token)
    return "".join(blocks)


def button_label(text: Text) -> str:
    """Buttons read Markdown. Word joiners stop the arrows, emoji and links that backslashes alone let through."""

    def as_code(run: str) -> str:
        fence = "`" * (1 + max(map(len, re.findall("`+", run)), default=0))
        # The last joiner keeps the fences of two neighbouring names apart.
        return f"{fence} {' '.join(run.replace(':', ':' + _JOINER).splitlines())} {fence}{_JOINER}"

    def as_words(run: str) -> str:
        return _PUNCTUATION.sub(lambda mark: f"{_JOINER}\\{mark[0]}{_JOINER}", run)

    return "".join(as_code(run) if is_code else as_words(run) for run, is_code in text.pieces(lang()))


def title(name: Text, lead: Text) -> None:
    show(tag("h1", name), tag("p", lead, "muted"), style="title")


def unseen_title(name: Text) -> None:
    """For a page on which a question comes first."""
    show(tag("h1", name), style="unseen")


def heading(name: Text, hint: Text = NO_TEXT) -> None:
    show(tag("h2", name), tag("p", hint, "muted") if hint else "", style="heading")


def caption(text: Text) -> None:
    show(tag("p", text, "muted"))


def notice(*texts: Text, tone: Tone = "plain") -> None:
    if html := notice_html(*texts, tone=tone):
        show(html)


def reading(points: Sequence[ReadingStep], hint: Text = NO_TEXT) -> None:
    heading(Text("결과 읽기", "Reading it"), hint)
    steps(points)


def steps(points: Sequence[ReadingStep]) -> None:
    items = (
        tag("li", tag("h3", point.question) + tag("p", point.answer, "answer") + bullets(point.details), point.tone)
        for point in points
    )
    show(
        tag("ol", "".join(items), "reading"),
        term_links(text for point in points for text in (point.question, *point.details)),
    )


def table(headers: Sequence[Text], rows: Iterable[Sequence[Text | str]], style: str = "") -> None:
    show(table_html(headers, rows, style))
