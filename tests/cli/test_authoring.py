"""The verbs that an author uses, and the manual that teaches them."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]


def test_the_manuals_module_checks_as_the_manual_says(tenfoot, tmp_path):
    manual = (ROOT / "docs/authoring.md").read_text()
    path = tmp_path / "crypt.txt"
    path.write_text(re.search(r"```text\n(.*?)```", manual, re.S)[1])
    assert f"$ tenfoot check crypt.txt\n{tenfoot('check', path).stdout}```" in manual
    report = tmp_path / "crypt.html"
    tenfoot("simulate", "adventure", path, "--runs", 10, "--seed", 1, "--report", report)
    assert "The Crypt, level 1</text>" in report.read_text()


def test_a_new_drawing_builds_to_a_document_of_the_schema(tenfoot, validator, tmp_path):
    drawing, document = tmp_path / "a.txt", tmp_path / "a.json"
    tenfoot("new", drawing)
    tenfoot("build", drawing, "-o", document)
    validator("adventure").validate(json.loads(document.read_text()))
    assert json.loads(tenfoot("check", document, "--json").stdout)["verdict"] == "winnable"
    assert ElementTree.fromstring(tenfoot("map", document, "--svg").stdout).tag.endswith("svg")


def test_neither_new_nor_build_overwrites_a_drawing(tenfoot, tmp_path):
    drawing = tmp_path / "a.txt"
    drawing.write_text(mine := tenfoot("new").stdout + "// mine\n")
    tenfoot("new", drawing, status=2)
    tenfoot("build", drawing, "-o", drawing, status=2)
    assert drawing.read_text() == mine


def test_a_finding_shows_its_line_and_its_fix(tenfoot):
    told = tenfoot("check", ROOT / "tests/fixtures/cases/flag-typo.json", status=1).stdout
    assert "flag-typo.json:37:11: error: " in told
    assert 'fix: did you mean "portcullis_up"?' in told


def test_parties_and_packs_are_checked_too(tenfoot, party_of_four, tmp_path):
    assert json.loads(tenfoot("check", party_of_four, "--json").stdout)["verdict"] == "valid"
    room = {"id": "den", "encounter": {"monsters": [{"template_id": "gobiln", "count_fixed": 1}]}}
    pack = tmp_path / "pack.json"
    payload = {"sections": [{"id": "caves", "entries": [room]}]}
    pack.write_text(json.dumps({"kind": "content_pack", "schema_version": 4, "payload": payload}))
    (finding,) = json.loads(tenfoot("check", pack, "--json").stdout)["findings"]
    assert finding["code"] == "pack.encounter.unknown_monster"
    assert finding["path"] == "payload.sections[0].entries[0].encounter.monsters[0].template_id"


def test_the_map_of_a_save_hides_what_the_party_has_not_seen(tenfoot, tmp_path):
    drawing, save = tmp_path / "a.txt", tmp_path / "save.json"
    tenfoot("new", drawing)
    requests = '{"command_type": "enter_dungeon", "dungeon_id": "tollhouse"}\n{"query": "save"}\n'
    save.write_text(tenfoot("run", drawing, "--referee", "--seed", 1, stdin=requests).stdout.splitlines()[-1])
    assert "&" in tenfoot("map", save).stdout
    assert "closet" not in tenfoot("map", save).stdout
    assert "closet" in tenfoot("map", save, "--referee").stdout


def test_each_addition_that_the_manual_offers_checks_clean(tenfoot, tmp_path):
    module, *additions = re.findall(r"```text\n(.*?)```", (ROOT / "docs/authoring.md").read_text(), re.S)
    assert additions
    path = tmp_path / "crypt.txt"
    for addition in additions:
        path.write_text(module + addition)
        assert json.loads(tenfoot("check", path, "--json").stdout)["findings"] == []


def test_the_second_module_is_found_by_name_and_reaches_each_ending(tenfoot):
    report = json.loads(tenfoot("check", "the-wedding-breakfast", "--json").stdout)
    assert report["findings"] == []
    endings = sorted((one["outcome"], one["verdict"]) for one in report["endings"])
    assert endings == [("defeat", "reachable"), ("victory", "reachable"), ("victory", "reachable")]
