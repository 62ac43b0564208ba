"""Who is asking, and what a worker has to answer with: the dependencies of the routes."""

import re
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .. import Adventure
from . import tokens
from .allowances import Allowance, address_of
from .errors import Refusal
from .games import Games, Seated, ask
from .lanes import Lane
from .streams import Follower, Streams

T = TypeVar("T")


@dataclass(frozen=True)
class Worker:
    shelf: dict[str, Adventure]
    games: Games
    streams: Streams
    operator_digest: str
    reading: Lane
    writing: Lane
    generating: Lane
    storage: Allowance

    def adventure(self, adventure_id: str | None) -> Adventure:
        """It may read the database, for a dungeon that was made here."""
        if adventure_id is None:
            return next(iter(self.shelf.values()))
        is_digest = re.fullmatch("[0-9a-f]{64}", adventure_id)
        found = self.shelf.get(adventure_id) or (self.games.stored_adventure(adventure_id) if is_digest else None)
        if found is None:
            raise Refusal("not_found", f"adventure_id: expected one of {', '.join(self.shelf)}")
        return found


async def _worker(request: Request) -> Worker:
    worker: Worker = request.app.state.worker
    return worker


_bearer = HTTPBearer(auto_error=False, scheme_name="token", description="A player's, a referee's or the operator's.")

ThisWorker = Annotated[Worker, Depends(_worker)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
GameId = Annotated[str, Path(pattern=r"^[0-9a-f]{24}$")]


def _token(bearer: Bearer) -> str:
    if bearer is None:
        raise Refusal("unauthorised", "expected the header Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"})
    return bearer.credentials


async def require_operator(worker: ThisWorker, bearer: Bearer) -> None:
    if not tokens.matches(_token(bearer), worker.operator_digest):
        raise Refusal("forbidden", "that is not the operator's token")


async def _is_operator(worker: ThisWorker, bearer: Bearer) -> bool:
    if bearer is not None:
        await require_operator(worker, bearer)
    return bearer is not None


class Visitor:
    """An address, and its share of the worker. Work that may write has its own lane, so it never holds up a reader."""

    def __init__(self, request: Request) -> None:
        self.worker: Worker = request.app.state.worker
        self.address = address_of(request.client)

    async def read(self, work: Callable[[], T]) -> T:
        return await self.worker.reading.run(self.address, work)

    async def write(self, work: Callable[[], T]) -> T:
        return await self.worker.writing.run(self.address, work)

    def charge(self, stored_bytes: int) -> None:
        self.worker.storage.spend(self.address, stored_bytes)


class Ticket(Visitor):
    """A claim to a seat, and a route's only way to a game. It is checked in the thread that does the route's work."""

    def __init__(self, request: Request, game_id: str, token: str) -> None:
        super().__init__(request)
        self.games, self._game_id, self._token = self.worker.games, game_id, token

    def seated(self) -> Seated:
        return self.games.seat(self._game_id, self._token)

    def ask(self, query: object) -> bytes:
        game, seat = self.seated()
        return ask(self.games.session(game), query, seat)


async def _visitor(request: Request) -> Visitor:
    return Visitor(request)


async def _ticket(request: Request, game_id: GameId, bearer: Bearer) -> Ticket:
    return Ticket(request, game_id, _token(bearer))


IsOperator = Annotated[bool, Depends(_is_operator)]
Visiting = Annotated[Visitor, Depends(_visitor)]
AtTable = Annotated[Ticket, Depends(_ticket)]


async def _follower(ticket: AtTable) -> AsyncIterator[Follower]:
    with ticket.worker.streams.admit(await ticket.read(ticket.seated), ticket.address) as follower:
        yield follower


Following = Annotated[Follower, Depends(_follower)]
