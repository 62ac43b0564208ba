"""How large a request and a game may be. The engine is more generous, since it must open whatever was once saved."""

from typing import Any

import msgspec

from .errors import Refusal

NAME_LENGTH = 200
TEXT_LENGTH = 10_000
LIST_LENGTH = 1_000
MEMBERS = 100
SHEET_ENTRIES = 500
PARTY_ENTRIES = 5_000
STATE_MB = 2
EVENTS_MB = 8

# These are repeated in events and in the legal list, so they are held shorter than other text.
_NAMES = ("name", "id", "key", "source")


_Trail = tuple["_Trail | None", str | int]
"""The way to a value: that to its container, and its key or place."""


def _past(limit: str, trail: _Trail | None = None) -> Refusal:
    path = ""
    while trail:
        trail, step = trail
        path = (f"[{step}]" if isinstance(step, int) else f".{step[:NAME_LENGTH]}") + path
    return Refusal("limit", f"{path[1:]}: past the limit of {limit}" if path else f"past the limit of {limit}")


def check_request(whole: object, name: str) -> None:
    """Refuses long texts and lists, wherever they are in a party or a command, before the engine works on them."""
    # With no recursion, since it is the engine that refuses deep nesting.
    unread: list[tuple[object, _Trail]] = [(whole, (None, name))]
    while unread:
        value, trail = unread.pop()
        if isinstance(value, str):
            field = str(trail[1])
            most = NAME_LENGTH if field in _NAMES or field.endswith("_id") else TEXT_LENGTH
            if len(value) > most:
                raise _past(f"{most:,} characters", trail)
        elif isinstance(value, (list, dict)):
            if len(value) > LIST_LENGTH:
                raise _past(f"{LIST_LENGTH:,} entries", trail)
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            unread += [(part, (trail, step)) for step, part in parts if part]


class _State(msgspec.Struct):
    party: list[dict[str, Any]]


class _Payload(msgspec.Struct):
    state: _State


class _Snapshot(msgspec.Struct):
    payload: _Payload


_PARTY_LIMITS = (
    (MEMBERS, "members in a party, the dead among them"),
    (SHEET_ENTRIES, "items, spells and conditions for one member"),
    (PARTY_ENTRIES, "items, spells and conditions in a party"),
)


def _entries(value: object) -> int:
    if isinstance(value, dict):
        return sum(map(_entries, value.values()))
    return len(value) + sum(map(_entries, value)) if isinstance(value, list) else 0


def _party_size(snapshot: bytes) -> tuple[int, int, int]:
    """In the order of `_PARTY_LIMITS`."""
    sheets = [_entries(member) for member in msgspec.json.decode(snapshot, type=_Snapshot).payload.state.party]
    return len(sheets), max(sheets, default=0), sum(sheets)


def check_game(snapshot: bytes, before: bytes | None = None) -> None:
    """A game that was imported, or stored by an earlier version, may be past a limit already, and must play on."""
    for measure, size in enumerate(_party_size(snapshot)):
        most, things = _PARTY_LIMITS[measure]
        if size > most and (before is None or size > _party_size(before)[measure]):
            raise _past(f"{most:,} {things}")
    # Almost any move adds a few bytes, so a game that is already too large is not held to this.
    if len(snapshot) > STATE_MB << 20 >= len(before or b""):
        raise _past(f"{STATE_MB} MB for the state of a game")


def check_events(reply: bytes) -> None:
    if len(reply) > EVENTS_MB << 20:
        raise _past(f"{EVENTS_MB} MB for the events of one command")
