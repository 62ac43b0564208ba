"""What each release stored opens whole."""

import json
import shutil

import pytest
from client import FIXTURES

RELEASED = FIXTURES / "released"


def kept(pattern):
    return pytest.mark.parametrize("path", sorted(RELEASED.glob(f"*/{pattern}")), ids=lambda path: path.name)


def holds(whole, part):
    """A later version may add fields, but keeps every value."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and holds(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return isinstance(whole, list) and len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@kept("*.save.json")
def test_a_save_keeps_its_state_and_its_logs_and_plays_on(start, path):
    old = json.loads(path.read_text())["payload"]
    game = start(path, "--referee")
    again = game.query("save")["payload"]
    assert holds(again["state"], old["state"])
    assert holds(again["adventure"], old["adventure"])
    history = again["history"]
    logged = history["command_log"] + history.get("imported", {}).get("command_log", [])
    assert len(logged) == len(old.get("history", {}).get("command_log", []))
    for command in game.query("legal")["commands"][:1]:
        assert game.do(**command)["accepted"]


@kept("drawing.txt")
def test_a_drawing_builds_to_the_adventure_that_it_did(tenfoot, path):
    built = json.loads(tenfoot("build", path).stdout)["payload"]
    assert holds(built, json.loads(path.with_name("adventure.json").read_text())["payload"])
    assert built == json.loads(tenfoot("build", path.with_name("adventure.json")).stdout)["payload"]


@kept("party.json")
def test_an_exported_party_keeps_its_members_and_their_goods(start, path):
    members = start(path.with_name("drawing.txt"), "--party", path, "--referee").query("save")
    old = json.loads(path.with_name("town.save.json").read_text())["payload"]["state"]["party"]
    for now, before in zip(members["payload"]["state"]["party"], old, strict=True):
        assert all(now[key] == before[key] for key in ("name", "level", "hp", "scores", "goods"))


@kept("settings.json")
def test_the_terminals_settings_still_hold(plain, tmp_path, path):
    (tmp_path / "tenfoot").mkdir()
    shutil.copy(path, tmp_path / "tenfoot")
    assert "Hide the dice" in plain(["q"], path.with_name("town.save.json"))
