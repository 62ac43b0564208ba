import json
import re
import signal
import subprocess
import time

import pytest
from client import EXECUTABLE

GOBLINS = ["simulate", "battle", "--monsters", "goblin:6"]


def test_json_has_the_documented_fields(tenfoot):
    result = json.loads(tenfoot(*GOBLINS, "--runs", 20, "--seed", 1, "--json").stdout)
    assert result["wins"] + result["wipes"] + result["retired"] + result["stalls"] == result["runs"] == 20
    low, high = result["win_rate_interval"]
    assert low < result["win_rate"] <= high
    assert result["rounds"] > 20
    assert result["seconds"] > 0


def test_monsters_can_be_named_as_people_type_them(tenfoot):
    text = tenfoot("simulate", "battle", "--monsters", "Giant Rat:2d4, lizard-man:1,Ogre", "--runs", 1).stdout
    assert text.startswith("Battle with 2d4 × Giant Rat, 1 × Lizard Man, 1d6 × Ogre")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--monsters", "gobiln:2"], 'did you mean "goblin"'),
        (["--monsters", "goblin:1001"], "1,000"),
        (["--monsters", "goblin:600,orc:600"], "1,000"),
        (["--monsters", "goblin:0"], "from 1"),
        ([], "--monsters is needed"),
        (["--monsters", "orc", "--target-error", "5%"], "--target-error"),
        (["--monsters", "orc", "--sweep", "count=5..2"], "count=A..B"),
        (["--monsters", "orc", "--bot", "carefull"], 'did you mean "careful"'),
    ],
)
def test_bad_input_names_its_cause(tenfoot, arguments, message):
    assert message in tenfoot("simulate", "battle", *arguments, status=2).stderr


def test_a_sweep_has_a_row_for_each_count(tenfoot):
    rows = json.loads(tenfoot(*GOBLINS, "--sweep", "count=1..3", "--runs", 5, "--json").stdout)
    assert [row["count"] for row in rows] == [1, 2, 3]


def test_separate_seeds_merge_and_overlapping_ones_are_refused(tenfoot, tmp_path):
    def part(seed, runs):
        path = tmp_path / f"{seed}-{runs}.json"
        path.write_text(tenfoot(*GOBLINS, "--seed", seed, "--runs", runs, "--json").stdout)
        return path

    merged = json.loads(tenfoot("simulate", "merge", part(0, 7), part(7, 8)).stdout)
    whole = json.loads(part(0, 15).read_text())
    assert merged == {key: whole[key] for key in merged}
    assert "overlap" in tenfoot("simulate", "merge", part(0, 7), part(6, 2), status=2).stderr


def test_the_ways_of_battle_are_compared_on_the_same_seeds(tenfoot):
    fights = [*GOBLINS, "--runs", 12, "--json"]
    rows = json.loads(tenfoot(*fights, "--vary", "battle=ranks,grid").stdout)
    alone = [json.loads(tenfoot(*fights, "--battle", way).stdout)["hit_points_lost"] for way in ("ranks", "grid")]
    assert [row["hit_points_lost"] for row in rows] == alone and alone[0] != alone[1]
    assert 'did you mean "grid"' in tenfoot(*fights, "--battle", "gird", status=2).stderr


def test_a_saved_run_replays(tenfoot, tmp_path):
    save = tmp_path / "wipe.json"
    ogres = ["simulate", "battle", "--monsters", "ogre:9", "--bot", "stand", "--runs", 3, "--output", save]
    tenfoot(*ogres, "--save-run", "wiped_out")
    assert "matches" in tenfoot("replay", save).stdout
    assert "No run ended as won" in tenfoot(*ogres, "--save-run", "won", status=1).stderr


def test_an_interrupt_prints_what_there_is():
    arguments = [EXECUTABLE, *GOBLINS, "--runs", "1000000000", "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        status = f"/proc/{process.pid}/status"
        while not catches_interrupts(status):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate(timeout=120)[0])
    assert result["interrupted"]
    assert 0 < result["runs"] < 1_000_000_000


def catches_interrupts(status):
    with open(status) as lines:  # noqa: PTH123
        [caught] = [int(line.split()[1], 16) for line in lines if line.startswith("SigCgt")]
    return caught >> (signal.SIGINT - 1) & 1


DEN = """name: The Den
town: Ford
dungeon den: The den
level 1
+---+---+
| 1@  2 |
+---+---+
wandering: {"chance_in_six": 0}
// Far too many.
area 2: {"name": "Lair, low",
  "encounter": {"stance": "attacks", "monsters": [{"template_id": "zombie", "count_fixed": 20}]}}
"""
RECKLESSLY = ["--bot", "reckless", "--seed", 1]


@pytest.fixture
def den(tmp_path):
    path = tmp_path / "den.txt"
    path.write_text(DEN)
    return path


def test_a_table_over_a_rooms_monsters_says_what_each_row_is(tenfoot, den):
    table = tenfoot("simulate", "adventure", den, "--vary", "2=1,20", "--runs", 4, "--json", *RECKLESSLY)
    few, many = json.loads(table.stdout)
    assert (few["edit"], few["count"], few["first_seed"]) == ("area 2: 1 zombie, not 20", 1, many["first_seed"])
    assert few["wins"] > many["wins"]


def test_results_say_what_was_avoided_and_do_not_merge_with_others(tenfoot, den, tmp_path):
    paths = [tmp_path / "a.json", tmp_path / "b.json"]
    for path, more in zip(paths, (["--seed", 0, "--avoid", "Lair, low"], ["--seed", 9]), strict=True):
        path.write_text(tenfoot("simulate", "adventure", den, "--runs", 2, "--json", *more).stdout)
    result = json.loads(paths[0].read_text())
    assert (result["assumptions"]["avoided"], result["rounds"]) == (["area 2"], 0)
    assert result["endings"] == [{"outcome": "won", "name": "", "runs": 2, "rate": 1}]
    assert "assumptions.avoided" in tenfoot("simulate", "merge", *paths, status=2).stderr


def test_tune_writes_only_the_number_that_it_prints(tenfoot, den):
    tuned = tenfoot("tune", den, "--win-rate", "70%", "--within", 0.2, "--runs", 20, "--write", *RECKLESSLY)
    [count] = re.findall(r"area 2: (\d+) zombies, not 20", tuned.stdout)
    assert den.read_text() == DEN.replace(": 20}", f": {count}}}")


def test_tune_leaves_the_file_alone_when_it_cannot_get_there(tenfoot, den):
    tuned = tenfoot("tune", den, "--win-rate", 0.4, "--avoid", 2, "--runs", 4, "--write", *RECKLESSLY, status=1)
    assert "could NOT" in tuned.stdout
    assert den.read_text() == DEN
    assert "such as 0.7" in tenfoot("tune", den, "--win-rate", 70, status=2).stderr
