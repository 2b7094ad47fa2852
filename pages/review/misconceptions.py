"""The misconceptions that a learner repeats, each with a short lesson."""

import streamlit as st

from core.text import Text
from pages.html.language import t
from pages.html.links import lesson_html
from pages.html.prose import markup, tag
from pages.session.learner import past_answers
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.navigation import go_to, links
from quizzes.authoring.concepts import corrections
from quizzes.questions.syllabus import SKILLS
from quizzes.study.mastery import RepeatedMistake, repeated_mistakes

_MOST_HABITS, _MOST_POINTS, _DRILL = 10, 3, 5


def _lesson(habit: RepeatedMistake) -> str:
    return "".join(
        tag("li", tag("p", claim.sentence, "sentence") + tag("p", claim.reason, "why"))
        for claim in corrections(habit.misconception, habit.skills)[:_MOST_POINTS]
    )


def show(work: Workspace) -> None:
    if found := repeated_mistakes(past_answers()):
        prose.heading(
            Text("반복되는 실수", "Repeated mistakes"),
            Text("두 번 이상 빠진 함정입니다.", "Traps that have caught you twice or more."),
        )
    for habit in found[:_MOST_HABITS]:
        where = Text.join((SKILLS[skill] for skill in habit.skills[:_MOST_POINTS]), ", ")
        count = tag("span", Text(f"{habit.count}회", f"{habit.count} times"), "chip strong caution")
        with st.container(border=True):
            prose.show(
                tag("h3", f"{markup(habit.misconception.value)} {count}"),
                tag("p", Text(f"{where.ko} · 최근 {habit.last}", f"{where.en} · last on {habit.last}"), "muted"),
                tag("ol", _lesson(habit), "feedback"),
                style="stem",
            )
            if not habit.skills:
                continue
            actions = st.container(horizontal=True, vertical_alignment="center")
            if actions.button(
                t(f"{_DRILL}문제로 연습하기", f"Practise with {_DRILL} questions"), f"drill_{habit.misconception.tag}"
            ):
                work.practice.restart(planned=(habit.skills * _DRILL)[:_DRILL])
                go_to("quiz")
            with actions:
                links(lesson_html(habit.skills[0], "review"))
