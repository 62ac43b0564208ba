"""The builds for Windows and Arm, under Wine and QEMU, beside this machine's."""

import json
import os
import shutil
import subprocess

import pytest
from client import ROOT

NAME = "crýpt ☠.txt"


class Machine:
    def __init__(self, folder, build, emulator=(), ending="", compiler="gcc"):
        self.folder, self.build, self.emulator = folder, ROOT / build, emulator
        self.ending, self.compiler = ending, compiler
        folder.mkdir()
        wine = {
            "WINEPREFIX": str(ROOT / "build/wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.environment = os.environ | wine | {"XDG_DATA_HOME": str(folder), "LC_ALL": "C.UTF-8"}

    def run(self, program, *arguments, stdin="", status=0):
        command = [*self.emulator, f"{program}{self.ending}", *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, input=stdin.encode(), capture_output=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout if status == 0 else done.stderr

    def tenfoot(self, *arguments, **options):
        return self.run(self.build / "tenfoot", *arguments, **options)


MACHINES = {
    "windows": ("build/windows", ["wine"], ".exe", "x86_64-w64-mingw32-gcc-posix"),
    "arm": ("build/arm", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"], "", "aarch64-linux-gnu-gcc"),
}


@pytest.fixture(params=MACHINES)
def other(request, tmp_path):
    return Machine(tmp_path / "other", *MACHINES[request.param])


@pytest.fixture
def native(tmp_path):
    return Machine(tmp_path / "native", "build")


@pytest.mark.parametrize(
    "arguments",
    [
        "bench --hash",
        "check the-long-shift",
        "build the-wedding-breakfast",
        "print the-long-shift",
        "party --level 5 --seed 1",
        "stock --seed 1",
        "generate --rooms 13 --seed 1",
    ],
)
def test_it_prints_the_same_bytes(other, native, arguments):
    assert other.tenfoot(*arguments.split()) == native.tenfoot(*arguments.split())


def test_a_simulation_on_threads_is_the_same(other, native):
    arguments = ["simulate", "adventure", "the-long-shift", "--runs", "64", "--seed", "0", "--threads", "2", "--json"]
    results = [json.loads(machine.tenfoot(*arguments)) | {"seconds": 0} for machine in (other, native)]
    assert results[0] == results[1]


def test_files_of_any_name_are_written_replaced_and_guarded(other, native):
    for machine in (other, native):
        machine.tenfoot("new", NAME)
        for _ in range(2):
            machine.tenfoot("build", NAME, "-o", "built.json")
        assert NAME.encode() in machine.tenfoot("new", NAME, status=2)
    assert {path.name: path.read_bytes() for path in other.folder.iterdir()} == {
        path.name: path.read_bytes() for path in native.folder.iterdir()
    }


def test_a_save_goes_from_one_to_the_other(other, native):
    asked = '{"errand": "light_up"}\r\n{"command_type": "rest", "kind": "night"}\r\n{"query": "save"}\r\n'
    saves = [one.tenfoot("run", "the-long-shift", "--seed", 1, "--referee", stdin=asked) for one in (other, native)]
    assert saves[0] == saves[1] and saves[0].count(b"\n") == 3


def test_the_plain_game_saves_itself_and_goes_on(other):
    for earlier in (ROOT / "build/wine").glob("drive_c/users/*/AppData/Local/tenfoot"):
        shutil.rmtree(earlier)
    other.tenfoot("new", NAME)
    assert b"Continue" not in other.tenfoot("play", NAME)
    other.tenfoot("play", NAME, stdin="n\n1\n")
    assert b"Continue (autosave" in other.tenfoot("play", NAME)


def test_the_c_library_serves_a_c_program(other):
    [library] = (path for path in (other.build / "bindings/c").iterdir() if path.name.endswith((".dll", ".so.2")))
    shutil.copy(library, other.folder)
    sources = [*(ROOT / "examples/from_c").glob("*.c"), "-I", ROOT / "bindings/c", library.name, "-Wl,-rpath,$ORIGIN"]
    subprocess.run([other.compiler, *sources, "-o", "from_c"], cwd=other.folder, check=True)
    assert other.run(other.folder / "from_c").count(b'"accepted":true') == 3
