"""The wilderness encounter tables, high-level adventuring parties and strongholds."""

import re

from . import overrides
from .cells import DICE, CompileError, Record, dice, match, number, slug, sparse, unbracketed
from .encounters import encounter_entry
from .pages import Line, Section, Srd

LED_PARTY = "High-Level "
RANK = re.compile(rf"(Leader|{DICE}) ?([a-z]*) \((?:([a-z-]+?)s? of )?level ({DICE})(, any class)?\)")


def _count(monster: Record) -> Record:
    appearing = monster["number_appearing"]["lair"]
    if "dice" in appearing:
        return {"count_dice": appearing["dice"]}
    if not appearing.get("fixed"):
        raise CompileError(f"{monster['id']} has no number for the wilderness")
    return {"count_fixed": appearing["fixed"]}


def _rows(name: str, monsters: dict[str, Record], parties: Section) -> list[Record]:
    """One row for each thing that the name may mean."""
    if name.startswith(LED_PARTY):
        leader = slug(name.removeprefix(LED_PARTY))
        return [{"entry": {"kind": "npc_party", "party_kind": "expert", "leader": leader}, "count_fixed": 1}]
    for row in overrides.entries("wilderness", "row"):
        if name in row["names"]:
            return [
                {"entry": {"kind": "monster", "monster_ids": [kind]}}
                | ({"count_dice": row["count_dice"]} if "count_dice" in row else _count(monsters[kind]))
                for kind in row["one_of"]
            ]
    entry = encounter_entry(name, set(monsters))
    if entry["kind"] == "monster":
        return [{"entry": entry} | _count(monsters[entry["monster_ids"][0]])]
    size = match(rf"- \*\*Composition:\*\* ({DICE}) characters.*", parties.section(2, name).lines[0].text)[1]
    return [{"entry": entry, "count_dice": dice(size)}]


def _name(cell: str) -> str:
    """Without a footnote, an alternative, or what a link with brackets in its address leaves behind."""
    return re.sub(r"\*$| \(or .*\)$", "", re.sub(r"\[(.+?)\]\(.*", r"\1", cell))


def _label(name: str, entry: Record, monsters: dict[str, Record]) -> str:
    """The table files a lion under `Cat, Lion`, which is not what anyone calls it."""
    return unbracketed(monsters[entry["monster_ids"][0]]["name"]) if ", " in name else name


def _sub_tables(section: Section, monsters: dict[str, Record], parties: Section) -> list[Record]:
    letter = match(r"Sub-Table (\w).*", section.title)[1]
    header, *lines = [line for line in section.lines if line.text.startswith("|")]
    tables = []
    for column, heading in enumerate(header.cells[1:], 1):
        rows = []
        for line in lines:
            with line.blamed():
                name = _name(line.cells[column])
                rows += [
                    {"roll": number(line.cells[0]), "name": _label(name, row["entry"], monsters)} | row
                    for row in _rows(name, monsters, parties)
                ]
        tables.append({"id": slug(f"{letter} {heading}"), "column": slug(heading.partition(",")[0]), "rows": rows})
    return tables


def _by_terrain(lines: list[Line], ids: set[str]) -> list[Record]:
    """The page prints this table in two halves, each under a header."""
    facts = {entry.pop("label"): entry for entry in overrides.entries("wilderness", "terrain")}
    tables = []
    for header, *rows in (lines[:9], lines[9:]):
        for column, label in enumerate(header.cells[1:], 1):
            cells = [row.cells[column] for row in rows]
            named = [slug(f"{cell} {label}") if slug(f"{cell} {label}") in ids else slug(cell) for cell in cells]
            if unknown := set(named) - ids:
                raise CompileError(f"{header.file}:{header.number}: no sub-table {sorted(unknown)}")
            quarry = next((name for name in named if name.endswith("_animal")), "")
            tables.append({"label": label, "sub_tables": named} | sparse(quarry=quarry) | facts[label])
    return tables


def _led_party(section: Section) -> Record:
    line = next(line for line in section.lines if "**Composition:**" in line.text)
    ranks = [
        sparse(class_id=not any_class and slug(calling or noun.removesuffix("s")))
        | {"count": 1 if count == "Leader" else dice(count), "level": dice(level)}
        | sparse(hired=noun == "mercenaries")
        for count, noun, calling, level, any_class in RANK.findall(line.text)
    ]
    if len(ranks) != line.text.count("("):
        raise CompileError(f"{line.file}:{line.number}: cannot read every rank")
    return {"id": ranks[0]["class_id"], "ranks": ranks}


def _strongholds(page: Section) -> list[Record]:
    def bullet(title: str, ruler: str, pattern: str) -> re.Match[str]:
        line = next(line for line in page.section(2, title).lines if slug(line.text.partition(":")[0]) == ruler)
        with line.blamed():
            return match(rf"- \*\*.+:\*\* {pattern}", line.text)

    header, *rows = page.table("Ruler Reaction By Class", 0)
    strongholds = []
    for column, ruler in enumerate(map(slug, header.cells[1:]), 1):
        size, troops = bullet("Patrols", ruler, rf"({DICE}) ([a-z ]+)men\. .*").groups()
        strongholds.append(
            {
                "id": ruler,
                "level": dice(bullet("Ruler", ruler, rf"Of level ({DICE})\.")[1]),
                "patrol": slug(f"{troops}man"),
                "patrol_size": dice(size),
                "welcomes": [slug(row.cells[column]) for row in rows],
            }
        )
    return strongholds


def compile_wilderness(srd: Srd, monsters: list[Record]) -> Record:
    page, parties = srd.page("Wilderness Encounters"), srd.page("Adventuring Parties")
    by_id = {monster["id"]: monster for monster in monsters}
    sub_tables = [
        table
        for section in page.sections(2)
        if section.title.startswith("Sub-Table")
        for table in _sub_tables(section, by_id, parties)
    ]
    mounts = next(line for line in parties.section(2, "Expert Adventurers").lines if "**Mounts:**" in line.text)
    return {
        "by_terrain": _by_terrain(page.table("Wilderness Encounter By Terrain", 0), {one["id"] for one in sub_tables}),
        "sub_tables": sub_tables,
        "aerial": "1_flyer",
        **{
            entry["name"]: [monster["id"] for monster in overrides.select(monsters, entry["ids"])]
            for entry in overrides.entries("wilderness", "rolled_again")
        },
        "led_parties": [_led_party(section) for section in parties.sections(2) if section.title.startswith(LED_PARTY)],
        "mounted_percent": int(match(r".* (\d+)% chance .*", mounts.text)[1]),
        "strongholds": _strongholds(srd.page("Stronghold Encounters")),
    }
