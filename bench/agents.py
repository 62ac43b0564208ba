"""Times what an agent calls from Python, in processor time: `agents.py [calls | environments]`."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

import tenfoot
from tenfoot import GameSession, Party

TRIES = 5
Call = Callable[[GameSession], object]
CALLS: dict[str, Call] = {
    "`view()`": GameSession.view,
    "`legal()`": GameSession.legal,
    '`legal("move_party")`': lambda game: game.legal("move_party"),
}


def microseconds_by_mode(call: Call) -> dict[str, float]:
    """The median of one call after each command of some games of `careful`'s."""
    adventure, party = tenfoot.bundled_adventure(), Party.ready(level=3, seed=1)
    played = tenfoot.simulate(adventure, party=party, runs=3, seed=1)
    taken: dict[str, list[int]] = defaultdict(list)
    for run in range(played.runs):
        game = GameSession.new(party, adventure, seed=1 + run, history=False)
        for command in played.game(run).command_log:
            if command.source:
                continue
            game.execute(command)
            started = time.thread_time_ns()
            call(game)
            taken[game.mode].append(time.thread_time_ns() - started)
    return {mode: median(taken[mode]) / 1000 for mode in ("exploring", "battle", "town")}


def time_calls(calls: dict[str, Call]) -> None:
    print("| Microseconds | Exploring | In battle | In town |\n|---|---|---|---|")
    for name, call in calls.items():
        tries = [microseconds_by_mode(call) for _ in range(TRIES)]
        print(f"| {name} | " + " | ".join(f"{min(one[mode] for one in tries):.0f}" for mode in tries[0]) + " |")


def time_environments(name: str, party: Party) -> None:
    import numpy as np

    from tenfoot.gym import BattleVectorEnv

    foes = {"goblin": 6}
    envs = BattleVectorEnv(256, foes, distance_feet=5, party=party)
    strike = np.full((envs.num_envs, len(party.members)), envs.action_names.index("strike 0"))

    def simulate() -> int:
        return tenfoot.simulate(
            monsters=foes, distance_feet=5, party=party, bot="stand", runs=20_000, seed=1, threads=1, rows=False
        ).rounds

    def step() -> int:
        before = envs.rounds
        envs.reset(seed=1)
        for _ in range(200):
            envs.step(strike)
        return envs.rounds - before

    def rate(fight: Callable[[], int]) -> float:
        started = time.process_time()
        return fight() / (time.process_time() - started)

    native, stepped = map(max, zip(*((rate(simulate), rate(step)) for _ in range(TRIES)), strict=True))
    print(f"| {name} | {native:,.0f} | {stepped:,.0f} | {stepped / native:.0%} |")


if __name__ == "__main__":
    if "environments" not in sys.argv:
        time_calls(CALLS)
    if "calls" not in sys.argv:
        print("\n| Rounds a second | `simulate`, as `stand` | 256 environments | Share |\n|---|---|---|---|")
        time_environments("Four fighters", Party.ready(["fighter"] * 4, level=1, seed=1))
        time_environments("The usual six, with spells and oil", Party.ready(level=1, seed=1))
