"""A Plotly figure on a page."""

import re
from collections.abc import Callable
from html import escape

import streamlit as st

from core.charts.canvas import Chart, as_json, sampling_note, thinning_note
from core.charts.drawing_notes import drawing_note
from core.charts.drawings import drawing_chart
from core.exports.results import Plots, axis_titles
from core.script.plots import Drawing, Pairs
from core.text import NO_TEXT, Text
from pages.assets import asset
from pages.html.language import lang, t
from pages.html.result_tools import json_attribute, result_tools
from pages.widgets.prose import caption, heading, show

_NOT_IN_A_FILE_NAME, _LONGEST_FILE_NAME = re.compile(r'[\x00-\x1f\\/:*?"<>|]'), 70
# One such as "Scatter plot" does not say what is plotted.
_SHORT_LABEL = 12


def _file_name(chart: Chart, label: str) -> str:
    """One that Windows takes."""
    axes = axis_titles(chart)
    name = label if axes in label or len(label) > _SHORT_LABEL else f"{label} ({axes})"
    return f"{' '.join(_NOT_IN_A_FILE_NAME.sub(' ', name).split())[:_LONGEST_FILE_NAME].strip('. ') or 'plot'}.png"


def show_chart(
    chart: Chart,
    key: str,
    label: Text,
    on_pick: Callable[[list[int], bool], None] | None = None,
    note: Text = NO_TEXT,
) -> Plots:
    """`label` stands in for the picture in a screen reader. In a document it is the caption, above the `note`.

    `on_pick` gets the `customdata` of the points that the learner picks, and whether it was one click.
    """
    figure, name = as_json(chart), label.plain(lang()) or t("그림", "Plot")
    tools = result_tools(
        [plots := Plots((figure,), label, note + thinning_note(chart))], picture=_file_name(chart, name)
    )
    if on_pick is None:
        picture = f'<div class="chart" role="img" aria-label="{escape(name)}"></div>'
        data = f'data-chart="{escape(key)}" data-plot="{json_attribute(figure)}"'
        show(f'<div class="chart-frame" {data}>{picture}{tools}</div>')
        return plots
    mount = st.components.v2.component(
        "picking_chart",
        html='<div class="chart-frame"><div class="chart" role="img"></div><div></div></div>',
        js=asset("plots.js") + asset("picking_chart.js"),
        isolate_styles=False,
    )
    mount(
        key=f"chart_{key}",
        data={"figure": figure, "label": name, "tools": tools},
        on_picked_change=lambda: on_pick(*st.session_state[f"chart_{key}"].picked),
    )
    return plots


def show_plot(title: Text, chart: Chart, key: str, hint: Text = NO_TEXT, rows: int = 0) -> None:
    heading(title, hint)
    show_chart(chart, key, title)
    sampling_caption(rows)


def sampling_caption(rows: int) -> None:
    if note := sampling_note(rows):
        caption(note)


def show_drawing(drawing: Drawing, key: str) -> Plots:
    """What R code has plotted. Returns it as a document would have it."""
    chart, note = drawing_chart(drawing), drawing_note(drawing)
    unnamed = Text("산점도 행렬", "Scatterplot matrix") if isinstance(drawing, Pairs) else NO_TEXT
    shown = show_chart(
        chart,
        key,
        Text.verbatim(drawing.title or axis_titles(chart)) or unnamed,
        note=note if isinstance(drawing, Pairs) else NO_TEXT,
    )
    if note:
        caption(note)
    return shown
