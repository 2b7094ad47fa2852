"""Writing a learner's coming questions in an assignment while they read the one on show."""

import asyncio
from contextlib import suppress

from core.text import LearnerError
from pages.student.worker import in_spare_time
from quizzes.store.participants import ParticipantView, write_version


class QuestionsAhead:
    """One connection's. A question is stored only when its learner comes to it, so losing these loses nothing.

    One is written for each screen that is sent, and a question has two screens. So a learner who stays gains a
    reserve against a busy spell, and one who leaves has cost little.
    """

    def __init__(self) -> None:
        self.versions: dict[int, bytes] = {}
        self._furthest = -1
        self._writing: dict[int, asyncio.Task[None]] = {}

    def add_one(self, standing: ParticipantView) -> None:
        if standing.room.is_live or standing.question is None:
            return
        self.versions.pop(standing.place, None)
        if overtaken := self._writing.pop(standing.place, None):
            overtaken.cancel()
        if (place := max(self._furthest, standing.place) + 1) < standing.room.size:
            self._furthest, self._writing[place] = place, asyncio.create_task(self._write(standing.room.id, place))

    async def _write(self, room: str, place: int) -> None:
        # It is tried again when the learner comes to it, and they are then told what is wrong.
        with suppress(LearnerError):
            self.versions[place] = await in_spare_time(write_version, room, place)

    def stop(self) -> None:
        for task in self._writing.values():
            task.cancel()
