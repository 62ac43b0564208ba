"""The `tenfoot-mcp` command."""

import sys


def main() -> None:
    try:
        from .command_line import run
    except ModuleNotFoundError as error:
        sys.exit(f"tenfoot-mcp needs {error.name}, which comes with: pip install 'tenfoot[mcp]'")
    run()


if __name__ == "__main__":
    main()
