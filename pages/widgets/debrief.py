"""How a run of questions went, and what to do about it: redo these, read these sections."""

from collections.abc import Iterable, Mapping

import streamlit as st

from core.markup import Tone
from core.text import NO_TEXT, Text
from pages.html.language import t
from pages.html.links import Origin, question_lesson_html
from pages.html.prose import markup, tag
from pages.session.learner import course, learner, past_answers
from pages.session.workspace import workspace
from pages.widgets import prose
from pages.widgets.navigation import go_to
from quizzes.questions.courses import COURSES
from quizzes.questions.question import Question
from quizzes.questions.syllabus import SKILLS, Skill
from quizzes.store.answers import stored_question
from quizzes.study.answer import Answer

_GOOD_FROM, _MOST_SECTIONS = 0.8, 4
_COMMENTS: dict[Tone, Text] = {
    "good": Text("잘 알고 있습니다.", "You know this well."),
    "plain": Text("틀린 것만 짚고 가면 됩니다.", "Go over the ones that you missed."),
    "caution": Text(
        "아직 낯선 내용이 많습니다. 강의를 읽고 다시 풀어 보세요.",
        "Much of this is still new. Read the lessons, and try again.",
    ),
}


def tone_of(right: int, count: int) -> Tone:
    if right < COURSES[course()].exam.pass_mark * count:
        return "caution"
    return "good" if right >= _GOOD_FROM * count else "plain"


def show_score(
    title: Text, right: int, count: int, details: Text = NO_TEXT, chip: str = "", outlook: Text = NO_TEXT
) -> None:
    """`chip` is HTML, and an `outlook` takes the place of the usual comment.

    The page scrolls to the title, as to a new question.
    """
    tone = tone_of(right, count)
    prose.show(
        f'<h2 data-question="debrief">{markup(title)}</h2>',
        tag("p", f"{right}{tag('span', f' / {count}')} {chip}", "score"),
        tag("p", outlook or _COMMENTS[tone], "comment"),
        tag("p", details, "muted") if details else "",
        style=f"debrief {tone}",
    )


def answered_questions(names: Iterable[str]) -> dict[str, Question]:
    """Those that are still in the record, which another tab may have deleted."""
    answered = {answer.question for answer in past_answers()}
    return {name: stored_question(learner(), name) for name in names if name in answered}


def redo_button(missed: Mapping[str, Question | Answer], is_primary: bool = True) -> None:
    """For those that have not been got right since."""
    is_right = {answer.question: answer.is_right for answer in past_answers()}
    wrong = {name: (each.topic, each.skill) for name, each in missed.items() if not is_right.get(name)}
    if not wrong:
        return
    label = t(f"틀린 {len(wrong)}문제 다시 풀기", f"Redo the {len(wrong)} that you missed")
    if st.button(label, "again_missed", type="primary" if is_primary else "secondary", icon=":material/replay:"):
        workspace().practice.redo(wrong)
        go_to("quiz")


def show_sections(missed: Iterable[Question], origin: Origin) -> None:
    """The lessons' sections on the skills missed most often, and among equals the earliest."""
    by_skill: dict[Skill, list[Question]] = {skill: [] for skill in SKILLS}
    for question in missed:
        by_skill.get((question.topic, question.skill), []).append(question)
    if most := sorted(filter(None, by_skill.values()), key=len, reverse=True)[:_MOST_SECTIONS]:
        items = "".join(tag("li", question_lesson_html(questions[0], origin)) for questions in most)
        prose.show(tag("h3", Text("이 부분을 읽어 보세요", "Read these sections")), tag("ul", items), style="sections")
