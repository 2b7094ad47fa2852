"""What a learner does in a room."""

import time
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, case, select

from core.text import LearnerError, Text
from quizzes.questions.grading import Result, grade
from quizzes.questions.question import Question
from quizzes.rooms import limits
from quizzes.rooms.codes import new_seat_code
from quizzes.rooms.hide_answers import figure_aliases, original_response, without_answers
from quizzes.rooms.names import folded, read_nickname
from quizzes.rooms.question_sets import version_of
from quizzes.rooms.room import OVER, Room
from quizzes.store.answers import answer_columns, compress_question
from quizzes.store.database import add_if_new, of, remove, transaction
from quizzes.store.quota import require_answer_space
from quizzes.store.room_questions import add_to_progress, question_in, shared_question, shared_record
from quizzes.store.room_rows import read_room, read_rooms
from quizzes.store.tables import ROOM_ANSWERS, ROOMS, SEAT_REQUESTS, SEATS

_LONGEST_RESPONSE = 60
INVALID_ANSWER = Text("답으로 읽을 수 없어 채점하지 않았습니다.", "That could not be read as an answer.")
_NOT_TAKEN = Text("방금 보낸 답은 반영하지 않았습니다.", "The answer you just sent does not count.")


def _mine(table: Table) -> ColumnElement[bool]:
    return and_(table.c.learner == bindparam("who"), table.c.room == bindparam("where"))


# Built once: with a hundred answers at a time, building a statement costs more than running it.
_AT_PLACE = and_(_mine(ROOM_ANSWERS), ROOM_ANSWERS.c.place == bindparam("at"))
# A row for each of the seat's questions. Only the one that the learner has come to brings its record.
_SEAT = (
    select(SEATS.c.nickname, SEATS.c.place, ROOM_ANSWERS.c.place, ROOM_ANSWERS.c.response, ROOM_ANSWERS.c.is_right)
    .add_columns(case((ROOM_ANSWERS.c.place == SEATS.c.place, ROOM_ANSWERS.c.record)))
    .select_from(SEATS.outerjoin(ROOM_ANSWERS, _mine(ROOM_ANSWERS)))
    .where(_mine(SEATS))
)
_SERIAL = select(ROOM_ANSWERS.c.serial).where(_AT_PLACE)
_RESPOND, _MOVE = ROOM_ANSWERS.update().where(_AT_PLACE), SEATS.update().where(_mine(SEATS))


class NicknameTaken(LearnerError):
    def __init__(self) -> None:
        super().__init__("이 방에서 이미 쓰고 있는 닉네임입니다.", "Someone in this room has that nickname.")


class ParticipantView(NamedTuple):
    """All that a learner may see. Until there is a `result`, the question and `response` are `without_answers`.

    `nickname` is None until they join. `marks` says, by place, whether each answer that has been marked was right.
    """

    room: Room
    nickname: str | None = None
    place: int = -1
    question: Question | None = None
    response: str | None = None
    result: Result | None = None
    marks: tuple[tuple[int, bool], ...] = ()

    @property
    def is_finished(self) -> bool:
        return self.room.is_over or self.place >= self.room.size

    @property
    def needs_question(self) -> bool:
        return self.place >= 0 and not (self.question or self.is_finished)


class _Position(NamedTuple):
    """What only the server knows of a learner's place. `given` has each response and its mark, by place."""

    room: Room
    nickname: str | None
    place: int
    record: bytes | None
    given: dict[int, tuple[str, bool]]

    def view(self) -> ParticipantView:
        room, place = self.room, self.place
        marks = tuple((at, is_right) for at, (_, is_right) in sorted(self.given.items()) if room.discloses(at))
        view = ParticipantView(room, self.nickname, place, marks=marks)
        if self.record is None:
            return view
        question, response = question_in(self.record), self.given[place][0] if place in self.given else None
        if room.discloses(place) and (room.is_live or response is not None):
            result = Result("wrong", "") if response is None else grade(question, response)
            return view._replace(question=question, response=response, result=result)
        shown = figure_aliases(question).get(response) if response and question.kind == "point" else response
        return view._replace(question=without_answers(question), response=shown)


def _position(connection: Connection, learner: str, room_id: str) -> _Position:
    room = read_room(connection, room_id)
    if not (rows := connection.execute(_SEAT, {"who": learner, "where": room_id}).all()):
        return _Position(room, None, -1, None, {})
    given = {at: (response, is_right) for _, _, at, response, is_right, _ in rows if response is not None}
    nickname, own_place, *_ = rows[0]
    place = room.asked - 1 if room.is_live else own_place
    if room.is_over or not 0 <= place < room.size:
        record = None
    elif room.is_live:
        record = shared_record(connection, room_id, place)
    else:
        record = next((record for *_, record in rows if record is not None), None)
    return _Position(room, nickname, place, record, given)


def participant_view(learner: str, room_id: str) -> ParticipantView:
    with transaction() as connection:
        return _position(connection, learner, room_id).view()


def joined_rooms(learner: str) -> list[Room]:
    """The rooms in which the learner has a seat, latest first."""
    with transaction() as connection:
        return read_rooms(connection, ROOMS.c.id.in_(select(SEATS.c.room).where(of(SEATS, learner))))


def join(learner: str, room_id: str, typed: str) -> None:
    """Gives the learner a seat under the typed nickname. Someone who has joined already keeps theirs."""
    nickname = read_nickname(typed)
    with transaction(writes=True) as connection:
        room = read_room(connection, room_id)
        rows = connection.execute(select(SEATS.c.folded, SEATS.c.learner).where(SEATS.c.room == room.id))
        taken = {row.folded: row.learner for row in rows}
        if learner in taken.values():
            return
        if room.is_over:
            raise LearnerError.saying(OVER)
        # Before the lock and the limit, since neither keeps a learner from their own seat.
        if folded(nickname) in taken:
            raise NicknameTaken
        if room.locked:
            raise LearnerError(
                "입장이 마감되어 새 닉네임으로는 들어갈 수 없습니다. 들어가야 한다면 선생님께 말씀하세요.",
                "The room is locked to new nicknames. Ask the teacher to let you in.",
            )
        if len(taken) >= limits.LEARNERS:
            raise LearnerError(
                f"방이 가득 찼습니다. 한 방에는 {limits.LEARNERS}명까지 들어갈 수 있습니다.",
                f"This room is full. It takes {limits.LEARNERS} learners.",
            )
        seat = {"nickname": nickname, "folded": folded(nickname), "joined_at": time.time(), "place": 0}
        add_if_new(connection, SEATS, learner, room=room.id, code=new_seat_code(), **seat)
        remove(connection, SEAT_REQUESTS, of(SEAT_REQUESTS, learner, room=room.id))
        require_answer_space(connection, learner)


def write_version(room_id: str, place: int) -> bytes:
    """A new version of an assignment's question, for one learner. It is not yet stored."""
    with transaction() as connection:
        pattern = shared_question(connection, room_id, place)
    return compress_question(version_of(pattern))


def _dealt(connection: Connection, learner: str, position: _Position, version: bytes) -> _Position:
    """Makes it the learner's question at their place, if they need one."""
    if not position.view().needs_question:
        return position
    add_if_new(connection, ROOM_ANSWERS, learner, room=position.room.id, place=position.place, record=version)
    require_answer_space(connection, learner)
    return position._replace(record=version)


def assign_question(learner: str, room_id: str) -> ParticipantView:
    """Writes the learner's own version of the assignment's next question, unless it is there."""
    if not (view := participant_view(learner, room_id)).needs_question:
        return view
    # Fitting a model must not keep other writers waiting.
    version = write_version(room_id, view.place)
    with transaction(writes=True) as connection:
        position = _position(connection, learner, room_id)
        return (_dealt(connection, learner, position, version) if position.place == view.place else position).view()


def _result(position: _Position, place: int, response: str) -> Result:
    """Marks a response, or raises if it cannot be taken."""
    room = position.room
    if position.nickname is None:
        raise LearnerError.saying(Text("이 방에 들어와 있지 않습니다.", "You are not in this room.") + _NOT_TAKEN)
    if room.is_over:
        raise LearnerError.saying(OVER + _NOT_TAKEN)
    if room.is_live and 0 <= place < room.revealed:
        late = Text(f"{place + 1}번 문제는 정답이 이미 공개되었습니다.", f"Question {place + 1} had been revealed.")
        raise LearnerError.saying(late + _NOT_TAKEN)
    if place != position.place or position.record is None:
        raise LearnerError.saying(Text("지금 푸는 문제가 아닙니다.", "That is not the question on show.") + _NOT_TAKEN)
    question = question_in(position.record)
    result = grade(
        question, original_response(question, response.strip()) if len(response) <= _LONGEST_RESPONSE else ""
    )
    if result.outcome == "invalid":
        raise LearnerError.saying(INVALID_ANSWER)
    return result


def answer(learner: str, room_id: str, place: int, response: str, day: date, serial: int = 0) -> ParticipantView:
    """Stores an answer, which is on the disk when this returns. Sending it again changes nothing.

    In a live quiz the last answer before the reveal stands. In an assignment the first does, and is marked at once.
    The last has the highest `serial`, since a stalled connection may deliver after the one that replaced it.
    """
    with transaction(writes=True) as connection:
        position = _position(connection, learner, room_id)
        live, earlier = position.room.is_live, position.given.get(place)
        here = {"who": learner, "where": room_id, "at": place}
        if earlier and (not live or serial < (connection.scalar(_SERIAL, here) or 0)):
            return position.view()
        # A phone that missed the acknowledgement sends its answer again, perhaps after the reveal.
        if earlier and earlier[0] == original_response(shared_question(connection, room_id, place), response.strip()):
            connection.execute(_RESPOND, here | {"serial": serial})
            return position.view()
        result, record = _result(position, place, response), position.record or b""
        columns = answer_columns(question_in(record), result, day, time.time())
        if live and not earlier:
            add_if_new(connection, ROOM_ANSWERS, learner, room=room_id, place=place, serial=serial, **columns)
        else:
            connection.execute(_RESPOND, here | {"serial": serial, **columns})
        if not live:
            add_to_progress(connection, record, [{"learner": learner, **columns}])
        return position._replace(given=position.given | {place: (columns["response"], columns["is_right"])}).view()


def next_question(learner: str, room_id: str, place: int, version: bytes | None = None) -> ParticipantView:
    """Moves to the assignment's question after `place`, once that has been answered. Its `version` may be ready."""
    with transaction(writes=True) as connection:
        position = _position(connection, learner, room_id)
        if not position.room.is_live and place == position.place and place in position.given:
            connection.execute(_MOVE, {"who": learner, "where": room_id, "place": place + 1})
            position = position._replace(place=place + 1, record=None)
            if version:
                position = _dealt(connection, learner, position, version)
        return position.view()
