"""A copy of the database at one moment, taken while servers go on using it."""

import os
import subprocess
import tempfile
from pathlib import Path

from psycopg.conninfo import make_conninfo
from sqlalchemy import Engine, inspect

from . import unprefixed
from .tables import PREFIX, VERSION_TABLE


def back_up(engine: Engine, file: Path) -> None:
    """The database is left as it is, whichever version made it. `file` is whole or absent, and never replaced."""
    if os.path.lexists(file):
        raise ValueError(f"{file} exists, and a backup replaces nothing; choose another name")
    if not file.parent.is_dir():
        raise ValueError(f"there is no folder {file.parent}")
    tables = _our_tables(engine)

    with tempfile.TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent) as scratch:
        draft = Path(scratch, "draft").absolute()
        # It holds every game's seed.
        draft.touch(0o600)
        if engine.dialect.name == "sqlite":
            with engine.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        else:
            _dump(engine, tables, draft)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        # Something else may have taken the name meanwhile.
        file.touch(exist_ok=False)
        draft.replace(file)


def _our_tables(engine: Engine) -> list[str]:
    # To connect would be to make the file.
    if (
        engine.dialect.name == "sqlite"
        and "uri" not in engine.url.query
        and not Path(str(engine.url.database)).exists()
    ):
        raise ValueError(f"there is no database at {engine.url.database}")
    with engine.connect() as connection:
        if inspect(connection).has_table(VERSION_TABLE):
            return [f"{PREFIX}*"]
        if unprefixed.are_in(connection):
            return [*unprefixed.COLUMNS, unprefixed.VERSION_TABLE]
    raise ValueError("the database has none of Tenfoot's tables; check --database")


def _dump(engine: Engine, tables: list[str], file: Path) -> None:
    # Anyone on the machine can read a command's arguments, so the password does not go there.
    _, parameters = engine.dialect.create_connect_args(engine.url)
    given = {name: str(value) for name, value in parameters.items() if name != "context"}
    password = {"PGPASSWORD": given.pop("password")} if "password" in given else {}
    options = [f"--dbname={make_conninfo(**given)}", f"--file={file}", *(f"--table={name}" for name in tables)]
    try:
        done = subprocess.run(["pg_dump", "--format=custom", "--no-owner", *options], env=os.environ | password)
    except FileNotFoundError:
        raise ValueError("a backup of PostgreSQL needs its pg_dump, which is not on the PATH") from None
    if done.returncode != 0:
        raise ValueError("pg_dump failed, so there is no backup")
