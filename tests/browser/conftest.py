import pytest
from browsing import DRAWING, ENTER, link_to, settled
from serving import UNLIMITED, Server

# A player cannot choose the seed, so the test fixes the server's.
FIXED_DICE = "import secrets; secrets.randbits = lambda bits: 5"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "cellar.txt").write_text(DRAWING)
    with Server(home, "--adventure", home / "cellar.txt", *UNLIMITED, prelude=FIXED_DICE) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def visit(site, browser):
    """Opens a page in a browser of its own, which must throw nothing, breach no policy and fetch nothing foreign."""
    troubles, contexts = [], []

    def open_page(url=site.url, **device):
        contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda said: "Policy" in said.text and troubles.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(site.url) or troubles.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def game(site):
    """In town."""
    return site.new_game()


@pytest.fixture
def below(game):
    """At the foot of the steps, facing north, with a light."""
    game.play(ENTER)
    assert game.send(None, errand="light_up").json()["accepted"]
    return game


@pytest.fixture
def join(visit):
    return lambda game, **device: settled(visit(link_to(game), **device))
