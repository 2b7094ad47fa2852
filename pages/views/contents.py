"""The course's lessons, as cards."""

import streamlit as st

from core.text import Text
from pages.widgets import prose
from pages.widgets.language import lang
from pages.widgets.navigation import page_file
from quizzes.course.lessons import lead
from quizzes.syllabus import DATA, TOPICS


def show() -> None:
    with st.container(key="contents"):
        for number, (topic, about) in enumerate(TOPICS.items(), 1):
            if not (DATA / "lessons" / f"{topic}.{lang()}.md").exists():
                continue
            share = Text(
                f"약 10분 · 모의고사 비중 {about.weight}%", f"About 10 minutes · {about.weight}% of a mock exam"
            )
            name, summary, facts = map(
                prose.button_label, (Text.same(f"{number}.") + about.name, Text.same(lead(topic, lang())), share)
            )
            label = f"**{name.strip(chr(0x2060))}** {summary} *{facts.strip(chr(0x2060))}*"
            st.page_link(page_file("learn"), label=label, query_params={"lesson": topic}, width="stretch")
