"""Home: a learner's day, readiness and plan. A newcomer is asked for their course, and told what this is."""

import streamlit as st

from core.text import Text, code
from pages.home.examples import EXAMPLES, open_example
from pages.home.plan_card import plan_card
from pages.home.study_day import study_day
from pages.home.today_card import today_card
from pages.home.welcome import ways_in, welcome
from pages.html.language import lang
from pages.widgets import course_choice, prose
from pages.widgets.readiness import show_readiness

state = study_day()
if course_choice.is_undecided() and not (state.answers or state.begun or state.sitting or state.exam):
    course_choice.question()
    welcome()
else:
    course_choice.line()
    with st.container(key="desk"):
        now, ahead = st.columns(2, gap="medium")
    with now:
        today_card(state)
    # Without a plan, the second column would stand nearly empty.
    with now if state.days_left else ahead:
        show_readiness()
    with ahead:
        plan_card(state)
    prose.show(ways_in())

prose.heading(
    Text("교재에 나오는 예제", "Worked examples"),
    Text("누르면 그 모형이 적합된 화면으로 바로 갑니다.", "One click opens the model, fitted and explained."),
)
with st.container(key="examples"):
    for place, example in enumerate(EXAMPLES):
        question = prose.button_label(example.question + Text.same(code(example.dataset)))
        label = f"**{example.title.plain(lang())}** {question}"
        if st.button(label, f"example_{place}", width="stretch", wrap=True):
            open_example(example)
prose.caption(
    Text(
        f"교재의 {code('market.csv')}, {code('InkjetPrinters.csv')} 같은 파일은 데이터 페이지에서 올리면 됩니다.",
        f"Course files such as {code('market.csv')} and {code('InkjetPrinters.csv')} work as uploads on the Data page.",
    )
)
