"""What Tenfoot writes opens in osrlib 4.3.0. Those that need it run if it is installed here, or in TENFOOT_OSRLIB."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from client import FIXTURES, ROOT, VAULT

Osrlib = Callable[..., Any]
SAMPLES = FIXTURES / "osrlib-4"
IN_OSRLIB = Path(__file__).with_name("in_osrlib.py")


@pytest.fixture(scope="session")
def osrlib() -> Osrlib:
    python = os.environ.get("TENFOOT_OSRLIB", sys.executable)
    asked = "from importlib.metadata import version; print(version('osrlib'))"
    if subprocess.run([python, "-c", asked], capture_output=True, text=True).stdout.strip() != "4.3.0":
        pytest.skip("osrlib 4.3.0 is not installed, and TENFOOT_OSRLIB names no Python that has it")

    def run(*arguments: object, script: Path = IN_OSRLIB) -> Any:
        done = subprocess.run([python, script, *map(str, arguments)], capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_the_starter_and_every_sample_are_built_into_what_osrlib_opens(tenfoot, osrlib, tmp_path):
    starter = tmp_path / "starter.txt"
    tenfoot("new", starter)
    built = []
    for source in starter, VAULT, *sorted(SAMPLES.glob("adventure-*.json")):
        built.append(tmp_path / f"built-{source.stem}.json")
        assert "note:" not in tenfoot("build", source, "-o", built[-1]).stderr
    assert osrlib("open", *built) == [[]] * len(built)


def test_a_region_in_words_opens_in_osrlib_and_its_castle_is_named(tenfoot, osrlib, tmp_path):
    source = FIXTURES / "adventures/oak-barrow.txt"
    setting = tmp_path / "setting.txt"
    setting.write_text("region: Fen\n  S . F\n  . X ~\nroad: 0101, 0301\ntown at 0101: Stile\n")
    notes = tenfoot("build", source, "-o", tmp_path / "barrow.json").stderr
    assert 'setting.region.places[1].ruler: osrlib 4.3.0 does not have the field "ruler"' in notes
    assert tenfoot("build", setting, "-o", tmp_path / "setting.json").stderr == ""
    passed_over, of_setting = osrlib("open", tmp_path / "barrow.json", tmp_path / "setting.json")
    assert len(passed_over) == notes.count("note:")
    assert of_setting == []


def test_a_party_opens_in_osrlib_with_a_class_of_its_own(tenfoot, osrlib, party_of_four, tmp_path):
    import tenfoot as package

    custom = tmp_path / "custom.json"
    custom.write_bytes(package.Party.load(SAMPLES / "character-custom-class.json").document())
    assert json.loads(custom.read_text())["payload"]["characters"][0]["custom_class"]["hit_die"] == 10
    assert osrlib("open", party_of_four, custom) == [[], []]


def test_every_spell_and_class_of_osrlibs_runs_as_an_adventures_own(tenfoot, osrlib, tmp_path):
    adventure, path = json.loads(VAULT.read_text()), tmp_path / "all.json"
    adventure.get("payload", adventure).update(osrlib("catalog"))
    path.write_text(json.dumps(adventure))
    findings = json.loads(tenfoot("check", path, "--json").stdout)["findings"]
    assert [finding for finding in findings if finding["code"] != "needs_ruling"] == []


def test_the_shapes_that_build_compares_with_are_osrlibs(osrlib):
    kept = json.loads((ROOT / "src/host/osrlib_shapes.json").read_text())
    assert osrlib(script=ROOT / "tools/osrlib_shapes.py") == kept


def test_build_names_each_addition_once(tenfoot, tmp_path):
    adventure, path = json.loads(VAULT.read_text()), tmp_path / "more.json"
    payload = adventure.get("payload", adventure)
    payload["magic_items"] = [{"id": "charm", "name": "Charm", "category": "misc", "form": "curio"}]
    for area in payload["dungeons"][0]["levels"][0]["areas"][:2]:
        area["encounter"] = {"monsters": [{"template_id": "goblin_king", "count_fixed": 101}]}
    path.write_text(json.dumps(adventure))
    notes = [line for line in tenfoot("build", path).stderr.splitlines() if line.startswith("note:")]
    assert [note.partition("does not have ")[2] for note in notes] == [
        'the monster "goblin_king"',
        "room for more than 100 in count_fixed",
        'the field "magic_items"',
    ]
