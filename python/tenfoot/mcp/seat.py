"""One game, reached through the engine's protocol, which decides what this seat may see and do."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ..errors import TenfootError
from ..model import Visibility
from ..session import GameSession
from . import manual
from .observation import Plain, observation


class Seat:
    def __init__(self, game: GameSession, visibility: Visibility) -> None:
        self.game = game
        self._visibility = visibility

    def ask(self, query: str, **more: Any) -> Plain:
        reply = self._answer({"query": query, **more})
        if "error" in reply:
            raise TenfootError(reply["error"]["message"])
        return reply

    def send(self, command: Plain) -> Plain:
        """The engine's reply. Raises, with nothing changed, if it is malformed or the rules refuse it."""
        schema = manual.schema_of(command.get("command_type"))
        # The engine would pass over a field that it does not know, and do something other than was meant.
        if unknown := self._answer({"query": "check", "command": command}).get("warnings"):
            faults = "; ".join(one.removeprefix("command.").removesuffix(", ignored") for one in unknown)
            raise manual.mistake(f"Nothing was done. {faults}.", schema)
        reply = self._answer(command)
        if "error" in reply:
            raise manual.mistake(reply["error"]["message"], schema)
        if not reply["accepted"]:
            why = " ".join(rejection["line"] for rejection in reply["rejections"])
            raise TenfootError(f"Refused, at no cost: {why} `options` lists what is legal now.")
        return reply

    def run(self, errand: object) -> Plain:
        """The same for one of the guide's errands."""
        reply = self._answer({"errand": errand})
        if "error" in reply:
            raise TenfootError(reply["error"]["message"])
        if not reply["accepted"]:
            raise TenfootError(f"Refused, at no cost: {' '.join(one['line'] for one in reply['rejections'])}")
        return reply

    def observe(self, replies: Sequence[Plain] = ()) -> Plain:
        screen = self.ask("view", visibility="referee") if self._visibility == Visibility.REFEREE else None
        return observation(self.ask("view"), self.ask("legal"), self.ask("choices", depth=1), replies, screen)

    def _answer(self, request: Plain) -> Plain:
        reply: Plain = msgspec.json.decode(self.game.answer(request, self._visibility))
        return reply
