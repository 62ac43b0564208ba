"""Measures a running `tenfoot-server`: `python bench/serve.py http://127.0.0.1:8000`.

Each game has one player, who does what the browser does: holds a stream open, gets the screen, and takes one of
its likely choices. All come from one address, so start the server with
`--rate 100000 --streams 1000 --storage 100000`.
"""

import argparse
import asyncio
import random
import statistics
import time
from collections import defaultdict
from typing import Any
from urllib.parse import urlsplit

import msgspec


class Choice(msgspec.Struct):
    hint: str = ""
    refused: str = ""
    command: Any = None
    errand: Any = None


class Menu(msgspec.Struct):
    choices: list[Choice]


class Screen(msgspec.Struct):
    revision: int
    menus: list[Menu]


class Connection:
    """Bare HTTP/1.1, because a client library would take as much of the machine as the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, url: str) -> "Connection":
        return cls(*await asyncio.open_connection(urlsplit(url).hostname, urlsplit(url).port))

    def ask(self, path: str, token: str = "", body: object = None) -> None:
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.writer.write(f"{head}Content-Type: application/json\r\n\r\n".encode() + content)

    async def head(self) -> bytes:
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(head.decode())
        return head

    async def call(self, path: str, token: str = "", body: object = None) -> bytes:
        self.ask(path, token, body)
        return await self.reader.readexactly(int((await self.head()).split(b"content-length: ")[1].split()[0]))


class Load:
    def __init__(self, url: str, pause: float) -> None:
        self.url, self.pause = url, pause
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)

    async def listen(self, path: str, token: str, sent: dict[int, float]) -> None:
        stream = await Connection.open(self.url)
        stream.ask(f"{path}/events", token)
        await stream.head()
        try:
            async for line in stream.reader:
                if line.startswith(b"id: "):
                    self.seconds["event"].append(time.perf_counter() - sent.pop(int(line[4:])))
        finally:
            stream.writer.close()

    async def play_one(self, server: Connection, dice: random.Random, group: asyncio.TaskGroup) -> None:
        seats: dict[str, Any] = msgspec.json.decode(await server.call("/api/games", body={}))
        path, token = f"/api/games/{seats['id']}", seats["player_token"]
        sent: dict[int, float] = {}
        listening = group.create_task(self.listen(path, token, sent))
        query = ""
        while True:
            start = time.perf_counter()
            screen = msgspec.json.decode(await server.call(f"{path}/screen{query}", token), type=Screen)
            self.seconds["view"].append(time.perf_counter() - start)
            moves = [one for one in screen.menus[0].choices if (one.command or one.errand) and not one.refused]
            if not moves:
                break
            move = dice.choice([one for one in moves if one.hint] or moves)
            order = {"command": move.command, "errand": move.errand, "revision": screen.revision}
            query = f"?after={screen.revision}"
            await asyncio.sleep(dice.uniform(0, 2 * self.pause))
            start = sent[screen.revision + 1] = time.perf_counter()
            await server.call(f"{path}/commands", token, order | {"request_id": str(screen.revision)})
            self.seconds["command"].append(time.perf_counter() - start)
        listening.cancel()

    async def play(self, player: int, group: asyncio.TaskGroup) -> None:
        server, dice = await Connection.open(self.url), random.Random(player)
        while True:
            await self.play_one(server, dice, group)

    async def run(self, games: int, seconds: float) -> None:
        async with asyncio.TaskGroup() as group:
            for player in range(games):
                group.create_task(self.play(player, group))
            await asyncio.sleep(5)
            self.seconds.clear()
            await asyncio.sleep(seconds)
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=15, help="measured, after five of warming up")
    parser.add_argument("--pause", type=float, default=0, help="a player's mean seconds of thought, up to 2")
    options = parser.parse_args()
    load = Load(options.url, options.pause)
    asyncio.run(load.run(options.games, options.seconds))
    print(f"{len(load.seconds['command']) / options.seconds:.0f} commands a second, each with a view and an event")
    for name, seconds in sorted(load.seconds.items()):
        centiles = statistics.quantiles(seconds, n=100)
        print(f"{name:8} median {centiles[49] * 1000:6.1f} ms   99th centile {centiles[98] * 1000:6.1f} ms")


if __name__ == "__main__":
    main()
