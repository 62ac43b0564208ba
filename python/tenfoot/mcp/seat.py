"""One game, reached through the engine's protocol, which decides what this seat may see and do."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec

from ..errors import TenfootError
from ..model import Visibility
from ..session import GameSession
from . import manual
from .mistake import Mistake
from .observation import Plain, View, observation
from .remedies import Remedies

_CREATURES = ("character_id", "target_id", "member_id", "employer_id", "recipient_id", "follower_id")


class Moment:
    """What the engine says of a game as it stands. Each is asked once, and must not be altered."""

    def __init__(self, game: GameSession, visibility: Visibility) -> None:
        self._game = game
        self._visibility = visibility

    @cached_property
    def view(self) -> View:
        return View(self._game.answer({"query": "view"}, self._visibility))

    @cached_property
    def screen(self) -> View | None:
        """The referee view, in the referee's seat."""
        if self._visibility != Visibility.REFEREE:
            return None
        return View(self._game.answer({"query": "view", "visibility": "referee"}, self._visibility))

    @cached_property
    def legal(self) -> Plain:
        legal: Plain = msgspec.json.decode(self._game.answer({"query": "legal"}, self._visibility))
        return legal

    @cached_property
    def menu(self) -> Plain:
        menu: Plain = msgspec.json.decode(self._game.answer({"query": "choices", "depth": 1}, self._visibility))
        return menu


class Seat:
    def __init__(self, game: GameSession, visibility: Visibility) -> None:
        self._visibility = visibility
        self.take_up(game)

    def take_up(self, game: GameSession) -> None:
        """From here on, only this seat may change it."""
        self.game = game
        self.now = Moment(game, self._visibility)

    def menu(self, path: Sequence[str]) -> Plain:
        return self.ask("choices", path=path, depth=1) if path else self.now.menu

    def ask(self, query: str, **more: Any) -> Plain:
        reply = self._answer({"query": query, **more})
        if "error" in reply:
            raise TenfootError(reply["error"]["message"])
        return reply

    def send(self, command: Plain) -> Plain:
        """The engine's reply. Raises, with nothing changed, if it is malformed or the rules refuse it."""
        schema = manual.schema_of(command.get("command_type"))
        command = self.with_ids(command)
        # The engine would pass over a field that it does not know, and do something other than was meant.
        if unknown := self._answer({"query": "check", "command": command}).get("warnings"):
            faults = "; ".join(one.removeprefix("command.").removesuffix(", ignored") for one in unknown)
            raise manual.mistake(f"Nothing was done. {faults}.", schema, self.remedies().nearest(command))
        reply = self._answer(command)
        if "error" in reply:
            raise manual.mistake(reply["error"]["message"], schema, self.remedies().nearest(command))
        if not reply["accepted"]:
            why = " ".join(rejection["line"] for rejection in reply["rejections"])
            raise Mistake(f"Refused, at no cost: {why}", self.remedies().nearest(command))
        return reply

    def undo(self, commands: int) -> list[str]:
        """The types of those that were taken back."""
        reply = self._answer({"undo": commands})
        if "error" in reply:
            raise TenfootError(f"Nothing was done. {reply['error']['message']}")
        return [command["command_type"] for command in reply["undone"]]

    def run(self, errand: object) -> Plain:
        """The same for one of the guide's errands."""
        reply = self._answer({"errand": errand})
        if "error" in reply:
            raise Mistake(f"{reply['error']['message']}.", self.remedies().likeliest())
        if not reply["accepted"]:
            why = " ".join(rejection["line"] for rejection in reply["rejections"])
            raise Mistake(f"Refused, at no cost: {why}", self.remedies().likeliest())
        return reply

    def observe(self, replies: Sequence[Plain] = ()) -> Plain:
        return observation(self.now.view, self.now.legal, self.now.menu, replies, self.now.screen)

    def remedies(self) -> Remedies:
        return Remedies(self._answer, self.game if self._visibility == Visibility.REFEREE else None)

    def with_ids(self, command: Plain) -> Plain:
        """A member may be called by a name that nobody else has."""
        named = [field for field in _CREATURES if isinstance(command.get(field), str)]
        if not named:
            return command
        view = self.now.view
        ours = [*view["party"], *view.get("allies", ())]
        for field in named:
            ids = [one["id"] for one in ours if one["name"].casefold() == command[field].casefold()]
            if len(ids) == 1 and not any(one["id"] == command[field] for one in ours):
                command = command | {field: ids[0]}
        return command

    def _answer(self, request: Plain) -> Plain:
        if "command_type" in request or "query" not in request:
            self.now = Moment(self.game, self._visibility)
        reply: Plain = msgspec.json.decode(self.game.answer(request, self._visibility))
        return reply
