"""The pages, and the ways between them."""

from pathlib import Path
from typing import Literal, NoReturn

import streamlit as st

from core.text import Text
from pages.widgets.prose import button_label
from quizzes.syllabus import SKILLS, Skill

PageName = Literal[
    "home", "learn", "data", "model", "diagnostics", "selection", "console", "quiz", "exam", "review", "classroom"
]

TITLES: dict[PageName, Text] = {
    "home": Text("홈", "Home"),
    "learn": Text("강의", "Learn"),
    "data": Text("데이터", "Data"),
    "model": Text("모형", "Model"),
    "diagnostics": Text("진단", "Diagnostics"),
    "selection": Text("변수 선택", "Selection"),
    "console": Text("콘솔", "Console"),
    "quiz": Text("퀴즈", "Quiz"),
    "exam": Text("모의고사", "Exam"),
    "review": Text("복습", "Review"),
    "classroom": Text("수업", "Classroom"),
}


def page_file(name: PageName) -> Path:
    return Path(__file__).resolve().parents[1] / f"{name}.py"


def go_to(name: PageName) -> NoReturn:
    st.switch_page(page_file(name))


def link(name: PageName, label: Text, back: bool = False, **query: str) -> None:
    st.page_link(
        page_file(name),
        label=button_label(label),
        icon=f":material/arrow_{'back' if back else 'forward'}:",
        icon_position="left" if back else "right",
        query_params=query,
    )


def lesson_link(skill: Skill) -> None:
    link("learn", Text("강의:", "Lesson:") + SKILLS[skill], lesson=skill[0], skill=skill[1])
