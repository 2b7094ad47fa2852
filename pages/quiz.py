"""Quiz: endless four-option questions on the current model or on bundled data."""

import streamlit as st

from core.text import Text
from pages.widgets import prose, question_card
from pages.widgets.controls import bound, segments
from pages.widgets.current_model import r_code
from pages.widgets.language import lang, t
from pages.widgets.workspace import workspace
from quizzes.engine import TOPICS

work = workspace()
practice = work.practice
if practice.question is None:
    with st.spinner(t("문제를 만드는 중…", "Writing a question…")):
        work.next_question()
question, choice = practice.question, practice.choice
assert question

score = Text(
    f"{practice.answered}문제 중 {practice.correct}문제를 맞혔습니다.",
    f"{practice.correct} of {practice.answered} right so far.",
)
keys = Text(
    "보기를 누르거나 숫자 키 1~4로 답하고, Enter로 넘어갑니다.", "Tap an option or press 1 to 4, then Enter to move on."
)
prose.title(Text("퀴즈", "Quiz"), score if practice.answered else keys)

with st.expander(t("출제 범위", "What to ask"), icon=":material/tune:", key="scope"):
    with st.container(horizontal=True, gap="medium"):
        sources = {False: Text("내장 데이터", "Bundled data"), True: Text("현재 모형", "Current model")}
        segments(
            "source",
            Text("자료", "Source"),
            sources,
            practice.own_model,
            lambda own: setattr(practice, "own_model", own),
        )
        names = {topic: name.plain(lang()) for topic, name in TOPICS.items()}
        st.pills(
            t("주제 (고르지 않으면 전체)", "Topics (all, if none is chosen)"),
            list(names),
            selection_mode="multi",
            format_func=names.__getitem__,
            wrap=True,
            **bound("topics", practice.topics, lambda topics: setattr(practice, "topics", topics)),
        )
    st.button(t("이 범위로 새 문제", "New question from these"), "apply", on_click=work.next_question)

with st.container():
    prose.notice(practice.remark, tone="caution")
    question_card.stem(question, practice.serial)
left, right = st.columns([6, 5], gap="large")
with left:
    question_card.exhibit(question, choice)
with right:
    prose.show(prose.tag("h2", question.prompt, "prompt"))
    if choice is None:
        question_card.options(practice, question)
        st.button(
            t("건너뛰기", "Skip"),
            f"skip_{practice.serial}",
            on_click=work.next_question,
            type="tertiary",
        )
    else:
        with st.container(key="verdict", horizontal=True, vertical_alignment="center", wrap=False):
            question_card.verdict(question, choice)
            forward = t("다음 문제", "Next question")
            st.button(
                forward,
                f"next_{practice.serial}",
                on_click=work.next_question,
                type="primary",
            )
        question_card.feedback(question, choice)
        with st.expander(t("이 문제의 R 코드", "This question's R code")):
            r_code(question.exhibit.script, question.dataset)
