"""A hex map in the terminal."""

from client import FIXTURES
from terminal import ENTER, Terminal

MOOR = FIXTURES / "adventures/moor.json"


def test_the_party_travels_by_the_menu_by_the_keypad_and_by_the_chart(tmp_path):
    game = Terminal(tmp_path, "play", MOOR)
    try:
        game.sees("ready party")
        game.press("n", "Set out for The Barrow (")
        game.press("1", "hex 0201")
        assert "Larkmoor, hex 0201" in game.text and "@*" in game.text
        game.press("3", "hex 0302")
        game.press("d", "facing north")
        game.press("h", "hex 0302")
        game.press("m", "travel there")
        game.press("s", "0303: Ford, barren land")
        game.press(ENTER, "hex 0303")
        game.press("e", "The party is in Ford")
    finally:
        game.close()


def test_plain_lines_list_each_way(plain):
    said = plain(["n", "l", "4"], MOOR)
    at_the_gate, on_the_road = said.split("The way leads to farmland (0102)")
    assert "March south (road)" in at_the_gate and "March north" not in at_the_gate
    assert "March north (road) - 2½ hours to Stile" in on_the_road
