import json

TWO_LEVERS = """\
name: Two levers
town: Town
dungeon d: D
level 1
+---+---+---+---+---+---+---+
| 1a  1b  1@  .   .   . S 2 |
+---+---+---+---+---+---+---+
wandering: none
feature a: A lever.
  use "Pull it" again: say "Nothing stirs."
feature b: Another lever.
  use "Pull it" again: say "Nothing stirs."
quest Go through
  goal "Reach the far room": enter 2
  wins
"""


def test_careful_does_not_go_to_and_fro_between_two_things_to_use(tenfoot, tmp_path):
    (tmp_path / "levers.txt").write_text(TWO_LEVERS)
    done = tenfoot("simulate", "adventure", tmp_path / "levers.txt", "--runs", 5, "--seed", 0, "--json")
    assert json.loads(done.stdout)["wins"] == 5
