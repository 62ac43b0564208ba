"""How many die under each bot in some mixed fights: `python3 bench/fights.py [--runs N] [BOT...]`."""

import argparse
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# By the level of a ready party of six.
FIGHTS = {
    1: ["goblin:6", "orc:5", "skeleton:4,zombie:2", "ogre:1,kobold:4", "zombie:1,hobgoblin:6"],
    2: ["ogre:2", "ghoul:3", "bugbear:2,goblin:6"],
    3: ["owl_bear:1,normal_wolf:4", "wight:1,skeleton:6", "gnoll:8,medium:2"],
    4: ["troll:1,orc:8", "minotaur:2"],
    5: ["hellhound_5:2,ogre:3", "harpy:3,bugbear:4"],
    6: ["hill_giant:2,dire_wolf:4"],
    7: ["white_dragon:2", "troll:4,ghoul:4"],
    8: ["manticore:3,gnoll:8"],
    9: ["fire_giant:3,hellhound_7:2", "chimera:2,ogre:6"],
}


def play(engine: str, bot: str, level: int, monsters: str, runs: int) -> tuple[float, float]:
    """The deaths in an average run, and the rate of wins."""
    fight = ["--monsters", monsters, "--level", str(level), "--bot", bot, "--runs", str(runs), "--seed", "1"]
    done = subprocess.run([engine, "simulate", "battle", "--json", *fight], capture_output=True, check=True)
    tally = json.loads(done.stdout)
    return tally["deaths"] / runs, tally["wins"] / runs


def row(label: str, results: list[tuple[float, float]]) -> str:
    return f"{label:30}" + "".join(f"{deaths:8.2f} die {wins:4.0%} won" for deaths, wins in results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["careful", "tactician"])
    parser.add_argument("--runs", type=int, default=150)
    parser.add_argument("--engine", default=str(ROOT / "build/tenfoot"))
    options = parser.parse_args()
    print(" " * 30 + "".join(f"{bot:>21}" for bot in options.bots))
    table = []
    for level, fights in FIGHTS.items():
        for monsters in fights:
            table.append([play(options.engine, bot, level, monsters, options.runs) for bot in options.bots])
            print(row(f"{level} {monsters}", table[-1]), flush=True)
    columns = list(zip(*table, strict=True))
    print(
        row("On average", [(sum(d for d, _ in one) / len(one), sum(w for _, w in one) / len(one)) for one in columns])
    )


if __name__ == "__main__":
    main()
