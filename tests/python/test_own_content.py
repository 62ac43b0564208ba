from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

import tenfoot
from tenfoot import ContentValidationError, Dice, GameSession, Party, kernel
from tenfoot.commands import EnterDungeon

FIXTURES = Path(__file__).parents[1] / "fixtures"
VAULT = tenfoot.load_adventure(FIXTURES / "adventures/vault.json")
WORDS = """
item Hook: like dagger
spell Spark: like magic missile, magic-user 1
item Sparkler: wand of Spark, 5 charges
class Mudlark: like thief, weapons hook and sling
monster Mud hound: like wolf, ML 10
"""
PACK = tenfoot.load_pack(WORDS.encode())
OBJECTS = [*PACK.items, *PACK.spells, *PACK.magic_items, *PACK.classes, *PACK.monsters]

forms = pytest.mark.parametrize("content", [WORDS, PACK, OBJECTS], ids=["words", "pack", "objects"])


@forms
def test_a_scene_has_each_kind(content):
    choices = {"buy": {"hook": 1}, "equip": ["hook"], "dice": Dice(1)}
    mudlark = kernel.create_character(name="Pim", class_id="mudlark", content=content, **choices)
    scene = kernel.Scene(1, content=content)
    pim, hound = scene.add(mudlark), scene.add("mud_hound", hit_points=50)
    assert scene.attack(pim, hound)[0].attack_name == "Hook"
    before = scene.hit_points(hound)
    scene.cast(pim, "spark", hound, level=1)
    assert scene.hit_points(hound) < before


@forms
def test_a_game_has_each_kind_and_its_save_keeps_them(content):
    adventure = tenfoot.with_content(VAULT, content)
    party = Party.load(b"Pim: mudlark 2, hook", adventure=adventure)
    game = GameSession.load(GameSession.new(party, adventure, seed=1).save())
    game.execute(EnterDungeon(dungeon_id="vault"))
    tenfoot.encounter.start_encounter(game, {"mud_hound": 2}, party_aware=True, pinned_stance="friendly")
    assert (game.view().party[0].class_id, game.encounter.groups[0].count) == ("mudlark", 2)
    assert [one.id for one in game.adventure.magic_items] == ["sparkler"]
    assert not VAULT.classes


def test_a_changed_copy_of_a_monster_is_simulated_anywhere():
    orc = kernel.monsters()["orc"]
    tough = replace(orc, id="tough", name="Tough", hit_dice=replace(orc.hit_dice, count=8))
    trial = {"monsters": {"tough": 6}, "content": tough, "runs": 10, "seed": 1}
    results = tenfoot.simulate(**trial)
    assert results.wins < tenfoot.simulate(monsters={"orc": 6}, runs=10, seed=1).wins
    with ProcessPoolExecutor(1) as pool:
        assert tenfoot.simulate(**trial, executor=pool, runs_per_task=5).rows == results.rows


def test_a_packs_room_and_wanderers_go_into_an_adventure():
    pack = tenfoot.load_pack(FIXTURES / "osrlib-4/pack-rooms.json")
    [section] = pack.sections
    furnished = tenfoot.apply_pack(VAULT, pack, "post", area="stores")
    assert furnished.dungeons[0].levels[0].areas[0].encounter == section.entries[2].encounter
    assert tenfoot.apply_pack(VAULT, pack, "all", level=2).dungeons[0].levels[1].wandering == section.wandering
    assert tenfoot.load_pack(tenfoot.pack_document(pack)) == pack
    with pytest.raises(ContentValidationError, match="which dungeon and level"):
        tenfoot.apply_pack(VAULT, pack, "all")
    with pytest.raises(ContentValidationError, match="attic"):
        tenfoot.apply_pack(VAULT, pack, "post", area="attic")


def test_a_mistake_in_content_is_told():
    with pytest.raises(ContentValidationError) as raised:
        kernel.Scene(content="item Hook: like dagger\nmonster Mud hound: like nothing known")
    assert raised.value.faults[0].line == 2
    with pytest.raises(ContentValidationError, match="mud_hound"):
        tenfoot.with_content(VAULT, WORDS, PACK.monsters)
    with pytest.raises(ContentValidationError):
        kernel.Scene(content="monsters.json")
    with pytest.raises(TypeError, match="int"):
        kernel.Scene(content=[7])


def test_the_desk_varies_tunes_and_shows():
    battle = {"monsters": [{"template_id": "ogre", "count_fixed": 3}], "runs": 10}
    low, high = tenfoot.ask({"query": "vary", "vary": "level=1,6", **battle})["rows"]
    assert low["results"]["wins"] < high["results"]["wins"]
    tuned = tenfoot.ask({"query": "tune", "win_percent": 50, "runs": 4, "within_percent": 50}, VAULT)
    assert tuned["reached"] and tuned["before"]["runs"] > 0
    assert "Regeneration" in tenfoot.ask({"query": "show", "name": "troll"})["entries"][0]
    assert tenfoot.ask({"query": "map"}, VAULT)["map"] == tenfoot.draw_maps(VAULT)
    assert "line_of_sight" in tenfoot.ask({"query": "map", "form": "uvtt"}, VAULT)["map"]
    road = tenfoot.bundled_adventure("the-salt-road")
    assert tenfoot.ask({"query": "simulate_campaign", "runs": 1}, road)["parties"] == 1
    with pytest.raises(ContentValidationError, match="campaign"):
        tenfoot.ask({"query": "simulate_campaign"}, VAULT)
