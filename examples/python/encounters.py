"""Meeting monsters: a reaction, a parley, an attitude fixed in advance, and a referee's ending."""

from tenfoot import Alignment, Dice, GameSession, Party, SessionMode, create_character
from tenfoot.adventures import Adventure, DungeonSpec, Edge, EdgeKind, LevelSpec, TownSpec
from tenfoot.commands import EncounterOutcome, EndEncounter, EnterDungeon, Parley, ReactionResult, SpawnMonsters

hild = create_character(name="Hild", class_id="fighter", alignment=Alignment.LAWFUL, dice=Dice(7, "character_creation"))
two_cells = LevelSpec(number=1, width=2, height=1, entrance=(0, 0), edges={"1,0:west": Edge(kind=EdgeKind.OPEN)})
town = TownSpec(name="Millbrook", travel_turns={"cellar": 1})
adventure = Adventure(name="The Cellar", town=town, dungeons=[DungeonSpec(id="cellar", levels=[two_cells])])


def meet_goblins(stance: ReactionResult | None = None) -> GameSession:
    game = GameSession.new(Party([hild]), adventure, seed=7)
    game.execute(EnterDungeon(dungeon_id="cellar"))
    opening = game.execute(SpawnMonsters(template_id="goblin", count_fixed=2, distance_feet=30, stance=stance))
    print(*game.narrate(opening))
    return game


# Spawning rolls surprise and a reaction. On this seed the goblins do not much care, as in osrlib.
game = meet_goblins()
assert game.encounter and game.encounter.stance == ReactionResult.INDIFFERENT
print(*game.narrate(game.execute(Parley(character_id=game.view().party[0].id))))

# A referee can say how they feel, and how it ends. Either way, an encounter takes a turn.
game = meet_goblins(ReactionResult.FRIENDLY)
opened = game.clock_rounds
print(*game.narrate(game.execute(EndEncounter(outcome=EncounterOutcome.EVADED))))
assert (game.mode, game.clock_rounds - opened) == (SessionMode.EXPLORING, 60)
