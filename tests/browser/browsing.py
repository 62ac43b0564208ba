"""A small dungeon, and a player's hands."""

import json

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"
KOBOLDS = {
    "monsters": [{"template_id": "kobold", "count_fixed": 2}],
    "stance": "hostile",
    "aware": True,
    "hoard": False,
}
DRAWING = f"""
name: Cellar {MARKUP}
description: {MARKUP}
hooks: [{json.dumps(MARKUP)}]
town: {json.dumps({"name": MARKUP, "description": MARKUP})}
dungeon cellar: Cellar
level 1
+---+---+---+---+
| 1$  1*|   |   |
+   +   +---+---+
| 1@  1   . D 2 |
+---+---+---+---+
area 1: {json.dumps({"id": "steps", "name": f"Steps {MARKUP}", "description": MARKUP})}
area 2: {json.dumps({"id": "den", "name": "Den", "encounter": KOBOLDS})}
feature $: {{"id": "box", "description": "A box.", "coins": {{"gp": 30}}}}
feature *: {{"id": "lever", "description": "Pull the lever."}}
triggers: [{{"id": "clank", "narrative": {{"journal": "Something clanks."}},
  "when": {{"pattern_type": "feature_used", "dungeon_id": "cellar", "level_number": 1, "feature_id": "lever"}}}}]
wandering: {{"chance_in_six": 0}}
"""
ENTER = {"command_type": "enter_dungeon", "dungeon_id": "cellar"}
PHONE = {"viewport": {"width": 320, "height": 500}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)


def spawn(kind, count, feet, stance):
    fields = {"template_id": kind, "count_fixed": count, "distance_feet": feet, "stance": stance}
    return {"command_type": "spawn_monsters", "party_aware": True, **fields}


def link_to(game):
    return f"{game.server.url}/#game={game.id}&token={game.player}"


def settled(page):
    """Waits until the screen has been up for long enough that a press counts."""
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return page


def named(page, name):
    within = page.locator("#dialog" if page.locator("#dialog").is_visible() else "body")
    return within.get_by_role("button", name=name).first


def tap(page, *names):
    for name in names:
        named(settled(page), name).click()
    settled(page)


def press(page, *keys):
    for key in keys:
        settled(page).keyboard.press(key)
    settled(page)


def mode(page):
    return page.locator("#table").get_attribute("data-mode")


def revision(game):
    return game.get().json()["revision"]


def shows(page, revision):
    expect(page.locator("#table")).to_have_attribute("data-revision", str(revision))
