"""Fixtures that run the executable named by TENFOOT, or else that of the dev preset."""

import json
import subprocess

import jsonschema
import pytest
from client import EXECUTABLE, Client, command_line


@pytest.fixture(scope="session")
def tenfoot():
    def run(*arguments, stdin="", status=0, seeded=True):
        words = command_line(*arguments) if seeded else [EXECUTABLE, *map(str, arguments)]
        done = subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def validator(tenfoot):
    def of(subject):
        return jsonschema.Draft202012Validator(json.loads(tenfoot("schema", subject).stdout))

    return of


@pytest.fixture(scope="session")
def party_of_four(tenfoot, tmp_path_factory):
    path = tmp_path_factory.mktemp("party") / "party.json"
    path.write_text(tenfoot("party", "--classes", "fighter,cleric,thief,magic-user", "--level", 3, "--seed", 1).stdout)
    return path


@pytest.fixture
def start():
    clients = []

    def started(*arguments):
        clients.append(Client(*arguments))
        return clients[-1]

    yield started
    for client in clients:
        client.close()


@pytest.fixture
def plain(tmp_path):
    def play(answers, *arguments, verb="play"):
        done = subprocess.run(
            command_line(verb, *arguments),
            input=answers if isinstance(answers, bytes) else "".join(f"{answer}\n" for answer in answers).encode(),
            capture_output=True,
            env={"XDG_DATA_HOME": str(tmp_path)},
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return play
