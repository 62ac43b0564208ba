"""`tenfoot-mcp`, through the SDK's own client."""

import asyncio
import contextlib
import json
import re
import shutil
import statistics
import subprocess
import sys

import jsonschema
import pytest
from mcp_client import ENTER, OGRE, PACKAGE, ROOT, VAULT, Refused, connected, error_of, merged, seated

import tenfoot
from tenfoot.mcp.games import Games
from tenfoot.mcp.shelf import Shelf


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
        use_id = (feature.get("uses") or [{}])[0].get("id")
        first_use = {"use_id": use_id} if use_id else {}
        return await call("act", command_type=verb, fields={"feature_id": feature["id"], **first_use})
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
            seen, sizes = await call("look"), []
            while seen["mode"] not in ("victory", "game_over") and len(sizes) < 1000:
                changes = await take_a_turn(call, seen, tried)
                seen = merged(seen, changes)
                assert merged(seen, {}) == await call("look")
                sizes.append((len(json.dumps(changes)), len(json.dumps(seen))))
            return seen, sizes, call.replies

    seen, sizes, replies = asyncio.run(play())
    assert seen["mode"] == "victory"
    changed, whole = zip(*sizes, strict=True)
    assert statistics.median(whole) < 2048
    assert sum(changed) < 0.6 * sum(whole)
    assert not any("referee_only" in reply for reply in replies)
    [autosave] = tmp_path.glob("*.json")
    assert "history" not in json.loads(autosave.read_bytes())["payload"]
    assert len(tenfoot.GameSession.load(autosave).command_log) > 200
    assert tenfoot.replay(autosave) is None


def test_the_referee_has_few_tools_and_rules_through_the_log(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            tools = (await call.client.list_tools()).tools
            assert len(tools) <= 12
            assert sum(len(tool.model_dump_json(exclude_none=True)) for tool in tools) < 12_000
            assert "Never make up a roll" in (await call.client.get_prompt("referee")).messages[0].content.text
            assert "new_game" in await error_of(call, "look")

            await call("new_game")
            seen = await call("act", **ENTER)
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


def test_the_guides_choices_are_listed_and_taken_and_what_is_costly_asks(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            assert (await call("new_game"))["choices"]["set_out:vault"].startswith("Set out")
            assert "Not now" in (await call("look", menu=[]))["choices"]["v"]
            await call("rule", command_type="deal_damage", fields={"target_id": "character-0002", "amount": 999})
            assert "confirm" in await error_of(call, "act", choice=["y", "character-0002"])
            assert "buries" in (await call("act", choice=["y", "character-0002"], confirm=True))["happened"][0]
            assert (await call("act", choice=["set_out:vault"]))["supplies"]["lit"]
            assert "Explore" in await error_of(call, "act", choice=["explore"])

    asyncio.run(play())


def test_the_players_seat_has_no_secrets_and_no_rulings(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT, "--seat", "player") as call:
            assert "rule" not in [tool.name for tool in (await call.client.list_tools()).tools]
            await call("new_game")
            await call("act", **ENTER)
            assert "drips" not in "".join(call.replies)
            assert "player's seat" in await error_of(call, "act", command_type="roll_dice", fields={"expression": "d6"})
            assert "one of" in await error_of(call, "show", what="state")
            assert "one of" in await error_of(call, "show", what="secret_map")

    asyncio.run(play())


def note(text, **more):
    return {"command_type": "record_note", "fields": {"text": text}, **more}


def notes_in(save):
    log = tenfoot.GameSession.load(save).command_log
    return [command.text for command in log if isinstance(command, tenfoot.commands.RecordNote)]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_argument_that_would_be_ignored_is_refused_at_every_depth(tmp_path):
    sheet = json.loads(tenfoot.Party.ready(["thief"], seed=1).document())["payload"]["characters"][0]
    sheet["inventory"]["items"][0]["template"]["colour"] = "red"
    gift = {"character_id": "character-0001", "coins": {"gold": 5}}
    hold = {"character_id": "character-0001", "action": "hold"}

    async def play():
        async with seated(tmp_path, VAULT) as call:
            await call("new_game")
            await call("act", **ENTER)

            async def refuses(*cases):
                before = contents(tmp_path), await call("look")
                for tool, arguments, cause in cases:
                    assert cause in await error_of(call, tool, **arguments)
                assert (contents(tmp_path), await call("look")) == before

            await refuses(
                *[(tool.name, {"hurry": True}, "hurry") for tool in (await call.client.list_tools()).tools],
                ("act", {"command_type": "rest", "kind": "turn"}, "fields"),
                ("act", {"command_type": "use_stairs", "fields": {"command_type": "wait"}}, "different"),
                ("rule", {"command_type": "grant_coins", "fields": gift}, "coins.gold"),
                ("rule", {"command_type": "add_member", "fields": {"character": sheet}}, "template.colour"),
                ("walk", {"to": "unexplored", "level": 2}, "level"),
                ("new_game", {"party": "Odo"}, "make_party"),
            )
            await call("rule", command_type="spawn_monsters", fields=OGRE)
            await call("act", command_type="engage_battle")
            await refuses(
                ("fight", {"declarations": [hold]}, "orders"),
                ("fight", {"orders": [hold | {"target": "ogre"}]}, "[0].target"),
            )
            assert (await call("fight", orders=[hold]))["happened"]

    asyncio.run(play())


def test_the_schemas_suit_a_strict_client_and_admit_what_works(tmp_path):
    def check(schema):
        assert not schema.keys() & {"$ref", "$defs", "prefixItems", "oneOf", "allOf", "const", "default"}
        assert "anyOf" in schema or schema["type"] in ("object", "array", "string", "integer", "boolean")
        assert ("items" in schema) == (schema.get("type") == "array")
        assert "properties" not in schema or schema["additionalProperties"] is False
        for part in [*schema.get("anyOf", []), *schema.get("properties", {}).values()]:
            check(part)
        if "items" in schema:
            check(schema["items"])

    async def play():
        async with seated(tmp_path, VAULT) as call:
            await call("new_game")
            await call("act", **ENTER)
            await call("rule", command_type="spawn_monsters", fields=OGRE)
            await call("act", command_type="engage_battle")
            return (await call.client.list_tools()).tools, (await call("options"))["legal"]

    tools, orders = asyncio.run(play())
    schemas = {tool.name: tool.input_schema for tool in tools}
    for schema in schemas.values():
        check(schema)
    assert "cast" in [order["action"] for order in orders]
    for tool, arguments in [("fight", {"orders": orders}), ("walk", {"to": [1, 0]}), ("act", ENTER)]:
        jsonschema.validate(arguments, schemas[tool])


def test_two_chats_on_one_server_each_keep_their_own_party_and_game(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            parties = [(await call("make_party", names=[name]))["party"] for name in ("Ann", "Bob")]
            ann, bob = [await call("new_game", party=party) for party in parties]
            assert "Ann" in ann["party"][0]
            assert "Bob" in bob["party"][0]
            await call("act", **ENTER, game=ann["game"])
            await call("rule", **note("Bob's"), game=bob["game"])
            assert [(await call("look", game=one["game"]))["mode"] for one in (ann, bob)] == ["exploring", "town"]

            # Neither a call without a handle, nor anything that a third chat is shown, reaches their games.
            shown = await error_of(call, "rule", **note("Whose?")) + str(await call("show", what="saves"))
            assert "Pass `game`" in shown
            assert not any(one["game"].removeprefix("game-") in shown for one in (ann, bob))
            assert "handle" in await error_of(call, "look", game=ann["autosave"])
            copy = await call("load", name=ann["autosave"])
            await call("rule", **note("A third's"), game=copy["game"])
            assert "Bob" not in (await call("new_game"))["party"][0]
            return [tmp_path / f"{one['autosave']}.json" for one in (ann, bob, copy)]

    assert list(map(notes_in, asyncio.run(play()))) == [[], ["Bob's"], ["A third's"]]


def test_a_call_needs_no_handle_while_only_one_game_can_be_meant(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            await call("make_party", classes=["thief"])
            await call("new_game")
            await call("save", name="start")
            for _ in range(2):
                await call("act", **ENTER)
                await call("load", name="start")
                assert (await call("look"))["mode"] == "town"
            await call("rule", command_type="deal_damage", fields={"target_id": "character-0001", "amount": 99})
            assert (await call("look"))["mode"] == "game_over"
            handle = (await call("new_game"))["game"]
            assert (await call("look"))["game"] == handle

            await call("save", name="mine", game=handle)
            await call("load", name="mine")
            assert "Several games" in await error_of(call, "look")

    asyncio.run(play())


def test_two_servers_on_one_game_lose_no_move(tmp_path):
    async def write_notes(call, author, game):
        for number in range(20):
            while True:
                try:
                    await call("rule", **note(f"{author} {number}"), game=game)
                    break
                except Refused as refusal:
                    assert "moved on" in str(refusal)

    async def play():
        async with seated(tmp_path, VAULT) as first, seated(tmp_path) as second:
            started = await first("new_game")
            game = started["game"]
            await second("act", **ENTER, game=game)
            assert "moved on" in await error_of(first, "rule", **note("Chosen in town"))
            assert (await first("look"))["mode"] == "exploring"
            await asyncio.gather(write_notes(first, "first", game), write_notes(second, "second", game))
            return tmp_path / f"{started['autosave']}.json"

    autosave = asyncio.run(play())
    assert sorted(notes_in(autosave)) == sorted(f"{who} {n}" for who in ("first", "second") for n in range(20))
    assert tenfoot.replay(autosave) is None


def test_of_two_moves_made_at_once_the_later_is_undone(tmp_path):
    servers = [Games(Shelf(tmp_path), tenfoot.Visibility.REFEREE) for _ in range(2)]
    first = servers[0].start(tenfoot.GameSession.new(None, tenfoot.load_adventure(VAULT), seed=1))
    first.store()
    second = servers[1].to_change(first.handle)
    for game, text in [(first, "first"), (second, "second")]:
        game.seat.send({"command_type": "record_note", "text": text})
    first.store()
    with pytest.raises(tenfoot.TenfootError, match="moved on"):
        second.store()
    assert notes_in(tmp_path / f"{first.autosave}.json") == notes_in(second.seat.game.save()) == ["first"]


def test_what_a_seat_has_seen_is_forgotten_whenever_the_game_changes(tmp_path):
    servers = [Games(Shelf(tmp_path), tenfoot.Visibility.REFEREE) for _ in range(2)]
    game = servers[0].start(tenfoot.GameSession.new(None, tenfoot.load_adventure(VAULT), seed=1))
    game.store()
    in_town, elsewhere = game.look(), servers[1].to_see(game.handle)
    assert elsewhere.look() == in_town

    game.seat.send({"command_type": "enter_dungeon", "dungeon_id": "vault"})
    assert game.look()["mode"] == "exploring"
    game.undo(1)
    assert game.look() == in_town
    game.seat.run("set_out")
    assert game.look()["mode"] == "exploring"
    game.store()
    assert servers[1].to_see(game.handle).look() == game.look()


def test_a_save_replaces_nothing_but_a_named_save_and_keeps_its_link_and_mode(tmp_path):
    saves, elsewhere = tmp_path / "saves", tmp_path / "elsewhere.json"
    saves.mkdir()
    shutil.copy(VAULT, saves)

    async def play():
        async with seated(saves, VAULT) as call:
            autosave = (await call("new_game"))["autosave"]
            assert "autosaves" in await error_of(call, "save", name=autosave, overwrite=True)
            assert "not a save" in await error_of(call, "save", name="vault", overwrite=True)
            await call("save", name="auto-mine")
            (saves / "auto-mine.json").rename(elsewhere).chmod(0o640)
            (saves / "auto-mine.json").symlink_to(elsewhere)
            await call("load", name="auto-mine")
            await call("rule", **note("Later"))
            assert notes_in(elsewhere) == []
            await call("save", name="auto-mine", overwrite=True)

    asyncio.run(play())
    assert notes_in(elsewhere) == ["Later"]
    assert elsewhere.stat().st_mode & 0o777 == 0o640
    assert (saves / "vault.json").read_bytes() == VAULT.read_bytes()


def test_what_a_crash_left_is_cleared_and_nothing_else(tmp_path):
    others = ["notes.txt", "tmp12345678/draft", "tmp12345678/chapter"]
    for name in [".tenfoot-draft", "tmpab_d3fgh/draft", *others]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("{")
    Shelf(tmp_path)
    assert contents(tmp_path).keys() == set(others)
    assert not (tmp_path / "tmpab_d3fgh").exists()


def test_the_saves_of_a_release_open_whole_play_on_and_stay_as_they_were(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/mcp/saves.1.0.0", tmp_path, dirs_exist_ok=True)
    before = contents(tmp_path)
    modes = {"in town": "town", "auto-before-the-ogre": "exploring", "auto-20270102-0325-4c9c27": "battle"}

    async def play():
        async with seated(tmp_path) as call:
            assert sorted(await call("show", what="saves")) == sorted(modes)
            for name, mode in modes.items():
                seen = await call("load", name=name)
                assert seen["mode"] == mode
                assert [member.split()[1] for member in seen["party"]] == ["Odo,", "Æthel,"]
                rest = {"command_type": "rest", "fields": {"kind": "turn"}}
                tool, arguments = ("fight", {}) if mode == "battle" else ("act", rest)
                assert (await call(tool, **arguments, game=seen["game"]))["happened"]
                assert tenfoot.replay(tmp_path / f"{seen['autosave']}.json") is None

    asyncio.run(play())
    assert before.items() <= contents(tmp_path).items()


def from_a_shell(folder, *arguments):
    command = [sys.executable, "-m", "tenfoot.mcp", *arguments]
    variables = PACKAGE | {"HOME": str(folder)}
    return subprocess.run(command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def play_the_vault(*server, **how):
    async def play():
        async with connected(*server, **how) as call:
            await call("new_game")
            assert (await call("act", **ENTER))["mode"] == "exploring"

    asyncio.run(play())


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}", ".."])
def test_a_path_works_without_a_shell(tmp_path, home):
    shutil.copy(VAULT, tmp_path / "my vault.json")
    (tmp_path / "client").mkdir()
    arguments = ["-m", "tenfoot.mcp", f"{home}/my vault.json", "--saves", f"{home}/games"]
    play_the_vault(sys.executable, arguments, cwd=tmp_path / "client", HOME=str(tmp_path))
    assert len(contents(tmp_path / "games")) == 1
    assert list((tmp_path / "client").iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["crypt.txt"], "there is no {}/crypt.txt"),
        (["--saves", "${workspaceFolder}/games"], "${{workspaceFolder}} is not set"),
        (["--saves", "~nobody-at-all/games"], "no such home"),
        (["--saves", "file/games"], "cannot be kept in {}/file/games"),
    ],
)
def test_a_path_that_cannot_work_is_named_at_the_start(tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    done = from_a_shell(tmp_path, *arguments)
    assert done.returncode != 0
    assert cause.format(tmp_path) in done.stderr
    assert "Traceback" not in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_the_printed_settings_are_the_manuals_and_work_from_any_folder(tmp_path):
    shutil.copy(VAULT, tmp_path / "crypt.txt")
    printed = from_a_shell(tmp_path, "crypt.txt", "--print-config").stdout
    [shown] = re.findall(r'^\{"mcpServers".*?^(?=```)', (ROOT / "docs/refereeing.md").read_text(), re.M | re.S)
    anns = printed.replace(sys.executable, "/home/ann/venv/bin/python").replace(str(tmp_path), "/home/ann")
    assert json.loads(anns) == json.loads(shown)

    client = tmp_path / "client"
    client.mkdir()
    (client / "mcp.py").write_text("raise SystemExit")
    settings = json.loads(printed)["mcpServers"]["tenfoot"]
    play_the_vault(settings["command"], settings["args"], cwd=client, HOME=str(client), PATH="")
    assert len(contents(tmp_path / ".local/share/tenfoot/mcp")) == 1


def test_a_new_game_begins_by_telling_of_an_unknown_field(tmp_path):
    adventure = json.loads(VAULT.read_text())
    adventure.get("payload", adventure)["undertow"] = 3
    (newer := tmp_path / "newer.json").write_text(json.dumps(adventure))

    async def play():
        async with seated(tmp_path / "saves", "--seat", "player", newer) as call:
            return await call("new_game")

    key, told = next(iter(asyncio.run(play()).items()))
    assert key == "warning"
    assert "undertow" in told[1]


def test_a_party_can_be_given_in_lines(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            made = await call("make_party", lines="Odo: elf 2, hp 9")
            assert made["members"][0].startswith("Odo, elf 2, 9 hp")

    asyncio.run(play())


def test_a_party_is_led_over_a_hex_map(tmp_path):
    async def journey():
        async with seated(tmp_path, VAULT.with_name("moor.json")) as call:
            await call("new_game")
            seen = await call("walk", to=[3, 2])
            assert (seen["mode"], seen["read_aloud"], seen["here"]["at"]) == ("traveling", "Crows sit in it.", "0201")
            seen = await call("walk", to=[3, 2])
            assert seen["here"]["marks"][0]["name"] == "The Barrow"
            assert (await call("act", choice=["enter:barrow"]))["mode"] == "exploring"

    asyncio.run(journey())
