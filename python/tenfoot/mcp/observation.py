"""What a model is told after each call: the engine's views, cut down to what bears on the next decision."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from . import manual

Plain = dict[str, Any]

_LONGEST_SHOWN = 110
_ROUNDS_AN_HOUR = 360
_NEWS = ("mode", "happened")
_SIFTED = ("legal", "referee_only")


class View(Mapping[str, Any]):
    """One of the engine's. A field is decoded when it is read, since most of a view is a map that seldom is."""

    def __init__(self, text: bytes) -> None:
        self._fields = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        self._decoded: Plain = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._decoded:
            self._decoded[name] = msgspec.json.decode(self._fields[name])
        return self._decoded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


def observation(view: View, legal: Plain, menu: Plain, replies: Sequence[Plain], screen: View | None) -> Plain:
    """`screen` is the referee view, in the referee's seat. Nothing from it leaves `referee_only`."""
    room = view["room"]
    travel = view["travel"] if view["location"]["kind"] == "wilderness" else None
    return _filled(
        mode=view["mode"],
        happened=_lines([passage for reply in replies for passage in reply["news"] if passage.get("kind") != "room"]),
        ending=None if menu["choices"] else [menu["title"], *_lines(menu["body"])],
        read_aloud=room["description"] if room else travel.get("description") if travel else view["town_description"],
        here=_room(room, view["location"]) if room else _hex(travel) if travel else {"town": view["town_name"]},
        encounter=view["encounter"] and _encounter(view["encounter"]),
        party=[_member(member) for member in view["party"]],
        allies=view.get("allies"),
        applicants=(view.get("town") or {}).get("applicants"),
        supplies=view["supplies"] | _filled(fatigued=view["fatigued"], exhausted=view["exhausted"]),
        goals=[one["name"] for quest in view["quests"] for one in quest["objectives"] if one["state"] != "complete"],
        orders=_blanks(menu),
        choices={choice["id"]: choice["label"] for choice in menu["choices"] if "hint" in choice},
        legal=_legal(legal),
        referee_only=screen and _behind_the_screen(screen, [event for reply in replies for event in reply["events"]]),
    )


def changes(before: Plain, now: Plain) -> Plain:
    """A field that is left out is as it was, and one that is null is no more. A few are sifted in their turn."""
    now = {name: {} for name in _SIFTED if name in before} | now
    changed: Plain = {name: None for name in before if name not in now and name not in _NEWS}
    for name, value in now.items():
        was = before.get(name)
        if name in _SIFTED and isinstance(value, dict):
            changed |= _filled(**{name: changes(was or {}, value)})
        elif name == "party" and was and [line.split()[0] for line in was] == [line.split()[0] for line in value]:
            changed |= _filled(members=[line for line in value if line not in was])
        elif name in _NEWS or value != was:
            changed[name] = value
    return changed


def menu_in_brief(menu: Plain) -> Plain:
    """One of the guide's menus: each choice's label by its id, with why it is refused or what more there is to it."""

    def line(choice: Plain) -> str:
        more = f"Not now: {choice['refused']}" if "refused" in choice else choice.get("note")
        return " ".join(filter(None, [choice["label"], "..." * ("choices" in choice), more and f"({more})"]))

    choices = {choice["id"]: line(choice) for choice in menu["choices"]}
    return _filled(title=menu.get("title"), body=_lines(menu.get("body", ())), blanks=_blanks(menu), choices=choices)


def _blanks(menu: Plain) -> list[str]:
    return [f"{blank['label']}: {blank['shown']}" for blank in menu.get("blanks", ())]


def _lines(page: Sequence[Plain]) -> list[str]:
    return list(filter(None, ("".join(snippet["text"] for snippet in passage["snippets"]) for passage in page)))


def _filled(**fields: object) -> Plain:
    return {name: value for name, value in fields.items() if value}


def _room(room: Plain, location: Plain) -> Plain:
    return _filled(
        name=room["name"] or "A passage",
        level=location["level_number"],
        cell=location["position"],
        at_entrance=room["at_entrance"],
        trap_found=room.get("trap_found"),
        exits={side: _exit(way) for side, way in room["exits"].items() if way["kind"] != "wall"},
        stairs=room["stairs"],
        features=[feature for feature in room["features"] if not feature.get("emptied")],
        pile=room["pile"],
    )


def _hex(travel: Plain) -> Plain:
    chart = travel["chart"]
    drawn: Plain = next(one for one in chart["hexes"] if one["at"] == travel["at"])
    return drawn | _filled(
        hours_of_march_left=round(travel["march_left"] / _ROUNDS_AN_HOUR, 1),
        landmarks=travel["landmarks"],
        marks=[mark for mark in chart["marks"] if mark["at"] == travel["at"]],
        pile=travel["pile"],
    )


def _exit(way: Plain) -> object:
    return way if len(way) > 1 else way["kind"]


def _encounter(encounter: Plain) -> Plain:
    groups = [
        _filled(
            id=group["id"],
            label=group["label"],
            count=group["count"],
            looks=group.get("looks"),
            feet=group["distance_feet"],
            fleeing=group["fleeing"],
            conditions=group["visible_conditions"],
        )
        for group in encounter["groups"]
        if group["count"] and not group["gone"]
    ]
    kept = ("stance", "battle_round", "pursuit_gap_feet", "front_rank")
    odds = encounter.get("evasion_percent")
    grid = {name: part for name, part in encounter.get("tactical", {}).items() if name != "walls"}
    return _filled(groups=groups, evasion_percent=odds, grid=grid, **{name: encounter[name] for name in kept})


def _member(member: Plain) -> str:
    spells = [spell["spell_id"] for spell in member["memorized_spells"]]
    sheet = "{id} {name}, {class_id} {level}, {current_hp}/{max_hp} hp, AC {armour_class}".format_map(member)
    return ", ".join([sheet, *filter(None, [member.get("kind")]), *member["conditions"], *spells])


def by_kind(commands: Sequence[Plain]) -> dict[str, list[Plain]]:
    kinds: dict[str, list[Plain]] = defaultdict(list)
    for command in commands:
        kinds[command["command_type"]].append(command)
    return kinds


def arguments_of(commands: Sequence[Plain]) -> list[Plain]:
    return [manual.without_defaults(command, manual.schema_of(command["command_type"])) for command in commands]


def _legal(legal: Plain) -> Plain:
    if legal["declarations"]:
        return {"fight": {member: _actions(orders) for member, orders in legal["declarations"].items()}}
    kinds = by_kind(legal["commands"])
    # A large party has thousands of ways to hand things round, which are too many to show however short they are.
    few = {kind: arguments_of(ways) for kind, ways in kinds.items() if len(ways) * len("{}, ") <= _LONGEST_SHOWN}
    brief = {kind: ways for kind, ways in few.items() if len(str(ways)) <= _LONGEST_SHOWN}
    return _filled(act=brief, see_options=[kind for kind in kinds if kind not in brief])


def _actions(orders: Sequence[Mapping[str, Any]]) -> str:
    return "|".join(dict.fromkeys(order["action"] for order in orders))


def _behind_the_screen(screen: View, events: Sequence[Plain]) -> Plain:
    journey = screen.get("journey")
    return _filled(
        guidance=[advice["text"] for advice in screen["guidance"]],
        lost_at=journey["at"] if journey and journey["at"] != journey["reckoned"] else None,
        happened=[event["line"] for event in events if event["visibility"] != "player" and event["line"]],
        foes={foe["id"]: f"{foe['hp']}/{foe['max_hp']} hp" for foe in screen["foes"] if foe["hp"] > 0},
        slain=[foe["id"] for foe in screen["foes"] if foe["hp"] == 0],
    )
