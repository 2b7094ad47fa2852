"""What surrounds every page: style, the bar of links, the language switch, and the last word on an error."""

from functools import cache
from pathlib import Path

import streamlit as st

from core.text import Text
from pages.widgets.language import lang, language_switch, remember_language
from pages.widgets.navigation import TITLES, page_file
from pages.widgets.prose import notice, show, tag

NAME = Text("회귀 연습장", "regstudy")


@cache
def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")


def show_page() -> None:
    remember_language()
    pages = {
        name: st.Page(page_file(name), title=title.plain(lang()), url_path=name, default=name == "home")
        for name, title in TITLES.items()
    }
    current = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(f"{current.title} · {NAME.plain(lang())}", _asset("icon.svg"), layout="wide")
    st.html(f"<style>{_asset('page.css')}{_asset('printout.css')}</style>")
    with st.container(key="bar", horizontal=True, vertical_alignment="center"):
        with st.container(key="brand", width="content"):
            show(tag("span", NAME, "brand"))
        with st.container(key="links", horizontal=True, wrap=False, gap=None):
            for name, page in pages.items():
                with st.container(key="here" if page is current else f"link_{name}", width="content"):
                    st.page_link(page)
        language_switch()
        script = f"document.documentElement.lang = '{lang()}';{_asset('page.js')}"
        with st.container(key="script"):
            st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    current.run()


def apologise(error: Exception) -> bool:
    """Streamlit has logged the traceback. The learner gets a sentence."""
    notice(
        Text(
            "이 화면을 만드는 중에 예상하지 못한 문제가 생겼습니다. 다른 모형이나 데이터로 바꾸어 보세요.",
            "Something unexpected went wrong while making this page. Try another model or dataset.",
        ),
        tone="error",
    )
    return True
