"""Views and legal lists are made without JSON, and must be what it would have given."""

import random

import msgspec
import pytest

import tenfoot
from tenfoot import GameSession, LegalMoves, SessionMode
from tenfoot import commands as do
from tenfoot.documents import BUNDLED
from tenfoot.views import PlayerView


def moments(game, steps):
    chance = random.Random(1)
    for step in range(steps):
        yield game
        if not (commands := game.legal().commands):
            return
        if game.mode == SessionMode.EXPLORING and step % 3:
            game.choose("explore")
            continue
        kinds = sorted({command.command_type for command in commands} - {"end_expedition", "travel_to_town"})
        onward = [kind for kind in kinds if kind in ("enter_dungeon", "set_out", "travel", "resolve_battle_round")]
        if kinds:
            game.execute(chance.choice(game.legal(chance.choice(onward if onward and step % 2 else kinds)).commands))


@pytest.mark.parametrize("name", BUNDLED)
def test_they_equal_their_json_in_every_mode(name):
    adventure, modes = tenfoot.bundled_adventure(name), set()
    for game in moments(GameSession.new(tenfoot.Party.ready(level=6, seed=2), adventure, seed=2), 150):
        modes.add(game.mode)
        view, legal = game.view(), game.legal()
        # By their `repr`, an enum differs from its string, a tuple from a list and `True` from 1.
        assert repr(view) == repr(msgspec.json.decode(game.answer({"query": "view"}), type=PlayerView))
        assert repr(legal) == repr(msgspec.json.decode(game.answer({"query": "legal"}), type=LegalMoves))
        assert game.encounter == view.encounter
    assert modes >= {"town", "encounter", "battle", "traveling" if name == "the-salt-road" else "exploring"}


@pytest.mark.parametrize("name", BUNDLED)
def test_a_sample_can_be_looked_at_and_played_on_once_its_game_is_gone(name):
    game = GameSession.new(tenfoot.Party.ready(level=6, seed=2), tenfoot.bundled_adventure(name), seed=2)
    samples = [(it.encounter, it.sample(1)) for it in moments(game, 150) if it.encounter]
    del game
    assert len(samples) >= 3
    for encounter, sample in samples[:: len(samples) // 3]:
        assert [group.count for group in sample.encounter.groups] == [group.count for group in encounter.groups]
        for moment in moments(sample, 12):
            assert moment.view().adventure_name == "A plain room"
            assert moment.view(tenfoot.Visibility.REFEREE) and moment.choices() and moment.save()


def test_meddling_with_one_spoils_no_later_one_and_play_changes_no_earlier_one():
    game = GameSession.new(None, tenfoot.bundled_adventure(), seed=1)
    before = repr((game.view(), game.legal()))
    first, second, *_ = game.view().party
    first.inventory.items.reverse()
    second.inventory.items[0].effects.append("bless")
    next(item for item in game.view().party[2].inventory.items if item.qualities).qualities[0] = "odd"
    first.scores["str"] = True
    second.conditions.append(7)
    second.scores["luck"] = 3
    for command in game.legal().commands:
        getattr(command, "item_ids", []).append("x")
    game.legal().commands.clear()
    earlier = game.view(), game.legal()
    assert repr(earlier) == before
    for moment in moments(game, 10):
        assert moment.view().party
    assert repr(earlier) == before != repr((game.view(), game.legal()))


def test_meddling_with_a_map_spoils_no_later_one():
    game = GameSession.new(None, tenfoot.bundled_adventure(), seed=1)
    game.execute(game.legal(do.EnterDungeon).commands[0])
    before = repr(game.view())
    (level,) = game.view().explored
    level.edges.popitem()
    level.cells.clear()
    assert repr(game.view()) == before


def test_the_legal_list_can_be_of_only_some_kinds():
    game = GameSession.new(None, tenfoot.bundled_adventure(), seed=1)
    wanted = [one for one in game.legal().commands if isinstance(one, (do.Rest, do.EnterDungeon))]
    assert game.legal(do.Rest, "enter_dungeon").commands == wanted != []
    assert not game.legal(do.MoveParty).commands
    reply = game.answer({"query": "legal", "kinds": ["rest", "enter_dungeon"]})
    assert msgspec.json.decode(reply, type=LegalMoves).commands == wanted
    with pytest.raises(tenfoot.ContentValidationError, match="move_party"):
        game.legal("move_praty")
