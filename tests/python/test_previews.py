import pytest

import tenfoot
from tenfoot import commands


@pytest.fixture
def battle():
    game = tenfoot.GameSession.new(None, tenfoot.bundled_adventure(), seed=1, ruleset={"combat_mode": "tactical"})
    game.choose("set_out")
    game.execute(commands.SpawnMonsters(template_id="zombie", count_fixed=1, stance="indifferent", party_aware=True))
    field = commands.Battlefield(width=20, height=9)
    assert game.execute(commands.SetBattlefield(battlefield=field, party_anchor=(3, 4), monster_anchor=(7, 4))).accepted
    game.execute(commands.EngageBattle())
    return game


def test_a_previewed_move_is_accepted_and_a_refused_preview_says_why(battle):
    with pytest.raises(tenfoot.TenfootError, match="must be declared first"):
        battle.preview_tactical_turn("character-0001")
    assert any(one.spell_id for one in battle.preview_tactical_declaration().declarations)
    battle.execute(commands.DeclareTacticalRound())
    member = battle.encounter.tactical.to_act[-1]
    move = battle.preview_tactical_turn(member).moves[-1]
    assert battle.execute(commands.MoveCombatant(character_id=member, path=move.path)).accepted
    assert move.square in [figure.square for figure in battle.encounter.tactical.figures]


def test_a_policy_says_which_square_a_monster_makes_for(battle):
    class Aside:
        def choose(self, group, dice):
            return [tenfoot.MonsterAction(monster_id=one, kind="hold", to=(7, 2)) for one in group.monster_ids]

    battle.set_policy(Aside())
    battle.execute(commands.DeclareTacticalRound())
    battle.execute(commands.EndTacticalTurn())
    assert tuple(battle.encounter.tactical.figures[-1].square) == (7, 2)
