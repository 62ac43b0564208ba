"""What a program can plug into a game: listeners, and policies for monsters."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol

from . import _core
from ._wire import Record, decode, encode
from .dice import Dice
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

    def __init__(self, turn: _core.Turn) -> None:
        self._turn = turn
        self.id = turn.group_id()
        self.distance_feet = turn.distance_feet()
        self.adventurers = turn.adventurers()
        """They are NPC adventurers, and not monsters."""
        self.monster_ids = turn.able()
        """Those who can act."""
        self.front_rank = turn.front_rank()
        """The members whom melee can reach."""

    @cached_property
    def game(self) -> RefereeView:
        """The whole game at this moment of the round."""
        view: RefereeView = decode(self._turn.state(), RefereeView)
        return view


class ActionPolicy(Protocol):
    """Decides what a group of monsters does. If it raises, the whole command is undone.

    The log records its class's name, by which `replay` asks for it.
    """

    def choose(self, group: MonsterGroup, dice: Dice) -> Iterable[MonsterAction]:
        """This round's actions, in order. All chance must come from `dice`."""


class ScriptedPolicy:
    """What monsters do unless a policy says otherwise: breathe, close, and fight. Wrap it to change a part of that."""

    def choose(self, group: MonsterGroup, dice: Dice) -> list[MonsterAction]:
        """This round's actions, in order."""
        if group.adventurers:
            raise ValueError("ScriptedPolicy is for monsters; use NpcPartyPolicy for group.adventurers")
        return _usual_actions(group, dice)


class NpcPartyPolicy:
    """What NPC adventurers do unless a policy says otherwise: heal, cast, shoot, close, and fight."""

    def choose(self, group: MonsterGroup, dice: Dice) -> list[MonsterAction]:
        """This round's actions, in order."""
        if not group.adventurers:
            raise ValueError("NpcPartyPolicy is for group.adventurers; use ScriptedPolicy for monsters")
        return _usual_actions(group, dice)


def _usual_actions(group: MonsterGroup, dice: Dice) -> list[MonsterAction]:
    actions: list[MonsterAction] = decode(group._turn.usual_actions(dice._dice, group.adventurers), list[MonsterAction])
    return actions


def callback_for(policy: ActionPolicy) -> tuple[str, Callable[[_core.Turn, _core.Dice], bytes]]:
    def choose(turn: _core.Turn, dice: _core.Dice) -> bytes:
        return encode(list(policy.choose(MonsterGroup(turn), Dice._lent(dice))))

    return type(policy).__name__, choose
