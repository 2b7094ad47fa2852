"""Several pieces of work in one transaction, so that they wait for the disk once."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

from quizzes.store.database import one_transaction


class Write(NamedTuple):
    """`work` uses the store as usual, and must do no harm if it is run again. `outcome` is for what it returns."""

    work: Callable[[], Any]
    outcome: Future[Any]


def commit_together(writes: Sequence[Write]) -> None:
    """Does them in order, and gives none its outcome before it is on the disk. One that fails is undone alone."""
    has_begun = False
    try:
        with one_transaction():
            has_begun = True
            results = [each.work() for each in writes]
    except Exception as error:
        # A store that is locked or gone would keep each of them waiting in turn.
        if len(writes) == 1 or not has_begun:
            for each in writes:
                each.outcome.set_exception(error)
        else:
            commit_together(writes[: len(writes) // 2])
            commit_together(writes[len(writes) // 2 :])
    else:
        for each, result in zip(writes, results, strict=True):
            each.outcome.set_result(result)
