"""Reading the catalog."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, Literal

from .. import _core
from .._wire import decode
from ..documents import loaded_or_plain
from ..model import Adventure, Equipment, MonsterTemplate


@cache
def monsters() -> Mapping[str, MonsterTemplate]:
    """The catalog's, by id."""
    return MappingProxyType(decode(_core.catalog("monsters"), dict[str, MonsterTemplate]))


@cache
def equipment() -> Mapping[str, Equipment]:
    """The catalog's, by id."""
    return MappingProxyType(decode(_core.catalog("equipment"), dict[str, Equipment]))


def catalog(kind: Literal["spells", "magic_items", "classes"]) -> dict[str, dict[str, Any]]:
    """The rest of the catalog, by id, as plain values."""
    entries: dict[str, dict[str, Any]] = decode(_core.catalog(kind), dict)
    return entries


def look_up(name: str, adventure: Adventure | None = None) -> str:
    """The catalog's entries of this name or id, as `tenfoot show` prints them."""
    return "\n".join(loaded_or_plain(adventure).look_up(name))
