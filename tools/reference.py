"""A MkDocs hook that writes the manual's reference from the engine. TENFOOT names the executable.

Each page of `docs/reference` ends by saying where a checkout has its facts. In the site, the facts take that place.

The page of abilities is kept in the repository: `python3 -m tools.reference > docs/reference/abilities.md` renews it.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import Files
    from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parent.parent
ENGINE = Path(os.environ.get("TENFOOT", ROOT / "build/dev/tenfoot"))
SUBJECTS = (
    "adventure",
    "party",
    "rules",
    "commands",
    "events",
    "view",
    "referee_view",
    "save",
    "pack",
    "desk",
    "scene",
    "campaign",
    "choices",
    "previews",
)

Schema = dict[str, Any]


def ask(*arguments: str) -> str:
    return subprocess.run([ENGINE, *arguments], check=True, capture_output=True, encoding="utf-8").stdout


def messages(subject: str, tag: str) -> dict[str, Schema]:
    records = json.loads(ask("schema", subject))["$defs"].values()
    return {
        one["properties"][tag]["const"]: one for one in records if "const" in one.get("properties", {}).get(tag, {})
    }


def type_of(field: Schema) -> str:
    if "$ref" in field:
        return str(field["$ref"]).rpartition("/")[2]
    if "anyOf" in field:
        return " or ".join(map(type_of, field["anyOf"]))
    if "enum" in field:
        return coded(field["enum"])
    return f"list of {type_of(field['items'])}" if field.get("items") else str(field.get("type", "any"))


def coded(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def fields_of(record: Schema, omitted: Iterable[str]) -> Iterator[str]:
    if names := [name for name in record["properties"] if name not in omitted]:
        yield "| Field | Type | Meaning |\n|---|---|---|"
    for name in names:
        field = record["properties"][name]
        optional = "" if name in record.get("required", ()) else " (optional)"
        yield f"| `{name}`{optional} | {type_of(field)} | {field.get('description', '')} |"


def outcomes() -> dict[str, list[str]]:
    """The rejections and events of each type of command: the rare ones that `make soak` has kept, and today's."""
    played = subprocess.run(ENGINE.parent / "tests/test_play", check=True, capture_output=True, encoding="utf-8")
    kept = (ROOT / "tools/outcomes.txt").read_text(encoding="utf-8").splitlines()
    found = defaultdict(list)
    for command, outcome in map(str.split, sorted({*kept, *re.findall(r"^outcome: (.+)", played.stdout, re.M)})):
        found[command].append(outcome)
    return found


def commands_page() -> Iterator[str]:
    yield "The rejections and events under each are all that [random play](../testing.md#random-play) and the recorded"
    yield "games have met."
    yield "Triggers and quests add the events of their own commands."
    met, event_types = outcomes(), messages("events", "event_type")
    for name, command in messages("commands", "command_type").items():
        yield f"\n## {name}\n\n{command['description']} The {command['x-seat']}'s, in {coded(command['x-modes'])}.\n"
        yield from fields_of(command, ("command_type", "source"))
        if rejections := [outcome for outcome in met[name] if outcome not in event_types]:
            yield f"\n[Rejections](rejections.md): {coded(rejections)}."
        if events := [outcome for outcome in met[name] if outcome in event_types]:
            yield "\nEvents: " + ", ".join(f"[{event}](events.md#{event})" for event in events) + "."


def events_page() -> Iterator[str]:
    for name, event in messages("events", "event_type").items():
        code = event["properties"]["code"]
        yield f"\n## {name}\n\n{event['description']} Codes: {coded(code.get('enum') or [code.get('const', 'any')])}.\n"
        yield from fields_of(event, ("event_type", "code", "visibility"))


def rejections_page() -> Iterator[str]:
    phrases = json.loads(ask("phrases"))
    header = (ROOT / "include/tenfoot/detail/core/rejection_codes.hpp").read_text(encoding="utf-8")
    for code in sorted(re.findall(r'X\(\w+, "(.+?)"\)', header)):
        yield f"- **{code}** `{phrases[code]}`"


def abilities_page() -> Iterator[str]:
    yield "# Monsters' abilities\n\nEach heading is a `tag`, and its table has the `params`."
    yield "[In words](../stat-lines.md#stat-lines), an ability is a clause of its monster: `paralysis: 1d4 rounds`."
    for case in json.loads(ask("schema", "adventure"))["$defs"]["MonsterAbility"]["allOf"]:
        params = case["then"]["properties"]["params"]
        tag, _, description = params["description"].partition(": ")
        yield f"\n## {tag}\n\n{description[0].upper()}{description[1:]}\n"
        yield from fields_of(params, ())


def requests_page() -> Iterator[str]:
    for title, subject, tag in ("A scene's", "scene", "rule"), ("The desk's", "desk", "query"):
        yield f"\n## {title}\n\nEach heading is a `{tag}`."
        for name, request in messages(subject, tag).items():
            yield f"\n### {name}\n\n{request['description']}\n"
            yield from fields_of(request, (tag,))


def schemas_page() -> Iterator[str]:
    yield from (f"- [{subject}]({subject}.json)" for subject in SUBJECTS)


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    for write in (commands_page, events_page, rejections_page, requests_page, schemas_page):
        if page.file.src_uri == f"reference/{write.__name__.removesuffix('_page')}.md":
            return markdown[: markdown.index("## In a checkout")] + "\n".join(write())
    return markdown


def on_files(files: Files, config: MkDocsConfig) -> Files:
    from mkdocs.structure.files import File

    for subject in SUBJECTS:
        files.append(File.generated(config, f"reference/{subject}.json", content=ask("schema", subject)))
    return files


if __name__ == "__main__":
    print("\n".join(abilities_page()))
