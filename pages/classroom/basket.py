"""The basket: filling it and its list, beside what can be done with it."""

import streamlit as st

from pages.classroom import basket_filling, basket_list, basket_uses, question_form
from pages.classroom.basket_tab import basket_tab, note_open_form
from pages.state.workspace import Workspace
from quizzes.store.basket import basket_of


def show(work: Workspace) -> None:
    items = basket_of((tab := basket_tab()).teacher)
    note_open_form(tab)
    if tab.writing:
        question_form.show(tab, items)
        return
    choosing, using = st.columns([5, 3], gap="large")
    with choosing:
        with st.container(key="basket_filling"):
            basket_filling.show(work, [item.question for item in items])
        basket_list.show(work)
    with using, st.container(border=True, key="basket_uses"):
        basket_uses.show(work, [item.question for item in items])
