"""Adventures from other tools' maps."""

from functools import cached_property

from . import _core
from ._wire import Record, choose_seed, decode
from .documents import Source, load_adventure, read_source
from .model import Adventure


class Imported(Record, frozen=True, kw_only=True, dict=True):
    """An adventure that was made from a map."""

    name: str
    words: str
    """The adventure, in the adventure language."""
    rooms: int
    losses: tuple[str, ...]
    """What could not be carried over as it was."""

    @cached_property
    def adventure(self) -> Adventure:
        return load_adventure(self.words.encode())


def import_map(source: Source, *, stock: bool = False, level: int = 1, seed: int | None = None) -> Imported:
    """From Watabou's One Page Dungeon or donjon. With `stock`, its rooms are filled for a party of that `level`."""
    made: Imported = decode(_core.import_map(*read_source(source, ""), stock, level, str(choose_seed(seed))), Imported)
    return made
