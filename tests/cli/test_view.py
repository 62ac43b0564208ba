import json

import pytest
from client import ROOT, VAULT
from explorer import Explorer

MINIMOD = ROOT.parent / "shared/adventures/minimod.json"


def views_of_a_delve(game):
    """The bytes of the player view before each command, and at the end. A stalemate is given up."""
    explorer = Explorer()
    for _ in range(200):
        line = game.line({"query": "view"})
        yield line
        command = explorer.next_command(json.loads(line))
        if not command:
            return
        game.do(command[0], **command[1])


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_key_a_lever_and_a_quest_are_won_from_the_players_seat(start, party_of_four, seed):
    *_, last = map(json.loads, views_of_a_delve(start(VAULT, "--party", party_of_four, "--seed", seed)))
    assert last["mode"] == "victory"
    assert [quest["name"] for quest in last["completed_quests"]] == ["The Abbot's Due"]


def test_both_views_agree_with_their_schemas_throughout(start, party_of_four, validator):
    player, referee = validator("view"), validator("referee_view")
    game = start(VAULT, "--party", party_of_four, "--seed", 1, "--referee")
    for line in views_of_a_delve(game):
        player.validate(json.loads(line))
        referee.validate(game.query("view", visibility="referee"))


@pytest.mark.parametrize("adventure", [VAULT, MINIMOD], ids=lambda path: path.stem)
def test_the_view_of_a_party_of_four_stays_under_13_kb(start, party_of_four, adventure):
    if not adventure.exists():
        pytest.skip(f"{adventure} is not here")
    delves = [list(views_of_a_delve(start(adventure, "--party", party_of_four, "--seed", seed))) for seed in range(5)]
    assert any(json.loads(views[-1])["town"] for views in delves), "no party came home with the whole map"
    assert max(len(view) for views in delves for view in views) < 13_000
