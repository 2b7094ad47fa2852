"""The cookie that says who a learner is, and the recovery link that sets it."""

from html import escape

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.text import Text
from pages.web.network import is_this_computer
from quizzes.store.database import StoreError
from quizzes.store.learners import has_work, is_known, is_local, is_token, learner_of, new_token

COOKIE, RECOVERY = "regstudy_learner", "/me/"
_LONGEST_BROWSERS_KEEP = 400 * 24 * 3600
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Frame-Options": "DENY"}


def _cookie(token: str) -> str:
    return f"{COOKIE}={token}; Path=/; Max-Age={_LONGEST_BROWSERS_KEEP}; HttpOnly; SameSite=Lax"


def _token_in(request: Request) -> str | None:
    return token if is_token(token := request.cookies.get(COOKIE)) else None


def giving_a_token(inner: ASGIApp) -> ASGIApp:
    """Each load of the app's page renews the cookie. No other response has one, so none can race it."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and not scope["path"].startswith(RECOVERY):
                headers, request = MutableHeaders(scope=message), Request(scope)
                if "text/html" in request.headers.get("accept", "") and request.method == "GET":
                    headers.append("Set-Cookie", _cookie(_token_in(request) or new_token()))
                    headers["Cache-Control"] = "no-store"
            await send(message)

        await inner(scope, receive, send_with_cookie)

    return wrapped


def securing_cookies(inner: ASGIApp) -> ASGIApp:
    """Under https, Streamlit's too: it does not know of a proxy's TLS."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    (name, value + b"; Secure" * (name.lower() == b"set-cookie"))
                    for name, value in message.get("headers", [])
                ]
            await send(message)

        await inner(scope, receive, send_secured if scope.get("scheme") == "https" else send)

    return wrapped


def _page(*paragraphs: Text, more: str = "", status: int = 200) -> Response:
    """In both languages, since the learner is not yet known."""
    body = "".join(f"<p lang=ko>{escape(each.plain('ko'))}<p lang=en>{escape(each.plain('en'))}" for each in paragraphs)
    look = "max-width:36rem;margin:3rem auto;padding:0 1rem;font:1rem/1.6 sans-serif;overflow-wrap:anywhere"
    return HTMLResponse(
        '<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">'
        '<meta name=color-scheme content="light dark"><title>regstudy</title>'
        f'<body style="{look}"><h1>회귀 연습장 · regstudy</h1>{body}{more}<p><a href="/">돌아가기 · Go back</a>',
        status,
        _PRIVATE,
    )


def _confirmation(request: Request, present: str) -> Response:
    warning = Text(
        "이 브라우저에는 다른 학습 기록이 있습니다. "
        "바꾼 뒤에 그 기록으로 돌아오려면 아래 주소가 필요하니 먼저 보관하세요.",
        "This browser has another study record. To get back to it after switching you need this address, "
        "so save it first.",
    )
    own = escape(f"{str(request.base_url).rstrip('/')}{RECOVERY}{present}")
    button = (
        '<button style="font:inherit;padding:.5rem 1rem">링크의 기록으로 바꾸기 · Switch to the link’s record</button>'
    )
    return _page(warning, more=f"<p><code>{own}</code><form method=post>{button}</form>")


def _recover(request: Request) -> Response:
    token, present = request.path_params["token"], _token_in(request)
    # A hosted app has no local learner, and may have no data folder.
    is_here = is_this_computer(request.url.hostname or "")
    try:
        if not (is_token(token) and ((is_here and is_local(token)) or is_known(learner_of(token)))):
            unknown = Text(
                "이 링크에 해당하는 학습 기록이 없습니다. 주소가 잘리지 않았는지 확인하세요.",
                "No study record matches this link. Check that the address is whole.",
            )
            return _page(unknown, status=404)
        if present and present != token and request.method != "POST" and has_work(learner_of(present)):
            return _confirmation(request, present)
    except StoreError as error:
        return _page(error.message, status=503)
    return RedirectResponse("/", 303, _PRIVATE | {"Set-Cookie": _cookie(token)})


RECOVERY_ROUTE = Route(RECOVERY + "{token}", _recover, methods=["GET", "POST"])
