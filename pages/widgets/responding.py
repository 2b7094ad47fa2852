"""The controls that take an answer: four buttons, a box for a number, or a figure pointed at."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.text import Text, code
from pages.widgets import prose
from pages.widgets.assets import asset
from pages.widgets.language import t
from pages.widgets.learner import today
from quizzes.grading import Response
from quizzes.practice import Practice
from quizzes.question import NUMERALS, Question

NOT_A_NUMBER = Text(
    f"숫자로 읽을 수 없어 채점하지 않았습니다. {code('-1.25')}처럼 숫자 하나만 쓰세요.",
    f"That is not a number, so it was not marked. Type one number, such as {code('-1.25')}.",
)
TAP_A_FIGURE = Text("출력에서 숫자를 누르세요.", "Tap a figure in the output.")


def options(question: Question, name: str, choose: Callable[[int], None], chosen: int | None = None) -> None:
    with st.container(key="options"):
        for index, option in enumerate(question.options):
            st.button(
                prose.button_label(Text.same(NUMERALS[index]) + option.sentence),
                f"option_{name}_{index}",
                on_click=choose,
                args=(index,),
                type="primary" if index == chosen else "secondary",
                icon=":material/check:" if index == chosen else None,
                shortcut=str(index + 1),
                width="stretch",
                wrap=True,
            )


def _answer(practice: Practice, response: Response) -> None:
    practice.answer(response, today())


def _options(practice: Practice, question: Question) -> None:
    options(question, str(practice.serial), partial(_answer, practice))


def _number(practice: Practice, _: Question) -> None:
    key = f"typed_{practice.serial}"
    with st.form("typed", border=False), st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        st.text_input(t("답", "Your answer"), key=key, autocomplete="off")
        st.form_submit_button(
            t("제출", "Submit"),
            key=f"submit_{practice.serial}",
            on_click=lambda: _answer(practice, st.session_state[key]),
            type="primary",
        )
    if practice.draft is not None:
        prose.notice(NOT_A_NUMBER, tone="error")


def _point(practice: Practice, question: Question) -> None:
    mount = st.components.v2.component("pointer", js=asset("pointer.js"))
    mount(key="pointer", on_picked_change=lambda: setattr(practice, "draft", st.session_state["pointer"].picked))
    if (figure := question.exhibit.excerpt.figures.get(practice.draft or "")) is None:
        prose.notice(TAP_A_FIGURE)
        return
    with st.container(key="pointed", horizontal=True, vertical_alignment="center"):
        prose.show(prose.tag("p", Text(f"고른 숫자: {code(figure)}", f"You picked {code(figure)}")))
        st.button(
            t("제출", "Submit"),
            f"submit_{practice.serial}",
            on_click=partial(_answer, practice, figure.key),
            type="primary",
        )


def controls(practice: Practice, question: Question) -> None:
    {"choice": _options, "number": _number, "point": _point}[question.kind](practice, question)
