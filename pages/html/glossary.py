"""The glossary's entries and its search box, as HTML."""

from collections.abc import Callable, Iterable
from html import escape

from core.text import Text
from pages.html.course_first import course_first
from pages.html.language import lang, t
from pages.html.prose import markup, tag
from quizzes.course.glossary import Term, glossary
from quizzes.questions.syllabus import SKILLS, TOPICS, Skill

LONGEST_QUERY = 60
NO_MATCH = Text("찾는 용어가 없습니다. 더 짧게 입력해 보세요.", "No term matches. Try fewer letters.")

# Leads from some HTML to the section that teaches a skill.
LessonLink = Callable[[Skill, str], str]


def _entry(term: Term, link: LessonLink) -> str:
    heading = term.name.plain(lang())
    others = [name for names in term.names.values() for name in names if name != heading]
    if lang() == "en":
        others.sort(key=lambda name: name not in term.names["en"])
    printed = " ".join(tag("code", Text.same(label)) for label in term.printed)
    parts = (
        tag("h3", term.name),
        tag("p", Text.same(" · ".join(dict.fromkeys(others))), "muted"),
        tag("p", term.meaning),
        tag("p", f"{t('R에서는', 'In R:')} {printed}", "muted") if printed else "",
        link(term.skill, markup(Text("강의:", "Lesson:") + SKILLS[term.skill])),
    )
    return f'<li id="{term.id}">{"".join(parts)}</li>'


def entries_html(terms: Iterable[Term], link: LessonLink) -> str:
    return tag("ul", "".join(_entry(term, link) for term in terms), "glossary")


def glossary_html(course_id: str, link: LessonLink) -> str:
    """The course's terms by topic, and the other terms behind one click."""

    def under(topic: str) -> str:
        terms = (term for term in glossary().values() if term.skill[0] == topic)
        return tag("h2", TOPICS[topic].name) + entries_html(terms, link)

    return course_first(course_id, lambda topics: "".join(map(under, topics)), Text("용어", "Terms"))


def search_box(query: str = "") -> str:
    example = t("예: 결정계수, VIF, Std. Error", "Such as R-squared, Std. Error or 잔차")
    return (
        f'<label for="find-term">{t("용어 찾기", "Find a term")}</label>'
        f'<input id="find-term" type="search" value="{escape(query)}" placeholder="{example}" '
        f'maxlength="{LONGEST_QUERY}" autocomplete="off" autocapitalize="off" spellcheck="false">'
    )
