"""The host's commands."""

import shutil
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from commands import cli
from quizzes.generation.engine import make_question
from quizzes.store import participants, rooms
from quizzes.store.database import FILE_NAME, transaction
from quizzes.store.learners import is_known, note_visit, stored_by
from quizzes.store.locations import server_url
from quizzes.store.pruning import prunable, prune
from quizzes.store.saved_state import save_parts
from quizzes.store.tokens import learner_of, local_token
from tests.stored import table


@pytest.fixture
def later(monkeypatch):
    real = time.time
    return lambda days: monkeypatch.setattr(time, "time", lambda: real() + days * 86_400)


def said(*arguments):
    ran = CliRunner().invoke(cli, arguments)
    assert ran.exit_code == 0, ran.output
    return ran.output


def on_disk(folder):
    if not server_url():
        return sum(file.stat().st_size for file in folder.iterdir())
    with transaction() as connection:
        return connection.scalar(text("SELECT pg_total_relation_size('files')"))


def test_pruning_goes_by_last_use_and_gives_the_disk_back(later, answer, data_folder):
    for seed, who in enumerate(("gone", "visits", "answers")):
        save_parts(who, {"a": table(seed, 3 << 20 if who == "gone" else 100)})
    later(days=80)
    note_visit("visits"), answer("answers"), later(days=100)
    shown = said("usage")
    assert "Records: 3, taking 3 MB" in shown and "90 days: 1, taking 3 MB" in shown and "180 days: 0" in shown
    assert said("prune", "--days", "90", "--dry-run") == "Would delete 1 record(s), taking 3 MB\n"
    assert is_known("gone") and on_disk(data_folder) > 3 << 20
    assert said("prune", "--days", "90") == "Deleted 1 record(s), taking 3 MB\n"
    assert [*map(is_known, ("gone", "visits", "answers"))] == [False, True, True]
    # PostgreSQL keeps deleted rows while an older transaction is open, even another test's in another database.
    for _ in range(20 if server_url() else 0):
        if on_disk(data_folder) >= 1 << 20:
            time.sleep(0.5)
            said("prune", "--days", "90")
    assert on_disk(data_folder) < 1 << 20


def test_an_open_room_is_spared_with_its_class_and_a_teacher_keeps_the_marks(later):
    room = rooms.open_room("kim", "assignment", [make_question("anova-wrong-reading", 4)], days=20)
    participants.join("ann", room.id, "Ann"), later(days=10)
    assert prune(5).learners == 0
    later(days=21), note_visit("kim")
    assert prune(5).learners == 1 and not is_known("ann")
    assert [seat.nickname for seat in rooms.results_of("kim", room.id).seats] == ["Ann"]


@pytest.mark.databases("sqlite")
def test_an_upgrade_counts_what_was_stored_and_makes_nobody_look_gone(later, data_folder):
    data_folder.mkdir()
    shutil.copy(Path(__file__).with_name("released") / "2.db", data_folder / FILE_NAME)
    later(days=400)
    assert stored_by("ann").size > stored_by("ann").uploads > 10_000 and is_known("eve") and prunable(1).learners == 0
    save_parts(own := learner_of(local_token()), {"a": table(0, 10)}), later(days=500)
    assert prune(30).learners == 3 and is_known(own)
