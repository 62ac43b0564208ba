"""`tenfoot run` as a program on the other end of its pipes sees it."""

import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXECUTABLE = os.environ.get("TENFOOT", str(ROOT / "build/dev/tenfoot"))
FIXTURES = ROOT / "tests/fixtures"
VAULT = FIXTURES / "adventures/vault.json"


ROLLS_DICE = {"play", "run", "party", "simulate", "tune", "generate", "roll", "treasure", "stock", "npcs", "encounter"}


def is_save(word):
    return (
        word.endswith(".json")
        and Path(word).is_file()
        and re.search(rb'"kind":\s*"save"', Path(word).read_bytes()) is not None
    )


def command_line(*arguments):
    """Gives a seed to whatever would draw one from the operating system, so that no test depends on luck."""
    words = [str(argument) for argument in arguments]
    rolls = words and (words[0] in ROLLS_DICE or "--stock" in words) and words[1:2] not in (["merge"], ["--help"])
    if rolls and not {"--seed", "--day"} & set(words) and not any(map(is_save, words)):
        words += ["--seed", "1"]
    return [EXECUTABLE, *words]


class Client:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(command_line("run", *arguments), stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def line(self, request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return self.process.stdout.readline()

    def query(self, query, **fields):
        return json.loads(self.line({"query": query, **fields}))

    def do(self, command_type, **fields):
        reply = json.loads(self.line({"command_type": command_type, **fields}))
        assert reply.get("accepted"), (command_type, fields, reply)
        return reply

    def close(self):
        self.process.communicate(timeout=60)
        assert self.process.returncode == 0
