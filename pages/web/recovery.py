"""Whether a recovery link may replace the browser's learner."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from core.text import Text
from quizzes.store.database import StoreError
from quizzes.store.learners import has_work, is_known
from quizzes.store.tokens import is_token, learner_of


def _page(*paragraphs: Text, more: str = "", status: int = 200) -> Response:
    """In both languages, since the learner is not yet known."""
    body = "".join(f"<p lang=ko>{escape(each.plain('ko'))}<p lang=en>{escape(each.plain('en'))}" for each in paragraphs)
    look = "max-width:36rem;margin:3rem auto;padding:0 1rem;font:1rem/1.6 sans-serif;overflow-wrap:anywhere"
    return HTMLResponse(
        '<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">'
        '<meta name=color-scheme content="light dark"><title>regstudy</title>'
        f'<body style="{look}"><h1>회귀 연습장 · regstudy</h1>{body}{more}<p><a href="/">돌아가기 · Go back</a>',
        status,
    )


def _confirmation(request: Request, present: str) -> Response:
    warning = Text(
        "이 브라우저에는 다른 학습 기록이 있습니다. "
        "바꾼 뒤에 그 기록으로 돌아오려면 아래 주소가 필요하니 먼저 보관하세요.",
        "This browser has another study record. To get back to it after switching you need this address, "
        "so save it first.",
    )
    own = escape(f"{request.url_for('recovery', token=present)}")
    button = (
        '<button style="font:inherit;padding:.5rem 1rem">링크의 기록으로 바꾸기 · Switch to the link’s record</button>'
    )
    return _page(warning, more=f"<p><code>{own}</code><form method=post>{button}</form>")


def objection(request: Request, token: str, present: str | None, is_local: bool) -> Response | None:
    try:
        if not (is_local or (is_token(token) and is_known(learner_of(token)))):
            unknown = Text(
                "이 링크에 해당하는 학습 기록이 없습니다. 주소가 잘리지 않았는지 확인하세요.",
                "No study record matches this link. Check that the address is whole.",
            )
            return _page(unknown, status=404)
        if present and present != token and request.method != "POST" and has_work(learner_of(present)):
            return _confirmation(request, present)
    except StoreError as error:
        return _page(error.message, status=503)
    return None
