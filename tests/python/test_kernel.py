import copy
import pickle

import msgspec
import pytest

import tenfoot
from tenfoot import ContentValidationError, Dice, Party, kernel
from tenfoot.kernel import Duration, Knack, Modifier, Scene
from tenfoot.model import (
    Ability,
    Condition,
    DamageKey,
    ModifierKind,
    ReactionResult,
    SaveCategory,
    Terrain,
    ThiefSkill,
    TimeUnit,
)

BRUNHILD = "Brunhild: fighter 3, 13 9 9 9 9 18, hp 20, sword"
ODO = "Odo: magic-user 5, 9 9 9 9 9 9, hp 15, spells sleep and magic missile and fire ball"


@pytest.fixture
def scene():
    return Scene(seed=1)


def codes(events):
    return [event.code for event in events]


def test_scores_are_rolled_before_the_class_is_chosen_on_the_same_dice():
    dice = Dice(7, "character_creation")
    scores = kernel.roll_scores(dice)
    stepwise = kernel.create_character(name="Hild", class_id="fighter", scores=scores, dice=dice)
    assert stepwise == kernel.create_character(name="Hild", class_id="fighter", dice=Dice(7, "character_creation"))
    assert "dwarf" in kernel.classes_for(scores | {"con": 9})
    assert "dwarf" not in kernel.classes_for(scores | {"con": 8})
    with pytest.raises(ContentValidationError):
        kernel.create_character(name="Hild", class_id="dwarf", scores=scores | {"con": 8})
    with pytest.raises(ContentValidationError, match="scores"):
        kernel.create_character(name="Hild", class_id="fighter", scores={"str": 12})


def test_modifiers_are_the_books():
    assert [kernel.modifiers(score).modifier for score in (3, 5, 8, 12, 13, 17, 18)] == [-3, -2, -1, 0, 1, 2, 3]
    with pytest.raises(ContentValidationError, match="18"):
        kernel.modifiers(19)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_duplicate_of_a_scene_or_of_dice_goes_on_alike(duplicate):
    scene, dice = Scene(3, content="monster Mud hound: like wolf, ML 10"), Dice(3)
    hero, hound, troll = scene.add_character(BRUNHILD), scene.add("Mud hound"), scene.add("troll")
    rival = scene.add_character(ODO, foe=True)
    scene.attach(hero, "nap", condition=Condition.ASLEEP, duration=Duration(amount=2, unit=TimeUnit.ROUND))
    scene.damage(troll, 5)
    scene.morale("pack", score=11)
    dice.roll("3d6")

    def go_on(scene):
        events = [scene.advance(5), scene.attack(hero, hound), scene.attack(troll, rival)]
        return events, scene.morale("pack", score=11), scene.events, scene.creatures(), scene.document()

    other, other_dice, before = duplicate(scene), duplicate(dice), scene.document()
    outcome = go_on(other)
    assert scene.document() == before
    assert go_on(scene) == outcome
    assert other_dice.roll("9d20") == dice.roll("9d20")


def test_its_english_names_who_did_what(scene):
    hero, ogre = scene.add_character(BRUNHILD), scene.add("ogre")
    for attacker, defender in (hero, ogre), (ogre, hero):
        [line, *_] = scene.narrate(scene.attack(attacker, defender))
        assert "Brunhild" in line and "ogre" in line.lower() and "-000" not in line


def test_checks_and_skills_pass_at_or_under_their_chance(scene):
    thief = scene.add_character("Pim: thief 1, 18 9 9 12 9 9")
    for _ in range(40):
        passed = scene.ability_check(thief, Ability.DEX, modifier=2)
        assert passed == (scene.events[0].roll + 2 <= 12)
        lock = scene.skill(thief, ThiefSkill.OPEN_LOCKS)
        assert (lock.chance, lock.sides, lock.passed) == (15, 100, lock.roll <= 15)
    assert scene.attempt(thief, Knack.FORCE_DOOR).chance == 5
    assert scene.skill(thief, ThiefSkill.PICK_POCKETS, victim_level=7).chance == 10
    assert not scene.skill(scene.add_character(BRUNHILD), ThiefSkill.OPEN_LOCKS).passed


def test_reaction_initiative_and_morale(scene):
    hero, goblin = scene.add_character(BRUNHILD), scene.add("goblin")
    assert scene.reaction(hero, modifier=8) == ReactionResult.FRIENDLY
    assert scene.events[0].modifier == 10
    order = scene.initiative(hero, goblin, "rats")
    totals = {entry.key: entry.total for entry in scene.events[0].entries}
    assert [totals[one] for one in order] == sorted(totals.values(), reverse=True)
    held = [scene.morale(goblin, new_battle=True) for _ in range(200)]
    assert 95 < sum(held) < 140  # 7 or under is 58%.
    while sum(scene.morale("band", score=7, new_battle=first) for first in (True, False)) < 2:
        pass
    assert all(scene.morale("band", score=3) for _ in range(20))


def test_a_cleric_turns_and_destroys_the_undead(scene):
    cleric = scene.add_character("Ysane: cleric 4, holy symbol")
    skeleton, orc = scene.add("skeleton"), scene.add("orc")
    scene.turn_undead(cleric)
    assert (scene.creature(skeleton).living, scene.creature(orc).conditions) == (False, [])


def test_a_spell_is_spent_and_its_effect_ends_with_the_clock(scene):
    odo, goblin = scene.add_character(ODO), scene.add("goblin")
    scene.cast(odo, "sleep", goblin, mode="hd_budget")
    [effect] = scene.creature(goblin).effects
    assert Condition.ASLEEP in scene.creature(goblin).conditions
    with pytest.raises(ContentValidationError) as raised:
        scene.cast(odo, "sleep", goblin)
    assert raised.value.faults[0].code == "magic.cast.not_memorized"
    scene.advance(effect.remaining_rounds - 1)
    assert scene.creature(goblin).conditions
    scene.advance(1)
    assert not scene.creature(goblin).conditions
    assert scene.clock_rounds == effect.remaining_rounds


def test_spells_are_learnt_and_prepared(scene):
    odo = scene.add_character("Odo: magic-user 1, spells sleep")
    with pytest.raises(ContentValidationError):
        scene.learn(odo, "light_mu")
    scene.award_xp(odo, 4_000)
    scene.learn(odo, "magic_missile")
    scene.prepare(odo, "magic_missile", "magic_missile")
    ogre = scene.add("ogre", hit_points=30)
    scene.cast(odo, "magic_missile", ogre)
    assert 23 <= scene.hit_points(ogre) <= 28
    assert len(scene.character(odo).memorized_spells) == 1


@pytest.mark.parametrize("reverse", [False, True])
def test_every_spell_is_cast_or_refused_and_the_scene_still_loads(reverse):
    start = Scene(5)
    caster, friend = start.add_character(ODO), start.add_character(BRUNHILD)
    foe = start.add("orc")
    worked = set()
    for spell, entry in kernel.catalog("spells").items():
        for mode in {mode["mode"] for mode in entry["modes"] if mode.get("reversed", False) == reverse}:
            for targets in (), (friend,), (foe,):
                scene = copy.copy(start)
                try:
                    scene.cast(caster, spell, *targets, mode=mode, reversed=reverse, level=9, shape="wolf")
                except ContentValidationError:
                    assert scene.document() == start.document()
                    continue
                worked.add(spell)
                assert scene.narrate()
                assert Scene.load(scene.document()).advance(turns=30) == scene.advance(turns=30)
    assert len(worked) > (8 if reverse else 60)


def test_breath_deals_the_dragons_hit_points_three_times_a_day(scene):
    dragon, victim = scene.add("red_dragon", hit_points=20), scene.add("ogre", hit_points=200)
    for _ in range(3):
        before = scene.hit_points(victim)
        scene.breathe(dragon, victim)
        assert before - scene.hit_points(victim) in (10, 20)
    with pytest.raises(ContentValidationError, match="today"):
        scene.breathe(dragon, victim)
    scene.advance(days=1)
    assert scene.breathe(dragon, victim)


def test_an_effect_changes_numbers_until_it_is_released(scene):
    hero, ogre = scene.add_character(BRUNHILD), scene.add("ogre", hit_points=99)
    effect = scene.attach(hero, "rage", modifiers=[Modifier(kind=ModifierKind.ATTACK_BONUS, value=4)])
    assert scene.attack(hero, ogre)[0].modifier == 5
    scene.release(effect)
    assert scene.attack(hero, ogre)[0].modifier == 1
    assert scene.save(hero, SaveCategory.SPELLS, modifier=20)


def test_damage_heeds_defences_and_the_dead_can_be_raised(scene):
    wight = scene.add("wight", hit_points=10)
    scene.damage(wight, 4)
    scene.damage(wight, 3, keys=[DamageKey.SILVER])
    assert scene.hit_points(wight) == 7
    hero = scene.add_character(BRUNHILD)
    scene.damage(hero, "10d6+20")
    scene.cure(hero, Condition.DEAD)
    scene.heal(hero, 4)
    assert scene.hit_points(hero) == 5
    scene.remove(wight)
    assert [one.id for one in scene.creatures()] == [hero]


def test_xp_gives_one_level_and_drain_takes_it(scene):
    hero = scene.add_character(BRUNHILD)
    scene.award_xp(hero, 1_000_000)
    assert (scene.character(hero).level, scene.character(hero).xp) == (4, 15_999)
    scene.drain(hero)
    assert (scene.character(hero).level, scene.character(hero).xp) == (3, 6_000)
    scene.drain(hero, 3)
    assert not scene.creature(hero).living


def test_the_tables_give_what_can_be_added(scene):
    met = [scene.encounter(3), scene.encounter(terrain=Terrain.FOREST)]
    for group in met:
        assert group.npc_party or len([scene.add(kind) for kind in group.monster_ids]) == group.count
    rivals = [scene.add_character(one, foe=True) for one in scene.npc_party(3).members]
    assert [scene.creature(one).in_party for one in rivals] == [False] * 3
    assert scene.wanderers(2).text and scene.stock_room(2).details
    total, faces = scene.roll("3d6+1")
    assert total == sum(faces) + 1


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (lambda scene: scene.add("oger"), "ogre"),
        (lambda scene: scene.attack("character-0001", "nobody"), "nobody"),
        (lambda scene: scene.attack("character-0001", "monster-0001", distance_feet=30), "reach"),
        (lambda scene: scene.attack("monster-0001", "character-0001", routine=4), "routine"),
        (lambda scene: scene.award_xp("monster-0001", 5), "no character"),
        (lambda scene: scene.cast("character-0001", "slep"), "sleep"),
        (lambda scene: scene.cast("character-0001", "knock", level=3), "game"),
        (lambda scene: scene.turn_undead("character-0001"), "cleric"),
        (lambda scene: scene.breathe("monster-0001"), "breath"),
        (lambda scene: scene.advance(-1), "rounds"),
        (lambda scene: scene.treasure("AZ"), "A to V"),
        (lambda scene: scene.add_character("Nobody: juggler 1"), "juggler"),
        (lambda scene: scene.add_content(kernel.monsters()["orc"]), "orc"),
        (lambda scene: Scene.load(Party.ready(seed=1).document()), "scene"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(scene, rule, cause):
    scene.add_character(BRUNHILD)
    scene.add("orc")
    before = scene.document()
    with pytest.raises(ContentValidationError, match=cause):
        rule(scene)
    assert scene.document() == before


def test_a_scene_that_names_a_missing_monster_is_refused(scene):
    scene.add("orc")
    with pytest.raises(tenfoot.TenfootError, match="ork"):
        Scene.load(msgspec.json.decode(scene.document().replace(b'"orc"', b'"ork"')))
