"""Writes the package's typed classes from the engine's schemas: `generate.py EXECUTABLE FOLDER`."""

import json
import keyword
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

MODULES = {
    "commands": ["commands"],
    "events": ["events"],
    "views": ["view", "referee_view", "previews"],
    "guide": ["choices"],
    "adventures": ["adventure", "party", "rules", "pack"],
    "scenes": ["scene"],
}
UNIONS = {"commands": "Command", "events": "Event"}
# Where the engine's name is too bare for a flat namespace, or osrlib's users know another.
NAMES = {
    "AdventureSpec": "Adventure",
    "Area": "AreaSpec",
    "CharacterSheet": "Character",
    "Dungeon": "DungeonSpec",
    "Feature": "FeatureSpec",
    "Level": "LevelSpec",
    "Mode": "SessionMode",
    "Reaction": "ReactionResult",
    "Town": "TownSpec",
}
METHODS = {
    "SessionMode": '''

    @property
    def terminal(self) -> bool:
        """Whether the adventure is over: won, lost or left."""
        return self in ("game_over", "victory", "left")'''
}
SCALARS = {"boolean": "bool", "integer": "int", "string": "str", "null": "None"}
HEADER = '"""Generated from the engine\'s schemas."""\n\n'
IMPORTS = """from __future__ import annotations

import enum
import typing
from collections import abc

import msgspec

from ._wire import Record
"""


def name_of(engine_name: str) -> str:
    return NAMES.get(engine_name, engine_name)


def referent(schema: Schema) -> str:
    return str(schema["$ref"].rsplit("/", 1)[1])


def docstring(text: str) -> str:
    return '    """' + text.replace("\\", "\\\\").replace('"', '\\"') + '"""'


class Model:
    def __init__(self) -> None:
        self.records: dict[str, Schema] = {}
        self.enums: dict[str, list[str]] = {}
        self.used: set[str] = set()

    def add(self, definitions: dict[str, Schema]) -> None:
        for name, record in definitions.items():
            if self.records.setdefault(name, record) != record:
                raise SystemExit(f"two different records are called {name}")

    def enum(self, schema: Schema) -> str:
        title = schema.get("title", "Visibility" if schema["enum"] == ["player", "referee"] else None)
        if not title or not all(value.isidentifier() for value in schema["enum"]):
            return f"typing.Literal[{', '.join(map(repr, schema['enum']))}]"
        if self.enums.setdefault(name_of(title), schema["enum"]) != schema["enum"] or title in self.records:
            raise SystemExit(f"two different types are called {title}")
        self.used.add(name_of(title))
        return name_of(title)

    def alternatives(self, schema: Schema) -> Iterator[str]:
        kind = schema.get("type")
        if "$ref" in schema:
            yield name_of(referent(schema))
        elif "anyOf" in schema:
            for option in schema["anyOf"]:
                yield from self.alternatives(option)
        elif "enum" in schema:
            yield self.enum(schema)
        elif kind == "array":
            item = self.annotation(schema["items"])
            length = schema.get("maxItems")
            yield f"tuple[{', '.join([item] * length)}]" if length else f"abc.Sequence[{item}]"
        elif kind == "object":
            yield f"abc.Mapping[str, {self.annotation(schema['additionalProperties'])}]"
        elif kind == ["integer", "string"]:
            yield "int"  # The string is for JavaScript, which cannot hold a large one.
        elif kind:
            yield from (SCALARS[one] for one in (kind if isinstance(kind, list) else [kind]))
        else:
            yield "typing.Any"

    def annotation(self, schema: Schema) -> str:
        return " | ".join(dict.fromkeys(self.alternatives(schema)))

    def default(self, schema: Schema, annotation: str) -> tuple[str, str]:
        """An optional field's annotation, and the argument of `msgspec.field` that gives its default."""
        value = schema.get("default")
        kind = annotation.split(" | ")[0]
        if kind in self.enums and value is not None:
            return annotation, f"default={kind}.{value.upper()}"
        if isinstance(value, (list, dict)) and value:
            return annotation, f"default_factory=lambda: msgspec.convert({value!r}, {kind})"
        if annotation.endswith("| None") or isinstance(value, (bool, int, str)):
            return annotation, f"default={value!r}"
        if kind.startswith("abc."):
            return annotation, f"default_factory={'list' if kind.startswith('abc.Sequence') else 'dict'}"
        if value == {}:
            return annotation, f"default_factory=lambda: {kind}()"
        return (annotation, "default=False") if kind == "bool" else (f"{annotation} | None", "default=None")

    def field(self, key: str, schema: Schema, required: bool) -> Iterator[str]:
        annotation, arguments = self.annotation(schema), []
        if key == "visibility" and "default" in schema:
            annotation = "Visibility"
        if not required:
            annotation, default = self.default(schema, annotation)
            arguments.append(default)
        if keyword.iskeyword(key):
            arguments.append(f"name={key!r}")
        value = f" = msgspec.field({', '.join(arguments)})" if arguments else ""
        yield f"    {key}{'_' * keyword.iskeyword(key)}: {annotation}{value}"
        if "description" in schema:
            yield docstring(schema["description"])

    def record(self, name: str) -> Iterator[str]:
        schema = self.records[name]
        fields: dict[str, Schema] = schema.get("properties", {})
        tags = {key: field["const"] for key, field in fields.items() if "const" in field}
        options = "".join(f", tag_field={key!r}, tag={tag!r}" for key, tag in tags.items())
        # An adventure keeps its loaded form in its `__dict__`.
        options += ", dict=True" if name == "AdventureSpec" else ""
        yield f"class {name_of(name)}(Record, frozen=True, kw_only=True{options}):"
        yield docstring(schema["description"]) + "\n"
        for key, tag in tags.items():
            yield f"    {key}: typing.ClassVar[str] = {tag!r}"
        if "x-modes" in schema:
            modes = ", ".join(f"SessionMode.{mode.upper()}" for mode in schema["x-modes"])
            yield f"    allowed_modes: typing.ClassVar[frozenset[SessionMode]] = frozenset({{{modes}}})"
            yield f"    seat: typing.ClassVar[Visibility] = Visibility.{schema['x-seat'].upper()}"
        for key, field in fields.items():
            if key not in tags:
                yield from self.field(key, field, key in schema.get("required", ()))

    def enum_classes(self) -> Iterator[str]:
        for name, values in self.enums.items():
            members = (f"    {value.upper()} = {value!r}" for value in values)
            yield "\n".join([f"class {name}(enum.StrEnum):", *members]) + METHODS.get(name, "")


def main() -> None:
    executable, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    model = Model()
    classes: dict[str, str] = {}
    unions = []
    for module, subjects in MODULES.items():
        model.used = set()
        for subject in subjects:
            schema = json.loads(subprocess.run([executable, "schema", subject], check=True, capture_output=True).stdout)
            model.add(schema["$defs"])
            classes |= {name: "\n".join(model.record(name)) for name in schema["$defs"]}
            model.used |= {name_of(name) for name in schema["$defs"]}
        if module in UNIONS:
            unions.append(f"{UNIONS[module]}: typing.TypeAlias = {model.annotation(schema)}")
            model.used.add(UNIONS[module])
        if module == "scenes":
            continue  # `tenfoot.kernel` has those that a program meets.
        names = sorted(model.used)
        imports = "".join(f"from .model import {name}\n" for name in names)
        (folder / f"{module}.py").write_text(f"{HEADER}{imports}\n__all__ = {names!r}\n", encoding="utf-8")
    parts = [HEADER + IMPORTS, *model.enum_classes(), *classes.values(), *unions, f"_RENAMED = {NAMES!r}"]
    (folder / "model.py").write_text("\n\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
