"""Weapons, armour, gear and ammunition, and what things weigh."""

import re

from . import overrides
from .cells import Record, bracketed, dice, match, movement, number, slug, unbracketed
from .pages import Srd, each

BANDS = ("short", "medium", "long")


def _item(item_type: str, name: str, cost: str) -> Record:
    renamed = {entry["name"]: entry["id"] for entry in overrides.entries("equipment", "id")}
    item_id = renamed.get(name) or slug(unbracketed(name))
    return {"item_type": item_type, "id": item_id, "name": name, "cost_gp": 0 if cost == "Free" else number(cost)}


def _combat(damage: str, printed: str) -> Record:
    combat: Record = {"damage": dice(damage), "qualities": []}
    for quality in printed.split(", "):
        if ranges := re.fullmatch(r"Missile \((.+)\)", quality):
            feet = [match(r"(\d+)’–(\d+)’", band).groups() for band in ranges[1].split(" / ")]
            combat["missile_ranges"] = {
                band: {"min_feet": int(low), "max_feet": int(high)}
                for band, (low, high) in zip(BANDS, feet, strict=True)
            }
        combat["qualities"].append(slug(unbracketed(quality).removesuffix(" weapon")))
    return combat


def _weapon(name: str, cost: str, weight: str, damage: str, qualities: str) -> Record:
    if weight == "-":  # Gear that can be fought with.
        return {"id": _item("gear", name, unbracketed(cost))["id"], "combat": _combat(damage, qualities)}
    return _item("weapon", name, cost) | {"weight_coins": number(weight)} | _combat(damage, qualities)


def _armour(name: str, armour_class: str, cost: str, weight: str) -> Record:
    armour = _item("armour", name, cost) | {"weight_coins": number(weight)}
    if armour_class.endswith(" bonus"):
        return armour | {"ac_bonus": number(armour_class.removesuffix(" bonus"))}
    return armour | dict(zip(("ac", "ac_ascending"), bracketed(armour_class), strict=True))


def _basic_pace(armour: str, light: str, laden: str) -> tuple[str, Record]:
    pace = {"feet": movement(light)["rate_feet"], "feet_with_treasure": movement(laden)["rate_feet"]}
    return slug(armour.removesuffix(" armour")), pace


def _detailed_pace(load: str, rate: str) -> Record:
    return {"up_to": number(match(r"Up to (.+) coins", load)[1]), "value": movement(rate)["rate_feet"]}


def compile_encumbrance(srd: Srd) -> Record:
    page = srd.page("Time, Weight, Movement")
    weights = each(
        page.table("Treasure Encumbrance in Coins"), lambda name, coins: (slug(unbracketed(name)), number(coins))
    )
    paces = dict(each(page.table("Basic Encumbrance", 2), _basic_pace))
    return {
        "treasure_weights": dict(weights),
        "unarmoured_pace": paces.pop("unarmoured"),
        "armoured_pace": paces,
        "detailed_pace": each(page.table("Detailed Encumbrance"), _detailed_pace),
    }


def compile_equipment(srd: Srd) -> Record:
    arms = srd.page("Weapons and Armour")
    fought_with = each(arms.table("Weapon Combat Stats"), _weapon)
    gear = each(srd.page("Adventuring Gear").table("Adventuring Gear"), lambda name, cost: _item("gear", name, cost))
    for facet in (record for record in fought_with if "combat" in record):
        overrides.select(gear, [facet["id"]])[0].update(facet)
    items = [
        *(record for record in fought_with if "combat" not in record),
        *each(arms.table("Armour"), _armour),
        *gear,
        *each(arms.table("Ammunition"), lambda name, cost: _item("ammunition", name, cost)),
    ]
    traits = {key: value for entry in overrides.entries("equipment", "traits") for key, value in entry.items()}
    overrides.select(items, list(traits))
    return {"equipment": overrides.patch(items, "equipment"), "traits": traits}
