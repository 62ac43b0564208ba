"""The page in Debian's Firefox, which Playwright cannot drive."""

from marionette_driver import By, Wait, errors
from pages import INDEX


def find(firefox, selector, words=""):
    waiting = Wait(firefox, 60, 0.05, (errors.NoSuchElementException, errors.StaleElementException))
    found = lambda _: (one := firefox.find_element(By.CSS_SELECTOR, selector)) and words in one.text and one  # noqa: E731
    return waiting.until(found)


def test_an_export_keeps_its_game_across_a_reload(firefox, exported):
    firefox.navigate(exported.as_uri())
    find(firefox, "[aria-busy=false] #lobby .primary").click()
    find(firefox, "[aria-busy=false] #actions [name^=set_out]").click()
    find(firefox, "#table[data-mode=exploring]")
    firefox.refresh()
    assert "Wet boots" in find(firefox, "#table[data-mode=exploring] #story").text


def test_the_studio_proves_weighs_and_plays(firefox):
    firefox.navigate(f"{INDEX}#studio")
    find(firefox, "#chances", "in 1,000 runs")
    assert find(firefox, "#verdict").text == "Winnable"
    find(firefox, "#panes [name=play]").click()
    firefox.switch_to_frame(find(firefox, "#play iframe"))
    assert find(firefox, "#table:not([hidden]) #place").text == "Eelmarket"
