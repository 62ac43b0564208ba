"""`tenfoot-mcp`, through the SDK's own client."""

import asyncio
import contextlib
import json
import os
import statistics
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

import tenfoot


class Refused(Exception):
    pass


@contextlib.asynccontextmanager
async def seated(saves, *arguments):
    command = ["-m", "tenfoot.mcp", "--saves", str(saves), "--seed", "5", *map(str, arguments)]
    path = {"PYTHONPATH": os.fspath(Path(tenfoot.__file__).parents[1])}
    async with Client(StdioServerParameters(command=sys.executable, args=command, env=path)) as client:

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


async def take_a_turn(call, seen, tried):
    """A plain-minded player, who knows nothing but what the tools say."""
    legal, here = seen["legal"], seen["here"]
    if "fight" in legal:
        return await call("fight")
    if seen["mode"] == "encounter":
        return await call("act", command_type="engage_battle")
    if seen["mode"] == "town":
        return await call("act", command_type="enter_dungeon", fields=legal["act"]["enter_dungeon"][0])
    if not seen["supplies"]["lit"]:
        lights = (await call("options", command_type="light_source"))["legal"]
        return await call("act", command_type="light_source", fields=lights[0])
    if "Follow them home" in seen["goals"]:
        at_entrance = here.get("at_entrance")
        return await (call("act", command_type="travel_to_town") if at_entrance else call("walk", to="home"))
    for feature in here.get("features", []):
        if (here["level"], feature["id"]) in tried:
            continue
        if "cell" in feature and feature["cell"] != here["cell"]:
            return await call("walk", to=feature["cell"])
        tried.add((here["level"], feature["id"]))
        verb = "take_treasure" if feature["kind"] == "treasure_cache" else "use_feature"
        return await call("act", command_type=verb, fields={"feature_id": feature["id"]})
    with contextlib.suppress(Refused):
        return await call("walk", to="unexplored")
    ways = (await call("show", what="map"))["levels"][-1]["ways"]
    down = next(way["cell"] for way in ways if way["kind"] == "stairs_down")
    return await (call("act", command_type="use_stairs") if down == here["cell"] else call("walk", to=down))


def test_a_client_in_the_players_seat_wins_the_bundled_adventure(tmp_path):
    async def play():
        async with seated(tmp_path, "--seat", "player") as call:
            await call("make_party", classes=["fighter", "dwarf", "elf", "cleric"], names=["Odo"], level=7)
            seen, tried = await call("new_game"), set()
            assert "Odo" in seen["party"][0]
            while seen["mode"] not in ("victory", "game_over") and len(call.replies) < 1000:
                seen = await take_a_turn(call, seen, tried)
            return seen, call.replies

    seen, replies = asyncio.run(play())
    assert seen["mode"] == "victory"
    assert statistics.median(map(len, replies)) < 2048
    assert not any("referee_only" in reply for reply in replies)
    [autosave] = tmp_path.iterdir()
    assert tenfoot.replay(autosave) is None


def test_the_referee_has_few_tools_and_rules_through_the_log(tmp_path):
    async def play():
        async with seated(tmp_path, "tests/fixtures/adventures/vault.json") as call:
            tools = (await call.client.list_tools()).tools
            assert len(tools) <= 12
            assert sum(len(tool.model_dump_json(exclude_none=True)) for tool in tools) < 12_000
            assert "Never make up a roll" in (await call.client.get_prompt("referee")).messages[0].content.text
            assert "new_game" in await error_of(call, "look")

            await call("new_game")
            seen = await call("act", command_type="enter_dungeon", fields={"dungeon_id": "vault"})
            assert "Everything drips." in seen.pop("referee_only")["guidance"]
            assert "drips" not in json.dumps(seen)
            assert "1d10" in await call("look_up", name="ogre")
            await call("rule", command_type="roll_dice", fields={"expression": "3d6"})
            await call("save", name="kept")
            await call("act", command_type="move_party", fields={"direction": "east"})
            assert (await call("load", name="kept"))["here"]["cell"] == [0, 0]
            for name in [*(await call("options"))["act"], *(await call("options"))["rule"]]:
                assert "fields" in await call("options", command_type=name)

            for tool, arguments, remedy in [
                ("act", {"command_type": "move"}, "move_party"),
                ("act", {"command_type": "move_party"}, "north|east|south|west"),
                ("act", {"command_type": "move_party", "fields": {"direction": "east", "feet": 20}}, "feet"),
                ("act", {"command_type": "move_party", "fields": {"direction": "north"}}, "blocked"),
                ("act", {"command_type": "heal"}, "`rule`"),
                ("fight", {}, "engage_battle"),
                ("walk", {"to": [40, 40]}, "map"),
                ("show", {"what": "Odo"}, "character-0001"),
                ("look_up", {"name": "gobblin"}, "oblin"),
                ("make_party", {"classes": ["wizard"]}, "magic_user"),
                ("save", {"name": "kept"}, "overwrite"),
                ("save", {"name": "a/b"}, "letters"),
                ("load", {"name": "lost"}, "kept"),
            ]:
                assert remedy in await error_of(call, tool, **arguments)

    asyncio.run(play())
    assert tenfoot.GameSession.load(tmp_path / "kept.json").command_log[-1].expression == "3d6"


def test_the_players_seat_has_no_secrets_and_no_rulings(tmp_path):
    async def play():
        async with seated(tmp_path, "tests/fixtures/adventures/vault.json", "--seat", "player") as call:
            assert "rule" not in [tool.name for tool in (await call.client.list_tools()).tools]
            await call("new_game")
            await call("act", command_type="enter_dungeon", fields={"dungeon_id": "vault"})
            assert "drips" not in "".join(call.replies)
            assert "player's seat" in await error_of(call, "act", command_type="roll_dice", fields={"expression": "d6"})
            assert "one of" in await error_of(call, "show", what="state")
            assert "one of" in await error_of(call, "show", what="secret_map")

    asyncio.run(play())
