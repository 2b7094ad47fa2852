"""What surrounds every page: style, the bar of links, the language switch, and the last word on an error."""

import streamlit as st

from core.text import NO_TEXT, Text
from pages.widgets.assets import asset, style_sheet
from pages.widgets.language import lang, language_script, language_switch, settle_language
from pages.widgets.learner import learner
from pages.widgets.navigation import TITLES, menu, page_file
from pages.widgets.page_tools import page_tools
from pages.widgets.projector import projector_script
from pages.widgets.prose import notice, show, tag
from pages.widgets.store_notice import show_store_problem, storing
from quizzes.store.learners import register

NAME = Text("회귀 연습장", "regstudy")


def _save() -> None:
    """A run that is cut short leaves its changes to the next."""
    register(learner())
    if work := st.session_state.get("workspace"):
        # Imported here so that the home page is painted before the statistics libraries load.
        from pages.widgets.keeping import save

        save(work)


def show_page() -> None:
    settle_language()
    pages = {
        name: st.Page(page_file(name), title=title.plain(lang()), url_path=name, default=name == "home")
        for name, title in TITLES.items()
    }
    current = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(f"{current.title} · {NAME.plain(lang())}", asset("icon.svg"), layout="wide")
    st.html(f"<style>{style_sheet()}</style>")
    script = language_script() + asset("page.js") + asset("keyboard.js") + projector_script()
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    with st.container(key="bar", horizontal=True, vertical_alignment="center"):
        show(tag("span", NAME, "brand"), menu(current.url_path or "home"), style="menu")
        language_switch()
    notices = st.container()
    with page_tools(current.url_path):
        current.run()
    with storing():
        _save()
    with notices:
        show_store_problem()
        notice(getattr(st.session_state.get("workspace"), "unrestored", NO_TEXT), tone="caution")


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
