"""What an author writes either works or is reported."""

import json

import pytest

HEAD = "name: N\ntown: T\ndungeon d: D\nlevel 1\n+---+---+---+\n| @   1   2 |\n+---+---+---+\n"
GHOULS = '{"encounter": {"monsters": [{"template_id": "ghoul", "count_fixed": 2}]}}'
TRAP = {"kind": "treasure", "trigger": "open", "effect": {"damage_dice": "1d4"}}


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "a.txt").write_text(text)
        return tmp_path / "a.txt"

    return write


@pytest.fixture
def findings(tenfoot, written):
    def of(text, status=0):
        return json.loads(tenfoot("check", written(text), "--json", status=status).stdout)["findings"]

    return of


def areas(tenfoot, path):
    return json.loads(tenfoot("build", path).stdout)["payload"]["dungeons"][0]["levels"][0]["areas"]


@pytest.mark.parametrize("indent", [" ", "\t", "\N{NO-BREAK SPACE}", "    "])
def test_an_indented_entry_is_an_entry(tenfoot, written, indent):
    lines = HEAD.replace("level", f"{indent}level") + f"{indent}area 1: Nave\n{indent}area 2: {GHOULS}\n"
    nave, den = areas(tenfoot, written(lines))
    assert nave["name"] == "Nave" and den["encounter"]["monsters"][0]["template_id"] == "ghoul"


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Nave // TODO hide the key", "Nave"),
        ("Nave// hidden\n  of bones // too", "Nave of bones"),
        ("See https://example.org/a // not this", "See https://example.org/a"),
        ('"Nave // aisle" // quoted', "Nave // aisle"),
        ("Stairs to\n  level 2", "Stairs to level 2"),
        ("The long\n  way down", "The long way down"),
    ],
)
def test_words_lose_their_comments_and_nothing_else(tenfoot, written, words, name):
    assert areas(tenfoot, written(f"{HEAD}area 1: {words}\n"))[0]["name"] == name


@pytest.mark.parametrize("line", [f" aera 2: {GHOULS}", GHOULS, "# a note", "+---+"])
def test_words_swallow_no_other_line(findings, line):
    [error] = findings(f"{HEAD}area 1: Nave\n{line}\n", status=1)
    assert error["line"] == 9 and "part of the words" in error["message"]


def test_an_indented_line_is_a_clause_or_an_error_if_it_looks_like_one(tenfoot, written, findings):
    assert areas(tenfoot, written(f"{HEAD}area 1: Nave\n  description: Cold.\n"))[0]["description"] == "Cold."
    [error] = findings(f"{HEAD}area 1: The long\n  way down: mind it\n", status=1)
    assert error["line"] == 9 and "indented" in error["message"]


def hound(ability, **more):
    monster = json.loads(
        """{"id": "hound", "name": "Hound", "page": "-", "ac": 5, "ac_ascending": 14, "hit_dice": {"count": 1},
        "attacks": [{"attacks": [{"name": "bite", "damage": "1d4", "effects": ["paralysis"]}]}], "thac0": 19,
        "attack_bonus": 0, "movement": [{"rate_feet": 90, "encounter_rate_feet": 30}], "morale": 7, "xp": 10,
        "saves": {"save_as": "1", "values": {"death": 9, "wands": 9, "paralysis": 9, "breath": 9, "spells": 9}},
        "alignment": {"options": ["chaotic"]}, "number_appearing": {"dungeon": {"fixed": 1}, "lair": {"fixed": 1}}}"""
    )
    abilities = [{"tag": "paralysis", "name": "Wax", "prose": "Sets."} | ability] if ability is not None else []
    return f"{HEAD}monsters: {json.dumps([monster | {'abilities': abilities} | more])}\n"


def test_a_misspelt_parameter_is_an_error(findings):
    [error] = findings(hound({"params": {"duration": "1d4", "units": "round"}}), status=1)
    assert error["line"] == 8 and '"unit"' in error["suggestion"]
    assert not findings(hound({"params": {"duration": "1d4", "unit": "round"}}))


def feature(**fields):
    return f"{HEAD}features: {json.dumps([{'id': 'f', 'cell': [0, 0]} | fields])}\n"


def trigger(**fields):
    return f"{HEAD}triggers: {json.dumps([{'id': 't', 'when': {'pattern_type': 'town_entered'}} | fields])}\n"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (hound({"params": {"colour": "red"}}), "unknown_field"),
        (hound(None), "idle_ability"),
        (hound({}, categories=["undaed"]), "idle_category"),
        (feature(kind="construction_trick", trap=TRAP), "idle_trap"),
        (feature(kind="custom", coins={"gp": 5}), "idle_goods"),
        (feature(kind="custom", trap=TRAP | {"effect": {"kills": True, "fall_feet": 10}}), "idle_trap"),
        (trigger(narrative={"success": "Home!"}), "idle_text"),
    ],
)
def test_what_would_never_come_into_play_gets_a_warning(findings, text, code):
    assert [(one["severity"], one["code"]) for one in findings(text)] == [("warning", code)]


def test_the_schema_has_each_abilitys_parameters(tenfoot, validator, written):
    document = json.loads(tenfoot("build", written(hound({"tag": "hug", "params": {"damage": "2d8"}}))).stdout)
    schema = validator("adventure")
    assert schema.is_valid(document)
    document["payload"]["monsters"][0]["abilities"][0]["params"] = {}
    assert not schema.is_valid(document)


@pytest.mark.parametrize(("links", "status"), [(4, 0), (7, 1)])
def test_a_chain_that_is_too_long_is_named(findings, links, status):
    def after(link):
        entering = {"pattern_type": "dungeon_entered", "dungeon_id": "d"}
        return {"pattern_type": "flag_set", "key": f"f{link - 1}"} if link else entering

    sets = [{"command_type": "set_flag", "key": f"f{link}", "value": True} for link in range(links)]
    chain = [{"id": f"t{link}", "when": after(link), "consequences": [sets[link]]} for link in range(links)]
    goal = [{"id": "o", "when": {"pattern": after(links)}}]
    quests = [{"id": "q", "name": "Q", "concludes_adventure": True, "objectives": goal}]
    found = findings(f"{HEAD}triggers: {json.dumps(chain)}\nquests: {json.dumps(quests)}\n", status)
    errors = [(one["code"], one["path"]) for one in found if one["severity"] == "error"]
    assert errors == [("chain_too_long", "triggers[5]")] * status


def test_a_bare_party_is_checked_as_a_party(tenfoot, written):
    party = json.loads(tenfoot("party").stdout)["payload"]
    assert json.loads(tenfoot("check", written(json.dumps(party)), "--json").stdout)["verdict"] == "valid"
