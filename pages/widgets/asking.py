"""The question that a run has reached: its controls until it is answered, and then its feedback."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.widgets import question_card, responding
from pages.widgets.language import t
from quizzes.practice import Practice
from quizzes.question import Question


def ask(practice: Practice, question: Question, go_on: Callable[[], None]) -> DeltaGenerator:
    """Returns the place under the feedback."""
    with (place := question_card.beside_exhibit(question, result := practice.result, "question")):
        if result is None:
            responding.controls(practice, question)
            st.button(t("건너뛰기", "Skip"), f"skip_{practice.serial}", on_click=go_on, type="tertiary")
        else:
            with st.container(key="verdict", horizontal=True, vertical_alignment="center", wrap=False):
                question_card.verdict(question, result)
                st.button(t("다음 문제", "Next question"), f"next_{practice.serial}", on_click=go_on, type="primary")
            question_card.feedback(question, result)
    return place
