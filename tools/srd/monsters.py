"""The monster pages: stat blocks, abilities and categories."""

import re

from . import overrides, stat_block
from .cells import CompileError, Record, match, slug, sparse
from .combat import CombatTables, read_tables
from .pages import Line, Section, Srd

LARGE_FROM_HIT_DICE = 4
# A stat row, the detail under a bullet, or a pointer to the class of the same name.
NOT_AN_ABILITY = re.compile(r"\|.*|  +- .*|\*See .* class\.\*")


def bullet_names(lines: list[Line]) -> list[str]:
    """The names of the abilities among `lines`. Anything else must be a stat row or the opening description."""
    names = []
    for place, line in enumerate(lines):
        is_description = place == 0 and not line.text.startswith("-")
        if is_description or NOT_AN_ABILITY.fullmatch(line.text):
            continue
        with line.blamed():
            name, text = match(r"- +\*\* ?(.+?)(?::\*\*|\*\*:)(.*)", line.text).groups()
        if text.strip() != "See main entry.":
            names.append(name)
    return names


def _page_monsters(page: Section, tables: CombatTables) -> list[Record]:
    variants: list[str] = next(
        (entry["names"] for entry in overrides.entries("monsters", "variants") if entry["page"] == page.title), []
    )
    blocks = page.sections(2)
    shared = [name for name in bullet_names(page.opening) if name not in variants] if blocks else []
    monsters = []
    for block in blocks or [page]:
        rows = [line for line in block.lines if line.text.startswith("|")]
        if not rows:
            raise CompileError(f"{block.heading.file}:{block.heading.number}: {block.title} has no stat block")
        names = list(dict.fromkeys(bullet_names(block.lines) + shared))
        for monster in stat_block.read(block.title, rows, tables, variants):
            monsters.append(monster | {"abilities": [], "bullets": names, "unexplained": list(names)})
    return monsters


def _attach(monster: Record, tag: str, attack_name: str) -> None:
    attacks = [each for routine in monster["attacks"] for each in routine["attacks"] if each["name"] == attack_name]
    if not attacks:
        raise CompileError(f"monsters.toml: {monster['id']} has no attack called {attack_name!r}")
    for attack in attacks:
        attack["effects"] = list(dict.fromkeys([*attack.get("effects", []), tag]))


def _grant(monster: Record, entry: Record) -> None:
    """Give a monster a mechanic, which stands for the bullets that it `covers`."""
    for name in entry.get("covers", []):
        if name not in monster["bullets"]:
            raise CompileError(f"monsters.toml: {monster['id']} has no bullet called {name!r}")
        monster["unexplained"] = [other for other in monster["unexplained"] if other != name]
    for attack_name in entry.get("on", []):
        _attach(monster, entry["tag"], attack_name)
    monster.update(overrides.merged(monster, sparse(defenses=entry.get("defenses"))))
    monster["abilities"].append({key: entry[key] for key in ("tag", "name", "prose", "params") if key in entry})


def _leave_to_referee(monsters: list[Record]) -> None:
    """Every bullet that no mechanic covers becomes a manual ability, worded by `mechanics/notes.toml`."""
    notes: dict[tuple[str, str], str] = {}
    for pattern, wording in overrides.read_toml(overrides.MECHANICS / "notes.toml").items():
        for monster in overrides.select(monsters, pattern.split()):
            notes |= {(monster["id"], name): prose for name, prose in wording.items()}
    for monster in monsters:
        for name in monster.pop("unexplained"):
            prose = notes.pop((monster["id"], name), "")
            if not prose:
                raise CompileError(f"{monster['page']}: no mechanic or note accounts for {monster['id']}'s {name!r}")
            monster["abilities"].append({"tag": slug(name), "name": name, "prose": prose, "manual": True})
    if notes:
        raise CompileError(f"notes.toml: these are not manual abilities: {sorted(notes)}")


def _categorise(monsters: list[Record], person_files: set[str]) -> None:
    for monster in monsters:
        facts = {
            "person": monster["page"] in person_files,
            "undead": "Undead" in monster["bullets"],
            "large": monster["hit_dice"].get("count", 0) >= LARGE_FROM_HIT_DICE and "Undead" not in monster["bullets"],
            "flying": any(mode.get("descriptor") == "flying" for mode in monster["movement"]),
            "regenerating": any(ability["tag"] == "regeneration" for ability in monster["abilities"]),
            "spell_user": any(ability["tag"] == "spells" for ability in monster["abilities"]),
        }
        monster["categories"] = [category for category, holds in facts.items() if holds]
    for entry in overrides.entries("monsters", "category"):
        for monster in overrides.select(monsters, entry.get("ids", [])):
            monster["categories"].append(entry["name"])
        for monster in overrides.select(monsters, entry.get("except", [])):
            monster["categories"].remove(entry["name"])


def _teach_tongues(monsters: list[Record]) -> None:
    for entry in overrides.entries("monsters", "tongues"):
        for pattern, languages in entry.items():
            for monster in overrides.select(monsters, [pattern]):
                monster["languages"] = languages


def _describe(monsters: list[Record]) -> None:
    for family, lines in overrides.read_toml(overrides.MECHANICS / "looks.toml").items():
        for patterns, line in lines.items():
            for monster in overrides.select(monsters, patterns.split()):
                monster.update(family=family, player_intro=line)
    if unseen := [monster["id"] for monster in monsters if "player_intro" not in monster]:
        raise CompileError(f"looks.toml: nothing describes {unseen}")


def compile_monsters(srd: Srd) -> list[Record]:
    tables = read_tables(srd)
    titles = dict.fromkeys(title for line in srd.page("Monster Descriptions").lines for title in line.links)
    monsters = [monster for title in titles for monster in _page_monsters(srd.page(title), tables)]
    for entry in overrides.read_toml(overrides.MECHANICS / "monsters.toml")["ability"]:
        for monster in overrides.select(monsters, entry["ids"]):
            _grant(monster, entry)
    persons = srd.page("General").section(2, "Persons").lines[-1].links
    overrides.patch(monsters, "monsters")
    _categorise(monsters, {srd.page(title).heading.file for title in persons})
    _teach_tongues(monsters)
    _leave_to_referee(monsters)
    _describe(monsters)
    for monster in monsters:
        del monster["bullets"]
    kept = [{key: value for key, value in monster.items() if value != []} for monster in monsters]
    return sorted(kept, key=lambda monster: str(monster["id"]))
