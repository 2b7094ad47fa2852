"""Review: wrong answers, bookmarks, mastery, the last-night sheet, and the learner's own record."""

import streamlit as st

from core.text import Text
from pages.review import last_night, mastery, my_record, wrong_answers
from pages.session.learner import learner
from pages.session.store_errors import catch_store_errors
from pages.session.workspace import workspace
from pages.widgets import prose
from pages.widgets.controls import tabs
from quizzes.store.exams import running_exam

VIEWS = {
    "wrong": (Text("오답노트", "Wrong answers"), wrong_answers.show_wrong),
    "bookmarks": (Text("북마크", "Bookmarks"), wrong_answers.show_bookmarks),
    "mastery": (Text("성취도", "Mastery"), mastery.show),
    "sheet": (Text("막판 정리", "Last-night sheet"), last_night.show),
    "record": (Text("내 기록", "My record"), my_record.show),
}


def _turn_to(view: str) -> None:
    workspace().views["review"] = view
    st.query_params.clear()


work = workspace()
prose.title(
    Text("복습", "Review"),
    Text(
        "틀린 문제를 다시 보고, 어느 주제가 약한지 확인합니다.",
        "Go over what you missed, and see which topics are weak.",
    ),
)
if (linked := st.query_params.get("view")) in VIEWS:
    work.views["review"] = linked
shown = tabs("review", {name: label for name, (label, _) in VIEWS.items()}, work.views.get("review"), _turn_to)
with catch_store_errors():
    running_exam(learner())
with st.container(key=f"view_{shown}"), catch_store_errors():
    VIEWS[shown][1](work)
