"""Seeded dice."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from . import _core
from ._wire import choose_seed

T = TypeVar("T")


class Roll(NamedTuple):
    """What some dice came to."""

    total: int
    faces: list[int]


class Dice:
    """One named stream of one seed. It rolls what osrlib's stream of that name rolls. It can be copied and pickled."""

    def __init__(self, seed: int | None = None, stream: str = "adjudication") -> None:
        self._dice = _core.Dice(str(choose_seed(seed)), stream)

    @classmethod
    def _lent(cls, dice: _core.Dice) -> "Dice":
        lent = cls.__new__(cls)
        lent._dice = dice
        return lent

    def roll(self, expression: str) -> Roll:
        """Such as `3d6`, `d%`, `1d4-1` or `2d6x10`."""
        return Roll(*self._dice.roll(expression))

    def pick(self, choices: Sequence[T]) -> T:
        """One of them, by one roll."""
        return choices[self._dice.pick(len(choices))]

    def __copy__(self) -> "Dice":
        return self._lent(self._dice.copy())
