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
def visit(site, watched_page):
    """Opens one of the site's pages in a browser of its own."""
    return lambda url=site.url, **device: watched_page(url, home=site.url, **device)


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
