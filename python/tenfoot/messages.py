"""Commands, events and rejections: from JSON, and into English."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec

from . import _core
from ._wire import Json, Record, decode, encode, text_of
from .model import BattleDeclaration, Command, Event, KeyedMonster, Passage, SpawnMonsters, Stop, Visibility


class Rejection(Record, frozen=True, kw_only=True):
    """Why the rules refused something. It cost no dice and no time."""

    code: str
    params: Mapping[str, bool | int | str | Sequence[str]] = {}


class OwnEvent(Record, frozen=True, kw_only=True):
    """An event of a listener's own type. Its other fields can be read as attributes too."""

    event_type: str
    code: str
    visibility: Visibility = Visibility.REFEREE
    fields: Mapping[str, Any] = {}

    def __getattr__(self, name: str) -> Any:
        if name not in self.fields:
            raise AttributeError(name)
        return self.fields[name]

    def to_dict(self) -> dict[str, Any]:
        return {**self.fields, "event_type": self.event_type, "code": self.code, "visibility": self.visibility.value}


class CommandResult:
    """What came of a command. Its events become Python objects only if they are asked for."""

    def __init__(self, result: _core.Result) -> None:
        self._result = result
        self.accepted: bool = result.accepted()

    @cached_property
    def rejections(self) -> list[Rejection]:
        return decode_rejections(self._result.rejections())

    @cached_property
    def events(self) -> list[Event | OwnEvent]:
        """The command's own, and then all that listeners caused. The referee's are among them."""
        return decode_events(self._result.events())

    def __repr__(self) -> str:
        if self.accepted:
            return f"<accepted: {', '.join(event.code for event in self.events)}>"
        return f"<refused: {', '.join(rejection.code for rejection in self.rejections)}>"


class Report:
    """What came of one of the guide's choices, as the players saw it."""

    def __init__(self, reply: bytes) -> None:
        fields = msgspec.json.decode(reply)
        self.accepted: bool = fields["accepted"]
        self.stopped: Stop | None = Stop(fields["stopped"]) if "stopped" in fields else None
        """Why an errand ended."""
        self.news: list[Passage] = msgspec.convert(fields["news"], list[Passage])
        self.rejections: list[Rejection] = msgspec.convert(fields["rejections"], list[Rejection])
        self.events: list[Event | OwnEvent] = decode_events(encode(fields["events"]))

    @property
    def text(self) -> str:
        """The news, a paragraph to a line."""
        return "\n".join("".join(snippet.text for snippet in passage.snippets) for passage in self.news)


class LegalMoves(Record, frozen=True, kw_only=True):
    """What the players can do now."""

    commands: Sequence[Command]
    """Ready to send. In battle, whole rounds."""
    declarations: Mapping[str, Sequence[BattleDeclaration]]
    """In battle, each member's orders. One from each list makes a legal round."""


def spawning(monsters: Mapping[str, int | str], distance_feet: int | None) -> SpawnMonsters:
    """From such as `{"goblin": 6, "ogre": "1d2"}`."""
    if not monsters:
        raise ValueError("give monsters to meet")
    first, *more = (
        KeyedMonster(template_id=kind, count_fixed=count)
        if isinstance(count, int)
        else KeyedMonster(template_id=kind, count_dice=count)
        for kind, count in monsters.items()
    )
    return SpawnMonsters(
        template_id=first.template_id,
        count_fixed=first.count_fixed,
        count_dice=first.count_dice,
        more_groups=more,
        distance_feet=distance_feet,
    )


def encode_events(events: Iterable[object]) -> bytes:
    return encode([one.to_dict() if isinstance(one, OwnEvent) else one for one in events])


def _decode_any_event(fields: dict[str, Any]) -> Event | OwnEvent:
    if known := parse_any_event(fields):
        return known
    event_type, code, visibility = (fields.pop(key) for key in ("event_type", "code", "visibility"))
    return OwnEvent(event_type=event_type, code=code, visibility=Visibility(visibility), fields=fields)


def decode_events(text: bytes) -> list[Event | OwnEvent]:
    try:
        events: list[Event | OwnEvent] = decode(text, list[Event])
    except msgspec.ValidationError:
        events = [_decode_any_event(fields) for fields in msgspec.json.decode(text)]
    return events


def decode_rejections(text: bytes) -> list[Rejection]:
    rejections: list[Rejection] = decode(text, list[Rejection])
    return rejections


def parse_command(payload: Json) -> Command | None:
    """`None` for an unknown `command_type`. Raises `ContentValidationError` if a known one is malformed."""
    known = _core.parse_command(text_of(payload))
    command: Command | None = decode(known, Command) if known else None
    return command


def parse_any_event(payload: Json) -> Event | None:
    """`None` for an unknown `event_type` or code. Raises `ContentValidationError` if a known one is malformed."""
    known = _core.parse_event(text_of(payload))
    event: Event | None = decode(known, Event) if known else None
    return event


def format_message(message: Event | OwnEvent | Rejection) -> str:
    """One line of English, or none for what is no news. `GameSession.format_message` also knows everyone's name."""
    return _core.tell(encode(message))
