"""Stored games: starting, playing and exporting them. Each request reads its game from the database."""

import hashlib
import json
import logging
import secrets
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

import msgspec

from .. import Adventure, GameSession, Visibility, __version__
from . import limits, tokens
from .bodies import Order
from .errors import Refusal
from .recent import Recent
from .store import Store, StoredCommand, StoredGame

Reply = dict[str, Any]
Charge = Callable[[int], None]
"""Is told how many bytes are about to be stored, and raises to prevent it."""

# No game is ever deleted, so even a small one counts for this much.
_LEAST_GAME_BYTES = 100 << 10
_ROW_BYTES = 200


class Seated(NamedTuple):
    """A game as it stood when a request arrived, and the seat that the request's token gives."""

    game: StoredGame
    seat: Visibility


class Started(NamedTuple):
    id: str
    player_token: str
    referee_token: str


class _Content(msgspec.Struct):
    adventure: msgspec.Raw | msgspec.UnsetType = msgspec.UNSET
    base_content: msgspec.Raw | msgspec.UnsetType = msgspec.UNSET
    campaign: msgspec.Raw | msgspec.UnsetType = msgspec.UNSET


class _Save(msgspec.Struct):
    payload: _Content


def ask(session: GameSession, request: object, seat: Visibility) -> bytes:
    """The engine's reply to a request of the line protocol. It decides what the seat may do."""
    reply = session.answer(request if isinstance(request, bytes) else json.dumps(request), seat)
    if reply.startswith(b'{"error":'):
        raise Refusal(**msgspec.json.decode(reply)["error"])
    return reply


def told_to(seat: Visibility, command: StoredCommand) -> Reply:
    reply: Reply = msgspec.json.decode(command.reply)
    events = [event for event in reply["events"] if event["visibility"] in (Visibility.PLAYER, seat)]
    if "news" not in reply:
        # What 1.0.0 stored has only its events' lines.
        lines = [event["line"] for event in events if event["visibility"] == Visibility.PLAYER]
        reply["news"] = [{"snippets": [{"text": " ".join(lines)}]}] if lines else []
    return reply | {"revision": command.revision, "events": events}


def _refuse_stale(revision: int) -> NoReturn:
    raise Refusal("stale_revision", f"the game is not at revision {revision}; get it again, and then decide")


class Games:
    def __init__(self, store: Store, announce: Callable[[str, StoredCommand], None]) -> None:
        """`announce` is told a game's id and each of its commands, once that is durable."""
        self.store = store
        self._announce = announce
        self._adventure = lru_cache(maxsize=32)(self._read_adventure)
        self._recent = Recent()

    def _read_adventure(self, digest: str) -> Adventure:
        return GameSession.load(self.store.adventure(digest)).adventure

    def stored_adventure(self, digest: str) -> Adventure | None:
        return self._adventure(digest) if self.store.has_adventure(digest) else None

    def keep_adventure(self, session: GameSession) -> str:
        """Returns the digest that it is kept by, which only someone who has the whole of it could guess."""
        save = session.save(history=False)
        content = msgspec.json.decode(save, type=_Save).payload
        digest = hashlib.sha256(msgspec.json.encode(content)).hexdigest()
        self.store.add_adventure(digest, save)
        return digest

    def start(self, session: GameSession, charge: Charge) -> Started:
        snapshot = session.snapshot()
        limits.check_game(snapshot)
        # It is stored as the present state, and as the origin.
        charge(max(2 * len(snapshot), _LEAST_GAME_BYTES))
        return self.adopt(session)

    def adopt(self, session: GameSession) -> Started:
        """Stores a game of any size."""
        digest = self.keep_adventure(session)
        started = Started(secrets.token_hex(12), tokens.new_token(), tokens.new_token())
        seats = tokens.digest(started.player_token), tokens.digest(started.referee_token)
        self.store.add_game(StoredGame(started.id, digest, *seats, 0, __version__, session.snapshot()))
        return started

    def seat(self, game_id: str, token: str) -> Seated:
        game = self.store.game(game_id)
        if game is None:
            raise Refusal("not_found", "there is no such game")
        if tokens.matches(token, game.player_digest):
            return Seated(game, Visibility.PLAYER)
        if tokens.matches(token, game.referee_digest):
            return Seated(game, Visibility.REFEREE)
        raise Refusal("forbidden", "that token is not one of this game's")

    def session(self, game: StoredGame) -> GameSession:
        """The caller's own, to play on."""
        if not (session := self._recent.copy_of(game.id, game.snapshot)):
            session = GameSession.restore(game.snapshot, self._adventure(game.adventure), history=False)
            self._recent.keep(game.id, game.snapshot, session)
        return session

    def play(self, seated: Seated, order: Order, charge: Charge) -> Reply:
        """Returns once an accepted command is durable."""
        game, seat = seated
        command, revision, request_id = order.command, order.revision, order.request_id
        limits.check_request(command, "command")
        limits.check_request(order.errand, "errand")
        request = {"errand": order.errand} if command is None else command
        text = json.dumps(request, sort_keys=True, separators=(",", ":")).encode()
        session = self.session(game)
        # The sender's seat decides whether a command may be played, and an errand sends only the players'. The
        # referee's seat then hears all that comes of it.
        if command is not None:
            ask(session, b'{"query":"check","command":%b}' % text, seat)
        if revision != game.revision:
            return self._repeat(seated, text, request_id) or _refuse_stale(revision)
        played = StoredCommand(revision + 1, request_id, text, ask(session, text, Visibility.REFEREE))
        limits.check_events(played.reply)
        reply = told_to(seat, played)
        if not reply["accepted"]:
            return self._repeat(seated, text, request_id) or reply | {"revision": revision}
        snapshot = session.snapshot()
        limits.check_game(snapshot, game.snapshot)
        charge(_ROW_BYTES + len(text) + len(played.reply) + max(len(snapshot) - len(game.snapshot), 0))
        if not self.store.append(game, played, snapshot, __version__):
            return self._repeat(seated, text, request_id) or _refuse_stale(revision)
        self._recent.keep(game.id, snapshot, session)
        self._announce(game.id, played)
        return reply

    def _repeat(self, seated: Seated, command: bytes, request_id: str | None) -> Reply | None:
        """The first reply again, if this request has already been applied."""
        earlier = self.store.requested(seated.game.id, request_id) if request_id else None
        if earlier and earlier.command != command:
            raise Refusal("request_id_reused", "that request_id was used for another command")
        return told_to(seated.seat, earlier) if earlier else None

    def opening(self, game: StoredGame) -> list[Reply]:
        """What there was to read before the first move."""
        first = GameSession.restore(self.store.first_snapshot(game.id), self._adventure(game.adventure), history=False)
        news: list[Reply] = msgspec.json.decode(ask(first, {"query": "opening"}, Visibility.PLAYER))["news"]
        return news

    def export(self, game: StoredGame) -> bytes:
        """A save, whose logs go back as far as this engine can replay."""
        adventure = self._adventure(game.adventure)
        present = GameSession.restore(game.snapshot, adventure)
        if game.engine_version != __version__:
            return present.save()
        revision, origin = self.store.origin(game)
        again = GameSession.restore(origin, adventure)
        while revision < game.revision:
            for stored in self.store.commands_after(game.id, revision)[: game.revision - revision]:
                again.answer(stored.command, Visibility.REFEREE)
                revision = stored.revision
        if again.snapshot() != present.snapshot():
            logging.getLogger(__name__).warning("Game %s does not replay, so it is exported without logs", game.id)
            return present.save()
        return again.save()
