"""Opening and closing an encounter on the referee's terms. Each is logged, and raises `TenfootError` if refused."""

from collections.abc import Mapping

import msgspec

from . import _core
from .messages import OwnEvent, spawning
from .model import EncounterOutcome, EndEncounter, Event, ReactionResult
from .session import GameSession, events_of

__all__ = ["PURSUIT_ROUND_CAP", "end_encounter", "start_encounter"]

PURSUIT_ROUND_CAP: int = _core.longest_chase


def start_encounter(
    session: GameSession,
    monsters: Mapping[str, int | str],
    *,
    distance_feet: int | None = None,
    monsters_roll_surprise: bool = True,
    monsters_aware: bool = False,
    party_aware: bool = False,
    pinned_stance: ReactionResult | None = None,
) -> list[Event | OwnEvent]:
    """With a group for each of `monsters`, such as `{"goblin": 6, "ogre": "1d2"}`. What is not given is rolled."""
    command = msgspec.structs.replace(
        spawning(monsters, distance_feet),
        monsters_roll_surprise=monsters_roll_surprise,
        monsters_aware=monsters_aware,
        party_aware=party_aware,
        stance=pinned_stance,
    )
    return events_of(session, command)


def end_encounter(session: GameSession, outcome: EncounterOutcome | str) -> list[Event | OwnEvent]:
    """Settles its XP, loot and time, as if it had ended so."""
    return events_of(session, EndEncounter(outcome=EncounterOutcome(outcome)))
