"""The ledger of the SRD's clauses, and the tool that holds it to the pages and the tests."""

import pytest

from tools.srd.__main__ import DEFAULT_SRD, ROOT
from tools.srd.ledger import gaps, named_tests, read_ledger, unknown_names
from tools.srd.pages import Srd

LEDGER, REASONS = read_ledger(ROOT / "data" / "ledger")


def test_every_name_is_a_test_or_a_reason():
    assert list(unknown_names(LEDGER, REASONS, named_tests(ROOT / "tests"))) == []


@pytest.mark.skipif(not DEFAULT_SRD.is_dir(), reason="The SRD is not in this repository.")
def test_every_clause_is_accounted_for():
    assert list(gaps(LEDGER, Srd(DEFAULT_SRD))) == []


def test_a_clause_that_is_missing_or_made_up_is_reported(tmp_path):
    (tmp_path / "Snark.md").write_text("# Snark\n\n- **Taste:** Crisp.\n-  **Habit:** Rises late.\n", encoding="utf-8")
    assert list(gaps({"snark": {"no_rule": ["Taste", "Habit"]}}, Srd(tmp_path))) == []
    assert list(gaps({"snark": {"no_rule": ["Taste", "Wings"]}}, Srd(tmp_path))) == [
        "snark: nothing accounts for ['Habit']",
        "snark: the page has no ['Wings']",
    ]


def test_a_test_that_does_not_exist_or_claims_a_whole_page_is_reported():
    assert list(
        unknown_names({"snark": {"Snarks.Vanish": ["Habit"], "Snarks.Sleep": ["*"]}}, {}, {"Snarks.Sleep"})
    ) == [
        "snark: 'Snarks.Vanish' is neither a test nor a reason",
        "snark: 'Snarks.Sleep' must name the clauses that it runs",
    ]
