"""A Plotly figure on a page."""

import plotly.graph_objects as go
import streamlit as st

from core.figures.canvas import MOST_POINTS
from core.text import Text
from pages.widgets.prose import caption


def show_chart(figure: go.Figure, key: str) -> None:
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})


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
