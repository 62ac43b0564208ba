import json
import os
import random
import re
import resource
import signal

import pytest
from client import FIXTURES, ROOT
from terminal import ENTER, ESCAPE, UP, Terminal

CELLAR = FIXTURES / "adventures/cellar.txt"
BUNDLED = ROOT / "adventures/the-long-shift.txt"
LOOP = """name: The Loop
town: {"name": "Marlpit"}

dungeon loop: The Loop

level 1
+---+---+---+---+
| @   1   1   . |
+   +---+---+   +
| .   .   .   . |
+---+---+---+---+
area 1: {"name": "Den", "encounter": {"monsters": [{"template_id": "kobold", "count_fixed": 2}], "stance": "friendly"}}
wandering: {"chance_in_six": 0}
"""


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def open_terminal(*arguments, **options):
        opened.append(Terminal(tmp_path, *arguments, **options))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.close()


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "tenfoot/saves/The-Cellar"


@pytest.fixture
def in_cellar(terminal):
    def start(**options):
        game = terminal("play", CELLAR, "--seed", 1, **options)
        game.sees("ready party")
        game.press("n", "Quest: Fetch the cup")
        game.press(ENTER, "Set out for The Cellar")
        game.press("1", "facing north")
        return game

    return start


def roll_a_magic_user(game):
    game.press("r", "These classes will have you")
    key = re.search(r"(\d) Magic-User", game.text)[1]
    if game.press(key, "Trade two points", "The first spell") == "Trade two points":
        game.press(ENTER, "The first spell")
    game.press(ENTER, "Alignment")
    game.press("1", "Name")
    game.press("Zoë" + ENTER, "Your party: 1 of")


def fight_to_the_end(game):
    while found := re.search(r"Orders for round (\d+)", game.text):
        game.press(ENTER, f"Orders for round {int(found[1]) + 1}", "x explore")


def test_a_game_from_rolling_a_character_to_victory(terminal, saves, tenfoot):
    game = terminal("play", CELLAR, "--seed", 11)
    game.sees("rolling your own")
    game.press("r", "Your party: 0 of")
    roll_a_magic_user(game)
    game.press("f", "Your party: 6 of")
    game.press("b", "Quest: Fetch the cup")
    game.press(ENTER, "Buy each newcomer a kit")
    game.press("o", "The marching order is")
    armour_classes = [int(found) for found in re.findall(r"\d+/\d+ +(\d+)", game.text)]
    assert len(armour_classes) == 6
    assert armour_classes[0] < armour_classes[-1]
    game.press("1", "Zoë memorises Sleep")

    game.press(UP, "Orders for round")
    game.press(re.search(r"(\d) Zoë", game.text)[1], "Cast Sleep")
    game.press("c", "Orders for round")
    assert "█" in game.text
    game.press(ENTER, "asleep")
    fight_to_the_end(game)

    game.press("q", "Save under a name")
    game.press("s", "Save the game as")
    game.press("after the fight" + ENTER, "Saved as")
    game.press("qq")
    assert game.exit_status() == 0
    assert game.is_restored()
    assert sorted(path.name for path in saves.iterdir()) == ["after the fight.json", "autosave 1.json"]

    game = terminal("play", CELLAR)
    game.sees("Continue")
    game.press("c", "Guard room, level 1")
    assert "Zoë" in game.text
    game.press("m", "M monsters")
    assert re.search(r"[a-z] Guard room", game.text)
    game.press("m", "Guard room, level 1")
    game.press(UP, "A dusty shelf")
    game.press("e", "Take: A dusty shelf")
    game.press("1", "Pewter cup")
    game.press("h", "Quest complete")
    game.press(ENTER, "The adventure is won")
    assert "Marlpit drinks again" in game.text
    assert "1 battle, 5 monsters defeated" in game.text
    game.press(ENTER, "Export the party")
    game.press("e" + ENTER, "Saved as")
    game.press("q")
    assert game.exit_status() == 0

    assert (
        "Zoë"
        in tenfoot("run", BUNDLED, "--party", saves / "../../parties/party 1.json", stdin='{"query": "view"}').stdout
    )
    watch = terminal("replay", saves / "autosave 1.json", "--watch")
    watch.sees("one command")
    watch.press("p", "The log ends here")
    watch.press("q", "The replay matches")


@pytest.mark.parametrize("disposition", [signal.SIG_DFL, signal.SIG_IGN], ids=["killed", "disk full"])
def test_a_save_that_is_cut_short_leaves_the_last_one_whole(terminal, plain, saves, disposition):
    plain(["n", 1, "q", "s", "mine"], CELLAR, "--seed", 1)
    before = (saves / "mine.json").read_bytes()

    def stop_writes_half_way():
        signal.signal(signal.SIGXFSZ, disposition)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, len(before) // 2))

    game = terminal("play", saves / "mine.json", before_start=stop_writes_half_way)
    game.sees("facing north")
    game.press("a", "facing west")
    game.press("qsmine" + ENTER, "There is already")
    game.press("y")
    if disposition == signal.SIG_DFL:
        assert game.exit_status() == -signal.SIGXFSZ
        assert [path.stat().st_size for path in saves.glob("*.part")] == [len(before) // 2]
    else:
        game.sees("Not saved")
        game.press("qq", "Leave anyway")
    assert (saves / "mine.json").read_bytes() == before
    assert "facing north" in plain(["c"], CELLAR)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_game_and_restores_the_terminal(in_cellar, plain, ending):
    game = in_cellar()
    game.press("d", "facing east")
    game.press(UP, "There is a wall to the east")
    assert not game.is_restored()
    game.process.send_signal(ending)
    assert game.exit_status() == 0
    assert game.is_restored()
    assert "facing east" in plain(["c"], CELLAR)


def test_a_new_game_does_not_take_the_autosave_of_another(plain, saves):
    for _ in range(2):
        plain(["n", 1], CELLAR, "--seed", 1)
    plain(["c", "h"], CELLAR)
    assert sorted(path.name for path in saves.iterdir()) == ["autosave 1.json", "autosave 2.json"]


def test_a_save_cannot_be_named_out_of_its_folder(plain, tmp_path):
    assert "Not saved: a name is" in plain(["n", "q", "s", "../stray"], CELLAR)
    assert list(tmp_path.rglob("stray*")) == []


def test_a_damaged_save_is_reported_and_the_game_goes_on(plain, saves):
    saves.mkdir(parents=True)
    (saves / "torn.json").write_text('{"kind": "sa')
    said = plain(["c", "n"], CELLAR)
    assert re.search(r"could not be opened\n.*torn\.json", said)
    assert "Set out for The Cellar" in said


def test_the_screen_follows_the_size_of_the_window(in_cellar):
    game = in_cellar()
    game.resize(20, 5)
    game.sees("too")
    game.resize(140, 45)
    game.until(lambda: "? help" in game.screen.display[44] and "Day 1" in game.screen.display[0][120:])
    game.press("?", "What you can do now")
    game.press(ESCAPE, "Arrows move")


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_used_unless_it_is_declined(in_cellar, variables, coloured):
    assert bool(re.search(rb"\x1b\[[\d;]*3[1-6]m", in_cellar(**variables).received)) == coloured


def test_an_authors_text_cannot_drive_the_terminal(in_cellar, plain):
    game = in_cellar()
    game.press(UP, r"Élan, 勇気 and \u001b[5mblinking")
    for output in [game.received.decode(), plain(["n", 1, "N"], CELLAR, "--seed", 1)]:
        assert "taken" in output
        assert not re.search("\x1b]0;|\x1b\\[5m|\x9b", output)


@pytest.mark.parametrize("kind", ["dumb", "no-such-terminal"])
def test_a_terminal_that_cannot_show_a_screen_gets_lines(terminal, kind):
    game = terminal("play", CELLAR, TERM=kind)
    game.sees("1. New game, with a ready party")
    game.press("1\n", "1. Set out for The Cellar")


def test_answers_may_end_in_any_way_and_nonsense_is_asked_again(plain):
    said = plain(b"\xef\xbb\xbf n \r\n\xff\r\n99\r\n1", CELLAR)
    assert said.count("Type the number of a choice") == 2
    assert "1. Go north (door)" in said


def test_the_dice_are_shown_only_on_request(plain):
    fight = ["N", "", "", ""]
    assert "needing" not in plain(["n", 1, *fight], CELLAR, "--seed", 1)
    assert "needing" in plain(["n", 1, "q", "d", *fight], CELLAR, "--seed", 1)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_answers_meet_no_fault_and_no_raw_id(plain, tenfoot, tmp_path, seed):
    answers = random.Random(seed).choices([*"xxxxeeffcuiortg0000", "", "", "", *range(1, 10), 1, 1, 2], k=400)
    said = plain(["n", 1, "E", "E", "f", "", *answers], "--seed", seed)
    assert "Round 1." in said
    assert (
        re.findall(
            r"\b(?:character|monster|group|item|valuable)-\d{4}|\b[a-z]+_[a-z_]+\b", said.replace(str(tmp_path), "")
        )
        == []
    )
    for save in tmp_path.glob("tenfoot/saves/*/*.json"):
        assert "matches" in tenfoot("replay", save).stdout


def test_the_bundled_adventure_can_be_won_and_has_no_dead_end(tenfoot):
    report = json.loads(tenfoot("check", BUNDLED, "--json").stdout)
    assert (report["verdict"], report["findings"]) == ("winnable", [])


def test_a_careful_party_wins_the_bundled_adventure_more_often_than_not(tenfoot):
    said = tenfoot("simulate", "adventure", BUNDLED, "--runs", 200, "--seed", 1).stdout
    assert 50 <= float(re.search(r"won\b.*? ([\d.]+)%", said)[1]) <= 80


def test_a_failed_heave_and_a_driven_spike_are_not_told_as_refusals(plain):
    said = plain(["n", 1, "S", "S", "o", "f", "o", "s"], "--seed", 1)
    assert "heaves at the door to the south" in said
    assert "A spike now holds the door to the south" in said


def test_armour_that_is_bought_is_worn_only_if_it_is_better(plain):
    def worn_after_buying(ware):
        shop = ["n", "s", 1]
        number = re.search(rf"(\d+)\. {ware}", plain(shop, CELLAR, "--seed", 1))[1]
        said = plain([*shop, number, 0, 0, "i", 1], CELLAR, "--seed", 1)
        assert f"buys {ware}" in said
        return re.findall(r"(Leather|Chainmail|Plate mail) \(worn\)", said)

    assert worn_after_buying("Leather") == ["Chainmail"]
    assert worn_after_buying("Plate mail") == ["Plate mail"]


def test_an_order_does_not_outlive_a_battle_that_was_fled(plain):
    said = plain(["n", 1, "N", 3, "s", "r", "f"], CELLAR, "--seed", 1)
    first_orders = re.findall(r"Orders for round \d+\n.*\n\w+ +(.*)", said)
    assert first_orders[1] == "Stand by"
    assert len(first_orders) > 2
    assert first_orders[-1] != "Stand by"


def test_settings_outlast_the_game(plain):
    plain(["n", 1, "q", "d", "q", "k"], CELLAR, "--seed", 1)
    said = plain(["c", "q", 0, "N", "", "", ""], CELLAR)
    assert "Light torches unasked" in said
    assert "needing" in said


def test_settings_that_cannot_be_read_are_the_defaults(plain, tmp_path):
    (tmp_path / "tenfoot").mkdir()
    (tmp_path / "tenfoot/settings.json").write_text('{"show_d')
    assert "Show the dice" in plain(["n", "q"], CELLAR)


def test_a_party_that_chose_the_dark_is_resumed_in_it(plain):
    plain(["n", 1, "t", 2], CELLAR, "--seed", 1)
    assert "facing north.  Dark" in plain(["c"], CELLAR)


def test_a_task_falls_to_the_best_unless_the_player_says_who(plain):
    said = plain(["n", 1, "o", "l", "o", "w", "l", 5], CELLAR, "--seed", 1)
    best = re.search(r"Listen at the north door \((\w+)\)", said)[1]
    chosen = re.search(r"come first.\n(?:.*\n){4}5\. (\w+),", said)[1]
    assert re.findall(r"(\w+) hears", said) == [best, chosen]


def test_everyone_can_search_in_turn(plain):
    said = plain(["n", 1, "f", "a"], CELLAR, "--seed", 1)
    assert len(set(re.findall(r"(\w+) searches for secret doors", said))) == 6


def test_leaving_a_fight_keeps_the_save_from_before_it(plain, saves):
    plain(["n", 1, "N"], CELLAR, "--seed", 1)
    assert "Orders for round" in plain(["c", ""], CELLAR)
    assert sorted(path.name for path in saves.iterdir()) == ["autosave 1, in danger.json", "autosave 1.json"]
    assert "Go north (door)" in plain([], saves / "autosave 1.json")


def test_what_befalls_many_is_told_once(plain):
    said = plain(["n", 1, "N", 6, "c", *[""] * 8, "h"], CELLAR, "--seed", 1)
    assert re.search(r"s \d[\d, ]* and \d are asleep", said)
    assert "XP each" in said
    assert not re.search(r"is asleep|no longer asleep|gains \d+ XP", said)


def test_a_party_that_has_eaten_its_food_can_restock_with_one_key(plain):
    said = plain(["n", *["r", "d"] * 5, "f"], CELLAR, "--seed", 1)
    assert int(re.search(r"and has (\d+) rations", said)[1]) > 6 * 4


def test_a_walk_goes_round_monsters_that_were_left(plain, tmp_path):
    adventure = tmp_path / "loop.txt"
    adventure.write_text(LOOP)
    said = plain(["n", 1, "E", "r", "W", "S", "E", "E", "E", "N", "g", 0, "h"], adventure, "--seed", 1)
    assert "Den, level 1 (Kobolds)" in said
    assert said.count("The party meets") == 1
    assert "The party is in" in said


@pytest.mark.parametrize(("turns", "lit_first"), [(0, True), (6, False)])
def test_a_light_is_lit_before_setting_out_unless_the_road_is_long(plain, tmp_path, turns, lit_first):
    adventure = tmp_path / "loop.txt"
    adventure.write_text(LOOP.replace('"Marlpit"', f'"Marlpit", "travel_turns": {{"loop": {turns}}}'))
    said = plain(["n", 1], adventure, "--seed", 1)
    assert (said.index(" lights a ") < said.index("The party enters")) == lit_first


def test_the_roster_has_room_for_a_great_wizards_spells(terminal, tenfoot, tmp_path):
    party = tmp_path / "party.json"
    party.write_text(tenfoot("party", "--classes", "magic-user", "--level", 9, "--seed", 1).stdout)
    game = terminal("play", CELLAR, "--party", party, "--seed", 1)
    game.sees("the party that you gave")
    game.press("n", "Quest: Fetch the cup")
    game.press(ENTER, "*12")


def test_selling_jewels_asks_first_and_banks_the_coins(plain, tmp_path):
    gems = [{"kind": "gem", "value_gp": worth} for worth in (100, 20_000)]
    hoard = {"id": "hoard", "kind": "treasure_cache", "cell": [0, 0], "valuables": gems}
    adventure = tmp_path / "loop.txt"
    adventure.write_text(LOOP + f"features: [{json.dumps(hoard)}]\n")
    said = plain(["n", 1, "e", 1, "h", "v", "n", "v", "y", 1], adventure, "--seed", 1)
    assert said.count("Sell them all for 20100 gp") == 2
    assert said.count("The jewels fetch 20100 gp") == 1
    assert said.count("The party enters") == 2


def test_saves_say_whose_they_are_and_can_be_deleted(plain, saves):
    plain(["n", 1, "N"], CELLAR, "--seed", 1)
    said = plain(["d", 1, "n"], CELLAR)
    assert re.search(r"\w+, \w+ and 4 more, on level 1 \(Guard room\)\. Day 1, in danger\.", said)
    assert len(list(saves.iterdir())) == 2
    plain(["d", 1, "y"], CELLAR)
    assert [path.name for path in saves.iterdir()] == ["autosave 1.json"]


def test_the_marching_order_is_set_in_one_go(plain):
    said = plain(["n", "k", "o", 6, 5, 0], CELLAR, "--seed", 1)
    before = re.search(r"Front to back: (.*) \[", said)[1].split(", ")
    assert f"The marching order is now {before[5]}, {before[4]}, {before[0]}," in said


def test_a_long_game_is_autosaved_without_its_logs_and_loses_none_to_a_crash(terminal, tenfoot, saves):
    game = terminal("play", CELLAR, "--seed", 1)
    game.sees("ready party")
    game.press("n" + ENTER + "1", "facing north")
    game.press("ad" * 100 + "h", "Set out for")
    game.process.kill()
    assert "history" not in json.loads((saves / "autosave 1.json").read_text())["payload"]
    assert re.search(r"matches the save \(2\d\d ", tenfoot("replay", saves / "autosave 1.json").stdout)


def test_a_game_that_one_terminal_has_open_is_refused_to_another(in_cellar, plain, saves):
    plain(["n", "1"], CELLAR)
    first = in_cellar()
    first.press("q", "Save under a name")
    first.press("t", "Continue")
    first.press("c", "facing north")
    before = (saves / "autosave 2.json").read_bytes()
    assert "open in another terminal" in plain(["c"], CELLAR)
    plain(["n", "1"], CELLAR)
    assert (saves / "autosave 2.json").read_bytes() == before and (saves / "autosave 3.json").exists()


def test_a_named_save_is_never_taken_for_an_autosave(plain, saves):
    told = plain(["n", "1", "q", "s", "Autosave 7", "q", "s", "autosave before boss"], CELLAR)
    named = saves / "autosave before boss.json"
    assert "autosaves have names like that" in told
    before = named.read_bytes()
    os.utime(named, (2**31, 2**31))
    plain(["c", "N"], CELLAR)
    assert named.read_bytes() == before and (saves / "autosave 2.json").exists()


def test_what_a_killed_game_left_half_written_is_cleared(plain, saves):
    plain(["n", "1"], CELLAR)
    (saves / "game 1.json.4194304.part").touch()
    plain(["c", "N"], CELLAR)
    assert not list(saves.glob("*.part"))


def test_continue_says_when_the_adventure_has_changed(plain, tmp_path):
    loop = tmp_path / "loop.txt"
    loop.write_text(LOOP)
    plain(["n", "1"], loop)
    loop.write_text(LOOP + "// Only a comment.\n")
    assert "has changed" not in plain(["c"], loop)
    loop.write_text(LOOP.replace("Den", "Pit"))
    assert "has changed" in plain(["c"], loop)


@pytest.fixture
def hall(tmp_path):
    """The arguments of a game in which zombies are met at the entrance."""
    dead = {"monsters": [{"template_id": "zombie", "count_fixed": 2}], "stance": "attacks", "aware": True}
    area = json.dumps({"name": "Hall", "encounter": dead | {"party_aware": True, "distance_feet": 60}})
    rooms = "+---+---+---+---+---+---+---+\n| 1@  1   1   1   1   1   1 |\n+---+---+---+---+---+---+---+"
    head = 'name: Hall\ntown: {"name": "Home"}\ndungeon hall: The Hall\nlevel 1'
    (tmp_path / "hall.txt").write_text(
        f'{head}\n{rooms}\narea 1: {area}\nlight: "daylight"\nwandering: {{"chance_in_six": 0}}\n'
    )
    (tmp_path / "party.txt").write_text("Ada: fighter 6, hp 40, sword\nBo: magic-user 6, hp 20, spells fire ball\n")
    return tmp_path / "hall.txt", "--party", tmp_path / "party.txt", "--seed", 1


def test_a_battle_on_the_grid_is_played_by_keys_and_clicks(terminal, hall):
    game = terminal("play", *hall, TERM="xterm")
    game.sees("New game")
    game.press("g", "How are battles fought?")
    game.press("2", "Battles in a new game: on a grid")
    game.press("n", "Set out for The Hall")
    game.press("1", "Before round 1")
    game.press("2", "Cast Fire Ball")
    game.press("c", "Bo: Cast Fire Ball")
    game.press(ENTER, "Bo's turn")
    game.press("1", "Ada's turn, with 40 feet")

    row, column = next((y, line.index(">1")) for y, line in enumerate(game.screen.display) if ">1" in line[:36])
    game.press(f"\x1b[<0;{column + 5};{row + 1}M", "with 35 feet to move")
    game.press("z", "Bo's turn")
    game.press("c", "catches 2 foes")
    game.press("\t", "Here: catches")
    game.press(ENTER, "Bo casts Fire Ball", "Are you sure?")


def test_plain_lines_print_the_grid(plain, hall):
    told = plain(["n", "1", "M", "R"], *hall, "--battle", "grid")
    assert re.search(r" 1  \. .* z\d", told) and "Round 1." in told
