"""The basket as a file: a web quiz, a worksheet with its key, Moodle XML, an Anki deck or JSON."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import streamlit as st

from core import limits
from core.text import Lang, Text
from pages.html.language import lang
from pages.session.learner import learner
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.controls import download_button
from pages.widgets.kept_form import KeptForm
from pages.widgets.layout import control_row
from quizzes.basket.models import models_for
from quizzes.export.handout import FILE_TYPES, Format, Handout
from quizzes.export.web.file import FOR_PRACTICE
from quizzes.questions.question import Question
from quizzes.store.database import StoreError
from quizzes.store.web_quizzes import keep_quiz

FORMATS: dict[Format, Text] = {"web": Text("웹 퀴즈", "Web quiz"), "html": Text("문제지", "Worksheet")}
# For other programs.
EXPORTS: dict[Format, Text] = {"moodle": Text.same("Moodle"), "anki": Text.same("Anki"), "json": Text.same("JSON")}
_MOST_VERSIONS, _LONGEST_TITLE = limits.lowered(8, 4), 80
_LANGUAGES: dict[Lang, Text] = {"ko": Text.same("한국어"), "en": Text.same("English")}


def kept_choices(work: Workspace) -> KeptForm:
    """The basket's range, size and format. Versions before the basket stored a handout's under the same names."""
    return KeptForm(work.views, "handout_")


def _web_file(teacher: str, handout: Callable[[], Handout]) -> bytes:
    """Downloading it keeps its questions, to mark its result codes by."""
    quiz = (made := handout()).web_quiz
    # The file itself can be added later.
    with suppress(StoreError):
        keep_quiz(teacher, quiz.label, quiz.title, quiz.packed)
    return made.whole()


def _downloads(format: Format, handout: Callable[[], Handout]) -> None:
    def button(label: Text, stem: str, write: Callable[[], bytes], look: str = "primary") -> None:
        kind = FILE_TYPES[format]
        shown, name = f"{label.plain(lang())} (.{kind.suffix})", f"{stem}.{kind.suffix}"
        download_button(shown, write, name, kind.media_type, f"handout_{stem}", type=look)

    if format == "web":
        button(FORMATS[format], "quiz", partial(_web_file, learner(), handout))
    elif format == "html":
        button(FORMATS[format], "worksheet", lambda: handout().worksheet(questions=True, key=False))
        button(Text("정답과 해설", "Key"), "key", lambda: handout().worksheet(questions=False, key=True), "secondary")
    else:
        button(Text("내려받기", "Download"), "questions", lambda: handout().whole())


def show(work: Workspace, format: Format, questions: Sequence[Question]) -> None:
    form, title = kept_choices(work), ""
    if format in ("html", "web"):
        title = form.text("title", Text("제목 (선택)", "Title (optional)"), _LONGEST_TITLE)
    with control_row():
        label = Text("유형 수 (A형, B형, …)", "Parallel versions")
        versions = form.number("versions", label, 1, range(1, _MOST_VERSIONS + 1))
        language = form.one_of("language", Text("문제의 언어", "Language"), _LANGUAGES, lang())

    def handout() -> Handout:
        # Streamlit keeps this function, so the models are found only when it runs.
        models = models_for(questions, lambda: work.own_datasets) if versions > 1 else ()
        return Handout(format, questions, None, models, versions, language, title)

    with st.container(horizontal=True):
        _downloads(format, handout)
    if format == "web":
        prose.notice(FOR_PRACTICE, tone="caution")
