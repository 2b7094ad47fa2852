"""The learners that the database knows."""

from quizzes.store.database import add_if_new, has, of, purge, transaction
from quizzes.store.room_rows import delete_rooms, teaches
from quizzes.store.tables import ANSWERS, EXAMS, FILES, LEARNERS, METADATA, ROOMS, SEATS


def is_known(learner: str) -> bool:
    with transaction() as connection:
        return has(connection, LEARNERS, learner)


def register(learner: str) -> None:
    """From then on, their recovery link works."""
    if not is_known(learner):
        with transaction(writes=True) as connection:
            add_if_new(connection, LEARNERS, learner)


def has_work(learner: str) -> bool:
    with transaction() as connection:
        kept = (ANSWERS, EXAMS, FILES, SEATS)
        return any(has(connection, table, learner) for table in kept) or teaches(connection, learner)


def erase(learner: str) -> None:
    """With the rooms that they opened, and their nickname and answers in other people's."""
    with transaction(writes=True) as connection:
        delete_rooms(connection, ROOMS.c.teacher == learner)
        for table in METADATA.sorted_tables:
            if "learner" in table.c:
                connection.execute(table.delete().where(of(table, learner)))
    purge()
