"""What earlier releases stored, and what other programs keep in the same database."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from serving import ENTER, UNLIMITED, Game, Server, connection_to
from sqlalchemy import inspect, make_url

import tenfoot

KEPT = Path(__file__).parents[1] / "fixtures/server"
TABLES = ("adventures", "games", "origins", "commands")
# Its revision and its tables have the names that 1.0.0's had.
ANOTHER_PROGRAM = [
    "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL,"
    " CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))",
    "INSERT INTO alembic_version VALUES ('1')",
    *(f"CREATE TABLE {name} (id TEXT, CONSTRAINT {name}_pkey PRIMARY KEY (id))" for name in TABLES),
    "INSERT INTO games VALUES ('chess')",
]


def seats_of(release):
    return json.loads((KEPT / f"seats.{release}.json").read_text())


def play_on(server, kept):
    """The game is as its release left it, takes a move, replays, and still tells its whole story."""
    game = Game(server, kept)
    table = game.get().json()
    view = table["view"]
    found = {
        "revision": table["revision"],
        "mode": view["mode"],
        "adventure": view["adventure_name"],
        "clock_rounds": view["clock_rounds"],
        "party": [f"{member['name']} {member['current_hp']}" for member in view["party"]],
    }
    assert found == {name: kept[name] for name in found}
    if view["mode"] in ("victory", "game_over"):
        game.play({"command_type": "record_note", "text": "The end."}, token=game.referee)
    else:
        game.play(table["legal"]["commands"][0])
    assert tenfoot.replay(game.save()) is None
    opening, *story = game.get("/screen").json()["news"]
    assert opening[0]["snippets"][0]["text"] == view["adventure_description"]
    assert story or kept["revision"] == 0
    revisions = list(range(1, kept["revision"] + 2))
    with game.following() as messages:
        assert [next(messages)["revision"] for _ in revisions] == revisions


def fill(database, release, folder):
    """PostgreSQL is given the rows that the release wrote to SQLite. Its tables were the same up to 1.0.0."""
    url, kept = make_url(database), KEPT / f"games.{release}.db"
    if url.get_backend_name() == "sqlite":
        shutil.copy(kept, url.database)
        return
    with closing(sqlite3.connect(shutil.copy(kept, folder))) as source, connection_to(database) as target:
        target.exec_driver_sql((KEPT / "postgresql.1.0.0.sql").read_text())
        for table in ("alembic_version", *TABLES):
            for row in source.execute(f"SELECT * FROM {table}"):
                target.exec_driver_sql(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(row))})", row)


def run(database, *statements):
    with connection_to(database) as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def column(database, query):
    with connection_to(database) as connection:
        return list(connection.exec_driver_sql(query).scalars())


@pytest.mark.parametrize("release", ["0.1.0", "1.0.0"])
def test_the_database_of_a_release_opens_whole_plays_on_and_frees_the_common_names(release, new_database, tmp_path):
    database = new_database()
    fill(database, release, tmp_path)
    with Server(tmp_path, "--database", database, *UNLIMITED) as server:
        run(database, *ANOTHER_PROGRAM)
        for kept in seats_of(release):
            play_on(server, kept)
        server.new_game().play(ENTER)


def test_an_upgrade_leaves_another_programs_revision(new_database, tmp_path):
    database = new_database()
    fill(database, "1.0.0", tmp_path)
    run(database, "INSERT INTO alembic_version VALUES ('ae1027a6acf')")
    with Server(tmp_path, "--database", database) as server:
        play_on(server, seats_of("1.0.0")[0])
    assert column(database, "SELECT * FROM alembic_version") == ["ae1027a6acf"]


def test_another_programs_tables_are_left_alone(new_database, tmp_path):
    database = new_database()
    run(database, *ANOTHER_PROGRAM)
    with Server(tmp_path, "--database", database) as server:
        server.new_game().play(ENTER)
    assert column(database, "SELECT * FROM alembic_version") == ["1"]
    assert column(database, "SELECT * FROM games") == ["chess"]
    with connection_to(database) as connection:
        ours = set(inspect(connection).get_table_names()) - {"alembic_version", *TABLES}
    assert ours == {f"tenfoot_{name}" for name in ("version", *TABLES)}
