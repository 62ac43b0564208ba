import json
import re

import pytest
from client import FIXTURES, VAULT

VIEW = '{"query":"view"}\n'


def test_every_verb_has_help_with_an_example(tenfoot):
    verbs = re.findall(r"^  (\w+) ", tenfoot("--help").stdout.split("Verbs:")[1], re.MULTILINE)
    assert {"run", "replay", "party", "roll", "treasure", "stock", "show", "schema"} <= set(verbs)
    for verb in verbs:
        assert re.search(rf"Examples?:\n.*tenfoot {verb}", tenfoot(verb, "--help").stdout), verb


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rol", "3d6"], 'did you mean "roll"'),
        (["roll", "3d6", "--seeed", "1"], 'did you mean "--seed"'),
        (["roll", "3d7"], "3d7"),
        (["roll", "3d6", "--seed", str(2**128)], "--seed"),
        (["party", "--classes", "figter"], 'did you mean "fighter"'),
        (["party", "--level", "0"], "--level"),
        (["treasure", "Z"], "A to V"),
        (["show", "gobiln"], 'did you mean "goblin"'),
        (["schema", "comands"], 'did you mean "commands"'),
        (["run", "no-such-file.json"], "no-such-file.json: cannot be read"),
        (["run", FIXTURES], "cannot be read"),
        (["run", FIXTURES / "saves/town.0.1.0.json", "--seed", "1"], "a save has its own"),
        (["run", FIXTURES / "conformance/parties/hild.json"], "party"),
        (["replay", FIXTURES / "conformance/saves/town.2.0.0.json"], "recorded by osrlib"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(tenfoot, arguments, cause):
    done = tenfoot(*arguments, status=2)
    assert cause in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize(
    "verb",
    [["party"], ["roll", "20d20", "--json"], ["treasure", "A,H"], ["stock", "--rooms", 30], ["npcs"], ["encounter"]],
)
def test_a_seed_fixes_the_result_and_without_one_it_varies(tenfoot, verb):
    assert tenfoot(*verb, "--seed", 7).stdout == tenfoot(*verb, "--seed", 7).stdout
    assert any(tenfoot(*verb, seeded=False).stdout != tenfoot(*verb, seeded=False).stdout for _ in range(10))


def test_roll_agrees_with_the_referees_dice(tenfoot, start):
    rolled = json.loads(tenfoot("roll", "4d6+1", "--seed", 5, "--json").stdout)
    event = start(VAULT, "--seed", 5, "--referee").do("roll_dice", expression="4d6+1")["events"][0]
    assert (rolled["rolls"], rolled["total"]) == (event["rolls"], sum(event["rolls"]) + 1)


def test_a_stocked_room_fits_an_adventure(tenfoot, tmp_path):
    adventure = json.loads(VAULT.read_bytes())
    rooms = [json.loads(line) for line in tenfoot("stock", "--rooms", 40, "--seed", 1, "--json").stdout.splitlines()]
    areas = adventure["payload"]["dungeons"][0]["levels"][0]["areas"]
    for area, key in zip(areas, ["encounter", "treasure"], strict=True):
        area[key] = next(room[key] for room in rooms if key in room)
    (tmp_path / "stocked.json").write_text(json.dumps(adventure))
    assert tenfoot("run", tmp_path / "stocked.json").stderr == ""


def test_run_skips_blank_lines_and_reads_on_after_an_error(tenfoot):
    lines = tenfoot("run", VAULT, stdin="\n{oops\r\n" + "x" * 2_000_000 + '\n{"query":"about"}').stdout.splitlines()
    malformed, too_long, about = map(json.loads, lines)
    assert (malformed["error"]["kind"], too_long["error"]["kind"], about["engine"]) == ("malformed", "limit", "tenfoot")


def test_a_file_as_people_type_it_is_the_same_game(tenfoot, tmp_path):
    typed = "\ufeff// My module\n" + VAULT.read_text().replace('"open"}', '"Open",}')
    (tmp_path / "typed.json").write_bytes(typed.replace("\n", "\r\n").encode())
    clean = tenfoot("run", VAULT, "--seed", 1, stdin=VIEW).stdout
    assert tenfoot("run", tmp_path / "typed.json", "--seed", 1, stdin=VIEW).stdout == clean


def test_a_misspelt_field_is_an_error_with_its_place(tenfoot, tmp_path):
    text = VAULT.read_text().replace('"encounter"', '"encouter"')
    (tmp_path / "typo.json").write_text(text)
    line = text[: text.index("encouter")].count("\n") + 1
    error = tenfoot("run", tmp_path / "typo.json", status=2).stderr
    assert re.search(rf'typo.json:{line}:\d+: .*levels\[1\].areas\[0\].*did you mean "encounter"', error)


def test_a_saved_game_resumes_and_replays_and_a_tampered_one_does_not(tenfoot, start, tmp_path):
    game = start(VAULT, "--referee")
    game.do("enter_dungeon", dungeon_id="vault")
    game.do("move_party", direction="east")
    save = tmp_path / "save.json"
    save.write_bytes(game.line({"query": "save"}))
    assert start(save).query("view") == game.query("view")
    assert "matches the save (2 commands)" in tenfoot("replay", save).stdout
    save.write_text(save.read_text().replace('"direction":"east"', '"direction":"west"'))
    assert "diverges at command 2 of 2" in tenfoot("replay", save, status=1).stdout


def test_printed_phrases_can_be_edited_and_given_back(tenfoot, start, tmp_path):
    phrases = json.loads(tenfoot("phrases").stdout) | {"entered.dungeon": "Le groupe entre dans {location_id:dungeon}."}
    (tmp_path / "french.json").write_text(json.dumps(phrases))
    reply = start(VAULT, "--phrases", tmp_path / "french.json").do("enter_dungeon", dungeon_id="vault")
    assert reply["events"][0]["line"] == "Le groupe entre dans The Tithe Vault."
