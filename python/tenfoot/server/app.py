"""One worker's application."""

import asyncio
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from .. import ContentWarning, __version__
from . import allowances, database
from .access import Worker
from .errors import handle_errors
from .games import Games
from .guard import Guard
from .lanes import Lane
from .openapi import describe
from .routes import router
from .settings import Settings
from .shelf import read_shelf
from .store import Store
from .streams import Streams

_STATIC = Path(__file__).parent / "static"


def create_app(settings: Settings) -> FastAPI:
    """The database must have been migrated."""
    # What strangers send is no matter for the operator's log.
    warnings.simplefilter("ignore", ContentWarning)
    engine = database.connect(settings.database)
    store = Store(engine)
    reading, writing = Lane(database.READERS), Lane(database.WRITERS[engine.dialect.name])
    streams = Streams(store, reading, settings.streams)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        watching = asyncio.create_task(streams.watch())
        yield
        watching.cancel()
        engine.dispose()

    # FastAPI's own pages of documentation fetch their scripts from elsewhere.
    app = FastAPI(
        title="Tenfoot",
        version=__version__,
        description="Games of B/X dungeon crawling, played from the player's seat or the referee's.",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    games = Games(store, streams.announce)
    shelf, storage = read_shelf(settings.adventures), allowances.of_storage(settings.storage)
    app.state.worker = Worker(shelf, games, streams, settings.operator_digest, reading, writing, Lane(1), storage)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    app.include_router(router)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_route("/", lambda _request: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    # A service worker looks after only what is at or below its own address.
    app.add_route("/offline.js", lambda _request: FileResponse(_STATIC / "offline.js"), include_in_schema=False)
    app.add_middleware(Guard, rate=settings.rate)
    handle_errors(app)
    return app
