"""The manual in the app: plain pages, with no script and no Streamlit session."""

from functools import cache
from html import escape
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from core.text import Text
from pages.assets import asset
from pages.html.language import LANGUAGE_NAMES, lang, use_language
from pages.html.prose import NAME, markup, tag
from pages.manual.files import MANUAL, READERS, ROOT, guide_page, in_language, language_of, manual_files, source_of
from pages.server.plain_page import plain_page
from quizzes.export.player import player_style

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:",
}
_NO_SUCH_PAGE = Text("설명서에 그런 페이지가 없습니다.", "The manual has no such page.")


def _address_of(file: str) -> str | None:
    return MANUAL + file if file in manual_files() else None


def _bar(page: str) -> str:
    entries = {guide_page(guide, lang()): reader for guide, reader in READERS.items()}
    entries[in_language("README.md", lang())] = Text("전체 문서", "Index")
    tabs = "".join(
        f'<a href="{MANUAL}{each}" aria-current="{"page" if each == page else "false"}">{markup(label)}</a>'
        for each, label in entries.items()
    )
    switch = "".join(
        f'<a class="language" href="{address}" lang="{language}">{name}</a>'
        for language, name in LANGUAGE_NAMES.items()
        if language != lang() and (address := _address_of(in_language(page, language)))
    )
    links = tag("nav", tag("div", tabs, "study") + switch)
    return f'<div class="menu" role="banner"><a class="brand" href="/">{markup(NAME)}</a>{links}</div>'


@cache
def page_html(page: str) -> str:
    # Few visits need the manual, so the app starts without its parser.
    from pages.manual.article import article, article_style

    with use_language(language_of(page)):
        text = article(page, source_of(page), _address_of)
        back = f'<p class="to-app"><a class="link back" href="/">{markup(Text("앱으로 가기", "To the app"))}</a></p>'
        return (
            f'<!doctype html><html lang="{lang()}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(text.title)} · {markup(NAME)}</title>"
            f'<link rel="icon" href="data:image/svg+xml,{quote(asset("icon.svg"))}">'
            f"<style>{player_style()}{asset('menu.css')}{article_style()}</style>"
            f'<body class="stApp rs seat reader">{_bar(page)}<main>{text.html}{back}</main></html>'
        )


def _serve(request: Request) -> Response:
    if (file := request.path_params["file"]) not in manual_files():
        return plain_page(_NO_SUCH_PAGE, status=404)
    if file.endswith(".md"):
        return HTMLResponse(page_html(file), headers=_HEADERS)
    return FileResponse(
        ROOT / file, headers=_HEADERS, media_type="image/png" if file.endswith(".png") else "text/plain"
    )


MANUAL_ROUTE = Route(MANUAL + "{file:path}", _serve)
