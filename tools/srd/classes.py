"""Ability scores, languages and the character classes."""

import re

from . import overrides
from .cells import (
    BLANK,
    CompileError,
    Record,
    bracketed,
    choose,
    in_six,
    match,
    modifier,
    number,
    saves,
    slug,
    span,
    sparse,
)
from .pages import Section, Srd, bands, each

CLASSES = ("Cleric", "Dwarf", "Elf", "Fighter", "Halfling", "Magic-User", "Thief")
THIEF_SKILLS = (
    "climb_sheer_surfaces",
    "find_remove_treasure_traps",
    "hear_noise",
    "hide_in_shadows",
    "move_silently",
    "open_locks",
    "pick_pockets",
)
ARMOUR: dict[str, Record] = {
    "Any, including shields": {},
    "Any appropriate to size, including shields": {},
    "Leather, no shields": {"allowed_armour": ["leather"], "shields": False},
    "None": {"allowed_armour": [], "shields": False},
}
SAME_MODIFIERS = ("melee", "magic_saves", "armour_class", "missile", "hit_points")
SUMMARY = ("Requirements", "Prime requisite", "Hit Dice", "Maximum level", "Armour", "Weapons", "Languages")


def _intelligence(spoken: str, literacy: str) -> Record:
    extra, broken = match(r"Native(?: \+ (\d) additional| \((broken) speech\))?", spoken).groups()
    return {"extra_languages": int(extra or 0), "literacy": slug(literacy)} | sparse(broken_speech=bool(broken))


def compile_abilities(srd: Srd) -> Record:
    """One row for each score from 3 to 18, with what that score means in each ability."""
    page = srd.page("Ability Scores")

    def modifiers(caption: str, *names: str, headers: int = 1) -> list[Record]:
        rows = page.table(caption, headers)
        return bands(rows, 3, 18, lambda *cells: dict(zip(names, map(modifier, cells), strict=True)))

    tables = [
        bands(
            page.table("Strength Modifiers"),
            3,
            18,
            lambda melee, doors: {"melee": modifier(melee), "open_doors": in_six(doors)},
        ),
        bands(page.table("Intelligence Modifiers"), 3, 18, _intelligence),
        modifiers("Wisdom Modifiers", "magic_saves"),
        modifiers("Dexterity Modifiers", "armour_class", "missile", "initiative"),
        modifiers("Constitution Modifiers", "hit_points"),
        modifiers("Charisma Modifiers", "reactions", "max_retainers", "retainer_loyalty", headers=2),
    ]
    scores = []
    for score in range(3, 19):
        rows = [next(row for row in table if score <= row["up_to"]) for table in tables]
        meanings = {key: value for row in rows for key, value in row.items() if key != "up_to"}
        usual = {meanings.pop(key) for key in SAME_MODIFIERS}
        if len(usual) != 1:
            raise CompileError(f"{page.heading.file}: the modifiers for a score of {score} are not all the same")
        scores.append({"score": score, "modifier": usual.pop()} | meanings)
    languages = each(srd.page("Languages").table("Other Languages"), lambda _, name: {"id": slug(name), "name": name})
    return {"scores": scores, "languages": [{"id": "common", "name": "Common"}, *languages]}


def _level(_level: str, xp: str, hit_dice: str, thac0: str, *cells: str) -> Record:
    count, bonus = match(r"(\d+)d\d+(?:\+(\d+)\*)?", hit_dice).groups()
    row = {"xp": number(xp), "hit_dice": int(count)} | sparse(hit_point_bonus=bonus and int(bonus))
    slots = [0 if cell == BLANK else number(cell) for cell in cells[5:]]
    return row | {"thac0": bracketed(thac0)[0], "saves": saves(list(cells[:5]))} | sparse(spell_slots=slots)


def _skills(_level: str, *cells: str) -> Record:
    return {"thief_skills": {skill: span(cell)[1] for skill, cell in zip(THIEF_SKILLS, cells, strict=True)}}


def _levels(page: Section, titles: list[str]) -> list[Record]:
    levels = each(page.table(f"{page.title} Level Progression", 2), _level)
    for level, title in zip(levels, titles, strict=False):
        level["title"] = title
    if any(section.title == "Thief Skills" for section in page.sections(2)):
        for level, skills in zip(levels, each(page.table("Thief Skills Chance of Success"), _skills), strict=True):
            level.update(skills)
    return levels


def _class(page: Section, titles: list[str], xp_modifiers: list[Record]) -> Record:
    summary = dict(
        each([line for line in page.opening if line.text.startswith("|")][1:], lambda key, cell: (key, cell))
    )
    levels = _levels(page, titles)
    with page.heading.blamed():
        needs, primes, hit_die, max_level, armour, _weapons, languages = (choose(summary, key) for key in SUMMARY)
        match(str(len(levels)), max_level)
        minimums = [] if needs == "None" else [match(r"[Mm]inimum (\w+) (\d+)", need) for need in needs.split(", ")]
        prime, *more_primes = primes.lower().split(" and ")
        tiers = [{"percent": row["percent"], "minimums": {prime: row["from"]}} for row in reversed(xp_modifiers)]
        return {
            "id": slug(page.title),
            "name": page.title,
            "race": slug(page.title) if "Demihuman" in page.lines[0].text else "human",
            "hit_die": int(match(r"1d(\d+)", hit_die)[1]),
            **sparse(requirements={need[1].lower(): int(need[2]) for need in minimums}),
            "prime_requisites": [prime, *more_primes],
            "xp_tiers": [] if more_primes else tiers,
            "languages": [slug(name) for name in match(r"Alignment, (.+)", languages)[1].split(", ")],
            **choose(ARMOUR, armour),
            "levels": levels,
        }


def compile_classes(srd: Srd) -> list[Record]:
    listed = (
        re.fullmatch(r"- \*\*(.+):\*\* (.+)\.", line.text)
        for line in srd.page("Advancement").section(1, "Level Titles").lines
    )
    titles = {slug(found[1]): found[2].split(", ") for found in listed if found}
    xp_modifiers = each(
        srd.page("Ability Scores").table("Prime Requisite Modifiers"),
        lambda scores, percent: {"from": span(scores)[0], "percent": modifier(percent)},
    )
    classes = [_class(srd.page(name), choose(titles, slug(name)), xp_modifiers) for name in CLASSES]
    return overrides.patch(classes, "classes") + overrides.entries("classes", "add")
