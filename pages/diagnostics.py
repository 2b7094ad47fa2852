"""Diagnostics: the four plots of R's `plot(fit)`, each with how to read it."""

import streamlit as st

from core.diagnostics.panels import PANEL_NAMES, has_panels, panel
from core.explain.checks import Check, checks
from core.explain.notes import unreadable
from core.explain.plots import guide
from core.figures.diagnostic import panel_figure
from core.text import Text
from pages.widgets import prose
from pages.widgets.chart import sampling_caption, show_chart
from pages.widgets.current_model import model_bar, onward, r_code
from pages.widgets.model_form import formula_box, show_model_problem
from pages.widgets.workspace import workspace


def show_finding(check: Check) -> None:
    tones: dict[bool | None, prose.Tone] = {True: "caution", False: "good", None: "plain"}
    prose.notice(check.sentence, tone=tones[check.doubted])


work = workspace()
analysis = work.analysis
fit = analysis.fit
prose.title(
    Text("회귀 진단", "Diagnostics"),
    Text(
        "검정이 놓치는 문제도 그림에는 드러납니다. 이름표가 붙은 점은 그림마다 가장 극단적인 세 행입니다.",
        "A plot can show a fault that a test misses. Each labels its three most extreme rows.",
    ),
)
described, typed = st.columns(2, vertical_alignment="bottom")
with described:
    model_bar(analysis)
with typed:
    formula_box(work)
reason = unreadable(fit)
with st.container():
    show_model_problem(work)
    if reason:
        prose.notice(reason, tone="caution")
    sampling_caption(fit.n)

if has_panels(fit):
    findings = [] if reason else checks(fit)
    for name, cell in zip(PANEL_NAMES, [*st.columns(2, border=True), *st.columns(2, border=True)], strict=True):
        drawn = panel(fit, name)
        advice = guide(drawn, analysis.spec.logistic)
        with cell:
            prose.heading(advice.heading, advice.shows)
            show_chart(panel_figure(drawn), name, advice.heading)
            rows = ((Text("괜찮을 때", "Fine"), advice.fine), (Text("의심할 때", "Trouble"), advice.trouble))
            prose.show(prose.tag("dl", "".join(prose.tag("dt", label) + prose.tag("dd", text) for label, text in rows)))
            for check in findings:
                if check.panel == name:
                    show_finding(check)
    for check in findings:
        if check.panel is None:
            show_finding(check)
    prose.heading(Text("R 코드", "R code"))
    r_code(analysis.script("par(mfrow = c(2, 2))", "plot(fit)"), analysis.spec.dataset)
onward("selection")
