"""A fit's equation, and its line among the data."""

from collections.abc import Iterable
from functools import partial

from core.exports.contents import held_note
from core.methods.regression.charts.predictions import fitted_chart, overlay_chart
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.logistic import LogisticFit
from core.methods.regression.fit.summary import summary_of
from core.methods.regression.notes.coefficient_meanings import equation
from core.methods.regression.readings.summary import equation_legend
from core.models.fitted_lines import Curves, lines_along, lines_like, raw_predictors
from core.text import Text
from pages.html.fields import Field, one_of
from pages.html.prose import tag
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.chart import sampling_caption, show_chart
from pages.widgets.direct import part
from pages.widgets.errors import show_errors
from pages.widgets.form import show_form
from pages.widgets.settings import select

_ALONG = Text("가로축", "x axis")


def fitted_equation(fit: Fit) -> None:
    summary = summary_of(fit)
    legend = equation_legend(summary)
    if isinstance(fit, LogisticFit):
        legend = Text.same("logit(p) = log(p / (1 − p)).") + legend
    prose.show(
        tag("h2", Text("추정된 회귀식", "Fitted equation"), "eyebrow"),
        tag("p", " ".join(tag("span", Text.same(piece)) for piece in equation(summary)), "equation"),
        tag("p", legend, "muted"),
        style="fitted",
    )


def along_picker(names: list[str]) -> str:
    return select("along", _ALONG, names) if len(names) > 1 else names[0]


def held_caption(lines: Curves) -> None:
    if held := held_note(lines):
        prose.caption(held + Text("점은 고정하지 않은 실제 값입니다.", "The points are the raw data."))


def _plot_title(fit: Fit) -> Text:
    curve = Text("적합 곡선", "fitted curve") if isinstance(fit, LogisticFit) else Text("적합선", "fitted line")
    return Text(f"데이터와 {curve.ko}", f"The data and the {curve.en}")


def _plot(fit: Fit, along: str | None) -> None:
    if along is None:
        prose.notice(Text("독립변수를 고르면 그림이 나옵니다.", "Choose a predictor to see the plot."))
        return
    with show_errors("plain"):
        lines = lines_along(fit, along)
        show_chart(fitted_chart(fit, lines), "fitted", _plot_title(fit), note=held_note(lines))
        held_caption(lines)
        sampling_caption(fit.n)


def fitted_plot(fit: Fit) -> None:
    prose.heading(_plot_title(fit))
    _plot(fit, along_picker(names) if (names := raw_predictors(fit)) else None)


def fitted_plot_parts(work: Workspace) -> None:
    """`fitted_plot` of the table's model, for a page that takes direct presses."""

    def along() -> str | None:
        names, wanted = raw_predictors(work.analysis.fit), work.settings.get("along")
        return wanted if wanted in names else next(iter(names), None)

    def fields() -> list[Field]:
        names, keep = raw_predictors(work.analysis.fit), partial(work.settings.__setitem__, "along")
        return [one_of("along", _ALONG, names, along() or "", keep)] if len(names) > 1 else []

    part("fitted_heading", lambda: prose.heading(_plot_title(work.analysis.fit)))
    show_form(work, "along", fields)
    part("fitted_plot", lambda: _plot(work.analysis.fit, along()))


def response_plot(fits: Iterable[Fit]) -> None:
    """For a model with several responses, one at a time."""
    named = {fit.response_label: fit for fit in fits}
    fitted_plot(named[select("plotted_response", Text("그릴 종속변수", "Response to plot"), list(named))])


def overlaid_plot(fits: dict[str, Fit]) -> None:
    """Two fits along a predictor that they share, with any other at its usual value."""
    first, second = fits.values()
    if not (names := [name for name in raw_predictors(first) if name in raw_predictors(second)]):
        return
    held = Text(
        "다른 변수는 평균이나 최빈값에 고정했습니다.", "Any other predictor is held at its mean or commonest value."
    )
    prose.heading(title := Text("두 적합선", "The two fits"), held)
    with show_errors("plain"):
        along = along_picker(names)
        drawn = {name: (fit, lines_like(fit, first, along)) for name, fit in fits.items()}
        if len({lines.categorical for _, lines in drawn.values()}) == 1:
            show_chart(overlay_chart(drawn), "overlay", title, note=held)
            sampling_caption(first.n)
