"""Streamlit's HTML page, made to load in older browsers, and sooner on a slow network."""

import re
from functools import cache

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from pages.assets import asset
from pages.html.links import TITLES
from pages.server.streamlit_internals import FRONT_END, element_scripts

_ON_EVERY_PAGE = ("Html", "BidiComponent", "Button")
# Streamlit's font is 170 KB, and the theme falls back on it only where it finds none of the system's. So it is not
# fetched before the first run, which sets the page's language, and text does not wait for it.
_FONT_PRELOAD = re.compile(r'<link\s+rel="preload"\s+href="([^"]*SourceSans[^"]*)"[^>]*>(.*)</head>', re.DOTALL)
_LATE_FONT = r"""\2<style>html:not([lang]) * { font-family: sans-serif !important }
@font-face { font-family: "Source Sans"; font-weight: 100 900; src: url(\1); font-display: swap }</style></head>"""


@cache
def _html() -> str:
    page = (FRONT_END / "index.html").read_text(encoding="utf-8")
    page = _FONT_PRELOAD.sub(_LATE_FONT, page).replace('<html lang="en">', "<html>")
    # Modules run in the page's order.
    first = f'<script type="module">{asset("older_browsers.js")}</script>'
    # Streamlit would ask for these only on meeting the element, and then for their imports, a round trip each.
    ahead = (f'<link rel="modulepreload" crossorigin href="{each}">' for each in element_scripts(*_ON_EVERY_PAGE))
    return page.replace("<script", f"{first}<script", 1).replace("</head>", f"{''.join(ahead)}</head>")


async def _front_page(request: Request) -> HTMLResponse:
    return HTMLResponse(_html(), headers={"Cache-Control": "no-cache"})


FRONT_PAGE_ROUTES = [Route(f"/{name}", _front_page) for name in ("", *TITLES)]
