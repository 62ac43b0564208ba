"""A referee who improvises, through the SDK's own client."""

import asyncio
import json
import re

import pytest
from mcp_client import ENTER, OGRE, VAULT, error_of, merged, seated

import tenfoot

PLAYERS = """Odo: fighter 2, hp 14, sword, chainmail, shield, 30 gp
Pip: thief 7, hp 19, dagger, leather
Mab: cleric 2, hp 8, mace"""


async def the_cellar(call):
    """The adventure that the server teaches its language by."""
    return re.search(r"```text\n(.*?)```", await call("show", what="language"), re.S)[1]


class Table:
    """What a referee knows, who reads every reply."""

    def __init__(self, call, seen):
        self.call, self.seen = call, seen

    async def do(self, tool, **arguments):
        changes = await self.call(tool, **arguments, game=self.seen["game"])
        self.seen = changes if "undone" in changes else merged(self.seen, changes)
        self.told = " ".join(changes.get("happened", ()))
        self.secret = " ".join(changes.get("referee_only", {}).get("happened", ()))

    async def rule(self, command_type, **fields):
        await self.do("rule", command_type=command_type, fields=fields)

    async def act(self, command_type, **fields):
        await self.do("act", command_type=command_type, fields=fields)

    async def show(self, what, of=""):
        return await self.call("show", what=what, of=of, game=self.seen["game"])

    async def sheet(self, name):
        return await self.show(self.member(name).split()[0])

    async def goods(self, name):
        return [item["name"] for item in (await self.sheet(name))["inventory"]["items"]]

    def member(self, name):
        return next(line for line in self.seen["party"] if f" {name}, " in line)

    def foes(self):
        return self.seen["referee_only"]["foes"]


async def gather_the_party(call):
    await call("save", name="cellar", adventure=await the_cellar(call))
    await call("make_party", lines=PLAYERS)
    table = Table(call, await call("new_game", adventure="cellar"))
    assert "fighter 2, 14/14 hp, AC 4" in table.member("Odo")

    await table.rule("add_member", character="Wat: normal human, hp 3, 6 torches, tinder box")
    await table.rule("set_retainer", member_id="Wat", employer_id="Odo", wage_cp_per_day=10, treasure_share_pct=0)
    assert table.member("Wat").endswith("retainer")
    await table.do("act", choice=["set_out:cellar"])
    assert "Wat lights a torch" in table.told
    return table


async def read_ahead_and_change_the_cellar(table):
    assert (await table.show("rooms"))["cellar:1:1"] == "Flour store, 3 Weevils"
    room = await table.show("room", "Counting room")
    assert "cheating the abbey" in room["key"]
    assert len(json.dumps(room)) < 1024

    await table.rule("stock_area", area_id="1")
    first, second, third = [line.split()[0] for line in (await table.show("room", "1"))["now"]]
    await table.rule("move_creature", target_id=first, area_id="4")
    assert "cellar:1:4" in table.secret
    await table.rule("remove_creature", target_id=second)
    await table.rule("deal_damage", target_id=first, amount=3)
    await table.rule("heal", target_id=first, amount=1)
    assert table.told == ""
    hp, most = map(int, re.search(r"(\d+)/(\d+) hp", (await table.show("room", "4"))["now"][0]).groups())
    assert hp == most - 2
    assert [line.split()[0] for line in (await table.show("room", "1"))["now"]] == [third]

    await table.rule("place_hoard", area_id="2", coins={"gp": 40}, item_ids=["potion_of_healing"])
    assert "40 gp, Potion of Healing" in (await table.show("room", "2"))["now"][0]


async def creep_and_burn(table):
    await table.act("move_party", direction="east")
    await table.rule("skill_check", character_id="Pip", skill="move_silently")
    assert (table.told, "needing 55" in table.secret) == ("", True)
    await table.rule("skill_check", character_id="Pip", skill="climb_sheer_surfaces", feet=20)
    assert "needing 93" in table.told
    await table.act("open_door", direction="east")
    await table.act("scout_ahead", character_id="Pip", direction="east")
    assert "Weevil" in table.told

    await table.rule("set_alight", area_id="1", dice="3d6+8")
    assert {"It is on fire.", "Its own monsters are gone."} <= set((await table.show("room", "1"))["now"])


async def bribe_and_fight(table):
    await table.rule("spawn_monsters", template_id="goblin", count_fixed=4, distance_feet=30, stance="hostile")
    purse = (await table.sheet("Odo"))["inventory"]["purse"]["gp"]
    await table.rule("remove_coins", character_id="Odo", coins={"gp": 10})
    await table.rule("set_stance", stance="indifferent", fixed=True)
    assert (await table.sheet("Odo"))["inventory"]["purse"]["gp"] == purse - 10
    assert table.seen["encounter"]["stance"] == "indifferent"

    await table.rule("set_stance", stance="attacks")
    await table.rule("spawn_monsters", template_id="kobold", count_fixed=2, distance_feet=60)
    goblins, kobolds = table.seen["encounter"]["groups"]
    assert (table.seen["mode"], kobolds["feet"], len(table.foes())) == ("battle", 60, 6)
    await table.rule("move_creature", target_id=kobolds["id"], distance_feet=90)
    assert table.seen["encounter"]["groups"][1]["feet"] == 90

    prisoner = next(iter(table.foes()))
    await table.rule("capture", target_id=prisoner)
    assert [(one["id"], one["tie"]) for one in table.seen["allies"]] == [(prisoner, "captive")]
    await table.do("fight", orders=[{"character_id": "Odo", "action": "hold"}])

    await table.rule("deal_damage", target_id="Mab", amount=20)
    assert "dead" in table.member("Mab")
    await table.rule("set_group_morale", group_id=kobolds["id"], score=3)
    await table.rule("check_morale", group_id=kobolds["id"], modifier=-2, on_failure="surrender")
    assert "breaks" in table.secret
    assert kobolds["id"] not in [group["id"] for group in table.seen["encounter"]["groups"]]
    await table.rule("remove_creature", target_id=goblins["id"])
    assert table.seen["mode"] == "exploring"


async def mend_and_reward(table):
    await table.rule("raise_dead", target_id="Mab", hit_points=2)
    await table.rule("heal", target_id="Mab", amount=3)
    assert "5/8 hp" in table.member("Mab")

    before = await table.show("state")
    await table.rule("deal_damage", target_id="Odo", dice="10d20")
    assert "dead" in table.member("Odo")
    await table.rule("undo")
    assert await table.show("state") == before

    await table.rule("set_character", character_id="Odo", ability="str", score=18, level=4)
    await table.rule("set_character", character_id="Mab", xp=3_100)
    odo, mab = await table.sheet("Odo"), await table.sheet("Mab")
    assert (odo["scores"]["str"], odo["level"], odo["xp"], mab["level"], mab["xp"]) == (18, 4, 8_000, 3, 3_100)

    await table.rule("grant_item", character_id="Pip", item_id="ring_of_invisibility")
    await table.rule("invent_item", character_id="Odo", item="Thorn: sword +1, +3 vs undead")
    assert "Ring" in await table.goods("Pip")
    thorn = next(item for item in (await table.sheet("Odo"))["inventory"]["items"] if item["name"] == "Thorn")
    await table.act("ready_item", character_id="Odo", item_id=thorn["id"])
    await table.rule("record_note", text="The prisoner knows where the miller hides.")


def test_an_evening_of_rulings_is_in_the_log_and_is_taken_up_a_week_later(tmp_path):
    async def this_week():
        async with seated(tmp_path) as call:
            table = await gather_the_party(call)
            for scene in (read_ahead_and_change_the_cellar, creep_and_burn, bribe_and_fight, mend_and_reward):
                await scene(table)
            await call("save", name="friday")
            return await call("look")

    async def next_week():
        async with seated(tmp_path) as call:
            table = Table(call, await call("load", name="friday"))
            return table.seen, await table.goods("Odo")

    left = asyncio.run(this_week())
    found, goods = asyncio.run(next_week())
    assert all(found[name] == left[name] for name in left.keys() - {"game"})
    assert "Thorn" in goods
    assert found["recap"]["notes"] == ["The prisoner knows where the miller hides."]
    assert "Mab dies." in found["recap"]["lately"]
    assert "Odo dies." not in found["recap"]["lately"]

    assert [tenfoot.replay(save) for save in tmp_path.glob("*.json")] == [None] * 3
    logged = {type(command).__name__ for command in tenfoot.GameSession.load(tmp_path / "friday.json").command_log}
    assert logged >= {
        *("AddMember", "SetRetainer", "RemoveCoins", "CaptureFoe", "SetStance", "CheckMorale", "SpawnMonsters"),
        *("DealDamage", "Heal", "MoveCreature", "RemoveCreature", "SetAlight", "RaiseDead", "SetCharacter"),
        *("GrantItem", "InventItem", "PlaceHoard", "CallSkillCheck", "ScoutAhead", "RecordNote"),
    }


def test_undo_takes_back_whole_calls_and_the_autosave_follows(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            autosave = tmp_path / f"{(await call('new_game'))['autosave']}.json"
            assert "only 0" in await error_of(call, "rule", command_type="undo")
            await call("act", choice=["set_out:vault"])
            before = await call("look"), autosave.read_bytes()
            await call("walk", to="unexplored")
            # So many that the log goes into a file of its own.
            for _ in range(150):
                await call("rule", command_type="roll_dice", fields={"expression": "1d6"})
            await call("rule", command_type="undo")
            assert autosave.with_suffix(".json.log").is_file()
            assert tenfoot.replay(autosave) is None

            await call("rule", command_type="undo", fields={"calls": 150})
            assert (await call("look"), autosave.read_bytes()) == before
            assert tenfoot.replay(autosave) is None

    asyncio.run(play())


def test_an_adventure_is_written_checked_and_simulated(tmp_path):
    async def write():
        async with seated(tmp_path) as call:
            words = await the_cellar(call)
            checked = await call("save", name="cellar", adventure=words.replace("3 weevils", "3 wevils"))
            line = words.splitlines().index("  monsters: 3 weevils") + 1
            assert checked["verdict"] == "invalid"
            assert re.match(f"error, line {line}: .*Weevil", checked["findings"][0])
            assert "wevils" in await error_of(call, "new_game", adventure="cellar")
            assert "overwrite" in await error_of(call, "save", name="cellar", adventure=words)

            keyless = words.replace("holds: mill key, ", "holds: ")
            assert (await call("save", name="shut", adventure=keyless))["verdict"] == "unwinnable"
            assert (await call("save", name="cellar", adventure=words, overwrite=True))["verdict"] == "winnable"
            await call("save", name="ogres", adventure=words.replace("3 weevils", "3 ogres (attacks)"))
            return [(await call("show", what="odds", of=name))["win_rate"] for name in ("cellar", "ogres")]

    easy, hard = asyncio.run(write())
    assert easy > hard + 0.2


def test_the_player_can_neither_undo_nor_read_ahead_nor_write(tmp_path):
    async def referee():
        async with seated(tmp_path, VAULT) as call:
            await call("new_game")
            await call("rule", command_type="record_note", fields={"text": "The sexton lied."})
            await call("save", name="noted")
            await call("save", name="cellar", adventure=await the_cellar(call))

    async def player():
        async with seated(tmp_path, "--seat", "player") as call:
            assert "sexton lied" not in json.dumps([await call("load", name="noted"), await call("show", what="recap")])
            assert "must name a command" in await error_of(call, "act", command_type="undo")
            for page in ("rooms", "room", "language", "odds"):
                assert "one of" in await error_of(call, "show", what=page)
            assert "player's seat" in await error_of(call, "save", name="mine", adventure="name: Mine")
            assert "player's seat" in await error_of(call, "new_game", adventure="cellar")

    asyncio.run(referee())
    asyncio.run(player())


def remedy_in(error):
    tool, arguments = re.search(r"This would work: `(\w+)` (\{.*\})$", error).groups()
    return tool, json.loads(arguments)


def ruling(command_type, **fields):
    return "rule", {"command_type": command_type, "fields": fields}


@pytest.mark.parametrize("moment", ["town", "exploring", "encounter", "battle"])
def test_the_call_that_an_error_shows_does_work(tmp_path, moment):
    steps = [("act", ENTER), ruling("spawn_monsters", **OGRE), ("act", {"command_type": "engage_battle"})]

    async def play():
        async with seated(tmp_path, VAULT) as call:
            seen = await call("new_game")
            while seen["mode"] != moment:
                tool, arguments = steps.pop(0)
                seen = await call(tool, **arguments)
            await call("save", name="start")
            options = await call("options")
            kinds = [(tool, kind) for tool in ("act", "rule") for kind in options.get(tool, ())]
            wrong = [(tool, {"command_type": kind, "fields": {"hurry": True}}) for tool, kind in kinds]
            wrong += [("act", {"choice": ["fly"]}), ("walk", {"to": [40, 40]}), ("show", {"what": "mop"})]
            wrong += [("fight", {"orders": [{"character_id": "character-0001", "action": "cast"}]})]
            wrong += [("look_up", {"name": "gobblin"}), ("act", {"command_type": "heal"}), ruling("attack")]
            game, same = None, 0
            for tool, arguments in wrong:
                game = game or (await call("load", name="start"))["game"]
                shown_tool, shown = remedy_in(await error_of(call, tool, **arguments, game=game))
                reply = await call(shown_tool, **shown)
                game = None if "mode" in reply else game
                same += tool == "rule" and shown.get("command_type") == arguments["command_type"]
            return same, len(options["rule"])

    same, rulings = asyncio.run(play())
    assert same > rulings / 2


def test_an_error_keeps_what_was_meant(tmp_path):
    async def play():
        async with seated(tmp_path, VAULT) as call:
            await call("make_party", lines=PLAYERS)
            await call("new_game")
            await call("act", **ENTER)
            await call("rule", command_type="deal_damage", fields={"target_id": "Mab", "amount": 99})
            odo, mab = "character-0001", "character-0003"
            for (tool, wrong), meant in [
                (
                    ruling("grant_item", character="character-0001", item_id="Sword +1"),
                    ruling("grant_item", character_id=odo, item_id="sword_plus_1"),
                ),
                (
                    ruling("set_character", character_id="Odo", ability="Dexterity", score=17),
                    ruling("set_character", character_id=odo, ability="dex", score=17),
                ),
                (
                    ruling("spawn_monsters", template_id="Giant rats", count_fixed=5),
                    ruling("spawn_monsters", template_id="giant_rat", count_fixed=5),
                ),
                (ruling("heal", target_id="Mab", amount=2), ruling("raise_dead", target_id=mab)),
                (
                    ruling("skill_check", character_id="Odo", skill="climb_sheer_surfaces"),
                    ruling("ability_check", character_id=odo, ability="dex"),
                ),
            ]:
                assert remedy_in(await error_of(call, tool, **wrong)) == meant

    asyncio.run(play())
