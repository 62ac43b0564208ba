"""The manual's examples run as they are printed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from client import EXECUTABLE

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language, containing):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S))
        if re.search(containing, block, re.M)
    ]


@pytest.fixture
def run_as_a_reader(tenfoot, tmp_path):
    tenfoot("new", tmp_path / "drawn.txt")
    for name in ("crypt.json", "adventure.json"):
        tenfoot("build", tmp_path / "drawn.txt", "-o", tmp_path / name)
    (tmp_path / "party.json").write_text(tenfoot("party", "--seed", 1).stdout)
    environment = os.environ | {
        "PATH": f"{Path(EXECUTABLE).resolve().parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(Path(EXECUTABLE).resolve().parent / "python"),
        "XDG_DATA_HOME": str(tmp_path),
    }

    def run(program, text):
        if "tenfoot new crypt.txt" not in text:
            tenfoot("new", tmp_path / "crypt.txt")
        (tmp_path / "example").write_text(text)
        done = subprocess.run(
            [*program, "example"], cwd=tmp_path, env=environment, input="", capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stderr

    return run


@pytest.mark.parametrize("block", examples("sh", r"(^|\| )tenfoot "))
def test_a_shell_example_succeeds(run_as_a_reader, block):
    # The tests' build is not optimised, so simulations are cut short.
    shortened = re.sub(r"(tenfoot simulate (battle|adventure))", r"\1 --runs 10", re.sub(r" --runs \d+", "", block))
    run_as_a_reader(["sh", "-e"], shortened)


@pytest.mark.parametrize("block", examples("python", r"^import tenfoot"))
def test_a_python_example_succeeds(run_as_a_reader, block):
    run_as_a_reader([sys.executable], block)
