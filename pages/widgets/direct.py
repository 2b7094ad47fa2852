"""A change of formula that reaches the screen without a rerun, which takes the browser several frames.

A page shows whatever follows from the formula as a `part`, and says so with `allow_direct`. A press on one of its
forms is then posted to a route, which streams the parts back. Any other press, on any other page, is a rerun.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from secrets import token_urlsafe
from threading import Lock
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
import streamlit as st
from starlette.responses import Response, StreamingResponse

from core.sharing import is_shared
from core.text import Lang, LearnerError
from pages.html.language import lang, use_language
from pages.html.result_tools import ShownResults, collecting
from pages.server.json_routes import json_route
from pages.session.workspace import workspace
from pages.state.saved_work import save
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.document import results_replacer
from pages.widgets.pressable import Press

Drawing = dict[str, object]
_CHUNK_BYTES = 20_000


@dataclass
class _Run:
    """What a run has shown. `presses` counts those that the route has heard in this tab."""

    presses: int = 0
    parts: dict[str, Callable[[], Drawing]] = field(default_factory=dict)
    forms: dict[str, Callable[[Press], None]] = field(default_factory=dict)
    outline: Callable[[], object] | None = None
    offer: "_Offer | None" = None
    lock: Lock = field(default_factory=Lock)


class _Offer(NamedTuple):
    """What the route needs of the session, which it cannot see."""

    work: Workspace
    language: Lang
    keeps_outline: Callable[[], bool]
    replace_results: Callable[[ShownResults], None]


# By ticket. Each lasts until its session's next run.
_RUNS: WeakValueDictionary[str, _Run] = WeakValueDictionary()


def _run() -> _Run:
    run: _Run = st.session_state.setdefault("direct", _Run())
    return run


def part(name: str, show: Callable[[], None]) -> None:
    """One element with all the prose and charts of `show`, which must look the model up and use no widget."""
    run = _run()
    run.parts[name] = lambda: {"html": prose.gathered(show)}
    # Streamlit redraws only what it thinks has changed, and does not know what the route has drawn.
    st.html(f'<div class="part" data-part="{name}" data-presses="{run.presses}">{prose.gathered(show)}</div>')


def form_part(name: str, draw: Callable[[], Drawing], hear: Callable[[Press], None]) -> None:
    """A form shows itself, and is redrawn with the other parts."""
    run = _run()
    run.parts[name], run.forms[name] = draw, hear


def allow_direct(outline: Callable[[], object] = tuple) -> None:
    """Outside its parts, the page shows nothing of the formula but what `outline` gives."""
    _run().outline = outline


def forbid_direct() -> None:
    _run().outline = None


def _all_but_formula(work: Workspace) -> object:
    table = work.table
    models = [msgspec.structs.replace(model, formula="") for model in (table.shown, table.regression) if model]
    data = table.id, table.saved.source, table.saved.edits, table.saved.notes
    return data, models, table.pins, table.regression in table.pins, dict(work.problems)


def _offer(work: Workspace, outline: Callable[[], object]) -> _Offer:
    def keeps_outline() -> bool:
        return _all_but_formula(work) == rest and outline() == drawn

    rest, drawn = _all_but_formula(work), outline()
    return _Offer(work, lang(), keeps_outline, results_replacer(work))


@contextmanager
def taking_direct_presses() -> Iterator[None]:
    """Around a page. It waits for a press that the route is hearing, and ends with the ticket for the next."""
    with (last := _run()).lock:
        last.offer = None
        st.session_state["direct"] = run = _Run(last.presses)
    yield
    # On a shared server, each part of a long table's page would queue for its own turn.
    if run.outline and (workspace().table.is_short or not is_shared()):
        run.offer, _RUNS[ticket := token_urlsafe()] = _offer(workspace(), run.outline), run
        st.html(f'<span data-direct="{ticket}"></span>')
    else:
        run.parts.clear()


class DirectPress(msgspec.Struct):
    ticket: str
    form: str
    press: Press


def redrawn(posted: DirectPress) -> Iterator[Drawing]:
    """Hears the press, and gives the page's parts in order. If it ends without `done`, the browser asks for a rerun."""
    run, shown = _RUNS.get(posted.ticket), ShownResults()
    if not (run and (offer := run.offer) and posted.form in run.forms):
        return
    try:
        with run.lock, use_language(offer.language):
            if not run.offer:
                return
            number = run.presses = run.presses + 1
            run.forms[posted.form](posted.press)
            if not offer.keeps_outline():
                return
        for name, draw in run.parts.items():
            # Each step of this generator may run on another thread.
            with use_language(offer.language), collecting(shown):
                drawing = draw()
            if run.presses != number:  # A later press has taken over.
                return
            yield drawing | {"part": name}
        offer.replace_results(shown)
        save(offer.work)
    except LearnerError:
        return
    yield {"done": True}


def _chunks(drawings: Iterator[Drawing]) -> Iterator[bytes]:
    """A line for each. Small parts wait for the next, since every chunk costs the browser a frame's work."""
    chunk = b""
    for drawing in drawings:
        if len(chunk := chunk + msgspec.json.encode(drawing) + b"\n") > _CHUNK_BYTES:
            yield chunk
            chunk = b""
    yield chunk


def _stream(posted: DirectPress) -> Response:
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(_chunks(redrawn(posted)), media_type="application/x-ndjson", headers=unbuffered)


DIRECT_ROUTE = json_route("/direct", DirectPress, _stream)
