"""Who is asking, and what a worker has to answer with: the dependencies of the routes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .. import Adventure
from . import tokens
from .errors import Refusal
from .games import Games, Seated, ask
from .guard import address_of
from .streams import Follower, Streams


@dataclass(frozen=True)
class Worker:
    shelf: dict[str, Adventure]
    games: Games
    streams: Streams
    operator_digest: str

    def adventure(self, adventure_id: str | None) -> Adventure:
        if adventure_id is None:
            return next(iter(self.shelf.values()))
        if adventure_id not in self.shelf:
            raise Refusal("not_found", f"adventure_id: expected one of {', '.join(self.shelf)}")
        return self.shelf[adventure_id]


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


class Ticket:
    """A claim to a seat, and a route's only way to a game. It is checked in the thread that does the route's work."""

    def __init__(self, games: Games, game_id: str, token: str) -> None:
        self.games, self._game_id, self._token = games, game_id, token

    def seated(self) -> Seated:
        return self.games.seat(self._game_id, self._token)

    def ask(self, query: object) -> bytes:
        game, seat = self.seated()
        return ask(self.games.session(game), query, seat)


async def _ticket(game_id: GameId, worker: ThisWorker, bearer: Bearer) -> Ticket:
    return Ticket(worker.games, game_id, _token(bearer))


IsOperator = Annotated[bool, Depends(_is_operator)]
AtTable = Annotated[Ticket, Depends(_ticket)]


async def _follower(request: Request, worker: ThisWorker, ticket: AtTable) -> AsyncIterator[Follower]:
    seated = await run_in_threadpool(ticket.seated)
    with worker.streams.admit(seated, address_of(request.scope)) as follower:
        yield follower


Following = Annotated[Follower, Depends(_follower)]
