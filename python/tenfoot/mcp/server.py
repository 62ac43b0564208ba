"""Hands the tools and the prompt to the SDK."""

import functools
import inspect
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations

from .. import __version__
from ..errors import TenfootError
from ..model import Visibility
from . import schemas
from .mistake import Mistake
from .tools import Tools


class _StrictServer(MCPServer):
    """The SDK would drop an argument that it does not know, and call the tool without it."""

    async def list_tools(self) -> list[Tool]:
        return [
            tool.model_copy(update={"input_schema": schemas.of_tool(tool.name, tool.input_schema)})
            for tool in await super().list_tools()
        ]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await super().list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := arguments.keys() - known):
                raise ToolError(f"Nothing was done. `{name}` takes {list(known)}, and not {sorted(unknown)}.")
        return await super().call_tool(name, arguments, context)


def serve(tools: Tools, seat: Visibility) -> None:
    teaching = Path(__file__).with_name(f"{seat.value}.md").read_text(encoding="utf-8")
    server = _StrictServer("tenfoot", version=__version__, instructions=teaching, log_level="WARNING")
    server.prompt(name=seat.value, description=f"How to be the {seat.value} of a B/X game.")(lambda: teaching)

    # The SDK runs tools on several threads, and a call takes several steps.
    lock = threading.Lock()

    def offer(tool: Callable[..., object], read_only: bool) -> None:
        @functools.wraps(tool)
        def call(**arguments: object) -> str:
            try:
                with lock:
                    return msgspec.json.encode(tool(**arguments)).decode()
            except Mistake as error:
                raise ToolError(str(error.in_game(game) if (game := arguments.get("game")) else error)) from error
            except (TenfootError, OSError) as error:
                raise ToolError(str(error)) from error

        hints = ToolAnnotations(read_only_hint=read_only, open_world_hint=False)
        server.add_tool(call, description=inspect.getdoc(tool), annotations=hints, structured_output=False)

    for tool in tools.asking():
        offer(tool, read_only=True)
    for tool in tools.doing():
        offer(tool, read_only=False)
    server.run("stdio")
