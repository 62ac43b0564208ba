"""The engine's schema of commands, a line at a time, so that a model loads only what it needs."""

import difflib
import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..documents import json_schema
from .mistake import Call, Mistake

Schema = Mapping[str, Any]

_BOOKKEEPING = ("command_type", "source")


@cache
def _definitions() -> Mapping[str, Schema]:
    definitions: Mapping[str, Schema] = json_schema("commands")["$defs"]
    return definitions


@cache
def _commands() -> Mapping[str, Schema]:
    return {one["properties"]["command_type"]["const"]: one for one in _definitions().values() if "x-seat" in one}


def schema_of(command_type: object) -> Schema:
    if isinstance(command_type, str) and command_type in _commands():
        return _commands()[command_type]
    nearest = difflib.get_close_matches(str(command_type)[:80], _commands(), cutoff=0.4)
    cause = f"command_type must name a command, such as {nearest or ['move_party']}. `options` lists them all."
    raise Mistake(cause, Call("options", {"command_type": nearest[0]} if nearest else {}))


def order_schema() -> Schema:
    return _definitions()["BattleDeclaration"]


def index(seat: str) -> dict[str, str]:
    return {name: one["description"] for name, one in _commands().items() if one["x-seat"] == seat}


def usage(schema: Schema) -> dict[str, str]:
    """Each field's type and meaning. A question mark follows one that may be left out."""
    return {
        name + "?" * (name not in schema.get("required", ())): f"{_type_of(field)}: {field.get('description', '')}"
        for name, field in schema["properties"].items()
        if name not in _BOOKKEEPING
    }


def values_of(field: Schema) -> list[str]:
    """Those that a field may have, if they are listed."""
    if "$ref" in field:
        return values_of(_definitions()[field["$ref"].rpartition("/")[2]])
    return [*filter(None, field.get("enum", ())), *(one for way in field.get("anyOf", ()) for one in values_of(way))]


def _type_of(schema: Schema) -> str:
    if "$ref" in schema:
        record = _definitions()[schema["$ref"].rpartition("/")[2]]
        return "{" + ", ".join(record["properties"]) + "}" if "properties" in record else _type_of(record)
    if "anyOf" in schema:
        return "|".join(_type_of(one) for one in schema["anyOf"] if one.get("type") != "null")
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    return f"[{_type_of(schema['items'])}]" if "items" in schema else str(schema.get("type", "array"))


def mistake(cause: str, schema: Schema, remedy: Call) -> Mistake:
    return Mistake(f"{cause.removesuffix('.')}. The fields are: {json.dumps(usage(schema))}.", remedy)


def without_defaults(fields: Mapping[str, Any], schema: Schema) -> dict[str, Any]:
    return {
        name: value
        for name, value in fields.items()
        if name not in _BOOKKEEPING and value != schema["properties"][name].get("default")
    }
