"""Learn: a lesson on each topic, a glossary and a sheet of formulas."""

import streamlit as st

from core.text import Text
from pages.views import contents, lesson
from pages.widgets import prose
from quizzes.syllabus import TOPICS

if (topic := st.query_params.get("lesson")) in TOPICS:
    lesson.show(str(topic), st.query_params.get("skill"))
else:
    prose.title(
        Text("강의", "Learn"),
        Text(
            "강의마다 개념을 읽고, 직접 실험하고, 세 문제로 확인합니다.",
            "In each lesson you read the idea, try an experiment and answer three questions.",
        ),
    )
    contents.show()
