"""The quiz's question. An answer reruns only this part of the page."""

from functools import partial

import streamlit as st

from core.text import NO_TEXT, Text
from pages.html.language import t
from pages.html.prose import notice_html, tag
from pages.session.learner import today
from pages.session.store_errors import catch_store_errors
from pages.session.workspace import workspace
from pages.state.workspace import Workspace
from pages.widgets import debrief, prose, question_card
from pages.widgets.autosave import saved_fragment
from pages.widgets.current_question import Asking
from pages.widgets.navigation import link
from quizzes.store.practices import load_answer
from quizzes.study.session import Practice, rests_on

_KEYS = Text("키보드로는 1~4와 Enter를 씁니다.", "Keys 1 to 4 choose, and Enter moves on.")
_OTHER_MODEL = Text(
    "이 문제는 현재 모형이 아닌 다른 모형으로 낸 것입니다.", "This question is on another model than the current one."
)


def _score(practice: Practice) -> str:
    score = Text(
        f"{practice.answered}문제 중 {practice.correct}문제를 맞혔습니다.",
        f"{practice.correct} of {practice.answered} right so far.",
    )
    return tag("p", score, "muted") if practice.answered else tag("p", _KEYS, "muted for-keyboards")


def _heading(work: Workspace, practice: Practice) -> str:
    question = practice.question
    # A question on a pasted printout has no link.
    is_stale = question and question.source == "own" and question.link and not rests_on(question, work.chosen_analysis)
    return notice_html(practice.remark, tone="caution") + notice_html(_OTHER_MODEL if is_stale else NO_TEXT)


def _ending(practice: Practice) -> None:
    planned, skipped = len(practice.planned), len(practice.planned) - practice.answered
    if not practice.answered:
        return prose.notice(Text(f"{planned}문제를 모두 건너뛰었습니다.", f"You skipped all {planned} questions."))
    title = Text("다시 풀기 결과", "Your second try") if practice.retries else Text("연습 결과", "Your practice")
    details = Text(f"{skipped}문제는 건너뛰었습니다.", f"You skipped {skipped}.") if skipped else NO_TEXT
    with st.container(key="debrief"), catch_store_errors():
        debrief.show_score(
            Text("오늘의 학습 결과", "Today's study") if practice.day else title, practice.correct, planned, details
        )
        debrief.redo_button(missed := debrief.answered_questions(practice.missed))
        debrief.show_sections(missed.values(), "quiz")
    return None


def _ways_on(work: Workspace) -> None:
    """After a run, more questions are a quiet extra."""
    with st.container(key="ways_on", horizontal=True, vertical_alignment="center"):
        link("home", Text("예상 점수와 계획 보기", "See your readiness and plan"))
        st.button(t("더 풀기", "Practise more"), "instead", on_click=work.next_question, type="tertiary")


def _resume(work: Workspace) -> None:
    if work.practice.paused and work.practice.unfinished(today()):
        work.practice.study(today())
        work.next_question()


def _way_back(work: Workspace) -> None:
    if work.practice.paused and (progress := work.practice.unfinished(today())):
        place = f"{progress.done + 1} / {len(progress.skills)}"
        label = t(f"오늘의 학습 이어서 풀기 ({place})", f"Back to today's study ({place})")
        st.button(label, "study", on_click=partial(_resume, work), icon=":material/resume:")


@saved_fragment
def show() -> None:
    work = workspace()
    with catch_store_errors():
        if load_answer(work.practice):
            work.take_up_later_run()
    practice = work.practice
    with st.container(key="practice"):
        if question := practice.question:
            Asking(lambda: work.practice, work.go_on, partial(_heading, work)).show("asking")
            if practice.result:
                question_card.show_actions(work, question)
            prose.show(_score(practice))
        elif practice.is_finished:
            _ending(practice)
            prose.notice(practice.remark, tone="caution")
            _ways_on(work)
        else:
            prose.notice(practice.remark, tone="caution")
            another = t("다른 문제 풀기", "Try another question")
            st.button(another, "instead", on_click=work.next_question, type="primary")
    _way_back(work)
    if practice.printout:
        link("explain", Text("붙여 넣은 출력으로 돌아가기", "Back to your printout"), back=True)
