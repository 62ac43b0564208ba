"""The `tenfoot-server` command."""

import sys


def main() -> None:
    try:
        from .command_line import serve
    except ModuleNotFoundError as error:
        print(f"tenfoot-server: {error.name} is missing; install Tenfoot with its extra, [server]", file=sys.stderr)
        sys.exit(2)
    serve()


if __name__ == "__main__":
    main()
