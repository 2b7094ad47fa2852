"""What the app and the site both put round a lesson: its card, its bar, its title and its labels."""

from collections.abc import Callable, Sequence

from core.explain.notes import notes_of
from core.script.plots import Drawing
from core.text import NO_TEXT, Text
from pages.html.course_first import course_first
from pages.html.language import lang
from pages.html.prose import markup, tag
from quizzes.course.lessons import CodeBlock, Lesson, lead, outline
from quizzes.course.teaching import off_syllabus
from quizzes.questions.courses import COURSES
from quizzes.questions.syllabus import TOPICS

LEARN_LEAD = Text(
    "개념을 읽고, 예와 실험으로 익히고, 강의마다 세 문제로 확인합니다.",
    "Read the idea, try its examples and experiments, and answer three questions.",
)
VIEW_NAMES = {
    "lessons": Text("강의 목록", "Lessons"),
    "glossary": Text("용어 사전", "Glossary"),
    "formulas": Text("공식 모음", "Formulas"),
}
NOTATION = Text(
    "n은 관측치의 수, k는 절편을 뺀 계수의 수, p = k + 1입니다. 모형에는 절편이 있고, log는 자연로그입니다.",
    "n counts the rows, k the coefficients other than the intercept, and p = k + 1. Models have an intercept, "
    "and log is the natural logarithm.",
)
ALL_LESSONS = Text("전체 강의", "All lessons")
OFTEN_SAID, IN_FACT = Text("✕ 흔한 설명", "✕ Often said"), Text("✓ 바로잡기", "✓ In fact")
DONE = Text("✓ 완료", "✓ Done")
CODE_AND_DATA = Text("이 강의의 R 코드와 데이터", "This lesson's R code and data")

CHECKS, ENOUGH_RIGHT = 3, 2
CHECKS_TITLE = Text("확인 문제", "Check yourself")
CHECKS_RULE = Text(
    f"{CHECKS}문제 중 {ENOUGH_RIGHT}문제 이상 맞히면 완료로 표시됩니다.",
    f"Get {ENOUGH_RIGHT} of {CHECKS} right, and the lesson is marked done.",
)
CHECK_AGAIN = Text("새 문제로 다시 확인하기", "Check again with new questions")
PRACTISE = Text("퀴즈에서 이 주제 더 풀기", "Practise this topic in the quiz")
FINISHED = Text("이 강의를 마쳤습니다.", "You have finished this lesson.")
MARK_DONE, MARK_NOT_DONE = Text("학습 완료로 표시", "Mark as done"), Text("완료 취소", "Mark as not done")


def checks_score(right: int) -> Text:
    return Text(f"{CHECKS}문제 중 {right}문제를 맞혔습니다.", f"You got {right} of {CHECKS} right.")


def lessons_done(done: int, count: int) -> Text:
    return Text(f"{count}강 중 {done}강 완료", f"{done} of {count} lessons done")


def numbered_name(course_id: str, topic: str) -> Text:
    """A lesson outside the course has no number."""
    order = list(COURSES[course_id].shares)
    return (Text.same(f"{order.index(topic) + 1}.") if topic in order else NO_TEXT) + TOPICS[topic].name


def _card(course_id: str, topic: str, state: str) -> str:
    percent = COURSES[course_id].shares.get(topic)
    share = NO_TEXT if percent is None else Text(f"모의고사의 {percent}%", f"{percent}% of a mock exam")
    facts = tag("span", Text.join([Text("약 10분", "About 10 min"), share], " · "), "muted")
    about = tag("p", Text.same(lead(topic, lang())), "about")
    return tag("h2", numbered_name(course_id, topic)) + about + tag("p", facts + state, "facts")


def contents_html(course_id: str, link: Callable[[str, str], str], state: Callable[[str], str]) -> str:
    """The course's lessons as cards, and the other lessons behind one click.

    `link` leads from some HTML to a topic's lesson, and `state` is the HTML of how far a learner is in it.
    """

    def cards(topics: Sequence[str]) -> str:
        return tag("div", "".join(link(topic, _card(course_id, topic, state(topic))) for topic in topics), "contents")

    return course_first(course_id, cards, Text("강의", "Lessons"))


def section_headings(course_id: str, topic: str) -> list[str]:
    """As HTML. One that the course never asks about says so."""
    course = COURSES[course_id]
    outside = off_syllabus(course_id, topic) if topic in course.shares else set()
    chip = tag("span", Text(f"{course.name.ko} 범위 밖", f"Not in {course.name.en}"), "chip")
    return [
        f"{markup(Text.same(section.heading))} {chip if number in outside else ''}".strip()
        for number, section in enumerate(outline(topic, lang()), 1)
    ]


def section_list(topic: str, headings: Sequence[str]) -> str:
    """It opens from the bar, and ends with the checks."""
    items = (
        tag("li", f'<button type="button" data-section="{number}">{heading}</button>')
        for number, heading in enumerate([*headings, markup(CHECKS_TITLE)], 1)
    )
    name = tag("span", TOPICS[topic].name, "muted") + tag("strong", Text("목차", "Sections"))
    return f'<details data-lesson="{topic}">{tag("summary", name)}{tag("ol", "".join(items))}</details>'


def title_html(course_id: str, topic: str) -> str:
    course = COURSES[course_id]
    if topic in (order := list(course.shares)):
        number = order.index(topic) + 1
        standing = Text(f"{number}강 / {len(order)}", f"Lesson {number} of {len(order)}")
    else:
        standing = Text(f"{course.name.ko} 과정에 없는 강의", f"Outside the {course.name.en} course")
    about = tag("p", Text.same(lead(topic, lang())), "lead")
    return tag("p", standing, "eyebrow") + tag("h1", TOPICS[topic].name) + about


def neighbours(course_id: str, topic: str) -> list[str | None]:
    """The lessons before and after it. None stands for the list of lessons, which is all that one outside has."""
    order: list[str | None] = [None, *COURSES[course_id].shares, None]
    return [order[order.index(topic) + step] for step in (-1, 1)] if topic in order else [None]


def first_explained(lesson: Lesson) -> CodeBlock | None:
    """The first output whose figures can be tapped, under which a hint says so."""
    runs = (part for blocks in lesson.sections for part in blocks if isinstance(part, CodeBlock))
    return next((run for run in runs if any(notes_of(block) for each in run.outputs for block in each.blocks)), None)


def drawings_of(run: CodeBlock) -> list[Drawing]:
    """Each once, though several statements may have drawn on it."""
    return list(dict.fromkeys(drawing for output in run.outputs for drawing in output.drawings))
