"""`python3 -m tools.srd [--srd FOLDER] [--check]`"""

import argparse
import sys
from pathlib import Path

from .cells import CompileError
from .compiler import compile_srd, drifted, outputs

ROOT = Path(__file__).parents[2]
DEFAULT_SRD = ROOT.parent / "shared" / "srd"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.srd", description="Compile the SRD into the catalog.")
    parser.add_argument("--srd", type=Path, default=DEFAULT_SRD, help="the folder of the SRD's Markdown pages")
    parser.add_argument("--root", type=Path, default=ROOT, help="the repository to write to")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the catalog is out of date")
    options = parser.parse_args(arguments)
    try:
        files = outputs(compile_srd(options.srd), options.root)
        if not options.check:
            for path in files.keys() & drifted(files, options.root):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(files[path])
        stale = drifted(files, options.root)
    except (CompileError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    for path in stale:
        print(f"error: {path} is not what the SRD compiles to", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
