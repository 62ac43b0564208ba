"""What a program can plug into a game: listeners, and policies for monsters."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol

from . import _core
from ._wire import Record, decode, encode
from .kernel import Dice
from .messages import OwnEvent
from .model import Event, RefereeView

if TYPE_CHECKING:
    from .session import GameSession


class Listener(Protocol):
    """Hears the events of every accepted command. If it raises, the whole command is undone."""

    @property
    def key(self) -> str:
        """The name under which its state is saved."""

    def hear(
        self, session: "GameSession", events: Sequence[Event | OwnEvent], state: dict[str, Any]
    ) -> Iterable[Event | OwnEvent] | None:
        """It may change `state`, which must stay JSON, and execute commands. Events that it returns join the log."""


class MonsterAction(Record, frozen=True, kw_only=True):
    """What one monster means to do. If that is not allowed when its turn comes, it does nothing."""

    monster_id: str
    kind: Literal["hold", "close", "melee", "breath", "shoot", "cast", "drink", "devour"]
    target_id: str | None = None
    routine: int = 0
    """Which of its attack routines."""
    spell_id: str | None = None
    spell_mode: str | None = None
    to: tuple[int, int] | None = None
    """On a grid, the square that it first makes for. Without one, `melee` and `close` take it to its target."""


class MonsterGroup:
    """A group whose turn it is."""

    def __init__(self, state: bytes, group_id: str, distance_feet: int, able: list[str], front_rank: list[str]) -> None:
        self._state = state
        self.id = group_id
        self.distance_feet = distance_feet
        self.monster_ids = able
        """Those who can act."""
        self.front_rank = front_rank
        """The members whom melee can reach."""

    @cached_property
    def game(self) -> RefereeView:
        """The whole game at this moment of the round."""
        view: RefereeView = decode(self._state, RefereeView)
        return view


class ActionPolicy(Protocol):
    """Decides what a group of monsters does. If it raises, the whole command is undone.

    The log records its class's name, by which `replay` asks for it.
    """

    def choose(self, group: MonsterGroup, dice: Dice) -> Iterable[MonsterAction]:
        """This round's actions, in order. All chance must come from `dice`."""


def callback_for(policy: ActionPolicy) -> tuple[str, Callable[..., bytes]]:
    def choose(state: bytes, group_id: str, feet: int, able: list[str], front: list[str], dice: _core.Dice) -> bytes:
        return encode(list(policy.choose(MonsterGroup(state, group_id, feet, able, front), Dice._lent(dice))))

    return type(policy).__name__, choose
