"""Following a game. The database is the only link between workers, so each asks it which games have moved on."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from sqlalchemy.exc import SQLAlchemyError

from .. import Visibility
from .errors import Refusal
from .games import Seated, told_to
from .lanes import Lane
from .store import Store, StoredCommand

POLL_SECONDS = 0.1
_PULSE_SECONDS = 0.5
MOST_STREAMS = 900
"""In one worker. It leaves most connections for requests."""
_QUICK_BYTES = 16 << 10


class _RevokedError(Exception):
    """The referee's token has been replaced."""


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


def _happening(follower: Follower, command: StoredCommand) -> tuple[int, str]:
    told = told_to(follower.seat, command)
    return command.revision, msgspec.json.encode({key: told[key] for key in ("revision", "events", "news")}).decode()


class Streams:
    def __init__(self, store: Store, reading: Lane, most_for_an_address: int) -> None:
        self._store = store
        self._reading = reading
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

    async def follow(self, follower: Follower, revision: int, pulse: bool) -> AsyncIterator[tuple[int, str] | None]:
        """Each later revision and what happened at it, in JSON, for as long as the follower's token is good.

        With `pulse`, each quiet half second is a `None`.
        """
        follower.revision = revision
        while True:
            try:
                await asyncio.wait_for(follower.behind.wait(), _PULSE_SECONDS if pulse else None)
            except TimeoutError:
                yield None
                continue
            follower.behind.clear()
            announced, follower.announced = follower.announced, None
            try:
                if announced and self._is_quick(follower, announced):
                    news = [_happening(follower, announced)]
                else:
                    news = await self._reading.run(follower.address, partial(self._news, follower))
            except _RevokedError:
                return
            except (SQLAlchemyError, Refusal):
                # It is still behind, so `watch` wakes it when the database answers again.
                continue
            for follower.revision, happening in news:
                yield follower.revision, happening

    @staticmethod
    def _is_quick(follower: Follower, announced: StoredCommand) -> bool:
        """Whether it can be told with no query, and without holding up the event loop."""
        is_next = announced.revision == follower.revision + 1
        return is_next and follower.seat == Visibility.PLAYER and len(announced.reply) <= _QUICK_BYTES

    def _news(self, follower: Follower) -> list[tuple[int, str]]:
        commands = self._store.commands_after(follower.game_id, follower.revision)
        if follower.seat == Visibility.REFEREE:
            game = self._store.game(follower.game_id)
            if not game or game.referee_digest != follower.referee_digest:
                raise _RevokedError
        return [_happening(follower, command) for command in commands]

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
                games = {one.game_id for one in followers}
                revisions = await self._reading.run("the worker", partial(self._store.revisions, games))
            except (SQLAlchemyError, Refusal) as error:
                logging.getLogger(__name__).error("The database failed: %s", error)
                await asyncio.sleep(1)
                continue
            for follower in followers:
                if revisions.get(follower.game_id, 0) > follower.revision:
                    follower.behind.set()
