"""The games that this worker has lately used, since copying one is far quicker than restoring it."""

import copy
import threading
from collections import OrderedDict

from .. import GameSession

_MOST_BYTES = 16 << 20
# Even a new game takes memory, so each counts for at least this much.
_LEAST_BYTES = 32 << 10


def _weight(snapshot: bytes) -> int:
    return max(len(snapshot), _LEAST_BYTES)


class Recent:
    """The database has the last word: a game is given only to someone who has just read the same snapshot."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._room = most_bytes
        self._games: OrderedDict[str, tuple[bytes, GameSession]] = OrderedDict()
        self._lock = threading.Lock()

    def copy_of(self, game_id: str, snapshot: bytes) -> GameSession | None:
        with self._lock:
            if game_id not in self._games or self._games[game_id][0] != snapshot:
                return None
            self._games.move_to_end(game_id)
            return copy.copy(self._games[game_id][1])

    def keep(self, game_id: str, snapshot: bytes, session: GameSession) -> None:
        """It keeps a copy, and forgets the games that have been idle longest."""
        with self._lock:
            self._forget(game_id)
            self._games[game_id] = snapshot, copy.copy(session)
            self._room -= _weight(snapshot)
            while self._room < 0:
                self._forget(next(iter(self._games)))

    def _forget(self, game_id: str) -> None:
        if kept := self._games.pop(game_id, None):
            self._room += _weight(kept[0])
