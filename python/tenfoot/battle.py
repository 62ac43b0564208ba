"""The battle's figures, the monsters' usual tactics, and opening a battle on the referee's terms."""

from . import _core
from .messages import OwnEvent
from .model import Event, StartBattle
from .plugins import ActionPolicy, MonsterAction, MonsterGroup, NpcPartyPolicy, ScriptedPolicy
from .session import GameSession, events_of

__all__ = [
    "FIGHTER_FRONTAGE_FEET",
    "FLEE_EXIT_FEET",
    "MELEE_RANGE_FEET",
    "NPC_PARTY_MORALE",
    "ActionPolicy",
    "MonsterAction",
    "MonsterGroup",
    "NpcPartyPolicy",
    "ScriptedPolicy",
    "start_battle",
]

FIGHTER_FRONTAGE_FEET: int = _core.frontage_feet
FLEE_EXIT_FEET: int = _core.out_of_sight_feet
MELEE_RANGE_FEET: int = _core.melee_feet
NPC_PARTY_MORALE: int = _core.adventurers_morale


def start_battle(
    session: GameSession, *, party_free_round: bool = False, monsters_free_round: bool = False
) -> list[Event | OwnEvent]:
    """Opens battle in the encounter, whoever was surprised. It is logged. Raises `TenfootError` if it is refused."""
    return events_of(session, StartBattle(party_free_round=party_free_round, monsters_free_round=monsters_free_round))
