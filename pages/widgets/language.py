"""The learner's language: the browser's, unless a link or the switch names another."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from core.text import Lang, Text

COOKIE, COOKIE_SECONDS = "regstudy_lang", 365 * 24 * 3600
_NAMES: dict[Lang, str] = {"ko": "한국어", "en": "EN"}
_SPOKEN: ContextVar[Lang | None] = ContextVar("lang", default=None)


def lang() -> Lang:
    return _SPOKEN.get() or st.session_state["lang"]


@contextmanager
def speaking(language: Lang) -> Iterator[None]:
    """For a route, which has no session."""
    token = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def t(ko: str, en: str) -> str:
    """A fixed label. Text with a learner's names in it goes through `prose` instead."""
    return Text(ko, en).plain(lang())


def chosen_language(*offers: object) -> Lang | None:
    """The first that names one."""
    return next((code for offer in offers for code in _NAMES if offer == code), None)


def browser_language(locale: str | None) -> Lang:
    return "ko" if (locale or "ko").lower().startswith("ko") else "en"


def settle_language() -> None:
    state = st.session_state
    offers = (st.query_params.get("lang"), state.get("chosen_lang"), st.context.cookies.get(COOKIE))
    state["chosen_lang"] = chosen = chosen_language(*offers)
    state["lang"] = chosen or browser_language(st.context.locale)
    # A page asks for it a thousand times, and the session's state is slow to read.
    _SPOKEN.set(state["lang"])


def language_script() -> str:
    """Tells the browser the page's language, and has it remember a chosen one."""
    remember = f"document.cookie = '{COOKIE}={lang()}; path=/; max-age={COOKIE_SECONDS}; samesite=lax';"
    return f"document.documentElement.lang = '{lang()}';" + remember * bool(st.session_state["chosen_lang"])


def language_switch() -> str:
    """HTML. page.js keeps the rest of the address."""
    current = {code: str(code == lang()).lower() for code in _NAMES}
    links = (
        f'<a href="?lang={code}" lang="{code}" data-lang="{code}" aria-current="{current[code]}">{name}</a>'
        for code, name in _NAMES.items()
    )
    return f'<div class="languages" role="group" aria-label="언어 / Language">{"".join(links)}</div>'
