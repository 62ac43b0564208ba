"""Reads the options, checks that they will work, and starts the workers."""

import argparse
import os
import sys
from pathlib import Path

import msgspec
import platformdirs
import uvicorn
from fastapi import FastAPI
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from .. import TenfootError
from . import database, tokens
from .app import create_app
from .backup import back_up
from .connections import Connection, allow_enough_files
from .settings import RATE, STORAGE, STREAMS, Settings
from .shelf import read_shelf

# A worker is a new process, which learns the settings from here.
_SETTINGS_VARIABLE = "TENFOOT_SERVER_SETTINGS"


def worker() -> FastAPI:
    return create_app(msgspec.json.decode(os.environ[_SETTINGS_VARIABLE], type=Settings))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("expected at least 1")
    return int(text)


def port(text: str) -> int:
    if not 0 < int(text) < 65536:
        raise argparse.ArgumentTypeError("expected 1 to 65535")
    return int(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tenfoot-server",
        description="Serves Tenfoot's web API, and a crawler to play in a browser.",
        epilog="example: tenfoot-server --adventure crypt.json --database postgresql://tenfoot@localhost/tenfoot",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s, this machine only)")
    add("--port", type=port, default=8000, help="default: %(default)s")
    add("--database", metavar="URL", help="sqlite:///FILE or postgresql://… (default: games.db in the data folder)")
    add("--adventure", metavar="FILE", action="append", default=[], help="offer this too; may be repeated")
    add("--workers", metavar="N", type=positive, default=1, help="processes (default: %(default)s)")
    add("--rate", metavar="N", type=positive, default=RATE, help=f"requests a second per address (default: {RATE})")
    add("--streams", metavar="N", type=positive, default=STREAMS, help=f"open streams per address (default: {STREAMS})")
    add(
        "--storage", metavar="MB", type=positive, default=STORAGE, help=f"stored a day per address (default: {STORAGE})"
    )
    add(
        "--backup",
        metavar="FILE",
        type=Path,
        help="copy the database to this new file, even while it is served, and exit",
    )
    options = parser.parse_args()
    given = {name for name, value in vars(options).items() if value != parser.get_default(name)}
    if options.backup and (ignored := given - {"backup", "database"}):
        parser.error(f"--backup serves nothing, so it takes --database but not --{min(ignored)}")
    return options


def _folder() -> Path:
    return platformdirs.user_data_path("tenfoot") / "server"


def _url(options: argparse.Namespace) -> str:
    return options.database or database.sqlite_url(_folder() / "games.db")


def _back_up(options: argparse.Namespace) -> None:
    engine = database.connect(_url(options))
    try:
        back_up(engine, options.backup)
    finally:
        engine.dispose()
    print(f"The games in {engine.url.set(query={})} are copied to {options.backup}", file=sys.stderr)


def _prepare(options: argparse.Namespace) -> Settings:
    read_shelf(options.adventure)
    folder, url = _folder(), _url(options)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = database.connect(url)
    database.migrate(engine)
    engine.dispose()
    token_file = folder / "operator-token"
    operator = tokens.operator_token(token_file)
    print(f"Games are kept in {engine.url.set(query={})}", file=sys.stderr)
    print(f"The operator's token is in {token_file}", file=sys.stderr)
    return Settings(
        database=url,
        operator_digest=tokens.digest(operator),
        adventures=tuple(options.adventure),
        rate=options.rate,
        streams=options.streams,
        storage=options.storage,
    )


def serve() -> None:
    options = _options()
    try:
        if options.backup:
            _back_up(options)
            return
        settings = _prepare(options)
    except (TenfootError, OSError, ValueError, SQLAlchemyError) as error:
        cause = f"the database cannot be used: {error.orig}" if isinstance(error, DBAPIError) else error
        print(f"tenfoot-server: {cause}", file=sys.stderr)
        sys.exit(2)
    os.environ[_SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
    allow_enough_files()
    uvicorn.run(
        f"{__name__}:worker",
        factory=True,
        host=options.host,
        port=options.port,
        workers=options.workers,
        http=Connection,
        ws="none",
        # A careless client may put a token in a URL.
        access_log=False,
        server_header=False,
        # Event streams never end by themselves.
        timeout_graceful_shutdown=2,
    )
