"""A level with too many open edges to list has them in runs."""

import json

import pytest

SIDE = 170


def hall(side):
    """One open floor, with a door in the middle of its first row."""
    cells = " .  " * (side - 1) + " . |"
    first = "| @  " + " .  " * 4 + " . D" + cells[24:]
    rows = ["+---" * side + "+", first, *["+   " * side + "+", "|" + cells] * (side - 1), "+---" * side + "+"]
    return "\n".join(["name: Hall", "town: Ford", "dungeon hall", "level 1", *rows, ""])


@pytest.fixture
def built(tenfoot, tmp_path):
    (tmp_path / "hall.txt").write_text(hall(SIDE))
    return json.loads(tenfoot("build", tmp_path / "hall.txt").stdout)


def first_level(document):
    return document["payload"]["dungeons"][0]["levels"][0]


def test_a_vast_drawing_is_built_as_runs_and_is_the_same_level(tenfoot, built, tmp_path):
    level = first_level(built)
    assert list(level["edges"]) == ["6,0:west"]
    assert len(level["open_runs"]) == 2 * SIDE
    assert sum(level["open_runs"].values()) == 2 * SIDE * (SIDE - 1) - 1
    assert (level["open_runs"]["1,0:west"], level["open_runs"]["7,0:west"]) == (5, SIDE - 7)
    (tmp_path / "hall.json").write_text(json.dumps(built))
    assert tenfoot("map", tmp_path / "hall.json").stdout == tenfoot("map", tmp_path / "hall.txt").stdout


@pytest.mark.parametrize("run", [{"0,0:west": 2}, {"1,0:west": SIDE}, {"1,1:south": 1}, {"hall": 1}])
def test_a_run_off_the_level_is_refused(tenfoot, built, tmp_path, run):
    first_level(built)["open_runs"] = run
    (tmp_path / "hall.json").write_text(json.dumps(built))
    assert "a run must lie between cells" in tenfoot("build", tmp_path / "hall.json", status=2).stderr


def test_runs_past_the_limit_are_refused_before_they_are_drawn(tenfoot, built, tmp_path):
    runs = {f"0,{y}:north": 1000 for y in range(1, 1000)}
    built["payload"]["dungeons"][0]["levels"] = [
        {"number": number, "width": 1000, "height": 1000, "entrance": [0, 0], "open_runs": runs}
        for number in range(1, 20)
    ]
    (tmp_path / "hall.json").write_text(json.dumps(built))
    assert "edges in open_runs" in tenfoot("build", tmp_path / "hall.json", status=2).stderr
