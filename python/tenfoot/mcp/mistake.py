"""The error that a model can act on."""

import json
from typing import Any, NamedTuple

from ..errors import TenfootError

_TAKE_NO_GAME = ("make_party", "new_game", "load")


class Call(NamedTuple):
    tool: str
    arguments: dict[str, Any]


class Mistake(TenfootError):
    """A wrong call, with one that would work."""

    def __init__(self, cause: str, remedy: Call) -> None:
        super().__init__(f"{cause} This would work: `{remedy.tool}` {json.dumps(remedy.arguments)}")
        self.cause = cause
        self.remedy = remedy

    def in_game(self, handle: object) -> "Mistake":
        tool, arguments = self.remedy
        return self if tool in _TAKE_NO_GAME else Mistake(self.cause, Call(tool, arguments | {"game": handle}))
