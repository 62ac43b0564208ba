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
    pages = (ROOT / "docs/libraries.md", WEB / "npm/README.md")
    blocks = [block for page in pages for block in re.findall(r"^```js\n(.*?)^```", page.read_text(), re.S | re.M)]
    wrong = START + "// @ts-expect-error\ntenfoot.bundledAdventure().newGame().execute({command_type: 'move_party'});"
    for number, block in enumerate([*blocks, wrong]):
        (project.folder / f"example{number}.js").write_text(block)
    assert [bool(project.run("node", f"example{number}.js")) for number in range(len(blocks))] == [True, True]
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
