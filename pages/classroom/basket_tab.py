"""What one tab remembers of the basket. A visit starts with no key on show, as the class may be watching."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import streamlit as st

from core.text import Text
from pages.session.learner import learner
from quizzes.store.basket import Item

NEW = "new"
_WRITING = "writing"
_MOST_UNDONE = 20


@dataclass
class BasketTab:
    """A callback is handed this, since reading the session would let a newer press stop it half done.

    Each of `displaced` is what one press took out, so undoing it leaves another tab's changes alone.
    `writing` is the id of the item in the form, or `NEW`.
    """

    teacher: str
    previewed: set[str] = field(default_factory=set)
    displaced: deque[Sequence[Item]] = field(default_factory=lambda: deque(maxlen=_MOST_UNDONE))
    problems: dict[str, Text] = field(default_factory=dict)
    writing: str | None = None

    def write(self, item_id: str | None) -> None:
        """Opens the form or, with None, shuts it."""
        self.writing, self.problems = item_id, {}


def basket_tab() -> BasketTab:
    """After a reload, the address says which form was open."""
    tab: BasketTab = st.session_state.setdefault(
        "basket_tab", BasketTab(learner(), writing=st.query_params.get(_WRITING))
    )
    return tab


def note_open_form(tab: BasketTab) -> None:
    if not tab.writing:
        st.query_params.pop(_WRITING, None)
    elif st.query_params.get(_WRITING) != tab.writing:
        st.query_params[_WRITING] = tab.writing
