"""The packed package, in a project outside the checkout."""

import json
import os
import re
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from client import ROOT
from pages import MODULE, WEB, pinned_hash, tenfoot
from playwright.sync_api import expect
from test_importing import one_page

from tenfoot.gym import BattleVectorEnv
from tenfoot.kernel import Scene

TOOLS = ROOT / "web/node_modules/.bin"
START = 'import { load, TenfootError } from "tenfoot";\nconst tenfoot = await load();\n'


class Project:
    def __init__(self, folder):
        self.folder = folder
        (folder / "package.json").write_text('{"type": "module"}')
        (folder / "crypt.txt").write_text(MODULE)
        self.run("npm", "install", "--offline", self.run("npm", "pack", "--silent", WEB / "npm").strip())

    def run(self, *command):
        path = f"{os.environ['PATH']}{os.pathsep}{ROOT / 'build/emscripten/bin'}"
        done = subprocess.run(command, cwd=self.folder, env=os.environ | {"PATH": path}, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def value(self, expression, before=""):
        (self.folder / "main.js").write_text(f"{START}{before}\nconsole.log(JSON.stringify({expression}));")
        return json.loads(self.run("node", "main.js"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))


def test_the_behaviour_hash_is_the_native_one(project):
    assert project.value('tenfoot.ask({query: "hash"}).hash') == pinned_hash()


def test_a_game_a_check_and_a_simulation_are_the_native_ones(project):
    seed = 2**127 + 5
    before = f"""
        const words = {json.dumps(MODULE)};
        const game = tenfoot.adventure(words).newGame({{seed: {seed}n}});
        game.choose(game.choices().choices.find(({{ id }}) => id.startsWith("set_out")));
        const loaded = tenfoot.loadGame(game.save());
        const battle = tenfoot.simulate({{monsters: [{{template_id: "ogre", count_fixed: 2}}], runs: 50, seed: 3}});"""
    view, checked, battle = project.value(
        "[tenfoot.loadGame(game.save()).view(), tenfoot.check(words), battle]", before
    )
    asked = '{"errand": "set_out", "dungeon_id": "tower"}\n{"query": "view"}'
    assert view == json.loads(tenfoot("run", project.folder / "crypt.txt", "--seed", seed, stdin=asked).splitlines()[1])
    assert checked["walkthrough"] == json.loads(tenfoot("check", project.folder / "crypt.txt", "--json"))["walkthrough"]
    native = json.loads(tenfoot("simulate", "battle", "--monsters", "ogre:2", "--runs", 50, "--seed", 3, "--json"))
    assert battle.items() <= native.items() and battle["rounds"] > 0


def test_a_seed_gives_the_native_dungeon(project):
    (project.folder / "map.json").write_text(json.dumps(one_page()))
    made = "tenfoot.generate({rooms: 8, seed: 4}).words"
    stocked = f"tenfoot.importMap({json.dumps(one_page())}, {{stock: true, seed: 4}}).words"
    assert project.value(f"[{made}, {stocked}]") == [
        tenfoot("generate", "--rooms", 8, "--seed", 4),
        tenfoot("import", project.folder / "map.json", "--stock", "--seed", 4),
    ]


AMBUSH = """
    const game = tenfoot.bundledAdventure().newGame({seed: 1});
    game.execute(game.legal("enter_dungeon").commands[0]);
    const orcs = {template_id: "orc", count_fixed: 4, distance_feet: 5, party_aware: true, stance: "friendly"};
    game.execute({command_type: "spawn_monsters", ...orcs}, {referee: true});
    const start = {command_type: "start_battle", monsters_free_round: true};
    const ambush = (it) => it.execute(start, {referee: true}).events;
    const thrown = (work) => { try { work(); } catch (error) { return error.message; } };"""


def test_a_fork_and_a_sample_have_dice_of_their_own(project):
    looks = "[ambush(game.fork(1)), ambush(game.fork(1)), ambush(game.fork(2)), game.sample(1).view().encounter]"
    first, again, other, sampled = project.value(looks, AMBUSH)
    assert first == again != other
    assert sampled["groups"][0]["count"] == 4


def test_a_house_rule_has_its_say_in_a_copy_and_its_mistake_undoes_the_command(project):
    before = f"""{AMBUSH}
        const saved = game.save();
        const broken = thrown(() => ambush(game.setHouseRule({{name: "a", onAttack() {{ throw Error("mine"); }}}})));
        const nested = thrown(() => ambush(game.setHouseRule({{name: "b", onAttack: () => game.free()}})));
        const intact = game.setHouseRule().save() === saved;
        game.setHouseRule({{name: "pinpricks", onAttack: () => ({{hit: true}}), onDamage: () => ({{damage: 1}})}});
        const wounds = ambush(game.copy()).filter((it) => it.event_type === "damage_dealt").map((it) => it.amount);"""
    broken, nested, intact, wounds = project.value("[broken, nested, intact, wounds]", before)
    assert (broken, nested, intact) == ("mine", "a house rule cannot use the game that is asking it", True)
    assert set(wounds) == {1}


def test_a_scene_and_environments_are_pythons(project):
    before = """
        const scene = tenfoot.bundledAdventure().withContent("monster Mud hound: like wolf").scene({seed: 2});
        scene.apply({rule: "add_monster", monster: "Mud hound"});
        const monsters = [{template_id: "orc", count_fixed: 3}];
        const games = tenfoot.environments({monsters, count: 2, distance_feet: 5});
        games.reset(4);
        const { features, masks, rewards } = games.step(new Array(2 * games.spaces.actors).fill(5));"""
    saved, *seen = project.value(
        "[tenfoot.loadScene(scene.copy().save()).save(), [...features], [...masks], [...rewards]]", before
    )
    scene = Scene(2, content="monster Mud hound: like wolf")
    scene.add("Mud hound")
    assert Scene.load(saved.encode()).creatures() == scene.creatures()
    games = BattleVectorEnv(2, {"orc": 3}, distance_feet=5)
    games.reset(seed=4)
    features, rewards, _, _, info = games.step([[5] * 6] * 2)
    assert seen == [part.ravel().tolist() for part in (features, info["action_mask"], rewards)]


def test_an_adventure_is_varied_and_tuned_and_a_campaign_simulated(project):
    before = f"""
        const adventure = tenfoot.adventure({json.dumps(MODULE)});
        const varied = adventure.vary({{vary: "level=1..3", runs: 5, seed: 1}}).rows.map((row) => row.value);
        const tuned = adventure.tune({{win_percent: 50, within_percent: 50, runs: 5, seed: 1}}).reached;
        const {{ parties }} = tenfoot.bundledAdventure("the-salt-road").simulateCampaign({{runs: 2, seed: 1}});"""
    assert project.value("[varied, tuned, parties]", before) == [["1", "2", "3"], True, 2]


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        ('tenfoot.adventure("{")', "malformed", "adventure:1"),
        ("adventure.simulate({run: 5})", "invalid", "runs"),
        ("adventure.newGame({seed: 2 ** 60})", "invalid", "bigint"),
        ('adventure.newGame().request({query: "save"})', "forbidden", "referee"),
        ("(adventure.free(), adventure.newGame())", "bad_argument", "freed"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(project, call, kind, cause):
    before = f"const adventure = tenfoot.bundledAdventure(); let error; try {{ {call}; }} catch (e) {{ error = e; }}"
    assert project.value(f"[error instanceof TenfootError, error.kind, error.message.includes('{cause}')]", before) == [
        True,
        kind,
        True,
    ]


def test_the_manuals_examples_run_and_their_types_hold(project):
    pages = (*sorted((ROOT / "docs").glob("*.md")), WEB / "npm/README.md")
    blocks = [block for page in pages for block in re.findall(r"^```js\n(.*?)^```", page.read_text(), re.S | re.M)]
    wrong = START + "// @ts-expect-error\ntenfoot.bundledAdventure().newGame().execute({command_type: 'move_party'});"
    for number, block in enumerate([*blocks, wrong]):
        (project.folder / f"example{number}.js").write_text(block)
    assert [bool(project.run("node", f"example{number}.js")) for number in range(len(blocks))] == [True] * 5
    options = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022 --types node --typeRoots"
    project.run(TOOLS / "tsc", *options.split(), ROOT / "web/node_modules/@types", *project.folder.glob("example*.js"))


def test_it_is_bundled_for_a_browser(project, browser):
    (project.folder / "app.js").write_text(f"{START}document.title = tenfoot.bundledAdventure().about().name;")
    project.run(TOOLS / "esbuild", "app.js", "--bundle", "--format=esm", "--outfile=node_modules/tenfoot/app.js")
    (project.folder / "index.html").write_text('<script type="module" src="node_modules/tenfoot/app.js"></script>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=project.folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}")
        expect(page).to_have_title("The Long Shift")
        server.shutdown()
