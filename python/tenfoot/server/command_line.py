"""Reads the options, checks that they will work, and starts the workers."""

import argparse
import os
import sys

import msgspec
import platformdirs
import uvicorn
from fastapi import FastAPI
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from .. import TenfootError
from . import database, tokens
from .app import create_app
from .settings import RATE, STREAMS, Settings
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
    return parser.parse_args()


def _prepare(options: argparse.Namespace) -> Settings:
    read_shelf(options.adventure)
    folder = platformdirs.user_data_path("tenfoot") / "server"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    url = options.database or database.sqlite_url(folder / "games.db")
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
    )


def serve() -> None:
    options = _options()
    try:
        settings = _prepare(options)
    except (TenfootError, OSError, ValueError, SQLAlchemyError) as error:
        cause = f"the database cannot be used: {error.orig}" if isinstance(error, DBAPIError) else error
        print(f"tenfoot-server: {cause}", file=sys.stderr)
        sys.exit(2)
    os.environ[_SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
    uvicorn.run(
        f"{__name__}:worker",
        factory=True,
        host=options.host,
        port=options.port,
        workers=options.workers,
        # A careless client may put a token in a URL.
        access_log=False,
        server_header=False,
        # Event streams never end by themselves.
        timeout_graceful_shutdown=2,
    )
