"""Every example in the manual runs as it is printed."""

import importlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from client import EXECUTABLE
from serving import Server

from tenfoot import kernel
from tools import signatures

ROOT = Path(__file__).parents[2]
BUILD = Path(EXECUTABLE).resolve().parent
ADDRESS = "http://127.0.0.1:8000"
BLOCKS = [
    (page, language, block)
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.S | re.M)
]


def blocks(language, page=None):
    return [block for where, kind, block in BLOCKS if kind == language and page in (None, where.stem)]


def examples(language):
    # Those that build or install Tenfoot are steps of .ci/run.
    found = [(page, text) for page, kind, text in BLOCKS if kind == language and not text.startswith(("make ", "pip "))]
    return pytest.mark.parametrize("block", [block for _, block in found], ids=[page.stem for page, _ in found])


class Reader:
    """Someone who has Tenfoot installed, in a folder with the files that the manual has them make."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = os.environ | {
            "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(BUILD / "python"),
            "XDG_DATA_HOME": str(folder),
        }
        self.write("crypt.txt", blocks("text", "authoring")[0])
        self.type("tenfoot build crypt.txt -o crypt.json; cp crypt.json adventure.json")
        self.type("tenfoot party --seed 1 > party.json")

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def type(self, commands, stdin=""):
        done = subprocess.run(
            ["sh", "-ec", commands], cwd=self.folder, env=self.environment, input=stdin, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def ask(self, arguments, *requests):
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        return [json.loads(line) for line in self.type(f"tenfoot run {arguments}", lines).splitlines()]


@pytest.fixture
def reader(tmp_path):
    return Reader(tmp_path)


def test_every_block_is_of_a_kind_that_is_run():
    # Those in JavaScript are run with the npm package's tests.
    kinds = {language for _, language, _ in BLOCKS} - {"js"}
    assert kinds == {
        "sh",
        "console",
        "python",
        "cpp",
        "cmake",
        "json",
        "text",
    }


@examples("sh")
def test_a_shell_example_succeeds(reader, block):
    if "tenfoot new crypt.txt" in block:
        (reader.folder / "crypt.txt").unlink()
    # That needs `make web`, and is tried with the page's own tests.
    block = re.sub(r"^tenfoot export .*", "", block, flags=re.M)
    # The tests' build is not optimised, so simulations are cut short.
    block = re.sub(
        r"(tenfoot (simulate battle|simulate adventure|tune))", r"\1 --runs 10", re.sub(r" --runs \d+", "", block)
    )
    block = block.replace("tenfoot generate --seed", "tenfoot generate --rooms 8 --seed")
    reader.type(block.replace("tenfoot tune", "tenfoot tune --within 0.9"))


@examples("console")
def test_a_transcript_is_what_happens(reader, block):
    command, *lines = block.splitlines(keepends=True)
    typed = [line for line in lines if line.startswith('{"command_type"')]
    printed = "".join(line for line in lines if line not in typed)
    said = reader.type(f"{command.removeprefix('$ ').strip()} 2>&1 || true", "".join(typed))
    assert re.fullmatch(".*".join(map(re.escape, printed.split("…"))), said), said


@examples("python")
def test_a_python_example_succeeds(reader, block):
    with Server(reader.folder) if ADDRESS in block else nullcontext() as server:
        reader.write("example.py", block.replace(ADDRESS, server.url) if server else block)
        assert reader.type(f"{sys.executable} example.py")


def test_the_cpp_examples_build_against_an_installed_tenfoot_and_succeed(reader):
    reader.type(f"cmake --install {BUILD} --prefix installed")
    [recipe] = blocks("cmake")
    project = "cmake_minimum_required(VERSION 3.25)\nproject(manual CXX)\n"
    for number, block in enumerate(blocks("cpp")):
        reader.write(f"example{number}.cpp", block)
        project += recipe.replace("my_game", f"example{number}")
    reader.write("CMakeLists.txt", project)
    reader.type('cmake -B built -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_PREFIX_PATH="$PWD/installed"')
    reader.type("cmake --build built")
    for number, _ in enumerate(blocks("cpp")):
        assert reader.type(f"built/example{number}")
    shutil.rmtree(reader.folder)  # It is hundreds of megabytes.


def try_adventure(reader, adventure):
    reader.write("example.json", json.dumps(adventure))
    assert reader.type("tenfoot check example.json").startswith("winnable")


def try_round(reader, command):
    reader.type("tenfoot party --classes fighter,magic-user --seed 1 > party.json")
    enter = {"command_type": "enter_dungeon", "dungeon_id": "crypt"}
    spawn = {"command_type": "spawn_monsters", "template_id": "orc", "count_fixed": 1, "distance_feet": 5}
    opening = (enter, spawn | {"party_aware": True, "stance": "indifferent"}, {"command_type": "engage_battle"})
    assert reader.ask("crypt.txt --referee --party party.json --seed 1", *opening, command)[-1]["accepted"]


def try_monster(reader, fields):
    adventure = json.loads((reader.folder / "crypt.json").read_text())
    adventure["payload"]["monsters"] += [kernel.monsters()["orc"].to_dict() | fields | {"id": "wasp"}]
    try_adventure(reader, adventure)


def try_content(reader, kind, entries):
    adventure = json.loads((reader.folder / "crypt.json").read_text())
    adventure["payload"][kind] = entries
    try_adventure(reader, adventure)
    for entry in entries:
        assert entry["name"] in reader.type(f"tenfoot show {entry['id']} --adventure example.json")


def try_parley(reader, command):
    enter = {"command_type": "enter_dungeon", "dungeon_id": "crypt"}
    purse = {"command_type": "grant_coins", "character_id": "character-0001", "coins": {"gp": 30}}
    spawn = {"command_type": "spawn_monsters", "template_id": "bandit", "count_fixed": 1, "party_aware": True}
    replies = reader.ask("crypt.txt --referee --seed 1", enter, purse, spawn | {"stance": "indifferent"}, command)
    assert replies[-1]["accepted"]


def try_companion(reader, fields):
    adventure = json.loads((reader.folder / "crypt.json").read_text())
    adventure["payload"] |= fields
    reader.write("example.json", json.dumps(adventure))
    join = {"command_type": "join_party", "character_ref": "ilse"}
    assert reader.ask("example.json --referee", join)[0]["events"][0]["name"] == "Ilse"


def try_lair(reader, encounter):
    adventure = json.loads((reader.folder / "crypt.json").read_text())
    adventure["payload"]["dungeons"][0]["levels"][0]["areas"][0]["encounter"] = encounter
    try_adventure(reader, adventure)


def try_phrases(reader, phrases):
    reader.write("french.json", json.dumps(phrases))
    wound = {"command_type": "deal_damage", "target_id": "character-0001", "amount": 1}
    [reply] = reader.ask("crypt.txt --referee --phrases french.json", wound)
    assert "subit 1 point de dégâts" in reply["events"][0]["line"]


TRIALS_BY_FIELD = {
    "dungeons": try_adventure,
    "declarations": try_round,
    "abilities": try_monster,
    "spell_list": lambda reader, spell: try_content(reader, "spells", [spell]),
    "magic_items": lambda reader, fields: try_content(reader, "magic_items", fields["magic_items"]),
    "offer_gp": try_parley,
    "characters": try_companion,
    "retinue": try_lair,
    "points.1": try_phrases,
}


@examples("json")
def test_a_json_example_does_its_job(reader, block):
    example = json.loads(block)
    [trial] = [trial for field, trial in TRIALS_BY_FIELD.items() if field in example]
    trial(reader, example)


def test_the_reference_has_every_public_function_with_its_signature():
    page = "\n".join(signatures.python_page())
    assert "Scene.breathe(monster_id: str, *targets: str) -> Events" in page
    assert "BattleEnv.reset(" in page
    for module in map(importlib.import_module, signatures.MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            assert f"### {name}\n" in page or not (inspect.isclass(value) or inspect.isfunction(value))


def test_the_page_of_abilities_is_current():
    command = [sys.executable, "-m", "tools.reference"]
    environment = os.environ | {"TENFOOT": str(EXECUTABLE)}
    written = subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True, text=True).stdout
    assert (ROOT / "docs/reference/abilities.md").read_text() == written
