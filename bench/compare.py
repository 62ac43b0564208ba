"""Times Tenfoot and osrlib back to back, on one core, and prints the ratios.

    python3 bench/compare.py --osrlib PYTHON

PYTHON is an interpreter that has osrlib 2.0.0. Each figure is the best of several tries, taken in turn with the other
side's, so that a busy machine slows both alike.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TRIES = 5

Argument = str | Path | int

OSRLIB_COPY = """
import copy, json, sys, time
from osrlib.core.character import party_from_document
from osrlib.crawl.adventure import Adventure
from osrlib.crawl.commands import EnterDungeon
from osrlib.crawl.party import Party
from osrlib.crawl.session import GameSession
adventure = Adventure.model_validate(json.load(open(sys.argv[1]))["payload"])
party = Party(members=party_from_document(json.load(open(sys.argv[2]))))
session = GameSession.new(party, adventure, seed=0)
session.execute(EnterDungeon(dungeon_id=adventure.dungeons[0].id))
started = time.perf_counter()
for _ in range(int(sys.argv[3])):
    copy.deepcopy(session)
print(int(sys.argv[3]) / (time.perf_counter() - started))
"""


def output_of(command: Sequence[Argument]) -> Any:
    return json.loads(subprocess.run([str(word) for word in command], check=True, capture_output=True).stdout)


def start_up(command: Sequence[Argument]) -> float:
    """Starts a second."""
    started = time.perf_counter()
    subprocess.run([str(word) for word in command], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    return 1 / (time.perf_counter() - started)


def best_of(*sides: Callable[[], float]) -> list[float]:
    tries = [[side() for side in sides] for _ in range(TRIES)]
    return [max(column) for column in zip(*tries, strict=True)]


def show(what: str, ours: float, theirs: float) -> None:
    print(f"{what:<44}{ours:>12,.0f}{theirs:>10,.1f}{ours / theirs:>10,.1f}", flush=True)


def compare(engine: Path, osrlib: Path, python: Path | None, shared: Path, party: Path) -> None:
    bench, adventures = shared / "bench", shared / "adventures"
    reference: list[Argument] = [engine, "simulate", "battle", "--adventure", bench / "arena.json"]
    reference += ["--party", bench / "party.json", "--rules", bench / "rules.json"]
    reference += ["--monsters", "goblin:6", "--distance", 5, "--bot", "stand"]

    def simulated(command: list[Argument], runs: int, threads: int = 1) -> Any:
        return output_of([*command, "--seed", 0, "--runs", runs, "--threads", threads, "--json"])

    def rate(command: list[Argument], runs: int, threads: int = 1) -> Callable[[], float]:
        return lambda: float(runs / simulated(command, runs, threads)["seconds"])

    ours, theirs = simulated(reference, 2000), output_of([osrlib, bench / "peer_battles.py", 2000])
    if (ours["wins"], ours["rounds"]) != (theirs["wins"], theirs["rounds"]):
        raise SystemExit(f"The checksums differ: {ours['wins']} wins in {ours['rounds']} rounds, against {theirs}")
    print(f"Both win {ours['wins']} of 2000 battles, in {ours['rounds']} rounds.\n")
    print(f"{'a second':<44}{'Tenfoot':>12}{'osrlib':>10}{'ratio':>10}")

    peer, plain, told, delves, both = best_of(
        lambda: float(output_of([osrlib, bench / "peer_battles.py", 300])["battles_per_second"]),
        rate(reference, 300_000),
        rate([*reference, "--events"], 100_000),
        rate([engine, "simulate", "adventure", adventures / "minimod.json", "--party", party], 5_000),
        rate(reference, 600_000, threads=2),
    )
    show("reference battles", plain, peer)
    show("reference battles, with every event", told, peer)
    show("delves of minimod, against osrlib's battles", delves, peer)

    if python:
        from_python: list[Argument] = [python, ROOT / "bench/from_python.py", bench, 2000]
        tries = [output_of(from_python) for _ in range(TRIES)]
        if tries[0]["rounds"] != ours["rounds"]:
            raise SystemExit(f"From Python, the battles take {tries[0]['rounds']} rounds.")
        show("reference battles, a Python call a command", max(one["driven"] for one in tries), peer)
        show("reference battles, by tenfoot.simulate", max(one["simulated"] for one in tries), peer)

    def osrlib_game(adventure: str, copies: int) -> list[Argument]:
        return [osrlib, "-c", OSRLIB_COPY, adventures / adventure, party, copies]

    figures = output_of([engine, "bench", "--json", "--adventure", adventures / "chaotic-caves.json"])
    [peer_copies] = best_of(lambda: float(output_of(osrlib_game("chaotic-caves.json", 10))))
    show("copies of a game in the Caves", figures["copies_per_second"], peer_copies)
    run: list[Argument] = [engine, "run", adventures / "mill.json", "--party", party, "--seed", 0]
    show("starts", *best_of(lambda: start_up(run), lambda: start_up(osrlib_game("mill.json", 0))))

    print(f"\nTwo threads, on {os.cpu_count()} cores: {both / plain:.2f} times one.")
    growth = figures["steps_among_150_rooms_per_second"] / figures["steps_among_1500_rooms_per_second"]
    print(f"A step among ten times the rooms: {growth:.2f} times the cost.")


def compare_travel_and_the_grid(engine: Path, osrlib: Path, shared: Path) -> None:
    def days(side: int) -> float:
        return float(max(one[f"days_on_a_map_of_{side}_per_second"] for one in ours))

    def grid_battles(combatants: int) -> float:
        return float(max(one[f"grid_battles_of_{combatants}_per_second"] for one in ours))

    ours, theirs, their_grid = [], [], []
    for _ in range(TRIES):
        ours.append(output_of([engine, "bench", "--json"]))
        theirs.append(output_of([osrlib, shared / "bench/peer_travel.py", 60])["days_per_second"])
        their_grid.append(output_of([osrlib, shared / "bench/peer_tactical.py", 40]))
    show("battles on a grid", grid_battles(10), max(one["battles_per_second"] for one in their_grid))
    in_its_engine = 1000 / min(one["engine_ms_per_battle"] for one in their_grid)
    show("the same, against only osrlib's engine", grid_battles(10), in_its_engine)
    print(f"A battle of 200 on a grid: {grid_battles(10) / grid_battles(200):.0f} times the cost of one of 10.")
    show("days of travel", days(21), max(theirs))
    print(f"A day on a map of 99 by 99: {days(21) / days(99):.2f} times the cost.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--osrlib", type=Path, required=True, metavar="PYTHON")
    parser.add_argument(
        "--osrlib-4", type=Path, metavar="PYTHON", help="one that has 4.3.0, to time travel and the grid too"
    )
    parser.add_argument("--python", type=Path, help="an interpreter that has Tenfoot, to time that too")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/tenfoot")
    parser.add_argument(
        "--shared", type=Path, default=ROOT.parent / "shared", help="the reference battle and adventures"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        party = Path(folder) / "party.json"
        # It uses nothing that osrlib 2.0.0 lacks, but that opens no later schema.
        sheets = output_of([options.engine, "party", "--level", 5, "--seed", 1]) | {"schema_version": 4}
        party.write_text(json.dumps(sheets))
        compare(options.engine, options.osrlib, options.python, options.shared, party)
    if options.osrlib_4:
        compare_travel_and_the_grid(options.engine, options.osrlib_4, options.shared)


if __name__ == "__main__":
    main()
