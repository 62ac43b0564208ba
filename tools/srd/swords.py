"""The tables that make a sentient sword."""

import re

from .cells import CompileError, Record, choose, match, slug, sparse, unbracketed
from .overrides import MECHANICS, read_toml
from .pages import Section, Srd, bands, each

ROLLS_AGAIN = {"Roll twice again on this table": 2, "Roll 3 times again on this table": 3}


def _power(mode: str) -> Record:
    return {"mode": mode, **choose(read_toml(MECHANICS / "swords.toml"), mode)}


def _powers(page: Section, caption: str) -> list[Record]:
    names = {slug(section.title): section.title for section in page.sections(2)}

    def row(text: str) -> Record:
        if text in ROLLS_AGAIN:
            return {"rolls_again": ROLLS_AGAIN[text]}
        if text == "Roll an extraordinary power":
            return {"extraordinary": True}
        power = slug(unbracketed(text))
        repeats = text.endswith(" allowed)")
        return {"id": power, "name": choose(names, power)} | sparse(repeats=repeats) | {"power": _power(power)}

    return bands(page.table(caption), 1, 100, row)


def _languages(text: str) -> Record:
    return {"value": 0 if text.startswith("Roll twice") else int(match(r"Alignment tongue \+ (\d)", text)[1])}


def _minds(page: Section) -> list[Record]:
    def voice(reading: str, communication: str) -> Record:
        return {"reading": choose({"Yes": True, "No": False}, reading), "communication": slug(communication)}

    def powers(text: str) -> Record:
        sensory, extraordinary = match(r"(\d) sensory powers?(?: \+ (\d) extraordinary)?", text).groups()
        return {"sensory": int(sensory), "extraordinary": int(extraordinary or 0)}

    voices, gifts = bands(page.table("Communication"), 7, 12, voice), bands(page.table("Powers"), 7, 12, powers)
    if len(voices) != len(gifts):
        raise CompileError(f"{page.heading.file}: the tables by INT have different rows")
    return [first | second for first, second in zip(voices, gifts, strict=True)]


def _purpose(_roll: str, target: str) -> str:
    return slug(re.sub(r" type of", "", unbracketed(target)))


def compile_swords(srd: Srd) -> Record:
    page = srd.page("Sentient Swords")
    purposes = srd.page("Special Purpose of Sentient Swords").table("Sentient Sword Special Purpose")
    return {
        "minds": _minds(page),
        "languages": bands(page.table("Languages"), 1, 100, _languages),
        "alignments": bands(page.table("Alignment"), 1, 20, lambda name: {"alignment": slug(name)}),
        "sensory_powers": _powers(srd.page("Sensory Powers of Sentient Swords"), "Sentient Sword Sensory Powers"),
        "extraordinary_powers": _powers(
            srd.page("Extraordinary Powers of Sentient Swords"), "Sentient Sword Extraordinary Powers"
        ),
        "purposes": each(purposes, _purpose),
        "reading": _power("read_magic"),
    }
