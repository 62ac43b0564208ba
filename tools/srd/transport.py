"""Mounts, their tack, carts and ships."""

import re

from .cells import BLANK, CompileError, Record, bracketed, choose, match, movement, number, slug, span, sparse
from .pages import Srd, each


def _priced(name: str, cost: str) -> Record:
    return {"id": slug(name), "name": name, "cost_gp": number(cost)}


def _pace(miles: str, rate: str) -> Record:
    return {"miles_per_day": number(miles)} | movement(rate)


def _mount(name: str, cost: str, *cells: str) -> Record:
    miles, rate, load, laden_miles, laden_rate, laden_load = cells
    return _priced(name, cost) | {
        "monster_id": slug(re.sub(r"(.+) \((.+)\)", r"\2 \1", name)),
        **sparse(goes_below=name == "Mule", charger=name == "Horse (war)"),
        **sparse(at_home_in=name == "Camel" and ["barren", "desert"]),
        "unencumbered": _pace(miles, rate) | {"load_coins": number(load)},
        "encumbered": _pace(laden_miles, laden_rate) | {"load_coins": number(laden_load)},
    }


def _team(animals: str, load: str) -> Record:
    horses, mules = match(r"(\d+) draft horses? or (\d+) mules", animals).groups()
    return {"draft_horses": int(horses), "mules": int(mules), "load_coins": number(load)}


def _vehicle(name: str, cost: str, miles: str, rate: str, *teams: str) -> Record:
    return _priced(name, cost) | {
        "pace": _pace(miles, rate),
        "needs_road_in": ["forest", "desert", "jungle", "swamp", "mountains"],
        "teams": [_team(*teams[:2]), _team(*teams[2:])],
    }


def _count(cell: str) -> int:
    return 0 if cell == BLANK else number(cell.rstrip("*").removeprefix("Up to "))


def _hull(name: str, cost: str, cargo: str, waters: str, *_dimensions: str) -> Record:
    vessel = _priced(name, "0" if cost == BLANK else cost.removesuffix("gp per square foot"))
    return vessel | {
        "cargo_coins": number(cargo.removesuffix(" per square foot")),
        "waters": [slug(water) for water in waters.split(", ")],
        **sparse(by_area=cargo.endswith(" per square foot")),
    }


def _crew(name: str, captain: str, *cells: str) -> Record:
    drives = {
        drive: _pace(miles, rate) | {"crew": _count(crew)}
        for drive, (crew, miles, rate) in (("rowed", cells[:3]), ("sailed", cells[3:]))
        if crew != BLANK
    }
    return {"id": slug(name)} | sparse(needs_captain=choose({"Yes": True, "No": False}, captain)) | drives


def _armament(name: str, mercenaries: str, armour_class: str, hull: str, ram: str, catapults: str) -> Record:
    least, most = span(hull.removesuffix(" per 10’ sq"))
    return {"id": slug(name), "ac": bracketed(armour_class)[0], "min_hull": least, "max_hull": most} | sparse(
        mercenaries=_count(mercenaries),
        ram=choose({BLANK: "", "Can be added": "optional", "Built in": "built_in"}, ram),
        catapults=_count(catapults),
    )


def _vessels(srd: Srd) -> list[Record]:
    page = srd.page("Water Vessels")
    vessels = [hull | {"seaworthy": True} for hull in each(page.table("Seaworthy Vessels"), _hull)]
    vessels += each(page.table("Unseaworthy Vessels"), _hull)
    by_id = {vessel["id"]: vessel for vessel in vessels}
    for part in each(page.table("Vessel Movement and Crew", 2), _crew) + each(
        page.table("Vessel Combat Stats"), _armament
    ):
        if part["id"] not in by_id:
            raise CompileError(f"{page.heading.file}: {part['id']} is in no list of vessels")
        by_id[part["id"]].update(part)
    return vessels


def compile_transport(srd: Srd) -> Record:
    mounts = srd.page("Mounts")
    return {
        "mounts": each(mounts.table("Animals of Burden", 2), _mount),
        "tack": each(mounts.table("Tack and Harness"), _priced),
        "vehicles": each(srd.page("Land Vehicles").table("Land Vehicles"), _vehicle),
        "vessels": _vessels(srd),
        "ship_weapons": each(srd.page("Water Vessels").table("Ship Weaponry"), _priced),
    }
