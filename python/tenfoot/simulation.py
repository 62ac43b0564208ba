"""Having a bot play a battle or an adventure many times."""

import copy
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import msgspec

from . import _core
from ._wire import choose_seed, encode
from .bots import Bot, Driver
from .documents import Party, loaded_or_plain
from .house_rules import HouseRule, callback_for
from .messages import spawning
from .model import Adventure, Ruleset
from .packs import Content, pack_text
from .session import GameSession

BotName = Literal["careful", "reckless", "stand", "random", "tactician"]

COLUMNS = ("outcome", "rounds", "commands", "deaths", "hit_points_lost", "spells_spent", "xp", "gold", "turns")
OUTCOMES = ("won", "wiped_out", "retired", "stalled", "lost")

_SEEDS = 1 << 128
_MOST_RUNS = 10**12


@dataclass(frozen=True)
class Scenario:
    """What is to be played, in a form that can be sent to another machine."""

    adventure: Adventure | None
    party: Party | None
    classes: Sequence[str]
    level: int | None
    retainers: int
    ruleset: Ruleset | None
    spawn: bytes | None
    dungeon: str
    avoid: Sequence[str]
    bot: BotName | Bot
    pack: bytes
    house_rule: HouseRule | None

    @classmethod
    def of(
        cls,
        adventure: Adventure | None,
        *,
        monsters: Mapping[str, int | str] | None = None,
        distance_feet: int | None = None,
        party: Party | None = None,
        classes: Sequence[str] = (),
        level: int | None = None,
        retainers: int = 0,
        ruleset: Ruleset | None = None,
        dungeon: str = "",
        avoid: str | Sequence[str] = (),
        bot: BotName | Bot = "careful",
        content: Content = (),
        house_rule: HouseRule | None = None,
    ) -> "Scenario":
        if not adventure and not monsters:
            raise ValueError("give an adventure, or monsters to fight")
        if party and (classes or level):
            raise ValueError("give a party, or classes and a level, but not both")
        spawn = encode(spawning(monsters, distance_feet)) if monsters else None
        avoided, pack = [avoid] if isinstance(avoid, str) else avoid, pack_text(content)
        return cls(adventure, party, classes, level, retainers, ruleset, spawn, dungeon, avoided, bot, pack, house_rule)

    def staged(self) -> _core.Scenario:
        adventure = loaded_or_plain(self.adventure)
        name, driver = (self.bot, None) if isinstance(self.bot, str) else (type(self.bot).__name__, Driver(self.bot))
        party, rules = self.party._loaded if self.party else None, encode(self.ruleset) if self.ruleset else None
        return _core.Scenario.new(
            adventure.with_pack(self.pack) if self.pack else adventure,
            party,
            list(self.classes),
            self.level,
            self.retainers,
            rules,
            self.spawn,
            self.dungeon,
            list(self.avoid),
            name,
            driver,
            callback_for(self.house_rule),
        )

    def for_one_task(self) -> "Scenario":
        """Tasks may share a process, but must not share a bot."""
        return replace(self, bot=copy.deepcopy(self.bot))

    def play(
        self, seed: int, runs: int, threads: int, rows: bool, target_error: float | None = None
    ) -> tuple[bytes, bytes]:
        return self.staged().run(str(seed), runs, target_error, threads, rows)


class Results:
    """What a simulation came to. Printing it gives the summary of `tenfoot simulate`."""

    def __init__(self, scenario: Scenario, first_seed: int, tally: bytes, runs: bytes) -> None:
        self._scenario, self._tally, self._runs = scenario, tally, runs
        self.first_seed = first_seed
        self.tally: dict[str, Any] = msgspec.json.decode(tally)
        """Every count, as `tenfoot simulate --json` prints them."""
        self.runs: int = self.tally["runs"]
        self.wins: int = self.tally["wins"]
        self.wipes: int = self.tally["wipes"]
        self.retired: int = self.tally["retired"]
        self.stalls: int = self.tally["stalls"]
        self.losses: int = self.tally["losses"]
        self.endings: dict[str, int] = {
            ": ".join(filter(None, (one["outcome"], one["name"]))): one["runs"] for one in self.tally["endings"]
        }
        """How many runs came to each, such as `"won: Wake the children"` or `"wiped_out"`."""
        self.assumptions: dict[str, Any] = self.tally["assumptions"]
        """The `bot` and `party`, and lists of unusual `rules`, `avoided`, `riddles_solved` and `not_run`."""
        self.rounds: int = self.tally["rounds"]
        self.win_rate = self.wins / self.runs
        self.win_rate_interval: tuple[float, float] = tuple(self.tally["win_rate_interval"])

    @cached_property
    def rows(self) -> list[dict[str, int | str]]:
        """One for each run, ready for `pandas.DataFrame`. Its seed was `first_seed + run`."""
        numbers, width = memoryview(self._runs).cast("q").tolist(), len(COLUMNS)
        runs = (dict(zip(COLUMNS, numbers[at : at + width], strict=True)) for at in range(0, len(numbers), width))
        return [{"run": index, **run, "outcome": OUTCOMES[run["outcome"]]} for index, run in enumerate(runs)]

    def game(self, run: int) -> GameSession:
        """One of the runs, played again with its logs, to be saved or looked into."""
        return GameSession.load(self._scenario.staged().record(str((self.first_seed + run) % _SEEDS)))

    def report_html(self) -> str:
        """One page, with charts, maps and advice. Other bots play the same seeds for it, which takes a while."""
        return self._scenario.staged().report(self._tally, str(self.first_seed), True)

    def __str__(self) -> str:
        return self._scenario.staged().report(self._tally, str(self.first_seed), False)

    def __repr__(self) -> str:
        return f"<Results: {self.wins} of {self.runs} won>"


def _spread(
    scenario: Scenario, executor: Executor, seed: int, runs: int, share: int, rows: bool
) -> tuple[bytes, bytes]:
    scenario.staged()  # So that a mistake is raised once, and here.
    futures = [
        executor.submit(scenario.for_one_task().play, (seed + done) % _SEEDS, min(share, runs - done), 1, rows)
        for done in range(0, runs, share)
    ]
    try:
        tallies, parts = zip(*(future.result() for future in futures), strict=True)
    finally:
        for future in futures:
            future.cancel()
    return _core.merge(list(tallies)), b"".join(parts)


def simulate(
    adventure: Adventure | None = None,
    *,
    monsters: Mapping[str, int | str] | None = None,
    distance_feet: int | None = None,
    party: Party | None = None,
    classes: Sequence[str] = (),
    level: int | None = None,
    retainers: int = 0,
    ruleset: Ruleset | None = None,
    dungeon: str = "",
    avoid: str | Sequence[str] = (),
    bot: BotName | Bot = "careful",
    content: Content = (),
    house_rule: HouseRule | None = None,
    runs: int | None = None,
    target_error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    rows: bool = True,
    executor: Executor | None = None,
    runs_per_task: int | None = None,
) -> Results:
    """Plays the adventure; or, given `monsters` such as `{"goblin": 6, "ogre": "1d2"}`, one battle with them.

    Run `i` is an ordinary game on `seed + i`, so neither `threads` nor `executor` changes the result. There are 1,000
    unless `runs` or `target_error` says otherwise. With no `party`, each run rolls one of `classes` and `level`.
    It starts with as many `retainers`, fighters of the first level, as are asked for and its CHA allows. The bot is
    refused each choice in `avoid`: a feature, one of its uses, an area, a level, a door or stairs. A bot or a house
    rule in Python keeps it to one thread.

    The GIL is released meanwhile. An `executor` gets the seeds in tasks of `runs_per_task`. Without `rows`, only the
    totals are kept, and memory does not grow with the runs.
    """
    if executor and target_error:
        raise ValueError("an executor needs a fixed number of runs, and not a target_error")
    if any(number is not None and not number > 0 for number in (runs, target_error, threads, runs_per_task)):
        raise ValueError("runs, target_error, threads and runs_per_task must be above 0")
    scenario = Scenario.of(
        adventure,
        monsters=monsters,
        distance_feet=distance_feet,
        party=party,
        classes=classes,
        level=level,
        retainers=retainers,
        ruleset=ruleset,
        dungeon=dungeon,
        avoid=avoid,
        bot=bot,
        content=content,
        house_rule=house_rule,
    )
    seed, runs = choose_seed(seed), runs or (_MOST_RUNS if target_error else 1_000)
    if executor:
        return Results(scenario, seed, *_spread(scenario, executor, seed, runs, runs_per_task or -(-runs // 64), rows))
    return Results(scenario, seed, *scenario.play(seed, runs, threads or 0, rows, target_error))
