"""Times what an agent calls from Python, by processor time, and keeps the best of some tries: `agents.py`."""

import time
from collections.abc import Callable, Iterator

import tenfoot
from tenfoot import GameSession, Party, SessionMode
from tenfoot.commands import EngageBattle, EnterDungeon, MoveParty

TRIES = 7


def seconds(work: Callable[[], object], times: int) -> float:
    def once() -> float:
        started = time.process_time()
        for _ in range(times):
            work()
        return (time.process_time() - started) / times

    return min(once() for _ in range(TRIES))


def moments() -> Iterator[tuple[str, GameSession]]:
    game = GameSession.new(Party.ready(level=3, seed=1), tenfoot.bundled_adventure(), seed=1, history=False)
    yield "In town", game
    game.execute(next(one for one in game.legal().commands if isinstance(one, EnterDungeon)))
    yield "At the entrance", game
    for _ in range(30):
        game.choose("explore")
        if game.mode != SessionMode.EXPLORING:
            break
    if game.mode == SessionMode.ENCOUNTER:
        game.execute(EngageBattle())
    yield f"In {game.mode}", game


def time_calls() -> None:
    print("| Microseconds | `view()` | `legal()` | `legal(MoveParty)` | Commands listed |\n|---|---|---|---|---|")
    for name, game in moments():
        calls = game.view, game.legal, lambda game=game: game.legal(MoveParty)
        figures = " | ".join(f"{seconds(call, 300) * 1e6:.1f}" for call in calls)
        print(f"| {name} | {figures} | {len(game.legal().commands)} |")


def time_environments(name: str, party: Party) -> None:
    import numpy as np

    from tenfoot.gym import BattleVectorEnv

    foes, runs, steps = {"goblin": 6}, 20_000, 200

    def simulate() -> int:
        return tenfoot.simulate(
            monsters=foes, distance_feet=5, party=party, bot="stand", runs=runs, seed=1, threads=1, rows=False
        ).rounds

    envs = BattleVectorEnv(256, foes, distance_feet=5, party=party)
    strike = np.full((256, len(party.members)), envs.action_names.index("strike 0"))

    def step() -> int:
        before = envs.rounds
        envs.reset(seed=1)
        for _ in range(steps):
            envs.step(strike)
        return envs.rounds - before

    native, stepped = simulate() / seconds(simulate, 1), step() / seconds(step, 1)
    print(f"| {name} | {native:,.0f} | {stepped:,.0f} | {stepped / native:.0%} |")


if __name__ == "__main__":
    time_calls()
    print("\n| Rounds a second | `simulate` | 256 environments | Share |\n|---|---|---|---|")
    time_environments("Four fighters", Party.ready(["fighter"] * 4, level=1, seed=1))
    time_environments("The usual six, with spells and oil", Party.ready(level=1, seed=1))
