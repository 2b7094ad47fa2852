"""Finding a room by its code, with a limit on wrong guesses that every app process shares."""

import time
from hashlib import sha256
from math import ceil

from sqlalchemy import Connection, select

from core.text import LearnerError
from quizzes.rooms import limits
from quizzes.rooms.codes import read_code
from quizzes.rooms.room import Room
from quizzes.store.database import transaction
from quizzes.store.room_rows import read_rooms
from quizzes.store.tables import GUESSES, ROOMS


class TooManyGuesses(LearnerError):
    def __init__(self, seconds: float) -> None:
        self.seconds, minutes = ceil(seconds), ceil(seconds / 60)
        super().__init__(
            f"틀린 코드가 너무 많이 입력되었습니다. {minutes}분 뒤에 다시 입력하거나, QR 코드나 링크로 들어오세요.",
            f"Too many wrong codes have been tried. Wait {minutes} min, or use the room's QR code or link.",
        )


def _guessed(connection: Connection, source: str, most: int, since: float) -> set[str]:
    """Raises if they are as many as the limit."""
    rows = connection.execute(select(GUESSES.c.code, GUESSES.c.guessed_at).where(GUESSES.c.source == source)).all()
    if len(rows) >= most:
        raise TooManyGuesses(min(row.guessed_at for row in rows) - since)
    return {row.code for row in rows}


def find_room(typed: str, learner: str, address: str) -> Room:
    """Past a limit even the right code is refused, or guessing could go on."""
    code, now = read_code(typed), time.time()
    since = now - limits.GUESS_MINUTES * 60
    sources = {f"browser {learner}": limits.GUESSES_OF_A_BROWSER, f"address {address}": limits.GUESSES_OF_AN_ADDRESS}
    hashed = {sha256(source.encode()).hexdigest()[:32]: most for source, most in sources.items()}
    with transaction(writes=True) as connection:
        connection.execute(GUESSES.delete().where(GUESSES.c.guessed_at <= since))
        guessed = {source: _guessed(connection, source, most, since) for source, most in hashed.items()}
        if rooms := read_rooms(connection, ROOMS.c.code == code):
            return rooms[0]
        # A code that the whole class has copied wrongly from the board counts once.
        for source in (source for source, codes in guessed.items() if code not in codes):
            connection.execute(GUESSES.insert(), {"source": source, "code": code, "guessed_at": now})
    raise LearnerError(
        "이 코드의 방이 없습니다. 코드를 다시 확인하세요.", "No room has that code. Check it and try again."
    )
