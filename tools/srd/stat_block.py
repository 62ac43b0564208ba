"""A monster's stat block: one record for each Hit Dice value that it lists."""

import re
from dataclasses import dataclass

from . import attacks
from .cells import DICE, CompileError, Record, bracketed, choose, dice, match, movement, number, saves, slug, sparse
from .combat import CombatTables
from .pages import Line

ALIGNMENTS = {"Lawful": "lawful", "Neutral": "neutral", "Chaotic": "chaotic"}


@dataclass(frozen=True)
class Variant:
    """One of the monsters that a block describes."""

    place: int
    among: int
    hit_dice: Record
    tables: CombatTables

    def own(self, text: str) -> str:
        """This variant's share of values split by slashes. A single value serves all."""
        values = text.split(" / ")
        if len(values) not in (1, self.among):
            raise CompileError(f"{text!r} does not have a value for each of {self.among} variants")
        return values[self.place % len(values)]


def hit_dice(cell: str) -> list[Record]:
    if cell == "1hp":
        return [{"fixed_hp": 1}]
    printed, bonus, stars, hp = match(r"(½|\d+ to \d+|\d+(?: / \d+)*)([+-]\d+)?(\**) \((.+)\)", cell).groups()
    if " to " in printed:
        low, high = map(int, printed.split(" to "))
        dice_ = [{"count": count} for count in range(low, high + 1)]
    else:
        dice_ = [{"count": 1, "die": 4} if count == "½" else {"count": int(count)} for count in printed.split(" / ")]
    shared = sparse(modifier=int(bonus or 0), asterisks=len(stars))
    if fixed := re.fullmatch(r"(\d+)hp per HD", hp):
        return [each | shared | {"fixed_hp": each["count"] * int(fixed[1])} for each in dice_]
    averages = match(r"(.+)hp", hp)[1].split(" / ")
    return [each | shared | {"average_hp": number(mean)} for each, mean in zip(dice_, averages, strict=True)]


def _armour_class(cell: str, variant: Variant) -> Record:
    if cell == "No hit roll required":
        return {"attack_roll_required": False}
    cell = variant.own(cell)
    form = re.fullmatch(r"(.+) \((.+\]) (in human form)\)", cell)
    classes = [form[1], form[2]] if form else re.split(r",? or |, | to ", cell)
    first, *others = (dict(zip(("ac", "ac_ascending"), bracketed(text), strict=True)) for text in classes)
    return first | sparse(ac_alternates=[other | sparse(condition=form and form[3]) for other in others])


def _attacks(cell: str, variant: Variant) -> Record:
    count = variant.hit_dice.get("count")
    cell = re.sub(r"^\d+ to \d+ ×", f"{count} ×", cell)
    cell = re.sub(r"1(d\d+) per HD", rf"{count}\1", cell)
    cell = re.sub(r"\(([^()]+ / [^()]+)\)", lambda found: f"({variant.own(found[1])})", cell)
    return sparse(attacks=attacks.routines(cell))


def _thac0(cell: str, variant: Variant) -> Record:
    if cell.startswith("By HD"):
        row = variant.tables.attack_row(variant.hit_dice["count"])
        return {"thac0": row["thac0"], "attack_bonus": row["attack_bonus"]}
    return dict(zip(("thac0", "attack_bonus"), bracketed(variant.own(cell)), strict=True))


def _movement(cell: str, _: Variant) -> Record:
    return {"movement": [movement(mode) for mode in cell.split(" / ")]}


def _saves(cell: str, variant: Variant) -> Record:
    if cell.startswith(("By HD", "See main entry")):
        count = variant.hit_dice["count"]
        return {"saves": {"values": variant.tables.saves(count), "save_as": str(count)}}
    *values, save_as = match(r"D(\d+) W(\d+) P(\d+) B(\d+) S(\d+) \((.+)\)", cell).groups()
    return {"saves": {"values": saves(values), "save_as": save_as}}


def _morale(cell: str, _: Variant) -> Record:
    if cell == "Varies":
        return {}
    usual, score, condition = match(r"(\d+)(?: \((\d+) (.+)\))?", cell).groups()
    return {"morale": int(usual)} | sparse(morale_alternates=score and [{"score": int(score), "condition": condition}])


def _alignment(cell: str, _: Variant) -> Record:
    listed, usual = match(r"(.+?)(?:, usually (\w+))?", cell).groups()
    options = [choose(ALIGNMENTS, name) for name in (ALIGNMENTS if listed == "Any" else listed.split(" or "))]
    return {"alignment": {"options": options} | sparse(usual=usual and choose(ALIGNMENTS, usual))}


def _xp(cell: str, variant: Variant) -> Record:
    printed, notes = match(r"(.+?)(?: \((.+)\))?", cell).groups()
    xp, due = number(variant.own(printed)), variant.tables.xp(variant.hit_dice)
    if xp != due:
        raise CompileError(f"XP is printed as {xp}, but these Hit Dice are worth {due}")
    roles = [match(r"(\w+): (.+)", note).groups() for note in notes.split(", ")] if notes else []
    return {"xp": xp} | sparse(
        xp_notes=[{"role": role, "xp": number(value)} for role, values in roles for value in values.split("/")]
    )


def _how_many(text: str) -> Record:
    if text == "see below":
        return {"see_below": True}
    return {"dice": dice(text)} if re.fullmatch(DICE, text) else {"fixed": number(text)}


def _number_appearing(cell: str, _: Variant) -> Record:
    dungeon, lair = match(r"(.+) \((.+)\)", cell).groups()
    return {"number_appearing": {"dungeon": _how_many(dungeon), "lair": _how_many(lair)}}


def _treasure(cell: str, _: Variant) -> Record:
    if cell == "None":
        return {}
    if cell in ("Honey", "Horn", "Tusks"):
        return {"treasure": {"special": [cell]}}
    letters, gold, times, lair, below = match(
        r"([A-V](?: \+ [A-V])*)(?: \+ ([\d,]+)gp)?(?: × (\d+))?(?: \(([A-V])\))?( \(see below\))?", cell
    ).groups()
    reference = sparse(
        letters=letters.split(" + "),
        parenthetical=lair and [lair],
        extra_gp=gold and number(gold),
        multiplier=times and int(times),
        see_below=bool(below),
    )
    return {"treasure": reference}


READERS = {
    "Armour Class": _armour_class,
    "Hit Dice": lambda _, variant: {"hit_dice": variant.hit_dice},
    "Attacks": _attacks,
    "THAC0": _thac0,
    "Movement": _movement,
    "Saving Throws": _saves,
    "Morale": _morale,
    "Alignment": _alignment,
    "XP": _xp,
    "Number Appearing": _number_appearing,
    "Treasure Type": _treasure,
}


def _value(row: Line) -> str:
    _, cell = row.cells
    return cell.replace("**HD**", "HD")


def read(name: str, rows: list[Line], tables: CombatTables, variant_names: list[str]) -> list[Record]:
    """The block's monsters. Variants are told apart by `variant_names`, or else by their Hit Dice."""
    with rows[0].blamed():
        if [row.cells[0] for row in rows] != list(READERS):
            raise CompileError(f"a stat block has the rows {', '.join(READERS)}")
    with rows[1].blamed():
        all_dice = hit_dice(_value(rows[1]))
    monsters = []
    for place, own_dice in enumerate(all_dice):
        full_name = name
        if len(all_dice) > 1:
            full_name += f" ({variant_names[place] if variant_names else own_dice['count']})"
        monster: Record = {"id": slug(full_name), "name": full_name, "page": rows[0].file}
        for row, reader in zip(rows, READERS.values(), strict=True):
            with row.blamed():
                monster |= reader(_value(row), Variant(place, len(all_dice), own_dice, tables))
        monsters.append(monster)
    return monsters
