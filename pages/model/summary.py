"""The summary and the sequential table, with their reading."""

from functools import partial

import streamlit as st

from core.analyses.run_code import script_of
from core.methods.regression.analysis.fitted_model import FittedModel
from core.methods.regression.readings.summary import read_fit
from core.methods.spss.analysis import spss_code
from core.text import Text
from pages.html.printout import HINT, outputs_html
from pages.model.spss import show_spss
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.controls import segments
from pages.widgets.current_model import code_parts
from pages.widgets.direct import allow_direct, part
from pages.widgets.fitted_line import fitted_plot_parts
from pages.widgets.layout import wide_and_narrow
from pages.widgets.printout import show_outputs

_STYLES = {"r": Text.same("R"), "spss": Text.same("SPSS")}


def _anova(analysis: FittedModel) -> None:
    prose.heading(
        Text("이탈도 분석표", "Analysis of deviance") if analysis.spec.logistic else Text("분산분석표", "ANOVA table"),
        Text(
            "항을 위에서부터 하나씩 넣으며 검정하므로 순서에 따라 값이 달라집니다.",
            "Terms enter from the top, so their order matters.",
        ),
    )
    show_outputs(analysis.anova)


def _reading(work: Workspace) -> None:
    order = Text("시험에서 묻는 순서대로 읽습니다.", "In the order that the exam asks.")
    prose.reading(read_fit(work.analysis.fit, work.dataset.about.in_time_order), order)


def _script(analysis: FittedModel, as_spss: bool) -> str:
    return analysis.script(script_of(analysis.summary, analysis.anova), *(spss_code(analysis.fit) if as_spss else ()))


def show(work: Workspace) -> None:
    output, read = wide_and_narrow()
    with output:
        as_spss = work.views.get("coefficients") == "spss"
        with st.container(key="output_style", horizontal=True, vertical_alignment="center"):
            title = Text("SPSS식 표", "SPSS tables") if as_spss else Text("R 출력", "R output")
            part("output_heading", partial(prose.heading, title, HINT))
            choose = partial(work.views.__setitem__, "coefficients")
            segments(
                "coefficients", Text("표의 모양", "Style of the tables"), _STYLES, "spss" if as_spss else "r", choose
            )
        if as_spss:
            part("spss", lambda: show_spss(work.analysis.fit))
        else:
            part("summary", lambda: prose.show(outputs_html(work.analysis.summary), style="summary"))
            part("anova", lambda: _anova(work.analysis))
    with read:
        part("reading", partial(_reading, work))
    plot, script = wide_and_narrow()
    with plot:
        fitted_plot_parts(work)
    with script:
        code_parts(lambda: _script(work.analysis, as_spss), work.dataset)
    # The options' boxes are Streamlit's, and follow the formula.
    if not work.views.get("options"):
        allow_direct()
