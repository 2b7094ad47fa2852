"""Live quizzes and assignments."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Double, Integer, LargeBinary, String

revision, down_revision = "2", "1"


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("id", String, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("code", "teacher", "mode", "title")),
        *(Column(name, Double, nullable=False) for name in ("opened_at", "closes_at")),
        *(Column(name, Integer, nullable=False) for name in ("size", "asked", "revealed", "changes")),
        *(Column(name, Boolean, nullable=False) for name in ("ended", "locked")),
    )
    op.create_index("rooms_by_code", "rooms", ["code"], unique=True)
    op.create_table(
        "room_questions",
        Column("room", String, primary_key=True),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("record", LargeBinary, nullable=False),
    )
    op.create_table(
        "seats",
        *(Column(name, String, primary_key=True) for name in ("learner", "room")),
        *(Column(name, String, nullable=False) for name in ("nickname", "folded")),
        Column("joined_at", Double, nullable=False),
        Column("place", Integer, nullable=False),
    )
    op.create_index("seats_by_nickname", "seats", ["room", "folded"], unique=True)
    op.create_table(
        "room_answers",
        *(Column(name, String, primary_key=True) for name in ("learner", "room")),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("record", LargeBinary),
        Column("response", String),
        Column("is_right", Boolean),
        Column("misconception", String),
        Column("answered_at", Double),
        Column("day", Date),
    )
    op.create_index("room_answers_by_place", "room_answers", ["room", "place"])
    op.create_table(
        "guesses",
        *(Column(name, String, primary_key=True) for name in ("source", "code")),
        Column("guessed_at", Double, nullable=False),
    )
