"""The form in which a teacher writes a question, or edits one that they wrote."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.text import NO_TEXT, LearnerError, Text
from pages.assets import asset
from pages.classroom.basket_tab import BasketTab
from pages.html.language import t
from pages.widgets import prose
from quizzes.basket.limits import require_space
from quizzes.generation.engine import fresh_seed
from quizzes.questions.question import NUMERALS, OPTIONS
from quizzes.questions.written import Writing, writing_of, written_question
from quizzes.store import basket
from quizzes.store.basket import Item

_FORM = "form"
# Three text areas, and a box and a radio button for each option.
_FIELDS = 3 + 2 * OPTIONS


def _edited(tab: BasketTab, items: Sequence[Item]) -> Item | None:
    """If another tab has deleted it, what is typed becomes a new question."""
    return next((item for item in items if item.id == tab.writing), None)


def _typed() -> Writing:
    stem, printout, key, explanation = (
        st.session_state[f"written_{field}"] for field in ("stem", "printout", "key", "explanation")
    )
    options = tuple(st.session_state[f"written_option_{place}"] for place in range(OPTIONS))
    return Writing(stem, printout, options, key, explanation)


def _save(tab: BasketTab) -> None:
    # The second half of a double click finds it shut.
    if tab.writing is None:
        return
    try:
        if item := _edited(tab, items := basket.basket_of(tab.teacher)):
            basket.put(tab.teacher, [item._replace(question=written_question(_typed(), item.question.seed))])
        else:
            require_space(len(items) + 1)
            basket.add(tab.teacher, [written_question(_typed(), fresh_seed())])
    except LearnerError as error:
        tab.problems = {_FORM: error.message}
        return
    tab.write(None)
    if item is None:
        st.toast(t(f"{len(items) + 1}번으로 담았습니다.", f"Added as question {len(items) + 1}."))


def _fields(start: Writing) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.text_area(t("문제", "Question"), start.stem, key="written_stem")
        hint = t("R의 출력이나 표를 붙여 넣으세요.", "Paste R's output, or a table.")
        st.text_area(
            t("출력 (선택)", "Printout (optional)"), start.printout, 230, key="written_printout", placeholder=hint
        )
    with right:
        for place, option in enumerate(start.options):
            label = t(f"보기 {NUMERALS[place]}", f"Option {NUMERALS[place]}")
            st.text_input(label, option, key=f"written_option_{place}", autocomplete="off")
        label = t("정답", "Right answer")
        st.radio(label, range(OPTIONS), start.key, NUMERALS.__getitem__, "written_key", horizontal=True)
    st.text_area(t("해설 (선택)", "Explanation (optional)"), start.explanation, key="written_explanation")


def _keep_draft(tab: BasketTab) -> None:
    """A form sends nothing until it is saved, so the browser keeps what is typed."""
    script = asset("drafts.js") + asset("written.js")
    state = {"writing": tab.writing, "fields": _FIELDS}
    st.components.v2.component("written", js=script, isolate_styles=False)(key="question_draft", data=state)


def show(tab: BasketTab, items: Sequence[Item]) -> None:
    item = _edited(tab, items)
    prose.heading(
        Text("문제 고치기", "Edit your question") if item else Text("문제 직접 쓰기", "Write a question"),
        Text(
            "쓴 글자 그대로 나오고, 보기의 순서도 바뀌지 않습니다.",
            "It appears exactly as you type it, with the options in this order.",
        ),
    )
    with st.form("written", border=False, enter_to_submit=False):
        _fields(writing_of(item.question) if item else Writing())
        with st.container():
            prose.notice(tab.problems.get(_FORM, NO_TEXT), tone="error")
        with st.container(horizontal=True):
            label = t("저장", "Save") if item else t("바구니에 담기", "Add to the basket")
            st.form_submit_button(label, key="save_written", on_click=partial(_save, tab), type="primary")
            st.form_submit_button(t("취소", "Cancel"), key="cancel_written", on_click=partial(tab.write, None))
    _keep_draft(tab)
