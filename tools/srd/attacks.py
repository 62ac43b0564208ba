"""The Attacks cell of a stat block."""

import re

from .cells import DICE, Record, dice, match, number, slug, sparse

# An `or` starts a routine only before a count or a breath: `talons or beak` is one attack.
ROUTINE_BREAK = re.compile(r" or (?=\d+ ×|breath$)(?![^(]*\))")
ATTACK_BREAK = re.compile(r", (?![^(]*\))")


def routines(cell: str) -> list[Record]:
    if cell == "None":
        return []
    return [
        {"attacks": [_attack(text) for text in ATTACK_BREAK.split(routine.strip("[]"))]}
        for routine in ROUTINE_BREAK.split(cell)
    ]


def _attack(text: str) -> Record:
    head, count, name, damage = match(r"([a-z]+: )?(?:(\d+) × )?([a-z /]+?)(?: \((.+)\))?", text).groups()
    attack = {"count": int(count)} if count and count != "1" else {}
    return attack | {"name": (head or "") + name} | (_damage(damage) if damage else {})


def _damage(text: str) -> Record:
    if options := re.fullmatch(r"(\d+) or (\d+)hp", text):
        return {"fixed_damage_options": [int(option) for option in options.groups()]}
    if armed := re.fullmatch(rf"({DICE}) or by weapon(?: ([+-]) ?(\d))?", text):
        bonus = number(armed[2] + armed[3]) if armed[2] else 0
        return {"damage": dice(armed[1]), "by_weapon": True} | sparse(by_weapon_modifier=bonus)

    first, *effects = re.split(r" \+ (?!\d+$)| or ", text)
    if re.fullmatch(DICE, first):
        damage: Record = {"damage": dice(first)}
    elif re.fullmatch(r"\d+(hp)?", first):
        damage = {"fixed_damage": int(first.removesuffix("hp"))}
    else:
        damage, effects = {}, [first, *effects]
    return damage | sparse(effects=[slug(match(r"(\d+(d\d+)? )?[a-z ]+", effect)[0]) for effect in effects])
