"""After a mistake, a call that would work. Each is put to the engine before it is shown."""

import difflib
import itertools
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from .. import kernel
from ..errors import TenfootError
from ..model import Adventure
from ..session import GameSession
from . import manual
from .mistake import Call
from .observation import Plain, arguments_of, by_kind

_MOST_TRIES = 300
_IN_THE_CATALOG = ("item_id", "template_id", "spell_id", "weapon_id")

# What a ruling needs besides its required fields, or in place of the first value of their types.
_USUAL: dict[str, Plain] = {
    "add_member": {"character": "Wat: fighter 1, hp 6"},
    "advance_time": {"n": 1, "unit": "turn"},
    "apply_hazard": {"effect": {"damage_dice": "1d6", "save": {"category": "breath"}}},
    "deal_damage": {"dice": "1d6"},
    "grant_coins": {"coins": {"gp": 10}},
    "heal": {"dice": "1d6"},
    "invent_item": {"item": "Thorn: sword +1, +3 vs undead"},
    "move_creature": {"distance_feet": 30},
    "place_hoard": {"treasure_types": ["C"], "coins": {"gp": 100}},
    "remove_coins": {"value_cp": 100},
    "set_character": {"ability": "str", "score": 13},
    "set_condition": {"condition": "asleep"},
    "set_stance": {"stance": "indifferent"},
    "skill_check": {"skill": "move_silently"},
    "spawn_monsters": {"count_fixed": 2},
    "spawn_npc_party": {"distance_feet": 30},
}
# Optional fields without which a ruling may be refused.
_WANTED = {"grant_item": "character_id", "grant_coins": "character_id", "grant_valuable": "character_id"}
_WANTED |= {"invent_item": "character_id", "place_hoard": "area_id", "set_alight": "area_id"}
_WANTED |= {"set_retainer": "employer_id", "set_trap_state": "area_id"}
# What was probably meant by a command that cannot be sent now.
_INSTEAD: dict[str, Plain] = {
    "set_stance": {"command_type": "end_encounter", "outcome": "parley"},
    "remove_member": {"command_type": "remove_creature"},
    "heal": {"command_type": "raise_dead"},
    "set_condition": {"command_type": "raise_dead"},
    "skill_check": {"command_type": "ability_check", "ability": "dex"},
    "climb": {"command_type": "skill_check", "skill": "climb_sheer_surfaces"},
    "scout_ahead": {"command_type": "skill_check", "skill": "move_silently"},
    "take_prisoners": {"command_type": "capture"},
}


class Remedies:
    def __init__(self, answer: Callable[[Plain], Plain], secrets: GameSession | None) -> None:
        """Only the referee's seat gives the game itself."""
        self._answer = answer
        self._secrets = secrets

    def _ask(self, query: str, **more: Any) -> Plain:
        return self._answer({"query": query, **more})

    def nearest(self, wrong: Plain) -> Call:
        """It keeps as much of the wrong command as can be kept."""
        kind = wrong["command_type"]
        if kind == "resolve_battle_round" and (usual := self.usual_round()):
            return Call("fight", {"orders": self._mended_orders(wrong.get("declarations"), usual)})
        subject = {name: wrong[name] for name in ("target_id", "character_id") if name in wrong}
        meant = _INSTEAD.get(kind) if self._secrets else None
        mended = self._mended(wrong)
        # Another ruling on the same creature is nearer than the same ruling on another.
        if meant and not (mended and subject.items() <= mended.items()):
            other = self._mended(meant | subject)
            if other and (not mended or any(one in other.values() for one in subject.values())):
                return _call_of(other)
        return _call_of(mended) if mended else self.likeliest()

    def likeliest(self) -> Call:
        """What the guide would do next."""
        if self.usual_round():
            return Call("fight", {})
        choice = next(filter(_is_plain, self._ask("choices", depth=1)["choices"]), None)
        return Call("act", {"choice": [choice["id"]]}) if choice else Call("look", {})

    def usual_round(self) -> Plain | None:
        """In battle, the round in which each member follows their usual order."""
        choices = self._ask("choices", depth=1)["choices"]
        return next((choice["command"] for choice in choices if choice["id"] == "fight"), None)

    def _mended_orders(self, given: object, usual: Plain) -> list[Plain]:
        legal = self._ask("legal")["declarations"]
        orders: list[Plain] = []
        for order in given if isinstance(given, list) else ():
            member = order.get("character_id") if isinstance(order, dict) else None
            if not isinstance(member, str) or order in usual["declarations"]:
                continue
            meant = self._respelt(order, manual.order_schema())
            ways = [manual.without_defaults(one, manual.order_schema()) for one in legal.get(member, ())]
            for way in [meant, *_nearest_first(ways, meant)][:_MOST_TRIES]:
                if self._works(with_orders(usual, [*orders, way])):
                    orders.append(way)
                    break
        return orders

    def _respelt(self, wrong: Plain, schema: manual.Schema) -> Plain:
        """With the nearest names, of fields and of values, and without the fields that are like none."""
        fields = schema["properties"]
        given = {name: value for said, value in wrong.items() if (name := _spelt(said, fields)) in fields}
        for name, value in given.items():
            if isinstance(value, str):
                is_named = name in _IN_THE_CATALOG
                given[name] = self._id_of(value) if is_named else _spelt(value, manual.values_of(fields[name]))
        return given

    def _id_of(self, name: str) -> str:
        return catalog_id(name, self._secrets.adventure if self._secrets else None) or name

    def _mended(self, wrong: Plain) -> Plain | None:
        kind = wrong["command_type"]
        given = self._respelt(wrong, manual.schema_of(kind))
        if self._works(given):
            return given
        examples = [{"command_type": kind} | one for one in itertools.islice(self._examples(kind), _MOST_TRIES)]
        call = next(filter(self._works, _nearest_first(examples, given)), None)
        for name, value in given.items():
            if call and self._works(call | {name: value}):
                call[name] = value
        return call

    def _works(self, command: Plain) -> bool:
        reply = self._ask("check", command=command)
        return bool(reply.get("accepted")) and not reply.get("warnings")

    def _examples(self, kind: str) -> Iterator[Plain]:
        schema = manual.schema_of(kind)
        if schema["x-seat"] == "player":
            yield from arguments_of(by_kind(self._ask("legal")["commands"]).get(kind, []))
            return
        usual, pools = _USUAL.get(kind, {}), self._pools()
        names = [name for name in schema["required"] if name != "command_type" and name not in usual]
        names += [_WANTED[kind]] if kind in _WANTED else []
        values = [pools[name] if name in pools else [_plainest(schema["properties"][name])] for name in names]
        for chosen in itertools.product(*values):
            yield dict(zip(names, chosen, strict=True)) | usual

    def _pools(self) -> dict[str, list[Any]]:
        """The likely values of a field, by its name."""
        screen, view = self._ask("view", visibility="referee"), self._ask("view")
        members = [one["id"] for one in screen["party"]]
        areas = [ref.rsplit(":", 2) for ref in self._ask("rooms")["rooms"]]
        here, goods = view["location"], [item for one in view["party"] for item in one["inventory"]["items"]]
        return {
            **dict.fromkeys(["character_id", "member_id", "employer_id"], members),
            "character_ids": [members[:1]],
            "target_id": [*(one["id"] for one in screen["foes"]), *members, *map(":".join, areas)],
            "group_id": [group["id"] for group in (view["encounter"] or {}).get("groups", ())],
            "dungeon_id": list(dict.fromkeys(area[0] for area in areas)),
            "level_number": list(dict.fromkeys(int(area[1]) for area in areas)),
            "area_id": [area[2] for area in areas],
            "x": (here["position"] or [0])[:1],
            "y": (here["position"] or [0])[-1:],
            "direction": ["north", "east", "south", "west"],
            "location": [{"kind": "town"}],
            "item_id": ["torch", *(item["id"] for item in goods)],
            "template_id": ["goblin"],
            "quest_id": list(screen["quests"]),
            "objective_id": [one["id"] for quest in view["quests"] for one in quest["objectives"]],
            "expression": ["1d6"],
        }


def catalog_id(name: str, adventure: Adventure | None) -> str | None:
    """That of the entry which has this name, or nearly."""
    try:
        found = re.match(r".*  \((\w+)\)$", kernel.look_up(name[:80], adventure), re.MULTILINE)
    except TenfootError as unknown:
        found = re.search(r'"(\w+)"', unknown.faults[0].suggestion)
    return found[1] if found else None


def with_orders(usual: Plain, orders: Sequence[Plain]) -> Plain:
    """The usual round, but for these members' orders."""
    ordered = [order.get("character_id") for order in orders]
    others = [one for one in usual["declarations"] if one["character_id"] not in ordered]
    return usual | {"declarations": [*orders, *others]}


def _nearest_first(examples: Iterable[Plain], given: Plain) -> list[Plain]:
    return sorted(examples, key=lambda one: -sum(given.get(name) == value for name, value in one.items()))


def _spelt(said: str, names: Collection[str]) -> str:
    """The name that is most like it, or else one that it begins with: "strength" is `str`."""
    word = said[:80].lower()
    begun = [name for name in names if word.startswith(name)]
    return [*difflib.get_close_matches(word, names, cutoff=0.7), *begun, said][0]


def _plainest(field: manual.Schema) -> object:
    if "enum" in field:
        return field["enum"][0]
    if field.get("type") == "integer":
        return min(max(field.get("minimum", 1), 1), field.get("maximum", 1_000))
    return True if field.get("type") == "boolean" else "example"


def _is_plain(choice: Plain) -> bool:
    return "hint" in choice and not choice.keys() & {"refused", "ask"}


def _call_of(command: Plain) -> Call:
    kind = command["command_type"]
    fields = {name: value for name, value in command.items() if name != "command_type"}
    tool = "rule" if manual.schema_of(kind)["x-seat"] == "referee" else "act"
    return Call(tool, {"command_type": kind, "fields": fields})
