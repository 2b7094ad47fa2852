"""HTML with controls of its own. It is one element to Streamlit, where each widget would slow every rerun.

Streamlit drops a press when a later one overtakes its rerun. So the browser numbers its presses and sends each until a
run says that it was heard (outbox.js), and here each is heard once, in order.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

import msgspec
import streamlit as st

from pages.assets import asset
from pages.session.store_errors import catch_store_errors


class Press(msgspec.Struct):
    """A control's `name` and `value`, and what the HTML was `about` then. The `earlier` ones may be unheard too."""

    value: str
    name: str = ""
    about: str = ""
    serial: int = 0
    earlier: list["Press"] = []


class Card(NamedTuple):
    html: str = ""
    about: str = ""


@dataclass
class _Heard:
    """The last press that was heard. A stopped run goes on for a while beside the next, hence the lock."""

    serial: int = 0
    lock: Lock = field(default_factory=Lock)


def show_pressable(key: str, draw: Callable[[], Card], on_press: Callable[[Press], None]) -> None:
    heard: _Heard = st.session_state.setdefault(f"heard_{key}", _Heard())

    def hear() -> None:
        # The state has gone if the learner left the page at once.
        if state := st.session_state.get(key):
            latest = msgspec.convert(state.pressed, Press)
            with catch_store_errors(), heard.lock:
                try:
                    for press in (*latest.earlier, latest):
                        if press.serial > heard.serial:
                            on_press(press)
                finally:
                    # A failure is reported, and the browser must stop sending what caused it.
                    heard.serial = max(heard.serial, latest.serial)

    with heard.lock:
        data = draw()._asdict() | {"key": key, "heard": heard.serial}
    script = asset("answering.js") + asset("outbox.js") + asset("pressable.js")
    mount = st.components.v2.component(
        "pressable", html='<div class="rs pressable"></div>', js=script, isolate_styles=False
    )
    mount(key=key, data=data, on_pressed_change=hear)
