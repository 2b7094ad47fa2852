from concurrent.futures import Future
from functools import partial

import pytest
from sqlalchemy import event, exc

from core.text import LearnerError
from quizzes.store import participants
from quizzes.store.database import StoreError, current
from quizzes.store.group_commit import Write, commit_together
from quizzes.store.history import history

LEARNERS = ("ann", "bob", "eve", "joe", "sue")


@pytest.fixture
def task(new_class):
    task = new_class("assignment", LEARNERS)
    for learner in LEARNERS:
        participants.assign_question(learner, task.id)
    return task


def test_answers_share_a_commit_and_are_acknowledged_after_it(task):
    writes, happened = [Write(partial(task.send, each, 0, "1"), Future()) for each in LEARNERS], []
    for each in writes:
        each.outcome.add_done_callback(lambda _: happened.append(len(task.results.given)))
    event.listen(current()._writer, "commit", lambda _: happened.append("commit"))
    commit_together(writes)
    assert happened == ["commit", 5, 5, 5, 5, 5]
    assert [each.outcome.result().nickname for each in writes] == [each.title() for each in LEARNERS]


def test_one_that_fails_after_writing_is_undone_and_the_rest_are_stored_once(task):
    def answer(learner):
        task.send(learner, 0, "1")
        if learner == "eve":
            task.send(learner, 2, "1")

    commit_together(writes := [Write(partial(answer, each), Future()) for each in LEARNERS])
    assert [isinstance(each.outcome.exception(), LearnerError) for each in writes] == [0, 0, 1, 0, 0]
    assert [len(history(each)) for each in LEARNERS] == [1, 1, 0, 1, 1]


def test_a_store_that_is_busy_is_tried_once_for_all(task, monkeypatch):
    tries = []

    def begin():
        tries.append(1)
        raise exc.TimeoutError

    monkeypatch.setattr(current()._writer, "begin", begin)
    commit_together(writes := [Write(partial(task.send, each, 0, "1"), Future()) for each in LEARNERS])
    assert all(isinstance(each.outcome.exception(), StoreError) for each in writes) and len(tries) == 1
