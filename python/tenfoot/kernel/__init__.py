"""The rules à la carte, with no session: dice, characters, a scene to apply any rule in, and the catalog."""

from ..dice import Dice, Roll
from ..model import Combatant, Duration, Knack, Modifier, RolledGroup, SceneEffect, ScoreRow, SkillResult
from .characters import classes_for, create_character, modifiers, roll_scores
from .entries import catalog, equipment, look_up, monsters
from .scene import ROUNDS_PER_DAY, ROUNDS_PER_TURN, Scene, Treasure, Writeup

__all__ = [
    "ROUNDS_PER_DAY",
    "ROUNDS_PER_TURN",
    "Combatant",
    "Dice",
    "Duration",
    "Knack",
    "Modifier",
    "Roll",
    "RolledGroup",
    "Scene",
    "SceneEffect",
    "ScoreRow",
    "SkillResult",
    "Treasure",
    "Writeup",
    "catalog",
    "classes_for",
    "create_character",
    "equipment",
    "look_up",
    "modifiers",
    "monsters",
    "roll_scores",
]
