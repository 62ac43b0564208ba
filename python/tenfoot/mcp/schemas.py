"""Schemas in the part of JSON Schema that strict clients accept."""

from typing import Any

from . import manual
from .manual import Schema


def strict(schema: Schema) -> dict[str, Any]:
    """Typed throughout, without nulls or tuples, and closed to any name that it does not list."""
    plain = {key: value for key, value in schema.items() if key not in ("default", "description", "title")}
    if "anyOf" in plain:
        choices = [strict(one) for one in plain.pop("anyOf") if one.get("type") != "null"]
        return plain | (choices[0] if len(choices) == 1 else {"anyOf": choices})
    if "enum" in plain:
        plain["type"] = "string"
    if "prefixItems" in plain:
        plain["items"] = plain.pop("prefixItems")[0]
    if "items" in plain:
        plain["items"] = strict(plain["items"])
    if "properties" in plain:
        plain["properties"] = {name: strict(one) for name, one in plain["properties"].items()}
        plain["additionalProperties"] = False
    return plain


def of_tool(name: str, arguments: Schema) -> dict[str, Any]:
    schema = strict(arguments)
    if name == "fight":
        schema["properties"]["orders"]["items"] = strict(manual.order_schema())
    return schema
