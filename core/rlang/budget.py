"""The time and memory of one statement. Each function bounds its own work, but a statement can call many."""

import gc
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Protocol
from weakref import WeakSet

import numpy as np

from core import limits
from core.rlang.classes import class_of
from core.rlang.lists import RList
from core.rlang.vectors import Vector
from core.tables.ledger import Ledger
from core.text import LearnerError, code

_SHORT_LIST = 100
_VALUE_BYTES = 500  # What a value takes besides its data.


class Environment(Protocol):
    @property
    def variables(self) -> dict[str, object]: ...


@dataclass
class Budget:
    """One statement's use of time and memory.

    It has the values that its unfinished calls hold, those that are `kept`, and the variables of the `environments`
    that it assigned in. To measure all that at every call would slow a loop to a crawl. So new values are only added
    up, as `made`, and all is measured when that sum could have filled the room. `before_call` is the session's.
    """

    ledger: Ledger = field(default_factory=Ledger)
    passed: Container[int] = ()
    before_call: Callable[[], None] = lambda: None
    start: float = field(default_factory=time.monotonic)
    held: list[object] = field(default_factory=list)
    kept: list[object] = field(default_factory=list)
    environments: WeakSet[Environment] = field(default_factory=WeakSet)
    new: list[object] = field(default_factory=list)
    weighed: int = 0  # How many of those held are in `made`.
    made: int = 0
    depth: int = 0

    def check_time(self) -> None:
        if (seconds := time.monotonic() - self.start) > limits.STATEMENT_SECONDS:
            limits.refuse_above(
                limits.STATEMENT_SECONDS, seconds, "명령 하나의 실행 시간(초)", "One statement's time in seconds"
            )

    def _size(self, *values: object) -> int:
        """The bytes that these add to the ledger's."""
        before = self.ledger.total
        self.ledger.add(values, self.passed)
        size = self.ledger.total - before
        self.ledger.discard(values)
        return size

    def _new_bytes(self, value: object) -> int:
        """The parts of a long list and the variables of a function were added up when they were made."""
        if isinstance(value, Vector) and value.kind != "character" and value.names is None and not value.levels:
            return _VALUE_BYTES + value.values.nbytes
        if isinstance(value, RList) and value.nested_count > _SHORT_LIST:
            return _VALUE_BYTES + 8 * len(value.parts)
        return _VALUE_BYTES if class_of(value) == ("function",) else self._size(value)

    def _in_use(self) -> int:
        values = [*self.held, *self.kept, *(each for own in self.environments for each in own.variables.values())]
        return self._size(*(each for each in values if each not in self.ledger and id(each) not in self.passed))

    def require_room(self) -> None:
        for value in self.new + self.held[self.weighed :]:
            self.made += self._new_bytes(value)
        self.new, self.weighed = [], len(self.held)
        if limits.exceeds_memory(self.ledger.total + self.made):
            self.made = self._in_use()
            if self.environments and limits.exceeds_memory(self.ledger.total + self.made):
                gc.collect()  # The variables of a call that has ended may refer to each other.
                self.made = self._in_use()
            limits.check_memory(self.ledger.total + self.made)

    def start_call(self) -> int:
        """A call starts only if there is time and memory left. What is held from this place on is the call's."""
        self.check_time()
        self.before_call()
        if self.new or self.weighed < len(self.held):
            self.require_room()
        return len(self.held)

    def end_call(self, first: int) -> None:
        del self.held[first:]
        if self.weighed > first:
            self.weighed = first

    def enter(self, frame: Environment, name: str) -> None:
        """A call of a learner's function starts, and must `leave`."""
        if self.depth >= limits.FUNCTION_DEPTH:
            function = code(f"{name}()")
            raise LearnerError(
                f"{function} 함수의 호출이 {limits.FUNCTION_DEPTH:,}겹을 넘어 멈췄습니다. "
                "자기 자신을 부르는 함수라면 끝나는 조건이 있는지 확인하세요.",
                f"Calls of {function} were stopped at a depth of {limits.FUNCTION_DEPTH:,}. "
                "If it calls itself, check that it has a condition that ends the recursion.",
            )
        self.environments.add(frame)
        self.depth += 1

    def leave(self) -> None:
        self.depth -= 1


RUNNING: ContextVar[Budget | None] = ContextVar("running", default=None)


@contextmanager
def budgeted(budget: Budget) -> Iterator[None]:
    token = RUNNING.set(budget)
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        RUNNING.reset(token)


def check_time() -> None:
    if running := RUNNING.get():
        running.check_time()


def weigh(value: object, environment: Environment | None = None) -> None:
    """Counts a new value for as long as the `environment` that it was put in has it."""
    if running := RUNNING.get():
        running.new.append(value)
        if environment is not None:
            running.environments.add(environment)


def hold(value: object) -> None:
    """Counts a value against the budget until the call ends. It is measured only if another call starts first."""
    if running := RUNNING.get():
        running.held.append(value)


def require_room_for(value: object) -> None:
    """As `hold`, for one of many that a call makes itself, which is measured at once."""
    hold(value)
    if running := RUNNING.get():
        running.require_room()


def keep(value: object) -> None:
    """As `hold`, for a value that outlasts its call."""
    if running := RUNNING.get():
        running.kept.append(value)
        running.new.append(value)


@contextmanager
def budgeted_call() -> Iterator[None]:
    """For work that is not a call of R's, but holds values as one does."""
    running = RUNNING.get() or Budget()
    first = running.start_call()
    try:
        yield
    finally:
        running.end_call(first)
