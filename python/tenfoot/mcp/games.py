"""The games of one server, by handle. A game's autosave has the last word, so other servers may play it too."""

import hashlib
import secrets
from collections.abc import Sequence

from ..errors import TenfootError
from ..model import SessionMode, Visibility
from ..session import GameSession
from .mistake import Call, Mistake
from .observation import Plain, changes
from .seat import Seat
from .shelf import Shelf

_MOVED_ON = "Nothing was done, because the game has moved on in another window. `look`, and then decide again."


def _mark(handle: str) -> str:
    """What ends its autosave's name. Any chat can list those, so it must not give the handle away."""
    return hashlib.sha256(handle.encode()).hexdigest()[:12]


class OpenGame:
    def __init__(self, handle: str, seat: Seat, shelf: Shelf, autosave: str, stored: bytes | None = None) -> None:
        self.handle = handle
        self.seat = seat
        self.autosave = autosave
        self.called_by_handle = False
        self.named_saves: set[str] = set()
        self._shelf = shelf
        self._stored = stored
        self._logged: tuple[int, int] | None = None
        self._last_seen: Plain = {}
        # How many commands each call has sent, since the game was opened here.
        self._calls: list[int] = []

    def look(self) -> Plain:
        self._last_seen = self.seat.observe()
        return {"game": self.handle} | self._last_seen

    def after(self, replies: Sequence[Plain]) -> Plain:
        """What one call has changed."""
        if sent := sum(reply.get("sent", 1) for reply in replies):
            self._calls.append(sent)
        before, self._last_seen = self._last_seen, self.seat.observe(replies)
        return {"game": self.handle} | changes(before, self._last_seen)

    def undo(self, calls: int) -> list[str]:
        """Before the calls that this server knows of, each command counts as one."""
        known = self._calls[-calls:]
        undone = self.seat.undo(sum(known) + calls - len(known))
        del self._calls[-calls:]
        # The log beside the autosave is now too long.
        self._logged = None
        return undone

    def catch_up(self) -> bool:
        """Takes up what another server has played. True if there was any."""
        latest = self._shelf.read(self.autosave)
        if latest is None or latest == self._stored:
            return False
        self.seat.take_up(GameSession.load(latest, self._shelf.read_log(self.autosave)))
        self._stored, self._logged, self._last_seen, self._calls = latest, None, {}, []
        return True

    def store(self) -> None:
        """If another server got there first, its move stands and this one is undone."""
        before, self._logged = self._logged, None
        instalment = self.seat.game.instalment(before)
        if not self._shelf.advance(self.autosave, self._stored, instalment, starts_log=before is None):
            self.catch_up()
            raise Mistake(_MOVED_ON, Call("look", {}))
        self._stored, self._logged = instalment.save, instalment.logged


class Games:
    def __init__(self, shelf: Shelf, visibility: Visibility) -> None:
        self._shelf = shelf
        self._visibility = visibility
        self._open: dict[str, OpenGame] = {}
        # Those that a call without a handle might mean.
        self._in_play: set[OpenGame] = set()

    def start(self, session: GameSession, loaded_from: str = "") -> OpenGame:
        handle = f"game-{secrets.token_hex(5)}"
        game = OpenGame(handle, Seat(session, self._visibility), self._shelf, self._shelf.name_autosave(_mark(handle)))
        # A caller that never gives a handle has left its game if that is over, or if it goes back to a save of it.
        for earlier in [one for one in self._in_play if not one.called_by_handle]:
            if loaded_from in earlier.named_saves:
                game.named_saves |= earlier.named_saves
                self._in_play.remove(earlier)
            elif earlier.seat.game.mode in (SessionMode.VICTORY, SessionMode.GAME_OVER):
                self._in_play.remove(earlier)
        self._open[handle] = game
        self._in_play.add(game)
        return game

    def sole(self) -> OpenGame | None:
        return next(iter(self._in_play)) if len(self._in_play) == 1 else None

    def to_see(self, handle: str) -> OpenGame:
        game = self._find(handle)
        game.catch_up()
        return game

    def to_change(self, handle: str) -> OpenGame:
        """Refuses a move that was chosen before another server's."""
        game = self._find(handle)
        if game.catch_up():
            raise Mistake(_MOVED_ON, Call("look", {}))
        return game

    def _find(self, handle: str) -> OpenGame:
        if handle:
            game = self._open.get(handle) or self._reopen(handle)
            game.called_by_handle = True
            self._in_play.add(game)
            return game
        if sole := self.sole():
            return sole
        if self._in_play:
            raise TenfootError("Several games are open. Pass `game`, the handle that new_game or load gave you.")
        raise Mistake("No game is open. Pass `game`, if you were given a handle; or `load` one.", Call("new_game", {}))

    def _reopen(self, handle: str) -> OpenGame:
        autosave = self._shelf.find_autosave(_mark(handle))
        if not autosave or not (save := self._shelf.read(autosave)):
            raise TenfootError("No game has that handle. Pass the `game` that new_game or load gave you, or `load`.")
        seat = Seat(GameSession.load(save, self._shelf.read_log(autosave)), self._visibility)
        self._open[handle] = OpenGame(handle, seat, self._shelf, autosave, save)
        return self._open[handle]
