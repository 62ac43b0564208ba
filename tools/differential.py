"""Plays new games on Tenfoot and on osrlib, and groups by kind the places where they differ.

    python3 tools/differential.py --osrlib PYTHON [--games N] [--seed FIRST] 2> differences.jsonl

Each seed has its own party and rules. Most commands come from Tenfoot's legal list. After a difference Tenfoot loads
osrlib's save, and the game goes on. Every kind should be in docs/from-osrlib.md; the two replies of each difference
go to standard error. The formation limit is off, since only Tenfoot holds monsters to it.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# How often each command is chosen, when it is legal. Any other has a weight of 1.
WEIGHTS = {"move_party": 30, "open_door": 30, "force_door": 20, "use_stairs": 10, "take_treasure": 50}
WEIGHTS |= {"enter_dungeon": 10, "engage_battle": 5, "pick_lock": 9, "inspect_treasure": 9, "sell_treasure": 9}
WEIGHTS |= {"use_feature": 0, "recruit": 0}  # osrlib lacks them.
SWITCHES = ["variable_weapon_damage", "thac0_arithmetic", "weapon_reload", "aoe_friendly_fire", "deprivation_penalties"]

Json = dict[str, Any]


class Engine:
    def __init__(self, program: list[str], *game: str) -> None:
        arguments = [*program, "run", *game, "--referee"]
        self.process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, request: Json) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply: Json = json.loads(self.process.stdout.readline())
        return reply

    def close(self) -> None:
        self.process.communicate()


def leap(adventure: Json, dice: random.Random) -> Json:
    """To any room, since a random walk stays near the entrance."""
    dungeon = dice.choice(adventure["dungeons"])
    level = dice.choice(dungeon["levels"])
    cell = dice.choice(dice.choice(level["areas"])["cells"])
    place = {"dungeon_id": dungeon["id"], "level_number": level["number"], "position": cell, "facing": "north"}
    return {"command_type": "place_party", "location": {"kind": "dungeon", **place}}


def choose_order(orders: list[Json], groups: list[Json], dice: random.Random) -> Json:
    order = orders[0] if dice.random() < 0.8 else dice.choice(orders)
    # Unless a spell covers an area, osrlib wants its targets one by one.
    aimed_at = [group for group in groups if order["action"] == "cast" and group["id"] == order["target_group_id"]]
    foes = [foe["id"] for group in aimed_at for foe in group["members"]]
    return order | {"targets": foes[: dice.choice([1, 1, 3])]} if foes else order


def choose(legal: Json, groups: list[Json], adventure: Json, sent: list[Json], dice: random.Random) -> Json:
    if sent and dice.random() < 0.05:
        return dice.choice(sent[-20:])  # It may well be refused by now.
    if legal["declarations"] and dice.random() < 0.95:
        orders = [choose_order(each, groups, dice) for each in legal["declarations"].values()]
        return {"command_type": "resolve_battle_round", "declarations": orders}
    kinds: dict[str, list[Json]] = defaultdict(list)
    for command in legal["commands"]:
        kinds[command["command_type"]].append(command)
    if "turn_party" in kinds and dice.random() < 0.06:
        return leap(adventure, dice)
    [kind] = dice.choices(list(kinds), [WEIGHTS.get(kind, 1) for kind in kinds])
    return dice.choice(kinds[kind])


def mismatches(theirs: Any, ours: Any, path: str = "") -> Iterator[str]:
    """Each is named without its values, unless those are codes. Ours may have more fields."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        if theirs.get("code") != ours.get("code"):
            yield f"{theirs.get('code')} against our {ours.get('code')}"
        for key, value in theirs.items():
            yield from mismatches(value, ours.get(key), f"{theirs.get('code', path)}/{key}")
    elif isinstance(theirs, list) and isinstance(ours, list):
        nothing: Json = {}
        for one, other in zip_longest(theirs, ours, fillvalue=nothing):
            yield from mismatches(one, other, path)
    elif theirs != ours and theirs is not None:
        yield path


def gist(reply: Json, codes: set[str]) -> Json:
    """As the recorded games are compared: the first rejection, and the events that osrlib knows."""
    if "error" in reply:
        return {"rejections": [{"code": "error"}], "events": []}
    return {"rejections": reply["rejections"][:1], "events": [e for e in reply["events"] if e["code"] in codes]}


def play(options: argparse.Namespace, seed: int, scratch: Path) -> Iterator[str | None]:
    """For each command, the kind of difference, or None if the two agreed."""
    dice = random.Random(seed)
    codes = set((options.shared / "conformance/event-codes.txt").read_text().split())
    path = dice.choice(sorted((options.shared / "adventures").glob("*.json")))
    adventure = json.loads(path.read_bytes())["payload"]
    party, rules, save = (scratch / name for name in ("party.json", "rules.json", "save.json"))
    party.write_bytes(subprocess.check_output([options.engine, "party", f"--level={2 + seed % 5}", f"--seed={seed}"]))
    flags: Json = {switch: dice.random() < 0.5 for switch in SWITCHES}
    flags["encumbrance"] = dice.choice(["none", "basic", "detailed"])
    flags["xp_award_timing"] = dice.choice(["on_return", "immediate"])
    rules.write_text(json.dumps(flags | {"formation_width_limit": False}))
    game = [str(path), "--party", str(party), "--rules", str(rules), "--seed", str(seed)]
    ours, theirs = (
        Engine([options.engine], *game),
        Engine([options.osrlib, str(options.shared / "conformance/peer.py")], *game),
    )

    sent: list[Json] = []
    kind = None
    while len(sent) < options.length and (legal := ours.ask({"query": "legal"}))["commands"]:
        groups = ours.ask({"query": "view"})["encounter"]["groups"] if legal["declarations"] else []
        # A fight that has gone differently would mostly do so again, so the party retreats.
        command = legal["commands"][-1] if kind and groups else choose(legal, groups, adventure, sent, dice)
        sent.append(command)
        expected = theirs.ask(command)
        # A dry run is enough to compare a refusal, and keeps the two in step.
        reply = ours.ask({"query": "check", "command": command} if expected.get("rejections") else command)
        kind = next(mismatches(gist(expected, codes), gist({"events": []} | reply, codes)), None)
        yield kind
        if kind:
            where = {
                "kind": kind,
                "seed": seed,
                "step": len(sent),
                "foes": [group["label"] for group in groups],
                "sent": command,
            }
            print(json.dumps(where | {"osrlib": expected, "ours": reply}), file=sys.stderr)
        if kind and not expected.get("rejections"):
            save.write_text(json.dumps(theirs.ask({"query": "save"})))
            ours.close()
            ours = Engine([options.engine], str(save))
    ours.close()
    theirs.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--osrlib", required=True, metavar="PYTHON")
    parser.add_argument("--engine", default=str(ROOT / "build/tenfoot"))
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--length", type=int, default=300, help="the most commands in a game")
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    counts: Counter[str | None] = Counter()
    first_seen: dict[str | None, str] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(options.seed, options.seed + options.games):
            for step, kind in enumerate(play(options, seed, Path(scratch)), start=1):
                counts[kind] += 1
                first_seen.setdefault(kind, f"seed {seed}, command {step}")
    agreed = counts.pop(None, 0)
    print(f"In {options.games} games, {agreed} commands agreed and {counts.total()} differed.")
    for kind, count in counts.most_common():
        print(f"{count:5} {kind} ({first_seen[kind]})")


if __name__ == "__main__":
    main()
