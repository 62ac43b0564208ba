"""Prints the server's OpenAPI schemas as TypeScript, so that the browser crawler is checked against the engine."""

import json
from typing import Any

from fastapi import FastAPI

from tenfoot.server.openapi import describe
from tenfoot.server.routes import router

_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def object_type(schema: dict[str, Any]) -> str:
    if "properties" not in schema:
        return f"Record<string, {type_of(schema.get('additionalProperties'))}>"
    fields = (
        f"{json.dumps(name)}{'' if name in schema.get('required', ()) else '?'}: {type_of(field)}"
        for name, field in schema["properties"].items()
    )
    return "{" + "; ".join(fields) + "}"


def type_of(schema: Any) -> str:
    match schema:
        case {"$ref": reference}:
            return f"Api.{reference.rpartition('/')[2]}"
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices} | {"oneOf": choices}:
            return " | ".join(map(type_of, choices))
        case {"allOf": parts}:
            return " & ".join(f"({type_of(part)})" for part in parts)
        case {"type": [*kinds]}:
            return " | ".join(type_of(schema | {"type": kind}) for kind in kinds)
        case {"type": "array"}:
            return f"({type_of(schema.get('items'))})[]"
        case {"type": "object"}:
            return object_type(schema)
        case {"type": kind}:
            return _PLAIN[kind]
    return "unknown"


def main() -> None:
    app = FastAPI()
    app.include_router(router)
    for path, schema in describe(app)["components"]["schemas"].items():
        namespace, _, name = f"Api.{path}".rpartition(".")
        print(f"declare namespace {namespace} {{ type {name} = {type_of(schema)}; }}")


if __name__ == "__main__":
    main()
