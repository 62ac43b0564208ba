"""The adventures on offer."""

from collections.abc import Iterable
from pathlib import Path

from .. import Adventure, bundled_adventure, load_adventure
from ..documents import BUNDLED


def read_shelf(files: Iterable[str]) -> dict[str, Adventure]:
    """By id, which is the file's name without its ending. The bundled adventures come last."""
    shelf: dict[str, Adventure] = {}
    for file in map(Path, files):
        if file.stem in shelf:
            raise ValueError(f"{file}: another adventure's file is also called {file.stem}; rename one")
        # Games of it may be under way, which a stricter version must not lock out.
        shelf[file.stem] = load_adventure(file, stored=True)
    for name in BUNDLED:
        shelf.setdefault(name, bundled_adventure(name))
    return shelf
