"""The pages that lead into a room: typing its code, and giving a nickname."""

from contextlib import suppress
from ipaddress import ip_address, ip_network

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from core.text import NO_TEXT, Lang, LearnerError, Text
from pages.views import room_entrance
from pages.web.identity import learner_in
from pages.web.room_work import in_turn
from pages.web.rooms import ROOM
from pages.widgets.assets import asset
from pages.widgets.language import COOKIE, COOKIE_SECONDS, browser_language, chosen_language, speaking
from quizzes.rooms.room import NoSuchRoom
from quizzes.store import seats
from quizzes.store.database import StoreError
from quizzes.store.guesses import TooManyGuesses, find_room

_SCRIPTS = ("room", "page", "answering")
_LONGEST_FIELD = 2048
_POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_STATUSES = {NoSuchRoom: 404, TooManyGuesses: 429, StoreError: 503}
_NO_COOKIE = Text(
    "쿠키가 차단되어 있어 들어갈 수 없습니다. 이 사이트의 쿠키를 허용하고 다시 시도하세요.",
    "Cookies are blocked, so you cannot join. Allow them for this site and try again.",
)


def language_of(connection: HTTPConnection) -> Lang:
    """A link's, then the one last chosen in the app, then the browser's."""
    chosen = chosen_language(connection.query_params.get("lang"), connection.cookies.get(COOKIE))
    return chosen or browser_language(connection.headers.get("accept-language"))


def _address(request: Request) -> str:
    """One IPv6 subscriber has a whole /64 to guess from."""
    host = request.client.host if request.client else ""
    with suppress(ValueError):
        if (address := ip_address(host)).version == 6:
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


async def _typed(request: Request, field: str) -> str | None:
    if request.method != "POST":
        return None
    return str((await request.form(max_files=0, max_fields=4, max_part_size=_LONGEST_FIELD)).get(field, ""))


def _known(request: Request) -> str:
    if (learner := learner_in(request)) is None:
        raise LearnerError.saying(_NO_COOKIE)
    return learner


def _page(request: Request, html: str, error: LearnerError | None = None) -> Response:
    status = _STATUSES.get(type(error), 400) if error else 200
    response = HTMLResponse(html, status, {"Content-Security-Policy": _POLICY, "Cache-Control": "no-store"})
    if isinstance(error, TooManyGuesses):
        response.headers["Retry-After"] = str(error.seconds)
    if "lang" in request.query_params:
        response.set_cookie(COOKIE, language_of(request), COOKIE_SECONDS)
    return response


def _code_page(request: Request, typed: str = "", error: LearnerError | None = None) -> Response:
    joined = []
    with suppress(StoreError):
        joined = seats.joined_rooms(learner_in(request) or "")
    return _page(request, room_entrance.code_page(typed, error.message if error else NO_TEXT, joined), error)


def _find(request: Request, typed: str | None) -> Response:
    with speaking(language_of(request)):
        if typed is None:
            return _code_page(request)
        try:
            return RedirectResponse(ROOM + find_room(typed, _known(request), _address(request)).id, 303)
        except LearnerError as error:
            return _code_page(request, typed, error)


def _admit(request: Request, room: str, typed: str | None) -> Response:
    refusal = None
    if typed is not None:
        try:
            seats.join(_known(request), room, typed)
            return RedirectResponse(ROOM + room, 303)
        except LearnerError as error:
            refusal = error
    if (standing := seats.standing_in(learner_in(request) or "", room)).nickname:
        return _page(request, room_entrance.room_page(standing.room, standing.nickname))
    problem = refusal.message if refusal else NO_TEXT
    return _page(request, room_entrance.nickname_page(standing.room, typed or "", problem), refusal)


def _enter(request: Request, typed: str | None) -> Response:
    with speaking(language_of(request)):
        try:
            return _admit(request, request.path_params["room"], typed)
        except LearnerError as error:
            return _page(request, room_entrance.code_page("", error.message, []), error)


async def by_code(request: Request) -> Response:
    return await in_turn(_find, request, await _typed(request, "code"))


async def by_link(request: Request) -> Response:
    """The link is too long to guess, so it works even while someone else on the network is guessing codes."""
    return await in_turn(_enter, request, await _typed(request, "nickname"))


async def script(request: Request) -> Response:
    if (name := request.path_params["script"]) not in _SCRIPTS:
        return Response(status_code=404)
    return Response(asset(f"{name}.js"), media_type="text/javascript", headers={"Cache-Control": "no-cache"})
