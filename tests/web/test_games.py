"""The game in the page, opened from a disk."""

import json
import re
import subprocess

import pytest
from browsing import PHONE, settled, shows, tap
from client import EXECUTABLE, FIXTURES
from pages import INDEX, MARKUP, MODULE, begin, downloaded, drop, move, tenfoot, walk_to_the_rope
from playwright.sync_api import expect

BLOCKED = """for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});
}"""
FILLS_UP = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
    if (window.isFull && this.name === "games") throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
};"""
UNSEEN = 'Object.defineProperty(document, "hidden", {get: () => true});'


def test_an_export_is_played_to_victory_on_a_phone_across_a_reload(visit, exported):
    page = visit(exported.as_uri(), **PHONE)
    expect(page.locator("#lobby")).to_contain_text(MARKUP)
    walk_to_the_rope(begin(page))
    story = page.locator("#log").text_content()
    page.reload()
    expect(page.locator("#log")).to_have_text(story)
    assert MARKUP in story
    move(page, "Ring the bell")
    expect(page.locator("#table")).to_have_attribute("data-mode", "victory")


def test_an_export_is_small_and_has_its_licences_but_no_studio(tmp_path):
    tenfoot("export", "the-wedding-breakfast", "-o", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert len(page.encode()) < 3_000_000
    assert "OPEN GAME LICENSE" in page and "Permission is hereby granted" in page
    assert 'id="studio"' not in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["-o", "notes.html"], "is not an exported game"), (["--page", "notes.html"], "is not the page")],
)
def test_export_neither_spoils_nor_trusts_another_page(tmp_path, arguments, cause):
    (tmp_path / "notes.html").write_text("<title>Mine</title>")
    done = subprocess.run([EXECUTABLE, "export", "the-long-shift", *arguments], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"") and cause in done.stderr.decode()
    assert (tmp_path / "notes.html").read_text() == "<title>Mine</title>"


def test_a_game_outlives_its_tab_and_is_listed_only_by_its_own_adventure(visit, exported, tmp_path):
    page = begin(visit(exported.as_uri()))
    move(page, "Set out")
    page.close()
    tenfoot("export", "the-long-shift", "-o", tmp_path / "other.html")
    other = settled(visit((tmp_path / "other.html").as_uri(), page.context))
    expect(other.locator("#lobby")).not_to_contain_text("Continue")
    again = visit(exported.as_uri(), page.context)
    tap(again, "The Bell")
    shows(again, 1)


def test_a_download_replays_in_the_terminal_and_its_save_comes_back(visit, tmp_path):
    page = begin(visit(INDEX))
    for name in ("Set out", *["Turn left"] * 3):
        move(page, name)
    page.reload()
    move(page, "Turn left")
    save = downloaded(page, "Download", tmp_path)
    assert "match" in tenfoot("replay", save)
    asked = '{"command_type": "travel_to_town"}\n{"query": "save"}\n'
    moved_on = tenfoot("run", save, "--referee", stdin=asked).splitlines()[1]
    drop(page, "game.json", moved_on)
    expect(page.locator("#table")).to_have_attribute("data-mode", "town")
    assert json.loads(downloaded(page, "Download", tmp_path).read_text()) == json.loads(moved_on)


def test_a_tab_that_is_behind_cannot_roll_the_game_back(visit, exported):
    page = begin(visit(exported.as_uri()))
    behind, watching = (visit(page.url, page.context, prelude) for prelude in (UNSEEN, ""))
    shows(behind, 0)
    move(page, "Set out")
    move(page, "Explore")
    shows(watching, 2)
    tap(behind, "Set out")
    expect(behind.locator("#notice")).to_contain_text("Your move did not count")
    shows(behind, 2)
    page.reload()
    shows(page, 2)


def test_with_storage_blocked_the_player_is_told_and_can_play_and_download(visit, exported, tmp_path):
    page = begin(visit(exported.as_uri(), prelude=BLOCKED))
    move(page, "Set out")
    expect(page.locator("#notice")).to_contain_text("storage is blocked")
    assert '"exploring"' in tenfoot("run", downloaded(page, "Download", tmp_path), stdin='{"query": "view"}')


def test_moves_made_while_storage_was_full_are_kept_once_it_is_not(visit, exported, tmp_path):
    page = begin(visit(exported.as_uri(), prelude=FILLS_UP))
    page.evaluate("window.isFull = true")
    move(page, "Set out")
    expect(page.locator("#notice")).to_contain_text("storage is full")
    page.evaluate("window.isFull = false")
    move(page, "Explore")
    expect(page.locator("#notice")).to_be_hidden()
    page.reload()
    shows(page, 2)
    expect(page.locator("#log")).to_contain_text("enters The Tower")
    assert "match" in tenfoot("replay", downloaded(page, "Download", tmp_path))


def test_a_dropped_adventure_is_offered_and_a_party_can_be_rolled_for_it(visit):
    page = settled(visit(INDEX))
    drop(page, "bell.txt", "\ufeff" + MODULE.replace("\n", "\r\n"))
    expect(page.locator("#lobby h2").first).to_contain_text("The Bell")
    tap(page, "Roll your own", "Fill the other places", "Begin")
    expect(page.locator("#party .member")).to_have_count(6)


def test_a_dropped_party_plays_and_goes_on_as_veterans_once_it_is_home(visit):
    page = settled(visit(INDEX))
    drop(page, "party.txt", "Odo: fighter 3\nWenna: cleric 3\n")
    tap(page, "The Long Shift")
    move(page, "Set out")
    lobby = visit(INDEX, page.context)
    tap(lobby, "Bring veterans", "The Long Shift")
    expect(lobby.locator("#notice")).to_contain_text("in town, or has won")
    page.keyboard.press("h")
    expect(page.locator("#table")).to_have_attribute("data-mode", "town")
    tap(lobby, "Bring veterans", "The Long Shift")
    expect(lobby.locator("#party .name b")).to_have_text(["Odo", "Wenna"])


def test_the_dungeon_of_the_day_is_the_command_lines(visit):
    page = settled(visit(INDEX))
    page.clock.set_fixed_time("2031-05-17T12:00:00")
    tap(page, "The dungeon of the day")
    name = re.search("^name: (.*)", tenfoot("generate", "--day", "2031-05-17"), re.M)[1]
    expect(page.locator("#lobby h2").first).to_have_text(name)
    expect(begin(page)).to_have_title(f"{name} · Tenfoot")


def test_a_field_that_the_game_would_go_without_is_told_first(visit):
    document = json.loads((FIXTURES / "adventures/vault.json").read_text())
    document.get("payload", document)["weather"] = "rain"
    page = settled(visit(INDEX))
    drop(page, "vault.json", json.dumps(document))
    expect(page.locator("#dialog")).to_contain_text("weather")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (MODULE.encode("utf-16"), "not text in UTF-8"),
        (MODULE.encode("utf-16-le"), "not text in UTF-8"),
        (
            MODULE.replace("Belfry", "Belfry\n  monsters: 2 gobblins"),
            'Line 13: there is no monster "gobblins"',
        ),
        ('{"kind": "save", ', "notes.txt:1"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(visit, contents, cause):
    page = settled(visit(INDEX))
    drop(page, "notes.txt", contents)
    expect(page.locator("#dialog")).to_contain_text(cause)
