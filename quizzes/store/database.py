"""Opening the database, bringing its schema up to date, and saying plainly why it cannot be used."""

import os
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, exc, inspect, select, text

from core.text import LearnerError, Text
from quizzes.store.backends import Backend, sqlite
from quizzes.store.locations import home, server_url
from quizzes.store.tables import METADATA, REVISION
from quizzes.store.usage import count_added, count_removed, recount

FILE_NAME = "regstudy.db"
WAIT_SECONDS = 10
READERS = 8
_NEWER = Text(
    "학습 기록이 더 새로운 버전에서 만들어졌습니다. 앱을 업데이트하세요.",
    "The study record was made by a newer version. Update the app.",
)


class StoreError(LearnerError):
    """The store could not be used, and nothing was written."""

    @classmethod
    def because(cls, cause: Text) -> LearnerError:
        return cls.saying(cause + Text("이미 저장된 기록은 바꾸지 않았습니다.", "Nothing already stored was changed."))


def _revision(connection: Connection) -> str | None:
    versioned = inspect(connection).has_table("alembic_version")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if versioned else None


def _migrate(connection: Connection) -> None:
    # Alembic is slow to import, and seldom needed.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError.because(_NEWER) from error
    recount(connection)


class Database:
    """An open database. A process's writers queue for one connection, so only one waits on the slower lock.

    `unsaved` has the parts of learners who have only looked, which stay in this process.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend, self._is_current = backend, False
        self.unsaved: OrderedDict[str, dict[str, bytes]] = OrderedDict()
        pool = {"max_overflow": 0, "pool_timeout": WAIT_SECONDS, "hide_parameters": True}
        self._readers = backend.engine(pool_size=READERS, pool_use_lifo=True, **pool)
        self._writer = backend.engine(pool_size=1, **pool)
        self.inserts = {
            table: backend.insert_if_new(table).execution_options(preserve_rowcount=True)
            for table in METADATA.sorted_tables
        }

    @contextmanager
    def _begun(self, statement: str, writes: bool) -> Iterator[Connection]:
        try:
            with (self._writer if writes else self._readers).begin() as connection:
                connection.exec_driver_sql(statement)
                yield connection
        except exc.TimeoutError as error:
            raise StoreError.because(self.backend.busy) from error
        except (exc.SQLAlchemyError, OSError) as error:
            # The driver's words about a failed connection quote the address, and a traceback would log them.
            safe = error if getattr(error, "statement", None) else None
            raise StoreError.because(self.backend.cause(getattr(error, "orig", error))) from safe

    def _bring_up_to_date(self) -> None:
        """Migrates the schema if it is old. Of processes that start at once, the later ones find nothing to do."""
        with self._begun(self.backend.to_read, writes=False) as connection:
            revision = _revision(connection)
        if revision != REVISION:
            with self._begun(self.backend.to_write, writes=True) as connection:
                if _revision(connection) != REVISION:
                    _migrate(connection)
        self._is_current = True

    def transaction(self, writes: bool = False) -> AbstractContextManager[Connection]:
        if not self._is_current:
            self._bring_up_to_date()
        return self._begun(self.backend.to_write if writes else self.backend.to_read, writes)

    def run(self, statements: Iterable[str]) -> None:
        """Runs statements that cannot be part of a transaction, in the writer's turn."""
        for statement in statements:
            with self._begun(statement, writes=True):
                pass

    def close(self) -> None:
        self._readers.dispose()
        self._writer.dispose()


def _open(url: str) -> Database:
    try:
        if not url:
            return Database(sqlite.backend(home() / FILE_NAME, WAIT_SECONDS))
        # Its driver is slow to import.
        from quizzes.store.backends import postgresql

        return Database(postgresql.backend(url, WAIT_SECONDS))
    except OSError as error:
        raise StoreError.because(sqlite.UNUSABLE) from error
    except LearnerError as error:
        raise StoreError.saying(error.message) from None


_opened: dict[str, Database] = {}
_opening = threading.Lock()
_enclosing: ContextVar[Connection | None] = ContextVar("enclosing", default=None)


def current() -> Database:
    """The database that the environment names, opened on first use."""
    if (name := server_url() or os.environ.get("REGSTUDY_HOME", "")) not in _opened:
        with _opening:
            _opened[name] = _opened.get(name) or _open(server_url())
    return _opened[name]


def close() -> None:
    """Closes every database. The next transaction opens it afresh."""
    while _opened:
        _opened.popitem()[1].close()


def transaction(writes: bool = False) -> AbstractContextManager[Connection]:
    """A transaction, which is on the disk when it ends. A reader sees one moment's state throughout.

    Writers take turns, across processes too, so one may check and then write.
    """
    return nullcontext(enclosing) if (enclosing := _enclosing.get()) else current().transaction(writes)


@contextmanager
def one_transaction() -> Iterator[None]:
    """Every `transaction` that this thread begins within it is part of this one, and so is on the disk only with it."""
    with transaction(writes=True) as connection:
        token = _enclosing.set(connection)
        try:
            yield
        finally:
            _enclosing.reset(token)


def purge() -> None:
    """Overwrites what was deleted, where the database can."""
    current().run(current().backend.to_purge)


def shrink() -> None:
    """Gives the disk the space that deleted rows took, by writing the database afresh."""
    current().run(current().backend.to_shrink)


def damaged() -> LearnerError:
    return StoreError.because(current().backend.damaged)


def of(table: Table, learner: str, **values: Any) -> ColumnElement[bool]:
    """The condition for a learner's rows. Every query goes through it."""
    return and_(table.c.learner == learner, *(table.c[name] == value for name, value in values.items()))


def has(connection: Connection, table: Table, learner: str, **values: Any) -> bool:
    return connection.scalar(select(table.c.learner).where(of(table, learner, **values)).limit(1)) is not None


# Rows are added and deleted only by these four, which count them.
def add_if_new(connection: Connection, table: Table, learner: str, **row: Any) -> bool:
    row["learner"] = learner
    if is_new := bool(connection.execute(current().inserts[table], row).rowcount):
        count_added(connection, {table: [row]})
    return is_new


def add_to_tables(connection: Connection, added: Mapping[Table, Sequence[Mapping[str, Any]]]) -> None:
    for table, rows in added.items():
        if rows:
            connection.execute(table.insert(), rows)
    count_added(connection, added)


def add_rows(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    add_to_tables(connection, {table: rows})


def remove(connection: Connection, table: Table, condition: ColumnElement[bool]) -> None:
    count_removed(connection, table, condition)
    connection.execute(table.delete().where(condition))
