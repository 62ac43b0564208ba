"""The OpenAPI document, with the engine's schemas in it."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from .. import json_schema
from .bodies import Happening

_SUBJECTS = ("commands", "events", "view", "referee_view", "choices", "party", "rules", "save")
_HOME = "#/components/schemas/"


def _linked(node: Any, subject: str = "") -> Any:
    """A copy whose references point into the document. One name can mean two things, so each subject keeps its own."""
    if isinstance(node, list):
        return [_linked(item, subject) for item in node]
    if isinstance(node, str):
        return node.replace("#/$defs/", f"{_HOME}{subject}.")
    if not isinstance(node, dict):
        return node
    linked = {key: _linked(value, subject) for key, value in node.items() if key not in ("$schema", "$defs")}
    if "x-engine" in linked:
        linked["$ref"] = _HOME + linked.pop("x-engine")
    return linked


def describe(app: FastAPI) -> dict[str, Any]:
    document: dict[str, Any] = _linked(
        get_openapi(title=app.title, version=app.version, description=app.description, routes=app.routes)
    )
    schemas = document["components"]["schemas"]
    schemas["Happening"] = _linked(Happening.model_json_schema())
    for subject in _SUBJECTS:
        schema = json_schema(subject)
        schemas[subject] = _linked(schema, subject)
        schemas |= {f"{subject}.{name}": _linked(part, subject) for name, part in schema.get("$defs", {}).items()}
    stream = document["paths"]["/api/games/{game_id}/events"]["get"]["responses"]["200"]["content"]["text/event-stream"]
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": {"$ref": _HOME + "Happening"}}
    # FastAPI writes `itemSchema`, which OpenAPI 3.1 does not have.
    stream["schema"] = stream.pop("itemSchema")
    stream["schema"]["properties"]["data"] = data
    return document
