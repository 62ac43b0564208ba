import shutil

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

# A page draws seeds as wide numbers, and ids as bytes. Only the seeds are fixed, so that no test depends on luck.
FIXED_SEEDS = """{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (into) =>
    into.BYTES_PER_ELEMENT === 1 ? draw(into) : into.fill(into instanceof BigUint64Array ? 1n : 1);
}"""


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def watched_page(browser):
    """Opens a page that must throw nothing, breach no policy and fetch only what starts with `home`."""
    troubles, contexts = [], []

    def open_page(url, context=None, prelude="", *, home, **device):
        if not context:
            contexts.append(context := browser.new_context(reduced_motion="reduce", **device))
        page = context.new_page()
        page.add_init_script(FIXED_SEEDS)
        page.add_init_script(prelude)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("dialog", lambda asked: asked.accept() if asked.type == "beforeunload" else troubles.append(asked))
        page.on("console", lambda said: "Policy" in said.text and troubles.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(home) or troubles.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    # It needs the Python package, which the tests of other machines go without.
    from serving import free_port

    monkeypatch.setenv("HOME", str(tmp_path))
    # Firefox's own calls home go to a local port on which nothing listens. It uses no proxy for the site.
    proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "http_port": free_port(), "ssl_port": free_port()}
    no_network = {f"network.proxy.{name}": value for name, value in proxy.items()}
    options = {"headless": True, "gecko_log": str(tmp_path / "log"), "workspace": str(tmp_path), "prefs": no_network}
    browser = Marionette(bin=shutil.which("firefox-esr"), port=free_port(), **options)
    browser.start_session()
    yield browser
    browser.cleanup()
