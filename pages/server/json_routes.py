"""Routes that a page's own script posts to, where a rerun of the page would be too slow."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

T = TypeVar("T")
_LONGEST_REQUEST = 20_000


async def json_reply(request: Request, posted: type[T], answer: Callable[[T], object]) -> Response:
    """Decodes what is `posted`. `answer` gives a value, a whole response, or None if it makes no sense."""

    def respond(body: bytes) -> Response:
        try:
            reply = answer(msgspec.json.decode(body, type=posted))
        except msgspec.DecodeError:
            reply = None
        if isinstance(reply, Response):
            return reply
        return Response(msgspec.json.encode(reply), 400 if reply is None else 200, media_type="application/json")

    if not 0 < int(request.headers.get("content-length", 0)) <= _LONGEST_REQUEST:
        return Response(status_code=413)
    try:
        body = await request.body()
    except ClientDisconnect:  # The browser gives up on a slow answer.
        return Response(status_code=400)
    return await run_in_threadpool(respond, body)


def json_route(path: str, posted: type[T], answer: Callable[[T], object]) -> Route:
    async def serve(request: Request) -> Response:
        return await json_reply(request, posted, answer)

    return Route(path, serve, methods=["POST"])
