"""Generates dungeons for three party levels, and tries each afresh: `survey_dungeons.py [SEEDS [RUNS [ROOMS...]]]`.

Each is checked, and played on seeds that had no part in tuning it. It fails unless all are sound and 95% are within ten
points of the rate.
"""

import sys
import time

import tenfoot

RATE = 0.67


def survey(rooms: int, level: int, seeds: int, runs: int) -> list[tuple[bool, float]]:
    """For each dungeon, whether it is sound, and how far it is from the rate."""
    found = []
    seconds = 0.0
    for seed in range(seeds):
        started = time.process_time()
        made = tenfoot.generate(rooms=rooms, level=level, win_rate=RATE, seed=1000 * level + seed, threads=1)
        seconds += time.process_time() - started
        checked = tenfoot.check(made.words.encode())
        sound = checked.verdict == "winnable" and all(one.severity == "note" for one in checked.findings)
        miss = tenfoot.simulate(made.adventure, runs=runs, seed=0, threads=1, rows=False).wins / runs - RATE
        found.append((sound, abs(miss)))
        if not sound or abs(miss) > 0.1:
            print(f"{made.words.splitlines()[0]}: {checked.verdict}, {miss:+.0%}", file=sys.stderr)
    misses = [miss for _, miss in found]
    print(
        f"{rooms} rooms, level {level}: {sum(sound for sound, _ in found)} of {seeds} sound, "
        f"{sum(miss <= 0.1 for miss in misses)} within ten points, mean miss {100 * sum(misses) / seeds:.1f}, "
        f"{seconds / seeds:.2f} s each",
        flush=True,
    )
    return found


def main(seeds: int = 30, runs: int = 300, *sizes: int) -> int:
    sizes = sizes or (13, 34, 75)
    found = [one for rooms in sizes for level in (1, 3, 7) for one in survey(rooms, level, seeds, runs)]
    near = sum(miss <= 0.1 for _, miss in found)
    return 0 if all(sound for sound, _ in found) and near >= 0.95 * len(found) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
