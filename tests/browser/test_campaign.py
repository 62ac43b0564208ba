from browsing import settled, tap
from playwright.sync_api import expect

AT_TUPPING = {"command_type": "place_party", "location": {"kind": "town", "town_id": "tupping"}}


def test_a_party_goes_on_from_a_victory_into_the_next_adventure(site, join):
    game = site.new_game(adventure_id="the-salt-road")
    game.play({"command_type": "complete_quest", "quest_id": "shift"}, token=game.referee)
    page = join(game)
    expect(page.get_by_text("The adventure is won")).to_be_visible()
    expect(page.locator("#show-journal")).to_be_hidden()
    tap(page, "Go on from here")
    expect(page.get_by_text("The party goes on.").first).to_be_visible()
    game.play(AT_TUPPING, token=game.referee)
    expect(page.locator("#place")).to_have_text("Tupping")
    tap(settled(page), "Take up The Wedding Breakfast", "Yes")
    expect(page.get_by_text("Twelve days, and then they drop").first).to_be_visible()
    expect(page).to_have_title("The Wedding Breakfast · Tenfoot")
