"""What an analysis page has for a class: a link to it, and large type. Also the way in for such a link."""

from functools import partial
from typing import Literal, TypeGuard, get_args

import streamlit as st

from pages.widgets.language import t
from pages.widgets.projector import projector_button
from pages.widgets.prose import show

LinkedPage = Literal["data", "model", "diagnostics", "selection", "quiz"]
PARAMETER = "show"


def is_linked(page: str) -> TypeGuard[LinkedPage]:
    return page in get_args(LinkedPage)


def before_page(page: LinkedPage) -> None:
    # These are imported here so that the home page is painted before the statistics libraries load.
    from pages.widgets.link_opening import receive_link

    with st.container():
        receive_link(st.query_params.pop(PARAMETER) if PARAMETER in st.query_params else None)
    with st.container(key="page_tools", horizontal=True, gap="xsmall", width="content"):
        show(projector_button(compact=True))
        ask = partial(st.session_state.__setitem__, "linking", page)
        st.button(t("링크 공유", "Share a link"), "link_here", on_click=ask, type="tertiary", icon=":material/qr_code:")


def after_page(page: str) -> None:
    """The link is to what the page has just shown."""
    if st.session_state.get("linking") != page or not is_linked(page):
        st.session_state.pop("linking", None)
        return
    from pages.widgets.link_panel import link_panel

    title, close = t("이 화면의 링크", "A link to this page"), partial(st.session_state.pop, "linking", None)
    st.dialog(title, width="medium", on_dismiss=close)(link_panel)(page)
