"""Debian's Firefox, which Playwright cannot drive."""

from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys


def test_a_game_is_begun_mapped_fought_and_resumed(firefox, site):
    def find(selector):
        waiting = Wait(firefox, 30, 0.05, (errors.NoSuchElementException, errors.StaleElementException))
        return waiting.until(lambda _: firefox.find_element(By.CSS_SELECTOR, f"body[aria-busy=false] {selector}"))

    def press(*keys):
        for key in keys:
            find("#table")
            firefox.actions.sequence("key", "keyboard").send_keys(key).perform()

    firefox.navigate(site.url)
    Wait(firefox, 30).until(lambda _: firefox.find_elements(By.CSS_SELECTOR, "#lobby .primary"))[0].click()
    find("#actions [name='set_out:cellar']").click()
    find("#table[data-mode=exploring] #show-map").click()
    assert "Treasure" in find(".legend").text
    press(Keys.ESCAPE)
    while find("#table").get_attribute("data-mode") == "exploring":
        press("x")
    press("f", "1", "s", Keys.RETURN)
    find("#log .round")
    firefox.refresh()
    assert "Round 1." in find("#log .round").get_property("textContent")
