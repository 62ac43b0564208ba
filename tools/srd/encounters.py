"""The dungeon encounter tables, room stocking and NPC adventuring parties."""

import re

from . import overrides
from .cells import DICE, CompileError, Record, dice, in_six, match, number, slug, sparse
from .pages import Line, Srd, bands


def encounter_entry(name: str, monster_ids: set[str]) -> Record:
    if party := re.fullmatch(r"(Basic|Expert) Adventurers", name):
        return {"kind": "npc_party", "party_kind": party[1].lower()}
    for row in overrides.entries("encounters", "row"):
        if row.pop("name") == name:
            return {"kind": "monster"} | row
    family, _, kind = name.partition(", ")
    for candidate in map(slug, (name, f"{kind} {family}", kind)):
        if candidate in monster_ids:
            return {"kind": "monster", "monster_ids": [candidate]}
    raise CompileError(f"{name!r} names no monster")


def _row(line: Line, column: int, monster_ids: set[str]) -> Record:
    with line.blamed():
        name, count = match(r"(.+) \((.+)\)", line.cells[column]).groups()
        row = {"roll": number(line.cells[0]), "name": name, "entry": encounter_entry(name, monster_ids)}
        return row | ({"count_dice": dice(count)} if re.fullmatch(DICE, count) else {"count_fixed": number(count)})


def _tables(lines: list[Line], monster_ids: set[str]) -> list[Record]:
    header, *rows = lines
    tables = []
    for column, label in enumerate(header.cells[1:], 1):
        with header.blamed():
            low, high, deeper = match(r"Level (\d+)(?:[–-](\d+)|(\+))?", label).groups()
        table: Record = {"id": "_".join(filter(None, ("level", low, high, deeper and "plus"))), "label": label}
        table |= {"min_level": int(low)} | sparse(max_level=not deeper and int(high or low))
        tables.append(table | {"rows": [_row(row, column, monster_ids) for row in rows]})
    return tables


def compile_encounters(srd: Srd, monster_ids: set[str]) -> Record:
    page, parties = srd.page("Dungeon Encounters"), srd.page("Adventuring Parties")
    return {
        "encounter_tables": [
            table
            for levels in ("1–3", "4+")
            for table in _tables(page.table(f"Dungeon Encounter By Level: {levels}", 0), monster_ids)
        ],
        "room_contents": bands(
            srd.page("Designing a Dungeon").table("Random Dungeon Room Contents"),
            1,
            6,
            lambda contents, chance: {"contents": slug(contents), "treasure_in_six": in_six(chance)},
        ),
        "npc_classes": bands(
            parties.table("NPC Adventurer Class and Level", 2),
            1,
            8,
            lambda name, basic, expert: {"class_id": slug(name), "basic": dice(basic), "expert": dice(expert)},
        ),
        "npc_alignments": bands(
            parties.table("NPC Adventurer Alignment"), 1, 6, lambda name: {"alignment": slug(name)}
        ),
    }
