"""What each token opens, and what it never does."""

import json
import stat

import pytest
from serving import ENTER, GOBLINS, Game, bearer, failure
from sqlalchemy import select

from tenfoot.server import database as databases
from tenfoot.server.tables import metadata

ANYONE = {"nobody", "stranger", "player", "referee", "operator"}
SEATED = {"player", "referee"}
ALLOWED = {
    "list_adventures": ANYONE,
    "get_catalog": ANYONE,
    "make_dungeon": ANYONE,
    "make_party": ANYONE,
    "muster_party": ANYONE,
    "create_game": {"nobody", "operator"},
    "import_save": {"operator"},
    "replace_referee_token": {"operator"},
    "get_game": SEATED,
    "get_screen": SEATED,
    "get_view": SEATED,
    "get_legal": SEATED,
    "check_command": SEATED,
    "preview": SEATED,
    "send_command": SEATED,
    "follow_events": SEATED,
    "export_save": {"referee"},
}


@pytest.mark.parametrize("who", sorted(ANYONE))
def test_every_route_admits_only_those_that_it_should(server, who):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {route["operationId"]: (method, path) for path in paths for method, route in paths[path].items()}
    assert routes.keys() == ALLOWED.keys()
    other = server.new_game()
    bodies = {
        "import_save": other.save(),
        "make_dungeon": {"day": "2031-05-17"},
        "muster_party": {"seed": 1},
        "check_command": {"command": ENTER},
        "preview": {"query": "preview_tactical_declaration"},
        "send_command": {"command": ENTER, "revision": 0},
    }
    for name, (method, path) in routes.items():
        game = server.new_game()
        tokens = {"stranger": [other.player, other.referee], "player": [game.player], "referee": [game.referee]}
        for token in (tokens | {"nobody": [None], "operator": [server.operator]})[who]:
            body = bodies.get(name, {}) if method == "post" else None
            with server.http.stream(method, path.format(game_id=game.id), json=body, headers=bearer(token)) as reply:
                expected = (200, 201) if who in ALLOWED[name] else (403 if token else 401,)
                assert reply.status_code in expected, name


def test_a_player_who_starts_a_game_gets_no_referees_token_and_no_choice_of_seed(server):
    assert server.http.post("/api/games", json={}).json()["referee_token"] is None
    assert failure(server.http.post("/api/games", json={"seed": 0})) == (403, "forbidden")


def test_a_new_dungeon_is_for_whoever_has_its_id_and_veterans_for_whoever_has_their_token(server, game):
    offer = server.http.post("/api/dungeons", json={"day": "2031-05-17"}).json()
    assert offer.keys() == {"id", "name", "description", "hooks"}
    assert offer not in server.http.get("/api/adventures").json()
    assert failure(server.http.post("/api/games", json={"adventure_id": "0" * 64})) == (404, "not_found")
    asked = {"adventure_id": offer["id"], "veterans": {"id": game.id, "token": server.new_game().player}}
    assert failure(server.http.post("/api/games", json=asked)) == (403, "forbidden")
    asked["veterans"]["token"] = game.player
    views = [
        one.get().json()["view"] for one in (game, Game(server, server.http.post("/api/games", json=asked).json()))
    ]
    assert views[1]["adventure_name"] == offer["name"]
    assert [member["name"] for member in views[0]["party"]] == [member["name"] for member in views[1]["party"]]


def test_a_player_cannot_send_or_check_any_of_the_referees_commands(server, game):
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"].values()
    kinds = [one["properties"]["command_type"]["const"] for one in schemas if one.get("x-seat") == "referee"]
    assert "spawn_monsters" in kinds
    for kind in kinds:
        command = {"command_type": kind}
        assert failure(game.send(command, revision=0)) == (403, "forbidden")
        checked = server.http.post(f"{game.path}/check", json={"command": command}, headers=bearer(game.player))
        assert failure(checked) == (403, "forbidden")


def test_a_query_cannot_pass_for_a_command(game):
    assert game.send({"query": "save"}).status_code == 422
    assert game.send(ENTER | {"query": "save"}).json().keys() == {
        "accepted",
        "rejections",
        "events",
        "news",
        "revision",
        "warnings",
    }


def test_a_player_never_sees_the_seed_or_the_referees_events(server):
    seed = str(2**100 + 12345)
    game = server.new_game(seed=seed)
    game.play(ENTER)
    assert game.send(GOBLINS, game.referee, request_id="ambush").json()["accepted"]
    assert failure(game.send(GOBLINS, revision=1, request_id="ambush")) == (403, "forbidden")
    assert failure(game.get("/view?visibility=referee")) == (403, "forbidden")
    while game.get("/view").json()["mode"] != "battle":
        game.play({"command_type": "engage_battle"})
    fight = game.get("/legal").json()["commands"][0]
    revision = game.get().json()["revision"]
    replies = [game.send(fight, revision=revision, request_id="again").json() for _ in range(2)]

    def heard(token):
        with game.following(token) as messages:
            return [next(messages) for _ in range(revision + 1)]

    assert "referee" in [event["visibility"] for event in heard(game.referee)[-1]["events"]]
    told = replies + heard(game.player)
    assert {event["visibility"] for reply in told for event in reply["events"]} == {"player"}
    assert seed in json.dumps(game.save())
    assert seed not in json.dumps(told) + game.get().text


def test_a_new_referees_token_ends_the_old_one_and_its_stream(server, game):
    with game.following(game.referee) as messages:
        new = server.http.post(f"{game.path}/referee-token", headers=bearer(server.operator)).json()["referee_token"]
        game.play(ENTER, token=new)
        assert list(messages) == []
    assert failure(game.get("", game.referee)) == (403, "forbidden")


def test_tokens_are_neither_stored_nor_logged(server, database, game):
    game.play(ENTER)
    game.get(f"/view?token={game.player}")
    engine = databases.connect(database)
    with engine.connect() as connection:
        stored = repr([tuple(row) for table in metadata.sorted_tables for row in connection.execute(select(table))])
    engine.dispose()
    assert game.id in stored
    for token in (game.player, game.referee, server.operator):
        assert token not in stored + server.log.read_text()
    assert stat.S_IMODE((server.folder / "operator-token").stat().st_mode) == 0o600


def test_an_unknown_game_is_not_found(server, game):
    lost = Game(server, {"id": "0" * 24, "player_token": game.player, "referee_token": None})
    assert failure(lost.get()) == (404, "not_found")
