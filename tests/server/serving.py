"""Real servers, a real PostgreSQL and a small client, for the tests."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from sqlalchemy import NullPool, create_engine

import tenfoot

ENTER = {"command_type": "enter_dungeon", "dungeon_id": "pit"}
REST = {"command_type": "rest", "kind": "turn"}
GOBLINS = {"command_type": "spawn_monsters", "template_id": "goblin", "count_fixed": 3, "distance_feet": 20}
UNLIMITED = ("--rate", "100000", "--storage", "100000")


def setting(module, **values):
    """A prelude that changes constants of the server's."""
    return f"import tenfoot.server.{module} as module; vars(module).update({values})\n"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Cluster:
    """A PostgreSQL that listens only on a socket in its own folder. `url` lacks a database's name."""

    def __init__(self, folder):
        self.url = f"postgresql://tenfoot@/{{}}?host={folder}"
        self._folder = folder
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "--no-instructions", "--auth=trust", "--username=tenfoot")

    def _run(self, program, *arguments):
        programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        subprocess.run([programs / program, "-D", "data", *arguments], cwd=self._folder, user=self._user, check=True)

    def start(self):
        self._run("pg_ctl", "--silent", "--log=log", f"--options=-k {self._folder} -h ''", "start")

    def stop(self):
        self._run("pg_ctl", "--silent", "--mode=immediate", "stop")


@contextmanager
def running_postgresql():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def connection_to(database):
    """Another program's, in a transaction that is committed at the end."""
    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.begin() as connection:
        yield connection


class Server:
    """`tenfoot-server`, with `home` for its data. The `prelude` is Python that its process runs first."""

    def __init__(self, home, *options, prelude=""):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=300, trust_env=False)
        self.folder = home / "tenfoot/server"
        self.log = home / f"{self.port}.log"
        self._options = ["--port", str(self.port), *map(str, options)]
        self._variables = {"XDG_DATA_HOME": str(home), "PYTHONPATH": str(Path(tenfoot.__file__).parents[1])}
        self.launch(prelude)

    def launch(self, prelude=""):
        command = [sys.executable, "-c", f"{prelude}\nfrom tenfoot.server.__main__ import main\nmain()", *self._options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=os.environ | self._variables, stdout=log, stderr=log)

    def __enter__(self):
        for _ in range(1200):
            assert self.process.poll() is None, self.log.read_text()
            try:
                self.http.get("/api/adventures")
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        self.process.kill()
        raise TimeoutError(self.log.read_text())

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.wait()

    @property
    def operator(self):
        return (self.folder / "operator-token").read_text().strip()

    def new_game(self, **choices):
        """As the operator, and on a fixed seed."""
        made = self.http.post("/api/games", json={"seed": 7} | choices, headers=bearer(self.operator))
        return Game(self, made.raise_for_status().json())


class Game:
    def __init__(self, server, seats):
        self.server = server
        self.id, self.player, self.referee = seats["id"], seats["player_token"], seats["referee_token"]
        self.path = f"/api/games/{self.id}"

    def get(self, part="", token=None):
        return self.server.http.get(self.path + part, headers=bearer(token or self.player))

    def send(self, command, token=None, server=None, **order):
        order = {"command": command, **order}
        if "revision" not in order:
            order["revision"] = self.get().json()["revision"]
        http = (server or self.server).http
        return http.post(f"{self.path}/commands", json=order, headers=bearer(token or self.player))

    def play(self, *commands, token=None):
        for command in commands:
            reply = self.send(command, token).json()
            assert reply.get("accepted"), reply
        return reply

    def save(self):
        return self.get("/save", self.referee).raise_for_status().json()

    @contextmanager
    def following(self, token=None, server=None, query="", headers=()):
        """Yields an iterator of the stream's messages."""
        headers = bearer(token or self.player) | dict(headers)
        with (server or self.server).http.stream("GET", f"{self.path}/events{query}", headers=headers) as stream:
            yield messages_of(stream.raise_for_status())


def messages_of(stream):
    fields = {}
    for line in stream.iter_lines():
        assert not line.startswith(":"), "nothing came before the keep-alive"
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        else:
            message = json.loads(fields["data"])
            assert fields["id"] == str(message["revision"])
            yield message


def party_of(size, **sheet):
    """Fighters who have nothing but what `sheet` gives them."""
    scores = dict.fromkeys(("str", "int", "wis", "dex", "con", "cha"), 10)
    bare = {"name": "Spear", "class_id": "fighter", "race": "human", "level": 1, "xp": 0, "alignment": "lawful"}
    return {"characters": [bare | {"scores": scores, "max_hp": 6, "current_hp": 6} | sheet] * size}


def turn(facing):
    return {"command_type": "turn_party", "facing": facing}


def failure(response):
    return response.status_code, response.json()["error"]["kind"]
