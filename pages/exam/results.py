"""Starting a mock exam, and the debriefs of those already sat."""

import secrets
from functools import partial
from statistics import median_low

import streamlit as st

from core.text import Text
from pages.html.language import lang, t
from pages.html.links import topic_html
from pages.html.mastery import standing_chip
from pages.html.prose import tag
from pages.session.learner import course, learner, today
from pages.session.store_errors import catch_store_errors
from pages.state.workspace import Workspace
from pages.widgets import debrief, prose, settings
from pages.widgets.layout import control_row
from pages.widgets.navigation import link
from pages.widgets.readiness import show_readiness
from pages.widgets.solutions import Entry, show_solutions
from quizzes.generation.mock_exam import exam_questions
from quizzes.generation.sampler import course_skills
from quizzes.questions.courses import COURSES
from quizzes.questions.syllabus import TOPICS
from quizzes.store.answers import stored_question
from quizzes.store.evidence import latest_evidence
from quizzes.store.exams import Exam, past_exams, start_exam
from quizzes.study.ability import Ability
from quizzes.study.standing import standing

PLACEMENT = Text("실력 진단", "Placement test")
_STARTS = {
    1: Text("오늘의 학습은 기초 문제부터 냅니다.", "Today's study starts from the basic questions."),
    2: Text("오늘의 학습은 기초와 표준 문제를 섞어 냅니다.", "Today's study mixes basic and standard questions."),
    3: Text("오늘의 학습은 기초 문제를 건너뜁니다.", "Today's study skips the basic questions."),
}


def _start(work: Workspace, size: int) -> None:
    with catch_store_errors(), st.spinner(t("시험지를 만드는 중…", "Setting the paper…")):
        paper = exam_questions(course(), size, secrets.randbits(31))
        start_exam(learner(), paper, today(), size * COURSES[course()].exam.seconds_an_item)
        work.views["exam_item"] = 0
        work.settings.pop("past_exam", None)


def _starter(work: Workspace, is_another: bool = False) -> None:
    studied = COURSES[course()]
    seconds = studied.exam.seconds_an_item
    minutes = {size: size * seconds // 60 for size in studied.exam.sizes}
    sizes = {size: Text(f"{size}문항 · {count}분", f"{size} ({count} min)") for size, count in minutes.items()}
    with st.container(border=True, key="starter"):
        if is_another:
            prose.show(tag("h2", Text("새 시험 보기", "Start another")))
        with control_row():
            size = settings.one_of("exam_size", Text("문항 수", "Items"), sizes)
            st.button(
                t("시험 시작", "Start an exam"), "start_exam", on_click=partial(_start, work, size), type="primary"
            )
        prose.caption(
            Text(
                f"4지선다이고 문항당 {seconds}초입니다. 창을 닫아도 시간은 흐르며, 정답과 해설은 제출한 뒤에 나옵니다.",
                f"Four options and {seconds} seconds an item. "
                "The clock runs even if you leave, and the answers come after you hand in.",
            )
        )
        if studied.coverage:
            prose.caption(studied.coverage)


def _where_study_starts() -> Text:
    ability = Ability(latest_evidence(learner()))
    return _STARTS[median_low(map(ability.level, course_skills(course())))]


def _score(exam: Exam, right: int) -> None:
    count, seconds = len(exam.items), int((exam.ended_at or 0) - exam.started_at)
    blank = sum(item.choice is None for item in exam.items)
    details = Text(
        f"정답률 {right / count:.0%}, 무응답 {blank}문항, 걸린 시간 {seconds // 60}분 {seconds % 60}초.",
        f"{right / count:.0%} right, {blank} unanswered, in {seconds // 60} min {seconds % 60} s.",
    )
    if exam.ended_at == exam.deadline:
        details += Text("시간이 다 되어 자동으로 제출했습니다.", "Time ran out, so it was handed in.")
    if exam.is_placement:
        debrief.show_score(Text("실력 진단 결과", "Your placement test"), right, count, details + _where_study_starts())
    else:
        title, stands = Text("모의고사 결과", "Your mock exam"), standing(COURSES[course()].exam, right, count)
        debrief.show_score(title, right, count, details, standing_chip(stands), stands.outlook)


def _chosen(exams: list[Exam]) -> Exam:
    def kind(exam: Exam) -> str:
        return PLACEMENT.plain(lang()) if exam.is_placement else f"{len(exam.items)}{t('문항', ' items')}"

    names = {f"{len(exams) - place}. {exam.day} · {kind(exam)}": exam for place, exam in enumerate(exams)}
    return names[settings.select("past_exam", Text("지난 시험", "Exam"), list(names))] if len(exams) > 1 else exams[0]


def _debrief(exam: Exam) -> None:
    marks: dict[str, list[bool]] = {}
    missed = {}
    for item in exam.items:
        question = stored_question(learner(), item.question)
        marks.setdefault(question.topic, []).append(item.choice == question.key)
        if item.choice != question.key:
            missed[item.question] = question
    total, beside = st.columns(2, gap="large")
    with total, st.container(key="debrief"):
        _score(exam, len(exam.items) - len(missed))
        debrief.redo_button(missed)
        debrief.show_sections(missed.values(), "exam")
        if exam.day == today():
            link("home", Text("오늘의 학습과 계획 보기", "See today's study and your plan"))
    with beside:
        if exam.is_placement:
            return show_readiness()
        rows: list[list[Text | str]] = [
            [topic_html(topic, "exam"), f"{sum(marks[topic])} / {len(marks[topic])}"]
            for topic in TOPICS
            if topic in marks
        ]
        headers = [Text("주제 (누르면 강의로)", "Topic, and its lesson"), Text("정답 수", "Right")]
        return prose.table(headers, rows, "numbers mastery")


def show(work: Workspace) -> None:
    if not (exams := past_exams(learner())):
        _starter(work)
        return
    # Today's results come before the offer of another exam.
    first, second = st.container(), st.container()
    results, starter = (first, second) if exams[0].day == today() else (second, first)
    with starter:
        _starter(work, is_another=True)
    with results:
        _debrief(exam := _chosen(exams))
    prose.heading(Text("해설", "Solutions"))
    entries = [
        Entry(item.question, None if item.choice is None else str(item.choice), Text(f"{place}번", f"Item {place}"))
        for place, item in enumerate(exam.items, 1)
    ]
    show_solutions(work, exam.id, entries, "exam")
