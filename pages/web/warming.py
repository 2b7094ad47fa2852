"""Loading what the home page needs while the browser is still loading Streamlit's own scripts."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from threading import Thread

from core.text import LearnerError


def _load() -> None:
    try:
        for module in ("pages.widgets.shell", "pages.widgets.today_card", "pages.widgets.examples", "numpy"):
            import_module(module)
        # The page says what is wrong with the database.
        with suppress(LearnerError), import_module("quizzes.store.database").transaction():
            pass
    finally:
        gc.freeze()
        gc.enable()


@asynccontextmanager
async def warming_up(_: object) -> AsyncIterator[None]:
    # A busy thread holds up each step of sending a file or a message for this long. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    Thread(target=_load, daemon=True).start()
    yield
