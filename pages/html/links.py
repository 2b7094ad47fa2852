"""The pages' names, and links to them."""

from collections.abc import Mapping
from html import escape
from typing import Literal, get_args
from urllib.parse import urlencode, urlunsplit

from core.text import Text
from pages.html.prose import markup
from quizzes.questions.question import Question
from quizzes.questions.syllabus import SKILLS, TOPICS, Skill

JOIN, ROOM = "/join", "/room/"
PageName = Literal[
    "home",
    "learn",
    "data",
    "model",
    "diagnostics",
    "selection",
    "console",
    "explain",
    "quiz",
    "exam",
    "review",
    "classroom",
]
# A page that sends a learner to a lesson, which leads back to it.
Origin = Literal["quiz", "exam", "review"]
TITLES: dict[PageName, Text] = {
    "home": Text("홈", "Home"),
    "learn": Text("강의", "Learn"),
    "data": Text("데이터", "Data"),
    "model": Text("모형", "Model"),
    "diagnostics": Text("진단", "Diagnostics"),
    "selection": Text("변수 선택", "Selection"),
    "console": Text("콘솔", "Console"),
    "explain": Text("출력 해설", "Explain"),
    "quiz": Text("퀴즈", "Quiz"),
    "exam": Text("모의고사", "Exam"),
    "review": Text("복습", "Review"),
    "classroom": Text("수업", "Classroom"),
}


def anchor_at(address: str, content: str, attributes: str = "") -> str:
    return f'<a href="{escape(address)}" {attributes}>{content}</a>'


def link_at(address: str, label: Text, back: bool = False) -> str:
    return anchor_at(address, markup(label), f'class="link {"back" if back else "onward"}"')


def _address(name: PageName, query: Mapping[str, str]) -> str:
    return urlunsplit(("", "", "/" if name == "home" else f"/{name}", urlencode(query), ""))


def anchor(name: PageName, content: str, attributes: str = "", **query: str) -> str:
    """page.js follows it without a reload. It is far lighter in the browser than `st.page_link`."""
    return anchor_at(_address(name, query), content, attributes)


def link_html(name: PageName, label: Text, back: bool = False, **query: str) -> str:
    return link_at(_address(name, query), label, back)


def join_html() -> str:
    """Its page is `outside` Streamlit, so page.js leaves the link to the browser."""
    label = Text("참여 코드로 수업 들어가기", "Join a class with its code")
    return f'<a href="{JOIN}" class="link onward outside">{markup(label)}</a>'


def lesson_html(skill: Skill, origin: Origin | None = None, **query: str) -> str:
    """To the section that teaches it. A stored question may have a skill that the syllabus no longer has."""
    if skill not in SKILLS:
        return ""
    query |= {"from": origin} if origin else {}
    return link_html("learn", Text("강의:", "Lesson:") + SKILLS[skill], False, lesson=skill[0], skill=skill[1], **query)


def question_lesson_html(question: Question, origin: Origin, stored_as: str = "") -> str:
    """To the section that teaches a question. In a list, the way back finds the question by what it is `stored_as`."""
    listed = {"question": stored_as} if stored_as else {}
    return lesson_html((question.topic, question.skill), origin, template=question.template, **listed)


def origin_in(address: Mapping[str, str]) -> dict[str, str]:
    """The parameters of a lesson's address that say what sent the learner."""
    if address.get("from") not in get_args(Origin):
        return {}
    return {name: address[name] for name in ("from", "question") if name in address}


def way_back_html(origin: Mapping[str, str]) -> str:
    """To what `origin_in` found, if anything."""
    if not (page := next((name for name in TITLES if name == origin.get("from")), None)):
        return ""
    if "question" in origin:
        return link_html(page, Text("문제로 돌아가기", "Back to the question"), True, question=origin["question"])
    title = TITLES[page]
    return link_html(page, Text(f"{title.ko}(으)로 돌아가기", f"Back to {title.en}"), True)


def topic_html(topic: str, origin: Origin | None = None) -> str:
    """A topic's name, leading to its lesson."""
    return anchor("learn", markup(TOPICS[topic].name), "", lesson=topic, **({"from": origin} if origin else {}))
