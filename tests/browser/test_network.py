"""The page on a network that fails."""

import pytest
from browsing import named, press, revision, settled, shows, spawn, tap
from playwright.sync_api import expect

EAST = {"command_type": "turn_party", "facing": "east"}


def banner(page):
    return page.locator("#notice")


def test_a_command_whose_reply_is_lost_is_sent_again_and_applied_once(below, join):
    page, before = join(below), revision(below)
    page.route("**/commands", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "d")
    expect(page.locator("#place")).to_contain_text("facing east")
    assert revision(below) == before + 1


def test_a_move_in_doubt_shows_over_a_dialog_until_it_is_known_to_have_counted(game, join):
    page = join(game)
    tap(page, "Shop", ", AC")
    page.route("**/commands", lambda route: route.abort())
    named(page, "Torches").click()
    expect(banner(page)).to_contain_text("may not have counted")
    expect(banner(page)).to_be_visible()
    # The banner takes no presses, so only a picture shows what is in front.
    with_dialog = banner(page).screenshot()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert banner(page).screenshot() == with_dialog
    page.unroute("**/commands")
    expect(banner(page)).to_have_text("Your move counted.")
    assert revision(game) == 1


def test_a_move_that_a_reload_cut_short_is_finished_once(below, join):
    page, before = join(below), revision(below)
    page.route("**/commands", lambda route: route.abort())
    page.keyboard.press("d")
    expect(banner(page)).to_contain_text("may not have counted")
    page.reload()
    page.unroute("**/commands")
    expect(banner(page)).to_have_text("Your move counted.")
    shows(settled(page), before + 1)


@pytest.mark.parametrize(("typed", "steps"), [("awd", 1), ("dwa", 3)], ids=["into a wall", "in the open"])
def test_steps_typed_behind_one_that_fails_are_dropped(below, join, typed, steps):
    page, before = join(below), revision(below)
    press_all = "keys => [...keys].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    # A step that is slow also ends the walk, so the page is not told of the time.
    page.evaluate(
        "() => { const real = setTimeout; setTimeout = (job, wait) => real(job, wait === 1000 ? 1e5 : wait) }"
    )
    page.evaluate(press_all, typed)
    shows(page, before + steps)
    settled(page)
    assert revision(below) == before + steps


def test_steps_typed_behind_one_that_the_network_holds_up_are_dropped(below, join):
    page, before = join(below), revision(below)
    page.route("**/commands", lambda route: route.abort())
    page.keyboard.type("dww")
    expect(banner(page)).to_contain_text("may not have counted")
    page.unroute("**/commands")
    settled(page)
    assert revision(below) == before + 1


@pytest.mark.parametrize("fault", ["stalls", "is refused", "drops"])
def test_the_page_catches_up_when_the_stream(below, join, fault):
    page = join(below)
    refusal = {"status": 429, "json": {"error": {"kind": "too_many", "message": "too many streams"}}}
    faults = {"stalls": lambda _: None, "is refused": lambda r: r.fulfill(**refusal), "drops": lambda r: r.abort()}
    page.route("**/events*", faults[fault])
    page.reload()
    settled(page)
    below.play(EAST)
    expect(page.locator("#place")).to_contain_text("facing east")
    page.unroute_all(behavior="ignoreErrors")


def test_an_outage_shows_and_a_reload_during_it_waits_for_the_server(site, below, join):
    page = join(below)
    while not page.evaluate("caches.match('./').then(Boolean)"):
        page.wait_for_timeout(50)
    site.process.kill()
    site.process.wait()
    try:
        expect(banner(page)).to_contain_text("not answering")
        page.reload()
        expect(banner(page)).to_contain_text("not answering")
    finally:
        site.launch()
        site.__enter__()
    below.play(spawn("ogre", 1, 60, "hostile"), token=below.referee)
    expect(page.locator("#foes")).to_contain_text("Ogre")
    expect(banner(page)).to_be_hidden()
