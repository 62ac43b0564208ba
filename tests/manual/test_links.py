"""The Markdown can be read from a checkout, with nothing built."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ("adventures", "bench", "bindings", "data", "docs", "examples", "python", "tools", "web")
PAGES = sorted(
    page
    for page in [*ROOT.glob("*.md"), *(page for folder in FOLDERS for page in (ROOT / folder).rglob("*.md"))]
    if "node_modules" not in page.parts
)


def outside_blocks(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def targets(page):
    prose = re.sub(r"`[^`]*`", "", outside_blocks(page))
    found = re.findall(r"\]\(([^)\s]+)", prose) + re.findall(r"^\[[^]]+\]: *(\S+)", prose, re.M)
    return [unquote(target) for target in found if not re.match(r"[a-z]+:", target)]


def anchors(page):
    """GitHub and MkDocs number a repeated heading differently, so only its first use can be linked to."""
    headings = re.findall(r"^#+ (.*)", outside_blocks(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for target in targets(page):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        if not file.exists() or (anchor and anchor not in anchors(file)):
            yield target


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# It's `here`\n\n[a](#its-here) [b](page.md#gone) [`c`](gone.md) `[d](code)` [e](https://a.example)"
    )
    assert list(broken_links(page)) == ["page.md#gone", "gone.md"]


def test_the_index_leads_to_every_page_of_the_manual():
    index = ROOT / "docs/index.md"
    listed = {index, *(index.parent / target.partition("#")[0] for target in targets(index))}
    assert set(index.parent.rglob("*.md")) - listed == set()
