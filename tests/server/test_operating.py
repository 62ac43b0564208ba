"""Starting the server, and its limits."""

import sqlite3
import time
from contextlib import closing

import psutil
import pytest
from serving import ENTER, Server, bearer, failure


def test_by_default_it_listens_on_loopback_and_keeps_its_games_and_token_across_a_restart(tmp_path):
    with Server(tmp_path) as first:
        listening = [one.laddr.ip for one in psutil.Process(first.process.pid).net_connections() if not one.raddr]
        assert listening == ["127.0.0.1"]
        game, operator = first.new_game(), first.operator
        game.play(ENTER)
    with Server(tmp_path, "--workers", 2) as game.server:
        assert game.server.operator == operator
        assert game.get().json()["view"]["mode"] == "exploring"


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--database", "sqlite://", "sqlite:///FILE"),
        ("--database", "postgresql://ann:sesame@/games?host={}", "the database cannot be used"),
        ("--database", "sqlite:///{}/newer.db", "newer Tenfoot"),
        ("--adventure", "{}/lost.json", "lost.json"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_served(tmp_path, option, value, cause):
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.executescript("CREATE TABLE tenfoot_version (version_num); INSERT INTO tenfoot_version VALUES ('99')")
    server = Server(tmp_path, option, value.format(tmp_path))
    assert server.process.wait(60) == 2
    said = server.log.read_text()
    assert cause in said
    assert "Traceback" not in said
    assert "sesame" not in said


def test_streams_bodies_and_the_rate_are_limited(tmp_path):
    with Server(tmp_path, "--rate", 10, "--streams", 2) as server:
        game = server.new_game()
        with game.following(), game.following():
            assert failure(game.get("/events")) == (429, "too_many")
        game.play(ENTER)
        time.sleep(0.2)
        with game.following() as messages:
            assert next(messages)["revision"] == 1

        undeclared = (b" " * 2**16 for _ in range(17))
        assert failure(server.http.post("/api/games", content=undeclared)) == (413, "limit")
        large = server.http.post("/api/imports", content=b" " * 2**21 + b"{", headers=bearer(server.operator))
        assert failure(large) == (400, "malformed")

        refused = next(reply for reply in (server.http.get("/") for _ in range(300)) if reply.status_code != 200)
        assert failure(refused) == (429, "too_many")
        assert refused.headers["Retry-After"]
