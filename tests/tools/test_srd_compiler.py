"""The compiler, on small pages written for these tests."""

import pytest

from tools.srd import __main__ as command
from tools.srd import attacks, overrides, stat_block, treasure
from tools.srd.cells import SAVES, CompileError, slug
from tools.srd.combat import CombatTables
from tools.srd.monsters import bullet_names
from tools.srd.pages import Srd, bands, read_page

TABLES = CombatTables(
    attack_matrix=[{"up_to": 2, "thac0": 18, "attack_bonus": 1}, {"up_to": 3, "thac0": 17, "attack_bonus": 2}],
    monster_saves=[{"up_to": 3, "saves": dict.fromkeys(SAVES, 12)}],
    monster_xp=[
        {"hit_dice": 2, "plus": False, "base": 20, "bonus": 5},
        {"hit_dice": 3, "plus": False, "base": 35, "bonus": 15},
    ],
)
SNARK = """# Snark
| Armour Class | 7 [12] or 2 [17] |
| Hit Dice | 2 to 3* (9 / 13hp) |
| Attacks | 2 × claw (1d4), 1 × bite (1d6 + poison) |
| THAC0 | By HD |
| Movement | 90’ (30’) / 60’ (20’) swimming |
| Saving Throws | By HD |
| Morale | 8 (10 at sea) |
| Alignment | Any, usually Chaotic |
| XP | 25 / 50 |
| Number Appearing | 1 (1d6+1 × 10) |
| Treasure Type | R (C) |
"""


def read_block(text):
    page = read_page("Snark.md", text)
    return stat_block.read(page.title, page.lines, TABLES, [])


def read_bands(*ranges):
    page = read_page("Moods.md", "# Moods\n" + "".join(f"| {cell} | glum |\n" for cell in ranges))
    return bands(page.lines, 1, 100, lambda mood: {"mood": mood})


@pytest.mark.parametrize(
    ("name", "made"),
    [("Ape, White", "ape_white"), ("Doppelgänger", "doppelganger"), ("Thieves’ tools", "thieves_tools")],
)
def test_an_id_is_made_from_a_name(name, made):
    assert slug(name) == made


def test_a_range_of_hit_dice_gives_a_monster_for_each():
    small, big = read_block(SNARK)
    assert (small["id"], small["name"], small["thac0"], small["xp"]) == ("snark_2", "Snark (2)", 18, 25)
    assert (big["hit_dice"], big["thac0"], big["xp"]) == ({"count": 3, "asterisks": 1, "average_hp": 13}, 17, 50)
    assert big["ac_alternates"] == [{"ac": 2, "ac_ascending": 17}]
    assert big["number_appearing"] == {"dungeon": {"fixed": 1}, "lair": {"dice": "1d6+1×10"}}
    assert big["treasure"] == {"letters": ["R"], "parenthetical": ["C"]}


@pytest.mark.parametrize(
    ("printed", "spoilt", "message"),
    [
        ("8 (10 at sea)", "high", "Snark.md:8: cannot read 'high'"),
        ("25 / 50", "25 / 55", "Snark.md:10: XP is printed as 55, but these Hit Dice are worth 50"),
        ("25 / 50", "25 / 50 / 75", "Snark.md:10: .* a value for each of 2 variants"),
        ("| Morale |", "| Mood |", "Snark.md:2: a stat block has the rows"),
        ("R (C)", "R (C) and a fork", "Snark.md:12: cannot read"),
    ],
)
def test_a_cell_that_cannot_be_accounted_for_fails_with_its_line(printed, spoilt, message):
    with pytest.raises(CompileError, match=message):
        read_block(SNARK.replace(printed, spoilt))


def test_a_stray_line_among_abilities_fails_with_its_line():
    text = "# Snark\nA rare beast.\n- **Vanish:** Softly.\n  - And suddenly.\n"
    assert bullet_names(read_page("Snark.md", text).lines) == ["Vanish"]
    with pytest.raises(CompileError, match=r"Snark\.md:5: cannot read"):
        bullet_names(read_page("Snark.md", text + "It is a boojum.\n").lines)


def test_only_an_or_outside_brackets_starts_a_routine():
    assert attacks.routines("[2 × claw (1d4 + 1), 1 × club (1d6 or by weapon - 1)] or breath") == [
        {
            "attacks": [
                {"count": 2, "name": "claw", "damage": "1d4+1"},
                {"name": "club", "damage": "1d6", "by_weapon": True, "by_weapon_modifier": -1},
            ]
        },
        {"attacks": [{"name": "breath"}]},
    ]


def test_one_chance_covers_a_whole_line_of_treasure():
    assert treasure.entry("40%: 1d4 × 1,000gp plus 2 potions.") == {
        "percent": 40,
        "goods": [{"kind": "gp", "amount": "1d4×1000"}, {"kind": "magic", "amount": 2, "among": ["potion"]}],
    }


def test_a_table_may_use_either_dash_and_00_for_100():
    assert [row["up_to"] for row in read_bands("1–50", "51-99", "00")] == [50, 99, 100]


@pytest.mark.parametrize("ranges", [("1–50", "52–00"), ("1–50", "50–00"), ("1–50", "51–99")])
def test_a_table_must_cover_each_roll_once(ranges):
    with pytest.raises(CompileError, match=r"Moods\.md:3: the rows do not cover"):
        read_bands(*ranges)


def test_a_page_is_found_however_its_name_is_encoded_and_read_with_its_errata(tmp_path):
    (tmp_path / "Sn%25C3%25A4rk.md").write_text("# Snärk\nIt has 1 leg.\n", encoding="utf-8")
    erratum = {"page": "Snärk", "printed": "1 leg", "use": "2 legs"}
    assert Srd(tmp_path, [erratum]).page("Snärk").lines[0].text == "It has 2 legs."
    with pytest.raises(CompileError, match="no longer prints '3 legs'"):
        Srd(tmp_path, [erratum | {"printed": "3 legs"}])


def test_an_override_needs_a_reason(tmp_path):
    (tmp_path / "hats.toml").write_text('[[patch]]\nids = ["fez"]\n', encoding="utf-8")
    with pytest.raises(CompileError, match="gives no reason"):
        overrides.entries("hats", "patch", tmp_path)


def test_an_override_must_match_something():
    with pytest.raises(CompileError, match="matches no id"):
        overrides.select([{"id": "fez"}], ["fez", "top_*"])


def test_check_reports_drift_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "compile_srd", lambda _: {"hats": {"hats": [{"id": "fez"}]}})
    write, check = ["--root", str(tmp_path)], ["--root", str(tmp_path), "--check"]
    assert command.main(check) == 1
    assert command.main(write) == 0
    assert command.main(check) == 0

    hats = tmp_path / "data" / "hats.json"
    hats.write_bytes(b"\xff")
    assert command.main(check) == 1
    assert hats.read_bytes() == b"\xff"
    assert "hats.json is not what the SRD compiles to" in capsys.readouterr().err


def test_a_missing_srd_is_a_plain_error(tmp_path, capsys):
    assert command.main(["--srd", str(tmp_path / "nowhere"), "--check"]) == 1
    assert "nowhere: no page" in capsys.readouterr().err
