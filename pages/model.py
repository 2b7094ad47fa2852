"""Model: fit a regression and read what R prints."""

import streamlit as st

from core.explain.notes import anova_notes, summary_notes
from core.text import Text
from pages.widgets import model_views, prose
from pages.widgets.current_model import onward, r_code
from pages.widgets.model_form import model_form
from pages.widgets.printout import HINT, show_printout
from pages.widgets.workspace import workspace

work = workspace()
prose.title(
    Text("모형", "Model"),
    Text(
        "변수를 고르거나 모형식을 쓰면 바로 적합합니다.",
        "Choose variables or type a formula, and it is fitted at once.",
    ),
)
with st.container():
    model_form(work)

analysis = work.analysis
fit, summary = analysis.fit, analysis.summary
with st.container():
    model_views.fitted_equation(fit)
    prose.notice(*analysis.remarks, tone="caution")
    if work.upload and work.dataset.uploaded:
        prose.notice(work.upload.remark)
output, reading = st.columns([4, 3], gap="large")
with output:
    prose.heading(Text("R 출력", "R output"), HINT)
    show_printout(summary.printout, summary.code, summary_notes(fit, summary.printout))
    prose.heading(
        Text("이탈도 분석표", "Analysis of deviance") if analysis.spec.logistic else Text("분산분석표", "ANOVA table"),
        Text(
            "항을 위에서부터 하나씩 넣으며 검정하므로 순서에 따라 값이 달라집니다.",
            "Terms enter from the top, so their order matters.",
        ),
    )
    show_printout(analysis.anova.printout, analysis.anova.code, anova_notes(fit, analysis.anova.printout))
with reading:
    model_views.plain_reading(analysis)
plot, script = st.columns([4, 3], gap="large")
with plot:
    model_views.fitted_plot(fit)
with script:
    prose.heading(
        Text("R 코드", "R code"), Text("R에 붙여 넣으면 같은 결과가 나옵니다.", "Paste it into R for the same output.")
    )
    r_code(analysis.script(summary.code, analysis.anova.code), work.dataset)
onward("diagnostics", "selection")
