"""The four plots of R's `plot(fit)`."""

from functools import partial

import streamlit as st

from core.explain.verdict import Check
from core.markup import Tone
from core.methods.regression.charts.panels import panel_chart
from core.methods.regression.diagnostics.panels import PANEL_NAMES, PanelName, has_panels, panel
from core.methods.regression.readings.assumptions import checks
from core.methods.regression.readings.residual_plots import guide
from core.text import NO_TEXT, Text
from pages.diagnostics.row_order import row_order_switch
from pages.html.prose import definitions
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.chart import sampling_caption, show_chart
from pages.widgets.current_model import code_parts
from pages.widgets.direct import allow_direct, part

_TONES: dict[bool | None, Tone] = {True: "caution", False: "good", None: "plain"}


def _panel_card(work: Workspace, name: PanelName) -> None:
    analysis = work.analysis
    drawn = panel(analysis.fit, name)
    advice = guide(drawn, analysis.spec.logistic, analysis.fit.is_weighted)
    prose.heading(advice.heading, advice.shows)
    show_chart(panel_chart(drawn), name, advice.heading)
    prose.show(definitions((Text("괜찮을 때", "Fine"), advice.fine), (Text("의심할 때", "Trouble"), advice.trouble)))


def _findings(work: Workspace) -> list[Check]:
    fit = work.analysis.fit
    return [] if fit.caveat else checks(fit, work.dataset.about.in_time_order)


def _show_findings(work: Workspace, name: PanelName | None) -> None:
    for check in _findings(work):
        if check.panel == name:
            prose.notice(check.sentence, tone=_TONES[check.doubted])


def show(work: Workspace) -> None:
    part("sampling", lambda: sampling_caption(work.analysis.fit.n))
    cells = dict(zip(PANEL_NAMES, [*st.columns(2, border=True), *st.columns(2, border=True)], strict=True))
    # The plots come first, since the tests take longer.
    for kind, show_part in ("plot", _panel_card), ("findings", _show_findings):
        for name, cell in cells.items():
            with cell:
                part(f"{kind}_{name}", partial(show_part, work, name))
    part("findings", partial(_show_findings, work, None))
    if _findings(work) and not work.analysis.spec.logistic:
        row_order_switch(work)
    code_parts(lambda: work.analysis.script("par(mfrow = c(2, 2))", "plot(fit)"), work.dataset, NO_TEXT)
    allow_direct(lambda: (has_panels(work.analysis.fit), work.analysis.fit.caveat))
