"""Hands the tools and the prompt to the SDK."""

import functools
import inspect
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec
import platformdirs
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from .. import __version__
from ..errors import TenfootError
from ..model import Adventure, Visibility
from .shelf import Shelf
from .tools import Tools


def serve(adventure: Adventure, seat: Visibility, saves: Path | None, seed: int | None) -> None:
    folder = saves or platformdirs.user_data_path("tenfoot") / "mcp"
    tools = Tools(adventure, seat, Shelf(folder), seed)
    teaching = Path(__file__).with_name(f"{seat.value}.md").read_text(encoding="utf-8")
    server = MCPServer("tenfoot", version=__version__, instructions=teaching, log_level="WARNING")
    server.prompt(name=seat.value, description=f"How to be the {seat.value} of a B/X game.")(lambda: teaching)

    # The SDK runs tools on several threads, and a game is for one at a time.
    lock = threading.Lock()

    def offer(tool: Callable[..., object], read_only: bool) -> None:
        @functools.wraps(tool)
        def call(**arguments: object) -> str:
            try:
                with lock:
                    return msgspec.json.encode(tool(**arguments)).decode()
            except (TenfootError, OSError) as error:
                raise ToolError(str(error)) from error

        hints = ToolAnnotations(read_only_hint=read_only, open_world_hint=False)
        server.add_tool(call, description=inspect.getdoc(tool), annotations=hints, structured_output=False)

    for tool in tools.asking():
        offer(tool, read_only=True)
    for tool in tools.doing():
        offer(tool, read_only=False)
    server.run("stdio")
