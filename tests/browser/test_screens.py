"""The crawler, played in Chromium by one player on a good network."""

from browsing import MARKUP, PHONE, mode, named, press, settled, spawn, tap
from playwright.sync_api import expect

TOO_SMALL = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((one) => one.checkVisibility());
  const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isCramped = ({ width, height, left, right }) => Math.min(width, height) < 44 || left < 0 || right > innerWidth;
  return [
    ...shown.filter((one) => hasText(one) && parseFloat(getComputedStyle(one).fontSize) < 14),
    ...shown.filter((one) => one.matches("button, input, a") && isCramped(one.getBoundingClientRect())),
  ].map((one) => one.outerHTML.slice(0, 120));
}"""


def focused(page):
    return page.evaluate("document.activeElement.getAttribute('name')")


def test_a_rolled_party_keeps_a_typed_name_shops_fights_and_is_listed(visit):
    page = visit()
    tap(page, "Roll your own", "Roll a character", "Fighter")
    while page.locator("#dialog-title").inner_text() != "Name":
        press(page, "1")
    page.get_by_role("textbox").fill(MARKUP)
    press(page, "Escape", "1")
    page.reload()
    tap(page, "Roll your own")
    expect(page.get_by_role("textbox")).to_have_value(MARKUP)
    press(page, "Enter", "f")
    page.keyboard.press("b")
    expect(page.locator("#party")).to_contain_text(MARKUP)

    tap(page, "Buy each newcomer a kit", "Shop", MARKUP, "Sack (small)")
    expect(named(page, "Sack (small)")).to_contain_text("has 1")
    expect(page.locator("#dialog-news")).to_contain_text("Sack")
    tap(page, "Close", "Set out for Cellar")
    while mode(page) == "exploring":
        press(page, "x")
    press(page, "f")
    while mode(page) == "battle":
        press(page, "Enter")
    expect(page.locator("#log .summary")).to_contain_text("10 XP")
    press(page, "h")
    assert mode(page) == "town"

    page.goto(page.url.partition("#")[0])
    expect(page.locator(".saved")).to_contain_text("more, in <img")
    tap(page, "Delete", "No")
    expect(page.locator(".saved")).to_have_count(1)
    tap(page, "Delete", "Yes")
    page.reload()
    offered = [f"Cellar {MARKUP}", "The Long Shift", "The Wedding Breakfast", "The Salt Road", "A new dungeon"]
    expect(page.locator("#lobby h2")).to_have_text(offered)


def test_the_map_has_marks_names_and_a_legend_which_outlast_a_reload(below, join):
    page = join(below)
    below.play({"command_type": "drop_items", "character_id": "character-0001", "item_ids": ["backpack"]})
    while mode(page) == "exploring":
        press(page, "x")
    press(page, "r")
    while mode(page) == "encounter":
        press(page, "r")
    page.reload()
    press(page, "m")
    legend = ["The way home", "Treasure", "A mechanism", "Things on the floor", "Lair: Kobold"]
    assert sorted(page.locator(".legend li").all_inner_texts()) == sorted(legend)
    marks = page.locator(".chart [data-mark]").evaluate_all("marks => marks.map((one) => one.dataset.mark)")
    assert sorted(marks) == ["chest", "lair", "lever", "pile", "stairs_up"]
    expect(page.locator(".chart text").last).to_have_text("Den")

    page.locator(".chart [data-mark=chest]").click()
    expect(page.locator("#dialog")).to_be_hidden()
    assert below.get("/view").json()["location"]["position"] == [0, 0]


def test_a_chest_is_drawn_in_the_corridor_until_it_is_taken(below, join):
    page = join(below)
    with_it = page.locator("#scene").evaluate("scene => scene.toDataURL()")
    tap(page, "Take: A box")
    press(page, "s", "w", "s")
    location = below.get("/view").json()["location"]
    assert (location["position"], location["facing"]) == ([0, 1], "north")
    assert page.locator("#scene").evaluate("scene => scene.toDataURL()") != with_it


def test_a_whole_chase_is_one_press_and_bait_asks_first(below, join):
    below.play(spawn("kobold", 3, 90, "hostile"), token=below.referee)
    page = join(below)
    tap(page, "Run away")
    expect(page.locator("#foes")).to_contain_text("A chase")
    tap(page, "Drop a day's food")
    expect(page.locator("#dialog")).to_contain_text("You will not get it back")
    press(page, "Escape")
    tap(page, "Keep running")
    assert mode(page) == "exploring"
    expect(page.locator("#status")).to_contain_text("Exhausted")


def test_a_reload_keeps_the_whole_log_the_opening_and_unsent_orders(below, join):
    below.play(*({"command_type": "turn_party", "facing": way} for way in ["east", "west"] * 110))
    below.play(spawn("ogre", 1, 60, "attacks"), token=below.referee)
    page = join(below)
    press(page, "2", "R")
    log = page.locator("#log").inner_text()
    page.reload()
    expect(page.locator(".member .order").nth(1)).to_have_text("Turn and run")
    expect(page.locator("#log")).to_contain_text("Ogre")
    assert page.locator("#log").inner_text() == log
    assert log.startswith(MARKUP)
    assert "The party enters Cellar." in log
    press(page, "Enter")
    round_ = below.save()["payload"]["history"]["command_log"][-1]["command"]
    assert round_["declarations"][1]["move"] == "retreat"


def test_numbers_choose_escape_goes_back_one_step_and_the_focus_is_never_dropped(game, join):
    page = join(game)
    press(page, "s", "2")
    expect(page.locator("#dialog-title")).to_contain_text("is buying")
    press(page, "Escape")
    assert (page.locator("#dialog-title").inner_text(), focused(page)) == ("Who is buying?", "character-0002")
    press(page, "Escape")
    expect(page.locator("#dialog")).to_be_hidden()
    for key in ("k", "o", "3", "r", "1", "d", "i", "1", "Escape", "Escape", "x", "h"):
        press(page, key)
        assert focused(page), key
    assert game.get("/view").json()["party"][0]["id"] == "character-0003"


def test_what_cannot_be_done_is_greyed_with_why_and_what_is_costly_asks(game, join):
    game.play(
        {"command_type": "grant_coins", "character_id": "character-0001", "coins": {"gp": 30}}, token=game.referee
    )
    game.play({"command_type": "deal_damage", "target_id": "character-0001", "amount": 1}, token=game.referee)
    page = join(game)
    press(page, "t", "1")
    expect(named(page, "Raise dead")).to_be_disabled()
    expect(named(page, "Raise dead").locator("small")).not_to_be_empty()
    tap(page, "Cure light wounds")
    expect(page.locator("#dialog")).to_contain_text("Pay 25 gp")
    assert game.get().json()["revision"] == 2


def test_on_a_small_phone_text_and_targets_are_large_enough_on_every_screen(game, join, visit):
    page = visit(**PHONE)
    tap(page, "Roll your own", "Roll a character")
    assert page.evaluate(TOO_SMALL) == []
    page = join(game, **PHONE)
    for way in [
        "Shop",
        ", AC",
        "Close",
        "More",
        "Close",
        "Set out",
        "Map",
        "Close",
        "Invite",
        "Close",
        "Journal",
        "Close",
    ]:
        tap(page, way)
        assert page.evaluate(TOO_SMALL) == [], way
    game.play(spawn("ogre", 1, 60, "hostile"), token=game.referee)
    expect(page.locator("#foes")).to_contain_text("Ogre")
    for way in ["Fight", "front rank", "Stand by"]:
        tap(page, way)
        assert page.evaluate(TOO_SMALL) == [], way
    assert page.evaluate("document.documentElement.scrollHeight") == 500


def test_authors_and_players_text_stays_text(below, join):
    page = join(below)
    press(page, "j")
    for place in ("#place", "#here", "#log", "#dialog-body"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert settled(page).locator("img").count() == 0


def test_a_follower_has_a_card_and_can_be_told_to_hold(below, join):
    ogre = {"command_type": "add_follower", "character_id": "character-0001", "template_id": "ogre"}
    below.play(ogre, spawn("troll", 1, 5, "attacks"), token=below.referee)
    page = join(below)
    tap(page, "Ogre", "Stand by")
    expect(named(page, "Ogre")).to_contain_text("Stand by")
    press(page, "Enter")
    orders = below.save()["payload"]["history"]["command_log"][-1]["command"]["declarations"]
    assert (orders[-1]["character_id"], orders[-1]["action"]) == ("monster-0001", "hold")


def test_a_new_dungeon_is_made_and_begun(visit):
    page = visit()
    page.get_by_label("Size").select_option("13")
    cards = settled(page).locator("#lobby .card")
    before = cards.count()
    named(page, "Make one").click()
    expect(cards).to_have_count(before + 1, timeout=300_000)
    name = page.locator("#lobby h2").first.text_content()
    tap(page, "Begin with a ready party")
    expect(page).to_have_title(f"{name} · Tenfoot")
