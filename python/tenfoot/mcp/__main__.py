"""The command line."""

import argparse
import sys
from pathlib import Path

from ..documents import bundled_adventure, load_adventure
from ..errors import TenfootError
from ..model import Visibility


def main() -> None:
    parser = argparse.ArgumentParser(prog="tenfoot-mcp", description="Serves one game over MCP, on standard I/O.")
    parser.add_argument("adventure", nargs="?", type=Path, help="an adventure or a drawing (default: The Long Shift)")
    parser.add_argument("--seat", choices=["referee", "player"], default="referee", help="default: referee")
    parser.add_argument("--saves", type=Path, help="the folder for saves (default: in the user's data folder)")
    parser.add_argument("--seed", type=int, help="of every party and game (default: a fresh one each time)")
    options = parser.parse_args()
    if options.seed is not None and not 0 <= options.seed < 1 << 128:
        parser.error("a seed is a number from 0 to 2^128 - 1")
    try:
        from .server import serve
    except ModuleNotFoundError as error:
        sys.exit(f"tenfoot-mcp needs {error.name}, which comes with: pip install 'tenfoot[mcp]'")
    try:
        adventure = load_adventure(options.adventure) if options.adventure else bundled_adventure()
    except (TenfootError, OSError) as error:
        sys.exit(f"tenfoot-mcp: {error}")
    serve(adventure, Visibility(options.seat), options.saves, options.seed)


if __name__ == "__main__":
    main()
