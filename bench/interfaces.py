"""Times each feature through each interface, on a small game and a large one, in processor time. It needs Linux.

First `make web`, and `tools/build release --target tenfoot_cli time_calls`. Run it with a Python that has an optimised
build of the package, with its `server` and `mcp` extras.

A script of calls is recorded once for each game, and every interface then makes the same ones.
"""

import argparse
import http.client
import json
import os
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import tenfoot
from tenfoot import GameSession, Party, Ruleset, Visibility
from tenfoot.model import CombatMode

Plain = dict[str, Any]

# MCP's `odds` always plays so many.
RUNS = 200
QUERIES = {"view": {"query": "view"}, "legal": {"query": "legal"}, "choices": {"query": "choices", "depth": 1}}
RULING = {"command_type": "grant_coins", "character_id": "character-0001", "coins": {"gp": 1}}
END_ENCOUNTER = {"command_type": "end_encounter", "outcome": "departed"}


class Size(NamedTuple):
    words: str
    """The adventure."""
    region: Plain
    """The options that generate one to travel in."""
    party: Party
    commands: int
    """How many are played before anything is timed."""
    marches: int
    """The same for days of travel."""
    generated: Plain
    """The options with which generating is timed."""
    tries: int
    """Of checking, simulating and generating, which are slow."""


def small() -> Size:
    words = tenfoot.ask({"query": "bundled"})["the-long-shift"]
    return Size(words, {"size": 8, "dungeons": 1, "rooms": 8}, Party.ready(level=5, seed=1), 100, 5, {"rooms": 10}, 3)


def large() -> Size:
    dungeon: Plain = {"rooms": 400, "tune": False}
    party = Party.ready(["fighter", "fighter", "dwarf", "cleric", "thief", "magic_user"] * 4, level=7, seed=1)
    words = tenfoot.generate(**dungeon, level=3, seed=1).words
    return Size(words, {"size": 40, "dungeons": 8, "rooms": 40}, party, 10_000, 400, dungeon, 1)


class Batch(NamedTuple):
    """One call for each argument. Together they are so many `units` of a feature; or with none, they set the scene."""

    call: str
    arguments: Sequence[Plain] = ({},)
    feature: str = ""
    units: int = 1


class Recorder:
    """Plays the games by which the interfaces are timed."""

    def __init__(self, size: Size, stem: Path) -> None:
        self.size, self.stem, self.dice = size, stem, random.Random(1)

    def script(self) -> Iterator[Batch]:
        size, words = self.size, self.stem.with_suffix(".adventure.txt")
        words.write_text(size.words, encoding="utf-8")
        adventure = tenfoot.load_adventure(words)

        opening = self.delve("ranks", adventure)
        yield opening
        for _ in range(15):
            yield from self.steps("A step in a dungeon", 10)
        for query, feature in zip(QUERIES, ("View", "Legal", "The guide's choices"), strict=True):
            for _ in range(15):
                yield from self.steps("", 1)
                yield Batch(query, feature=feature)
        for _ in range(5):
            yield from self.battle("A round of battle in ranks", "fight_on", "resolve_battle_round")
        yield from [Batch("execute", self.send(*[RULING] * 5), "A referee's ruling", 5) for _ in range(9)]
        yield from [Batch("fork", [{}] * 10, "Fork", 10)] * 9
        yield from [Batch("save", feature="Save")] * 3
        yield from [Batch("undo", feature="Undo")] * 3
        yield from [opening._replace(feature="Load")] * 3

        yield self.delve("grid", adventure, Ruleset(combat_mode=CombatMode.TACTICAL))
        for _ in range(3):
            yield from self.battle("A turn on the grid", "auto", "take_tactical_action", "end_tactical_turn")

        yield self.roam()
        yield from [self.day() for _ in range(9)]

        for seed in range(1, size.tries + 1):
            yield Batch("check", [{"file": str(words)}], "Check")
            yield Batch("simulate", [{"file": str(words), "runs": RUNS}], "A simulated game", RUNS)
            yield Batch("generate", [size.generated | {"seed": seed}], "Generate")

    def delve(self, name: str, adventure: tenfoot.Adventure, rules: Ruleset | None = None) -> Batch:
        """Opens the game as it is when the bot has played enough, and is next exploring."""
        party = self.size.party
        log = tenfoot.simulate(adventure, party=party, ruleset=rules, runs=1, seed=1).game(0).command_log
        self.game = GameSession.new(party, adventure, seed=1, ruleset=rules)
        for count, command in enumerate(one for one in log if not one.source):
            if count >= self.size.commands and self.game.mode == "exploring":
                return self.loading(name)
            self.game.execute(command)
        raise RuntimeError("the bot's game is too short")

    def roam(self) -> Batch:
        """Opens a game in which the party has wandered, marching every other day. The bot would stay underground."""
        region = tenfoot.generate(region=True, seed=1, tune=False, **self.size.region)
        # No party would outlive years of the book's tables, so only the region's own zones have encounters.
        calm = f"{region.words}\nzone calm: within 60 of 0101\n  wandering: none\n"
        self.game = GameSession.new(self.size.party, tenfoot.load_adventure(calm.encode()), seed=1)
        self.send({"command_type": "set_out"})
        for _ in range(self.size.marches):
            self.day()
            self.camp("day")
        return self.loading("region")

    def loading(self, name: str) -> Batch:
        save = Path(f"{self.stem}-{name}.json")
        save.write_bytes(self.game.save())
        return Batch("load", [{"file": str(save)}])

    def send(self, *commands: Plain) -> list[Plain]:
        for command in commands:
            if not (reply := json.loads(self.game.answer(command, Visibility.REFEREE))).get("accepted"):
                raise RuntimeError(f"{command}: {reply}")
        return list(commands)

    def any_legal(self, kind: str) -> list[Plain]:
        """Sends one, if there is any. A forced march would cost the next day's."""
        legal = [one for one in self.game.legal(kind).commands if not getattr(one, "forced", False)]
        return self.send(self.dice.choice(legal).to_dict()) if legal else []

    def shake_off(self) -> list[Plain]:
        return self.send(END_ENCOUNTER) if self.game.encounter else []

    def steps(self, feature: str, most: int) -> Iterator[Batch]:
        moves = [move for _ in range(most) for move in self.any_legal("move_party")]
        yield Batch("execute", moves, feature, len(moves))
        yield Batch("execute", self.shake_off())

    def battle(self, feature: str, errand: str, *units: str) -> Iterator[Batch]:
        """Against as many skeletons as there are members. They never flee."""
        spawn = {"command_type": "spawn_monsters", "template_id": "skeleton", "distance_feet": 20, "stance": "attacks"}
        yield Batch("execute", self.send(spawn | {"count_fixed": len(self.game.view().party), "party_aware": True}))
        # So that the log has only this battle.
        self.game.compact()
        while self.game.encounter:
            if not self.game.choose(errand).accepted:
                raise RuntimeError(f"{errand} was refused")
        sent = [one.to_dict() for one in self.game.command_log if not one.source]
        yield Batch("execute", sent, feature, sum(one["command_type"] in units for one in sent))

    def day(self) -> Batch:
        sent: list[Plain] = []
        while march := self.any_legal("travel"):
            sent += march + self.shake_off()
        return Batch("execute", sent + self.camp("night"), "A day of travel")

    def camp(self, kind: str) -> list[Plain]:
        return self.send({"command_type": "rest", "kind": kind}) + self.shake_off()


class Interface:
    """It makes the calls that it `offers`, and says how much processor time they took."""

    offers = frozenset({"execute", *QUERIES, "undo", "fork", "save", "load", "check", "simulate", "generate"})

    def can(self, batch: Batch) -> bool:
        return batch.call in self.offers

    def time(self, batch: Batch) -> float:
        works = [self.bind(batch.call, argument) for argument in batch.arguments]
        started = self.clock()
        for work in works:
            work()
        return self.clock() - started

    def bind(self, call: str, argument: Plain) -> Callable[[], object]:
        raise NotImplementedError

    def clock(self) -> float:
        return time.process_time()

    def close(self) -> None:
        pass


class Python(Interface):
    game: GameSession

    def bind(self, call: str, argument: Plain) -> Callable[[], object]:
        if call == "execute":
            return partial(self.execute, tenfoot.parse_command(argument))
        works: Mapping[str, Callable[[], object]] = {
            "fork": lambda: self.game.fork(1),
            "load": lambda: setattr(self, "game", GameSession.load(argument["file"])),
            "check": lambda: tenfoot.check(argument["file"]),
            "simulate": lambda: tenfoot.simulate(
                tenfoot.load_adventure(argument["file"]), runs=RUNS, seed=1, threads=1, rows=False
            ),
            "generate": lambda: tenfoot.generate(**argument, threads=1),
        }
        return works.get(call) or getattr(self.game, call)

    def execute(self, command: Any) -> object:
        result = self.game.execute(command)
        if not result.accepted:
            raise RuntimeError(result)
        return result.events


class Child(Interface):
    """One in another process, whose time alone is counted."""

    def __init__(self, *command: object, **environment: str) -> None:
        self.start(*command, **environment)

    def start(self, *command: object, **environment: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, env=os.environ | environment)

    def tell(self, request: object) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()

    def ask(self, request: object) -> bytes:
        self.tell(request)
        assert self.process.stdout
        reply = self.process.stdout.readline()
        if not reply or reply.startswith((b'{"error"', b'{"accepted":false')):
            raise RuntimeError(f"{request}: {reply!r}")
        return reply

    def clock(self) -> float:
        # The clock that clock_getcpuclockid would give, which Python lacks.
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def close(self) -> None:
        self.process.terminate()
        self.process.communicate()


class Driver(Child):
    """One that times itself."""

    def time(self, batch: Batch) -> float:
        return float(self.ask({"call": batch.call, "arguments": batch.arguments}))


class Lines(Child):
    """`tenfoot run`; and for what is no request of that, the program's other verbs. A start is part of those."""

    offers = Interface.offers - {"fork"}

    def __init__(self, engine: Path) -> None:
        super().__init__(engine, "run", "the-long-shift")
        self.engine = engine

    def bind(self, call: str, argument: Plain) -> Callable[[], object]:
        requests: Mapping[str, object] = {**QUERIES, "undo": {"undo": 1}, "save": {"query": "save"}}
        if call in ("execute", *requests):
            return partial(self.ask, requests.get(call, argument))
        if call == "load":
            return partial(self.load, argument["file"])
        seeded = ["--seed", argument.get("seed", 1), "--threads", 1]
        words = {
            "check": [argument.get("file")],
            "simulate": ["adventure", argument.get("file"), "--runs", RUNS, *seeded],
            "generate": ["--rooms", argument.get("rooms"), *seeded, *["--untuned"] * ("tune" in argument)],
        }
        return partial(
            subprocess.run, list(map(str, [self.engine, call, *words[call]])), capture_output=True, check=True
        )

    def load(self, file: str) -> None:
        self.close()
        self.start(self.engine, "run", file, "--referee")
        self.ask({"query": "about"})

    def clock(self) -> float:
        ended = resource.getrusage(resource.RUSAGE_CHILDREN)
        return ended.ru_utime + ended.ru_stime + super().clock()


class Http(Child):
    offers = Interface.offers - {"undo", "fork", "check", "simulate"}

    def __init__(self, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = ["--port", port, "--rate", 100_000, "--storage", 100_000]
        super().__init__(sys.executable, "-m", "tenfoot.server", *options, XDG_DATA_HOME=str(folder))
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        while self.process.poll() is None and not self.connection.sock:
            with suppress(ConnectionRefusedError):
                time.sleep(0.1)
                self.connection.connect()
        self.operator = (folder / "tenfoot/server/operator-token").read_text().strip()
        self.seats: Plain = {}

    def can(self, batch: Batch) -> bool:
        # The server makes no dungeon that is too large to tune.
        return super().can(batch) and not (batch.call == "generate" and "tune" in batch.arguments[0])

    def bind(self, call: str, argument: Plain) -> Callable[[], object]:
        if call == "execute":
            return partial(self.execute, argument)
        if call == "load":
            return lambda: self.seats.update(self.post("imports", self.operator, Path(argument["file"]).read_bytes()))
        if call == "generate":
            return partial(self.post, "dungeons", self.operator, json.dumps({"rooms": argument["rooms"]}).encode())
        page = f"screen?after={self.seats['revision']}" if call == "choices" else call
        return partial(self.send, "GET", f"games/{self.seats['id']}/{page}", self.seats["referee_token"])

    def execute(self, command: Plain) -> None:
        order = json.dumps({"command": command, "revision": self.seats["revision"]}).encode()
        reply = self.post(f"games/{self.seats['id']}/commands", self.seats["referee_token"], order)
        if not reply["accepted"]:
            raise RuntimeError(f"{command}: {reply}")
        self.seats["revision"] = reply["revision"]

    def post(self, path: str, token: str, body: bytes) -> Any:
        return json.loads(self.send("POST", path, token, body))

    def send(self, method: str, path: str, token: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.connection.request(method, f"/api/{path}", body, headers)
        with self.connection.getresponse() as response:
            if response.status >= 400:
                raise RuntimeError(f"{path}: {response.read()!r}")
            return response.read()


class Mcp(Child):
    offers = Interface.offers - {"fork", "generate"}

    def __init__(self, folder: Path) -> None:
        super().__init__(sys.executable, "-m", "tenfoot.mcp", "--saves", folder, "--seed", 1)
        client = {"name": "bench", "version": "1"}
        self.call("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        self.tell({"jsonrpc": "2.0", "method": "notifications/initialized"})
        self.rulings = {RULING["command_type"], "spawn_monsters", "end_encounter"}
        self.game = ""

    def bind(self, call: str, argument: Plain) -> Callable[[], object]:
        file = Path(argument.get("file", ""))
        name, kind = file.name.partition(".")[0], argument.get("command_type")
        if call == "load":
            return lambda: setattr(self, "game", json.loads(self.use("load", {"name": name}))["game"])
        uses: Mapping[str, tuple[str, Plain]] = {
            "execute": ("rule" if kind in self.rulings else "act", {"command_type": kind, "fields": argument}),
            "view": ("look", {}),
            "legal": ("options", {}),
            "choices": ("look", {"menu": []}),
            "undo": ("rule", {"command_type": "undo"}),
            "save": ("save", {"name": "kept", "overwrite": True}),
            "check": ("save", {"name": name, "overwrite": True, "adventure": file.is_file() and file.read_text()}),
            "simulate": ("show", {"what": "odds", "of": name}),
        }
        tool, arguments = uses[call]
        return partial(self.use, tool, arguments | {"game": self.game})

    def use(self, tool: str, arguments: Plain) -> Any:
        result = self.call("tools/call", name=tool, arguments=arguments)
        if result.get("isError"):
            raise RuntimeError(f"{tool}: {result}")
        return result["content"][0]["text"]

    def call(self, method: str, **params: object) -> Any:
        return json.loads(self.ask({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))["result"]


def medians(interface: Interface, script: Sequence[Batch]) -> dict[str, float]:
    taken: defaultdict[str, list[float]] = defaultdict(list)
    for batch in filter(interface.can, script):
        seconds = interface.time(batch)
        if batch.feature and batch.units:
            taken[batch.feature].append(seconds / batch.units)
    return {feature: median(seconds) for feature, seconds in taken.items()}


def in_microseconds(seconds: float | None) -> str:
    """To two figures, which is all that repeats."""
    return "" if seconds is None else f"{float(f'{seconds * 1e6:.2g}'):,.10g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, default="build/tenfoot")
    parser.add_argument("--driver", type=Path, default="build/time_calls", help="for C++ and C")
    parser.add_argument("--npm", type=Path, default="build/web/npm")
    parser.add_argument("--only", action="append", metavar="COLUMN", help="time just this interface; may be repeated")
    options = parser.parse_args()

    for title, size in (("A small game", small()), ("A large game", large())):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            script = list(Recorder(size, folder / "game").script())
            interfaces: dict[str, Callable[[], Interface]] = {
                "C++": partial(Driver, options.driver, "c++"),
                "C": partial(Driver, options.driver, "c"),
                "Python": Python,
                "npm": partial(Driver, "node", Path(__file__).with_name("time_calls.mjs"), options.npm),
                "Lines": partial(Lines, options.engine),
                "HTTP": partial(Http, folder),
                "MCP": partial(Mcp, folder),
            }
            columns = {}
            for column in options.only or interfaces:
                with closing(interfaces[column]()) as interface:
                    columns[column] = medians(interface, script)
        print(f"\n| {title}, in microseconds | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
        for feature in dict.fromkeys(batch.feature for batch in script if batch.feature):
            print(f"| {feature} | {' | '.join(in_microseconds(one.get(feature)) for one in columns.values())} |")


if __name__ == "__main__":
    main()
