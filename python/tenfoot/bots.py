"""Bots that are written in Python."""

from collections.abc import Sequence
from typing import TypeVar

from . import _core
from ._latest import Latest
from ._wire import encode
from .messages import LegalMoves, OwnEvent, Rejection, decode_events, decode_rejections
from .model import Command, Event, PlayerView
from .session import GameSession

T = TypeVar("T")

_SEEDS = (1 << 31) - 1


class Table:
    """All that a bot can see and do: the player's seat. It is good only while the bot is acting."""

    def __init__(self, table: _core.Table, latest: Latest) -> None:
        self._table, self._latest = table, latest

    def view(self) -> PlayerView:
        """All that the players know."""
        return self._latest.view(self._table)

    def legal(self, *kinds: type[Command] | str) -> LegalMoves:
        """What can be done now; or, sooner, only of these kinds of command."""
        return self._latest.legal(self._table, kinds)

    def sample(self) -> GameSession:
        """As `GameSession.sample`, on a seed from the bot's own dice. Each call gives another."""
        return GameSession(self._table.sample(str(self._table.pick(_SEEDS))))

    def play(self, command: Command) -> list[Rejection]:
        """Sends a player's command. The list is empty if it was accepted."""
        return decode_rejections(self._table.play(encode(command)))

    def news(self) -> list[Event | OwnEvent]:
        """The players' events of the last command."""
        return decode_events(self._table.news())

    def pick(self, choices: Sequence[T]) -> T:
        """One of them, by dice that belong to the bot and follow the run's seed."""
        return choices[self._table.pick(len(choices))]

    def give_up(self, reason: str) -> None:
        """Ends the run: retired if the party is in town, and otherwise stalled."""
        self._table.give_up(reason)


class Bot:
    """Subclass it, and pass an instance to `simulate`. It plays one run after another, on one thread."""

    def begin(self) -> None:
        """Forget the last run here, so that no run depends on another."""

    def act(self, table: Table) -> None:
        """Send a command or a few, or give up. It is called until the run is over."""
        raise NotImplementedError


class Driver:
    """A bot, as the engine calls it."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._latest = bot, Latest()

    def begin(self) -> None:
        self._bot.begin()

    def act(self, table: _core.Table) -> None:
        self._bot.act(Table(table, self._latest))
