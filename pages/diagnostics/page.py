"""Diagnostics: R's four plots, the assumptions, each predictor's plots, Box-Cox, influence and collinearity."""

import streamlit as st

from core.methods.regression.diagnostics.panels import has_panels
from core.text import Text
from pages.diagnostics import assumptions, box_cox, collinearity, influence, predictor_plots, residual_plots
from pages.session.workspace import workspace
from pages.widgets import prose, settings
from pages.widgets.chart import sampling_caption
from pages.widgets.current_model import model_cautions, model_facts, onward
from pages.widgets.errors import show_errors
from pages.widgets.model_form import formula_form, show_model_problem
from pages.widgets.open_table import ready_analysis

VIEWS = {
    "panels": (Text("네 가지 그림", "Four plots"), residual_plots.show, ("diagnostics", "plots")),
    "checklist": (Text("가정 점검표", "Assumptions"), assumptions.show, ("diagnostics", "assumptions")),
    "predictors": (Text("변수별 그림", "By predictor"), predictor_plots.show, ("diagnostics", "plots")),
    "box_cox": (Text("박스-콕스", "Box-Cox"), box_cox.show, ("diagnostics", "assumptions")),
    "influence": (Text("이상치·영향점", "Influence"), influence.show, ("diagnostics", "influence")),
    "collinearity": (Text("다중공선성", "Collinearity"), collinearity.show, ("collinearity", "vif")),
}

work = workspace()
prose.title(
    Text("회귀 진단", "Diagnostics"),
    Text(
        "검정이 놓치는 문제도 그림에는 드러납니다. 이름표가 붙은 점은 그림마다 가장 극단적인 행입니다.",
        "A plot can show a fault that a test misses. Each labels its most extreme rows.",
    ),
)
if analysis := ready_analysis(work):
    described, typed = st.columns(2, vertical_alignment="bottom")
    with described:
        model_facts(work)
    with typed:
        formula_form(work)
    with st.container():
        model_cautions(analysis)
    shown, reason = settings.view("diagnostics", VIEWS), analysis.fit.caveat
    _, show_view, lesson = VIEWS[shown]
    with st.container():
        show_model_problem(work)
        if reason:
            prose.notice(reason, tone="caution")
        if shown not in ("panels", "collinearity", "box_cox"):
            sampling_caption(analysis.fit.n)

    with st.container(key=f"view_{shown}"), show_errors("plain"):
        if has_panels(analysis.fit) and (shown == "panels" or not reason):
            show_view(work)
    onward(lesson, "selection")
