"""Where the engine finds the class for each of its records, to make views without JSON. See bindings/objects.cpp."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from . import model


def record(name: str) -> Any:
    return getattr(model, model._RENAMED.get(name, name))


def word(enumeration: str, value: str) -> Any:
    """Words that are not all identifiers have no enum."""
    kind = getattr(model, model._RENAMED.get(enumeration, enumeration), None)
    return kind(value) if kind else value


def attributes(kind: type[msgspec.Struct]) -> Iterator[tuple[str, object, object, Callable[[], object] | None]]:
    """Each one's name on the wire, its slot, and its default or else what makes that."""
    for field in msgspec.structs.fields(kind):
        default = None if field.default is msgspec.NODEFAULT else field.default
        factory = None if field.default_factory is msgspec.NODEFAULT else field.default_factory
        yield field.encode_name, getattr(kind, field.name), default, factory
