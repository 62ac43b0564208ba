"""The built page, a small module, and an author's hands."""

import re
import subprocess

from browsing import settled
from client import ROOT, command_line
from playwright.sync_api import expect

WEB = ROOT / "build/web"
INDEX = (WEB / "index.html").as_uri()
MARKUP = "</script><!--<script><img src=x onerror=alert(1)> $& {{engine}}"
MODULE = f"""\
name: The Bell {MARKUP}
description: {MARKUP}
town: Eelmarket
dungeon tower: The Tower
level 1
+---+---+---+---+
| 1@  . D 2   2*|
+---+---+---+---+
wandering: none
area 1: Porch
  text: Wet boots stand in a row.
area 2: Belfry
  text: {MARKUP}
feature *: A rope.
  use "Ring the bell": set rung
quest Ring it
  goal "Ring the bell": set rung
  wins
"""


def tenfoot(*arguments, stdin=""):
    done = subprocess.run(command_line(*arguments), input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pinned_hash():
    return re.search(r"behaviour_hash\(1\), 0x(\w{16})", (ROOT / "tests/sim/simulate_test.cpp").read_text())[1]


def downloaded(page, button, folder):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=button, exact=True).click()
    path = folder / f"downloaded.{waiting.value.suggested_filename.rpartition('.')[2]}"
    waiting.value.save_as(path)
    return path


def drop(page, name, contents):
    making = """([name, bytes]) => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(bytes)], name));
        return carried;
    }"""
    carried = page.evaluate_handle(making, [name, list(contents.encode() if isinstance(contents, str) else contents)])
    page.dispatch_event("body", "drop", {"dataTransfer": carried})


def write(page, words):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(words)


def retype(page, old, new):
    page.locator(".cm-line", has_text=old).click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(new)


def move(page, name):
    """Presses one of the game's buttons, and waits for the move to count."""
    before = settled(page).locator("#table").get_attribute("data-revision")
    page.get_by_role("button", name=name).first.click()
    expect(page.locator("#table")).not_to_have_attribute("data-revision", before)


def begin(page):
    settled(page).get_by_role("button", name="Begin with a ready party").first.click()
    expect(page.locator("#table")).to_be_visible()
    return page


def walk_to_the_rope(page):
    move(page, "Set out")
    while not page.get_by_role("button", name="Ring the bell").count():
        move(page, "Explore")
