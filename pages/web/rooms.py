"""A learner's way into a room: plain pages and one socket, with no Streamlit session.

A rerun for each answer would be too slow for a class, and Streamlit's own scripts too heavy for its Wi-Fi.
"""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.routing import Route, WebSocketRoute

JOIN, ROOM = "/join", "/room/"


def _deferred(module: str, name: str) -> Callable[[Any], Awaitable[Any]]:
    """Imported on first use, so that the home page is painted before the statistics libraries load."""

    async def handle(connection: Any) -> Any:
        return await getattr(await run_in_threadpool(import_module, f"{__package__}.{module}"), name)(connection)

    return handle


ROOM_ROUTES = [
    Route(JOIN, _deferred("room_pages", "by_code"), methods=["GET", "POST"]),
    Route(ROOM + "{script}.js", _deferred("room_pages", "script")),
    Route(ROOM + "{room}", _deferred("room_pages", "by_link"), methods=["GET", "POST"]),
    WebSocketRoute(ROOM + "{room}/socket", _deferred("room_socket", "attend")),
]
