"""A list by topic that shows a course's own topics, and keeps the others behind one click."""

from collections.abc import Callable, Sequence

from core.text import Text
from pages.html.prose import tag
from quizzes.questions.courses import COURSES
from quizzes.questions.syllabus import TOPICS


def course_first(course_id: str, listing: Callable[[Sequence[str]], str], things: Text) -> str:
    """`listing` is the HTML of some topics' `things`."""
    taught = list(COURSES[course_id].shares)
    others = [topic for topic in TOPICS if topic not in taught]
    label = Text(f"이 과정에 없는 {things.ko}", f"{things.en} outside this course")
    return listing(taught) + (tag("details", tag("summary", label) + listing(others), "others") if others else "")
