"""Connecting to SQLite or PostgreSQL, and bringing its tables up to date."""

import sqlite3
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import IntegrityError

from .tables import VERSION_TABLE

READERS = 4
# SQLite has one writer, and a rival connection would poll for its turn where a request can simply queue.
WRITERS = {"sqlite": 1, "postgresql": 4}
WAIT_SECONDS = 10
"""For a lock, a connection or a thread. Then the request gets a 503."""

# So that of several servers which start at once, one migrates and the rest wait.
_MIGRATION_LOCKS = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(hashtext('tenfoot'))"}


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def _limit_waiting(connection: Any, _record: object) -> None:
    connection.execute("SELECT set_config('lock_timeout', %s, false)", [f"{WAIT_SECONDS}s"])
    connection.commit()


def _reconnect(failure: ExceptionContext) -> None:
    """A connection that was made while the database was read-only stays so, even when the database has mended."""
    if not isinstance(failure.sqlalchemy_exception, IntegrityError):
        failure.is_disconnect = True


def connect(address: str) -> Engine:
    """There is a connection for each reader and each writer. Errors leave out parameters, which hold seeds."""
    url = make_url(address)
    kind = "postgresql" if url.get_backend_name() == "postgres" else url.get_backend_name()
    if kind not in WRITERS or (kind == "sqlite" and url.database in (None, "", ":memory:")):
        raise ValueError("--database: expected sqlite:///FILE or postgresql://USER@HOST/NAME")
    if kind == "sqlite":
        waits = {"timeout": str(WAIT_SECONDS)}
    else:
        url = url.set(drivername="postgresql+psycopg")
        waits = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": str(WAIT_SECONDS * 1000)}
    url = url.set(query={**waits, **url.query})
    engine = create_engine(url, hide_parameters=True, pool_size=READERS + WRITERS[kind], max_overflow=0)
    event.listen(engine, "connect", _make_durable if kind == "sqlite" else _limit_waiting)
    event.listen(engine, "handle_error", _reconnect)
    return engine


def migrate(engine: Engine) -> None:
    """A database that is up to date is only read, so a server can start on one that is read-only."""
    config = Config()
    config.set_main_option("script_location", "tenfoot.server:migrations")
    with engine.connect() as connection:
        present = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()
    if present == ScriptDirectory.from_config(config).get_current_head():
        return
    with engine.begin() as connection:
        connection.exec_driver_sql(_MIGRATION_LOCKS[engine.dialect.name])
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise ValueError(f"the database is that of a newer Tenfoot: {error}") from error
