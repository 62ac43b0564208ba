"""`tenfoot run` as a program on the other end of its pipes sees it."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXECUTABLE = os.environ.get("TENFOOT", str(ROOT / "build/dev/tenfoot"))
FIXTURES = ROOT / "tests/fixtures"
VAULT = FIXTURES / "adventures/vault.json"


class Client:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [EXECUTABLE, "run", *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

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
