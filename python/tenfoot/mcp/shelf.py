"""Saves, by name, in one folder. A model never names a path."""

import os
import re
import tempfile
from pathlib import Path

from ..errors import TenfootError
from ..session import GameSession


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        """The latest first."""
        return [path.stem for path in sorted(self._folder.glob("*.json"), key=os.path.getmtime, reverse=True)]

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def put(self, name: str, game: GameSession) -> None:
        """A crash or a full disk leaves the last save of that name whole."""
        path = self._path(name)
        self._folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                file.write(game.save())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)

    def take(self, name: str) -> GameSession:
        if not self.has(name):
            raise TenfootError(f"There is no save of that name. The latest are: {self.names()[:20]}")
        return GameSession.load(self._path(name))

    def _path(self, name: str) -> Path:
        if not re.fullmatch(r"\w[\w -]{0,49}", name):
            raise TenfootError(
                "A save's name is up to 50 letters, digits, spaces and hyphens, such as 'before-the-pit'."
            )
        return self._folder / f"{name}.json"
