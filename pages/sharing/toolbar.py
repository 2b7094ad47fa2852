"""What an analysis page has for a class: a link to it, and large type. Also the way in for such a link."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeGuard, get_args

import streamlit as st

from core.text import Text
from pages.html.language import lang, t
from pages.session.workspace import workspace
from pages.sharing.link_contents import Target
from pages.sharing.link_format import PARAMETER, LinkedPage
from pages.sharing.open_link import receive_link
from pages.sharing.share_panel import link_panel
from pages.widgets.direct import forbid_direct
from pages.widgets.large_type import projector_button
from pages.widgets.prose import show

SHARE = Text("QR 코드로 공유", "Share a link")


def is_linked(page: str) -> TypeGuard[LinkedPage]:
    return page in get_args(LinkedPage)


def _toggle_link(page: LinkedPage) -> None:
    if st.session_state.pop("linking", None) != page:
        st.session_state["linking"] = page


@contextmanager
def page_tools(page: str) -> Iterator[None]:
    """Around a page, since a link is opened before it, and made of what it has shown."""
    if st.session_state.get("linking") != page:
        st.session_state.pop("linking", None)
    if not is_linked(page):
        yield
        return
    with st.container():
        receive_link(st.query_params.pop(PARAMETER) if PARAMETER in st.query_params else None)
    is_open = "linking" in st.session_state
    with st.container(key="page_tools", horizontal=True, gap="xsmall", width="content"):
        show(projector_button(compact=True))
        st.button(
            t("공유 창 닫기", "Close the link") if is_open else SHARE.plain(lang()),
            "link_here",
            on_click=partial(_toggle_link, page),
            type="tertiary",
            icon=":material/close:" if is_open else ":material/qr_code:",
        )
    below = st.container()
    with workspace().table.working():
        yield
    if is_open:
        forbid_direct()  # The link holds the formula.
        with below, st.container(border=True, key="link_panel"):
            link_panel(Text("이 화면의 링크", "A link to this page"), Target(page))
