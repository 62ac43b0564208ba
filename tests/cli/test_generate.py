"""`tenfoot generate`, and new dungeons on the title screen."""

import datetime
import json
import shlex

import pytest
from terminal import Terminal

SMALL = ["generate", "--rooms", 6, "--seed", 2]


def test_its_first_line_makes_it_again(tenfoot):
    made = tenfoot("generate", "--untuned")
    assert tenfoot(*shlex.split(made.stdout.splitlines()[0])[2:]).stdout == made.stdout
    assert "neither proved nor played" in made.stderr


def test_it_is_proved_and_says_how_the_bot_did(tenfoot, tmp_path):
    path = tmp_path / "new.txt"
    assert "It can be won. With parties of level 1" in tenfoot(*SMALL, "-o", path).stderr
    assert json.loads(tenfoot("check", path, "--json").stdout)["verdict"] == "winnable"
    assert "exists already" in tenfoot(*SMALL, "-o", path, status=2).stderr


def test_a_name_that_ends_in_json_gets_a_document(tenfoot, tmp_path, validator):
    tenfoot(*SMALL, "--untuned", "-o", tmp_path / "new.json")
    validator("adventure").validate(json.loads((tmp_path / "new.json").read_text()))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rooms", 4], "--rooms"),
        (["--theme", "cave"], "caves"),
        (["--win-rate", 60], "--win-rate: expected a rate"),
        (["--rooms", 9, "--depth", 2], "too few for 2 levels"),
        (["--day", "2031-02-30"], "expected a date"),
        (["--day", "2031-02-03", "--seed", 1], "cannot be given with --seed"),
    ],
)
def test_a_bad_option_is_named(tenfoot, arguments, cause):
    assert cause in tenfoot("generate", *arguments, status=2).stderr


def test_a_new_dungeon_is_kept_with_its_saves(plain):
    said = plain(["a", 1, "n", 2], "--seed", 2)
    assert "Making a dungeon" in said
    assert "Set out for" in said
    assert "Continue (" not in plain([])
    assert "Continue (" in plain(["b", 2])


def test_a_party_that_is_given_sets_out_at_once(plain, party_of_four, tmp_path):
    assert "Set out for" in plain(["a", 1], "--seed", 2, "--party", party_of_four)
    (kept,) = (tmp_path / "tenfoot/dungeons").iterdir()
    assert json.loads(kept.read_text())["payload"]["party"]["min_level"] == 3


def test_the_screen_shows_the_making_of_the_days_dungeon(tenfoot, tmp_path):
    today = datetime.datetime.now(datetime.UTC).date()
    name = tenfoot("generate", "--day", today, "--untuned").stderr.split(":")[0]
    game = Terminal(tmp_path, "play", TZ="UTC")
    try:
        game.sees("The dungeon of the day")
        game.press("t")
        game.until(lambda: b"played" in game.received)
        game.sees(name, name.upper(), "Back to another dungeon")
    finally:
        game.close()
    assert [path.stem for path in (tmp_path / "tenfoot/dungeons").iterdir()] == [f"{name} ({today})"]


def test_a_region_says_how_to_make_it_again(tenfoot):
    made = tenfoot(
        "generate", "--region", "--dungeons", "2", "--rooms", "5", "--level", "3", "--seed", "4", "--untuned"
    )
    assert "a region with 2 dungeons" in made.stderr
    assert "for level 4" in made.stderr
    assert tenfoot(*made.stdout.splitlines()[0].split()[2:]).stdout == made.stdout
