"""A seat's latest view and legal list, from which the engine takes the unchanged parts of the next."""

from collections.abc import Iterable

from . import _core
from .messages import LegalMoves
from .model import BattleDeclaration, Command, PlayerView


class Latest:
    def __init__(self) -> None:
        self._view: PlayerView | None = None
        self._commands: tuple[Command, ...] = ()
        self._orders: dict[str, list[BattleDeclaration]] = {}

    def view(self, seat: _core.Session | _core.Table) -> PlayerView:
        self._view = view = seat.view(self._view)
        return view

    def legal(self, seat: _core.Session | _core.Table, kinds: Iterable[type[Command] | str]) -> LegalMoves:
        names = [kind if isinstance(kind, str) else kind.command_type for kind in kinds]
        self._commands, self._orders = commands, orders = seat.legal(names, self._commands, self._orders)
        return LegalMoves(commands=list(commands), declarations=orders)
