"""`print`, and the verbs that a referee uses at the table."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLE = FIXTURES / "corpus/party/lines.txt"

PLAIN = """name: Twins
town: Home
dungeon crypt: The Crypt
level 1
+---+---+---+
| 1@  1 D 2 |
+---+---+---+
area 1: Porch
area 2: {"name": "Hall"}
"""
SECRETS = {
    "room": PLAIN.replace("| 1@  1 D 2 |\n+---+---+---+", "| 1@  1 D 2 |\n+-S-+---+---+\n| 3 |\n+---+")
    + "area 3: Vault\n",
    "lock": PLAIN.replace(" D ", " L "),
    "notes": PLAIN.replace('"Hall"', '"Hall", "referee_notes": "Mind the step."'),
    "monsters": PLAIN.replace(
        '"Hall"', '"Hall", "encounter": {"monsters": [{"template_id": "orc", "count_fixed": 4}]}'
    ),
    "trap": PLAIN.replace(
        '"Hall"', '"Hall", "trap": {"kind": "room", "trigger": "enter", "effect": {"fall_feet": 20}}'
    ),
    "cache": PLAIN.replace("D 2 |", "D 2$|") + 'feature $: {"coins": {"gp": 250, "sp": 5}, "hidden": true}\n',
}


@pytest.fixture
def printed(tenfoot, tmp_path):
    def of(drawing: str, *options: str) -> str:
        (tmp_path / "module.txt").write_text(drawing)
        return str(tenfoot("print", tmp_path / "module.txt", *options).stdout)

    return of


@pytest.mark.parametrize("secret", SECRETS)
def test_twins_that_differ_in_a_secret_give_the_players_the_same_bytes(printed, secret):
    assert printed(SECRETS[secret], "--players") == printed(PLAIN, "--players")
    assert printed(SECRETS[secret]) != printed(PLAIN)


def test_the_players_map_shows_what_is_no_secret(printed):
    assert printed(PLAIN.replace(" D ", "   "), "--players") != printed(PLAIN, "--players")


@pytest.mark.parametrize(
    ("secret", "words"),
    [
        ("room", "<b>South door.</b> Secret."),
        ("monsters", "<b>4 Orcs.</b>"),
        ("monsters", "AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6 or by weapon)"),
        ("trap", "fall 20\u2032 for 2d6 damage"),
        ("cache", "250 gp, 5 sp. Total: 250.5 gp."),
    ],
)
def test_the_referee_is_told_it_in_words(printed, secret, words):
    assert words in printed(SECRETS[secret])


def test_a_list_of_actions_is_printed_as_it_was_written(tenfoot):
    page = re.sub(r"<.*?>", "", tenfoot("print", FIXTURES / "adventures/wax-abbot.txt").stdout)
    assert "Roll 1d6:\n1\u20133: Whoever acted heals 1d6 hp.\n4\u20136: Whoever acted must save" in page
    assert "The trap of area 5 is disarmed. Tick “snuff gone”." in page
    assert "Answer: candle, or taper." in page
    assert not re.search(", (roll|done|begun)", page)


def test_the_map_has_one_number_in_each_room_a_scale_and_a_compass(tenfoot, tmp_path):
    (tmp_path / "module.txt").write_text(SECRETS["room"])
    picture = ElementTree.fromstring(tenfoot("map", tmp_path / "module.txt", "--svg").stdout)
    texts = [element.text for element in picture.iter() if element.tag.endswith("text")]
    assert [text for text in texts if text.isdigit()] == ["1", "2", "3"]
    assert {"N", "One square is 10\u2032", "Secret door"} <= set(texts)


def test_a_region_is_drawn_above_its_levels_or_alone(tenfoot):
    def words(*options):
        picture = ElementTree.fromstring(
            tenfoot("map", FIXTURES / "adventures/oak-barrow.txt", "--svg", *options).stdout
        )
        return {"".join(text.itertext()) for text in picture.iter("{http://www.w3.org/2000/svg}text")}

    region = {"Larkmoor", "0705", "Gibbet Oak", "Stile Way", "One hex is 6 miles", "Swamp", "Hidden dungeon"}
    assert region | {"Entrance"} <= words()
    assert region <= words("--region")
    assert not {"Entrance", "Desert"} & words("--region")
    assert not region & words("--level", "1")


@pytest.mark.parametrize("options", [(), ("--players",)])
def test_an_authors_words_stay_text(tenfoot, tmp_path, options):
    def marked(value, key=""):
        if isinstance(value, dict):
            return {name: marked(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [marked(inner, key) for inner in value]
        is_prose = key in {
            "name",
            "description",
            "referee_notes",
            "text",
            "label",
            "offer",
            "journal",
            "hooks",
            "success",
        }
        return value + "<blink a='" if is_prose and isinstance(value, str) else value

    source = next((Path(__file__).parents[2] / "adventures").glob("*long*"))
    document = json.loads(tenfoot("build", source, "-o", "-").stdout)
    (tmp_path / "marked.json").write_text(json.dumps(marked(document)))
    page, tags = tenfoot("print", tmp_path / "marked.json", *options).stdout, set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(page)
    assert "&#60;blink" in page
    assert not tags & {"blink", "script", "link", "img", "a"}


def test_a_page_replaces_only_a_page(tenfoot, tmp_path):
    (tmp_path / "module.txt").write_text(PLAIN)
    (tmp_path / "mine.html").write_text("<!doctype html>")
    for _ in range(2):
        tenfoot("print", tmp_path / "module.txt", "-o", tmp_path / "page.html")
    assert "--force" in tenfoot("print", tmp_path / "module.txt", "-o", tmp_path / "mine.html", status=2).stderr


def test_a_shown_monster_fights_as_it_is_pasted(tenfoot):
    def wins(monsters: str) -> str:
        fought = tenfoot("simulate", "battle", "--monsters", monsters, "--party", TABLE, "--runs", 40, "--seed", 1)
        return re.findall(r"[\d.]+%", fought.stdout)

    line = tenfoot("show", "giant rats", "--line").stdout.strip()
    assert line in tenfoot("show", "giant rat").stdout
    assert wins("3 x " + tenfoot("show", "lizard man", "--line").stdout.strip()) == wins("lizard_man:3")


def test_stat_lines_mix_with_named_monsters(tenfoot):
    groups = "goblin:2,3 x AC 6, HD 2+1, Att 1d8, ML 9,orc:d4,1 x Boss: like ogre, hp 30"
    told = tenfoot("simulate", "battle", "--monsters", groups, "--runs", 2, "--seed", 1).stdout.lower()
    assert all(name in told for name in ("goblin", "3 × monster", "orc", "boss"))
    assert 'at "x"' in tenfoot("simulate", "battle", "--monsters", "AC 6, HD x", status=2).stderr


def test_lines_go_wherever_a_party_does(tenfoot, tmp_path, party_of_four):
    (tmp_path / "module.txt").write_text(PLAIN)
    view = json.loads(tenfoot("run", tmp_path / "module.txt", "--party", TABLE, stdin='{"query":"view"}').stdout)
    assert "Sister Ange" in json.dumps(view)
    tenfoot("check", TABLE)
    (tmp_path / "shown.txt").write_text(shown := tenfoot("show", party_of_four).stdout)
    assert tenfoot("show", tmp_path / "shown.txt", "--seed", 5).stdout == shown


def test_npcs_are_a_party_in_either_form(tenfoot, tmp_path):
    for name, options in {"npcs.txt": [], "npcs.json": ["--json"]}.items():
        (tmp_path / name).write_text(tenfoot("npcs", "--expert", "--size", 3, "--seed", 2, *options).stdout)
    as_lines, as_json = (tenfoot("show", tmp_path / name).stdout.splitlines() for name in ("npcs.txt", "npcs.json"))
    assert len(as_lines) == 3
    assert as_lines[1:] == as_json[1:]


def test_an_encounter_has_hit_points_and_a_stat_line(tenfoot):
    met = json.loads(tenfoot("encounter", "--level", 2, "--seed", 3, "--json").stdout)
    told = tenfoot("encounter", "--level", 2, "--seed", 3).stdout
    group = met["monsters"][0]
    assert len(group["hit_points"]) == group["count_fixed"]
    assert "hp " + ", ".join(map(str, group["hit_points"])) in told
    assert tenfoot("show", group["template_id"], "--line").stdout in told


def test_stock_rolls_all_that_it_names(tenfoot, tmp_path):
    rooms = [json.loads(line) for line in tenfoot("stock", "--rooms", 300, "--seed", 1, "--json").stdout.splitlines()]
    for room in rooms:
        assert (room["contents"] == "trap") == ("trap" in room or "treasure_trap" in room)
        assert (room["contents"] == "special") == ("special" in room)
        assert "treasure" not in room or room["goods"]["coins"]
    traps = {json.dumps(room["trap"]) for room in rooms if "trap" in room}
    assert len(traps) == 8
    for trap in traps:
        (tmp_path / "module.txt").write_text(PLAIN.replace('"Hall"', f'"Hall", "trap": {trap}'))
        tenfoot("run", tmp_path / "module.txt")
