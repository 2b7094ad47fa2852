"""What surrounds every page: style, scripts, the menu, and the last word on an error."""

import streamlit as st

from core.text import Text
from pages.assets import asset, style_sheet
from pages.html.language import lang
from pages.html.links import TITLES
from pages.html.prose import NAME, notice_html, tag
from pages.sharing.toolbar import page_tools
from pages.shell.language import language_script, settle_language
from pages.shell.menu import menu
from pages.widgets.autosave import autosave
from pages.widgets.direct import taking_direct_presses
from pages.widgets.document import collecting_results
from pages.widgets.large_type import projector_script
from pages.widgets.navigation import page_file
from pages.widgets.prose import notice, show
from pages.widgets.turns import taking_turns

_SCRIPTS = (
    "scheme.js",
    "page.js",
    "figures.js",
    "menu.js",
    "connection.js",
    "keyboard.js",
    "turns.js",
    "wording.js",
    "lesson.js",
    "glossary.js",
    "solutions.js",
    "result_tools.js",
)
_OFFLINE = Text(
    "서버와 연결이 끊겨 다시 연결하는 중입니다. 이 컴퓨터에서 실행했다면 명령 창이 열려 있는지 확인하세요.",
    "The connection is lost. Trying again. If you started the app on this computer, check that it is still running.",
)


def show_page() -> None:
    settle_language()
    pages = {
        name: st.Page(page_file(name), title=title.plain(lang()), url_path=name, default=name == "home")
        for name, title in TITLES.items()
    }
    current = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(f"{current.title} · {NAME.plain(lang())}", asset("icon.svg"), layout="wide")
    st.html(f"<style>{style_sheet()}</style>")
    script = language_script() + "".join(map(asset, _SCRIPTS)) + projector_script()
    # In a block, since the script runs again when the language changes, and may then declare nothing twice.
    script += f"{{{asset('plots.js')}{asset('charts.js')}}}"
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    offline = tag("div", notice_html(_OFFLINE, tone="error"), "offline")
    show(menu(current.url_path or "home"), offline, style="menu")
    page = current.url_path
    with autosave(), taking_turns(), taking_direct_presses(), page_tools(page), collecting_results(page):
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
