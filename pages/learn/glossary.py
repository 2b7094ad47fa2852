"""The glossary, with a search box that glossary.js works through the route below."""

from typing import Annotated

import streamlit as st
from msgspec import Meta, Struct

from core.text import Lang
from pages.html.glossary import LONGEST_QUERY, NO_MATCH, entries_html, glossary_html, search_box
from pages.html.language import lang, use_language
from pages.html.links import anchor
from pages.html.prose import notice_html
from pages.server.json_routes import json_route
from pages.session.learner import course
from pages.widgets import prose
from quizzes.course.glossary import glossary
from quizzes.course.term_search import search
from quizzes.questions.courses import COURSES, DEFAULT_COURSE
from quizzes.questions.syllabus import Skill


class TermsRequest(Struct):
    query: Annotated[str, Meta(max_length=10 * LONGEST_QUERY)]
    lang: Lang
    course: str = DEFAULT_COURSE


def _lesson_link(skill: Skill, content: str) -> str:
    return anchor("learn", content, lesson=skill[0], skill=skill[1])


def _found(query: str, course_id: str) -> str:
    if not query.strip():
        return glossary_html(course_id, _lesson_link)
    terms = search(query[:LONGEST_QUERY], lang())
    return entries_html(terms, _lesson_link) if terms else notice_html(NO_MATCH)


def _answer(request: TermsRequest) -> str:
    with use_language(request.lang):
        return _found(request.query, request.course if request.course in COURSES else DEFAULT_COURSE)


def show() -> None:
    linked = glossary().get(st.query_params.get("term", ""))
    query = linked.name.plain(lang()) if linked else st.query_params.get("find", "")[:LONGEST_QUERY]
    found = f'<div class="found-terms" data-course="{course()}">{_found(query, course())}</div>'
    prose.show(search_box(query), found, style="glossary")


TERMS_ROUTE = json_route("/terms", TermsRequest, _answer)
