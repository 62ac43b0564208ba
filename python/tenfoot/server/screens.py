"""What a front end shows of a stored game."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from .. import GameSession, Visibility
from .errors import Refusal
from .games import Games, Reply, Seated, ask, told_to


def _menus_along(session: GameSession, path: Sequence[str]) -> list[msgspec.Raw]:
    menus = []
    # Someone else's move may have taken away a menu that was open.
    with suppress(Refusal):
        for depth in range(len(path) + 1):
            query = {"query": "choices", "path": path[:depth], "depth": 1}
            menus.append(msgspec.Raw(ask(session, query, Visibility.PLAYER)))
    return menus


def screen_of(games: Games, seated: Seated, path: Sequence[str], after: int | None) -> Reply:
    game, seat = seated
    session = games.session(game)
    news = [games.opening(game)] if after is None else []
    told = min(after or 0, game.revision)
    if told < game.revision:
        for command in games.store.commands_after(game.id, told)[: game.revision - told]:
            news.append(told_to(Visibility.PLAYER, command)["news"])
            told = command.revision
    return {
        "revision": game.revision,
        "seat": seat,
        "view": msgspec.Raw(ask(session, {"query": "view"}, seat)),
        "menus": _menus_along(session, path),
        "news": [page for page in news if page],
        "told": told,
    }
