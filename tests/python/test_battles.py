"""What a program can do about a fight: wrap the usual policies, add a house rule, and look ahead."""

import copy
from pathlib import Path

import pytest
from msgspec.structs import replace

import tenfoot
from tenfoot import ContentValidationError, GameSession, HouseRule, HouseRuling, Party, SessionMode, Visibility
from tenfoot import commands as do
from tenfoot.battle import NpcPartyPolicy, ScriptedPolicy, start_battle
from tenfoot.encounter import end_encounter, start_encounter

VAULT = tenfoot.load_adventure(Path(__file__).parents[1] / "fixtures/adventures/vault.json")
PARTY = Party.ready(level=5, seed=1)
CALM = {"party_aware": True, "monsters_aware": True, "pinned_stance": do.ReactionResult.FRIENDLY}


def inside(seed=3, **options):
    game = GameSession.new(PARTY, VAULT, seed=seed, **options)
    game.execute(do.EnterDungeon(dungeon_id="vault"))
    return game


def battle(monsters=None, feet=5, **options):
    game = inside(**options)
    start_encounter(game, monsters or {"ogre": 4}, distance_feet=feet, **CALM)
    start_battle(game)
    return game


def fight(game, rounds=1):
    events = []
    while game.mode == SessionMode.BATTLE and (rounds := rounds - 1) >= 0:
        events += game.execute(game.legal().commands[0]).events
    return events


def of_type(event_type, events):
    return [event for event in events if event.event_type == event_type]


class Usual:
    def choose(self, group, dice):
        return (NpcPartyPolicy if group.adventurers else ScriptedPolicy)().choose(group, dice)


@pytest.mark.parametrize("monster", ["goblin", "red_dragon", "hellhound_3", "troll", "manticore", "medium", "rivals"])
def test_the_wrapped_default_fights_as_the_default_does(monster):
    game = inside()
    if monster == "rivals":
        assert game.execute(do.SpawnNpcParty(party_kind="expert", distance_feet=30)).accepted
    else:
        start_encounter(game, {monster: 3}, distance_feet=30, **CALM)
    game.execute(do.StartBattle())
    wrapped = copy.copy(game)
    wrapped.set_policy(Usual())
    assert fight(wrapped, 4) == fight(game, 4) != []


def test_a_wrapper_changes_a_part_of_the_default():
    class GangUp(ScriptedPolicy):
        def choose(self, group, dice):
            return [replace(action, target_id=group.front_rank[0]) for action in super().choose(group, dice)]

    game = battle()
    game.set_policy(GangUp())
    victims = {one.defender_id for one in of_type("attack_rolled", fight(game, 2)) if "monster" in one.attacker_id}
    assert victims == {game.view().party[0].id}
    game.set_policy(NpcPartyPolicy())
    with pytest.raises(ValueError, match="ScriptedPolicy"):
        fight(game)


def test_the_helpers_open_and_close_an_encounter_and_are_logged():
    game = inside()
    with pytest.raises(tenfoot.TenfootError) as raised:
        start_battle(game)
    assert raised.value.faults[0].code == "session.command.wrong_mode"
    start_encounter(game, {"goblin": 2, "orc": "1d2"}, distance_feet=tenfoot.battle.MELEE_RANGE_FEET, **CALM)
    assert [group.in_reach for group in game.encounter.groups] == [True, True]
    assert [event.code for event in start_battle(game, party_free_round=True)] == ["battle.started"]
    assert game.encounter.free_round
    assert "encounter.ended" in [event.code for event in end_encounter(game, "evaded")]
    assert not game.mode.terminal and SessionMode.VICTORY.terminal
    assert tenfoot.replay(game.save()) is None
    assert (tenfoot.battle.FIGHTER_FRONTAGE_FEET, tenfoot.battle.FLEE_EXIT_FEET) == (5, 120)
    assert (tenfoot.battle.NPC_PARTY_MORALE, tenfoot.encounter.PURSUIT_ROUND_CAP) == (9, 30)


class Blessed(HouseRule):
    """The party always hits, for a die more, and is never hit."""

    def on_attack(self, attack, dice):
        return HouseRuling(hit=attack.attacker.in_party)

    def on_damage(self, hit, dice):
        return HouseRuling(damage=hit.damage + 10 + dice.roll("1d6").total)


def test_a_house_rule_has_its_say_is_named_in_the_save_and_replays():
    game = battle({"zombie": 12})
    game.set_house_rule(Blessed())
    events = fight(game, 2)
    assert {(one.attacker_id[:7], one.code) for one in of_type("attack_rolled", events)} == {
        ("charact", "combat.attack.hit"),
        ("monster", "combat.attack.missed"),
    }
    assert min(one.amount for one in of_type("damage_dealt", events)) > 11
    assert tenfoot.replay(game.save(), [Blessed()]) is None
    with pytest.raises(tenfoot.TenfootError, match="Blessed"):
        tenfoot.replay(game.save())
    with pytest.warns(tenfoot.ContentWarning, match="Blessed"):
        GameSession.load(game.save())


def test_a_house_rule_binds_a_scene_a_copy_a_fork_a_sample_and_a_simulation():
    scene = tenfoot.kernel.Scene(1, house_rule=Blessed())
    hero, rat = scene.add(PARTY.members[0]), scene.add("normal_rat")
    assert "combat.death.died" in [event.code for event in copy.copy(scene).attack(hero, rat, bonus=-30)]
    game = battle()
    game.set_house_rule(Blessed())
    for other in copy.copy(game), game.fork(1), game.sample(1):
        assert min(one.amount for one in of_type("damage_dealt", fight(other))) > 11
    results = tenfoot.simulate(monsters={"ogre": 6}, bot="reckless", house_rule=Blessed(), runs=5, seed=1)
    assert (results.wins, results.assumptions["rules"]) == (5, ["house rule: Blessed"])
    with pytest.warns(tenfoot.ContentWarning, match="Blessed"):
        assert tenfoot.replay(results.game(0).save(), [Blessed()]) is None


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda game: 1 / 0, ZeroDivisionError, "zero"),
        (lambda game: HouseRuling(damage=3), ContentValidationError, "damage step"),
        (lambda game: HouseRuling(die=21), ContentValidationError, "die"),
        (lambda game: True, ContentValidationError, "Mistaken"),
        (lambda game: game.execute(do.SetFlag(key="hit", value=True)), ValueError, "cannot change"),
        (lambda game: game.set_house_rule(None), ValueError, "cannot change"),
    ],
)
def test_a_house_rules_mistake_undoes_the_round(mistake, error, cause, history):
    class Mistaken(HouseRule):
        def on_attack(self, attack, dice):
            return mistake(game)

    game = battle(history=history)
    before = game.save()
    game.set_house_rule(Mistaken())
    with pytest.raises(error, match=cause):
        fight(game)
    game.set_house_rule(None)
    assert game.save() == before


def test_a_house_rule_cannot_use_the_scene_that_asks_it():
    class Meddling(HouseRule):
        def on_attack(self, attack, dice):
            scene.damage(attack.defender.id, 1)

    scene = tenfoot.kernel.Scene(1, house_rule=Meddling())
    with pytest.raises(ContentValidationError, match="cannot use"):
        scene.attack(scene.add("orc"), scene.add("ogre", hit_points=9))
    assert scene.hit_points("monster-0002") == 9
    with pytest.raises(TypeError, match="instance"):
        scene.set_house_rule(Meddling)


def test_a_fork_is_the_same_game_on_other_dice():
    game = battle()
    before, fork = game.save(), game.fork(1)
    assert fork.view() == game.view()
    foreseen = fight(fork, 2)
    assert foreseen == fight(game.fork(1), 2) != fight(game.fork(2), 2)
    assert game.save() == before
    assert foreseen != fight(game, 2)
    assert tenfoot.replay(fork.save()) is None


def test_a_sample_depends_on_no_secret():
    def ogre_of(hit_points, seed):
        game = inside(seed)
        calm = {"party_aware": True, "monsters_aware": True, "stance": do.ReactionResult.FRIENDLY}
        game.execute(
            do.SpawnMonsters(template_id="ogre", count_fixed=1, hit_points=[hit_points], distance_feet=5, **calm)
        )
        start_battle(game)
        return game

    weak, strong = ogre_of(5, seed=3), ogre_of(33, seed=4)
    assert weak.encounter == strong.encounter
    assert fight(weak.sample(1), 9) == fight(strong.sample(1), 9) != fight(strong.sample(2), 9)
    assert fight(weak.fork(1), 9) != fight(strong.fork(1), 9)
    assert weak.sample(1).view(Visibility.REFEREE) == strong.sample(1).view(Visibility.REFEREE)
    with pytest.raises(ContentValidationError, match="encounter"):
        inside().sample(1)


def test_a_bot_plays_samples_out_and_they_follow_the_runs_seed():
    class Dreamer(tenfoot.Bot):
        def __init__(self):
            self.dreams = []

        def act(self, table):
            self.dreams.append(fight(table.sample(), 2))
            table.play(table.legal(do.ResolveBattleRound).commands[0])

    bots = Dreamer(), Dreamer()
    trial = {"monsters": {"orc": 4}, "distance_feet": 5, "runs": 2, "seed": 1}
    results = [tenfoot.simulate(bot=bot, **trial).rows for bot in bots]
    assert results[0] == results[1]
    assert bots[0].dreams == bots[1].dreams and all(bots[0].dreams)
