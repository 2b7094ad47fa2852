"""Today's study on the home page: to start, to go on with, or done."""

import streamlit as st

from core.text import NO_TEXT, Text
from pages.home.plan_card import date_box, milestone_link, topic_links
from pages.home.study_day import StudyDay
from pages.html.language import t
from pages.html.links import link_html
from pages.html.prose import tag
from pages.session.learner import learner
from pages.session.store_errors import catch_store_errors
from pages.session.workspace import workspace
from pages.widgets import debrief, prose
from pages.widgets.navigation import go_to, link
from quizzes.store.exams import past_exams
from quizzes.study.calendar import MILESTONES
from quizzes.study.today import Progress, Today


def _countdown(left: int | None) -> Text:
    if left is None:
        return NO_TEXT
    if not left:
        return Text("오늘이 시험일", "The exam is today")
    return Text(f"시험까지 {left}일", f"{left} days to the exam" if left > 1 else "1 day to the exam")


def _mix(mix: Today) -> list[Text]:
    kinds = (
        ("복습", "Due", mix.due),
        ("취약", "Weak", mix.weak),
        ("새 내용", "New", mix.new),
        ("추가 연습", "Extra practice", mix.extra),
    )
    return [Text(f"{ko} {len(skills)}", f"{en} {len(skills)}") for ko, en, skills in kinds if skills]


def _chips(facts: list[Text]) -> str:
    return tag("p", "".join(tag("span", fact, "chip") for fact in facts), "chips")


def _header(title: Text, state: StudyDay) -> str:
    countdown = tag("span", left, "chip strong") if (left := _countdown(state.days_left)) else ""
    return tag("div", tag("h1", title) + countdown, "header")


def _to_do(state: StudyDay) -> None:
    begun, answered = state.begun, sum(answer.day == state.day for answer in state.answers)
    with st.spinner(t("오늘 풀 문제를 고르는 중…", "Planning today's study…")):
        count = len(begun.skills) - begun.done if begun else len(state.mix.skills)
    facts = [Text(f"남은 문제 {count}", f"{count} to go")] if begun else _mix(state.mix)
    if answered:
        facts.append(Text(f"오늘 푼 문제 {answered}", f"Answered today {answered}"))
    reading = ""
    if not begun and state.mix.new:
        label = tag("span", Text("먼저 읽어 두면 좋은 강의", "Lessons to read first"), "muted")
        reading = tag("p", f"{label} {topic_links(state.mix.new)}", "lessons")
    prose.show(_header(Text("오늘의 학습", "Today's study"), state), _chips(facts), reading, style="today")
    label = t("이어서 풀기", "Continue") if begun else t(f"{count}문제 시작", f"Start {count} questions")
    if st.button(label, "study", type="primary"):
        workspace().practice.study(state.day, [] if begun else state.mix.skills)
        go_to("quiz")


def _done(state: StudyDay, progress: Progress) -> None:
    right, count = progress.correct, len(progress.skills)
    score = tag("p", Text(f"{count}문제 중 {right}문제를 맞혔습니다.", f"You got {right} of {count} right."))
    tomorrow = ""
    if state.days_left not in (0, 1):
        mix = state.tomorrow
        label = Text(f"내일은 {len(mix.skills)}문제", f"Tomorrow: {len(mix.skills)} questions")
        tomorrow = tag("h2", label) + _chips(_mix(mix))
    prose.show(_header(Text("오늘의 학습 끝", "Done for today"), state), score, tomorrow, style="today")
    with st.container(horizontal=True, vertical_alignment="center"), catch_store_errors():
        debrief.redo_button(debrief.answered_questions(progress.missed), is_primary=False)
        if st.button(t("더 풀기", "Practise more"), "instead", type="tertiary"):
            workspace().practice.restart()
            go_to("quiz")


def _also_today(state: StudyDay) -> None:
    if state.sitting:
        label = Text("진행 중인 시험으로 돌아가기", "Back to your exam")
        return prose.show(link_html("exam", label), style="also")
    if not (milestone := MILESTONES.get(state.days_left)):
        return None
    with catch_store_errors():
        if milestone == "mock exam" and any(
            exam.day == state.day and not exam.is_placement for exam in past_exams(learner())
        ):
            return link("exam", Text("오늘 본 모의고사 결과", "Today's mock exam results"))
    return prose.show(
        tag("span", Text("오늘 할 일 하나 더:", "Also for today:")), milestone_link(milestone), style="also"
    )


def today_card(state: StudyDay) -> None:
    with st.container(key="today"):
        if state.finished:
            _done(state, state.finished)
        else:
            _to_do(state)
        _also_today(state)
        if state.exam is None:
            date_box(
                state, Text("시험 날짜를 넣으면 그날까지 계획을 세웁니다", "Set your exam date to get a plan up to it")
            )
