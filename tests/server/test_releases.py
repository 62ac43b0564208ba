"""What earlier releases stored."""

import json
import shutil
from pathlib import Path

import pytest
from serving import UNLIMITED, Game, Server

import tenfoot

KEPT = Path(__file__).parents[1] / "fixtures/server"


def seats_of(release):
    return json.loads((KEPT / f"seats.{release}.json").read_text())


def play_on(server, kept):
    """The game is as its release left it, takes a move, replays, and still tells its whole story."""
    game = Game(server, kept)
    table = game.get().json()
    view = table["view"]
    found = {
        "revision": table["revision"],
        "mode": view["mode"],
        "adventure": view["adventure_name"],
        "clock_rounds": view["clock_rounds"],
        "party": [f"{member['name']} {member['current_hp']}" for member in view["party"]],
    }
    assert found == {name: kept[name] for name in found}
    if view["mode"] in ("victory", "game_over"):
        game.play({"command_type": "record_note", "text": "The end."}, token=game.referee)
    else:
        game.play(table["legal"]["commands"][0])
    assert tenfoot.replay(game.save()) is None
    revisions = list(range(1, kept["revision"] + 2))
    with game.following() as messages:
        assert [next(messages)["revision"] for _ in revisions] == revisions


@pytest.mark.parametrize("release", ["0.1.0", "1.0.0"])
def test_the_database_of_a_release_opens_whole_and_plays_on(release, tmp_path):
    copy = shutil.copy(KEPT / f"games.{release}.db", tmp_path)
    with Server(tmp_path, "--database", f"sqlite:///{copy}", *UNLIMITED) as server:
        for kept in seats_of(release):
            play_on(server, kept)
