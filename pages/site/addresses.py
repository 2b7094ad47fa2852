"""Where things are on the site. A language's pages lie in one folder, so each address is relative to any page."""

from typing import Literal
from urllib.parse import urlencode

from quizzes.course.teaching import section_teaching

Tab = Literal["home", "learn", "quiz", "exam", "review"]
TABS: dict[Tab, str] = {
    "home": "index.html",
    "learn": "learn.html",
    "quiz": "quiz.html",
    "exam": "exam.html",
    "review": "review.html",
}
SHEET, GUIDE = "sheet.html", "guide.html"


def practice_address(topic: str, skill: str = "") -> str:
    """Endless questions on a topic, or on one of its skills."""
    return f"{TABS['quiz']}?{urlencode({'topic': topic} | ({'skill': skill} if skill else {}))}"


def lesson_address(topic: str, skill: str = "", template: str = "") -> str:
    """A lesson, or its section that teaches a skill or a template. Stored questions keep these addresses."""
    section = section_teaching(topic, skill, template) if skill else None
    return f"lesson-{topic}.html" + (f"#section-{section}" if section else "")


def term_address(term: str) -> str:
    return f"glossary.html#{term}"
