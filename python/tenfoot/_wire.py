"""What the typed classes share, and how they become JSON."""

import secrets
from collections.abc import Mapping
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from .errors import ContentValidationError

T = TypeVar("T")

Json = bytes | str | Mapping[str, Any]
"""A document or a message: its text, or what `json.loads` made of it."""


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """An immutable value. `msgspec.structs.replace` gives a changed copy."""

    def to_dict(self) -> dict[str, Any]:
        """Its JSON form, as plain values."""
        plain: dict[str, Any] = msgspec.json.decode(encode(self))
        return plain


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except (TypeError, UnicodeError) as error:
        raise ContentValidationError(str(error)) from error


def text_of(document: Json | Record) -> bytes:
    if isinstance(document, str):
        return document.encode(errors="surrogatepass")
    return document if isinstance(document, bytes) else encode(document)


class Envelope(msgspec.Struct, Generic[T]):
    payload: T


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decode(text: bytes, kind: Any) -> Any:
    """Reads what the engine wrote."""
    return _decoder(kind).decode(text)


def choose_seed(seed: int | None) -> int:
    return secrets.randbits(128) if seed is None else seed
