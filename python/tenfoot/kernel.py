"""The rules à la carte: dice, characters, attacks, saves, treasure and the catalog, with no session."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar

from . import _core
from ._wire import Envelope, choose_seed, decode, encode
from .documents import loaded
from .errors import ContentValidationError, Fault
from .messages import OwnEvent, decode_events, decode_rejections, format_message
from .model import Adventure, Alignment, Character, Equipment, Event, Goods, MonsterTemplate, Ruleset, SaveCategory

T = TypeVar("T")


class Roll(NamedTuple):
    total: int
    faces: list[int]


class Dice:
    """One named stream of one seed. It rolls what osrlib's stream of that name rolls."""

    def __init__(self, seed: int | None = None, stream: str = "adjudication") -> None:
        self._dice = _core.Dice(str(choose_seed(seed)), stream)

    @classmethod
    def _lent(cls, dice: _core.Dice) -> "Dice":
        lent = cls.__new__(cls)
        lent._dice = dice
        return lent

    def roll(self, expression: str) -> Roll:
        """Such as `3d6`, `d%`, `1d4-1` or `2d6x10`."""
        return Roll(*self._dice.roll(expression))

    def pick(self, choices: Sequence[T]) -> T:
        """One of them, by one roll."""
        return choices[self._dice.pick(len(choices))]


def create_character(
    *,
    name: str,
    class_id: str,
    alignment: Alignment = Alignment.NEUTRAL,
    dice: Dice | None = None,
    ruleset: Ruleset | None = None,
    lowered: Mapping[str, int] | None = None,
    raised: Mapping[str, int] | None = None,
    spells: Sequence[str] = (),
    languages: Sequence[str] = (),
    buy: Mapping[str, int] | None = None,
    equip: Sequence[str] = (),
) -> Character:
    """Rolls a character of level 1, by the book: 3d6 in order, with no second try.

    `lowered` and `raised` trade points between abilities, `buy` is lots by item id, and `spells` is the first spell
    book. Raises `ContentValidationError` if any of it is not allowed; each fault has the refusal's code.
    """
    request = {"name": name, "class_id": class_id, "alignment": alignment, "spells": spells, "languages": languages}
    choices = {"lowered": lowered or {}, "raised": raised or {}, "buy": buy or {}, "equip": equip}
    stream = (dice or Dice(stream="character_creation"))._dice
    made, refusals = _core.create_character(encode(request | choices), encode(ruleset) if ruleset else None, stream)
    if not made:
        faults = [Fault(format_message(one), code=one.code) for one in decode_rejections(refusals)]
        raise ContentValidationError(" ".join(fault.message for fault in faults), faults)
    character: Character = decode(made, Envelope[Character]).payload
    return character


class Treasure(NamedTuple):
    goods: Goods
    description: str


class Scene:
    """Creatures and dice, with no dungeon. Each rule returns its events."""

    def __init__(self, seed: int | None = None, ruleset: Ruleset | None = None) -> None:
        self._scene = _core.Scene(str(choose_seed(seed)), encode(ruleset) if ruleset else None)

    def add(self, creature: Character | str) -> str:
        """Adds a character, or rolls a monster of that catalog id, and returns its id."""
        if isinstance(creature, str):
            return self._scene.add_monster(creature)
        return self._scene.add_character(encode({"characters": [creature]}))

    def hit_points(self, creature_id: str) -> int:
        return self._scene.hit_points(creature_id)

    def character(self, character_id: str) -> Character:
        """Its sheet, as it now stands."""
        character: Character = decode(self._scene.character(character_id), Envelope[Character]).payload
        return character

    def attack(
        self,
        attacker_id: str,
        defender_id: str,
        *,
        weapon_id: str | None = None,
        distance_feet: int = 5,
        braced: bool = False,
        charging: bool = False,
    ) -> list[Event | OwnEvent]:
        """A character's attack with a weapon, by default the first wielded; or a monster's first routine."""
        return decode_events(self._scene.attack(attacker_id, defender_id, weapon_id, distance_feet, braced, charging))

    def save(self, creature_id: str, category: SaveCategory, *, modifier: int = 0, magical: bool = False) -> bool:
        """Whether it makes a saving throw."""
        [rolled] = decode_events(self._scene.save(creature_id, category, modifier, magical))
        return rolled.code != "combat.save.failed"

    def treasure(self, types: str, *, expert: bool = False) -> Treasure:
        """Rolls one hoard of each type named, such as `"C"` or `"UV"`."""
        goods, description = self._scene.treasure(types.upper(), expert)
        return Treasure(decode(goods, Goods), description)


@cache
def monsters() -> Mapping[str, MonsterTemplate]:
    """The catalog's, by id."""
    return MappingProxyType(decode(_core.catalog("monsters"), dict[str, MonsterTemplate]))


@cache
def equipment() -> Mapping[str, Equipment]:
    return MappingProxyType(decode(_core.catalog("equipment"), dict[str, Equipment]))


def catalog(kind: Literal["spells", "magic_items", "classes"]) -> dict[str, dict[str, Any]]:
    """The rest of the catalog, by id, as plain values."""
    entries: dict[str, dict[str, Any]] = decode(_core.catalog(kind), dict)
    return entries


def look_up(name: str, adventure: Adventure | None = None) -> str:
    """The catalog's entries of this name or id, as `tenfoot show` prints them."""
    return "\n".join((loaded(adventure) if adventure else _core.plain_room()).look_up(name))
