"""Debian's Firefox, which Playwright cannot drive."""

import shutil

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from serving import free_port


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    # Firefox's own calls home go to a local port on which nothing listens. It uses no proxy for the site.
    proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "http_port": free_port(), "ssl_port": free_port()}
    no_network = {f"network.proxy.{name}": value for name, value in proxy.items()}
    options = {"headless": True, "gecko_log": str(tmp_path / "log"), "workspace": str(tmp_path), "prefs": no_network}
    browser = Marionette(bin=shutil.which("firefox-esr"), port=free_port(), **options)
    browser.start_session()
    yield browser
    browser.cleanup()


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
