"""Saves, by name, in one folder that several servers may share. A model never names a path."""

import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from ..errors import TenfootError
from ..session import Instalment

_AUTOSAVE = re.compile(r"auto-\d{8}-\d{4}-[0-9a-f]+", re.IGNORECASE)
# Writers take turns, so they can share one name, and any draft that a writer finds was left by a crash.
_DRAFT = ".tenfoot-draft"
# No file of the user's own is likely to end so.
_ADVENTURE = ".adventure.txt"


class _Document(msgspec.Struct):
    kind: str


def _is_save(text: bytes) -> bool:
    try:
        return msgspec.json.decode(text, type=_Document).kind == "save"
    except ValueError:
        return False


class Shelf:
    def __init__(self, folder: Path) -> None:
        """Makes the folder and clears what a crash left in it. Raises `OSError` if it cannot be written to."""
        self._folder = folder
        with self._my_turn():
            (folder / _DRAFT).touch()
            (folder / _DRAFT).unlink()
            # Version 1.0.0 gave each draft a folder of its own.
            for draft in list(folder.glob("tmp????????/draft")):
                with suppress(OSError):
                    if list(draft.parent.iterdir()) == [draft]:
                        draft.unlink()
                        draft.parent.rmdir()

    def names(self) -> list[str]:
        """The latest first."""
        saves = filter(Path.is_file, self._folder.glob("*.json"))
        return [path.stem for path in sorted(saves, key=os.path.getmtime, reverse=True)]

    def adventures(self) -> list[str]:
        return sorted(path.name.removesuffix(_ADVENTURE) for path in self._folder.glob(f"*{_ADVENTURE}"))

    def read_adventure(self, name: str) -> bytes | None:
        path = self._path(name).with_suffix(_ADVENTURE)
        return path.read_bytes() if path.is_file() else None

    def keep_adventure(self, name: str, words: str, overwrite: bool) -> None:
        with self._my_turn():
            if self.read_adventure(name) is not None and not overwrite:
                raise TenfootError("There is an adventure of that name. Choose another, or pass overwrite: true.")
            self._write(self._path(name).with_suffix(_ADVENTURE), words.encode())

    def read(self, name: str) -> bytes | None:
        try:
            return self._path(name).read_bytes()
        except FileNotFoundError:
            return None

    def read_log(self, name: str) -> bytes:
        """An autosave's logs are in a file beside it, which each move only adds to."""
        try:
            return self._log_path(name).read_bytes()
        except FileNotFoundError:
            return b""

    def name_autosave(self, mark: str) -> str:
        """`mark` is hexadecimal, and finds it again."""
        return time.strftime("auto-%Y%m%d-%H%M-") + mark

    def find_autosave(self, mark: str) -> str | None:
        return next(filter(_AUTOSAVE.fullmatch, (path.stem for path in self._folder.glob(f"*-{mark}.json"))), None)

    def advance(self, autosave: str, before: bytes | None, after: Instalment, *, starts_log: bool) -> bool:
        """False, with nothing written, if another server has replaced `before`."""
        with self._my_turn():
            if self.read(autosave) not in (before, None):
                return False
            if after.log and starts_log:
                self._write(self._log_path(autosave), after.log)
            elif after.log:
                with self._log_path(autosave).open("ab") as log:
                    log.write(after.log)
                    log.flush()
                    os.fsync(log.fileno())
            self._write(self._path(autosave), after.save)
        return True

    def keep(self, name: str, save: bytes, overwrite: bool) -> None:
        if _AUTOSAVE.fullmatch(name):
            raise TenfootError("Names of that form are for autosaves. Choose another, such as 'before-the-pit'.")
        with self._my_turn():
            if (present := self.read(name)) and not _is_save(present):
                raise TenfootError("A file that is not a save has that name. Choose another.")
            if present is not None and not overwrite:
                raise TenfootError("There is a save of that name. Choose another, or pass overwrite: true.")
            self._write(self._path(name), save)

    @contextmanager
    def _my_turn(self) -> Iterator[None]:
        self._folder.mkdir(parents=True, exist_ok=True)
        folder = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)

    def _log_path(self, name: str) -> Path:
        return self._path(name).with_suffix(".json.log")

    def _write(self, path: Path, save: bytes) -> None:
        """A crash or a full disk leaves the last save of that name whole. A link and a mode are kept."""
        path = path.resolve()
        draft = path.with_name(_DRAFT)
        draft.unlink(missing_ok=True)
        try:
            with draft.open("xb") as file:
                with suppress(FileNotFoundError):
                    shutil.copymode(path, draft)
                file.write(save)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        if not re.fullmatch(r"\w[\w -]{0,49}", name):
            raise TenfootError(
                "A save's name is up to 50 letters, digits, spaces and hyphens, such as 'before-the-pit'."
            )
        return self._folder / f"{name}.json"
