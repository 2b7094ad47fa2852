"""The learner's language: the browser's, unless a link or the switch names another."""

import streamlit as st

from core.text import Lang, Text

_NAMES: dict[Lang, str] = {"ko": "한국어", "en": "EN"}


def lang() -> Lang:
    return st.session_state["lang"]


def t(ko: str, en: str) -> str:
    """A fixed label. Text with a learner's names in it goes through `prose` instead."""
    return Text(ko, en).plain(lang())


def settle_language() -> None:
    """A choice outlives a page switch through the session, and a refresh through the address."""
    state, linked = st.session_state, st.query_params.get("lang")
    chosen = state.get("chosen_lang") or (linked if linked in _NAMES else None)
    state["chosen_lang"] = chosen
    state["lang"] = chosen or ("ko" if (st.context.locale or "ko").lower().startswith("ko") else "en")
    if chosen and chosen != linked:
        st.query_params["lang"] = chosen


def language_switch() -> None:
    st.session_state["lang_switch"] = lang()
    st.segmented_control(
        "언어 / Language",
        list(_NAMES),
        format_func=_NAMES.__getitem__,
        required=True,
        key="lang_switch",
        on_change=lambda: st.session_state.update(chosen_lang=st.session_state["lang_switch"]),
        label_visibility="collapsed",
    )
