"""A learner's work in progress, in named parts, so that one tab's change leaves the other parts alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import select

from quizzes.store.database import add_if_new, damaged, has, of, transaction
from quizzes.store.tables import FILES, PARTS


@dataclass(frozen=True)
class File:
    digest: str
    content: bytes = field(compare=False, repr=False)


@dataclass(frozen=True)
class Part:
    """A file is kept once, and for as long as some part refers to it."""

    content: bytes
    file: File | None = None


def load_parts(learner: str, **only: str) -> dict[str, bytes]:
    with transaction() as connection:
        query = select(PARTS.c.name, PARTS.c.content).where(of(PARTS, learner, **only)).order_by(PARTS.c.name)
        return {name: content for name, content in connection.execute(query)}  # noqa: C416


def load_file(learner: str, digest: str) -> bytes:
    with transaction() as connection:
        content: bytes | None = connection.scalar(select(FILES.c.content).where(of(FILES, learner, digest=digest)))
    if content is None:
        raise damaged()
    return content


def save_parts(learner: str, changes: Mapping[str, Part | None]) -> None:
    """None removes a part."""
    with transaction(writes=True) as connection:
        for name, part in changes.items():
            connection.execute(PARTS.delete().where(of(PARTS, learner, name=name)))
            if part:
                add_if_new(
                    connection, PARTS, learner, name=name, content=part.content, file=part.file and part.file.digest
                )
            # A file is large, so it is not sent to be turned away.
            if part and part.file and not has(connection, FILES, learner, digest=part.file.digest):
                add_if_new(connection, FILES, learner, digest=part.file.digest, content=part.file.content)
        in_use = select(PARTS.c.file).where(of(PARTS, learner), PARTS.c.file.is_not(None))
        connection.execute(FILES.delete().where(of(FILES, learner), FILES.c.digest.not_in(in_use)))
