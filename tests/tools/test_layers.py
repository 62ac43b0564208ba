"""The architecture's table of layers, as a test."""

import graphlib
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
STACK = ["base", "wire", "catalog", "core", "protocol", "adventure", "crawl"]
MAY_INCLUDE = {layer: STACK[: place + 1] for place, layer in enumerate(STACK)} | {
    "save": [*STACK, "save"],
    "text": [*STACK, "text"],
    "habits": [*STACK, "habits"],
    "guide": [*STACK, "text", "habits", "guide"],
    "sim": [*STACK, "habits", "sim"],
    "analysis": [*STACK, "text", "habits", "sim", "analysis"],
    "host": [*STACK, "save", "text", "habits", "guide", "sim", "analysis", "host"],
}
# The folders of `src/crawl`. Each may include those before it.
CRAWL = ["world", "board", "field", "magic", "battle", "encounter", "wilderness", "exploration", "tactics", "town"]
CRAWL += ["outdoors", "authored", "referee", "allies", "campaign", "legal", "stored", "view", "session"]
PUBLIC = sorted((ROOT / "include/tenfoot").glob("*/**/*.hpp"))
PRIVATE = sorted((ROOT / "src").rglob("*.?pp"))


def name_of(path):
    return path.relative_to(ROOT / ("include" if path in PUBLIC else "src")).as_posix()


def includes_of(path):
    return re.findall(r'#include "(.+)"', path.read_text())


def layer_of(name):
    return name.removeprefix("tenfoot/").removeprefix("detail/").split("/")[0]


def test_a_layer_includes_only_those_below_it():
    crossings = [
        (name_of(path), header)
        for path in PUBLIC + PRIVATE
        for header in includes_of(path)
        if layer_of(header) not in MAY_INCLUDE[layer_of(name_of(path))]
        or (not header.startswith("tenfoot/") and path in PUBLIC)
    ]
    assert crossings == []


def test_the_guide_offers_every_command_of_a_players():
    declared = re.findall(r'TF_COMMAND\(\s*(\w+),\s*"\w+",\s*player', "".join(path.read_text() for path in PUBLIC))
    offered = "".join(path.read_text() for path in PRIVATE if layer_of(name_of(path)) in ("guide", "habits"))
    assert len(declared) > 40
    assert [name for name in declared if not re.search(rf"\b{name}[{{> ]", offered)] == []


def test_the_folders_of_the_crawl_include_one_way():
    def rank(name):
        return CRAWL.index(name.split("/")[1])

    crossings = [
        (name_of(path), header)
        for path in PRIVATE
        for header in includes_of(path)
        if layer_of(name_of(path)) == "crawl" and header.startswith("crawl/") and rank(header) > rank(name_of(path))
    ]
    assert crossings == []


def test_includes_point_one_way():
    order = graphlib.TopologicalSorter({name_of(path): includes_of(path) for path in PUBLIC + PRIVATE}).static_order()
    assert len(list(order)) == len(PUBLIC + PRIVATE)


def test_public_headers_need_no_other_library():
    assert [path.name for path in PUBLIC if re.search(r"#include <(boost|fmt|CLI)/", path.read_text())] == []


def test_the_library_has_no_input_output_clock_or_randomness_of_its_own():
    banned = re.compile(r"#include <(iostream|fstream|filesystem|cstdio|chrono|ctime|random)>|\bgetenv\b")
    assert [name_of(path) for path in PUBLIC + PRIVATE if banned.search(path.read_text())] == []


def test_the_rules_use_no_floating_point():
    rules = [path for path in PUBLIC + PRIVATE if layer_of(name_of(path)) in ("catalog", "core", "crawl")]
    code = {name_of(path): re.sub(r'//.*|"[^"\n]*"', "", path.read_text()) for path in rules}
    assert [name for name, text in code.items() if re.search(r"\b(float|double)\b", text)] == []
