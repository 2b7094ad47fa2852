"""A form about the table on show, in plain HTML. Its presses go directly where the page allows, or else by a rerun."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from core.text import LearnerError
from pages.assets import asset
from pages.html.fields import Field
from pages.state.workspace import Workspace
from pages.widgets.direct import form_part
from pages.widgets.pressable import Card, Press, Pressable


def show_form(work: Workspace, key: str, fields: Callable[[], list[Field]], subject: str = "") -> None:
    """A press acts on the `fields` as they are by then, and not at all if the table or the `subject` has changed."""

    def about() -> str:
        return f"{work.table.id} {subject}"

    def on_press(press: Press) -> None:
        # The page says what is wrong with a table that another tab has left without its model.
        with suppress(LearnerError):
            for field in fields() if press.about == about() else ():
                if field.name == press.name:
                    field.change(press.value)

    def draw() -> Card:
        return Card("".join(field.html for field in fields()), about())

    form = Pressable(key, draw, on_press, lambda: work.table.working())
    form_part(key, form.drawing, form.hear)
    script = asset("outbox.js") + asset("direct.js") + asset("fields.js") + asset("form.js")
    form.show(st.components.v2.component("form", html='<div class="fields"></div>', js=script, isolate_styles=False))
