"""A room's results by topic, misconception, question and learner, each with its CSV file."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from core.text import Lang, Text
from pages.classroom import learner_paper, room_widgets
from pages.html.language import lang, t
from pages.html.prose import markup, tag
from pages.session.learner import learner
from pages.widgets import prose, settings
from pages.widgets.controls import download_button
from quizzes.rooms import reports
from quizzes.rooms.question_sets import is_same_for_all
from quizzes.rooms.reports import Cell, Report
from quizzes.rooms.results import Results
from quizzes.rooms.room import Room
from quizzes.rooms.spreadsheet import as_csv
from quizzes.store.rooms import attendance, results_of

VIEW = "room_results"
_REFRESH_SECONDS = 5
_INVITE = "invitation"
# Names with scores come last, since the screen may still be on the projector.
REPORTS: dict[str, tuple[Text, Callable[[Results], Report]]] = {
    "topics": (Text("주제별", "By topic"), reports.by_topic),
    "misconceptions": (Text("오개념별", "By misconception"), reports.by_misconception),
    "questions": (Text("문제별", "By question"), reports.by_question),
    "learners": (Text("학생별", "By learner"), reports.by_learner),
}
_MARKS = {True: ("✓", "good", Text("정답", "right")), False: ("✗", "error", Text("오답", "wrong"))}


def _cell(cell: Cell) -> Text | str:
    if isinstance(cell, Text):
        return tag("span", cell, "words")
    if isinstance(cell, str):
        return tag("bdi", escape(cell))
    if isinstance(cell, bool):
        sign, tone, meaning = _MARKS[cell]
        return f'<span class="figures mark {tone}" role="img" aria-label="{markup(meaning)}">{sign}</span>'
    return tag("span", "–" if cell is None else str(cell), "figures")


def show_report(results: Results, shown: str) -> None:
    if (report := REPORTS[shown][1](results)).rows:
        prose.table(report.headers, ([*map(_cell, row)] for row in report.rows), "report")
    else:
        prose.notice(Text("표시할 결과가 없습니다.", "There is nothing to show."))


def _figures(room: Room, was_over: bool, shown: str, listed: Results | None) -> None:
    """The page round it was drawn when the room `was_over` or not, and offers the papers of the learners `listed`."""
    with room_widgets.keeping_up():
        latest, seats, answers = attendance(learner(), room.id)
        if latest.is_over != was_over or (listed and listed.seats != seats):
            st.rerun()
        prose.show(room_widgets.headcount(len(seats), None if room.is_live else (answers, len(seats) * room.size)))
        if shown != _INVITE:
            show_report(results_of(learner(), room.id), shown)


def _file(results: Callable[[], Results], report: Callable[[Results], Report], language: Lang) -> bytes:
    return as_csv(report(results()), language)


def downloads(stem: str, shown: str, results: Callable[[], Results]) -> None:
    files = {
        shown: (t("이 표 CSV", "This table as CSV"), REPORTS[shown][1]),
        "answers": (t("전체 응답 CSV", "Every answer as CSV"), reports.every_answer),
    }
    with st.container(horizontal=True):
        for name, (label, report) in files.items():
            content = partial(_file, results, report, lang())
            download_button(label, content, f"{stem}-{name}.csv", "text/csv", f"csv_{name}")


def _question(room: Room) -> None:
    results = results_of(learner(), room.id)
    if not (answers := results.by_question()):
        return
    prose.heading(Text("문제 보기", "The questions"))
    question = results.questions[place := room_widgets.chosen_place(answers)]
    if room.is_live or is_same_for_all(question):
        room_widgets.review(question, place, answers[place])
    else:
        prose.caption(
            Text("학생은 같은 유형의 문제를 각자 다른 숫자로 받습니다.", "Each learner has this with other numbers.")
        )
        room_widgets.review(question, place)


def show(room: Room) -> None:
    shown = settings.view(VIEW, REPORTS if room.is_over else {_INVITE: (Text("초대", "Invite"),), **REPORTS})
    if shown == _INVITE:
        room_widgets.invitation(room)
    listed = results_of(learner(), room.id) if shown == "learners" else None
    st.fragment(_figures, run_every=None if room.is_over else _REFRESH_SECONDS)(room, room.is_over, shown, listed)
    if shown == _INVITE:
        room_widgets.link_to_send(room)
    else:
        downloads(room.code, shown, partial(results_of, learner(), room.id))
    if shown == "questions":
        _question(room)
    if listed:
        learner_paper.show(listed)
