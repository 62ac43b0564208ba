"""Plays new games on Tenfoot and on osrlib, and tallies where each first goes differently.

    python3 tools/differential.py --osrlib PYTHON [--games N] [--seed FIRST]

Commands are drawn from Tenfoot's legal list. Every kind of difference should be a line of docs/adaptations. The two
replies that differ go to standard error. The formation limit is off, since only Tenfoot holds monsters to it.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LONGEST_GAME = 400
# How often each command is chosen, when it is legal. Any other is one that osrlib lacks, or that gets nowhere.
WEIGHTS = {
    "move_party": 40,
    "open_door": 30,
    "force_door": 20,
    "use_stairs": 20,
    "take_treasure": 50,
    "enter_dungeon": 30,
}
WEIGHTS |= {"resolve_battle_round": 1, "engage_battle": 6, "parley": 1, "evade": 1, "wait": 1, "travel_to_town": 1}
WEIGHTS |= {
    "search": 1,
    "listen_at_door": 2,
    "pick_lock": 9,
    "inspect_treasure": 9,
    "light_source": 1,
    "sell_treasure": 9,
}

Json = dict[str, Any]


def ask(engine: "subprocess.Popen[str]", request: Json) -> Json:
    assert engine.stdin and engine.stdout
    print(json.dumps(request), file=engine.stdin, flush=True)
    reply: Json = json.loads(engine.stdout.readline())
    return reply


def choose(legal: Json, dice: random.Random) -> Json | None:
    kinds: dict[str, list[Json]] = defaultdict(list)
    for command in legal["commands"]:
        if command["command_type"] in WEIGHTS:
            kinds[command["command_type"]].append(command)
    if not kinds:
        return None
    [kind] = dice.choices(list(kinds), [WEIGHTS[kind] for kind in kinds])
    return kinds[kind][0] if kind == "resolve_battle_round" else dice.choice(kinds[kind])


def mismatches(theirs: Any, ours: Any, path: str) -> Iterator[tuple[str, str]]:
    """Ours may have more fields."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in sorted(theirs, key=lambda key: key != "code"):
            yield from mismatches(theirs[key], ours.get(key), f"{path}/{key}")
    elif isinstance(theirs, list) and isinstance(ours, list):
        for place in range(max(len(theirs), len(ours))):
            one, other = (side[place] if place < len(side) else {"code": "nothing"} for side in (theirs, ours))
            yield from mismatches(one, other, f"{path}/{one.get('code', '') if isinstance(one, dict) else ''}")
    elif theirs != ours and theirs is not None:
        yield path, f"{theirs} against our {ours}"


def play(commands: Sequence[Sequence[str]], codes: set[str], seed: int) -> tuple[int, tuple[str, str] | None]:
    """How many commands agreed, and the difference that ended the game."""
    dice = random.Random(seed)
    with ExitStack() as stack:
        ours, theirs = (
            stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
            for command in commands
        )
        for step in range(LONGEST_GAME):
            if not (command := choose(ask(ours, {"query": "legal"}), dice)):
                return step, None
            reply = ask(ours, command)
            reply["events"] = [event for event in reply["events"] if event["code"] in codes]
            expected = ask(theirs, command)
            for path, values in mismatches(expected, reply, command["command_type"]):
                print(json.dumps({"seed": seed, "sent": command, "osrlib": expected, "ours": reply}), file=sys.stderr)
                return step, (path + (f": {values}" if path.endswith("code") else ""), values)
    return LONGEST_GAME, None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--osrlib", required=True, metavar="PYTHON")
    parser.add_argument("--engine", default=str(ROOT / "build/tenfoot"))
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    conformance = options.shared / "conformance"
    codes = set((conformance / "event-codes.txt").read_text().split())
    adventures = sorted((options.shared / "adventures").glob("*.json"))
    agreed, kinds = 0, defaultdict(list)
    for seed in range(options.seed, options.seed + options.games):
        adventure = adventures[seed % len(adventures)]
        game = ["run", str(adventure), "--party", str(conformance / "parties/delves_company.json")]
        game += ["--seed", str(seed), "--rules", str(options.shared / "bench/rules.json"), "--referee"]
        steps, difference = play(
            [[options.engine, *game], [options.osrlib, str(conformance / "peer.py"), *game]], codes, seed
        )
        agreed += steps
        if difference:
            kinds[difference[0]].append(f"{adventure.name}, seed {seed}, command {steps + 1}: {difference[1]}")
    print(f"{agreed} commands agreed. {sum(map(len, kinds.values()))} of {options.games} games ended in a difference.")
    for kind, games in sorted(kinds.items()):
        print(f"{len(games):4} {kind}\n       {games[0]}")


if __name__ == "__main__":
    main()
