"""The studio, opened from a disk."""

import json

import pytest
from browsing import PHONE, shows, tap
from client import VAULT
from pages import INDEX, MARKUP, MODULE, begin, downloaded, drop, move, retype, tenfoot, walk_to_the_rope, write
from playwright.sync_api import expect
from test_importing import one_page

STUDIO = f"{INDEX}#studio"
GUARDED = MODULE.replace("area 2: Belfry", "area 2: Belfry\n  monsters: 2 ogres (attacks)")


def reviewed(page):
    expect(page.locator("#studio")).not_to_have_attribute("aria-busy", "true")
    return page


def game_in(page):
    """The frame of the latest words."""
    return reviewed(page).locator("#play iframe").element_handle().content_frame()


@pytest.fixture
def studio(visit):
    page = visit(STUDIO, viewport={"width": 1600, "height": 900})
    write(page, MODULE)
    return reviewed(page)


def test_a_module_is_broken_mended_weighed_played_and_exported(visit, studio, tmp_path):
    retype(studio, "Wet boots", "monsters: 2 gobblins")
    expect(studio.locator("#verdict")).to_have_text("It will not load")
    expect(studio.locator("#findings")).to_contain_text("Line 11")
    expect(studio.locator(".cm-lintRange-error")).to_contain_text("gobblins")
    retype(studio, "gobblins", "text: Dry boots stand in a row.")
    expect(studio.locator("#verdict")).to_have_text("Winnable")
    expect(studio.locator(".cm-lintRange-error")).to_have_count(0)
    expect(studio.locator("#walkthrough")).to_contain_text("Ring the bell")
    expect(studio.locator("#chances")).to_have_text("100% won (100% to 100%), in 1,000 runs")

    studio.get_by_role("button", name="Play", exact=True).click()
    game = game_in(studio)
    move(game, "Set out")
    expect(game.locator("#story")).to_contain_text("Dry boots")

    page = begin(visit(downloaded(studio, "Export", tmp_path).as_uri()))
    walk_to_the_rope(page)
    move(page, "Ring the bell")
    expect(page.locator("#table")).to_have_attribute("data-mode", "victory")


def test_its_export_is_the_command_lines(studio, exported, tmp_path):
    assert downloaded(studio, "Export", tmp_path).read_bytes() == exported.read_bytes()


def test_the_odds_and_the_deaths_are_the_command_lines(studio, tmp_path):
    write(studio, GUARDED)
    reviewed(studio)
    results = json.loads(tenfoot("simulate", "adventure", downloaded(studio, "Save", tmp_path), "--seed", 0, "--json"))
    assert 0 < results["wins"] < 1000
    expect(studio.locator("#tables tr", has_text="won").first).to_contain_text(f"{results['wins'] / 10:.1f}%")
    expect(studio.locator("#tables section", has_text="Deaths by room")).to_contain_text("Belfry")
    expect(studio.locator("#maps")).to_contain_text("Deaths on each cell")


def test_words_can_be_typed_while_the_odds_fill_in(studio):
    write(studio, GUARDED)
    studio.get_by_label("Runs").select_option("100000")
    studio.get_by_label("Played by").select_option("tactician")
    expect(studio.locator("#chances")).to_contain_text("of 100,000 runs")
    retype(studio, "Belfry", "area 2: Loft")
    expect(studio.locator("#maps [data-area='2']")).to_have_text("2. Loft")


def test_a_room_on_the_map_leads_to_its_text(studio):
    studio.locator("#maps [data-area='2']").click()
    expect(studio.locator(".cm-activeLine")).to_have_text("area 2: Belfry")
    expect(studio.locator("#maps .lit")).to_have_attribute("data-area", "2")


def test_a_map_is_asked_for_and_is_drawn_before_it_has_a_key(studio):
    write(studio, "name: Mine\ntown: Here")
    expect(studio.locator("#findings")).to_contain_text("Line 2: the adventure has no map yet (write dungeon")
    write(studio, "level 1\n+---+---+\n| 7$  8 |\n+---+---+\narea 8")
    expect(studio.locator("#verdict")).to_have_text("It will not load")
    studio.locator("#maps [data-area='7']").click()
    expect(studio.locator(".cm-activeLine")).to_have_text("| 7$  8 |")


def test_typing_in_a_map_draws_over_it(studio):
    studio.locator(".cm-line", has_text="1@").click()
    for key in ("Home", *["ArrowRight"] * 8, "L", *["ArrowRight"] * 7, "Backspace"):
        studio.keyboard.press(key)
    expect(studio.locator(".cm-activeLine")).to_have_text("| 1@  . L 2   2 |")


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("monsters: 3 giant ra", "monsters: 3 giant rat"),
        ("treas", "treasure"),
        ("text if run", "text if rung"),
        ("treasure: potion of heal", "treasure: potion of healing"),
    ],
)
def test_names_are_completed(studio, typed, completed):
    retype(studio, "Wet boots", "")
    studio.keyboard.type(typed)
    studio.locator(".cm-completionLabel").first.click()
    expect(studio.locator(".cm-activeLine")).to_have_text(completed)


def test_moves_are_played_again_after_an_edit_until_one_cannot_be(studio):
    studio.get_by_role("button", name="Play", exact=True).click()
    walk_to_the_rope(game := game_in(studio))
    moves = int(game.locator("#table").get_attribute("data-revision"))
    move(game, "Ring the bell")
    retype(studio, "Wet boots", "text: Red boots stand in a row.")
    expect(game_in(studio).locator("#log")).to_contain_text("Red boots")
    shows(game_in(studio), moves + 1)
    expect(studio.locator(".cm-content")).to_be_focused()
    retype(studio, "dungeon tower", "dungeon keep: The Tower")
    expect(studio.locator("#play")).to_contain_text(f"Move 1 of your {moves + 1} can no longer be made")
    studio.keyboard.press("Control+z")
    expect(game_in(studio).locator("#table")).to_have_attribute("data-mode", "victory")


def test_play_can_begin_in_the_room_at_the_cursor(studio):
    studio.locator("#maps [data-area='2']").click()
    tap_all(studio, "Play", "Play from this room")
    expect(game_in(studio).locator("#place")).to_contain_text("Belfry")


def tap_all(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_the_printed_module_keeps_text_as_text_and_the_handout_has_no_rooms(studio):
    tap_all(studio, "Print")
    printed = studio.frame_locator("#print iframe").locator("body")
    expect(printed).to_contain_text("Belfry")
    expect(printed).to_contain_text(MARKUP)
    studio.locator("#print select").select_option("players")
    expect(printed).not_to_contain_text("Belfry")


def test_no_draft_is_lost_to_a_closed_tab_another_file_or_another_tab(visit, studio):
    studio.close()
    one, other = (reviewed(visit(STUDIO, studio.context)) for _ in range(2))
    retype(one, "name:", "name: One")
    reviewed(one)
    retype(other, "name:", "name: Other")
    expect(other.locator("#notice")).to_contain_text("now a copy")
    drop(other, "vault.json", VAULT.read_text())
    expect(other.locator("#kept")).to_have_text("vault.txt, kept in this browser")
    expect(other.locator("#verdict")).to_have_text("Winnable")
    tap_all(other, "Drafts")
    expect(other.locator("#dialog .label")).to_have_count(3)
    tap(other, "One")
    expect(other.locator(".cm-content")).to_contain_text("name: One")


def test_a_dungeon_is_generated_and_a_map_imported_as_drafts(studio):
    tap_all(studio, "New")
    tap(studio, "A new dungeon")
    studio.get_by_label("Size").select_option("13")
    studio.get_by_label("Theme").select_option("mine")
    tap(studio, "Make it")
    expect(studio.locator(".cm-line").first).to_contain_text("--rooms 13 --depth 1 --level 1 --theme mine")
    expect(reviewed(studio).locator("#verdict")).to_have_text("Winnable")
    drop(studio, "larder.json", json.dumps(one_page()))
    tap(studio, "Stock it")
    expect(studio.locator("#dialog")).to_contain_text("cells of water")
    expect(studio.locator("#kept")).to_have_text("larder.txt, kept in this browser")
    expect(reviewed(studio).locator("#verdict")).to_have_text("Winnable")


def test_on_a_phone_the_words_and_the_map_take_turns(visit):
    page = reviewed(visit(STUDIO, **PHONE))
    tap_all(page, "Map and odds")
    expect(page.locator("#editor")).to_be_hidden()
    page.locator("#maps [data-area='2']").click()
    expect(page.locator(".cm-activeLine")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
