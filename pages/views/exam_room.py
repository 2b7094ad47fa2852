"""Sitting a mock exam."""

import time
from functools import partial

import streamlit as st

from core.text import Text
from pages.widgets import prose, question_card
from pages.widgets.controls import bound
from pages.widgets.language import t
from pages.widgets.learner import learner
from pages.widgets.pressable import Press, show_pressable
from pages.widgets.question_html import controls_html, setting_html
from pages.widgets.store_notice import storing
from pages.widgets.workspace import Workspace
from quizzes.question import OPTIONS
from quizzes.store.answers import stored_question
from quizzes.store.exams import Exam, hand_in, mark_item


def _mark(question: str, name: str, value: int | bool) -> None:
    with storing():
        mark_item(learner(), question, **{name: value})


def _choose(press: Press) -> None:
    if press.value in map(str, range(OPTIONS)):
        _mark(press.about, "choice", int(press.value))


def _navigator(exam: Exam, place: int) -> str:
    buttons = (
        f'<button name="item" value="{number}" aria-current="{str(number == place).lower()}">'
        f"{number + 1}{'✓' * (each.choice is not None)}{'⚑' * each.flagged}</button>"
        for number, each in enumerate(exam.items)
    )
    return prose.tag("div", "".join(buttons), "navigator")


def _hand_in(exam: str) -> None:
    with storing():
        hand_in(learner(), exam)


def _wake_at(deadline: float) -> None:
    if time.time() >= deadline:
        st.rerun()


def _clock(exam: Exam) -> None:
    left, answered = max(0, int(exam.deadline - time.time())), sum(item.choice is not None for item in exam.items)
    done = Text(f"응답 {answered}/{len(exam.items)}", f"{answered} of {len(exam.items)} answered")
    clock = f'<strong role="timer" data-seconds-left="{left}">{left // 60}:{left % 60:02}</strong>'
    prose.show(
        prose.tag("p", f"{prose.markup(Text('남은 시간', 'Time left'))} {clock} · {prose.markup(done)}", "clock")
    )


def _hand_in_button(exam: Exam) -> None:
    blank, flagged = sum(item.choice is None for item in exam.items), sum(item.flagged for item in exam.items)
    with st.popover(t("제출하기", "Hand in")):
        prose.caption(
            Text(
                f"답하지 않은 문항 {blank}개, 다시 볼 문항 {flagged}개입니다. 제출하면 답을 바꿀 수 없습니다.",
                f"{blank} unanswered and {flagged} flagged. Answers cannot be changed afterwards.",
            )
        )
        st.button(
            t("제출하고 채점하기", "Hand in and see the score"),
            "hand_in",
            on_click=partial(_hand_in, exam.id),
            type="primary",
        )


def show(work: Workspace, exam: Exam) -> None:
    place, go = (
        min(int(work.views.get("exam_item", 0)), len(exam.items) - 1),
        partial(work.views.__setitem__, "exam_item"),
    )
    item = exam.items[place]
    question = stored_question(learner(), item.question)
    with st.container(key="exam_bar", horizontal=True, vertical_alignment="center", wrap=False):
        _clock(exam)
        _hand_in_button(exam)
    prose.show(setting_html(question, [Text(f"{place + 1}번", f"Item {place + 1}")], mark=item.question))
    with question_card.beside_exhibit(question, None, "exam"):
        show_pressable("options", controls_html(question, item.choice), _choose, item.question)
        with st.container(key="exam_steps", horizontal=True, vertical_alignment="center"):
            st.button(t("이전", "Back"), "exam_back", on_click=partial(go, place - 1), disabled=not place)
            st.button(
                t("다음", "Next"),
                "exam_next",
                on_click=partial(go, place + 1),
                disabled=place + 1 == len(exam.items),
                type="primary",
            )
            st.toggle(
                t("다시 볼 문항으로 표시", "Flag to come back"),
                **bound("flag", item.flagged, partial(_mark, item.question, "flagged")),
            )
    prose.heading(Text("문항 이동", "Go to an item"), Text("✓ 답한 문항, ⚑ 다시 볼 문항", "✓ answered, ⚑ flagged"))
    show_pressable("navigator", _navigator(exam, place), lambda press: go(max(0, int(press.value))))
    st.fragment(_wake_at, run_every=max(1, exam.deadline - time.time() + 0.5))(exam.deadline)
