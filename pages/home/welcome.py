"""What a newcomer is told this is, beside a printout to try."""

import streamlit as st

from core.analyses.model_spec import ModelSpec
from core.explain.notes import notes_for
from core.methods.regression.analysis.fitted_model import analyse
from core.methods.regression.fit.summary import summary_of
from core.tables.catalogue import bundled
from core.text import Text
from pages.html.links import join_html, link_html
from pages.html.printout import HINT
from pages.html.prose import tag
from pages.widgets import prose
from pages.widgets.printout import show_printout

_TITLE = Text("R 회귀분석 출력, 읽고 풀면서 익히세요", "Learn to read regression output by using it")
_LEAD = Text(
    "데이터를 고르고 모형을 적합하면 R과 똑같은 출력이 나옵니다. 숫자마다 뜻을 확인하고, "
    "바로 그 출력으로 만든 시험형 문제를 끝없이 풀 수 있습니다. R은 설치하지 않아도 됩니다.",
    "Pick a dataset, fit a model and get the very text that R prints. Ask any figure what it means, "
    "then answer endless exam-style questions on that output. You don't need R.",
)


def ways_in() -> str:
    """For those who came with a file, a book or a class code."""
    ways = (
        link_html("data", Text("내 데이터로 시작하기", "Start with your own data")),
        link_html("explain", Text("교재의 출력 해설 보기", "Explain a printout from your book")),
        join_html(),
    )
    return tag("p", "".join(ways), "links start")


def welcome() -> None:
    with st.container(key="hero"):
        pitch, sample = st.columns([5, 6], gap="large", vertical_alignment="center")
    with pitch:
        prose.show(tag("h1", _TITLE), tag("p", _LEAD, "lead"), ways_in(), style="hero")
    with sample:
        analysis = analyse(ModelSpec(bundled("cars"), "dist ~ speed"))
        printout = analysis.summary.printout
        notes = notes_for(summary_of(analysis.fit), printout)
        show_printout(printout, analysis.summary.code, notes, {"estimate:speed": "proof"})
        prose.caption(HINT)
