"""A learner's work in progress, in named parts, so that one tab's change leaves the other parts alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import SupportsBytes

from sqlalchemy import Connection, bindparam, func, select

from quizzes.store.database import add_if_new, damaged, has, of, transaction
from quizzes.store.tables import FILES, PARTS

# Among the files, a row named share-DIGEST-TOKEN says that the file DIGEST is shared.
SHARE, _DIGEST_LENGTH = "share-", 64


@dataclass(frozen=True)
class File:
    digest: str
    content: SupportsBytes = field(compare=False, repr=False)


@dataclass(frozen=True)
class Part:
    """A file is kept once, and for as long as some part or share refers to it."""

    content: bytes
    file: File | None = None


def load_parts(learner: str, **only: str) -> dict[str, bytes]:
    with transaction() as connection:
        query = select(PARTS.c.name, PARTS.c.content).where(of(PARTS, learner, **only)).order_by(PARTS.c.name)
        return {name: content for name, content in connection.execute(query)}  # noqa: C416


def read_file(connection: Connection, learner: str, digest: str) -> bytes:
    content: bytes | None = connection.scalar(select(FILES.c.content).where(of(FILES, learner, digest=digest)))
    if content is None:
        raise damaged()
    return content


def load_file(learner: str, digest: str) -> bytes:
    with transaction() as connection:
        return read_file(connection, learner, digest)


def keep_file(connection: Connection, learner: str, file: File) -> None:
    # It is large, so it is not sent only to be turned away.
    if not has(connection, FILES, learner, digest=file.digest):
        add_if_new(connection, FILES, learner, digest=file.digest, content=bytes(file.content))
        # SQLite keeps a copy of a statement's last values. This adds nothing, and takes the file's place there.
        add_if_new(connection, FILES, learner, digest=file.digest, content=b"")


_MINE, _IS_SHARE = FILES.c.learner == bindparam("owner"), FILES.c.digest.startswith(SHARE)
_IN_PARTS = select(PARTS.c.file).where(PARTS.c.learner == bindparam("owner"), PARTS.c.file.is_not(None))
_IN_SHARES = select(func.substr(FILES.c.digest, len(SHARE) + 1, _DIGEST_LENGTH)).where(_MINE, _IS_SHARE).correlate(None)
_DROP_UNUSED = FILES.delete().where(_MINE, ~_IS_SHARE, FILES.c.digest.not_in(_IN_PARTS.union_all(_IN_SHARES)))


def drop_unused_files(connection: Connection, learner: str) -> None:
    connection.execute(_DROP_UNUSED, {"owner": learner})


def save_parts(learner: str, changes: Mapping[str, Part | None]) -> None:
    """None removes a part."""
    with transaction(writes=True) as connection:
        for name, part in changes.items():
            connection.execute(PARTS.delete().where(of(PARTS, learner, name=name)))
            if part:
                add_if_new(
                    connection, PARTS, learner, name=name, content=part.content, file=part.file and part.file.digest
                )
            if part and part.file:
                keep_file(connection, learner, part.file)
        drop_unused_files(connection, learner)
