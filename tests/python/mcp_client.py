"""`tenfoot-mcp`, as the SDK's own client has it."""

import contextlib
import json
import os
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

import tenfoot

ROOT = Path(__file__).parents[2]
VAULT = ROOT / "tests/fixtures/adventures/vault.json"
PACKAGE = {"PYTHONPATH": os.fspath(Path(tenfoot.__file__).parents[1])}
ENTER = {"command_type": "enter_dungeon", "fields": {"dungeon_id": "vault"}}
OGRE = {"template_id": "ogre", "count_fixed": 1, "distance_feet": 40, "stance": "indifferent", "party_aware": True}


class Refused(Exception):
    pass


def seated(saves, *arguments):
    return connected(sys.executable, ["-m", "tenfoot.mcp", "--saves", str(saves), "--seed", "5", *map(str, arguments)])


@contextlib.asynccontextmanager
async def connected(command, args, cwd=None, **variables):
    async with Client(StdioServerParameters(command=command, args=args, cwd=cwd, env=PACKAGE | variables)) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            text = result.content[0].text
            if result.is_error:
                raise Refused(text)
            call.replies.append(text)
            return json.loads(text)

        call.client = client
        call.replies = []
        yield call


async def error_of(call, tool, **arguments):
    try:
        await call(tool, **arguments)
    except Refused as refusal:
        return str(refusal)
    raise AssertionError("it was accepted")


def merged(seen, changes):
    """The whole observation, by the manual's account of what a reply leaves out."""
    whole = {name: value for name, value in seen.items() if name != "happened"}
    for name, value in changes.items():
        if name == "members":
            changed = {line.split()[0]: line for line in value}
            whole["party"] = [changed.get(line.split()[0], line) for line in whole["party"]]
        elif name not in ("legal", "referee_only"):
            whole[name] = value
    for name in {"legal", "referee_only"} & {*seen, *changes}:
        whole[name] = merged(seen.get(name, {}), changes.get(name, {}))
    return {name: value for name, value in whole.items() if value}
