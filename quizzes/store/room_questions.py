"""A room's stored questions, and how answers to them join each learner's own progress."""

import secrets
from functools import lru_cache

from sqlalchemy import Connection, bindparam, select

from quizzes.questions.question import Question
from quizzes.rooms.room import Room
from quizzes.store.answers import decompress_question
from quizzes.store.database import add_to_tables, of
from quizzes.store.tables import ANSWERS, QUESTIONS, ROOM_ANSWERS, ROOM_QUESTIONS, VACANT

_RECORD = select(ROOM_QUESTIONS.c.record).filter_by(room=bindparam("room"), place=bindparam("place"))
_SHARED_COLUMNS = [column for column in ROOM_ANSWERS.c if column.name in ANSWERS.c]

# A whole class reads the same record.
question_in = lru_cache(512)(decompress_question)


def shared_record(connection: Connection, room: str, place: int) -> bytes:
    return connection.scalar(_RECORD, {"room": room, "place": place}) or b""


def shared_question(connection: Connection, room: str, place: int) -> Question:
    return question_in(shared_record(connection, room, place))


def add_to_progress(connection: Connection, record: bytes, answers: list[dict[str, object]]) -> None:
    """Copies a room's answers to one question into their learners' histories, where Review shows the key."""
    question = question_in(record)
    rows = [each | {"id": secrets.token_hex(8), "topic": question.topic, "skill": question.skill} for each in answers]
    asked = [{"learner": row["learner"], "id": row["id"], "record": record} for row in rows]
    add_to_tables(connection, {QUESTIONS: asked, ANSWERS: [row | {"question": row["id"]} for row in rows]})


def add_revealed_answers(connection: Connection, room: str, place: int) -> None:
    """Adds everyone's answer to their progress, at the reveal of a live question."""
    query = select(*_SHARED_COLUMNS).filter_by(room=room, place=place).where(~ROOM_ANSWERS.c.learner.startswith(VACANT))
    answers = [row._asdict() for row in connection.execute(query)]
    add_to_progress(connection, shared_record(connection, room, place), answers)


def add_seat_answers(connection: Connection, room: Room, learner: str) -> None:
    """Adds a seat's marked answers to the progress of a learner who has just taken it, unless they are there."""
    known = select(ANSWERS.c.answered_at).where(of(ANSWERS, learner))
    query = select(ROOM_ANSWERS).where(
        of(ROOM_ANSWERS, learner, room=room.id), ROOM_ANSWERS.c.answered_at.not_in(known)
    )
    for row in connection.execute(query).all():
        if row.response is not None and room.discloses(row.place):
            answer = {column.name: getattr(row, column.name) for column in _SHARED_COLUMNS}
            add_to_progress(connection, row.record or shared_record(connection, room.id, row.place), [answer])
