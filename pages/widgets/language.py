"""The learner's language: the browser's, unless a link or the switch names another."""

import streamlit as st

from core.text import Lang, Text

_NAMES: dict[Lang, str] = {"ko": "한국어", "en": "EN"}


def lang() -> Lang:
    chosen = st.session_state.get("chosen_lang") or st.query_params.get("lang")
    wanted = chosen if chosen in _NAMES else st.context.locale or "ko"
    return "ko" if wanted.lower().startswith("ko") else "en"


def t(ko: str, en: str) -> str:
    """A fixed label. Text with a learner's names in it goes through `prose` instead."""
    return Text(ko, en).plain(lang())


def remember_language() -> None:
    """A choice outlives a page switch through the session, and a refresh through the address."""
    if "chosen_lang" in st.session_state or st.query_params.get("lang") in _NAMES:
        st.session_state["chosen_lang"] = lang()
        if st.query_params.get("lang") != lang():
            st.query_params["lang"] = lang()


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
