"""The quiz's question. An answer reruns only this part of the page."""

import streamlit as st

from core.text import Text
from pages.widgets import prose, question_card
from pages.widgets.asking import Asking
from pages.widgets.keeping import take_up_later_run
from pages.widgets.language import t
from pages.widgets.navigation import link
from pages.widgets.saving import saved_fragment
from pages.widgets.store_notice import storing
from pages.widgets.workspace import workspace
from quizzes.practice import Practice

_KEYS = Text(
    "답하면 바로 해설이 나옵니다. 키보드로는 1~4와 Enter를 씁니다.",
    "Each answer is explained at once. Keys 1 to 4 choose, and Enter moves on.",
)


def _heading(practice: Practice) -> str:
    score = Text(
        f"{practice.answered}문제 중 {practice.correct}문제를 맞혔습니다.",
        f"{practice.correct} of {practice.answered} right so far.",
    )
    return prose.tag("p", score if practice.answered else _KEYS, "muted") + prose.notice_html(
        practice.remark, tone="caution"
    )


@saved_fragment
def show() -> None:
    work = workspace()
    with storing():
        if work.practice.catch_up():
            take_up_later_run(work)
    practice = work.practice
    with st.container(key="practice"):
        if question := practice.question:
            Asking(lambda: work.practice, work.go_on, _heading).show()
            if practice.result:
                question_card.further(work, question)
            return
        prose.show(_heading(practice))
        if practice.is_finished:
            prose.notice(Text("준비한 문제를 모두 마쳤습니다.", "That is all that was planned."), tone="good")
            link("review", Text("오답노트 보기", "See what you missed"))
        st.button(t("다른 문제 풀기", "Try another question"), "instead", on_click=work.next_question, type="primary")
