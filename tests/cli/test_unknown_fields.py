"""A game goes without the fields that the engine does not know, so its user is told of them, and can see that."""

import json
from pathlib import Path

import pytest
from client import VAULT


@pytest.fixture
def newer(tmp_path) -> Path:
    """Each area has a field from the future and an empty one, and there are a hundred lesser faults."""
    adventure, path = json.loads(VAULT.read_text()), tmp_path / "newer.json"
    payload = adventure.get("payload", adventure)
    for area in payload["dungeons"][0]["levels"][0]["areas"]:
        area |= {"undertow": 3, "weathervanes": []}
    goblin = json.loads((VAULT.parents[3] / "data/monsters.json").read_text())
    goblin = next(one for one in goblin.get("monsters", goblin) if one["id"] == "goblin")
    idle = [{"tag": "hums", "name": "Hums", "prose": ""}]
    payload["monsters"] = [goblin | {"id": f"hummer_{i}", "abilities": idle} for i in range(100)]
    path.write_text(json.dumps(adventure))
    return path


def test_it_is_the_last_warning_and_is_given_once(tenfoot, newer):
    told = tenfoot("run", newer).stderr.splitlines()
    assert "and 95 more" in told[-2]
    assert [line for line in told if "undertow" in line] == told[-1:]
    assert not any("weathervanes" in line for line in told)


def test_the_terminal_game_tells_it_before_play(plain, newer):
    before, title, after = plain([], newer, "--plain").partition("Fields that Tenfoot does not know")
    assert title
    assert "undertow" in after
    assert "Roll a character" not in before


def test_python_has_a_kind_of_warning_for_it(newer):
    import tenfoot

    with pytest.warns(tenfoot.ContentWarning) as caught:
        tenfoot.load_adventure(newer)
    [unknown] = [one for one in caught if one.category is tenfoot.UnknownFieldWarning]
    assert "undertow" in str(unknown.message)
