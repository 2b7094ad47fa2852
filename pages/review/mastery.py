"""Readiness, mastery by topic and over time, and repeated mistakes."""

from collections import Counter

import numpy as np
import streamlit as st

from core.charts.progress import progress_chart
from core.text import Text
from pages.html.links import topic_html
from pages.html.mastery import how_judged, tally_cells
from pages.review import misconceptions
from pages.review.topic_filter import topic_filter
from pages.session.learner import course, past_answers
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.chart import show_chart
from pages.widgets.readiness import show_readiness
from quizzes.questions.courses import COURSES
from quizzes.study.mastery import by_topic, over_time


def show(work: Workspace) -> None:
    answers, studied = past_answers(), COURSES[course()]
    mark = studied.exam.pass_mark
    ready, topics = st.columns([5, 7], gap="large")
    with ready:
        show_readiness(with_method=True)
    with topics:
        prose.heading(
            Text("주제별 성취도", "By topic"),
            how_judged(mark) + Text("주제를 누르면 그 강의가 열립니다.", "A topic opens its lesson."),
        )
        rows: list[list[Text | str]] = [
            [topic_html(topic, "review"), *tally_cells(tally, mark)]
            for topic, tally in by_topic(answers).items()
            if topic in studied.shares or tally.count
        ]
        headers = [Text("주제", "Topic"), Text("판단", "Verdict"), Text("정답", "Right"), Text("정답률", "Share")]
        prose.table(headers, rows, "mastery")
    with st.container():
        misconceptions.show(work)
    with st.container():
        title = Text("정답률의 변화", "Over time")
        prose.heading(
            title,
            Text(
                "점 하나는 하루이고, 공부한 날이 한 달을 넘으면 한 주입니다. 세로 막대는 90% 신뢰구간으로, "
                "적게 풀수록 길어집니다.",
                "A point is a day or, past a month of study days, a week. Bars are 90% intervals: "
                "the fewer the answers, the longer.",
            ),
        )
        topic = topic_filter("trend", work.views, Counter(answer.topic for answer in answers if not answer.is_retry))
        if not (periods := over_time(answer for answer in answers if topic in (None, answer.topic))):
            prose.notice(Text("아직 푼 문제가 없습니다.", "Nothing is answered yet."))
            return
        shares, lows, highs = np.array([(tally.share, *tally.interval) for tally in periods.values()]).T
        labels = [f"{day}: {tally.right}/{tally.count}" for day, tally in periods.items()]
        show_chart(progress_chart(list(periods), shares, lows, highs, labels, mark), "progress", title)
