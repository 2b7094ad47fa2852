"""A learner's connection to a room. Their answers come in on it, and their screen goes out whenever it changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from core.text import NO_TEXT, Lang, LearnerError, Text
from pages.html.language import use_language
from pages.server.clock import browser_time
from pages.server.identity import learner_in
from pages.student.join import language_of
from pages.student.questions_ahead import QuestionsAhead
from pages.student.screens import Screen, gone, screen_of, unavailable
from pages.student.worker import WATCHER, in_a_group, in_turn
from quizzes.rooms.room import NoSuchRoom
from quizzes.store import participants
from quizzes.store.database import StoreError
from quizzes.store.participants import ParticipantView

# room.js takes a longer silence for a lost connection.
_HEARTBEAT_SECONDS = 10
_LONGEST_MESSAGE = 1000
_LARGEST_SERIAL = 2**53
_MINUTES_A_DAY = 24 * 60
# Writing a question takes as long as ten answers, so only one at a time joins the queue.
_DEALING = asyncio.Lock()


class _Request(Struct):
    """An answer or, without a `response`, a wish to go on. The learner's clock is `behind` UTC, in minutes."""

    serial: Annotated[int, Meta(ge=0, le=_LARGEST_SERIAL)]
    place: int
    response: str | None = None
    behind: Annotated[int, Meta(gt=-_MINUTES_A_DAY, lt=_MINUTES_A_DAY)] = 0


@dataclass
class _Visit:
    """`shown` names the screen that the browser has, which is not sent twice."""

    socket: WebSocket
    learner: str
    room: str
    lang: Lang
    shown: str = ""
    ahead: QuestionsAhead = field(default_factory=QuestionsAhead)

    async def _standing(self) -> ParticipantView:
        return await in_turn(participants.participant_view, self.learner, self.room)

    def _action(self, request: _Request) -> Callable[[], ParticipantView]:
        if request.response is None:
            version = self.ahead.versions.get(request.place + 1)
            return partial(participants.next_question, self.learner, self.room, request.place, version)
        day = browser_time(time.time(), request.behind).date()
        return partial(
            participants.answer, self.learner, self.room, request.place, request.response, day, request.serial
        )

    async def _outcome(self, work: Awaitable[ParticipantView]) -> tuple[ParticipantView, Text]:
        """Where the learner stands after it, and why it was refused if it was."""
        try:
            return await work, NO_TEXT
        except (StoreError, NoSuchRoom):
            raise
        except LearnerError as error:
            return await self._standing(), error.message

    async def _send(self, screen: Screen, done: int | None = None) -> None:
        message = screen._asdict() | {"done": done, "html": None if screen.name == self.shown else screen.html}
        self.shown = screen.name or self.shown
        await self.socket.send_text(msgspec.json.encode(message).decode())

    async def _update(self, request: _Request | None = None) -> ParticipantView:
        """The reply says that the request is `done` only once it is on the disk, or refused."""
        standing, refusal = await self._outcome(in_a_group(self._action(request)) if request else self._standing())
        if standing.needs_question:
            async with _DEALING:
                standing, refusal = await self._outcome(in_turn(participants.assign_question, self.learner, self.room))
        self.ahead.add_one(standing)
        with use_language(self.lang):
            screen = screen_of(standing, refusal)
        await self._send(screen, request.serial if request else None)
        return standing

    async def _follow(self) -> None:
        """Until the browser leaves, since an answer may still be on its way when the room ends."""
        standing = await self._update()
        incoming = asyncio.ensure_future(self.socket.receive())
        try:
            while True:
                changed = WATCHER.change_after(self.room, standing.room.changes)
                awaited: set[asyncio.Future[Any]] = {incoming, changed}
                done, _ = await asyncio.wait(awaited, timeout=_HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                changed.cancel()
                if incoming in done:
                    if (message := incoming.result())["type"] == "websocket.disconnect":
                        raise WebSocketDisconnect
                    text = (message.get("text") or "")[:_LONGEST_MESSAGE]
                    standing = await self._update(msgspec.json.decode(text, type=_Request))
                    incoming = asyncio.ensure_future(self.socket.receive())
                elif done or standing.room.is_over:
                    standing = await self._update()
                else:
                    await self.socket.send_text("{}")
        finally:
            incoming.cancel()

    async def run(self) -> None:
        """If the store fails, the browser connects again and repeats whatever was not acknowledged."""
        try:
            await self._follow()
        except msgspec.DecodeError:
            await self.socket.close(WS_1008_POLICY_VIOLATION)
        except (NoSuchRoom, StoreError) as error:
            with use_language(self.lang):
                await self._send((gone if isinstance(error, NoSuchRoom) else unavailable)(error.message))
            await self.socket.close()
        finally:
            self.ahead.stop()


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        await _Visit(socket, learner_in(socket) or "", socket.path_params["room"], language_of(socket)).run()
