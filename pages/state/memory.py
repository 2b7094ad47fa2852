"""What each learner, and all on a shared server together, may hold in memory and work on at once."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Lock, RLock
from weakref import WeakSet

from core.analyses.console.session import Console
from core.limits import lowered
from core.memo import forget_all
from core.sharing import is_shared
from core.tables.ledger import Ledger
from pages.state.garbage import collect_soon, start_collecting
from pages.state.table import FEW_ROWS, Table
from pages.state.work_queue import Places, Usage
from quizzes.store.allowances import server_memory

# For open tables with their fits and results. The Console has a limit of its own.
TABLE_BYTES = lowered(700, 150) * 1_000_000
# Each of these may take a few hundred megabytes more for a moment.
_PLACES = Places(2)
# Light work adds little, and measuring it each time would slow every press.
_LIGHT_RUNS_UNMEASURED = 10
# Beside less than this, Python collects the garbage soon enough by itself.
_FEW_BYTES = 2_000_000


class Holdings:
    """One learner's open tables and Console. A table that is closed opens again from the store, and loses nothing.

    `console_was_cleared` is for the Console page to tell them, since its variables are not stored.
    """

    def __init__(self, tables: Mapping[str, Table], console: Console) -> None:
        self._tables, self._console = tables, console
        self.table_bytes, self.last_used, self.console_was_cleared = 0, 0.0, False
        self._usage, self._light_runs = Usage(), 0
        # One tab has `_turn` while it waits for a place, and `_busy` too once it has one.
        self._turn, self._busy = RLock(), Lock()
        # During heavy work, the tables that were open when it last looked.
        self._opened: set[Table] | None = None
        with _EVICTING:
            _EVERYONES.add(self)
            start_collecting()

    @property
    def size(self) -> int:
        return self.table_bytes + self._console.size

    def _open_tables(self) -> list[Table]:
        """The one used last comes first."""
        return sorted(
            (table for table in [*self._tables.values()] if table.is_open), key=lambda table: -table.last_used
        )

    @contextmanager
    def heavy_work(self) -> Iterator[None]:
        """A learner does one piece at a time, however many tabs they have, and so never has all the places."""
        if not is_shared():
            yield
            return
        with self._turn:
            if self._opened is not None:
                yield
                self._make_room_for_new_table(self._opened)
                return
            with _PLACES.taken(self._usage), self._busy:
                self._opened = set(self._open_tables())
                try:
                    yield
                finally:
                    self._opened = None
                    self._keep_within_limits()

    def _make_room_for_new_table(self, opened: set[Table]) -> None:
        """One script can open all of a learner's tables."""
        tables = self._open_tables()
        if opened.issuperset(tables):
            return
        self._measure()
        if self.table_bytes > TABLE_BYTES:
            for table in opened.intersection(tables[1:]):
                table.close()
        opened.clear()
        opened.update(self._open_tables())

    def after_run(self) -> None:
        self.last_used, self._light_runs = time.monotonic(), self._light_runs + 1
        if is_shared():
            is_due = self._light_runs > _LIGHT_RUNS_UNMEASURED  # Heavy work is measured as it ends.
        else:
            is_due = any(table.row_count >= FEW_ROWS for table in self._open_tables())
        if is_due:
            with self._when_idle() as is_idle:
                if is_idle:
                    self._keep_within_limits()

    @contextmanager
    def _when_idle(self) -> Iterator[bool]:
        """A learner who waits for a place is idle too."""
        is_idle = self._busy.acquire(blocking=False)
        try:
            yield is_idle
        finally:
            if is_idle:
                self._busy.release()

    def _measure(self) -> None:
        """A bundled dataset, and what is known about it, is everyone's."""
        ledger, tables = Ledger(), self._open_tables()
        bundled = {id(dataset.root) for table in tables if table.is_bundled and (dataset := table.open_dataset)}
        for table in tables:
            ledger.add(table, bundled)
        self.table_bytes = ledger.total

    def _keep_within_limits(self) -> None:
        """First the other tables go, and then the results that can be worked out again."""
        self.last_used, self._light_runs = time.monotonic(), 0
        self._measure()
        if self.table_bytes > TABLE_BYTES:
            for table in self._open_tables()[1:]:
                table.close()
            self._measure()
        if self.table_bytes > TABLE_BYTES:
            for table in self._open_tables():
                forget_all(*table.open_values)
            self._measure()
        _make_room_beside(self)
        if self.size > _FEW_BYTES:
            collect_soon()

    def close_tables(self) -> None:
        for table in self._open_tables():
            table.close()
        self.table_bytes = 0
        collect_soon()

    def release(self) -> None:
        """When the learner's last session has ended, or the room is needed."""
        self.close_tables()
        self._console.clear()


_EVERYONES: WeakSet[Holdings] = WeakSet()
_EVICTING = Lock()


def _make_room_beside(busy: Holdings) -> None:
    """Idle learners' tables are closed, the longest idle first. If that is not enough, the largest Consoles go,
    but none that is within an equal share.
    """
    with _EVICTING:
        everyone = list(_EVERYONES)
        others = [each for each in everyone if each is not busy]
        for each in sorted(others, key=lambda each: each.last_used):
            if sum(each.size for each in everyone) <= server_memory():
                return
            with each._when_idle() as is_idle:
                if is_idle:
                    each.close_tables()
        for each in sorted(others, key=lambda each: -each.size):
            if sum(each.size for each in everyone) <= server_memory():
                return
            with each._when_idle() as is_idle:
                if is_idle and each.size > server_memory() / len(everyone):
                    each.release()
                    each.console_was_cleared = True
