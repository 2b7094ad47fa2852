"""A typed formula's summary or plots, painted ahead of the rerun that redraws the whole page with the same fit."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from secrets import token_urlsafe
from weakref import WeakValueDictionary

import streamlit as st
from msgspec import Struct

from core.studies.analysis import Analysis
from core.text import Lang, LearnerError
from pages.widgets.language import lang, speaking
from pages.widgets.workspace import Workspace

# Beyond this the fit takes longer than the rerun, which also shows progress.
_MOST_ROWS = 200_000

# By CSS selector: an element's HTML, or a chart's JSON.
Parts = dict[str, str]


@dataclass
class _Offer:
    work: Workspace
    parts: Callable[[Analysis], Parts]
    lang: Lang
    ticket: str = field(default_factory=token_urlsafe)


_OFFERS: WeakValueDictionary[str, _Offer] = WeakValueDictionary()


class Asked(Struct):
    ticket: str
    formula: str


def offer_head_start(work: Workspace, parts: Callable[[Analysis], Parts]) -> str:
    """HTML that tells page.js of the offer, which lasts as long as the session."""
    if len(work.dataset.table) > _MOST_ROWS:
        return ""
    offer = st.session_state["head_start"] = _Offer(work, parts, lang())
    _OFFERS[offer.ticket] = offer
    return f'<span data-head-start="{offer.ticket}"></span>'


def answer(asked: Asked) -> Parts:
    """Nothing for a formula that cannot be fitted: the rerun says why."""
    if (offer := _OFFERS.get(asked.ticket)) is None:
        return {}
    try:
        with speaking(offer.lang):
            return offer.parts(offer.work.fitted(replace(offer.work.typed, formula=asked.formula)))
    except LearnerError:
        return {}
