"""Puts the catalog's files together."""

import json
from pathlib import Path

from . import overrides
from .cells import Record
from .classes import compile_abilities, compile_classes
from .combat import compile_combat
from .encounters import compile_encounters
from .equipment import compile_encumbrance, compile_equipment
from .magic_items import compile_magic_items
from .monsters import compile_monsters
from .pages import Srd
from .spells import compile_spells
from .transport import compile_transport
from .treasure import compile_treasure
from .wilderness import compile_wilderness

# Within a record, these lists get a line for each row too.
NESTED_TABLES = ("levels", "rows")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _row(record: Record) -> str:
    fields = (f'"{key}":{render(value) if key in NESTED_TABLES else _compact(value)}' for key, value in record.items())
    return "{" + ",".join(fields) + "}"


def render(value: object) -> str:
    """JSON with one record a line, so that a diff shows the record that changed."""
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f'"{key}":{render(part)}' for key, part in value.items()) + "\n}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(map(_row, value)) + "\n]"
    return _compact(value)


def compile_srd(folder: Path) -> dict[str, Record]:
    """The contents of each file of the catalog, by its name without `.json`."""
    srd = Srd(folder, overrides.entries("errata", "erratum"))
    monsters = compile_monsters(srd)
    return {
        "characters": compile_abilities(srd) | compile_encumbrance(srd),
        "classes": {"classes": compile_classes(srd)},
        "combat": compile_combat(srd),
        "dungeon": compile_encounters(srd, {monster["id"] for monster in monsters}),
        "equipment": compile_equipment(srd),
        "magic_items": {"magic_items": compile_magic_items(srd)},
        "monsters": {"monsters": monsters},
        "spells": {"spells": compile_spells(srd)},
        "transport": compile_transport(srd),
        "treasure": compile_treasure(srd),
        "wilderness": compile_wilderness(srd, monsters),
    }


def outputs(catalog: dict[str, Record], root: Path) -> dict[Path, bytes]:
    """The contents of every file that the compiler owns in the repository at `root`."""
    return {root / "data" / f"{name}.json": f"{render(contents)}\n".encode() for name, contents in catalog.items()}


def drifted(files: dict[Path, bytes], root: Path) -> list[Path]:
    """The files that differ from `files`, are missing, or are in `data/` and should not be."""
    paths = files.keys() | set((root / "data").glob("*.json"))
    return sorted(path for path in paths if not path.exists() or path.read_bytes() != files.get(path))
