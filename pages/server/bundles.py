"""Streamlit's scripts and plotly.js, which are megabytes. A shared server compresses each once, and keeps it.

Streamlit sends its own uncompressed, since Starlette's middleware would compress them anew for every browser.
"""

import asyncio
import gzip
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.staticfiles import NotModifiedResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from core.sharing import is_shared
from pages.server.streamlit_internals import FRONT_END

_TYPES = {".js": "text/javascript", ".css": "text/css"}
_THREAD = ThreadPoolExecutor(1, "bundles")


class _Bundle(NamedTuple):
    file: Path
    # Streamlit's names change with their contents.
    cache_control: str = "public, immutable, max-age=31536000"


@cache
def _bundles() -> dict[str, _Bundle]:
    """By the path of their address."""
    own = (file for file in FRONT_END.glob("static/*/*") if file.suffix in _TYPES)
    plotly = _Bundle(Path(str(files("plotly"))) / "package_data" / "plotly.min.js", "max-age=86400")
    return {f"/{file.relative_to(FRONT_END).as_posix()}": _Bundle(file) for file in own} | {"/plotly.min.js": plotly}


@cache
def _gzipped(file: Path) -> Future[bytes]:
    return _THREAD.submit(lambda: gzip.compress(file.read_bytes()))


async def _chunks(body: bytes) -> AsyncIterator[bytes]:
    """The server would otherwise hold a copy of the whole for each slow phone."""
    for start in range(0, len(body), FileResponse.chunk_size):
        yield body[start : start + FileResponse.chunk_size]


async def _response(bundle: _Bundle, asked: Headers) -> Response:
    headers = {"cache-control": bundle.cache_control, "vary": "Accept-Encoding"}
    plain = FileResponse(bundle.file, 200, headers, _TYPES[bundle.file.suffix], stat_result=bundle.file.stat())
    if plain.headers["etag"] in asked.get("if-none-match", ""):
        return NotModifiedResponse(plain.headers)
    # On this computer alone, sending a file is quicker than compressing it.
    if not is_shared() or "gzip" not in asked.get("accept-encoding", "") or "range" in asked:
        return plain
    # A browser that leaves must not cancel what the others wait for.
    body = await asyncio.shield(asyncio.wrap_future(_gzipped(bundle.file)))
    headers |= {"content-encoding": "gzip", "content-length": str(len(body)), "etag": f"W/{plain.headers['etag']}"}
    return StreamingResponse(_chunks(body), 200, headers, plain.media_type)


def serve_bundles(inner: ASGIApp) -> ASGIApp:
    """Middleware, since Streamlit allows no route under /static/."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        bundle = _bundles().get(scope["path"]) if scope.get("method") == "GET" else None
        await (await _response(bundle, Headers(scope=scope)) if bundle else inner)(scope, receive, send)

    return wrapped
