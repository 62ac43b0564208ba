"""Strict readers for the small forms that recur in the SRD: numbers, dice, ranges and names."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

Record = dict[str, Any]
T = TypeVar("T")

BLANK = "—"
DICE = r"\d+d\d+(?: ?[+-] ?\d+)?(?: × \d+(?:,\d{3})*)?"
SAVES = ("death", "wands", "paralysis", "breath", "spells")


class CompileError(Exception):
    """Something in the SRD or an override file that the compiler cannot account for."""


def match(pattern: str, text: str) -> re.Match[str]:
    """Match the whole of `text`, so that nothing is skipped unseen."""
    found = re.fullmatch(pattern, text)
    if not found:
        raise CompileError(f"cannot read {text!r}")
    return found


def choose(meanings: Mapping[str, T], text: str) -> T:
    if text not in meanings:
        raise CompileError(f"cannot read {text!r}: expected one of {', '.join(meanings)}")
    return meanings[text]


def slug(name: str) -> str:
    """The id made from a name: `Ape, White` is `ape_white`."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "_", plain.lower()).strip("_")


def unbracketed(name: str) -> str:
    return re.sub(r" ?(\(.*?\)|\[.*?\])", "", name)


def number(text: str) -> int:
    return int(match(r"[+-]?\d+(,\d{3})*", text)[0].replace(",", ""))


def modifier(text: str) -> int:
    return 0 if text in ("None", BLANK) else number(text.removesuffix("%"))


def in_six(text: str) -> int:
    return 0 if text == "None" else int(match(r"(\d)-in-6", text)[1])


def dice(text: str) -> str:
    return re.sub("[ ,]", "", match(DICE, text)[0])


def span(text: str) -> tuple[int, int]:
    """`3`, `4–5` or `96-00`, as its lowest and highest value."""
    low, high = match(r"(\d+)(?:[–-](\d+))?", text).groups()
    return (100 if low == "00" else int(low), 100 if (high or low) == "00" else int(high or low))


def bracketed(text: str) -> tuple[int, int]:
    """An armour class or THAC0 with its ascending twin: `19 [0]`."""
    descending, ascending = match(r"(-?\d+) \[([+-]?\d+)\]", text).groups()
    return int(descending), int(ascending)


def movement(text: str) -> Record:
    rate, encounter, descriptor = match(r"(\d+)’ \((\d+)’\)(?: ([a-z ]+))?", text).groups()
    return {"rate_feet": int(rate), "encounter_rate_feet": int(encounter)} | sparse(descriptor=descriptor)


def saves(cells: list[str]) -> Record:
    return dict(zip(SAVES, map(number, cells), strict=True))


def sparse(**fields: Any) -> Record:
    """The fields that differ from the usual defaults: null, false, zero and empty."""
    return {key: value for key, value in fields.items() if value}
