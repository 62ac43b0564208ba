"""`tenfoot-server --backup`."""

import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from serving import ENTER, Server, connection_to, turn
from sqlalchemy import inspect, make_url
from test_releases import fill, play_on, run, seats_of

import tenfoot


def back_up(home, *options, **variables):
    variables |= {"XDG_DATA_HOME": str(home), "PYTHONPATH": str(Path(tenfoot.__file__).parents[1])}
    command = [sys.executable, "-m", "tenfoot.server", "--backup", *map(str, options)]
    return subprocess.run(command, cwd=home, env=os.environ | variables, capture_output=True, text=True)


def restore(backup, database):
    """As the manual says."""
    if database.startswith("sqlite"):
        shutil.copy(backup, make_url(database).database)
    else:
        subprocess.run(["pg_restore", "--no-owner", "--dbname", database, backup], check=True)
    return database


def test_a_backup_of_a_running_server_has_every_move_that_was_committed(new_database, tmp_path):
    database, backup = new_database(), tmp_path / "it's a backup"
    with Server(tmp_path, "--database", database) as server:
        game = server.new_game()
        game.play(ENTER, turn("east"))
        table, save = game.get().json(), game.save()
        with connection_to(database) as writer:
            writer.exec_driver_sql("DELETE FROM tenfoot_commands")
            done = back_up(tmp_path, backup.name, "--database", database)
            writer.rollback()
        assert done.returncode == 0, done.stderr
        game.play(turn("west"))
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert list(tmp_path.glob("*backup*")) == [backup]
    with Server(tmp_path, "--database", restore(backup, new_database())) as game.server:
        assert (game.get().json(), game.save()) == (table, save)
        game.play(turn("south"))


def test_a_backup_before_an_upgrade_leaves_the_database_as_it_was(new_database, tmp_path):
    database = new_database()
    fill(database, "1.0.0", tmp_path)
    assert back_up(tmp_path, "kept", "--database", database).returncode == 0
    with connection_to(database) as connection:
        assert inspect(connection).has_table("games")
    with Server(tmp_path, "--database", restore(tmp_path / "kept", new_database())) as server:
        play_on(server, seats_of("1.0.0")[1])


def test_by_default_it_is_of_the_default_database_and_it_replaces_nothing(tmp_path):
    with Server(tmp_path) as server:
        game = server.new_game()
        assert back_up(tmp_path, "kept").returncode == 0
        first = (tmp_path / "kept").read_bytes()
        game.play(ENTER)
        (tmp_path / "link").symlink_to("nowhere")
        for taken in ("kept", "link", server.folder, server.folder / "games.db"):
            done = back_up(tmp_path, taken)
            assert (done.returncode, "replaces nothing" in done.stderr) == (2, True)
        game.play(turn("east"))
    assert game.id.encode() in first
    assert (tmp_path / "kept").read_bytes() == first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["kept"], "there is no database at"),
        (["kept", "--database", "sqlite:///other.db"], "none of Tenfoot's tables"),
        (["lost/kept", "--database", "sqlite:///other.db"], "there is no folder lost"),
        (["kept", "--workers", 2], "not --workers"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, options, cause):
    run(f"sqlite:///{tmp_path}/other.db", "CREATE TABLE games (id)")
    done = back_up(tmp_path, *options)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["other.db"]


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_pg_dump_gets_no_password_among_its_arguments_and_its_failure_leaves_nothing(new_database, tmp_path):
    database = new_database().replace("tenfoot@", "tenfoot:sesame@")
    fill(database, "1.0.0", tmp_path)
    assert "not on the PATH" in back_up(tmp_path, "kept", "--database", database, PATH=str(tmp_path)).stderr
    (tmp_path / "pg_dump").write_text('#!/bin/sh\necho "$PGPASSWORD"; echo "$@" >&2; exit 1\n')
    (tmp_path / "pg_dump").chmod(0o755)
    done = back_up(tmp_path, "kept", "--database", database, PATH=str(tmp_path))
    assert (done.returncode, done.stdout) == (2, "sesame\n")
    assert "user=tenfoot" in done.stderr
    assert "sesame" not in done.stderr
    assert list(tmp_path.glob("*kept*")) == []
