"""Content of one's own: monsters, items, spells and classes, and packs of those and of rooms."""

import os
import typing
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from . import _core
from ._wire import Envelope, decode, encode, text_of
from .documents import Source, adventure_of, loaded, loaded_or_plain, read_source
from .model import Adventure, ClassDefinition, ContentPack, Equipment, MagicItem, MonsterTemplate, SpellTemplate

Entry: TypeAlias = MonsterTemplate | Equipment | SpellTemplate | MagicItem | ClassDefinition
Content: TypeAlias = Entry | ContentPack | str | os.PathLike[str] | Iterable["Content"]
"""An entry, a pack, entries in the words of the adventure language, the path of a pack, or any number of those."""

_LISTS: dict[str, typing.Any] = {
    "monsters": MonsterTemplate,
    "items": Equipment,
    "spells": SpellTemplate,
    "magic_items": MagicItem,
    "classes": ClassDefinition,
}


def _opened(text: bytes, name: str) -> ContentPack:
    pack: ContentPack = decode(_core.open_pack(text, name), Envelope[ContentPack]).payload
    return pack


def load_pack(source: Source) -> ContentPack:
    """From a `content_pack` document of Tenfoot's or osrlib's, or from entries in words."""
    return _opened(*read_source(source, "pack"))


def pack_document(pack: ContentPack) -> bytes:
    """JSON that Tenfoot and osrlib's tools can open."""
    return _core.open_pack(encode(pack), "pack")


def _entries(content: Content) -> Iterator[tuple[str, Sequence[object]]]:
    if isinstance(content, str):
        content = _opened(text_of(content), "content")
    elif isinstance(content, os.PathLike):
        content = load_pack(content)
    if isinstance(content, ContentPack):
        yield from ((name, getattr(content, name)) for name in _LISTS)
    elif name := next((name for name, kind in _LISTS.items() if isinstance(content, kind)), None):
        yield name, [content]
    elif isinstance(content, Iterable) and not isinstance(content, (bytes, dict)):
        for part in content:
            yield from _entries(part)
    else:
        raise TypeError(f"content is entries, packs or words, and not {type(content).__name__}; see load_pack")


def pack_text(content: Content) -> bytes:
    """All of it as one pack, since one entry may name another. It is empty if there is none."""
    lists: dict[str, list[object]] = defaultdict(list)
    for name, entries in _entries(content):
        lists[name] += entries
    return encode(lists) if any(lists.values()) else b""


def loaded_with(adventure: Adventure | None, content: Content) -> _core.Adventure:
    engines, pack = loaded_or_plain(adventure), pack_text(content)
    return engines.with_pack(pack) if pack else engines


def with_content(adventure: Adventure, *content: Content) -> Adventure:
    """A new adventure that has these too. Raises `ContentValidationError` if an id is taken."""
    return adventure_of(loaded_with(adventure, content))


def apply_pack(
    adventure: Adventure,
    pack: ContentPack,
    entry_id: str,
    *,
    area: str | None = None,
    dungeon: str | None = None,
    level: int | None = None,
) -> Adventure:
    """A new adventure with a pack's room in an `area`; or with no area, with that section's wanderers on a level.

    It brings what it needs of the pack's content. `dungeon` and `level` are needed only if several would fit.
    """
    place = {"area": area, "dungeon": dungeon, "level": level}
    question = {"query": "apply_pack", "pack": encode(pack).decode(), "id": entry_id, **place}
    return adventure_of(_core.Adventure(_core.ask(encode(question), loaded(adventure)), ""))
