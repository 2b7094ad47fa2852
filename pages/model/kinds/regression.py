"""A linear or logistic model: its form, and its views."""

import streamlit as st

from core.explain.reading_step import cannot_be_read
from core.methods.regression.export.contents import regression_contents
from core.text import LearnerError, Text
from pages.model import classification, comparison, intervals, prediction, summary, term_tests, train_test
from pages.model.downloads import Offer, model_downloads
from pages.model.first_model import ask_for_model
from pages.model.options import model_options
from pages.model.pins import pin_bar
from pages.server.streamlit_internals import DeltaGenerator
from pages.state.workspace import Workspace
from pages.widgets import prose, settings
from pages.widgets.current_model import excluded_rows, onward
from pages.widgets.direct import part
from pages.widgets.errors import show_hints, show_problem
from pages.widgets.fitted_line import fitted_equation
from pages.widgets.form import show_form
from pages.widgets.model_form import model_fields, show_model_problem

# Each tab's label, view and lesson.
_LINEAR_VIEWS = {
    "summary": (Text("요약", "Summary"), summary.show, ("significance", "summary")),
    "terms": (Text("분산분석", "ANOVA"), term_tests.show, ("anova", "sums")),
    "intervals": (Text("신뢰구간·표준화", "Intervals and β"), intervals.show, ("significance", "intervals")),
    "forecast": (Text("예측", "Predict"), prediction.show, ("least-squares", "intervals")),
    "comparison": (Text("모형 비교", "Compare"), comparison.show, ("anova", "compare")),
    "holdout": (Text("훈련·시험", "Train and test"), train_test.show, ("regularisation", "overfitting")),
}
_LOGISTIC_VIEWS = {
    "summary": (Text("요약", "Summary"), summary.show, ("logistic", "summary")),
    "terms": (Text("이탈도 분석", "Deviance"), term_tests.show, ("logistic", "deviance")),
    "intervals": (Text("오즈비", "Odds ratios"), intervals.show, ("logistic", "odds-ratio")),
    "forecast": (Text("예측", "Predict"), prediction.show, ("logistic", "probability")),
    "classification": (Text("분류", "Classify"), classification.show, ("logistic", "classification")),
    "comparison": (Text("모형 비교", "Compare"), comparison.show, ("logistic", "deviance")),
    "holdout": _LINEAR_VIEWS["holdout"],
}


def show(work: Workspace, form: DeltaGenerator) -> None:
    try:
        analysis = work.analysis
    except LearnerError as error:
        ask_for_model(work, form, error)
        return
    with form:
        show_form(work, "model_form", lambda: model_fields(work.typed, work.analysis.spec, work.refit))
        model_options(work)
    with st.container():
        show_model_problem(work)
        with st.container(key="equation", horizontal=True, vertical_alignment="center"):
            part("equation", lambda: fitted_equation(work.analysis.fit))
            pin_bar(work)
        show_problem(work, "pins")
        part("remarks", lambda: prose.notice(*work.analysis.remarks, tone="caution"))
        excluded_rows()
        if work.shown_upload:
            prose.notice(work.shown_upload.remark)
    views = _LOGISTIC_VIEWS if analysis.spec.logistic else _LINEAR_VIEWS
    _, show_view, lesson = views[shown := settings.view("model", views)]
    with st.container(key=f"view_{shown}"), show_hints():
        if shown not in ("summary", "comparison") and (reason := analysis.fit.caveat):
            prose.reading(cannot_be_read(reason))
        else:
            show_view(work)
    recalled = work.recall_analysis()
    model_downloads(work, Offer(lambda _: regression_contents(recalled())))
    onward(lesson, "diagnostics", "selection")
