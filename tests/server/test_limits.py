"""What one visitor can make the server compute or store."""

import asyncio
import json
import threading

import pytest
from serving import ENTER, GOBLINS, REST, UNLIMITED, Game, Server, bearer, failure, party_of, setting

import tenfoot
from tenfoot.server.allowances import address_of
from tenfoot.server.lanes import Lane

FIRST = "character-0001"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), *UNLIMITED) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def refusal(reply):
    assert failure(reply) == (413, "limit")
    return reply.json()["error"]["message"]


def collectors(members, gems):
    party = party_of(members)
    party["characters"] = [
        one
        | {"inventory": {"valuables": [{"instance_id": f"{m}-{n}", "kind": "gem", "value_gp": 1} for n in range(gems)]}}
        for m, one in enumerate(party["characters"])
    ]
    return party


def imported(server, party):
    save = tenfoot.GameSession.new(tenfoot.Party.load(party), tenfoot.bundled_adventure(), seed=1).save()
    return Game(server, server.http.post("/api/imports", content=save, headers=bearer(server.operator)).json())


def grant(item):
    return {"command_type": "grant_item", "character_id": FIRST, "item_id": item}


@pytest.mark.parametrize(
    ("most", "too_much", "cause"),
    [
        (party_of(100), party_of(101), "100 members"),
        (party_of(1), party_of(4000), "party.characters: past the limit of 1,000 entries"),
        (party_of(1, name="Æ" * 200), party_of(1, name="Æ" * 201), "characters[0].name: past the limit of 200"),
        (party_of(1, id="x" * 200), party_of(1, id="x" * 201), "characters[0].id: past the limit of 200"),
        (collectors(1, 500), collectors(1, 501), "500 items, spells and conditions for one member"),
        (collectors(10, 500), collectors(11, 455), "5,000 items, spells and conditions in a party"),
    ],
    ids=["members", "a horde", "name", "id", "sheet", "sheets"],
)
def test_a_party_may_reach_each_limit_and_not_pass_it(server, most, too_much, cause):
    assert server.http.post("/api/games", json={"party": most}).status_code == 201
    assert cause in refusal(server.http.post("/api/games", json={"party": too_much}))


def test_the_largest_parties_that_tenfoot_rolls_are_within_the_limits(server):
    party = server.http.post("/api/parties", json={"classes": ["magic_user"] * 12, "level": 14}).json()
    party["payload"]["characters"] *= 8
    assert server.http.post("/api/games", json={"party": party}).status_code == 201


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (REST | {"source": "x" * 201}, "command.source: past the limit of 200 characters"),
        (REST | {"unknown": [{"deep": "x" * 10_001}]}, "command.unknown[0].deep: past the limit of 10,000 characters"),
        ({"command_type": "recruit", "name": "x" * 201}, "command.name"),
        ({"command_type": "set_flag", "key": "x" * 201, "value": 1}, "command.key"),
        ({"command_type": "add_journal_entry", "text": "x" * 10_001}, "command.text"),
        ({"command_type": "purchase_equipment", "character_id": FIRST, "item_ids": ["torch"] * 1001}, "1,000 entries"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_long_texts_and_lists_in_a_command_are_refused_by_name(server, game, command, cause):
    assert cause in refusal(game.send(command, game.referee))
    assert cause in refusal(
        server.http.post(f"{game.path}/check", json={"command": command}, headers=bearer(game.referee))
    )
    assert game.get().json()["revision"] == 0


def test_recruits_cannot_grow_a_party_without_end(server):
    game = server.new_game(party=party_of(99))
    kill = {"command_type": "deal_damage", "amount": 99}
    game.play(kill | {"target_id": FIRST}, kill | {"target_id": "character-0002"}, token=game.referee)
    game.play({"command_type": "recruit", "name": "The hundredth"})
    before = game.get().json()
    assert "100 members" in refusal(game.send({"command_type": "recruit", "name": "One more"}))
    assert game.get().json() == before
    game.play(ENTER)


def test_a_game_that_is_past_a_limit_already_plays_on_and_goes_no_further(server):
    game = imported(server, collectors(1, 510))
    game.play(REST)
    assert "500 items" in refusal(game.send(grant("sword"), game.referee))
    game.play({"command_type": "sell_treasure", "item_ids": ["0-0"]})
    imported(server, party_of(101, name="x" * 201)).play(ENTER)


def test_the_state_of_a_game_and_the_events_of_a_command_are_limited(tmp_path):
    entry = {"command_type": "add_journal_entry", "text": "x" * 10_000}
    with Server(tmp_path, *UNLIMITED, prelude=setting("limits", STATE_MB=1, EVENTS_MB=1)) as server:
        game = server.new_game()
        years = {"command_type": "advance_time", "n": 1000, "unit": "day"}
        game.play(ENTER)
        assert "1 MB for the events" in refusal(game.send(years, game.referee))
        replies = [game.send(entry, game.referee, revision=revision) for revision in range(1, 106)]
        assert "1 MB for the state" in refusal(replies[-1])
        assert {reply.status_code for reply in replies[:-1]} == {200}

        larger = tenfoot.GameSession.load(game.save())
        larger.execute(tenfoot.parse_command(entry))
        seats = server.http.post("/api/imports", content=larger.save(), headers=bearer(server.operator)).json()
        Game(server, seats).play(GOBLINS, token=seats["referee_token"])
        with game.following(game.referee) as messages:
            assert [next(messages)["revision"] for _ in range(105)] == list(range(1, 106))


def test_an_address_can_store_only_so_much_in_a_day_and_others_are_unaffected(tmp_path):
    with Server(tmp_path, "--rate", 100_000, "--storage", 1) as server:
        games = [server.new_game() for _ in range(10)]
        refused = server.http.post("/api/games", json={})
        assert failure(refused) == (429, "too_many")
        assert "1 MB stored in a day" in refused.text
        assert int(refused.headers["Retry-After"]) > 3600

        padded = REST | {"padding": "x" * 9_000}
        replies = [games[0].send(padded, revision=revision) for revision in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert games[0].get().json()["revision"] == 2
        assert server.http.post("/api/games", json={}, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 201


def test_a_large_body_counts_as_many_requests(tmp_path):
    with Server(tmp_path, "--rate", 5) as server:
        body = json.dumps({"classes": []}).ljust(1_000_000)
        reply = server.http.post("/api/parties", content=body, headers={"Content-Type": "application/json"})
        assert failure(reply) == (429, "too_many")


def test_an_error_quotes_little_of_a_request(server):
    assert len(server.http.post("/api/games", json={"x" * 100_000: 1}).text) < 5000
    assert "1,000 entries" in server.http.post("/api/games", json=dict.fromkeys(map(str, range(1001)))).text


def test_a_household_is_one_address():
    hosts = ["2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1", "not:one"]
    addresses = [address_of((host, 0)) for host in hosts]
    assert [addresses.index(one) for one in addresses] == [0, 0, 2, 3, 3, 5]


@pytest.mark.parametrize(("threads", "most_before"), [(1, 1), (4, 2)])
def test_a_visitor_with_a_long_queue_does_not_put_another_behind_it(threads, most_before):
    started, go = [], threading.Event()

    async def crowd():
        lane = Lane(threads)

        def job(who):
            return asyncio.create_task(lane.run(who, lambda: (started.append(who), who == "other" or go.wait())))

        jobs = [*(job("greedy") for _ in range(20)), job("other")]
        await (asyncio.sleep(0) if threads == 1 else jobs[-1])
        go.set()
        await asyncio.gather(*jobs)

    asyncio.run(crowd())
    assert started.index("other") <= most_before
