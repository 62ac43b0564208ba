"""A database that is locked, read-only or restarted."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import ENTER, UNLIMITED, Server, bearer, connection_to, failure, running_postgresql, setting, turn
from sqlalchemy import make_url

UNAVAILABLE = (503, "unavailable")
WRITES_ARE_COUNTED = """
import os
from tenfoot.server.access import Visitor
write = Visitor.write
def counted(visitor, work):
    os.write(1, b"a write\\n")
    return write(visitor, work)
Visitor.write = counted
"""
# It stops writers in both databases, and readers in neither.
LOCK = "UPDATE tenfoot_games SET revision = revision"


def test_waiting_writes_hold_up_no_reader(new_database, tmp_path):
    database = new_database()
    prelude = setting("database", WAIT_SECONDS=600) + WRITES_ARE_COUNTED
    with Server(tmp_path, "--database", database, *UNLIMITED, prelude=prelude) as server:
        games = [server.new_game() for _ in range(50)]
        with ThreadPoolExecutor(50) as players, connection_to(database) as rival:
            rival.exec_driver_sql(LOCK)
            writes = [players.submit(game.send, ENTER, revision=0) for game in games]
            while server.log.read_text().count("a write") < 100:
                assert server.http.get("/").status_code == 200
            game = games[0]
            assert game.get().json()["revision"] == 0
            assert game.save()["kind"] == "save"
            checked = server.http.post(f"{game.path}/check", json={"command": ENTER}, headers=bearer(game.player))
            assert checked.json()["accepted"]
            assert not any(write.done() for write in writes)
        assert all(write.result().json()["accepted"] for write in writes)


def test_writes_that_wait_too_long_get_a_503_and_can_be_sent_again(new_database, tmp_path):
    database = new_database()
    with Server(tmp_path, "--database", database, prelude=setting("database", WAIT_SECONDS=1)) as server:
        game = server.new_game()
        with ThreadPoolExecutor(8) as players, connection_to(database) as rival:
            rival.exec_driver_sql(LOCK)
            replies = list(players.map(lambda _: game.send(ENTER, revision=0), range(8)))
        assert {failure(reply) for reply in replies} == {UNAVAILABLE}
        assert game.send(ENTER, revision=0).json()["revision"] == 1


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_the_front_page_needs_no_database(new_database, tmp_path):
    database = new_database()
    with Server(tmp_path, "--database", database, *UNLIMITED, prelude=setting("database", WAIT_SECONDS=600)) as server:
        game = server.new_game()
        with ThreadPoolExecutor(50) as players, connection_to(database) as rival:
            rival.exec_driver_sql("LOCK TABLE tenfoot_games")
            reads = [players.submit(game.get) for _ in range(50)]
            while not rival.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar():
                pass
            for path in ("/", "/static/main.js", "/api/adventures", "/api/catalog"):
                assert server.http.get(path).status_code == 200
            assert not any(read.done() for read in reads)


def test_a_read_only_database_is_read_and_refuses_writes_with_a_503(new_database, cluster, tmp_path):
    database = new_database()
    name, is_sqlite = make_url(database).database, database.startswith("sqlite")

    def set_read_only(value):
        with connection_to(cluster.url.format("postgres")) as administrator:
            administrator.exec_driver_sql(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")

    with Server(tmp_path, "--database", database) as server:
        game = server.new_game()
    if is_sqlite:
        database = f"sqlite:///file:{name}?mode=ro&uri=true"
    else:
        set_read_only(True)
    with Server(tmp_path, "--database", database) as game.server:
        http, operator = game.server.http, bearer(server.operator)
        for refused in (
            game.send(ENTER),
            http.post("/api/games", json={}),
            http.post("/api/imports", json=game.save(), headers=operator),
            http.post(f"{game.path}/referee-token", headers=operator),
        ):
            assert failure(refused) == UNAVAILABLE
            assert refused.headers["Retry-After"]
        assert game.get().json()["revision"] == 0
        if not is_sqlite:
            assert failure(game.send(ENTER, revision=0)) == UNAVAILABLE
            set_read_only(False)
            assert game.send(ENTER, revision=0).json()["accepted"]
    assert "Traceback" not in game.server.log.read_text()


def test_a_restart_of_postgresql_is_a_503_and_then_games_and_streams_go_on(tmp_path):
    with running_postgresql() as cluster, Server(tmp_path, "--database", cluster.url.format("postgres")) as server:
        game = server.new_game()
        with game.following(game.referee) as messages:
            game.play(ENTER)
            assert next(messages)["revision"] == 1
            cluster.stop()
            try:
                assert failure(game.get()) == UNAVAILABLE
                assert failure(game.get("/events")) == UNAVAILABLE
                assert failure(game.send(turn("east"), revision=1)) == UNAVAILABLE
            finally:
                cluster.start()
            assert game.send(turn("east"), revision=1).json()["accepted"]
            assert next(messages)["revision"] == 2
    assert "Traceback" not in server.log.read_text()


def test_a_stream_outlasts_a_failure_to_read_its_news(tmp_path):
    fails_once = """
import sqlalchemy
from tenfoot.server.store import Store
read = Store.commands_after
def fail(*_):
    Store.commands_after = read
    raise sqlalchemy.exc.OperationalError("", (), OSError())
Store.commands_after = fail
"""
    with Server(tmp_path, prelude=fails_once) as server:
        game = server.new_game()
        game.play(ENTER)
        with game.following() as messages:
            assert next(messages)["revision"] == 1
