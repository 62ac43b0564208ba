"""A battle round by round, first against monsters with a policy of their own, and then as the book plays them."""

from tenfoot import Dice, GameSession, MonsterAction, MonsterGroup, Party, SessionMode
from tenfoot.adventures import Adventure, DungeonSpec, LevelSpec, TownSpec
from tenfoot.commands import Action, BattleDeclaration, EngageBattle, EnterDungeon, ResolveBattleRound, SpawnMonsters


class Timid:
    """They keep their distance."""

    def choose(self, group: MonsterGroup, dice: Dice) -> list[MonsterAction]:
        return [MonsterAction(monster_id=monster, kind="hold") for monster in group.monster_ids]


one_cell = LevelSpec(number=1, width=1, height=1, entrance=(0, 0))
adventure = Adventure(
    name="A Cupboard", town=TownSpec(name="Millbrook"), dungeons=[DungeonSpec(id="d", levels=[one_cell])]
)
game = GameSession.new(Party.ready(["fighter", "fighter"], seed=7), adventure, seed=7)
game.set_policy(Timid())
game.execute(EnterDungeon(dungeon_id="d"))
game.execute(SpawnMonsters(template_id="goblin", count_fixed=2, distance_feet=30))
game.execute(EngageBattle())

assert game.encounter
everyone_holds = [BattleDeclaration(character_id=member, action=Action.HOLD) for member in game.encounter.declarers]
game.execute(ResolveBattleRound(declarations=everyone_holds))
assert game.encounter.groups[0].distance_feet == 30

# One command is one round, with an order for each member who can act. The legal list has them all.
game.set_policy(None)
while game.mode == SessionMode.BATTLE:
    orders = [choices[0] for choices in game.legal().declarations.values()]
    print(*game.narrate(game.execute(ResolveBattleRound(declarations=orders))), sep="\n")
