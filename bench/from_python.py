"""Times the reference battle from Python, command by command and through `simulate`: `from_python.py FOLDER RUNS`."""

import json
import sys
import time
from pathlib import Path

import msgspec

import tenfoot
from tenfoot import GameSession, SessionMode
from tenfoot.commands import EngageBattle, EnterDungeon, ResolveBattleRound, SpawnMonsters
from tenfoot.model import Action, BattleDeclaration

GOBLINS = SpawnMonsters(template_id="goblin", count_fixed=6, distance_feet=5)


def rounds_fought(game: GameSession) -> int:
    game.execute(EnterDungeon(dungeon_id="d"))
    game.execute(GOBLINS)
    if game.mode == SessionMode.ENCOUNTER:
        game.execute(EngageBattle())
    rounds = 0
    while game.mode == SessionMode.BATTLE and (encounter := game.encounter):
        goblins = encounter.groups[0]
        action, target = (Action.ATTACK, goblins.id) if goblins.in_reach else (Action.HOLD, None)
        orders = [
            BattleDeclaration(character_id=one, action=action, target_group_id=target) for one in encounter.declarers
        ]
        game.execute(ResolveBattleRound(declarations=orders))
        rounds += 1
    return rounds


def main(folder: Path, runs: int) -> None:
    arena, party = tenfoot.load_adventure(folder / "arena.json"), tenfoot.Party.load(folder / "party.json")
    rules = msgspec.json.decode((folder / "rules.json").read_bytes(), type=tenfoot.Ruleset)
    started = time.process_time()
    rounds = sum(rounds_fought(GameSession.new(party, arena, seed=seed, ruleset=rules)) for seed in range(runs))
    driven = time.process_time()
    many = 100 * runs
    tenfoot.simulate(
        arena,
        party=party,
        ruleset=rules,
        monsters={"goblin": 6},
        distance_feet=5,
        bot="stand",
        runs=many,
        threads=1,
        rows=False,
    )
    rates = {"driven": runs / (driven - started), "simulated": many / (time.process_time() - driven)}
    print(json.dumps({"rounds": rounds, **rates}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
