import secrets

import psycopg
import pytest
from serving import UNLIMITED, Server, running_postgresql


@pytest.fixture(scope="session")
def cluster():
    with running_postgresql() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database, each time that it is called."""

    def make():
        if request.param == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/games.db"
        url, name = request.getfixturevalue("cluster").url, f"games_{secrets.token_hex(4)}"
        with psycopg.connect(url.format("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return url.format(name)

    return make


@pytest.fixture(scope="session")
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), "--database", database, *UNLIMITED) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def game(server):
    return server.new_game()
