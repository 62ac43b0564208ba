"""The web API. What the engine wrote is passed on as it is; the models only describe it."""

import json
from collections.abc import AsyncIterable, Callable
from functools import cache, lru_cache
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from .. import (
    Adventure,
    GameSession,
    Generated,
    Party,
    Ruleset,
    Visibility,
    bundled_adventure,
    dungeon_of_the_day,
    generate,
    kernel,
)
from ..errors import noting_unknown_fields
from ..guide import Answer
from . import bodies, limits, tokens
from .access import AtTable, Following, GameId, IsOperator, ThisWorker, Visiting, Worker, require_operator
from .errors import STATUSES, Refusal
from .games import Games, ask
from .screens import screen_of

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


def _offer(key: str, adventure: Adventure) -> bodies.Offer:
    return bodies.Offer(id=key, name=adventure.name, description=adventure.description, hooks=list(adventure.hooks))


@router.get("/adventures")
async def list_adventures(worker: ThisWorker) -> list[bodies.Offer]:
    """The adventures on offer, as a player would hear of them."""
    return [_offer(key, one) for key, one in worker.shelf.items()]


_dungeon_of_the_day = lru_cache(maxsize=4)(dungeon_of_the_day)


@router.post("/dungeons", status_code=201)
async def make_dungeon(asked: bodies.NewDungeon, visitor: Visiting) -> bodies.Offer:
    """Generates a dungeon, which takes a few seconds. It is offered only to whoever has its id."""
    if asked.day and asked.model_fields_set != {"day"}:
        raise Refusal("content_validation", "the day chooses every other option, so give it alone")

    def make() -> Generated:
        if asked.day:
            return _dungeon_of_the_day(asked.day, threads=1)
        return generate(rooms=asked.rooms, level=asked.level, threads=1)

    def keep() -> bodies.Offer:
        session = GameSession.new(None, made.adventure)
        visitor.charge(len(session.save(history=False)))
        return _offer(visitor.worker.games.keep_adventure(session), made.adventure)

    made = await visitor.worker.generating.run(visitor.address, make)
    return await visitor.write(keep)


@cache
def _catalog() -> bodies.Catalog:
    session = GameSession.new(None, bundled_adventure())
    wares, pictures = (json.loads(session.answer({"query": query}))[query] for query in ("wares", "pictures"))
    return bodies.Catalog(
        classes={key: entry["name"] for key, entry in kernel.catalog("classes").items()},
        spells={key: bodies.Spell(**entry) for key, entry in kernel.catalog("spells").items()},
        wares={ware["id"]: ware["name"] for ware in wares},
        pictures=pictures,
    )


@router.get("/catalog")
def get_catalog() -> bodies.Catalog:
    """The names and pictures of what commands and views give by id."""
    return _catalog()


@router.post("/parties", response_model=bodies.PartyDocument)
async def make_party(asked: bodies.NewParty, visitor: Visiting) -> Response:
    """Rolls and equips a party. Nothing is stored: change the names if you like, and start a game with it."""
    if not all(map(str.isascii, asked.classes)):
        raise Refusal("content_validation", f"classes: expected {', '.join(_catalog().classes)}")
    adventure = await visitor.read(lambda: visitor.worker.adventure(asked.adventure_id))
    return _json(
        await visitor.read(lambda: Party.ready(asked.classes, level=asked.level, adventure=adventure).document())
    )


@router.post("/musters", response_model=bodies.Muster)
async def muster_party(asked: bodies.Mustering, visitor: Visiting) -> Response:
    """Rolls up a party by the book, a question at a time. Nothing is stored: send every answer each time."""
    adventure = await visitor.read(lambda: visitor.worker.adventure(asked.adventure_id))
    answers = [Answer(pick=answer.pick, name=answer.name) for answer in asked.answers]
    reached = await visitor.read(lambda: Party.muster(adventure, asked.seed, answers))
    return _json({"party": msgspec.Raw(reached.document())} if isinstance(reached, Party) else {"menu": reached})


def _rules(flags: bodies.Rules | None) -> bodies.Rules | None:
    if unknown := (flags or {}).keys() - Ruleset.__struct_fields__:
        raise Refusal("content_validation", f"rules.{min(unknown)}: expected {', '.join(Ruleset.__struct_fields__)}")
    try:
        msgspec.json.decode(json.dumps(flags or {}), type=Ruleset)
    except msgspec.DecodeError as error:
        raise Refusal("content_validation", f"rules: {error}") from error
    return flags


def _party_document(asked: bodies.NewGame, games: Games) -> bytes | None:
    limits.check_request(asked.party, "party")
    if asked.veterans is None:
        return None if asked.party is None else json.dumps(asked.party).encode()
    if asked.party is not None:
        raise Refusal("content_validation", "expected a party or veterans, and not both")
    earlier = games.seat(asked.veterans.id, asked.veterans.token).game
    return ask(games.session(earlier), {"query": "veterans"}, Visibility.REFEREE)


def _new_session(asked: bodies.NewGame, worker: Worker) -> GameSession:
    adventure, document = worker.adventure(asked.adventure_id), _party_document(asked, worker.games)
    seed = None if asked.seed is None else int(asked.seed)
    party = None if document is None else Party.load(document, seed=seed or 0)
    return GameSession.new(party, adventure, seed=seed, ruleset=_rules(asked.rules))


def _opened(open_game: Callable[[], GameSession]) -> tuple[GameSession, list[str]]:
    with noting_unknown_fields() as unknown:
        return open_game(), unknown


@router.post("/games", status_code=201, openapi_extra={"security": [{}]})
async def create_game(asked: bodies.NewGame, visitor: Visiting, operator: IsOperator) -> bodies.Seats:
    """Anyone may start a game as a player. The operator may also choose its seed, and gets its referee's token."""
    if asked.seed is not None and not operator:
        raise Refusal("forbidden", "seed: choosing it needs the operator's token")
    session, unknown = await visitor.read(lambda: _opened(lambda: _new_session(asked, visitor.worker)))
    game_id, player, referee = await visitor.write(lambda: visitor.worker.games.start(session, visitor.charge))
    token = referee if operator else None
    return bodies.Seats(id=game_id, revision=0, player_token=player, referee_token=token, warnings=unknown)


@router.post(
    "/imports",
    status_code=201,
    dependencies=_FOR_THE_OPERATOR,
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": bodies.SAVE}}}},
)
async def import_save(request: Request, visitor: Visiting) -> bodies.Seats:
    """Starts a game from a save of Tenfoot's or osrlib's. Its logs start afresh. Needs the operator's token."""
    save = await request.body()
    session, unknown = await visitor.read(lambda: _opened(lambda: GameSession.load(save)))
    game_id, player, referee = await visitor.write(lambda: visitor.worker.games.adopt(session))
    return bodies.Seats(id=game_id, revision=0, player_token=player, referee_token=referee, warnings=unknown)


@router.post("/games/{game_id}/referee-token", dependencies=_FOR_THE_OPERATOR)
async def replace_referee_token(game_id: GameId, visitor: Visiting) -> bodies.RefereeSeat:
    """Gives a game a new referee's token, and ends the old one. Needs the operator's token."""
    token = tokens.new_token()
    if not await visitor.write(lambda: visitor.worker.games.store.set_referee(game_id, tokens.digest(token))):
        raise Refusal("not_found", "there is no such game")
    return bodies.RefereeSeat(referee_token=token)


@router.get("/games/{game_id}", response_model=bodies.Table)
async def get_game(ticket: AtTable) -> Response:
    """The revision, the player view and the legal list, together."""

    def table() -> Response:
        game, seat = ticket.seated()
        session = ticket.games.session(game)
        answers = {query: msgspec.Raw(ask(session, {"query": query}, seat)) for query in ("view", "legal")}
        return _json({"revision": game.revision, "seat": seat, **answers})

    return await ticket.read(table)


@router.get("/games/{game_id}/screen", response_model=bodies.Screen)
async def get_screen(
    ticket: AtTable,
    path: Annotated[tuple[str, ...], Query(max_length=16, description="The id of each choice that is open.")] = (),
    after: Annotated[int | None, Query(ge=0, le=bodies.LAST_REVISION, description="The news already had.")] = None,
) -> Response:
    """The player view, the guide's menus and the news, together."""
    return _json(await ticket.read(lambda: screen_of(ticket.games, ticket.seated(), path, after)))


@router.get("/games/{game_id}/view", response_model=bodies.PlayerView | bodies.RefereeView)
async def get_view(ticket: AtTable, visibility: Visibility = Visibility.PLAYER) -> Response:
    """What the players know; or, for the referee, the whole state."""
    return _json(await ticket.read(lambda: ticket.ask({"query": "view", "visibility": visibility})))


@router.get("/games/{game_id}/legal", response_model=bodies.Legal)
async def get_legal(ticket: AtTable) -> Response:
    """What the players can do now."""
    return _json(await ticket.read(lambda: ticket.ask({"query": "legal"})))


@router.post("/games/{game_id}/preview", response_model=dict[str, Any])
async def preview(asked: bodies.Preview, ticket: AtTable) -> Response:
    """In a battle on a grid: what could be declared, a turn, an area, or a menu with an aim. Nothing changes."""

    def reply() -> bytes:
        query = asked.model_dump(exclude_none=True)
        limits.check_request(query, "query")
        return ticket.ask(query | {"depth": 1})

    return _json(await ticket.read(reply))


@router.post("/games/{game_id}/check", response_model=bodies.Verdict)
async def check_command(trial: bodies.Trial, ticket: AtTable) -> Response:
    """Whether a command would be accepted. Nothing changes."""

    def verdict() -> bytes:
        limits.check_request(trial.command, "command")
        return ticket.ask({"query": "check", "command": trial.command})

    return _json(await ticket.read(verdict))


@router.post("/games/{game_id}/commands", response_model=bodies.Outcome)
async def send_command(order: bodies.Order, ticket: AtTable) -> Response:
    """An accepted command or errand is on disk before the reply. A rejection is a normal reply, and changes nothing."""
    return _json(await ticket.write(lambda: ticket.games.play(ticket.seated(), order, ticket.charge)))


@router.get("/games/{game_id}/events", response_class=EventSourceResponse)
async def follow_events(
    follower: Following,
    worker: ThisWorker,
    after: Annotated[int, Query(ge=0, le=bodies.LAST_REVISION, description="The last revision seen.")] = 0,
    last_event_id: Annotated[int, Header(ge=0, le=bodies.LAST_REVISION, description="The same.")] = 0,
    pulse: Annotated[bool, Query(description="Sends a comment twice a second, so that a stall shows.")] = False,
) -> AsyncIterable[ServerSentEvent]:
    """A server-sent message for each accepted command, past and to come. Its id is the revision."""
    async for told in worker.streams.follow(follower, max(after, last_event_id), pulse):
        yield ServerSentEvent(id=str(told[0]), raw_data=told[1]) if told else ServerSentEvent(comment="pulse")


@router.get("/games/{game_id}/save", response_model=bodies.Save)
async def export_save(ticket: AtTable) -> Response:
    """A save, with logs that replay. It holds the seed, so it needs the referee's token."""
    seated = await ticket.read(ticket.seated)
    if seated.seat != Visibility.REFEREE:
        raise Refusal("forbidden", "a save holds the seed, so it is the referee's, and this is the player's seat")
    return _json(await ticket.read(lambda: ticket.games.export(seated.game)))
