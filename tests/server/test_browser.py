"""The crawler, played in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import UNLIMITED, Server

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"
DRAWING = f"""
name: Cellar {MARKUP}
description: {MARKUP}
hooks: [{json.dumps(MARKUP)}]
town: {json.dumps({"name": MARKUP, "description": MARKUP})}
dungeon cellar: Cellar
level 1
+---+---+---+
| 1@  . D 2 |
+---+---+---+
area 1: {json.dumps({"id": "steps", "name": f"Steps {MARKUP}", "description": MARKUP})}
area 2: {{"id": "den", "name": "Den",
  "encounter": {{"monsters": [{{"template_id": "kobold", "count_fixed": 2}}], "stance": "attacks", "hoard": false}}}}
wandering: {{"chance_in_six": 0}}
"""
# A player cannot choose the seed, so the test fixes the server's.
FIXED_DICE = "import secrets; secrets.randbits = lambda bits: 5"
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "cellar.txt").write_text(DRAWING)
    with Server(home, "--adventure", home / "cellar.txt", *UNLIMITED, prelude=FIXED_DICE) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(site, browser):
    """Opens a page in a browser of its own, which must throw nothing, breach no policy and fetch nothing foreign."""
    troubles, contexts = [], []

    def open_page(url=site.url, **device):
        contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda said: "Policy" in said.text and troubles.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(site.url) or troubles.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


def act(page, do):
    """Does something that sends a command, and waits for the game to be drawn again."""
    revision = int(page.locator("#table").get_attribute("data-revision"))
    do()
    expect(page.locator("#table")).to_have_attribute("data-revision", str(revision + 1))
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def named(page, name):
    return page.get_by_role("button", name=name).first


def mode(page):
    return page.locator("#table").get_attribute("data-mode")


def set_out(page):
    named(page, "Gather a party").click()
    page.get_by_label("Name").first.fill(MARKUP)
    named(page, "Begin").click()
    expect(page.locator("#place")).to_have_text(MARKUP)
    act(page, named(page, "Set out for Cellar").click)


def test_a_new_party_shops_fights_and_is_still_there_after_a_reload(visit):
    page = visit()
    set_out(page)
    for key in ("ArrowRight", "ArrowUp", "w"):
        act(page, lambda key=key: page.keyboard.press(key))
    if mode(page) == "exploring":
        act(page, lambda: page.keyboard.press("w"))
    expect(page.locator("#foes")).to_contain_text("Kobold")

    party = page.locator("#party").inner_text()
    page.reload()
    expect(page.locator("#log")).to_contain_text("Battle is joined")
    assert (mode(page), page.locator("#party").inner_text()) == ("battle", party)

    page.get_by_label(f"Order for {MARKUP}").select_option(label="Hold")
    while mode(page) == "battle":
        act(page, lambda: page.keyboard.press("1"))
    assert mode(page) == "exploring"
    expect(page.locator("#place")).to_have_text("Den")

    for key in "sww":
        act(page, lambda key=key: page.keyboard.press(key))
    act(page, named(page, "Return to town").click)
    named(page, "Shop").click()
    page.locator("#dialog-body button").first.click()
    act(page, named(page, "Sling stones").click)
    page.locator(".member").first.click()
    expect(page.locator("#dialog-body")).to_contain_text("Sling stones")

    page.goto(page.url.partition("#")[0])
    named(page, "Cellar").click()
    expect(page.locator("#table")).to_have_attribute("data-mode", "town")


def test_a_friend_joins_by_link_on_a_phone_and_each_sees_the_other_move(visit):
    host = visit()
    set_out(host)
    named(host, "Invite").click()
    link = host.get_by_label("Link").input_value()
    host.keyboard.press("Escape")

    friend = visit(link, **PHONE)
    expect(friend.locator("#compass")).to_contain_text("north")
    assert "token" not in friend.url
    assert friend.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [390, 740]
    act(friend, named(friend, "Turn right").tap)
    expect(host.locator("#compass")).to_contain_text("east")
    act(host, lambda: host.keyboard.press("d"))
    expect(friend.locator("#compass")).to_contain_text("south")

    expect(visit(host.url).get_by_role("alert")).to_contain_text("ask a player for the link")


def test_a_command_whose_reply_is_lost_is_sent_again_and_applied_once(visit):
    page = visit()
    set_out(page)
    page.route("**/commands", lambda route: (route.fetch(), route.abort()), times=1)
    act(page, lambda: page.keyboard.press("d"))
    expect(page.locator("#compass")).to_contain_text("east")
    expect(page.locator("#notice")).to_be_hidden()


def test_authors_and_players_text_stays_text(visit):
    page = visit()
    set_out(page)
    page.keyboard.press("j")
    for place in ("#place", "#here", "#log", "#party", "#dialog-title", "#dialog-body"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
