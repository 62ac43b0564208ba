"""Other tools' maps in, and levels out for a tabletop."""

import base64
import json
import struct
import zlib

import pytest

MARKUP = 'A "key" // text: <b> {x}'
NORTH_HALF = """\
+   +---+---+---+
    | 2   2   2 |
    +           +
    | 2   2   2 |
    +           +
    | 2   2   2 |
    +---+   +---+       +---+---+---+
        | . |           | 3   3   3 |
    +---+-S-+---+   +---+           +---+
    | 1   1   1 |   | 3   3   3   3   3 |
+---+           +---+                   +
| @   1   1   1   . D 3   3   3   3   3 |
"""


def rect(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


def door(x, y, east, south, kind):
    return {"x": x, "y": y, "dir": {"x": east, "y": south}, "type": kind}


def one_page():
    """A hall, with a round room behind a door to the east, a secret room to the north and stairs to the south."""
    doors = [door(0, 0, 1, 0, 3), door(4, 0, 1, 0, 1), door(2, -2, 0, -1, 6), door(2, 2, 0, 1, 8)]
    rooms = [rect(1, -1, 3, 3), rect(5, -2, 5, 5, rotunda=True), rect(1, -5, 3, 3)]
    return {
        "version": "1.2.5",
        "title": "Cold Larder",
        "story": "It was a larder.",
        "rects": rooms + [rect(one["x"], one["y"]) for one in doors],
        "doors": doors,
        "notes": [{"text": MARKUP, "ref": "1", "pos": {"x": 2.5, "y": -3.5}}],
        "columns": [],
        "water": [{"x": 7, "y": 0}, {"x": 40, "y": 40}],
    }


def donjon(rooms=2, bleed=0):
    """A row of rooms, two cells each way, with stairs up before the first. Its doors are stuck."""
    width = 3 * rooms + 2
    cells = [[0] * (width + 2 * bleed) for _ in range(2 + 2 * bleed)]
    listed = [None]
    cells[bleed][bleed] = 0x800004
    for room in range(rooms):
        cells[bleed][bleed + 3 * room + 1] = 0x20004
        for x in (2, 3):
            cells[bleed][bleed + 3 * room + x] = cells[bleed + 1][bleed + 3 * room + x] = 2 | (room + 1) << 6
        west = [{"row": 0, "col": 3 * room + 1, "type": "door", "desc": "Stuck Stone Door"}]
        detail = {"room_features": f"Hook {room}", "monster": ["1 x Grell", "--", "Treasure: 5 gp"]}
        listed.append({"id": str(room + 1), "doors": {"west": west}, "contents": {"detail": detail}})
    return {"cells": cells, "rooms": listed, "settings": {"name": "Row", "bleed": bleed}, "details": {}}


@pytest.fixture
def saved(tmp_path):
    def save(contents):
        (tmp_path / "map.json").write_text(contents if isinstance(contents, str) else json.dumps(contents, indent=1))
        return tmp_path / "map.json"

    return save


@pytest.fixture
def levels(tenfoot, saved, tmp_path):
    def imported(contents, *options):
        tenfoot("import", saved(contents), "-o", tmp_path / "made.json", "--force", *options)
        return json.loads((tmp_path / "made.json").read_text())["payload"]["dungeons"][0]["levels"]

    return imported


def test_a_one_page_dungeon_keeps_its_floor_doors_stairs_and_notes(tenfoot, saved):
    done = tenfoot("import", saved(one_page()))
    assert NORTH_HALF in done.stdout
    assert "text: The room is round. Water covers part of the floor." in done.stdout
    assert "way at [2, 7]: stairs down to 2.[0, 0]" in done.stdout
    assert "cells of water, which a room's text tells of but the map lacks: 1" in done.stderr


@pytest.mark.parametrize("options", [[], ["--stock", "--seed", 1]])
def test_a_note_stays_the_referees_and_stays_text(levels, options):
    area = levels(one_page(), *options)[0]["areas"][1]
    assert area["referee_notes"].startswith(MARKUP) and "key" not in area.get("description", "")


def test_donjon_has_its_doors_from_their_descriptions_whatever_its_margin(levels):
    [level] = levels(donjon())
    assert levels(donjon(bleed=4)) == [level]
    assert level["entrance"] == [0, 0]
    assert [key for key, edge in level["edges"].items() if edge.get("door", {}).get("stuck")] == [
        "2,0:west",
        "5,0:west",
    ]
    assert level["areas"][1]["description"] == "Hook 1."
    assert level["areas"][1]["referee_notes"] == "donjon's monsters: 1 x Grell. Treasure: 5 gp."


def test_rooms_past_the_ninety_ninth_have_letters_and_their_old_numbers(levels):
    areas = levels(donjon(111))[0]["areas"]
    assert [area["id"] for area in areas[98:101]] == ["99", "A0", "A1"]
    assert areas[110]["referee_notes"].startswith("Room 111 ")


def test_donjons_table_has_its_rooms_found(levels):
    [level] = levels("\ufeffSUU\tSU\tDSR\tF\tF\r\n\t\t\tF\tF\r\n")
    assert [len(area["cells"]) for area in level["areas"]] == [4]
    assert level["edges"]["3,0:west"]["door"]["kind"] == "secret"


@pytest.mark.parametrize("contents", [one_page(), donjon(9)])
def test_a_stocked_map_can_be_won_and_has_the_same_walls(tenfoot, levels, tmp_path, contents):
    bare, stocked = levels(contents)[0], levels(contents, "--stock", "--level", 3, "--seed", 2)[0]
    assert stocked["edges"] == bare["edges"] and any("encounter" in area for area in stocked["areas"])
    assert json.loads(tenfoot("check", tmp_path / "made.json", "--json").stdout)["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (one_page() | {"rects": [*one_page()["rects"], rect(2, 0, 2, 2)]}, "overlaps the one on line"),
        (one_page() | {"doors": [door(2, 0, 1, 0, 1)]}, "no rectangle of its own"),
        (one_page() | {"doors": []}, "no door of type 3"),
        (one_page() | {"rects": [rect(0, 0, 10**9, 10**9)]}, "from -1,000 to 1,000"),
        (one_page() | {"rects": {}}, '"rects" must be a list'),
        (donjon() | {"rooms": []}, "of room 1"),
        (donjon() | {"cells": [[0, 0], [0]]}, "as long as the first"),
        (donjon() | {"cells": []}, "no rooms"),
        ("F\tF\nF\tQ\n", '"Q" is not one of'),
        ({"dungeons": []}, "needs no importing"),
        ([1], "not a map"),
    ],
)
def test_what_only_looks_like_a_map_is_refused_with_the_cause(tenfoot, saved, contents, cause):
    assert cause in tenfoot("import", saved(contents), status=2).stderr


@pytest.mark.parametrize("verb", ["play", "run", "replay", "build", "map", "print", "export", "simulate adventure"])
def test_other_verbs_say_to_import_it(tenfoot, saved, verb):
    for contents in (one_page(), donjon(), "F\tF\nF\tF\n"):
        assert "tenfoot import" in tenfoot(*verb.split(), saved(contents), status=2).stderr


def test_so_does_check(tenfoot, saved):
    assert "tenfoot import" in tenfoot("check", saved(one_page()), status=1).stdout


LEVEL = """\
name: Two rooms
town: Town
dungeon d: D
level 1
+---+---+---+
| 1@  1 {} 2 |
+---+---+---+
area 2
  trap: damage 1d6
"""


@pytest.fixture
def tabletop(tenfoot, saved, tmp_path):
    def export(letter, *options):
        tenfoot("map", saved(LEVEL.format(letter)), "--uvtt", "-o", tmp_path / "level.uvtt", "--force", *options)
        return json.loads((tmp_path / "level.uvtt").read_text())

    return export


@pytest.mark.parametrize(("feet", "scale"), [(10, 1), (5, 2)])
def test_a_tabletop_gets_walls_closed_doors_and_a_picture_that_fits(tabletop, tmp_path, feet, scale):
    def points(*pairs):
        return [{"x": scale * x, "y": scale * y} for x, y in pairs]

    made = tabletop("O", "--square", feet)
    assert [made["resolution"]["map_size"]] == points((3, 1))
    walls = [((0, 0), (0, 1)), ((3, 0), (3, 1)), ((0, 0), (3, 0)), ((0, 1), (3, 1))]
    assert made["line_of_sight"] == [points(*wall) for wall in walls]
    [portal] = made["portals"]
    assert (portal["closed"], [portal["position"], *portal["bounds"]]) == (True, points((2, 0.5), (2, 0), (2, 1)))
    png = base64.b64decode(made["image"], validate=True)
    assert png == (tmp_path / "level.png").read_bytes()
    side = scale * made["resolution"]["pixels_per_grid"]
    assert struct.unpack(">II", png[16:24]) == (3 * side, side)
    assert len(zlib.decompress(png[41:-16])) == side * (9 * side + 1)


def test_on_a_tabletop_a_secret_door_is_a_wall_and_a_lock_is_not_seen(tabletop):
    assert tabletop("S") == tabletop("|") != tabletop("D") == tabletop("L")


def test_a_picture_that_is_there_is_not_written_over(tenfoot, saved, tmp_path):
    (tmp_path / "level.png").write_text("mine")
    tenfoot("map", saved(LEVEL.format("D")), "--uvtt", "-o", tmp_path / "level.uvtt", status=2)
    assert (tmp_path / "level.png").read_text() == "mine" and not (tmp_path / "level.uvtt").exists()
