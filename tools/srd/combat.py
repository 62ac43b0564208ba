"""The attack matrix, monsters' saves and XP, turning the undead, and reactions."""

from dataclasses import dataclass

from .cells import BLANK, CompileError, Record, bracketed, choose, match, number, saves, slug, span
from .pages import Srd, each

NO_LIMIT = 999
MATRIX_ARMOUR_CLASSES = range(-3, 10)
XP_PER_DIE_PAST_THE_TABLE = 250


@dataclass(frozen=True)
class CombatTables:
    """Rows run upwards; `up_to` is the most Hit Dice that a row serves, 0 being a normal human."""

    attack_matrix: list[Record]
    monster_saves: list[Record]
    monster_xp: list[Record]

    def attack_row(self, hit_dice: int) -> Record:
        return next(row for row in self.attack_matrix if hit_dice <= row["up_to"])

    def saves(self, hit_dice: int) -> Record:
        return next(dict(row["saves"]) for row in self.monster_saves if hit_dice <= row["up_to"])

    def xp(self, hit_dice: Record) -> int:
        count, bonus = hit_dice.get("count", 0), hit_dice.get("modifier", 0)
        if "die" in hit_dice or (count == 1 and bonus < 0):
            count = 0
        row = [row for row in self.monster_xp if (row["hit_dice"], row["plus"]) <= (count, bonus > 0)][-1]
        extra = XP_PER_DIE_PAST_THE_TABLE * max(0, count - self.monster_xp[-1]["hit_dice"])
        return int(row["base"] + extra + (row["bonus"] + extra) * hit_dice.get("asterisks", 0))


def _most_hit_dice(text: str) -> int:
    if text == "NH":
        return 0
    return NO_LIMIT if text.endswith(" or more") else int(match(r"(?:Up to |\d+\+ to |\d+–)(\d+)", text)[1])


def _attack_row(hit_dice: str, thac0: str, *needs: str) -> Record:
    """The engine works the matrix out from THAC0, so each cell is only checked."""
    descending, ascending = bracketed(thac0)
    if [number(need.strip("*")) for need in needs] != [
        min(max(descending - ac, 2), 20) for ac in MATRIX_ARMOUR_CLASSES
    ]:
        raise CompileError("the row is not THAC0 less the armour class, kept within 2 to 20")
    return {"up_to": _most_hit_dice(hit_dice), "thac0": descending, "attack_bonus": ascending}


def _xp_row(hit_dice: str, base: str, bonus: str) -> Record:
    count, plus = match(r"(\d+)(\+)?(?:–\d+\+)?", hit_dice.replace("Less than 1", "0")).groups()
    return {"hit_dice": int(count), "plus": bool(plus), "base": number(base), "bonus": number(bonus)}


def _turning_row(level: str, *cells: str) -> Record:
    marks = {BLANK: "fails", "T": "turns", "D": "destroys"}
    results = [
        {"kind": "needs_roll", "threshold": int(cell)} if cell.isdigit() else {"kind": choose(marks, cell)}
        for cell in cells
    ]
    return {"up_to": NO_LIMIT if level.endswith("+") else number(level), "columns": results}


def _reaction_row(total: str, result: str) -> Record:
    highest = NO_LIMIT if total.endswith(" or more") else span(total.removesuffix(" or less"))[1]
    return {"up_to": highest, "result": slug(result.removeprefix("Eager, ").split(",")[0])}


def read_tables(srd: Srd) -> CombatTables:
    page = srd.page("Combat Tables")
    return CombatTables(
        each(page.table("Attack Matrix", 2), _attack_row),
        each(
            page.table("Monster Saving Throws"),
            lambda hit_dice, *cells: {"up_to": _most_hit_dice(hit_dice), "saves": saves(list(cells))},
        ),
        each(srd.page("Awarding XP").table("XP Awards for Defeated Monsters"), _xp_row),
    )


def compile_combat(srd: Srd) -> Record:
    headings, *turning = srd.page("Cleric").table("Turning the Undead")
    return vars(read_tables(srd)) | {
        "xp_per_die_past_the_table": XP_PER_DIE_PAST_THE_TABLE,
        "turning_columns": headings.cells[1:],
        "turning": each(turning, _turning_row),
        "reactions": each(srd.page("Encounters").table("Monster Reaction Roll"), _reaction_row),
    }
