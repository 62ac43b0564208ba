"""Following a game. The database is the only link between workers, so each asks it which games have moved on."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from fastapi.concurrency import run_in_threadpool
from sqlalchemy.exc import SQLAlchemyError

from .. import Visibility
from .errors import Refusal
from .games import Seated
from .store import Store, StoredCommand

POLL_SECONDS = 0.1
MOST_STREAMS = 900
"""In one worker. It leaves room for requests under the usual limit of 1,024 open files."""


class Follower:
    def __init__(self, seated: Seated, address: str) -> None:
        self.game_id = seated.game.id
        self.seat = seated.seat
        self.referee_digest = seated.game.referee_digest
        self.address = address
        self.revision = 0
        self.behind = asyncio.Event()
        self.announced: StoredCommand | None = None
        self.loop = asyncio.get_running_loop()


class Streams:
    def __init__(self, store: Store, most_for_an_address: int) -> None:
        self._store = store
        self._most_for_an_address = most_for_an_address
        self._followers: set[Follower] = set()

    @contextmanager
    def admit(self, seated: Seated, address: str) -> Iterator[Follower]:
        if len(self._followers) >= MOST_STREAMS:
            raise Refusal("too_many", f"past the limit of {MOST_STREAMS} open streams", {"Retry-After": "10"})
        if sum(other.address == address for other in self._followers) >= self._most_for_an_address:
            message = f"past the limit of {self._most_for_an_address} open streams from one address"
            raise Refusal("too_many", message, {"Retry-After": "10"})
        follower = Follower(seated, address)
        self._followers.add(follower)
        try:
            yield follower
        finally:
            self._followers.remove(follower)

    async def follow(self, follower: Follower, revision: int) -> AsyncIterator[StoredCommand]:
        """Every command after `revision`, for as long as the follower's token is good."""
        follower.revision = revision
        while True:
            await follower.behind.wait()
            follower.behind.clear()
            if (announced := follower.announced) and announced.revision == follower.revision + 1:
                commands = [announced]
            else:
                commands = await run_in_threadpool(self._store.commands_after, follower.game_id, follower.revision)
            if follower.seat == Visibility.REFEREE:
                game = await run_in_threadpool(self._store.game, follower.game_id)
                if not game or game.referee_digest != follower.referee_digest:
                    return
            for command in commands:
                follower.revision = command.revision
                yield command

    def announce(self, game_id: str, command: StoredCommand) -> None:
        """Spares this worker's own followers the wait and the query. Any thread may call it."""
        for follower in self._followers.copy():
            if follower.game_id == game_id:
                follower.announced = command
                follower.loop.call_soon_threadsafe(follower.behind.set)

    async def watch(self) -> None:
        """Wakes the followers who are behind, with one query for them all."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            followers = list(self._followers)
            if not followers:
                continue
            try:
                revisions = await run_in_threadpool(self._store.revisions, {one.game_id for one in followers})
            except SQLAlchemyError as error:
                logging.getLogger(__name__).error("The database failed: %s", error)
                await asyncio.sleep(1)
                continue
            for follower in followers:
                if revisions.get(follower.game_id, 0) > follower.revision:
                    follower.behind.set()
