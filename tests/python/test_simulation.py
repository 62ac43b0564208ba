import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas
import pytest
from dask.distributed import Client

import tenfoot

ORCS = {"monsters": {"orc": "2d4"}, "seed": 2**100, "runs": 40}


class FirstThing(tenfoot.Bot):
    def act(self, table):
        self.last_table = table
        assert not table.play(table.legal().commands[0])
        assert table.news()


def test_rows_go_into_pandas_and_add_up_to_the_totals():
    results = tenfoot.simulate(**ORCS)
    frame = pandas.DataFrame(results.rows)
    assert (frame.outcome == "won").sum() == results.wins
    assert frame.deaths.sum() == results.tally["deaths"]
    assert sum(one.command_type == "resolve_battle_round" for one in results.game(7).command_log) == frame.rounds[7]
    assert "Battle with 2d4 × Orc" in str(results)


def test_results_over_executors_equal_those_on_one_thread():
    party = tenfoot.Party.ready(seed=1)
    alone = tenfoot.simulate(**ORCS, party=party, threads=1)
    cluster = Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, ThreadPoolExecutor(2) as threads:
        for executor in (cluster.get_executor(), threads):
            spread = tenfoot.simulate(**ORCS, party=party, executor=executor, runs_per_task=7)
            assert (spread.tally, spread.rows) == (alone.tally, alone.rows)


def test_other_threads_run_meanwhile():
    simulation = threading.Thread(target=lambda: tenfoot.simulate(monsters={"orc": 6}, runs=2_000, threads=1))
    simulation.start()
    turns = 0
    while simulation.is_alive():
        simulation.join(0)
        turns += 1
    assert turns > 100


def test_a_bot_can_be_written_in_python():
    bot = FirstThing()
    assert tenfoot.simulate(monsters={"kobold": 2}, distance_feet=5, runs=3, seed=0, bot=bot).wins == 3
    with pytest.raises(ValueError, match="only while"):
        bot.last_table.view()


def test_a_bots_exception_reaches_the_caller():
    with pytest.raises(NotImplementedError):
        tenfoot.simulate(**ORCS, bot=tenfoot.Bot())


def test_a_misspelt_monster_gets_a_suggestion():
    with pytest.raises(tenfoot.ContentValidationError, match='"goblin"'):
        tenfoot.simulate(monsters={"goblyn": 1})


def test_results_have_their_endings_and_what_they_assumed():
    well = tenfoot.load_adventure(Path(__file__).parents[1] / "fixtures/adventures/moon-well.txt")
    free, barred = (tenfoot.simulate(well, runs=3, seed=0, avoid=avoid) for avoid in ((), "Answer the face"))
    assert free.endings["won: The silver ladle"] == free.wins > 0
    assert free.assumptions["riddles_solved"] == ["What is full, and never eats?"]
    assert barred.assumptions["avoided"] == ["feature f: Answer the face"]
    assert (barred.wins, sum(barred.endings.values())) == (0, 3)
    assert "tactician" in free.report_html()
