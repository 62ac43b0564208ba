"""Adventures and parties: loading, writing and checking them."""

import functools
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from . import _core
from ._wire import Envelope, Record, choose_seed, decode, encode, text_of
from .model import Adventure, Answer, Character, Menu, PartySheets

Source = os.PathLike[str] | str | bytes | Mapping[str, Any]
"""A file's path; or its contents, as bytes or as what `json.loads` made of them."""

BUNDLED = ("the-long-shift", "the-wedding-breakfast", "the-salt-road")
_LARGEST_FILE = 64 << 20


def read_source(source: Source, name: str) -> tuple[bytes, str]:
    """The text, and what messages call it."""
    if not isinstance(source, (str, os.PathLike)):
        return text_of(source), name
    with Path(source).open("rb") as file:
        # One byte too many is enough for the engine to refuse it.
        return file.read(_LARGEST_FILE + 1), os.fspath(source)


def loaded(adventure: Adventure) -> _core.Adventure:
    """The engine's form of an adventure, which is validated once and then kept with it."""
    kept: dict[str, _core.Adventure] = adventure.__dict__
    if "loaded" not in kept:
        kept["loaded"] = _core.Adventure(encode(adventure), "")
    return kept["loaded"]


def loaded_or_plain(adventure: Adventure | None) -> _core.Adventure:
    """With no adventure, it is a bare room that has the book's catalog."""
    return loaded(adventure) if adventure else _core.plain_room()


def _files_beside(source: Source) -> Callable[[str], bytes | None] | None:
    """Only a campaign that is itself a file can name others."""
    if not isinstance(source, (str, os.PathLike)):
        return None
    folder = Path(source).parent
    return lambda name: read_source(folder / name, "")[0] if (folder / name).is_file() else None


def adventure_of(engines: _core.Adventure) -> Adventure:
    adventure: Adventure = decode(engines.document(), Envelope[Adventure]).payload
    adventure.__dict__["loaded"] = engines
    return adventure


def load_adventure(source: Source, *, stored: bool = False) -> Adventure:
    """From a document of Tenfoot's or osrlib's, or a drawing. Raises `ContentValidationError`, with every fault.

    One that is `stored` has games in progress, so it may have any fault that an earlier version let pass.

    A campaign loads as its first adventure, under the campaign's name. A game of that plays the whole campaign.
    """
    engines = _core.Adventure(*read_source(source, ""), stored, _files_beside(source))
    adventure = adventure_of(engines)
    if title := engines.campaign():
        adventure = msgspec.structs.replace(adventure, name=title[0], description=title[1])
        adventure.__dict__["loaded"] = engines
    return adventure


@functools.cache
def bundled_adventure(name: str = "the-long-shift") -> Adventure:
    """`the-long-shift` or `the-wedding-breakfast`; or `the-salt-road`, the campaign that joins them."""
    if not (drawing := _core.bundled_drawing(name)):
        raise ValueError(f"no bundled adventure is called {name!r}; use {', '.join(BUNDLED)}")
    return load_adventure(drawing.encode())


def adventure_document(adventure: Adventure) -> bytes:
    """JSON that Tenfoot and osrlib's tools can open; or for a campaign, one document with all its adventures."""
    return loaded(adventure).campaign_document()


def draw_maps(adventure: Adventure, *, svg: bool = False) -> str:
    """Every level, with its secrets."""
    return loaded(adventure).draw(svg)


def print_module(adventure: Adventure, *, players: bool = False) -> str:
    """One HTML page for paper: the whole module, or a handout for the `players` that has no secrets."""
    return loaded(adventure).printed(players)


class Party:
    """Characters in marching order. Starting a game copies them, so one party can start many."""

    def __init__(self, members: Iterable[Character]) -> None:
        self._members = tuple(members)
        self._loaded = _core.Party(self.document(), "", "0")

    @property
    def members(self) -> tuple[Character, ...]:
        return self._members

    @classmethod
    def load(cls, source: Source, *, seed: int = 0, adventure: Adventure | None = None) -> "Party":
        """From a party, a character or a party state. What a state has besides its members goes into each new game.

        Or from a character on each line, with `seed` to roll what those leave out. They may name the classes, spells
        and items of `adventure`.
        """
        engines = _core.Party(*read_source(source, ""), str(seed))
        party = party_of(engines.document(loaded_or_plain(adventure)))
        if engines.is_state():
            party._loaded = engines
        return party

    @classmethod
    def ready(
        cls,
        classes: Sequence[str] = (),
        *,
        level: int | None = None,
        seed: int | None = None,
        adventure: Adventure | None = None,
    ) -> "Party":
        """Rolled, equipped and prepared. By default there are six, balanced, and of a level to suit `adventure`."""
        return party_of(_core.ready_party(list(classes), level, str(choose_seed(seed)), loaded_or_plain(adventure)))

    @classmethod
    def muster(cls, adventure: Adventure, seed: int, answers: Sequence[Answer] = ()) -> "Menu | Party":
        """Rolls one up by the book: the next question, or the party. Each choice's `value` is an answer to add."""
        menu, document = _core.muster(loaded(adventure), str(seed), encode(answers))
        question: Menu = decode(menu, Menu)
        return party_of(document) if document else question

    def document(self) -> bytes:
        """JSON that Tenfoot and osrlib can open."""
        payload = {"characters": self._members}
        return encode({"kind": "party", "schema_version": 7, "engine_version": _core.version, "payload": payload})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Party) and self._members == other._members

    def __reduce__(self) -> tuple[Any, ...]:
        return Party, (self._members,)

    def __repr__(self) -> str:
        return f"<Party: {', '.join(f'{one.name} ({one.class_id} {one.level})' for one in self._members)}>"


def party_of(document: bytes) -> Party:
    return Party(decode(document, Envelope[PartySheets]).payload.characters)


class Finding(Record, frozen=True, kw_only=True):
    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    path: str = ""
    line: int | None = None
    suggestion: str | None = None


class CheckResult(Record, frozen=True, kw_only=True):
    verdict: Literal["winnable", "unwinnable", "no_goal", "invalid", "unknown", "valid"]
    findings: Sequence[Finding]
    walkthrough: Sequence[Any] = ()
    text: str = ""
    """All of it, as `tenfoot check` prints it."""


def check(source: Source | Adventure) -> CheckResult:
    """Everything that is wrong with an adventure, party or pack, and whether an adventure can be won."""
    if isinstance(source, Adventure):
        findings, report = _core.check(encode(source), "adventure")
    else:
        findings, report = _core.check(*read_source(source, "document"), _files_beside(source))
    result: CheckResult = decode(findings.encode(), CheckResult)
    return msgspec.structs.replace(result, text=report)


def ask(question: Mapping[str, Any], adventure: Adventure | None = None) -> Any:
    """The reply, as plain values, to any question of the desk's, such as `{"query": "tune", "win_percent": 60}`."""
    return msgspec.json.decode(_core.ask(encode(question), loaded(adventure) if adventure else None))


def json_schema(subject: str) -> dict[str, Any]:
    """JSON Schema 2020-12 of a subject that `tenfoot schema` takes, such as `commands`, `view` or `adventure`."""
    schema: dict[str, Any] = msgspec.json.decode(_core.schema(subject))
    return schema
