"""Loops, exits and backtracking for each room of some maps: `dungeon_shapes.py FILE...`.

A file is an adventure document, of Tenfoot's or osrlib's, or an export of Watabou's One Page Dungeon. Each room is one
node, and so is each cell of corridor. A room needs backtracking if no loop passes through it. Stairs are left out.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Cell = tuple[int, int]
Node = Cell | int
Graph = dict[Node, set[Node]]


def graph_of(rooms: dict[Cell, int], openings: list[tuple[Cell, Cell]]) -> Graph:
    graph: Graph = defaultdict(set)
    for first, second in openings:
        one, other = rooms.get(first, first), rooms.get(second, second)
        if one != other:
            graph[one].add(other)
            graph[other].add(one)
    return graph


def level_graph(level: dict[str, Any]) -> Graph:
    rooms = {(x, y): number for number, area in enumerate(level["areas"]) for x, y in area["cells"]}
    openings = []
    for key, edge in level["edges"].items():
        cell, side = key.split(":")
        x, y = map(int, cell.split(","))
        if edge["kind"] != "wall":
            openings.append(((x, y), (x, y - 1) if side == "north" else (x - 1, y)))
    return graph_of(rooms, openings)


def watabou_graph(export: dict[str, Any]) -> Graph:
    floor: set[Cell] = set()
    rooms: dict[Cell, int] = {}
    for number, rect in enumerate(export["rects"]):
        cells = [(rect["x"] + x, rect["y"] + y) for x in range(rect["w"]) for y in range(rect["h"])]
        floor.update(cells)
        if min(rect["w"], rect["h"]) > 1:
            rooms.update(dict.fromkeys(cells, number))
    return graph_of(rooms, [((x, y), next_) for x, y in floor for next_ in ((x + 1, y), (x, y + 1)) if next_ in floor])


def graphs_in(path: Path) -> Iterator[Graph]:
    document = json.loads(path.read_text())
    if "rects" in document:
        yield watabou_graph(document)
        return
    for dungeon in document.get("payload", document)["dungeons"]:
        yield from map(level_graph, dungeon["levels"])


def reached(graph: Graph, start: Node, without: Node | None = None) -> set[Node]:
    seen, frontier = {start}, [start]
    while frontier:
        fresh = graph[frontier.pop()] - seen - {without}
        seen |= fresh
        frontier += fresh
    return seen


def measure(graph: Graph) -> Counter[str]:
    rooms = [node for node in graph if isinstance(node, int)]
    parts, left = 0, set(graph)
    while left:
        parts, left = parts + 1, left - reached(graph, next(iter(left)))
    on_loops = sum(any(len(reached(graph, way, room) & graph[room]) > 1 for way in graph[room]) for room in rooms)
    return Counter(
        rooms=len(rooms),
        loops=sum(map(len, graph.values())) // 2 - len(graph) + parts,
        exits=sum(len(graph[room]) for room in rooms),
        one_exit=sum(len(graph[room]) == 1 for room in rooms),
        backtracking=len(rooms) - on_loops,
    )


if __name__ == "__main__":
    total = sum((measure(graph) for name in sys.argv[1:] for graph in graphs_in(Path(name))), Counter[str]())
    count = total.pop("rooms")
    print(json.dumps({"rooms": count} | {name: round(value / count, 2) for name, value in total.items()}))
