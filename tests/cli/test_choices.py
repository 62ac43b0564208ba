"""A whole game through the guide's choices, by a player who knows no command, no rule and no map."""

import json

import pytest
from client import ROOT

BUNDLED = ROOT / "adventures/the-long-shift.txt"


def hinted(menu):
    """What the guide thinks is wanted now, by its hint. A menu that is spread stands for its own choices."""
    found = {}
    for choice in menu["choices"]:
        for one in choice["choices"] if choice.get("spread") else [choice]:
            if "hint" in one:
                found.setdefault(one["hint"], one)
    return found


class Chooser:
    def __init__(self, game):
        self.game = game

    def menu(self, *path):
        return self.game.query("choices", path=path, depth=1)

    def do(self, choice):
        while "choices" in choice:
            choice = next(one for one in self.menu(choice["id"])["choices"] if "refused" not in one)
        reply = json.loads(self.game.line(choice.get("command") or {"errand": choice["errand"]}))
        assert reply["accepted"], (choice, reply)

    def pick(self, menu):
        hints = hinted(menu)
        is_hurt = any(0 < 3 * one["current_hp"] < 2 * one["max_hp"] for one in self.game.query("view")["party"])
        wanted = ["prisoners", "fight on", "fight", "sell", "recruit", "restock", "rest", "set out", "take", "examine"]
        wanted += ["home"] * is_hurt + ["explore"]
        if choice := next((hints[hint] for hint in wanted if hint in hints), None):
            return choice
        journeys = [one for one in self.menu("g")["choices"] if "(to examine)" in one["label"]]
        return hints.get("stairs") or (journeys[0] if journeys else hints["home"])


@pytest.mark.parametrize("seed", [1, 2])
def test_the_long_shift_is_won_through_choices_alone(start, tenfoot, tmp_path, validator, seed):
    party = tmp_path / "party.json"
    party.write_text(tenfoot("party", "--level", 4, "--seed", seed).stdout)
    player = Chooser(start(BUNDLED, "--party", party, "--seed", seed, "--narrate"))
    validator("choices").validate(player.game.query("choices"))
    for _ in range(1000):
        menu = player.menu()
        if not menu["choices"]:
            break
        if "level 2" in menu["place"] and "go" in hinted(menu):
            assert "Stairs up, level 2 (not yet taken)" not in json.dumps(player.menu("g"))
        player.do(player.pick(menu))
    assert menu.get("title") == "The adventure is won"
    assert "Annis draws nineteen pints" in json.dumps(menu["body"])
