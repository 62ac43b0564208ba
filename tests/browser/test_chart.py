"""A hex map in the browser."""

import pytest
from browsing import PHONE, link_to, mode, press, settled, tap
from client import FIXTURES
from playwright.sync_api import expect
from serving import UNLIMITED, Server
from test_screens import TOO_SMALL


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("home"), "--adventure", FIXTURES / "adventures/moor.json", *UNLIMITED
    ) as server:
        yield server


def test_a_phone_travels_by_the_menu_and_by_the_chart(site, visit):
    page = settled(visit(link_to(site.new_game()), **PHONE))
    tap(page, "Set out for The Barrow")
    assert mode(page) == "traveling"
    expect(page.locator("#log")).to_contain_text("Gibbet <b>Oak")
    assert page.evaluate(TOO_SMALL) == []

    tap(page, "Map")
    expect(page.locator(".chart")).to_contain_text("Gibbet <b>Oak")
    page.locator('.chart [data-hex="0302"]').click()
    expect(page.locator("#place")).to_have_text("Larkmoor, hex 0302")
    press(page, "d")
    assert mode(page) == "exploring"
