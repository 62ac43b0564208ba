"""Adventures that a model writes: checking them, and having a bot play them."""

from pathlib import Path

from ..documents import check, load_adventure
from ..model import Adventure
from ..simulation import simulate
from .mistake import Call, Mistake
from .observation import Plain
from .shelf import Shelf

_RUNS = 200
_MOST_FINDINGS = 20


def primer() -> str:
    return Path(__file__).with_name("authoring.md").read_text(encoding="utf-8")


def verdict_on(words: str) -> Plain:
    checked = check(words.encode())
    findings = [
        f"{one.severity}{f', line {one.line}' if one.line else ''}: {one.message}"
        + (f" ({one.suggestion})" if one.suggestion else "")
        for one in checked.findings
    ]
    return {"verdict": checked.verdict, "findings": findings[:_MOST_FINDINGS]}


def written(shelf: Shelf, name: str) -> Adventure:
    if (words := shelf.read_adventure(name)) is None:
        cause = f"No adventure has been saved by that name. There are: {shelf.adventures()[:20]}."
        raise Mistake(cause, Call("show", {"what": "language"}))
    return load_adventure(words)


def odds_of(adventure: Adventure, seed: int | None) -> Plain:
    results = simulate(adventure, runs=_RUNS, seed=seed, rows=False)
    return {"win_rate": results.win_rate, "report": str(results)}
