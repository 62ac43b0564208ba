"""New dungeons, each with a plot, a proof that it can be won, and the odds that were asked for."""

import datetime
from collections.abc import Callable
from functools import cached_property
from typing import Literal

from . import _core
from ._wire import Record, choose_seed, decode, encode
from .documents import load_adventure
from .model import Adventure

Theme = Literal["crypt", "caves", "settlement", "mine", "temple", "tower"]

Progress = Callable[[int, int, int], object]
"""It is told which stocking is being tried, from 1, and its runs and wins so far. It may raise, to give up."""


class GeneratedSite(Record, frozen=True, kw_only=True):
    """A dungeon of a new region."""

    name: str
    at: str
    level: int
    runs: int
    wins: int


class GenerationOptions(Record, frozen=True, kw_only=True):
    rooms: int
    depth: int
    level: int
    theme: Theme | None
    win_rate: float
    seed: int | str
    """A string of digits, if it is above 2^53."""
    tune: bool
    region: bool = False
    size: int | None = None
    dungeons: int | None = None


class Generated(Record, frozen=True, kw_only=True, dict=True):
    """A new dungeon, and what was measured of it."""

    name: str
    words: str
    """The adventure, in the adventure language."""
    options: GenerationOptions
    """`generate(**options.to_dict())` makes it again."""
    scenario: str
    loops: int
    gates: int
    hidden_rooms: int
    proved: bool
    """The checker found a way to win, and nothing to warn of."""
    runs: int
    """How often the careful bot played it as it now is."""
    wins: int
    stalls: int
    """The runs that it had not finished when its commands ran out."""
    reached: bool
    """That agrees with the rate that was asked for. If not, it is the nearest found."""
    trials: int
    runs_in_all: int
    dungeons: tuple[GeneratedSite, ...] = ()
    """A region's, easiest first. The counts above are their sums."""

    @cached_property
    def adventure(self) -> Adventure:
        return load_adventure(self.words.encode())


def _made(options: bytes, threads: int, progress: Progress | None) -> Generated:
    made: Generated = decode(_core.generate(options, threads, progress or (lambda *_: None)), Generated)
    return made


def generate(
    *,
    rooms: int = 20,
    depth: int | None = None,
    level: int = 1,
    theme: Theme | None = None,
    win_rate: float = 0.67,
    seed: int | str | None = None,
    tune: bool = True,
    region: bool = False,
    size: int | None = None,
    dungeons: int | None = None,
    threads: int = 0,
    progress: Progress | None = None,
) -> Generated:
    """A dungeon of so many `rooms` in all, on `depth` levels, for a party of that `level`.

    With `region=True` it is a hex map, `size` columns wide, with so many such `dungeons` for rising levels.

    With `tune=False` it is mapped and stocked, but neither proved nor played. `threads` makes no difference to the
    result. Raises `ContentValidationError` for options that are out of bounds.
    """
    digits = seed if isinstance(seed, str) else str(choose_seed(seed))
    options = {"rooms": rooms, "depth": depth, "level": level, "theme": theme, "win_rate": win_rate, "tune": tune}
    options |= {"region": region, "size": size, "dungeons": dungeons}
    return _made(encode(options | {"seed": digits}), threads, progress)


def dungeon_of_the_day(
    date: datetime.date | None = None, *, threads: int = 0, progress: Progress | None = None
) -> Generated:
    """The one that everybody gets on that date; by default, today's."""
    return _made(_core.dungeon_of_the_day(f"{date or datetime.date.today():%Y-%m-%d}"), threads, progress)
