"""Connecting to SQLite or PostgreSQL, and bringing its tables up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url

# SQLite has one writer, and a rival connection would poll for its turn where a thread can simply queue.
CONNECTIONS = {"sqlite": 1, "postgresql": 4}

# So that of several servers which start at once, one migrates and the rest wait.
_MIGRATION_LOCKS = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(hashtext('tenfoot'))"}


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def connect(address: str) -> Engine:
    """Errors leave out a statement's parameters, which hold seeds."""
    url = make_url(address)
    if url.get_backend_name() in ("postgresql", "postgres"):
        url = url.set(drivername="postgresql+psycopg")
        return create_engine(url, hide_parameters=True, pool_size=CONNECTIONS["postgresql"], max_overflow=0)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("--database: expected sqlite:///FILE or postgresql://USER@HOST/NAME")
    engine = create_engine(
        url, hide_parameters=True, pool_size=CONNECTIONS["sqlite"], max_overflow=0, connect_args={"timeout": 30}
    )
    event.listen(engine, "connect", _make_durable)
    return engine


def migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "tenfoot.server:migrations")
    with engine.begin() as connection:
        connection.exec_driver_sql(_MIGRATION_LOCKS[engine.dialect.name])
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise ValueError(f"the database is that of a newer Tenfoot, or of another program: {error}") from error
