"""HTML with controls of its own. It is one element to Streamlit, where each widget would slow every rerun.

Streamlit drops a press when a later one overtakes its rerun. So the browser numbers its presses and sends each until a
run says that it was heard (outbox.js), and here each is heard once, in order.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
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


class Pressable:
    """What `draw` gives, with its presses. Only `show` needs the session.

    If they may wait for a turn at heavy work, `working` takes it first, as a page that is being drawn has done.
    """

    def __init__(
        self,
        key: str,
        draw: Callable[[], Card],
        on_press: Callable[[Press], None],
        working: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._key, self._draw, self._on_press, self._working = key, draw, on_press, working
        self._heard: _Heard = st.session_state.setdefault(f"heard_{key}", _Heard())

    def hear(self, latest: Press) -> None:
        heard = self._heard
        with self._working(), heard.lock:
            for press in (*latest.earlier, latest):
                if press.serial <= heard.serial:
                    continue
                # A newer request may stop this one, and then brings the press again.
                try:
                    self._on_press(press)
                except Exception:
                    # A failure is reported, and the browser must stop sending what caused it.
                    heard.serial = latest.serial
                    raise
                heard.serial = press.serial

    def drawing(self) -> dict[str, object]:
        with self._heard.lock:
            return self._draw()._asdict() | {"key": self._key, "heard": self._heard.serial}

    def show(self, mount: Callable[..., object]) -> None:
        def hear_trigger() -> None:
            # The state has gone if the learner left the page at once.
            if state := st.session_state.get(self._key):
                with catch_store_errors():
                    self.hear(msgspec.convert(state.pressed, Press))

        mount(key=self._key, data=self.drawing(), on_pressed_change=hear_trigger)


def show_pressable(key: str, draw: Callable[[], Card], on_press: Callable[[Press], None]) -> None:
    script = asset("answering.js") + asset("outbox.js") + asset("pressable.js")
    html = '<div class="rs pressable"></div>'
    Pressable(key, draw, on_press).show(
        st.components.v2.component("pressable", html=html, js=script, isolate_styles=False)
    )
