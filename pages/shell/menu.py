"""The bar at the top of every page. A narrow screen shows the study pages, and folds the rest under one button."""

from core.text import Text
from pages.html.language import lang
from pages.html.links import TITLES, PageName, anchor
from pages.html.prose import NAME, markup, tag
from pages.manual.files import MANUAL, Guide, guide_page
from pages.sharing.toolbar import SHARE, is_linked
from pages.shell.language import language_switch

_STUDY: tuple[PageName, ...] = ("home", "learn", "quiz", "exam", "review")
_ANALYSIS: tuple[PageName, ...] = ("data", "model", "diagnostics", "selection", "console", "explain")


def _guide_link(current: str) -> str:
    """To the guide of whoever uses this page. It opens in another tab, so that they keep their place."""
    guide: Guide = "candidate" if current in _STUDY else "student" if current in _ANALYSIS else "teacher"
    label = markup(Text("사용법", "Guide"))
    return f'<a class="guide" href="{MANUAL}{guide_page(guide, lang())}" target="_blank">{label}</a>'


def menu(current: str) -> str:
    """HTML. menu.js opens and shuts it."""

    def entries(*names: PageName) -> str:
        return "".join(
            anchor(name, markup(TITLES[name]), 'aria-current="page"' if name == current else "") for name in names
        )

    skip = f'<a class="skip" href="#stMain">{markup(Text("본문으로 건너뛰기", "Skip to the page"))}</a>'
    opener = (
        f'<button class="opener" aria-expanded="false" aria-current="{str(current not in _STUDY).lower()}">'
        f"{tag('span', Text('더보기', 'More'))}</button>"
    )
    analysis = tag("p", Text("직접 분석하기", "Analyse data")) + entries(*_ANALYSIS)
    share = tag("button", SHARE, "share") if is_linked(current) else ""
    teaching = tag("p", Text("함께 공부하기", "With a class")) + entries("classroom") + share
    more = tag("div", analysis, "group") + tag("div", teaching, "group") + _guide_link(current) + language_switch()
    pages = tag("div", entries(*_STUDY), "study") + opener + tag("div", more, "more")
    return tag("span", NAME, "brand") + tag("nav", skip + pages)
