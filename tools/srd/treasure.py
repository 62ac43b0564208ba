"""Treasure types, unguarded treasure, the hoards of treasure maps, gems, and the tables of magic."""

import re

from .cells import DICE, Record, choose, dice, match, number, slug, span, sparse
from .magic_items import TIERS, compile_magic_tables
from .pages import Line, Section, Srd, bands
from .swords import compile_swords

MAGIC: dict[str, Record] = {
    "magic item": {},
    "magic item (not weapons)": {"except": "weapon"},
    "magic item (no swords)": {"except": "sword"},
    "magic sword or armour or weapon": {"among": ["sword", "armour", "weapon"]},
    "potion": {"among": ["potion"]},
    "scroll": {"among": ["scroll"]},
}
VALUABLES = {"gems": "gems", "pieces of jewellery": "jewellery"} | {
    coin: coin for coin in ("cp", "sp", "ep", "gp", "pp")
}


def _goods(text: str) -> Record:
    amount, what = match(rf"(?:Hoard worth )?({DICE}|\d+) ?(.+)", text).groups()
    how_many = {"amount": int(amount) if amount.isdigit() else dice(amount)}
    if what in VALUABLES:
        return {"kind": VALUABLES[what]} | how_many
    return {"kind": "magic"} | how_many | choose(MAGIC, re.sub(r"(item|potion|scroll)s", r"\1", what))


def entry(text: str) -> Record:
    """One chance and all that it gives: `15%: 2 magic items plus 1 potion`."""
    percent, goods = match(r"(?:(\d+)%: )?(.+?)\.?", text).groups()
    clauses = re.split(r",? plus |, | and ", goods.replace(", suit of armour, or ", " or armour or "))
    return sparse(percent=percent and int(percent)) | {"goods": [_goods(clause) for clause in clauses]}


def _type(section: Section) -> Record:
    with section.heading.blamed():
        letter, average = match(r"Type ([A-V]) \(([\d,.]+)gp average\)", section.title).groups()
    entries = []
    for line in section.lines:
        with line.blamed():
            entries.append(entry(match(r"- (.+)", line.text)[1]))
    return {"id": letter, "average_cp": round(float(average.replace(",", "")) * 100), "entries": entries}


def _unguarded(line: Line) -> Record:
    with line.blamed():
        levels, entries = match(r"\*\*Level (.+):\*\* (.+)", line.text).groups()
        return {"up_to": span(levels)[1], "entries": [entry(text) for text in entries.split("; ")]}


def _map(line: Line) -> Record:
    with line.blamed():
        numeral, hoard = match(r"- \*\*([IVX]+):\*\* (.+)", line.text).groups()
        return {"id": f"treasure_map_{numeral.lower()}", "entries": [entry(hoard)]}


def compile_treasure(srd: Srd) -> Record:
    unguarded = srd.page("Designing a Dungeon").section(3, "Treasure in Empty / Trapped Rooms")
    armour = srd.page("Armour and Shields")
    maps = srd.page("Scrolls and Maps").section(3, "Treasures")
    return {
        "treasure_types": [_type(section) for section in srd.page("Treasure Types").sections(3)],
        "unguarded": [_unguarded(line) for line in unguarded.lines if line.text.startswith("**")],
        "map_hoards": [_map(line) for line in maps.lines if line.text.startswith("- ")],
        "gem_values": bands(
            srd.page("Gems and Jewellery").table("Gem Values"),
            1,
            20,
            lambda value: {"value": number(value.removesuffix("gp"))},
        ),
        "armour_types": bands(armour.table("Magic Armour Type"), 1, 8, lambda name: {"item_id": slug(name)}),
        "magic": {tier: compile_magic_tables(srd, tier) for tier in TIERS},
        "swords": compile_swords(srd),
    }
