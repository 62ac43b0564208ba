"""A press counts only for the screen that was seen, alone or with a friend."""

import pytest
from browsing import PHONE, named, press, revision, settled, shows, spawn, tap
from playwright.sync_api import expect

# The page's own clock times these, so that a busy machine cannot stretch the gap.
TAP_AS_SOON_AS_IT_CHANGES = """([watched, target]) => { window.tapped = new Promise((done) => {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    const button = document.querySelector(target);
    button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    button.click();
    done();
  }).observe(document.querySelector(watched), { childList: true });
}) }"""
FIGHT = "#actions [name=fight]"


@pytest.fixture
def battle(below):
    below.play(spawn("zombie", 9, 120, "attacks"), token=below.referee)
    return below


def test_a_double_tap_fights_one_round(battle, join):
    page, before = join(battle), revision(battle)
    page.locator(FIGHT).dblclick()
    shows(settled(page), before + 1)
    page.evaluate(TAP_AS_SOON_AS_IT_CHANGES, ["#actions", FIGHT])
    page.locator(FIGHT).click()
    page.evaluate("window.tapped")
    settled(page)
    assert revision(battle) == before + 2


def test_a_held_key_fights_one_round(battle, join):
    page, before = join(battle), revision(battle)
    for _ in range(3):
        settled(page).keyboard.down("Enter")
    settled(page)
    assert revision(battle) == before + 1


def test_a_double_tap_buys_nothing_that_lands_under_the_finger(game, join):
    page = join(game)
    tap(page, "Shop")
    page.evaluate(TAP_AS_SOON_AS_IT_CHANGES, ["#dialog-body", "#dialog-body [name=torch]"])
    named(page, ", AC").click()
    page.evaluate("window.tapped")
    expect(settled(page).locator("#dialog-title")).to_contain_text("is buying")
    assert revision(game) == 0


def test_a_double_tap_makes_one_game(visit):
    page, made = visit(), []
    page.on("request", lambda asked: asked.url.endswith("/api/games") and made.append(asked))
    named(page, "Begin with a ready party").dblclick()
    shows(page, 0)
    assert len(made) == 1


def test_two_friends_who_press_a_moment_apart_fight_one_round(battle, join):
    host, friend, before = join(battle), join(battle, **PHONE), revision(battle)
    friend.evaluate(TAP_AS_SOON_AS_IT_CHANGES, ["#actions", FIGHT])
    host.locator(FIGHT).click()
    friend.evaluate("window.tapped")
    settled(friend)
    assert revision(battle) == before + 1


def test_a_press_on_a_screen_that_has_not_yet_heard_of_a_friends_move_does_not_count(battle, join):
    page, held = join(battle), []
    page.route("**/screen*", lambda route: held.append(route), times=1)
    before = battle.send(None, errand="fight_on").json()["revision"]
    page.locator(FIGHT).click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_have_text("Someone else moved first. Your move did not count.")
    assert revision(battle) == before


def test_a_friend_joins_by_link_and_neither_closes_the_others_sheet_nor_scrolls_their_log(below, join, visit):
    host = join(below)
    host.context.grant_permissions(["clipboard-read"])
    tap(host, "Invite", "Copy")
    expect(host.locator("#dialog")).to_contain_text("works only on this machine")
    friend = visit(host.evaluate("navigator.clipboard.readText()"), **PHONE)
    press(host, "Escape")
    tap(friend, "Turn right")
    expect(host.locator("#place")).to_contain_text("facing east")
    assert "token" not in friend.url

    friend.locator("#story").evaluate("story => { story.scrollTop = 0 }")
    friend.locator(".member").first.tap()
    press(settled(friend), "ArrowDown", "ArrowDown")
    place = "[document.activeElement.name, document.querySelector('#story').scrollTop]"
    before = friend.evaluate(place)
    tap(host, "Pull the lever")
    expect(friend.locator("#log")).to_contain_text("Something clanks.")
    expect(friend.locator("#dialog-body")).to_contain_text("The whole sheet")
    assert friend.evaluate(place) == before

    expect(visit(host.url).get_by_role("alert")).to_contain_text("ask a player for the link")
