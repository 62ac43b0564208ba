"""A table's own say in each attack."""

from collections.abc import Callable

from . import _core
from ._wire import decode, encode
from .dice import Dice
from .model import AttackStep, DamageStep, HouseRuling


class HouseRule:
    """Subclass it, and override either method. It is asked of every attack, of either side.

    All chance must come from `dice`, and it must keep no state that matters, or a replay will differ. If it raises, the
    whole command is undone.
    """

    @property
    def name(self) -> str:
        """What the log records, and `replay` asks for it by. By default, its class's."""
        return type(self).__name__

    def on_attack(self, attack: AttackStep, dice: Dice) -> HouseRuling | None:
        """After the d20, and before anyone is told. It may give the `die`, the `bonus` or whether it is a `hit`."""
        return None

    def on_damage(self, hit: DamageStep, dice: Dice) -> HouseRuling | None:
        """After the damage is rolled, and before it is dealt. It may give the `damage`."""
        return None


def callback_for(rule: HouseRule | None) -> tuple[str, Callable[[bytes, _core.Dice], bytes]] | None:
    if rule is None:
        return None
    if not isinstance(rule, HouseRule):
        raise TypeError(f"a house rule is an instance of a subclass of HouseRule, and not {rule!r}")

    def ask(text: bytes, lent: _core.Dice) -> bytes:
        step, dice = decode(text, AttackStep | DamageStep), Dice._lent(lent)
        ruling = rule.on_attack(step, dice) if isinstance(step, AttackStep) else rule.on_damage(step, dice)
        return b"" if ruling is None else encode(ruling)

    return rule.name, ask
