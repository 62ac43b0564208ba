import copy
import gc
import json
import pickle
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

import tenfoot
from tenfoot import GameSession, MonsterAction, Party, SessionMode, Visibility
from tenfoot import commands as do

ROOT = Path(__file__).parents[2]
VAULT = tenfoot.load_adventure(ROOT / "tests/fixtures/adventures/vault.json")
SLEEP = do.Rest(kind=do.RestKind.NIGHT)


@pytest.fixture
def game():
    return GameSession.new(None, VAULT, seed=3)


@pytest.fixture
def fight(game):
    game.execute(do.EnterDungeon(dungeon_id=VAULT.dungeons[0].id))
    game.execute(do.SpawnMonsters(template_id="orc", count_fixed=9, distance_feet=5, stance=do.ReactionResult.FRIENDLY))
    game.execute(do.EngageBattle())
    return game


class Counter:
    key = "counter"
    fail_on = None

    def hear(self, session, events, state):
        state["commands"] = state.get("commands", 0) + 1
        if any(event.code == "exploration.rest.rested" for event in events):
            session.execute(do.SetFlag(key="slept", value=True))
        if state["commands"] == self.fail_on:
            raise KeyError("a listener's own mistake")


@pytest.mark.parametrize("example", sorted((ROOT / "examples/python").glob("*.py")), ids=lambda path: path.stem)
def test_example(example):
    package = str(Path(tenfoot.__file__).parents[1])
    subprocess.run([sys.executable, example], check=True, capture_output=True, env={"PYTHONPATH": package})


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_duplicate_goes_its_own_way_on_the_same_dice(fight, duplicate):
    other, before = duplicate(fight), fight.view()
    [round_of_blows, *_] = fight.legal().commands
    events = other.execute(round_of_blows).events
    assert fight.view() == before != other.view()
    assert fight.execute(round_of_blows).events == events


def test_a_snapshot_is_the_state_alone(fight):
    snapshot = fight.snapshot()
    assert VAULT.dungeons[0].levels[0].areas[0].description.encode() not in snapshot
    assert GameSession.restore(snapshot, VAULT).view(Visibility.REFEREE) == fight.view(Visibility.REFEREE)
    other = tenfoot.Adventure(name="Another", town=VAULT.town, dungeons=VAULT.dungeons, items=VAULT.items)
    with pytest.raises(tenfoot.ContentValidationError, match="another adventure"):
        GameSession.restore(snapshot, other)


def test_a_snapshot_of_the_first_release_still_opens():
    restored = GameSession.restore((ROOT / "tests/fixtures/snapshot-5.json").read_bytes(), VAULT)
    assert restored.mode == SessionMode.BATTLE
    assert restored.execute(restored.legal().commands[0]).accepted


def test_a_listener_issues_commands_and_its_state_is_saved(game):
    game.add_listener(Counter())
    assert game.execute(SLEEP).events[-1].code == "session.flag.set"
    loaded = GameSession.load(GameSession.load(game.save()).save())
    loaded.add_listener(Counter())
    assert loaded.listener_state("counter") == {"commands": 2}
    assert tenfoot.replay(game.save()) is None


def test_a_listener_that_raises_leaves_the_game_intact(game):
    listener = Counter()
    listener.fail_on = 2
    game.add_listener(listener)
    before = game.save()
    with pytest.raises(KeyError):
        game.execute(SLEEP)
    assert game.save() == before
    listener.fail_on = None
    assert game.execute(SLEEP).accepted


def test_a_session_and_its_listener_are_collected():
    game, listener = GameSession.new(None, VAULT), Counter()
    listener.game = game
    game.add_listener(listener)
    gone = weakref.ref(game)
    del game, listener
    gc.collect()
    assert gone() is None


class GangUp:
    def choose(self, group, dice):
        victim = dice.pick(group.front_rank)
        assert group.game.clock_rounds >= 0
        return [MonsterAction(monster_id=monster, kind="melee", target_id=victim) for monster in group.monster_ids]


def everyone_holds(game):
    return do.ResolveBattleRound(declarations=[orders[-1] for orders in game.legal().declarations.values()])


def test_a_policy_decides_for_the_monsters_and_replays(fight):
    fight.set_policy(GangUp())
    events = fight.execute(everyone_holds(fight)).events
    assert len({event.defender_id for event in events if event.event_type == "attack_rolled"}) == 1
    assert tenfoot.replay(fight.save(), [GangUp()]) is None


def test_a_policy_that_raises_leaves_the_game_intact(fight):
    class Broken:
        def choose(self, group, dice):
            return 1 / 0

    before = fight.save()
    fight.set_policy(Broken())
    with pytest.raises(ZeroDivisionError):
        fight.execute(everyone_holds(fight))
    fight.set_policy(None)
    assert fight.save() == before


def test_errors_are_typed_and_name_their_place(game, tmp_path):
    with pytest.raises(tenfoot.LimitError):
        game.execute(do.SpawnMonsters(template_id="orc", count_fixed=10**6))
    with pytest.raises(tenfoot.SaveVersionError):
        GameSession.load(json.loads(game.save()) | {"schema_version": 99})
    with pytest.raises(tenfoot.ReplayVersionError):
        tenfoot.replay(json.loads(game.save()) | {"engine_version": "0.0.1"})
    broken = tmp_path / "broken.json"
    broken.write_text('{"name": "x",\n "town": }')
    with pytest.raises(tenfoot.MalformedError) as raised:
        tenfoot.load_adventure(broken)
    assert (raised.value.faults[0].file, raised.value.faults[0].line) == (str(broken), 2)
    assert pickle.loads(pickle.dumps(raised.value)).faults == raised.value.faults


def test_the_players_seat_is_the_default_for_requests(game):
    assert json.loads(game.answer({"query": "save"}))["error"]["kind"] == "forbidden"


def test_documents_survive_the_typed_classes(game):
    rebuilt = tenfoot.load_adventure(VAULT.to_dict())
    assert tenfoot.adventure_document(rebuilt) == tenfoot.adventure_document(VAULT)
    assert Party.load(game.party.document()) == game.party
    assert tenfoot.check(VAULT).verdict == "winnable"
    assert tenfoot.check(b"{}").verdict == "invalid"


def test_the_kernel_needs_no_session():
    scene = tenfoot.kernel.Scene(seed=1)
    ogre, rat = scene.add("ogre"), scene.add("normal_rat")
    while scene.hit_points(rat) > 0:
        codes = [event.code for event in scene.attack(ogre, rat)]
    assert "combat.death.died" in codes
    assert not scene.save(ogre, tenfoot.adventures.SaveCategory.SPELLS, modifier=-20)
    assert scene.treasure("H" * 5).goods.coins.gp > 0
    assert len(tenfoot.kernel.monsters()) == 233
    assert len(tenfoot.kernel.catalog("spells")) == 106
    assert "Regeneration" in tenfoot.kernel.look_up("troll")
    with pytest.raises(tenfoot.ContentValidationError) as raised:
        tenfoot.create_character(name="Ada", class_id="magic_user")
    assert raised.value.faults[0].code == "magic.book.capacity_mismatch"


class Bell(msgspec.Struct, tag_field="event_type", tag="bell"):
    code: str = "bell.rung"
    visibility: str = "player"
    times: int = 3


@pytest.mark.parametrize(
    "own",
    [
        Bell(),
        {"event_type": "bell", "code": "bell.rung", "visibility": "player", "times": 3},
        tenfoot.OwnEvent(event_type="bell", code="bell.rung", visibility=Visibility.PLAYER, fields={"times": 3}),
    ],
)
def test_a_listeners_own_event_reaches_the_result_the_log_and_the_save(game, own):
    game.add_listener(SimpleNamespace(key="bell", hear=lambda *_: [own]))
    result = game.execute(SLEEP)
    for event in (result.events[-1], game.event_log[-1], GameSession.load(game.save()).event_log[-1]):
        assert (event.event_type, event.code, event.visibility) == ("bell", "bell.rung", Visibility.PLAYER)
        assert event.times == 3
    assert result.events[-2].code == "exploration.rest.rested"


def test_what_is_no_event_is_refused_and_undoes_the_command(game):
    game.add_listener(SimpleNamespace(key="bell", hear=lambda *_: [{"times": 3}]))
    with pytest.raises(tenfoot.ContentValidationError, match="event_type"):
        game.execute(SLEEP)
    assert game.event_log == []


def test_other_threads_run_while_the_engine_works(game):
    ticks, started = [], threading.Event()

    def tick():
        started.wait()
        ticks.append(1)

    # The interpreter is never made to switch, so the other thread runs only if the engine lets it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e6)
    try:
        threading.Thread(target=tick).start()
        started.set()
        game.execute(do.AdvanceTime(n=3000, unit="day"))
        assert ticks
    finally:
        sys.setswitchinterval(interval)


def test_threads_that_share_a_game_take_turns(game):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (game.execute(do.RollDice(expression="3d6")), game.view()), range(200)))
    assert len(game.command_log) == 200 and tenfoot.replay(game.save()) is None


def test_a_releases_snapshot_opens():
    for snapshot in (ROOT / "tests/fixtures/released").glob("*/battle.snapshot.json"):
        restored = GameSession.restore(snapshot.read_bytes(), tenfoot.load_adventure(snapshot.with_name("drawing.txt")))
        assert restored.view() == GameSession.load(snapshot.with_name("battle.save.json").read_bytes()).view()


def test_a_party_is_read_from_lines_and_a_module_is_printed():
    table = ROOT / "tests/fixtures/corpus/party/lines.txt"
    assert [one.name for one in Party.load(table).members] == ["Brunhild", "Odo", "Sister Ange", "Pim"]
    assert Party.load(table, seed=1) == Party.load(table, seed=1) != Party.load(table, seed=2)
    assert "THAC0" in tenfoot.print_module(VAULT)
    assert "THAC0" not in tenfoot.print_module(VAULT, players=True)
