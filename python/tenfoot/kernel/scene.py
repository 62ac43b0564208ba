"""Creatures, dice and a clock, to which each rule can be applied."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from .. import _core
from .._wire import Envelope, choose_seed, decode, encode
from ..dice import Roll
from ..documents import Party, Source, party_of, read_source
from ..house_rules import HouseRule, callback_for
from ..messages import OwnEvent, decode_events, encode_events
from ..model import (
    Ability,
    Character,
    Combatant,
    Condition,
    DamageKey,
    DrainedXp,
    Duration,
    Element,
    EncounterTable,
    Event,
    Goods,
    Knack,
    Modifier,
    PreparedSpell,
    ReactionResult,
    RolledGroup,
    Ruleset,
    SaveCategory,
    SkillResult,
    Terrain,
    ThiefSkill,
)
from ..packs import Content, loaded_with, pack_text

ROUNDS_PER_TURN: int = _core.rounds_per_turn
ROUNDS_PER_DAY: int = _core.rounds_per_day

Events = list[Event | OwnEvent]


class Treasure(NamedTuple):
    """A hoard, and its words."""

    goods: Goods
    description: str


class Writeup(NamedTuple):
    """What the command line would print, and the same as plain values."""

    text: str
    details: Any


class _Reply(msgspec.Struct):
    result: msgspec.Raw
    events: msgspec.Raw


class Scene:
    """Creatures, dice and a clock, with no dungeon.

    A rule returns its result, or if it has none its events. One that is refused raises `ContentValidationError`, and
    changes nothing. `copy.copy` and `pickle` give another scene with the same dice to come; only a copy has the house
    rule.
    """

    def __init__(
        self,
        seed: int | None = None,
        ruleset: Ruleset | None = None,
        *,
        content: Content = (),
        house_rule: HouseRule | None = None,
    ) -> None:
        rules = encode(ruleset) if ruleset else None
        self._scene = _core.Scene(loaded_with(None, content), str(choose_seed(seed)), rules)
        self._latest = b"[]"
        self.set_house_rule(house_rule)

    @classmethod
    def _of(cls, engines: _core.Scene, latest: bytes = b"[]") -> "Scene":
        scene = cls.__new__(cls)
        scene._scene, scene._latest = engines, latest
        return scene

    @classmethod
    def load(cls, source: Source) -> "Scene":
        """From what `document` gave."""
        return cls._of(_core.Scene.load(*read_source(source, "scene")))

    def document(self) -> bytes:
        """The whole scene as JSON, with whatever content the book lacks."""
        return self._scene.save()

    def set_house_rule(self, rule: HouseRule | None) -> None:
        """Gives it a say in every attack. `None` ends that."""
        self._scene.set_house_rule(callback_for(rule))

    def _answer(self, rule: str, arguments: dict[str, Any]) -> _Reply:
        reply: _Reply = decode(self._scene.answer(encode({"rule": rule, **arguments})), _Reply)
        return reply

    def _apply(self, rule: str, kind: Any, /, **arguments: Any) -> Any:
        reply = self._answer(rule, arguments)
        self._latest = bytes(reply.events)
        return decode(bytes(reply.result), kind)

    def _look(self, rule: str, kind: Any, /, **arguments: Any) -> Any:
        """For what changes nothing, and so leaves `events` be."""
        return decode(bytes(self._answer(rule, arguments).result), kind)

    def _events_of(self, rule: str, /, **arguments: Any) -> Events:
        self._apply(rule, Any, **arguments)
        return self.events

    # What has happened.

    @property
    def events(self) -> Events:
        """Those of the latest rule."""
        return decode_events(self._latest)

    def narrate(self, events: Iterable[Event | OwnEvent] | None = None) -> list[str]:
        """A line of English for each that is news, with names in place of ids. By default, for the latest rule's."""
        return [*filter(None, self._scene.tell(self._latest if events is None else encode_events(events)))]

    # Who is there.

    def add_content(self, content: Content) -> None:
        """Adds monsters, items, spells and classes of one's own."""
        if pack := pack_text(content):
            self._apply("add_content", None, content=msgspec.Raw(pack))

    def add(self, creature: Character | str, *, hit_points: int | None = None) -> str:
        """Adds a character, or rolls a monster of that id or name, and returns its id. `hit_points` is a monster's."""
        if not isinstance(creature, str):
            if hit_points is not None:
                raise ValueError("a character has the hit points of its sheet")
            return self.add_character(creature)
        added: str = self._apply("add_monster", str, monster=creature, hit_points=hit_points)
        return added

    def add_character(self, character: Character | str, *, foe: bool = False) -> str:
        """From a sheet or a character line. A `foe` is on the monsters' side. Returns its id."""
        added: str = self._apply("add_character", str, character=character, foe=foe)
        return added

    def remove(self, creature_id: str) -> Events:
        """Takes a creature away, with what lasts on it or by it."""
        return self._events_of("remove", creature_id=creature_id)

    def creatures(self) -> list[Combatant]:
        """The party, and then its foes, as they now stand."""
        everyone: list[Combatant] = self._look("look", list[Combatant])
        return everyone

    def creature(self, creature_id: str) -> Combatant:
        """Its hit points, armour class, saves, conditions and effects, as they now stand."""
        found: Combatant = self._look("look", list[Combatant], creature_id=creature_id)[0]
        return found

    def hit_points(self, creature_id: str) -> int:
        """Those that it has now."""
        return self.creature(creature_id).current_hp

    def character(self, character_id: str) -> Character:
        """Its sheet, as it now stands."""
        character: Character = self._look("sheet", Envelope[Character], character_id=character_id).payload
        return character

    # Characters.

    def ability_check(self, character_id: str, ability: Ability, *, modifier: int = 0) -> bool:
        """Whether it passes. A plus is harder."""
        return bool(self._apply("ability_check", bool, character_id=character_id, ability=ability, modifier=modifier))

    def skill(self, character_id: str, skill: ThiefSkill, *, victim_level: int = 1) -> SkillResult:
        """Tries a thief's skill. `victim_level` is that of one whose pocket is picked."""
        tried: SkillResult = self._apply(
            "skill", SkillResult, character_id=character_id, skill=skill, victim_level=victim_level
        )
        return tried

    def attempt(self, character_id: str, knack: Knack) -> SkillResult:
        """Tries what anyone may, such as listening or forcing a door, at that character's chance."""
        tried: SkillResult = self._apply("attempt", SkillResult, character_id=character_id, knack=knack)
        return tried

    def award_xp(self, character_id: str, amount: int) -> Events:
        """With the prime requisite's bonus, and at most one level."""
        return self._events_of("award_xp", character_id=character_id, amount=amount)

    def drain(self, character_id: str, levels: int = 1, *, xp: DrainedXp = DrainedXp.HALFWAY) -> Events:
        """Takes levels, and kills at the first. `xp` is where in the new level they are left."""
        return self._events_of("drain", character_id=character_id, levels=levels, xp=xp)

    # Fighting.

    def reaction(self, speaker_id: str | None = None, *, modifier: int = 0) -> ReactionResult:
        """How monsters take to the party. The speaker's CHA counts."""
        return ReactionResult(self._apply("reaction", str, speaker_id=speaker_id, modifier=modifier))

    def initiative(self, *contestants: str) -> list[str]:
        """Them, from first to last. They are creatures, whose DEX then counts, or any names for sides."""
        order: list[str] = self._apply("initiative", list[str], contestants=contestants)
        return order

    def morale(self, subject: str, *, score: int | None = None, bonus: int = 0, new_battle: bool = False) -> bool:
        """Whether a creature holds; or with a `score`, a group of any name. After two passes it always does."""
        return bool(self._apply("morale", bool, subject=subject, score=score, bonus=bonus, new_battle=new_battle))

    def attack(
        self,
        attacker_id: str,
        defender_id: str,
        *,
        weapon_id: str | None = None,
        routine: int = 0,
        distance_feet: int = 5,
        bonus: int = 0,
        braced: bool = False,
        charging: bool = False,
        back_stab: bool = False,
    ) -> Events:
        """A character's attack with a weapon, by default the first wielded; or one of a monster's routines."""
        what = {"attacker_id": attacker_id, "defender_id": defender_id, "weapon_id": weapon_id, "routine": routine}
        how = {"bonus": bonus, "braced": braced, "charging": charging, "back_stab": back_stab}
        return self._events_of("attack", **what, **how, distance_feet=distance_feet)

    def save(self, creature_id: str, category: SaveCategory, *, modifier: int = 0, magical: bool = False) -> bool:
        """Whether it makes a saving throw."""
        how = {"category": category, "modifier": modifier, "magical": magical}
        return bool(self._apply("save", bool, creature_id=creature_id, **how))

    def damage(
        self, creature_id: str, amount: int | str, *, element: Element | None = None, keys: Sequence[DamageKey] = ()
    ) -> Events:
        """Wounds it by a number or by dice, unless its defences stop that. `keys` are such as silver or magic."""
        return self._events_of("damage", creature_id=creature_id, amount=amount, element=element, keys=keys)

    def heal(self, creature_id: str, amount: int | str, *, magical: bool = True) -> Events:
        """By a number or by dice, unless something blocks that."""
        return self._events_of("heal", creature_id=creature_id, amount=amount, magical=magical)

    def breathe(self, monster_id: str, *targets: str) -> Events:
        """Spends a use of its breath, on those who are caught in it."""
        return self._events_of("breathe", monster_id=monster_id, targets=targets)

    # Magic, and time.

    def turn_undead(self, character_id: str, *targets: str) -> Events:
        """One attempt; by default, on all of the other side."""
        return self._events_of("turn_undead", character_id=character_id, targets=targets)

    def learn(self, character_id: str, spell_id: str) -> Events:
        """Writes a spell in their book."""
        return self._events_of("learn", character_id=character_id, spell_id=spell_id)

    def prepare(self, character_id: str, *spells: str | PreparedSpell) -> Events:
        """Fills their memory afresh."""
        chosen = [PreparedSpell(spell_id=one) if isinstance(one, str) else one for one in spells]
        return self._events_of("prepare", character_id=character_id, spells=chosen)

    def cast(
        self,
        caster_id: str,
        spell_id: str,
        *targets: str,
        mode: str | None = None,
        reversed: bool = False,
        level: int | None = None,
        shape: str | None = None,
        in_battle: bool = False,
    ) -> Events:
        """From memory; or with a `level`, as an item or a monster would. Range and area are for the caller to judge.

        `shape` is the monster that a polymorph is into. `in_battle`, a touch must first hit.
        """
        how = {"mode": mode, "reversed": reversed, "level": level, "shape": shape, "in_battle": in_battle}
        return self._events_of("cast", caster_id=caster_id, spell_id=spell_id, targets=targets, **how)

    def attach(
        self,
        creature_id: str,
        kind: str,
        *,
        condition: Condition | None = None,
        modifiers: Sequence[Modifier] = (),
        duration: Duration | None = None,
    ) -> str | None:
        """Lays an effect, of any name, on a creature. Returns its id, or `None` if the creature is immune."""
        what = {"kind": kind, "condition": condition, "modifiers": modifiers, "duration": duration}
        effect_id: str | None = self._apply("attach", str | None, creature_id=creature_id, **what)
        return effect_id

    def release(self, effect_id: str) -> Events:
        """Ends an effect."""
        return self._events_of("release", effect_id=effect_id)

    def cure(self, creature_id: str, condition: Condition) -> Events:
        """Lifts it, with whatever gives it. To cure the dead is to raise them, at 1 hit point."""
        return self._events_of("cure", creature_id=creature_id, condition=condition)

    @property
    def clock_rounds(self) -> int:
        """How many have passed."""
        return self._scene.clock()

    def advance(self, rounds: int = 0, *, turns: int = 0, days: int = 0) -> Events:
        """Moves the clock on, as effects tick and end."""
        return self._events_of("advance", rounds=rounds + turns * ROUNDS_PER_TURN + days * ROUNDS_PER_DAY)

    # Tables.

    def roll(self, dice: str) -> Roll:
        """Such as `3d6`, on a stream that no rule of combat uses."""
        return Roll(**self._apply("roll", dict, dice=dice))

    def treasure(self, types: str, *, expert: bool = False) -> Treasure:
        """Rolls one hoard of each type named, such as `"C"` or `"UV"`."""
        hoard = self._apply("treasure", dict[str, msgspec.Raw], types=types.upper(), expert=expert)
        return Treasure(decode(hoard["goods"], Goods), decode(hoard["description"], str))

    def encounter(
        self, level: int = 1, *, terrain: Terrain | None = None, table: EncounterTable | None = None
    ) -> RolledGroup:
        """Rolls on the table of a dungeon's level, or of a terrain, or on one's own. Nobody is added."""
        group: RolledGroup = self._apply("encounter", RolledGroup, level=level, terrain=terrain, table=table)
        return group

    def wanderers(self, level: int = 1, *, terrain: Terrain | None = None) -> Writeup:
        """A whole encounter, as `tenfoot encounter` rolls it."""
        return Writeup(**self._apply("wanderers", dict, level=level, terrain=terrain))

    def stock_room(self, level: int = 1) -> Writeup:
        """One room of `tenfoot stock`."""
        return Writeup(**self._apply("stock_room", dict, level=level))

    def npc_party(self, size: int | None = None, *, expert: bool = False) -> Party:
        """Rival adventurers. Nobody is added."""
        return party_of(bytes(self._apply("npc_party", msgspec.Raw, size=size, expert=expert)))

    def __copy__(self) -> "Scene":
        return self._of(self._scene.copy(), self._latest)

    def __deepcopy__(self, memo: object) -> "Scene":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return Scene.load, (self.document(),)
