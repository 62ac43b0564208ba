"""The two spell lists, and the range and duration on each spell's page."""

import re
from collections import Counter

from . import overrides
from .cells import DICE, Record, dice, match, slug, sparse, unbracketed
from .pages import Line, Section, Srd

LISTS = {"cleric": ("Cleric Spells", "c"), "magic_user": ("Magic-User Spells", "mu")}
UNTIMED = r"(Instant|Permanent|Concentration|Until|One|Special)\b.*"
NO_RANGE = r"The caster|.* around the caster|.* caster’s presence"


def _duration(text: str) -> Record:
    if re.fullmatch(UNTIMED, text):
        return {}
    if text == "1 turn per level":
        return {"amount": 0, "per_level": 1}
    amount, unit, per_level = match(
        rf"({DICE}|\d+) (?:rounds or )?(round|turn|day)s?(?: \+(\d) per level| / Permanent .*)?", text
    ).groups()
    return {"amount": int(amount) if amount.isdigit() else dice(amount)} | sparse(
        per_level=per_level and int(per_level), unit=unit != "turn" and unit
    )


def _range(text: str) -> Record:
    if re.fullmatch(NO_RANGE, text):
        return {}
    if re.fullmatch(r"Touch|The caster or .* touched", text):
        return {"touch": True}
    feet, per_level = match(r"(?:(\d+)’(?: \+|$))?(?:(\d+)’ per level)?", text).groups()
    return sparse(feet=feet and int(feet), per_level=per_level and int(per_level))


def _statistics(page: Section, level: int) -> Record:
    heading, duration, reach = page.lines[:3]
    with heading.blamed():
        match(rf"\*{level}\w\w Level .+ Spell\*", heading.text)
    with duration.blamed():
        lasts = _duration(match(r"\*\*Duration:\*\* (.+)", duration.text)[1])
    with reach.blamed():
        return sparse(range=_range(match(r"\*\*Range:\*\* (.+)", reach.text)[1]), duration=lasts)


def _spell(srd: Srd, line: Line, spell_list: str, level: int) -> Record:
    with line.blamed():
        listed = match(r"\d+\. (.+)", line.text)[1]
        [title] = line.links
    page, name = srd.page(title), unbracketed(listed)
    reverses = [part.title.removeprefix("Reversed: ") for part in page.sections(2) if part.title.startswith("Reversed")]
    with line.blamed():
        [reverse] = reverses if listed != name else [None, *reverses]
    spell = {"id": slug(name), "name": name} | sparse(reversed_name=reverse)
    return spell | {"list": spell_list, "level": level} | _statistics(page, level)


def compile_spells(srd: Srd) -> list[Record]:
    spells = [
        _spell(srd, line, spell_list, level)
        for spell_list, (title, _) in LISTS.items()
        for level, section in enumerate(srd.page(title).sections(2), 1)
        for line in section.lines
    ]
    lists_with = Counter(spell["id"] for spell in spells)
    for spell in spells:
        if lists_with[spell["id"]] > 1:
            spell["id"] += "_" + LISTS[spell["list"]][1]
    return overrides.add_mechanics(spells, "spells")
