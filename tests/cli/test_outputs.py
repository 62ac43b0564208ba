"""No verb loses a file, or ignores an option."""

import json
import os
import stat

import pytest

FEW = ("--runs", 5, "--seed", 1)


@pytest.fixture
def drawing(tenfoot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tenfoot("new", "crypt.txt")
    tenfoot("build", "crypt.txt", "-o", "crypt.json")
    return tmp_path / "crypt.txt"


@pytest.mark.parametrize(
    "command",
    [
        "build crypt.json -o crypt.txt",
        "build crypt.json -o alias",
        "build crypt.json -o crypt.json",
        "new crypt.json",
        "simulate adventure crypt.txt --runs 5 --report crypt.txt",
        "simulate adventure crypt.txt --runs 5 --report crypt.json",
        "simulate adventure crypt.txt --sweep level=1..2 --runs 5 --report crypt.json",
        "simulate adventure crypt.txt --save-run 1 --output crypt.json",
        "simulate battle --monsters orc --party party.json --save-run 1 --output party.json",
    ],
)
def test_an_input_or_a_file_of_another_kind_is_replaced_only_by_force(tenfoot, drawing, tmp_path, command):
    (tmp_path / "party.json").write_text(tenfoot("party").stdout)
    (tmp_path / "alias").symlink_to("crypt.json")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    refused = tenfoot(*command.split(), status=2)
    assert "--force" in refused.stderr and not refused.stdout
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    tenfoot(*command.split(), "--force")


def test_an_earlier_result_is_replaced(tenfoot, drawing, tmp_path):
    for seed in (1, 2):
        tenfoot("build", drawing, "-o", "crypt.json")
        tenfoot("simulate", "adventure", drawing, *FEW, "--report", "r.html", "--save-run", seed, "-o", "run.json")
        assert json.loads((tmp_path / "run.json").read_text())["payload"]["state"]["dice"]["seed"] == seed
    assert (tmp_path / "r.html").read_text().startswith("<!doctype html>")


def test_links_pipes_and_modes_are_kept(tenfoot, drawing, tmp_path):
    document = tenfoot("build", drawing, "-o", "-").stdout
    private, twin = tmp_path / "private", tmp_path / "twin"
    private.touch(0o600)
    twin.touch()
    (tmp_path / "link").symlink_to("private")
    (tmp_path / "dangling").symlink_to("new")
    (tmp_path / "hard").hardlink_to(twin)
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDWR)
    for name in ("link", "dangling", "hard", "pipe"):
        tenfoot("build", drawing, "-o", name)
    assert os.read(reader, 1 << 16).decode() == document
    os.close(reader)
    assert private.read_text() == twin.read_text() == (tmp_path / "new").read_text() == document
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert (tmp_path / "link").is_symlink() and (tmp_path / "pipe").is_fifo() and not (tmp_path / "-").exists()


@pytest.mark.parametrize("where", ["nowhere/r.html", ".", "crypt.txt/r.html", ""])
def test_an_output_that_cannot_be_written_is_found_before_the_work(tenfoot, drawing, where):
    done = tenfoot("simulate", "adventure", drawing, "--runs", 10**12, "--report", where, status=2)
    assert "cannot be written" in done.stderr


def test_a_report_on_standard_output_is_alone_there(tenfoot, drawing):
    done = tenfoot("simulate", "adventure", drawing, *FEW, "--report", "-")
    assert done.stdout.startswith("<!doctype html>") and "runs" in done.stderr


def test_the_draft_of_a_writer_that_died_is_cleared(tenfoot, drawing, tmp_path):
    dead, living, other = (tmp_path / name for name in ("a.json.4194304.part", "a.json.1.part", "b.4194304.part"))
    for draft in (dead, living, other):
        draft.touch()
    tenfoot("build", drawing, "-o", "a.json")
    assert (dead.exists(), living.exists(), other.exists()) == (False, True, True)


@pytest.mark.parametrize(
    "command",
    [
        "simulate adventure crypt.txt --output run.json",
        "simulate adventure crypt.txt --level 2 --sweep level=1..2",
        "simulate adventure crypt.txt --save-run 1 --report x --output ./x",
        "simulate adventure crypt.txt --json --report -",
        "map crypt.txt --svg --brief",
        "replay crypt.json --plain",
        "bench --hash --adventure crypt.txt",
    ],
)
def test_an_option_that_would_be_ignored_is_an_error(tenfoot, drawing, command):
    assert "--" in tenfoot(*command.split(), status=2).stderr


def test_monsters_are_named_as_show_prints_them(tenfoot):
    def results(monsters):
        figures = json.loads(tenfoot("simulate", "battle", "--monsters", monsters, *FEW, "--json").stdout)
        return figures | {"seconds": 0}

    assert tenfoot("show", "ape_white").stdout.startswith("Ape, White")
    assert results("Ape, White:2,Goblin,cave bear:1") == results("ape_white:2,goblin,cave_bear:1")


@pytest.mark.parametrize(
    ("typed", "spelt", "total"),
    [
        (["2d6+3+1"], "2d6+3+1", lambda a, b: a + b + 4),
        (["9+2D6"], "9+2d6", lambda a, b: a + b + 9),
        (["1d6", "-", "1d4"], "1d6-1d4", lambda a, b: a - b),
        (["d6 + d4 × 10"], "1d6+1d4x10", lambda a, b: (a + b) * 10),
    ],
)
def test_a_sum_of_dice_is_rolled(tenfoot, typed, spelt, total):
    rolled = json.loads(tenfoot("roll", *typed, "--json", "--seed", 1).stdout)
    assert (rolled["expression"], rolled["total"]) == (spelt, total(*rolled["rolls"]))


@pytest.mark.parametrize("typed", ["2d6+", "7", "2d6++1", "1d6+1d7", "x3", "2d6x", " "])
def test_what_is_no_sum_is_refused(tenfoot, typed):
    assert "is not dice" in tenfoot("roll", typed, status=2).stderr
