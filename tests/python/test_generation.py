"""New dungeons, from Python."""

import datetime

import pytest

import tenfoot


def test_its_options_make_it_again():
    made = tenfoot.generate(rooms=13, win_rate=0.5, tune=False)
    assert (made.options.rooms, made.options.depth, made.options.win_rate) == (13, 1, 0.5)
    assert tenfoot.generate(**made.options.to_dict()).words == made.words
    assert made.adventure.name == made.name


def test_it_is_proved_and_tuned_and_tells_of_its_progress():
    told = []
    made = tenfoot.generate(rooms=5, seed=2, progress=lambda *now: told.append(now))
    assert made.proved
    assert told[-1] == (made.trials, made.runs, made.wins)
    assert tenfoot.check(made.adventure).verdict == "winnable"


def test_progress_may_give_up():
    def impatient(*_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        tenfoot.dungeon_of_the_day(datetime.date(2031, 5, 17), progress=impatient)


@pytest.mark.parametrize("bad", [{"rooms": 501}, {"theme": "swamp"}, {"win_rate": 1.5}, {"seed": -1}])
def test_a_bad_option_is_named(bad):
    with pytest.raises(tenfoot.ContentValidationError, match=next(iter(bad))):
        tenfoot.generate(**bad)


def test_a_region_lists_its_dungeons_and_is_made_again():
    made = tenfoot.generate(region=True, size=9, dungeons=2, rooms=5, level=2, seed=3, tune=False)
    assert [site.level for site in made.dungeons] == [2, 3]
    assert f" at {made.dungeons[1].at} " in made.words
    assert tenfoot.generate(**made.options.to_dict()).words == made.words
