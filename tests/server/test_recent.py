"""The games that a worker keeps between requests."""

import pytest

import tenfoot
from tenfoot import GameSession, Visibility
from tenfoot.server.recent import Recent

WAIT = {"command_type": "advance_time", "n": 1, "unit": "turn"}


@pytest.fixture
def session():
    return GameSession.new(None, tenfoot.bundled_adventure(), seed=1, history=False)


def test_a_game_is_given_only_for_the_snapshot_that_it_was_kept_with(session):
    recent = Recent()
    recent.keep("one", b"first", session)
    assert recent.copy_of("one", b"first").snapshot() == session.snapshot()
    assert recent.copy_of("one", b"second") is None
    assert recent.copy_of("another", b"first") is None


def test_a_move_that_was_not_stored_leaves_the_kept_game_as_it_was(session):
    recent, snapshot = Recent(), session.snapshot()
    recent.keep("one", snapshot, session)
    for game in (session, recent.copy_of("one", snapshot)):
        assert game.execute(tenfoot.parse_command(WAIT)).accepted
    assert recent.copy_of("one", snapshot).snapshot() == snapshot


def test_the_idlest_games_are_forgotten_to_make_room(session):
    recent, snapshot = Recent(most_bytes=2 << 20), bytes(1 << 20)
    for name in ("idle", "idle", "busy"):
        recent.keep(name, snapshot, session)
    assert recent.copy_of("idle", snapshot) and recent.copy_of("busy", snapshot)
    recent.keep("new", snapshot, session)
    assert [name for name in ("idle", "busy", "new") if recent.copy_of(name, snapshot)] == ["busy", "new"]
    recent.keep("vast", snapshot * 3, session)
    assert recent.copy_of("vast", snapshot * 3) is None


def test_a_kept_game_answers_as_one_that_is_restored_for_every_request(session):
    adventure, recent = tenfoot.bundled_adventure(), Recent()
    snapshot = session.snapshot()
    recent.keep("one", snapshot, session)
    for _ in range(60):
        games = recent.copy_of("one", snapshot), GameSession.restore(snapshot, adventure, history=False)
        choice = next(one for one in games[1].choices().choices if one.hint and not one.refused and not one.choices)
        move = choice.command or {"errand": choice.errand}
        for request in ({"query": "view"}, {"query": "legal"}, {"query": "choices", "depth": 1}, move):
            kept, restored = (game.answer(request, Visibility.REFEREE) for game in games)
            assert kept == restored
        snapshot = games[1].snapshot()
        assert games[0].snapshot() == snapshot
        recent.keep("one", snapshot, games[0])
