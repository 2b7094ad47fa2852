"""How much each learner and the whole server has stored, and when each learner last came.

The counts change with the rows, in the same transaction, so that checking a quota reads two rows and no more.
"""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Integer, Select, Table, bindparam, func, literal, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from quizzes.store.tables import FILES, GUESSES, LEARNERS, METADATA, ROOM_QUESTIONS, ROOMS, TOTALS, VACANT

# What a row costs beside its text and bytes: its numbers, its index entries and its part of a page.
ROW_BYTES = 300
COUNTED = [table for table in METADATA.sorted_tables if table not in (LEARNERS, TOTALS, GUESSES)]
_UPLOADS = (FILES, ROOMS, ROOM_QUESTIONS)


class Usage(NamedTuple):
    """Bytes stored. `uploads` is the part of `size` that tables, shares and a teacher's rooms take."""

    size: int = 0
    uploads: int = 0


class _Bytes(FunctionElement[int]):
    type, inherit_cache = Integer(), True


@compiles(_Bytes)
def _octet_length(element: _Bytes, compiler: Any, **options: Any) -> str:
    return f"octet_length({compiler.process(element.clauses, **options)})"


@compiles(_Bytes, "sqlite")
def _blob_length(element: _Bytes, compiler: Any, **options: Any) -> str:
    (column,) = element.clauses
    name = compiler.process(column, **options)
    # A cast would read a whole file to measure it.
    return f"length({name})" if column.type.python_type is bytes else f"length(CAST({name} AS BLOB))"


@cache
def _measured(table: Table) -> list[Column[Any]]:
    """The columns whose length counts. A room's text is short and changes in place, so `ROW_BYTES` stands for it."""
    kinds = (bytes,) if table is ROOMS or "room" in table.c else (bytes, str)
    return [column for column in table.c if column.type.python_type in kinds and column.name != "learner"]


def size_of(table: Table, row: Mapping[str, Any]) -> int:
    values = (row.get(column.name) or b"" for column in _measured(table))
    return ROW_BYTES + sum(len(value.encode() if isinstance(value, str) else value) for value in values)


@cache
def _sizes(table: Table) -> Select[Any, int]:
    """A query for the bytes that each owner has in a table. A room and its questions are its teacher's."""
    size = sum((func.coalesce(_Bytes(column), 0) for column in _measured(table)), literal(ROW_BYTES))
    owner = table.c.get("learner", ROOMS.c.teacher)
    source = table.join(ROOMS, ROOMS.c.id == table.c.room) if table is ROOM_QUESTIONS else table
    return select(owner, func.sum(size)).select_from(source).group_by(owner)


def _grown(table: Table) -> Any:
    return table.update().values(size=table.c.size + bindparam("all"), uploads=table.c.uploads + bindparam("large"))


_GROW_TOTALS, _GROW_LEARNER = _grown(TOTALS), _grown(LEARNERS).where(LEARNERS.c.learner == bindparam("owner"))
_OF_THE_SERVER = select(TOTALS.c.size, TOTALS.c.uploads)
_OF_A_LEARNER = select(LEARNERS.c.size, LEARNERS.c.uploads).where(LEARNERS.c.learner == bindparam("owner"))


def _count(connection: Connection, sizes: Iterable[tuple[Table, str, int]], **more: float) -> None:
    """Adds sizes, each with its table and owner, to the owners' counts and the server's.

    A learner's first row makes them known.
    """
    totals, uploads = Counter[str](), Counter[str]()
    for table, owner, size in sizes:
        totals[owner] += size
        uploads[owner] += size if table in _UPLOADS else 0
    for owner, size in totals.items():
        change = {"owner": owner, "all": size, "large": uploads[owner], **more}
        if not connection.execute(_GROW_LEARNER, change).rowcount and size > 0 and not owner.startswith(VACANT):
            first = {"learner": owner, "size": size, "uploads": uploads[owner], "used_at": time.time()}
            connection.execute(LEARNERS.insert(), first)
    if totals.total():
        connection.execute(_GROW_TOTALS, {"all": totals.total(), "large": uploads.total()})


def count_added(connection: Connection, added: Mapping[Table, Iterable[Mapping[str, Any]]]) -> None:
    teacher_of = cache(lambda room: connection.scalar(select(ROOMS.c.teacher).where(ROOMS.c.id == room)))
    sizes = (
        (table, row.get("learner") or row.get("teacher") or teacher_of(row["room"]), size_of(table, row))
        for table, rows in added.items()
        if table in COUNTED
        for row in rows
    )
    _count(connection, sizes, used_at=time.time())


def count_removed(connection: Connection, table: Table, condition: ColumnElement[bool]) -> None:
    """Subtracts the rows that are about to be deleted."""
    if table in COUNTED:
        sizes = connection.execute(_sizes(table).where(condition))
        _count(connection, ((table, owner, -int(size)) for owner, size in sizes))


def recount(connection: Connection) -> None:
    """Counts everything again from the rows, after a migration or a copy."""
    for table in (LEARNERS, TOTALS):
        connection.execute(table.update().values(size=0, uploads=0))
    for table in COUNTED:
        _count(connection, ((table, owner, int(size)) for owner, size in connection.execute(_sizes(table))))


def usage_of(connection: Connection, learner: str) -> Usage:
    return Usage(*connection.execute(_OF_A_LEARNER, {"owner": learner}).first() or ())


def server_usage(connection: Connection) -> Usage:
    return Usage(*connection.execute(_OF_THE_SERVER).one())
