"""Every statement that the server sends to its database."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Engine, Executable, Row, bindparam, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from .tables import adventures, commands, games, origins


class StoredGame(NamedTuple):
    id: str
    adventure: str
    player_digest: str
    referee_digest: str
    revision: int
    engine_version: str
    snapshot: bytes


class StoredCommand(NamedTuple):
    revision: int
    request_id: str | None
    command: bytes
    reply: bytes


# Those on the path of every command are built once.
_GAME = select(games).where(games.c.id == bindparam("game"))
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.revision == bindparam("was"))
_APPEND = insert(commands)
_COMMANDS = select(*commands.c[StoredCommand._fields]).where(commands.c.game == bindparam("game"))
_REQUESTED = _COMMANDS.where(commands.c.request_id == bindparam("request_id"))
_AFTER = _COMMANDS.where(commands.c.revision > bindparam("after")).order_by(commands.c.revision).limit(200)
_PAGE_BYTES = 256 << 10


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def _read(self, statement: Executable, **values: object) -> list[Row[*tuple[Any, ...]]]:
        with self._engine.connect() as connection:
            return list(connection.execute(statement, values))

    def has_adventure(self, digest: str) -> bool:
        return bool(self._read(select(exists().where(adventures.c.digest == digest)))[0][0])

    def add_adventure(self, digest: str, save: bytes) -> None:
        if self.has_adventure(digest):
            return
        # Another worker may get there first.
        with suppress(IntegrityError), self._engine.begin() as connection:
            connection.execute(insert(adventures), {"digest": digest, "save": save})

    def adventure(self, digest: str) -> bytes:
        return bytes(self._read(select(adventures.c.save).where(adventures.c.digest == digest))[0].save)

    def add_game(self, game: StoredGame) -> None:
        with self._engine.begin() as connection:
            connection.execute(insert(games), game._asdict())
            connection.execute(insert(origins), {"game": game.id, "revision": game.revision, "snapshot": game.snapshot})

    def game(self, game_id: str) -> StoredGame | None:
        return next(map(StoredGame._make, self._read(_GAME, game=game_id)), None)

    def set_referee(self, game_id: str, digest: str) -> bool:
        """False if there is no such game."""
        with self._engine.begin() as connection:
            return connection.execute(update(games).filter_by(id=game_id), {"referee_digest": digest}).rowcount == 1

    def append(self, game: StoredGame, command: StoredCommand, snapshot: bytes, engine_version: str) -> bool:
        """Commits the command and the state after it, or neither. False if another command or a retry came first."""
        change = {"revision": command.revision, "snapshot": snapshot, "engine_version": engine_version}
        try:
            with self._engine.begin() as connection:
                if connection.execute(_ADVANCE, {"game": game.id, "was": game.revision, **change}).rowcount == 0:
                    return False
                connection.execute(_APPEND, {"game": game.id, **command._asdict()})
                if engine_version != game.engine_version and game.revision > 0:
                    origin = {"game": game.id, "revision": game.revision, "snapshot": game.snapshot}
                    connection.execute(insert(origins), origin)
        except IntegrityError:
            return False
        return True

    def requested(self, game_id: str, request_id: str) -> StoredCommand | None:
        return next(map(StoredCommand._make, self._read(_REQUESTED, game=game_id, request_id=request_id)), None)

    def commands_after(self, game_id: str, revision: int) -> list[StoredCommand]:
        """The next few, in order. Each is inflated only when it is reached."""
        page: list[StoredCommand] = []
        size = 0
        with (
            self._engine.connect() as connection,
            connection.execute(_AFTER, {"game": game_id, "after": revision}) as rows,
        ):
            for row in rows:
                page.append(StoredCommand._make(row))
                size += len(row.command) + len(row.reply)
                if size > _PAGE_BYTES:
                    break
        return page

    def origin(self, game: StoredGame) -> tuple[int, bytes]:
        """The revision and the snapshot at which the engine that last played the game took it over."""
        earlier = select(origins).where(origins.c.game == game.id, origins.c.revision < max(game.revision, 1))
        row = self._read(earlier.order_by(origins.c.revision.desc()).limit(1))[0]
        return row.revision, row.snapshot

    def first_snapshot(self, game_id: str) -> bytes:
        return bytes(self._read(select(origins.c.snapshot).filter_by(game=game_id, revision=0))[0].snapshot)

    def revisions(self, game_ids: Collection[str]) -> dict[str, int]:
        rows = self._read(select(games.c.id, games.c.revision).where(games.c.id.in_(game_ids)))
        return {row.id: row.revision for row in rows}
