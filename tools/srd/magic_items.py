"""The eight tables of magic items, and the items that their rows name."""

import re
from collections.abc import Callable
from dataclasses import replace

from . import overrides
from .cells import DICE, Record, choose, match, slug, sparse, unbracketed
from .pages import Line, Srd, bands

# Each category's label in the table of types, its page, and its table's caption.
CATEGORIES = {
    "armour": ("Armour or Shield", "Armour and Shields", "Magic Armour and Shields"),
    "misc": ("Miscellaneous Item", "Miscellaneous Items", "Miscellaneous Magic Items"),
    "potion": ("Potion", "Potions", "Magic Potions"),
    "ring": ("Ring", "Rings", "Magic Rings"),
    "rod_staff_wand": ("Rod / Staff / Wand", "Rods, Staves, Wands", "Magic Rods, Staves, and Wands"),
    "scroll": ("Scroll or Map", "Scrolls and Maps", "Magic Scrolls and Maps"),
    "sword": ("Sword", "Swords", "Magic Swords"),
    "weapon": ("Weapon", "Weapons", "Magic Weapons"),
}
TIERS = ("basic", "expert")
WISHES = {"1–2": "1d2", "1–3": "1d3", "2–4": "1d3+1"}
BASES = {"axe": "battle_axe", "bow": "long_bow", "armour": ""}
AMMUNITION = ("arrows", "crossbow_bolts")


def _names(category: str, printed: str) -> list[str]:
    """The full names of the items in one row."""
    name = unbracketed(printed)
    if category == "armour":
        return re.split(r"(?:,| with) (?=Shield)", name)
    if category == "potion":
        return [f"Potion of {name}"]
    if category == "ring":
        return ["Ring of " + re.sub(r" \+1|, \d–\d", "", name).replace("Control ", "Controlling ")]
    if re.fullmatch(r"\d Spells?", name):
        return [f"Spell Scroll ({name.lower()})"]
    return [name.replace("Prot. from", "Scroll of Protection from")]


def _id(name: str) -> str:
    name = re.sub(r" \((\d) spells?\)", r" \1", name)
    return slug(re.sub(r" -(\d)", r" minus \1", name).replace("+", "plus "))


def _arms(name: str) -> Record:
    kind, bonus = match(r"(?:Cursed )?([A-Za-z ]+?)(?: ([+-]\d)(?:, .*)?|, AC 9)", name).groups()
    base = BASES.get(slug(kind), slug(kind))
    form = slug(kind) if kind in ("Armour", "Shield") else "ammunition" if base in AMMUNITION else "weapon"
    return {"form": form} | sparse(base_item_id=base, bonus=bonus and int(bonus), sets_ac_9=not bonus)


def _item(category: str, name: str) -> Record:
    item: Record = {"id": _id(name), "name": name, "category": category}
    if category in ("armour", "sword", "weapon"):
        item |= _arms(name)
    else:
        item["form"] = {"misc": "curio", "rod_staff_wand": slug(name.split()[0])}.get(category, category)
    spells = re.fullmatch(r"spell_scroll_(\d)", item["id"])
    return item | sparse(cursed="Cursed" in name, scroll_spells=spells and int(spells[1]))


def _row(category: str, tier: str, printed: str) -> Record:
    row: Record = {"item_ids": [_id(name) for name in _names(category, printed)]}
    if wishes := re.fullmatch(r"Wishes, (.+)", printed):
        row["uses"] = choose(WISHES, wishes[1])
    elif printed.endswith(")"):
        basic, rolled = match(rf".+ \((?:Basic: (\d+); Expert: )?({DICE}) \w+\)", printed).groups()
        row["quantity"] = int(basic) if basic and tier == "basic" else rolled
    return row


def _column(rows: list[Line], tier: str, read: Callable[..., Record]) -> list[Record]:
    """The B or X column of a table. A B column may be a small die, whose faces are scattered among blank cells."""
    header, *body = rows
    place = TIERS.index(tier)
    with header.blamed():
        sides = match(r"[BX]: d(\d+|%)", header.cells[place])[1]
    own = [
        replace(row, text=f"| {' | '.join([row.cells[place], *row.cells[2:]])} |") for row in body if row.cells[place]
    ]
    return bands(own, 1, 100 if sides == "%" else int(sides), read)


def _table(srd: Srd, category: str) -> list[Line]:
    _, page, caption = CATEGORIES[category]
    return srd.page(page).table(caption, 0)


def _scroll_level(arcane: str, divine: str) -> Record:
    magic_user, cleric = (int(match(r"(\d)\w\w", level)[1]) for level in (arcane, divine))
    return {"level": {"cleric": cleric, "magic_user": magic_user}}


def compile_magic_tables(srd: Srd, tier: str) -> Record:
    by_label = {label: category for category, (label, _, _) in CATEGORIES.items()}
    types = srd.page("Magic Items (General)").table("Magic Item Type", 0)

    def items(category: str) -> list[Record]:
        return _column(_table(srd, category), tier, lambda printed: _row(category, tier, printed))

    return {
        "categories": _column(types, tier, lambda label: {"category": choose(by_label, label)}),
        "items": {category: items(category) for category in CATEGORIES},
        "scroll_levels": _column(srd.page("Scrolls and Maps").table("Random Scroll Spell Level"), tier, _scroll_level),
    }


def compile_magic_items(srd: Srd) -> list[Record]:
    items: dict[str, Record] = {}
    for category in CATEGORIES:
        for line in _table(srd, category)[1:]:
            with line.blamed():
                items |= {_id(name): _item(category, name) for name in _names(category, line.cells[2])}
    return overrides.add_mechanics(overrides.patch(list(items.values()), "magic_items"), "items")
