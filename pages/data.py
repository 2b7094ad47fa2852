"""Data: choose or upload a table, and look at it."""

import streamlit as st

from core.tables.profile import profile_of
from core.text import Text
from pages.widgets import prose, table_views
from pages.widgets.data_source import dataset_picker, suggested_models, upload_report, uploader
from pages.widgets.workspace import workspace

work = workspace()
prose.title(
    Text("데이터", "Data"),
    Text(
        "내장 데이터를 고르거나 CSV, Excel 파일을 올리세요.", "Choose a bundled dataset, or upload a CSV or Excel file."
    ),
)
with st.container(border=True, key="form"):
    left, right = st.columns(2, gap="medium")
    with left:
        dataset_picker(work)
    with right:
        uploader(work)
upload_report(work)

profile = profile_of(work.dataset)
table_views.overview(work.dataset, profile)
suggested_models(work)
left, right = st.columns(2, gap="large")
with left:
    table_views.variables(work.dataset, profile)
with right:
    table_views.preview(work.dataset)
table_views.statistics(profile)
left, right = st.columns(2, gap="large")
with left:
    table_views.scatter(work.analysis, profile)
with right:
    table_views.heat_map(profile)
