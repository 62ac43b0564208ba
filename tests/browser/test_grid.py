"""A battle on a grid, by mouse, finger and keys."""

import pytest
from browsing import ENTER, PHONE, mode, press, settled, spawn, tap
from playwright.sync_api import expect
from serving import bearer
from test_screens import TOO_SMALL

RULES = {"combat_mode": "tactical", "tactical_side_turns": "combatants"}
PARTY = """
Ada: fighter 6, 13 10 10 10 10 10, hp 40, plate mail, sword, torch, tinder box
Bo: magic-user 6, 9 13 10 10 10 10, hp 20, dagger, spells fire ball
"""
FIELD = {"battlefield": {"width": 14, "height": 7}, "party_anchor": [2, 3], "monster_anchor": [7, 3]}
WHERE = """([x, y]) => {
  const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(document.querySelector("#board > svg").getScreenCTM());
  return [point.x, point.y];
}"""


@pytest.fixture
def battle(site):
    """Before the first round, against two zombies who cannot move."""
    game = site.new_game(rules=RULES, party=PARTY)
    game.play(ENTER)
    assert game.send(None, errand="light_up").json()["accepted"]
    game.play(spawn("zombie", 2, 25, "indifferent"), token=game.referee)
    game.play({"command_type": "set_battlefield", **FIELD}, token=game.referee)
    game.play({"command_type": "engage_battle"})
    for foe in ("monster-0001", "monster-0002"):
        game.play({"command_type": "set_condition", "target_id": foe, "condition": "entangled"}, token=game.referee)
    return game


def square_of_the_first(game):
    return game.get("/view").json()["encounter"]["tactical"]["figures"][0]["square"]


def test_a_new_game_offers_the_choice_of_battle(visit):
    page = settled(visit())
    page.get_by_label("Battles in a new game").select_option("grid")
    with page.expect_request("**/api/games") as asked:
        tap(page, "Begin with a ready party")
    assert asked.value.post_data_json["rules"] == RULES


def test_a_finger_is_shown_a_move_before_it_is_made_and_can_take_it_back(battle, join):
    page = join(battle, **PHONE)
    assert mode(page) == "tactical"
    tap(page, "Begin the round")
    assert page.evaluate(TOO_SMALL) == []
    page.touchscreen.tap(*page.evaluate(WHERE, [4, 3]))
    expect(page.locator("#pointed")).to_have_text("Move 10 feet")
    assert square_of_the_first(battle) == [2, 3]
    settled(page).touchscreen.tap(*page.evaluate(WHERE, [4, 3]))
    expect(page.locator("#pointed")).to_be_empty()
    assert square_of_the_first(battle) == [4, 3]
    tap(page, "Take back")
    assert square_of_the_first(battle) == [2, 3]


def test_the_arrows_move_and_a_mouse_sees_an_area_before_it_falls(battle, join):
    page = join(battle)
    press(page, "2", "c", "Enter", "1", "ArrowUp", "Enter")
    assert square_of_the_first(battle) == [2, 2]
    press(page, "s", "c")
    page.mouse.move(*page.evaluate(WHERE, [5, 3]))
    expect(page.locator("#pointed")).to_contain_text("and Ada")
    page.mouse.move(*page.evaluate(WHERE, [7, 3]))
    expect(page.locator("#pointed")).to_have_text("Here: catches 2 foes")
    assert page.locator("#board .area").get_attribute("d").count("M") > 20
    page.mouse.click(*page.evaluate(WHERE, [7, 3]))
    expect(page.locator("#log")).to_contain_text("Bo casts Fire Ball")


def test_the_server_previews_for_a_player(battle):
    def preview(**asked):
        return battle.server.http.post(f"{battle.path}/preview", json=asked, headers=bearer(battle.player))

    fire_ball = {"character_id": "character-0002", "action": "cast", "spell_id": "fire_ball", "spell_mode": "damage"}
    area = preview(query="preview_tactical_area", action=fire_ball | {"aim": [7, 3]}).json()
    assert sorted(area["preview"]["caught"]) == ["monster-0001", "monster-0002"], area
    assert preview(query="save").status_code == 422
    battle.play(
        {
            "command_type": "declare_tactical_round",
            "declarations": [{"character_id": "character-0002", "spell_id": "fire_ball"}],
        }
    )
    aimed = preview(query="choices", path=["c"], aim=[5, 3]).json()
    assert "Ada" in aimed["spots"][0]["ask"]
