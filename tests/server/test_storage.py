"""Several workers on one database, workers that die, and later versions."""

import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from serving import ENTER, UNLIMITED, Game, Server, bearer, turn
from sqlalchemy import LargeBinary, func, select, type_coerce

import tenfoot
from tenfoot.server import database as databases
from tenfoot.server import tables

_DYING = """
import itertools, os, signal, sqlalchemy
from tenfoot.server.store import Store
count = itertools.count(1)
def die_at_the_twentieth():
    if next(count) == 20:
        os.kill(os.getpid(), signal.SIGKILL)
"""
DIES_BETWEEN_ITS_WRITES = f"""{_DYING}
@sqlalchemy.event.listens_for(sqlalchemy.Engine, "before_cursor_execute")
def _(connection, cursor, statement, *rest):
    if statement.startswith("INSERT INTO tenfoot_commands"):
        die_at_the_twentieth()
"""
DIES_BEFORE_IT_REPLIES = f"""{_DYING}
append = Store.append
Store.append = lambda *arguments: append(*arguments) and not die_at_the_twentieth()
"""


def until_answered(dice, workers, ask):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        try:
            return ask(dice.choice(workers))
        except httpx.TransportError:
            time.sleep(0.02)
    raise TimeoutError("no worker answers")


def race(name, game, workers, quota):
    """Plays, sending each request until some worker answers it. Returns what was acknowledged, and how much was not."""
    dice = random.Random(name)
    acknowledged, stale = {}, 0
    for number in itertools.count():
        table = until_answered(dice, workers, lambda one: one.http.get(game.path, headers=bearer(game.player))).json()
        if len(acknowledged) == quota:
            return acknowledged, stale
        # These cannot end the game. `source` marks each one in the log.
        kinds = ("give_items", "reorder_party", "rest", "purchase_equipment")
        moves = [move for move in table["legal"]["commands"] if move["command_type"] in kinds]
        command = dice.choice(moves) | {"source": f"{name}-{number}"}
        order = {"command": command, "revision": table["revision"], "request_id": command["source"]}
        reply = until_answered(dice, workers, lambda one, order=order: game.send(server=one, **order))
        if reply.status_code == 409:
            stale += 1
        else:
            assert reply.json()["accepted"], reply.text
            acknowledged[reply.json()["revision"]] = command["source"]
    raise AssertionError


def test_racing_clients_and_dying_workers_lose_and_double_nothing(new_database, tmp_path):
    options = ("--database", new_database(), *UNLIMITED)
    # They start together, so they also race to make the tables and the operator's token.
    workers = [Server(tmp_path, *options, prelude=way) for way in (DIES_BETWEEN_ITS_WRITES, DIES_BEFORE_IT_REPLIES)]
    deaths = [0, 0]
    with workers[0], workers[1], ThreadPoolExecutor(6) as clients:
        games = [worker.new_game() for worker in workers]
        with games[0].following(server=workers[1]) as messages:
            reply = games[0].play({"command_type": "rest", "kind": "turn", "source": "first"})
            assert next(messages)["events"] == reply["events"]
        races = [(game, clients.submit(race, f"c{n}", game, workers, 15)) for game in games for n in range(3)]
        while not all(client.done() for _, client in races) or any(one.process.poll() for one in workers):
            for index, worker in enumerate(workers):
                if worker.process.poll() is not None:
                    deaths[index] += 1
                    worker.launch()
            time.sleep(0.05)
        assert deaths == [1, 1]
        assert sum(client.result()[1] for _, client in races) > 0, "nobody raced"

        for game in games:
            told = [entry for one, client in races if one is game for entry in client.result()[0].items()]
            expected = [(1, "first")] * (game is games[0]) + sorted(told)
            save = until_answered(random.Random(), workers, lambda _, game=game: game.save())
            logged = [entry["command"]["source"] for entry in save["payload"]["history"]["command_log"]]
            assert list(enumerate(logged, 1)) == expected
            assert tenfoot.replay(save) is None
    assert not any("Traceback" in worker.log.read_text() for worker in workers)


def test_a_game_survives_an_upgrade_and_its_replay_starts_from_there(server, database, game, tmp_path):
    game.play(ENTER, turn("east"))
    before = game.get().json()
    # This later engine would play the stored commands differently, so it must not need to.
    engine = databases.connect(database)
    with engine.begin() as connection:
        connection.execute(tables.commands.update().filter_by(game=game.id), {"command": b'{"command_type":"gone"}'})
    engine.dispose()
    with Server(tmp_path, "--database", database, prelude="import tenfoot; tenfoot.__version__ = '99.0'") as later:
        game = Game(later, {"id": game.id, "player_token": game.player, "referee_token": game.referee})
        assert game.get().json() == before
        assert game.save()["payload"]["history"]["command_log"] == []
        game.play(turn("south"))
        save = game.save()
        assert [entry["command"]["facing"] for entry in save["payload"]["history"]["command_log"]] == ["south"]
        assert tenfoot.replay(save) is None
        with game.following() as messages:
            assert [next(messages)["revision"] for _ in range(3)] == [1, 2, 3]


def test_what_a_command_writes_does_not_grow_with_the_log_and_an_adventure_is_stored_once(server, database, game):
    engine = databases.connect(database)

    def stored():
        size = func.length(type_coerce(tables.games.c.snapshot, LargeBinary))
        with engine.connect() as connection:
            adventures = connection.scalar(select(func.count()).select_from(tables.adventures))
            return connection.scalar(select(size).where(tables.games.c.id == game.id)), adventures

    game.play(ENTER, turn("east"))
    size, adventures = stored()
    for revision in range(2, 252):
        game.send(turn("east" if revision % 2 else "west"), revision=revision).raise_for_status()
    server.new_game(seed=8)
    assert stored() == (size, adventures)
    assert size < 3000
    engine.dispose()
    assert len(game.save()["payload"]["history"]["command_log"]) >= 252
    with game.following() as messages:
        assert [next(messages)["revision"] for _ in range(252)] == list(range(1, 253))


def test_the_migrations_make_the_tables_that_the_code_expects(new_database):
    engine = databases.connect(new_database())
    databases.migrate(engine)
    databases.migrate(engine)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": tables.VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []
    engine.dispose()
