"""A session from start to finish: modes, rejections, events, logs, and the wire."""

from tenfoot import (
    Alignment,
    ContentValidationError,
    Dice,
    Direction,
    GameSession,
    Party,
    SessionMode,
    Visibility,
    create_character,
    format_message,
    parse_any_event,
    parse_command,
)
from tenfoot.adventures import Adventure, DungeonSpec, Edge, EdgeKind, LevelSpec, TownSpec
from tenfoot.commands import AddJournalEntry, EnterDungeon, MoveParty

dice = Dice(7, "character_creation")
hild = create_character(name="Hild", class_id="fighter", alignment=Alignment.LAWFUL, dice=dice)
two_cells = LevelSpec(number=1, width=2, height=1, entrance=(0, 0), edges={"1,0:west": Edge(kind=EdgeKind.OPEN)})
adventure = Adventure(
    name="The Cellar",
    town=TownSpec(name="Millbrook", travel_turns={"cellar": 1}),
    dungeons=[DungeonSpec(id="cellar", name="Wat's Cellar", levels=[two_cells])],
)
game = GameSession.new(Party([hild]), adventure, seed=7)
east = MoveParty(direction=Direction.EAST)

# A command knows when it applies. At any other time it is refused, which costs nothing and is not logged.
assert MoveParty.allowed_modes == {SessionMode.EXPLORING}
[refusal] = game.execute(east).rejections
print(format_message(refusal))
assert (refusal.code, game.clock_rounds, game.event_log) == ("session.command.wrong_mode", 0, [])

game.execute(EnterDungeon(dungeon_id="cellar"))
step = game.execute(east)
assert step.accepted
print(*game.narrate(step))

# `source` says on whose behalf a command was sent. It is kept in the log, and no rule reads it.
game.execute(AddJournalEntry(text="Something creaks overhead.", source="trigger:floorboards"))
assert game.command_log[-1].source == "trigger:floorboards"
print(game.view(Visibility.PLAYER).journal[-1].text)

# What a later version might send is passed over, but a known message that is broken is an error.
assert parse_command(east.to_dict()) == east
assert parse_any_event(step.events[0].to_dict()) == step.events[0]
assert parse_command({"command_type": "juggle"}) is None
try:
    parse_command({"command_type": "move_party"})
except ContentValidationError as error:
    print(error)
else:
    raise SystemExit("a move with no direction was accepted")
