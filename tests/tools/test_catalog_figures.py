"""The compiled catalog against the figures that osrlib made of the same SRD."""

import json
from pathlib import Path

import pytest

from tools.srd.cells import SAVES

ROOT = Path(__file__).parents[2]
THEIRS = json.loads((ROOT / "tests/fixtures/vectors/catalog.json").read_text(encoding="utf-8"))


def ours(file, key=None):
    return json.loads((ROOT / "data" / f"{file}.json").read_text(encoding="utf-8"))[key or file]


def by_id(records):
    return {record["id"]: record for record in records}


def pruned(value):
    """Without what is null, false or empty, as the vectors are written."""
    if isinstance(value, list):
        return [pruned(part) for part in value]
    if isinstance(value, dict):
        parts = ((key, pruned(part)) for key, part in value.items())
        return {key: part for key, part in parts if part is not False and part not in (None, [], {})}
    return value


def pick(record, keys):
    return {key: record.get(key) for key in keys.split()}


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(part) for key, part in value.items()}
    return sorted(map(unordered, value), key=str) if isinstance(value, list) else value


def stat_block(monster):
    mechanics = {ability["tag"] for ability in monster.get("abilities", []) if not ability.get("manual")}
    treasure = monster.get("treasure", {})
    block = pick(monster, "id name ac ac_ascending hit_dice thac0 attack_bonus morale xp") | {
        "saves": [monster["saves"]["values"][save] for save in SAVES],
        "ac_alternates": [other["ac"] for other in monster.get("ac_alternates", [])],
        "morale_alternates": [other["score"] for other in monster.get("morale_alternates", [])],
        "xp_notes": [note["xp"] for note in monster.get("xp_notes", [])],
        "movement": [list(mode.values()) for mode in monster["movement"]],
        "attacks": [[{"count": 1} | one for one in routine["attacks"]] for routine in monster.get("attacks", [])],
        "appearing": [n.get("dice", n.get("fixed", "see_below")) for n in monster["number_appearing"].values()],
        "treasure": treasure | {"special": "special" in treasure},
        "alignment": monster["alignment"]["options"],
        "usual": monster["alignment"].get("usual"),
        "categories": sorted({"person", "undead", "enchanted"}.intersection(monster.get("categories", []))),
    }
    return block, mechanics


def without_effects(block, tags):
    """Our attacks also list the tags of their mechanics."""
    attacks = [
        [one | {"effects": [effect for effect in one.get("effects", []) if effect not in tags]} for one in routine]
        for routine in block.get("attacks", [])
    ]
    return pruned(block | {"attacks": attacks})


def test_every_stat_block_agrees():
    monsters = by_id(ours("monsters"))
    assert monsters.keys() == by_id(THEIRS["monsters"]).keys()
    for theirs in THEIRS["monsters"]:
        block, tags = stat_block(monsters[theirs["id"]])
        if theirs["id"] == "bandit":  # Type A is for their lair in the wilderness alone.
            theirs["treasure"] = {"letters": ["U"], "see_below": True}
        if theirs["id"] in ("berserker", "halfling_monster"):  # So is their type B.
            theirs["treasure"] = {"letters": theirs["treasure"]["letters"], "see_below": True}
        assert without_effects(block, tags) == without_effects(theirs | {"defenses": None}, tags)


def test_defences_agree():
    theirs = by_id(THEIRS["monsters"])
    differing = {
        monster["id"]
        for monster in ours("monsters")
        if unordered(pruned(monster.get("defenses", {})))
        != unordered(pruned(theirs[monster["id"]].get("defenses", {})))
    }
    assert differing == {"giant_bat", "giant_vampire_bat", "normal_bat"}  # Ours cannot be blinded.


def with_short_ranges(record):
    ranges = record.get("missile_ranges", {}).values()
    return record | {"missile_ranges": [list(band.values()) for band in ranges]}


@pytest.mark.parametrize(
    ("listed", "item_type"),
    [("weapons", "weapon"), ("armour", "armour"), ("gear", "gear"), ("ammunition", "ammunition")],
)
def test_equipment_agrees(listed, item_type):
    defaults = {"item_type": item_type, "material": "standard", "lot_size": 1, "weight_coins": 0}
    only_ours = {"params": None, "fired_by": None}
    items = [
        defaults | with_short_ranges(item) | {"combat": with_short_ranges(item.get("combat", {}))} | only_ours
        for item in ours("equipment")
        if item["item_type"] == item_type
    ]
    assert pruned(by_id(items)) == pruned(by_id(defaults | item for item in THEIRS[listed]))


def test_treasure_weights_agree():
    assert ours("characters", "treasure_weights") == {w["id"]: w["weight_coins"] for w in THEIRS["treasure_weights"]}


def test_classes_agree_but_for_the_silver_dagger():
    classes = by_id(ours("classes"))
    classes["magic_user"]["allowed_weapons"].remove("silver_dagger")
    assert classes.keys() - {"normal_human"} == by_id(THEIRS["classes"]).keys()
    for theirs in THEIRS["classes"]:
        calling, same = classes[theirs["id"]], "race hit_die requirements prime_requisites may_not_lower languages"
        assert pick(calling, same) == pick(theirs, same)
        assert [list(tier.values()) for tier in calling["xp_tiers"]] == [list(t.values()) for t in theirs["xp_tiers"]]
        assert len(calling["levels"]) == theirs["max_level"]
        assert calling.get("shields", True) == theirs["armour"]["shields_allowed"]
        assert (
            calling.get("allowed_armour")
            == {"any": None, "none": [], "leather_only": ["leather"]}[theirs["armour"]["kind"]]
        )
        for kind in ("allowed", "forbidden"):
            due = theirs["weapons"]["weapon_ids"] if theirs["weapons"]["kind"] == kind else None
            assert calling.get(f"{kind}_weapons") == due


def test_every_level_agrees():
    classes = by_id(ours("classes"))
    for theirs in THEIRS["levels"]:
        level, same = classes[theirs["class_id"]]["levels"][theirs["level"] - 1], "xp thac0 spell_slots thief_skills"
        assert pick(level, same) == pick(theirs, same)
        assert [level["saves"][save] for save in SAVES] == theirs["saves"]
        assert level["hit_dice"] == theirs["hit_dice"]["count"]
        assert level.get("hit_point_bonus", 0) == theirs["hit_dice"]["bonus"]
