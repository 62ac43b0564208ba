import pytest
from test_importing import one_page

import tenfoot


def test_a_map_is_imported_stocked_and_played():
    made = tenfoot.import_map(one_page(), stock=True, level=2, seed=1)
    assert (made.name, made.rooms, made.adventure.party.min_level) == ("Cold Larder", 3, 2)
    assert any("water" in loss for loss in made.losses)
    assert tenfoot.simulate(made.adventure, runs=5, seed=0).wins > 0


def test_a_map_is_no_adventure_and_a_level_has_bounds():
    with pytest.raises(tenfoot.ContentValidationError, match="tenfoot import"):
        tenfoot.load_adventure(one_page())
    with pytest.raises(tenfoot.ContentValidationError, match="level"):
        tenfoot.import_map(one_page(), level=0)
