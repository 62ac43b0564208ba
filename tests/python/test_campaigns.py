import json

import pytest

import tenfoot
from tenfoot import GameSession
from tenfoot.commands import AbandonRun, BeginAdventure

YEAR = {"name": "A year", "adventures": [{"adventure": "the-long-shift"}, {"adventure": "own.txt", "key": "own"}]}
OWN = "name: My Own\ntown: Home\ndungeon d: Hole\nlevel 1\n+---+\n| 1@|\n+---+\n"


def test_a_campaign_names_the_files_beside_it(tmp_path):
    (tmp_path / "year.json").write_text(json.dumps(YEAR))
    (tmp_path / "own.txt").write_text(OWN)
    campaign = tenfoot.load_adventure(tmp_path / "year.json")
    assert campaign.name == "A year"
    assert "My Own has no goal" in tenfoot.check(tmp_path / "year.json").text

    game = GameSession.new(None, tenfoot.load_adventure(tenfoot.adventure_document(campaign)), seed=1)
    assert game.execute(BeginAdventure(key="own")).accepted
    restored = GameSession.restore(game.snapshot(), campaign)
    assert restored.view().adventure_name == "My Own"
    assert restored.execute(AbandonRun()).accepted
    assert restored.view().campaign.key == "the-long-shift"


def test_one_that_is_not_a_file_reads_no_file(tmp_path, monkeypatch):
    (tmp_path / "own.txt").write_text(OWN)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(tenfoot.ContentValidationError, match="cannot be read from here"):
        tenfoot.load_adventure(YEAR)
