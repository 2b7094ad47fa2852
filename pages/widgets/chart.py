"""A Plotly figure on a page."""

import streamlit as st

from core.figures.canvas import MOST_POINTS, Chart, as_json
from core.text import Text
from pages.widgets.assets import asset
from pages.widgets.language import lang
from pages.widgets.prose import caption


def show_chart(figure: Chart, key: str, label: Text) -> None:
    """`label` stands in for the picture in a screen reader."""
    mount = st.components.v2.component(
        "chart", html='<div class="chart" role="img"></div>', js=asset("chart.js"), isolate_styles=False
    )
    mount(key=f"chart_{key}", data={"figure": as_json(figure), "label": label.plain(lang())})


def sampling_caption(rows: int) -> None:
    if rows > MOST_POINTS:
        caption(
            Text(
                f"점은 {rows:,}개 중 극단값을 포함한 {MOST_POINTS:,}개 이하만 그립니다. "
                "선과 통계량은 모든 행으로 계산합니다.",
                f"Up to {MOST_POINTS:,} of the {rows:,} points are drawn, with the extremes. "
                "Lines and statistics use every row.",
            )
        )
