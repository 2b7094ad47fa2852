"""HTML with controls of its own. It is one element to Streamlit, where each widget would slow every rerun."""

from collections.abc import Callable

import msgspec
import streamlit as st

from pages.widgets.assets import asset


class Press(msgspec.Struct):
    """A control's `name` and `value`, and what the HTML was `about` then."""

    value: str
    name: str = ""
    about: str = ""


def show_pressable(key: str, html: str, on_press: Callable[[Press], None], about: str = "", ticket: str = "") -> None:
    """With the `ticket` of a head start, a press goes there first, and then to `on_press` as well."""
    script = asset("answering.js") + asset("plots.js") + asset("pressable.js")
    mount = st.components.v2.component(
        "pressable", html='<fieldset class="rs pressable" role="none"></fieldset>', js=script, isolate_styles=False
    )

    def hear() -> None:
        # The state has gone if the learner left the page at once.
        if state := st.session_state.get(key):
            on_press(msgspec.convert(state.pressed, Press))

    mount(key=key, data={"html": html, "about": about, "ticket": ticket}, on_pressed_change=hear)
