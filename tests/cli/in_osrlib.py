"""Runs in a Python that has osrlib 4.3.0: `in_osrlib.py open FILE...`, or `in_osrlib.py catalog`."""

import json
import sys
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from osrlib.core.character import party_from_document
from osrlib.crawl.adventure import Adventure, Setting, find_unknown_fields, validate_adventure
from osrlib.crawl.content_pack import ContentPack
from osrlib.data import load_classes, load_equipment, load_monsters, load_spells


def open_document(document: dict[str, Any]) -> list[str]:
    """Raises if osrlib refuses it, and returns the fields of an adventure that say something which it passes over."""
    if document["kind"] == "party":
        party_from_document(document)
    elif document["kind"] == "setting":
        Setting.model_validate(document["payload"])
    elif document["kind"] == "content_pack":
        ContentPack.from_document(document)
    else:
        validate_adventure(Adventure.model_validate(document["payload"]), load_monsters(), load_equipment())
        paths = [field.path for field in find_unknown_fields(document["payload"])]
        return [str(path) for path in paths if reduce(getitem, path, document["payload"])]
    return []


def catalog() -> dict[str, Any]:
    """Its spells and classes, as an adventure's own."""
    classes = [calling for calling in load_classes().classes if calling.progression[0].level == 1]
    return {
        name: [entry.model_dump(mode="json") | {"id": f"own_{entry.id}"} for entry in entries]
        for name, entries in (("spells", load_spells().spells), ("classes", classes))
    }


if __name__ == "__main__":
    verb, *files = sys.argv[1:]
    print(json.dumps([open_document(json.loads(Path(one).read_text())) for one in files] if files else catalog()))
