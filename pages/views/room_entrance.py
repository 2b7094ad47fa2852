"""The HTML of the pages that a learner passes on the way into a room."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from core.text import Text
from pages.web.rooms import JOIN, ROOM
from pages.widgets.assets import asset, style_sheet
from pages.widgets.language import lang, t
from pages.widgets.prose import markup, notice_html, tag
from pages.widgets.shell import NAME
from quizzes.rooms import limits
from quizzes.rooms.room import MODES, Room
from quizzes.store.seats import why_not_admitted

_JOIN = Text("수업 참여", "Join a class")


def _document(title: Text, *body: str, nickname: str = "") -> str:
    other, label = ("en", "EN") if lang() == "ko" else ("ko", "한국어")
    who = f'<bdi class="chip strong">{escape(nickname)}</bdi>' * bool(nickname)
    return (
        f'<!doctype html><html lang="{lang()}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        f"<title>{escape(title.plain(lang()))} · {markup(NAME)}</title>"
        f'<link rel="icon" href="data:image/svg+xml,{quote(asset("icon.svg"))}"><style>{style_sheet()}</style>'
        f'<body class="stApp rs seat"><header><a class="brand" href="/">{markup(NAME)}</a>{who}'
        f'<a href="?lang={other}" lang="{other}">{label}</a></header>{"".join(body)}'
    )


def _form(name: str, label: Text, button: Text, typed: str, field: str, action: str = "") -> str:
    """`field` has the box's further attributes."""
    return (
        f'<form class="entry" method="post"{action}><label for="entry_{name}">{markup(label)}</label>'
        f'<input id="entry_{name}" name="{name}" value="{escape(typed)}" required autocomplete="off" '
        f'autocorrect="off" spellcheck="false" enterkeyhint="go" {field}>'
        f'<button class="primary">{markup(button)}</button></form>'
    )


def code_form(typed: str = "", focused: bool = False) -> str:
    field = 'maxlength="12" autocapitalize="characters" lang="en"' + " autofocus" * focused
    return _form("code", Text("참여 코드", "Room code"), Text("참여", "Join"), typed, field, f' action="{JOIN}"')


def _joined(rooms: Sequence[Room]) -> str:
    items = (
        tag("li", f'<a href="{ROOM}{room.id}">{markup(room.name)}</a> {tag("span", MODES[room.mode], "chip")}')
        for room in rooms
        if not room.is_over
    )
    listed = "".join(items)
    return listed and tag("h2", Text("참여 중인 방", "Rooms that you are in")) + tag("ul", listed, "joined")


def code_page(typed: str, problem: Text, joined: Sequence[Room]) -> str:
    hint = Text("선생님이 알려 준 코드를 입력하세요.", "Type the code that your teacher shows.")
    parts = tag("h1", _JOIN), tag("p", hint, "muted"), notice_html(problem, tone="error"), code_form(typed, True)
    return _document(_JOIN, tag("main", "".join(parts) + _joined(joined), "narrow"))


def nickname_page(room: Room, typed: str, problem: Text) -> str:
    parts = [tag("p", MODES[room.mode], "eyebrow") * bool(room.title), tag("h1", room.name)]
    if closed := why_not_admitted(room):
        parts += [notice_html(closed, tone="caution"), tag("p", f'<a href="">{t("다시 확인", "Check again")}</a>')]
    else:
        seen = Text(
            "닉네임은 교실 화면에 나올 수 있고, 답과 점수는 선생님만 봅니다. 계정은 필요 없습니다.",
            "The class may see your nickname, but only the teacher sees your answers. You need no account.",
        )
        field = f'maxlength="{limits.NICKNAME_LENGTH}" autofocus'
        form = _form("nickname", Text("닉네임", "Nickname"), Text("입장", "Enter"), typed, field)
        parts += [notice_html(problem, tone="error"), form, tag("p", seen, "muted")]
    return _document(room.name, tag("main", "".join(parts), "narrow"))


def room_page(room: Room, nickname: str) -> str:
    """room.js fills it in."""
    sending = t("보내는 중…", "Sending…")
    lost = t("연결이 끊겨 다시 연결하는 중입니다…", "The connection is lost. Trying again…")
    return _document(
        room.name,
        f'<main id="screen" tabindex="-1">{tag("p", Text("연결하는 중…", "Connecting…"), "muted")}</main>',
        f'<footer id="status" aria-live="polite" data-sending="{sending}" data-lost="{lost}"></footer>',
        f'<script src="{ROOM}page.js"></script><script type="module" src="{ROOM}room.js"></script>',
        nickname=nickname,
    )
