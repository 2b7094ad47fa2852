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
# The theme has the system's fonts. Until it arrives, Streamlit would fetch 170 KB of its own for an empty page.
# The first run also sets the page's language, which ends this rule.
_FONT_PRELOAD = re.compile(r'<link\s+rel="preload"[^>]*as="font"[^>]*>')
_SYSTEM_FONT = "<style>html:not([lang]) * { font-family: sans-serif !important }</style>"


@cache
def _html() -> str:
    page = (FRONT_END / "index.html").read_text(encoding="utf-8")
    page = _FONT_PRELOAD.sub(_SYSTEM_FONT, page).replace('<html lang="en">', "<html>")
    # Modules run in the page's order.
    first = f'<script type="module">{asset("older_browsers.js")}</script>'
    # Streamlit would ask for these only on meeting the element, and then for their imports, a round trip each.
    ahead = (f'<link rel="modulepreload" crossorigin href="{each}">' for each in element_scripts(*_ON_EVERY_PAGE))
    return page.replace("<script", f"{first}<script", 1).replace("</head>", f"{''.join(ahead)}</head>")


async def _front_page(request: Request) -> HTMLResponse:
    return HTMLResponse(_html(), headers={"Cache-Control": "no-cache"})


FRONT_PAGE_ROUTES = [Route(f"/{name}", _front_page) for name in ("", *TITLES)]
