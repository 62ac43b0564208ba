"""Making a character, a step at a time or all at once."""

from collections.abc import Mapping, Sequence

from .. import _core
from .._wire import Envelope, decode, encode
from ..dice import Dice
from ..errors import ContentValidationError, Fault
from ..messages import decode_rejections, format_message
from ..model import Alignment, Character, Ruleset, ScoreRow
from ..packs import Content, loaded_with
from .scene import Scene


def _stream(dice: Dice | None) -> _core.Dice:
    return (dice or Dice(stream="character_creation"))._dice


def roll_scores(dice: Dice | None = None, ruleset: Ruleset | None = None) -> dict[str, int]:
    """Six scores, in order, by the ruleset's method. Pass them and the same dice on to `create_character`."""
    scores: dict[str, int] = decode(_core.roll_scores(_stream(dice), encode(ruleset) if ruleset else None), dict)
    return scores


def classes_for(scores: Mapping[str, int], content: Content = ()) -> list[str]:
    """The ids of the classes that these scores allow."""
    classes: list[str] = Scene(0, content=content)._apply("classes_for", list[str], scores=scores)
    return classes


def modifiers(score: int) -> ScoreRow:
    """What a score from 3 to 18 means, in each ability."""
    row: ScoreRow = Scene(0)._apply("modifiers", ScoreRow, score=score)
    return row


def create_character(
    *,
    name: str,
    class_id: str,
    alignment: Alignment = Alignment.NEUTRAL,
    dice: Dice | None = None,
    ruleset: Ruleset | None = None,
    scores: Mapping[str, int] | None = None,
    lowered: Mapping[str, int] | None = None,
    raised: Mapping[str, int] | None = None,
    spells: Sequence[str] = (),
    languages: Sequence[str] = (),
    buy: Mapping[str, int] | None = None,
    equip: Sequence[str] = (),
    content: Content = (),
) -> Character:
    """Rolls a character of level 1, by the book: 3d6 in order with no second try, unless `scores` are given.

    `lowered` and `raised` trade points between abilities, `buy` is lots by item id, and `spells` is the first spell
    book. Raises `ContentValidationError` if any of it is not allowed; each fault has the refusal's code.
    """
    who = {"name": name, "class_id": class_id, "alignment": alignment, "scores": scores, "languages": languages}
    choices = {"lowered": lowered or {}, "raised": raised or {}, "spells": spells, "buy": buy or {}, "equip": equip}
    rules = encode(ruleset) if ruleset else None
    made, refusals = _core.create_character(encode(who | choices), rules, _stream(dice), loaded_with(None, content))
    if not made:
        faults = [Fault(format_message(one), code=one.code) for one in decode_rejections(refusals)]
        raise ContentValidationError(" ".join(fault.message for fault in faults), faults)
    character: Character = decode(made, Envelope[Character]).payload
    return character
