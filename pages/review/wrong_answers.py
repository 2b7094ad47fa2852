"""The wrong-answer note (오답노트), and bookmarks."""

from collections import Counter
from collections.abc import Iterable

import streamlit as st

from core.text import NO_TEXT, Text
from pages.review.topic_filter import topic_filter
from pages.session.learner import learner, past_answers
from pages.state.workspace import Workspace
from pages.widgets import debrief, prose, settings
from pages.widgets.layout import control_row
from pages.widgets.navigation import link
from pages.widgets.solutions import Entry, show_solutions
from quizzes.store.history import bookmarks
from quizzes.study.answer import Answer

_MENDED = Text("다시 풀어 맞힘", "Right on a retry")
_STATES = {"all": Text("전체", "All"), "open": Text("아직 못 맞힘", "Still wrong")}


def _latest(answers: Iterable[Answer]) -> dict[str, Answer]:
    """Each question's last answer, the most recent first."""
    found: dict[str, Answer] = {}
    for answer in reversed(list(answers)):
        found.setdefault(answer.question, answer)
    return found


def _empty(message: Text) -> None:
    prose.notice(message)
    link("quiz", Text("문제 풀러 가기", "Answer some questions"))


def show_wrong(work: Workspace) -> None:
    answers = past_answers()
    wrong, last = _latest(answer for answer in answers if not answer.is_right), _latest(answers)
    if not wrong:
        return _empty(
            Text(
                "틀린 문제가 여기에 모입니다. 아직은 없습니다.",
                "Questions that you miss gather here. There are none yet.",
            )
        )
    with st.container(key="list_filters"), (filters := control_row()):
        topic = topic_filter("wrong", work.views, Counter(answer.topic for answer in wrong.values()))
        state = settings.one_of("wrong_state", Text("상태", "Show"), _STATES)
    days = {day: Text.same(str(day)) for day in {answer.day for answer in wrong.values()}}
    listed = {
        name: answer
        for name, answer in wrong.items()
        if topic in (None, answer.topic) and (state == "all" or not last[name].is_right)
    }
    entries = [
        Entry(name, answer.response, days[answer.day], _MENDED if last[name].is_right else NO_TEXT)
        for name, answer in listed.items()
    ]
    if not entries:
        return prose.notice(Text("모두 다시 풀어 맞혔습니다.", "You have since got them all right."), tone="good")
    with filters:
        debrief.redo_button(listed)
    return show_solutions(work, f"wrong {topic} {state}", entries)


def show_bookmarks(work: Workspace) -> None:
    marked = bookmarks(learner())
    last = _latest(answer for answer in past_answers() if answer.question in marked)
    entries = [Entry(name, answer.response, Text.same(str(answer.day))) for name, answer in last.items()]
    entries += [Entry(name, None, Text("모의고사", "Mock exam")) for name in sorted(marked - set(last))]
    if entries:
        show_solutions(work, "bookmarks", entries)
    else:
        _empty(
            Text(
                "문제를 푼 뒤 북마크를 누르면 여기에 모입니다.",
                "Bookmark a question after answering it, and it is kept here.",
            )
        )
