"""Holds the ledger in `data/ledger` to the SRD's pages and to the tests: `python3 -m tools.srd.ledger [PAGE...]`."""

import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .__main__ import DEFAULT_SRD, ROOT
from .pages import Section, Srd

# For each page, the clauses that each test runs or each reason excuses.
Ledger = dict[str, dict[str, list[str]]]

LABEL = re.compile(r"\s*(?:- +|\d+\. )?\*\* ?([^*]+?):?\*\*")
WHOLE_PAGE = "*"


def clauses_of(page: Section) -> list[str]:
    """Each line's bold label, or else its heading. A stat block and its description are the compiler's business."""
    clauses: dict[str, None] = {}
    heading = page.title
    for line in page.lines:
        if line.text.startswith("#"):
            heading = line.text.lstrip("# ")
        elif line.text.startswith("| Armour Class |"):
            clauses.pop(heading, None)
            heading = ""
        elif label := LABEL.match(line.text):
            clauses[label[1]] = None
        elif heading:
            clauses[heading] = None
    return list(clauses)


def read_ledger(folder: Path) -> tuple[Ledger, dict[str, str]]:
    """The pages' entries, and the reasons by their names."""
    files = {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.toml"))}
    reasons = files.pop("reasons")
    return {page: entry for pages in files.values() for page, entry in pages.items()}, reasons


def named_tests(folder: Path) -> set[str]:
    """`Suite.Name` for a C++ test, and `file.name` for one in Python."""
    found = set()
    for path in folder.rglob("*_test.cpp"):
        found |= {f"{suite}.{name}" for suite, name in re.findall(r"TEST\w*\((\w+),\s+(\w+)\)", path.read_text())}
    for path in folder.rglob("test_*.py"):
        found |= {f"{path.stem}.{name}" for name in re.findall(r"^def (test_\w+)", path.read_text(), re.MULTILINE)}
    return found


def unknown_names(ledger: Ledger, reasons: dict[str, str], tests: set[str]) -> Iterator[str]:
    for page, entry in ledger.items():
        for name in entry.keys() - tests - reasons.keys():
            yield f"{page}: {name!r} is neither a test nor a reason"
        for name in entry.keys() & tests:
            if WHOLE_PAGE in entry[name]:
                yield f"{page}: {name!r} must name the clauses that it runs"
    for name in reasons.keys() - {name for entry in ledger.values() for name in entry}:
        yield f"reasons: nothing gives {name!r}"


def gaps(ledger: Ledger, srd: Srd) -> Iterator[str]:
    for page in ledger.keys() - set(srd.slugs):
        yield f"{page}: there is no such page"
    for page in srd.slugs:
        listed = {clause for clauses in ledger.get(page, {}).values() for clause in clauses}
        if WHOLE_PAGE in listed:
            continue
        printed = clauses_of(srd.page(page))
        if missing := [clause for clause in printed if clause not in listed]:
            yield f"{page}: nothing accounts for {missing}"
        if extra := listed - set(printed):
            yield f"{page}: the page has no {sorted(extra)}"


def main(pages: list[str]) -> int:
    ledger, reasons = read_ledger(ROOT / "data" / "ledger")
    faults = [*unknown_names(ledger, reasons, named_tests(ROOT / "tests")), *gaps(ledger, Srd(DEFAULT_SRD))]
    faults = [fault for fault in faults if not pages or fault.partition(":")[0] in pages]
    for fault in faults:
        print(fault)
    counts = Counter(
        name if name in reasons else "run"
        for entry in ledger.values()
        for name, clauses in entry.items()
        for _ in clauses
    )
    print(", ".join(f"{count} {name}" for name, count in counts.most_common()))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
