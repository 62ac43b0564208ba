"""The web API, as a well-meaning client uses it."""

import json
import random

import pytest
from serving import ENTER, GOBLINS, Game, bearer, failure, party_of, turn

import tenfoot


def test_a_party_may_be_character_lines(server):
    game = server.new_game(party="Odo: elf 2, hp 9\nPim: halfling")
    assert [member["name"] for member in game.get("/view").json()["party"]] == ["Odo", "Pim"]
    refused = server.http.post("/api/games", json={"party": "Odo: figter 2"})
    assert refused.status_code == 422
    assert "did you mean" in refused.text


def test_a_campaign_goes_from_adventure_to_adventure(server):
    game = server.new_game(adventure_id="the-salt-road")
    there = {"command_type": "place_party", "location": {"kind": "town", "town_id": "tupping"}}
    game.play(there, token=game.referee)
    game.play({"command_type": "begin_adventure", "key": "the-wedding-breakfast"})
    assert game.get("/view").json()["adventure_name"] == "The Wedding Breakfast"
    assert tenfoot.GameSession.load(game.save()).view().campaign.run == 2


def test_a_rolled_party_can_be_renamed_and_played(server):
    first, offer, _ = server.http.get("/api/adventures").json()
    assert (first["id"], offer["id"]) == ("the-long-shift", "the-wedding-breakfast")
    party = server.http.post("/api/parties", json={"adventure_id": offer["id"], "classes": ["elf", "thief"]}).json()
    party["payload"]["characters"][0]["name"] = "Æthel 🗡"
    seats = server.http.post("/api/games", json={"adventure_id": offer["id"], "party": party}).json()
    view = Game(server, seats).get("/view").json()
    assert view["adventure_name"] == offer["name"]
    assert [member["class_id"] for member in view["party"]] == ["elf", "thief"]
    assert view["party"][0]["name"] == "Æthel 🗡"


def test_a_served_game_goes_as_the_engine_alone_would_have_it(game):
    alone = tenfoot.GameSession.new(None, tenfoot.bundled_adventure(), seed=7)
    dice = random.Random(1)
    for revision in range(150):
        table = game.get().json()
        assert table["view"] == json.loads(alone.answer({"query": "view"}))
        moves = table["legal"]["commands"]
        if not moves:
            break
        kinds = ("enter_dungeon", "move_party", "open_door", "engage_battle", "resolve_battle_round")
        command = dice.choice([move for move in moves if move["command_type"] in kinds] or moves)
        reply = game.send(command, revision=revision).json()
        assert reply == json.loads(alone.answer(command)) | {"revision": revision + 1}
    assert "battle.started" in [event.code for event in alone.event_log]
    assert game.save() == json.loads(alone.save())


def screen(game, query=""):
    return game.get(f"/screen{query}").json()


def test_an_errand_is_one_revision_is_applied_once_and_replays(game):
    first = game.send(None, errand={"errand": "set_out"}, revision=0, request_id="out").json()
    assert (first["revision"], first["stopped"]) == (1, "done")
    assert game.send(None, errand={"errand": "set_out"}, revision=0, request_id="out").json() == first
    assert game.send(None, errand="explore").json()["revision"] == 2
    save = game.save()
    assert len(save["payload"]["history"]["command_log"]) > 2
    assert tenfoot.replay(save) is None


def test_an_errand_sends_no_referees_command_and_an_order_asks_one_thing(game):
    game.play(ENTER)
    there = game.get("/view").json()["location"]
    for order in ({"errand": {"errand": "go_to", "to": there, "then": GOBLINS}}, {}, {"errand": "fish"}):
        assert game.send(None, **order).status_code == 422
    assert game.send(turn("east"), errand="explore").status_code == 422
    assert game.get().json()["revision"] == 1


def test_a_screen_has_the_menus_that_can_still_be_opened_and_the_news_since(game):
    opening = screen(game)["news"]
    assert [len(screen(game, path)["menus"]) for path in ("", "?path=s&path=character-0001", "?path=no")] == [1, 3, 1]
    entered = game.play(ENTER)["news"]
    assert len(screen(game, "?path=s&path=character-0001")["menus"]) == 1
    assert [screen(game, after)["news"] for after in ("", "?after=0", "?after=1")] == [
        [*opening, entered],
        [entered],
        [],
    ]


def test_a_party_is_mustered_an_answer_at_a_time(server):
    def muster(*picks):
        return server.http.post("/api/musters", json={"seed": 3, "answers": [{"pick": pick} for pick in picks]})

    assert [choice["id"] for choice in muster().json()["menu"]["choices"]] == ["roll", "fill"]
    assert failure(muster("begin")) == (422, "content_validation")
    game = server.new_game(party=muster("fill", "begin").json()["party"])
    assert len(game.get("/view").json()["party"]) == 6


def test_a_quiet_stream_has_a_pulse_if_asked(server, game):
    with server.http.stream("GET", f"{game.path}/events?pulse=true", headers=bearer(game.player)) as stream:
        assert next(stream.iter_lines()) == ": pulse"


def test_a_rejection_is_a_normal_reply_and_changes_nothing(game):
    before = game.get().json()
    reply = game.send(turn("east"))
    assert (reply.status_code, reply.json()["accepted"], reply.json()["revision"]) == (200, False, 0)
    assert reply.json()["rejections"][0]["line"]
    assert game.get().json() == before


def test_a_check_changes_nothing(server, game):
    assert server.http.post(f"{game.path}/check", json={"command": ENTER}, headers=bearer(game.player)).json()[
        "accepted"
    ]
    assert game.get().json()["revision"] == 0


@pytest.mark.parametrize("revision", [0, 2])
def test_a_stale_revision_is_refused(game, revision):
    game.play(ENTER)
    assert failure(game.send(turn("east"), revision=revision)) == (409, "stale_revision")
    assert game.get().json()["revision"] == 1


def test_a_retried_request_gets_its_first_reply_and_is_applied_once(game):
    game.play(ENTER)
    rest = {"command_type": "rest", "kind": "turn"}
    first = game.send(rest, revision=1, request_id="a").json()
    game.play(turn("east"))
    assert game.send(rest, revision=1, request_id="a").json() == first
    assert game.send(rest, revision=3, request_id="a").json() == first
    assert failure(game.send(turn("west"), revision=3, request_id="a")) == (409, "request_id_reused")
    assert game.get().json()["revision"] == 3


@pytest.mark.parametrize("resuming", [{"query": "?after=1"}, {"headers": {"Last-Event-ID": "1"}}])
def test_a_stream_resumes_after_the_last_seen_and_goes_on_live(game, resuming):
    missed = game.play(ENTER, turn("east"))
    with game.following(**resuming) as messages:
        assert next(messages) == {"revision": 2, "events": missed["events"], "news": missed["news"]}
        live = game.play(turn("south"))
        assert next(messages) == {"revision": 3, "events": live["events"], "news": live["news"]}


def test_an_exported_save_replays_and_can_be_imported(server, game):
    game.play(ENTER, GOBLINS, token=game.referee)
    save = game.save()
    assert tenfoot.replay(save) is None
    assert len(save["payload"]["history"]["command_log"]) >= 2
    text = b"\xef\xbb\xbf" + json.dumps(save, indent=1).replace("\n", "\r\n").encode()
    copy = Game(server, server.http.post("/api/imports", content=text, headers=bearer(server.operator)).json())
    move = game.get("/legal").json()["commands"][0]
    assert copy.play(move)["events"] == game.play(move)["events"]
    assert copy.save()["payload"]["state"] == game.save()["payload"]["state"]


def test_the_rules_flags_are_kept(server):
    game = server.new_game(rules={"weapon_reload": True})
    assert game.save()["payload"]["state"]["rules"]["weapon_reload"] is True


def order(command):
    return json.dumps({"command": command, "revision": 0})


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("{}/commands", "{", 400, "not JSON"),
        ("{}/commands", b"\xff\xff", 400, "body"),
        ("{}/commands", json.dumps({"command": ENTER}), 422, "revision"),
        ("{}/commands", order({"command_type": "move_prty"}), 422, "move_party"),
        ("{}/commands", order({"command_type": "move_party", "direction": "up"}), 422, "direction"),
        ("{}/commands", order({"query": "view"}), 422, "command_type"),
        ("{}/commands", order(ENTER | {"source": json.loads("[" * 99 + "]" * 99)}), 413, "64"),
        ("{}/commands", order(ENTER | {"source": "x" * 2**20}), 413, "1 MB"),
        ("/api/games", '{"adventure_id": "lost"}', 404, "the-long-shift"),
        ("/api/games", '{"adventure": "lost"}', 422, "adventure"),
        ("/api/games", '{"party": {"characters": [{"name": "Ash"}]}}', 422, "class_id"),
        ("/api/games", '{"rules": {"reload": true}}', 422, "weapon_reload"),
        ("/api/games", '{"rules": {"encumbrance": 3}}', 422, "encumbrance"),
        ("/api/games", json.dumps({"seed": 2**128}), 422, "seed"),
        ("/api/parties", '{"classes": ["figter"]}', 422, "fighter"),
        ("/api/parties", '{"classes": ["\\ud800"]}', 422, "classes"),
        ("/api/imports", '{"kind": "save"', 400, "1:"),
        ("/api/imports", '{"kind": "save", "schema_version": 99, "payload": {}}', 422, "schema"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_refused_with_its_cause(server, game, path, body, status, cause):
    headers = bearer(game.player if "{}" in path else server.operator) | {"Content-Type": "application/json"}
    reply = server.http.post(path.format(game.path), content=body, headers=headers)
    assert reply.status_code == status
    assert cause in reply.json()["error"]["message"]
    assert game.get().json()["revision"] == 0


def test_a_body_that_is_not_marked_as_json_is_told_so(server):
    reply = server.http.post("/api/games", content="{}", headers={"Content-Type": "text/plain"})
    assert "Content-Type: application/json" in reply.json()["error"]["message"]


def test_a_new_game_lists_the_unknown_fields_that_it_goes_without(server):
    made = server.http.post("/api/games", json={"party": party_of(2, undertow=3)}).raise_for_status().json()
    [warning] = made["warnings"]
    assert "undertow" in warning
