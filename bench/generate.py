"""Times the generator on one thread: `generate.py [--runs N] [--peer PYTHON SCRIPT]`.

With `--peer`, that script times osrlib first, and prints its figures as JSON: `medium_ms` is for 34 rooms.
"""

import argparse
import json
import subprocess
import time
from collections.abc import Callable

import tenfoot

SIZES = {"small": 13, "medium": 34, "large": 75, "tenfold": 340}


def milliseconds(work: Callable[[int], object], runs: int) -> float:
    started = time.process_time()
    for seed in range(runs):
        work(seed)
    return round(1000 * (time.process_time() - started) / runs, 2)


def time_size(rooms: int, runs: int) -> dict[str, float]:
    def stocked(seed: int) -> tenfoot.Generated:
        return tenfoot.generate(rooms=rooms, seed=seed, tune=False)

    def tuned(seed: int) -> tenfoot.Generated:
        return tenfoot.generate(rooms=rooms, level=(1, 3, 7)[seed % 3], seed=seed, threads=1)

    return {
        "stocked_ms": milliseconds(stocked, runs),
        "loaded_ms": milliseconds(lambda seed: tenfoot._core.Adventure(stocked(seed).words.encode(), ""), runs // 4),
        "tuned_ms": milliseconds(tuned, max(3, 2 * runs // rooms)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "SCRIPT"))
    arguments = parser.parse_args()
    peer = json.loads(subprocess.check_output([*arguments.peer, str(arguments.runs)])) if arguments.peer else {}
    tenfoot.generate(tune=False)  # Loads the catalog and the words.
    for size, rooms in SIZES.items():
        ours = time_size(rooms, arguments.runs)
        print(json.dumps({"rooms": rooms, "osrlib_ms": peer.get(f"{size}_ms"), **ours}), flush=True)


if __name__ == "__main__":
    main()
