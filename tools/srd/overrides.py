"""The files that correct the SRD, or state as data what it gives only in prose."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from .cells import CompileError, Record

OVERRIDES = Path(__file__).parent / "overrides"
MECHANICS = Path(__file__).parent / "mechanics"


def read_toml(path: Path) -> Record:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise CompileError(f"{path.name}: {error}") from error


def entries(name: str, kind: str, folder: Path = OVERRIDES) -> list[Record]:
    """The `[[kind]]` entries of an override file, each of which must give its reason."""
    found: list[Record] = read_toml(folder / f"{name}.toml").get(kind, [])
    for place, entry in enumerate(found, 1):
        if not entry.pop("reason", ""):
            raise CompileError(f"{name}.toml: [[{kind}]] number {place} gives no reason")
    return found


def select(records: list[Record], patterns: list[str]) -> list[Record]:
    """The records whose ids match; a pattern that matches none is a mistake."""
    for pattern in patterns:
        if not any(fnmatchcase(record["id"], pattern) for record in records):
            raise CompileError(f"an override names {pattern!r}, which matches no id")
    return [record for record in records if any(fnmatchcase(record["id"], pattern) for pattern in patterns)]


def merged(base: Record, changes: Record) -> Record:
    """`base` with `changes` laid over it, table by table."""
    return base | {
        key: merged(base[key], value) if isinstance(value, dict) and key in base else value
        for key, value in changes.items()
    }


def patch(records: list[Record], name: str) -> list[Record]:
    """Apply the file's `[[patch]]` entries: every key but `ids` is set on the records that `ids` names."""
    for entry in entries(name, "patch"):
        for record in select(records, entry.pop("ids")):
            record.update(merged(record, entry))
    return records


def add_mechanics(records: list[Record], name: str) -> list[Record]:
    """Merge what a spell or magic item does: `mechanics/NAME.toml` has a table for each id.

    A table that gives a `name` is a whole record of our own, which needs no page in the SRD.
    """
    for key, fields in read_toml(MECHANICS / f"{name}.toml").items():
        if "name" in fields and not any(record["id"] == key for record in records):
            records.append({"id": key})
        for record in select(records, [key]):
            record.update(fields)
    return records
