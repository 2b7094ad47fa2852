"""One thread does the rooms' work in the store, and one task watches for what any process has changed."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, ParamSpec, TypeVar

from quizzes.store.database import StoreError
from quizzes.store.group_commit import Write, commit_together
from quizzes.store.room_rows import changes_of

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

_LOOK_SECONDS, _LULL_SECONDS = 0.1, 0.001
# The first in a group waits for the last, and so does every other writer.
_LARGEST_GROUP = 32
# More threads would only compete for the writers' lock and the interpreter, and not in order of arrival.
_THREAD = ThreadPoolExecutor(1, "rooms")
_UNDONE: set[Future[Any]] = set()
_WRITES: deque[Write] = deque()
_SPARE_TIME = asyncio.Lock()


def _submit(work: Callable[[], Outcome]) -> Future[Outcome]:
    _UNDONE.add(future := _THREAD.submit(work))
    future.add_done_callback(_UNDONE.discard)
    return future


async def in_turn(work: Callable[Arguments, Outcome], *given: Arguments.args, **named: Arguments.kwargs) -> Outcome:
    return await asyncio.wrap_future(_submit(partial(work, *given, **named)))


def _commit_a_group() -> None:
    waiting = [_WRITES.popleft() for _ in range(min(len(_WRITES), _LARGEST_GROUP))]
    if group := [each for each in waiting if each.outcome.set_running_or_notify_cancel()]:
        commit_together(group)


async def in_a_group(work: Callable[[], Outcome]) -> Outcome:
    """For a quick write. It shares its commit with the others that are waiting when its turn comes."""
    _WRITES.append(write := Write(work, Future()))
    _submit(_commit_a_group)
    return await asyncio.wrap_future(write.outcome)


async def in_spare_time(
    work: Callable[Arguments, Outcome], *given: Arguments.args, **named: Arguments.kwargs
) -> Outcome:
    """For work that nobody waits for yet. It begins only when the thread has nothing else to do."""
    async with _SPARE_TIME:
        await asyncio.sleep(_LULL_SECONDS)
        while _UNDONE:
            await in_turn(lambda: None)  # Until all that is queued has been done.
            await asyncio.sleep(_LULL_SECONDS)
        return await in_turn(work, *given, **named)


class Watcher:
    """It makes one query a tick however many learners wait, and none when nobody does."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[None], tuple[str, int]] = {}
        self._task: asyncio.Task[None] | None = None

    def change_after(self, room: str, changes: int) -> asyncio.Future[None]:
        """Done when the room has changed again, or is gone. Cancel it to stop waiting."""
        future = asyncio.get_running_loop().create_future()
        self._waiting[future] = room, changes
        future.add_done_callback(self._waiting.pop)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        return future

    async def _watch(self) -> None:
        while waiting := dict(self._waiting):
            with suppress(StoreError):
                latest = await in_turn(changes_of, {room for room, _ in waiting.values()})
                for future, (room, changes) in waiting.items():
                    if latest.get(room, inf) > changes and not future.done():
                        future.set_result(None)
            await asyncio.sleep(_LOOK_SECONDS)


WATCHER = Watcher()
