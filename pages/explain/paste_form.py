"""The ways to bring a printout: as text, as a picture, or typed into an empty table."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.analyses.model_spec import ModelSpec
from core.methods.regression.analysis.fitted_model import analyse
from core.pasted import photo
from core.pasted.empty_tables import empty_anova_table, empty_summary
from core.pasted.reader import ReadPrintouts, read_printouts
from core.tables.catalogue import bundled
from core.text import Text
from pages.html.language import lang, t
from pages.server.streamlit_internals import UploadedFile
from pages.server.uploads import uploaded_content
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.errors import show_problem
from quizzes.store.allowances import MEGABYTE
from quizzes.store.pastes import Paste

# In the session: the page is to scroll to the explanation, which on a phone starts below the form.
JUST_PASTED = "just_pasted"
_WHAT_IS_READ = Text(
    "R의 summary(lm, glm), anova, step, cor.test, t.test, chisq.test 같은 검정, confint, vif, 주성분 요약, "
    "교재의 분산분석표와 계수표, statsmodels·Excel·SPSS의 회귀 결과를 읽습니다. "
    "일부만 있거나 ( ㉠ ) 같은 빈칸이 있어도 됩니다.",
    "It reads R's summary of lm and glm, anova, step, tests such as cor.test, t.test and chisq.test, confint, vif and "
    "principal components; a textbook's ANOVA or coefficient table; and regressions from statsmodels, Excel and SPSS. "
    "An excerpt will do, and so will blanks such as ( A ).",
)
_EMPTY_TABLES = {
    Text("분산분석표", "ANOVA table"): empty_anova_table(),
    Text("계수표: 독립변수 1개", "Coefficients: one predictor"): empty_summary(),
    Text("계수표: 독립변수 2개", "Coefficients: two predictors"): empty_summary(("x1", "x2")),
    Text("계수표: 독립변수 3개", "Coefficients: three predictors"): empty_summary(("x1", "x2", "x3")),
}


def _take(work: Workspace, read: Callable[[], ReadPrintouts]) -> None:
    with work.attempt("paste"):
        found = read()
        work.pastes.keep(Paste(found.printouts, found.remarks))
        st.session_state[JUST_PASTED] = True


def _take_text(work: Workspace) -> None:
    _take(work, partial(read_printouts, st.session_state["pasted_text"]))


def _take_example(work: Workspace) -> None:
    printout = analyse(ModelSpec(bundled("cars"), "dist ~ speed")).summary.printout
    st.session_state["pasted_text"] = printout.text.strip().replace(printout.figures["statistic:speed"].shown, "( A )")
    _take_text(work)


def _take_picture(work: Workspace, key: str) -> None:
    if isinstance(file := st.session_state[key], UploadedFile):
        # A new key empties the control, so that the picture is not held on to and can be chosen again.
        st.session_state["pictures"] += 1
        with uploaded_content(file) as content:
            picture = content.read(photo.MEGABYTES * MEGABYTE + 1)
        with st.spinner(t("사진을 읽는 중…", "Reading the picture…")), work.tables.holdings.heavy_work():
            _take(work, partial(photo.read_picture, picture))


def _picture(work: Workspace) -> None:
    if not photo.is_available():
        with st.expander(t("사진으로 올리려면", "To upload a photo"), icon=":material/photo_camera:"):
            prose.caption(photo.HOW_TO_ADD)
        return
    key = f"picture_{st.session_state.setdefault('pictures', 0)}"
    label = t("또는 사진이나 화면 캡처 올리기", "Or upload a photo or screenshot")
    st.file_uploader(label, key=key, on_change=partial(_take_picture, work, key), max_upload_size=photo.MEGABYTES)
    st.html(f"<style>.stApp {{ --largest-file: '{photo.MEGABYTES} MB'; }}</style>")


def _empty_tables(work: Workspace) -> None:
    label = t("빈 표에 직접 입력", "Type into an empty table")
    tables = {name.plain(lang()): table for name, table in _EMPTY_TABLES.items()}
    if name := st.menu_button(label, list(tables), key="empty_table", type="tertiary", icon=":material/edit:"):
        _take(work, partial(ReadPrintouts, (tables[name],)))


def show(work: Workspace) -> None:
    text, other_ways = st.columns([4, 3], gap="large")
    with text, st.form("paste", border=False):
        with st.container(key="editor"):
            st.text_area(
                t("출력 붙여 넣기", "Paste the output"), key="pasted_text", height=120 if work.pastes.id else 240
            )
        st.form_submit_button(
            t("해설 보기", "Explain it"), key="explain", on_click=partial(_take_text, work), type="primary"
        )
    with other_ways:
        _picture(work)
        with st.container(horizontal=True, vertical_alignment="center"):
            example = partial(_take_example, work)
            st.button(
                t("예시 보기", "Try an example"),
                "example",
                on_click=example,
                type="tertiary",
                icon=":material/lightbulb:",
            )
            _empty_tables(work)
        if not work.pastes.id:
            prose.caption(_WHAT_IS_READ)
    with st.container():
        show_problem(work, "paste")
        work.problems.pop("paste", None)
