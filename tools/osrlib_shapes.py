"""Prints src/host/osrlib_shapes.json: what osrlib's adventures can hold, so that `build` can name our additions.

    PYTHON tools/osrlib_shapes.py > src/host/osrlib_shapes.json

PYTHON must have osrlib. Each record is an object of its fields. A field is 0 if anything goes, or else has any of:
`is`, the records that it may be; `each`, the same for the values of a map; `one_of`, its words; `most`; and `longest`.
"""

import json
from importlib.metadata import version
from typing import Any

from osrlib.crawl.adventure import Adventure
from osrlib.data import load_monsters

Schema = dict[str, Any]


def shape_of(schema: Schema, definitions: Schema) -> Schema:
    if name := schema.get("$ref", "").rpartition("/")[2]:
        return {"is": [name]} if "properties" in definitions[name] else shape_of(definitions[name], definitions)
    if "items" in schema:
        return shape_of(schema["items"], definitions)
    if isinstance(values := schema.get("additionalProperties"), dict):
        return {"each": records} if (records := shape_of(values, definitions).get("is")) else {}
    if options := schema.get("anyOf") or schema.get("oneOf"):
        shapes = [shape_of(option, definitions) for option in options if option.get("type") != "null"]
        records = [name for shape in shapes for name in shape.get("is", [])]
        return {"is": records} if records else shapes[0] if len(shapes) == 1 else {}
    if "const" in schema or "enum" in schema:
        return {"one_of": schema.get("enum") or [schema["const"]]}
    return {ours: int(schema[key]) for key, ours in (("maximum", "most"), ("maxLength", "longest")) if key in schema}


def main() -> None:
    root = Adventure.model_json_schema()
    definitions = root["$defs"] | ({"Adventure": root} if "properties" in root else {})
    shapes: Schema = {"version": version("osrlib"), "monster_ids": [kind.id for kind in load_monsters().monsters]}
    for name, record in sorted(definitions.items()):
        if fields := record.get("properties"):
            shapes[name] = {key: shape_of(field, definitions) or 0 for key, field in fields.items()}
    lines = (f'"{name}":{json.dumps(shape, separators=(",", ":"))}' for name, shape in shapes.items())
    print("{\n" + ",\n".join(lines) + "\n}")


if __name__ == "__main__":
    main()
