"""The web API. What the engine wrote is passed on as it is; the models only describe it."""

import json
from collections.abc import AsyncIterable
from functools import cache
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from .. import GameSession, Party, Ruleset, Visibility, bundled_adventure, kernel
from . import bodies, tokens
from .access import AtTable, Following, GameId, IsOperator, ThisWorker, require_operator
from .errors import STATUSES, Refusal
from .games import ask, told_to

router = APIRouter(
    prefix="/api",
    responses={
        status: {"model": bodies.Failure, "description": ", ".join(k for k, s in STATUSES.items() if s == status)}
        for status in STATUSES.values()
    },
    generate_unique_id_function=lambda route: route.name,
)
_FOR_THE_OPERATOR = [Depends(require_operator)]


def _json(body: object, status: int = 200) -> Response:
    return Response(body if isinstance(body, bytes) else msgspec.json.encode(body), status, None, "application/json")


@router.get("/adventures")
async def list_adventures(worker: ThisWorker) -> list[bodies.Offer]:
    """The adventures on offer, as a player would hear of them."""
    return [
        bodies.Offer(id=key, name=one.name, description=one.description, hooks=list(one.hooks))
        for key, one in worker.shelf.items()
    ]


@cache
def _catalog() -> bodies.Catalog:
    wares = json.loads(GameSession.new(None, bundled_adventure()).answer({"query": "wares"}))["wares"]
    return bodies.Catalog(
        classes={key: entry["name"] for key, entry in kernel.catalog("classes").items()},
        spells={key: bodies.Spell(**entry) for key, entry in kernel.catalog("spells").items()},
        wares={ware["id"]: ware["name"] for ware in wares},
    )


@router.get("/catalog")
def get_catalog() -> bodies.Catalog:
    """The names of what commands and views give by id."""
    return _catalog()


@router.post("/parties", response_model=bodies.PartyDocument)
def make_party(asked: bodies.NewParty, worker: ThisWorker) -> Response:
    """Rolls and equips a party. Nothing is stored: change the names if you like, and start a game with it."""
    if not all(map(str.isascii, asked.classes)):
        raise Refusal("content_validation", f"classes: expected {', '.join(_catalog().classes)}")
    adventure = worker.adventure(asked.adventure_id)
    return _json(Party.ready(asked.classes, level=asked.level, adventure=adventure).document())


def _rules(flags: bodies.Rules | None) -> Ruleset | None:
    if unknown := (flags or {}).keys() - Ruleset.__struct_fields__:
        raise Refusal("content_validation", f"rules.{min(unknown)}: expected {', '.join(Ruleset.__struct_fields__)}")
    try:
        return msgspec.json.decode(json.dumps(flags), type=Ruleset) if flags else None
    except msgspec.DecodeError as error:
        raise Refusal("content_validation", f"rules: {error}") from error


@router.post("/games", status_code=201, openapi_extra={"security": [{}]})
def create_game(asked: bodies.NewGame, worker: ThisWorker, operator: IsOperator) -> bodies.Seats:
    """Anyone may start a game as a player. The operator may also choose its seed, and gets its referee's token."""
    if asked.seed is not None and not operator:
        raise Refusal("forbidden", "seed: choosing it needs the operator's token")
    party = None if asked.party is None else Party.load(json.dumps(asked.party).encode())
    seed = None if asked.seed is None else int(asked.seed)
    session = GameSession.new(party, worker.adventure(asked.adventure_id), seed=seed, ruleset=_rules(asked.rules))
    game_id, player, referee = worker.games.start(session)
    return bodies.Seats(id=game_id, revision=0, player_token=player, referee_token=referee if operator else None)


@router.post(
    "/imports",
    status_code=201,
    dependencies=_FOR_THE_OPERATOR,
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": bodies.SAVE}}}},
)
async def import_save(request: Request, worker: ThisWorker) -> bodies.Seats:
    """Starts a game from a save of Tenfoot's or osrlib's. Its logs start afresh. Needs the operator's token."""
    save = await request.body()
    game_id, player, referee = await run_in_threadpool(lambda: worker.games.start(GameSession.load(save)))
    return bodies.Seats(id=game_id, revision=0, player_token=player, referee_token=referee)


@router.post("/games/{game_id}/referee-token", dependencies=_FOR_THE_OPERATOR)
def replace_referee_token(game_id: GameId, worker: ThisWorker) -> bodies.RefereeSeat:
    """Gives a game a new referee's token, and ends the old one. Needs the operator's token."""
    token = tokens.new_token()
    if not worker.games.store.set_referee(game_id, tokens.digest(token)):
        raise Refusal("not_found", "there is no such game")
    return bodies.RefereeSeat(referee_token=token)


@router.get("/games/{game_id}", response_model=bodies.Table)
def get_game(ticket: AtTable) -> Response:
    """The revision, the player view and the legal list, together."""
    seated = ticket.seated()
    session = ticket.games.session(seated.game)
    answers = {query: msgspec.Raw(ask(session, {"query": query}, seated.seat)) for query in ("view", "legal")}
    return _json({"revision": seated.game.revision, "seat": seated.seat, **answers})


@router.get("/games/{game_id}/view", response_model=bodies.PlayerView | bodies.RefereeView)
def get_view(ticket: AtTable, visibility: Visibility = Visibility.PLAYER) -> Response:
    """What the players know; or, for the referee, the whole state."""
    return _json(ticket.ask({"query": "view", "visibility": visibility}))


@router.get("/games/{game_id}/legal", response_model=bodies.Legal)
def get_legal(ticket: AtTable) -> Response:
    """What the players can do now."""
    return _json(ticket.ask({"query": "legal"}))


@router.post("/games/{game_id}/check", response_model=bodies.Verdict)
def check_command(trial: bodies.Trial, ticket: AtTable) -> Response:
    """Whether a command would be accepted. Nothing changes."""
    return _json(ticket.ask({"query": "check", "command": trial.command}))


@router.post("/games/{game_id}/commands", response_model=bodies.Outcome)
def send_command(order: bodies.Order, ticket: AtTable) -> Response:
    """An accepted command is on disk before the reply. A rejection is a normal reply, and changes nothing."""
    return _json(ticket.games.play(ticket.seated(), order.command, order.revision, order.request_id))


@router.get("/games/{game_id}/events", response_class=EventSourceResponse)
async def follow_events(
    follower: Following,
    worker: ThisWorker,
    after: Annotated[int, Query(ge=0, le=bodies.LAST_REVISION, description="The last revision seen.")] = 0,
    last_event_id: Annotated[int, Header(ge=0, le=bodies.LAST_REVISION, description="The same.")] = 0,
) -> AsyncIterable[ServerSentEvent]:
    """A server-sent message for each accepted command, past and to come. Its id is the revision."""
    async for command in worker.streams.follow(follower, max(after, last_event_id)):
        happening = {"revision": command.revision, "events": told_to(follower.seat, command)["events"]}
        yield ServerSentEvent(id=str(command.revision), raw_data=msgspec.json.encode(happening).decode())


@router.get("/games/{game_id}/save", response_model=bodies.Save)
def export_save(ticket: AtTable) -> Response:
    """A save, with logs that replay. It holds the seed, so it needs the referee's token."""
    seated = ticket.seated()
    if seated.seat != Visibility.REFEREE:
        raise Refusal("forbidden", "a save holds the seed, so it is the referee's, and this is the player's seat")
    return _json(ticket.games.export(seated.game))
