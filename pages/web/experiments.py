"""The route that redraws an experiment. A drag calls it many times a second, faster than a page can rerun."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_LONGEST_REQUEST = 20_000


def _redraw(name: str, body: bytes) -> Response:
    # Imported here so that the home page is painted before the statistics libraries load.
    from pages.widgets.scenes import Asked, redrawn, stage_asked_for

    try:
        asked = msgspec.json.decode(body, type=Asked)
        stage = stage_asked_for(name, asked)
    except (ValueError, LookupError):
        return Response(status_code=400)
    return Response(msgspec.json.encode(redrawn(stage, asked)), media_type="application/json")


async def _serve(request: Request) -> Response:
    if not 0 < int(request.headers.get("content-length", 0)) <= _LONGEST_REQUEST:
        return Response(status_code=413)
    return await run_in_threadpool(_redraw, request.path_params["name"], await request.body())


EXPERIMENT_ROUTE = Route("/experiment/{name}", _serve, methods=["POST"])
