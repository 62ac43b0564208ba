import json

from client import ROOT


def test_the_bundled_campaign_is_clean_and_fits_its_schema(tenfoot, validator):
    report = json.loads(tenfoot("check", "the-salt-road", "--json").stdout)
    assert report["verdict"] == "winnable"
    assert [finding for finding in report["findings"] if finding["severity"] != "note"] == []
    written = (ROOT / "adventures/the-salt-road.json").read_text()
    payload = json.loads(written[written.index("{") :])
    validator("campaign").validate({"kind": "campaign", "schema_version": 7, "payload": payload})
    save = tenfoot("run", "the-salt-road", "--referee", stdin='{"query":"save"}').stdout
    validator("save").validate(json.loads(save))


def test_a_mistake_is_reported_in_the_file_that_has_it(tenfoot, tmp_path):
    (tmp_path / "year.json").write_text('{"name": "A year", "adventures": [{"adventure": "own.txt"}]}')
    hole = "name: Own\ntown: Home\ndungeon d: Hole\nlevel 1\n+---+\n| 1@|\n+---+\n"
    (tmp_path / "own.txt").write_text(hole + "area 1: Den\n  monsters: 2 gobbins\n")
    assert "own.txt:9:" in tenfoot("check", tmp_path / "year.json", status=1).stdout
