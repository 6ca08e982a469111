"""Transactions on SQLite and on PostgreSQL. All that differs between the two is here."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Table, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from generator.errors import ClearShotError
from generator.scores.location import locate

PATIENCE_SECONDS = 10
CONNECTIONS = 8
POOL = {"pool_size": CONNECTIONS, "max_overflow": 0, "pool_timeout": PATIENCE_SECONDS}
OLDEST_SQLITE = (3, 30)  # the first with FILTER on a sum
MIGRATION_LOCK = int.from_bytes(b"ClearSht")  # any number, so long as every instance agrees


class SQLite:
    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise ClearShotError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and the service needs "
                f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Use a newer Python, or PostgreSQL."
            )
        if not path.parent.is_dir() or path.is_dir():
            raise ClearShotError(f"the database {path} must be a file in a folder that exists")
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            # Left to itself, Python's driver begins no transaction for a read or a migration.
            connect_args={"isolation_level": None, "timeout": PATIENCE_SECONDS},
            hide_parameters=True,
            **POOL,
        )
        event.listen(self.engine, "connect", self._configure)
        # SQLite's own writers wait by sleeping and trying again; a queue is quicker and fair.
        self._writer = Lock()
        # Turning a new file to WAL fails at once, without waiting, if another process has it open.
        self._starter = FileLock(f"{path}-lock")

    @staticmethod
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")  # readers never wait for the writer
        connection.execute("PRAGMA synchronous = FULL")  # a commit is on disk when it returns
        connection.execute("PRAGMA secure_delete = ON")

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self._starter, self.writing() as connection:
            yield connection


class PostgreSQL:
    def __init__(self, url: URL) -> None:
        self.engine = create_engine(
            url.update_query_dict({"connect_timeout": str(PATIENCE_SECONDS), **url.query}),
            pool_pre_ping=True,  # outlive a restart of the server
            hide_parameters=True,
            **POOL,
        )
        self._snapshots = self.engine.execution_options(isolation_level="REPEATABLE READ")

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._snapshots.begin() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection


Database = SQLite | PostgreSQL


@contextmanager
def open_database(location: str, *, create: bool = True) -> Iterator[Database]:
    """The database at a path or URL, with its tables brought up to date."""
    place = locate(location)
    if isinstance(place, Path) and not create and not place.exists():
        raise ClearShotError(f"there is no database at {place}")
    try:
        database = SQLite(place) if isinstance(place, Path) else PostgreSQL(place)
        try:
            _migrate(database)
            yield database
        finally:
            database.engine.dispose()
    except SQLAlchemyError as error:
        name = f"the database {place}" if isinstance(place, Path) else "the PostgreSQL database"
        raise ClearShotError(f"cannot use {name}: {reason(error)}") from None


def reason(error: Exception) -> str:
    """The driver's own first line, without the statement or the advice that follow it."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def _migrate(database: Database) -> None:
    config = Config()
    config.set_main_option("script_location", "generator.scores:migrations")
    with database.migrating() as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise ClearShotError(
                f"the database belongs to a newer Clear Shot or to another program: {error}"
            ) from None
