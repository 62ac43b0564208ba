"""Reads the options as a client gives them: from any folder, and with no shell to expand them."""

import argparse
import json
import os
import re
import sys
from pathlib import Path

import platformdirs

from ..documents import BUNDLED, bundled_adventure, load_adventure
from ..errors import TenfootError, noting_unknown_fields
from ..model import Adventure, Visibility
from .server import serve
from .shelf import Shelf
from .tools import Tools


def full_path(text: str) -> Path:
    if os.path.lexists(text):
        return Path(text).absolute()
    expanded = os.path.expandvars(text)
    # Left as it is, it would become the name of a folder that nobody would find.
    if unset := re.search(r"\$\{[^}]*\}|\$[A-Za-z_]\w*", expanded):
        raise argparse.ArgumentTypeError(f"{unset[0]} is not set here; write the path in full")
    try:
        return Path(expanded).expanduser().absolute()
    except RuntimeError as error:
        raise argparse.ArgumentTypeError(f"{text}: there is no such home; write the path in full") from error


def seed(text: str) -> int:
    if not 0 <= int(text) < 1 << 128:
        raise argparse.ArgumentTypeError("expected a number from 0 to 2^128 - 1")
    return int(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tenfoot-mcp", description="Serves games over MCP, on standard I/O.")
    add = parser.add_argument
    add("adventure", nargs="?", type=full_path, help="an adventure or a drawing (default: The Long Shift)")
    add("--seat", choices=["referee", "player"], default="referee", help="default: referee")
    saves = platformdirs.user_data_path("tenfoot") / "mcp"
    add("--saves", metavar="FOLDER", type=full_path, default=saves, help="where games are kept (default: %(default)s)")
    add("--seed", type=seed, help="of every party and game (default: a fresh one each time)")
    add("--print-config", action="store_true", help="print a client's settings for these options, and exit")
    return parser.parse_args()


def _client_settings(options: argparse.Namespace) -> str:
    """They need nothing of this shell: not its folder, its PATH or its other variables."""
    # Without -P, a file in the client's folder could be imported in place of a package.
    arguments = ["-P", "-m", __package__, "--seat", options.seat, "--saves", str(options.saves)]
    if options.seed is not None:
        arguments += ["--seed", str(options.seed)]
    if options.adventure:
        arguments.append(str(options.adventure))
    return json.dumps({"mcpServers": {"tenfoot": {"command": sys.executable, "args": arguments}}})


def _adventure(file: Path | None) -> Adventure:
    try:
        if file and str(file) in BUNDLED and not file.exists():
            return bundled_adventure(str(file))
        return load_adventure(file) if file else bundled_adventure()
    except FileNotFoundError:
        sys.exit(f"tenfoot-mcp: there is no {file}. A client starts in a folder of its own, so give a path in full.")
    except (TenfootError, OSError) as error:
        sys.exit(f"tenfoot-mcp: {error}")


def _shelf(folder: Path) -> Shelf:
    try:
        return Shelf(folder)
    except OSError as error:
        sys.exit(f"tenfoot-mcp: games cannot be kept in {folder}: {error.strerror}. Give --saves a path in full.")


def run() -> None:
    options = _options()
    with noting_unknown_fields() as unknown:
        adventure = _adventure(options.adventure)
    shelf, seat = _shelf(options.saves), Visibility(options.seat)
    if options.print_config:
        print(_client_settings(options))
    else:
        serve(Tools(adventure, seat, shelf, options.seed, unknown), seat)
