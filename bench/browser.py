"""Times the simulator in Chromium beside the native one, each on one core, after `make all web`."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

BUILD = Path(__file__).parents[1] / "build"
TRIES = 5
CASES: dict[str, tuple[str, dict[str, Any]]] = {
    "The Long Shift": ("adventure the-long-shift", {"runs": 500}),
    "Six goblins": (
        "battle --monsters goblin:6",
        {"runs": 30_000, "monsters": [{"template_id": "goblin", "count_fixed": 6}]},
    ),
}
TIMED = """async (options) => {
    globalThis.tenfoot ??= await (await import("./index.js")).load();
    const subject = options.monsters ? tenfoot : tenfoot.bundledAdventure();
    const began = performance.now();
    const { wins } = subject.simulate({ ...options, seed: 0 });
    return { wins, seconds: (performance.now() - began) / 1000 };
}"""
PAGE = '<script type="importmap">{"imports": {"#wasm": "./wasm-browser.js"}}</script>'


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        # Every request is answered from the disk.
        page.route("**/*", lambda route: route.fulfill(path=BUILD / "web/npm" / route.request.url.rpartition("/")[2]))
        page.route("**/", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        page.goto("http://localhost/")
        for name, (arguments, options) in CASES.items():
            command = f"simulate {arguments} --runs {options['runs']} --seed 0 --threads 1 --json".split()
            pairs = [
                (json.loads(subprocess.check_output([BUILD / "tenfoot", *command])), page.evaluate(TIMED, options))
                for _ in range(TRIES)
            ]
            if len({one["wins"] for pair in pairs for one in pair}) != 1:
                raise SystemExit(f"{name}: the two did not play the same games")
            native, browser = (
                options["runs"] / min(one["seconds"] for one in side) for side in zip(*pairs, strict=True)
            )
            print(f"{name}: {browser:,.0f} a second in Chromium, {native:,.0f} natively: {browser / native:.0%}")


if __name__ == "__main__":
    main()
