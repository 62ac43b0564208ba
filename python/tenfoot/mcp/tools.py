"""The tools. A model reads their names, arguments and docstrings."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from .. import kernel
from ..documents import Party, draw_maps
from ..errors import TenfootError, noting_unknown_fields
from ..model import Adventure, Visibility
from ..session import GameSession
from . import manual
from .games import Games, OpenGame
from .observation import Plain, menu_in_brief, variants
from .shelf import Shelf


def _caveat(unknown_fields: Sequence[str]) -> Plain:
    warning = "Tell the user first: the game is played without these fields, and may not be what its author meant."
    return {"warning": [warning, *unknown_fields]} if unknown_fields else {}


class Tools:
    def __init__(
        self,
        adventure: Adventure,
        visibility: Visibility,
        shelf: Shelf,
        seed: int | None,
        unknown_fields: Sequence[str] = (),
    ) -> None:
        self._adventure = adventure
        self._unknown_fields = unknown_fields
        self._is_referee = visibility == Visibility.REFEREE
        self._shelf = shelf
        self._seed = seed
        self._games = Games(shelf, visibility)
        self._parties: dict[str, Party] = {}
        self._waiting_party = ""

    def asking(self) -> list[Callable[..., object]]:
        return [self.look, self.options, self.show, self.look_up]

    def doing(self) -> list[Callable[..., object]]:
        rulings = [self.rule] if self._is_referee else []
        return [self.make_party, self.new_game, self.act, self.walk, self.fight, *rulings, self.save, self.load]

    def make_party(
        self, classes: Sequence[str] = (), names: Sequence[str] = (), level: int | None = None, lines: str = ""
    ) -> object:
        """Rolls and equips a party for new_game, front rank first. By default it is six who suit the adventure.
        Classes: cleric, dwarf, elf, fighter, halfling, magic_user, thief. Or `lines`, like "Odo: elf 2, hp 9"."""
        if lines and (classes or level):
            raise TenfootError("Give `lines`, or `classes` and `level`, but not both.")
        if lines:
            members = list(Party.load(lines.encode(), seed=self._seed or 0).members)
        else:
            members = list(Party.ready(classes, level=level, seed=self._seed, adventure=self._adventure).members)
        if len(names) > len(members):
            raise TenfootError(f"There are {len(names)} names for {len(members)} members. Give a class for each.")
        for place, name in enumerate(names):
            members[place] = replace(members[place], name=name)
        party, handle = Party(members), f"party-{secrets.token_hex(5)}"
        self._parties[handle], self._waiting_party = party, handle
        sheets = [f"{one.name}, {one.class_id} {one.level}, {one.max_hp} hp, {dict(one.scores)}" for one in members]
        return {"party": handle, "members": sheets}

    def new_game(self, party: str = "") -> object:
        """Starts in town, with the `party` that make_party returned or else a ready one. It returns a handle, `game`:
        pass that to every later call."""
        if party and party not in self._parties:
            raise TenfootError("No party has that handle. Pass the `party` that make_party gave you, or call it again.")
        party = party or self._waiting_party
        started = self._games.start(GameSession.new(self._parties.get(party), self._adventure, seed=self._seed))
        if party == self._waiting_party:
            self._waiting_party = ""
        view = started.seat.ask("view")
        opening = {name: view[name] for name in ("adventure_name", "adventure_description", "hooks", "quests")}
        return _caveat(self._unknown_fields) | opening | _after(started, ()) | {"autosave": started.autosave}

    def look(self, menu: Sequence[str] | None = None, game: str = "") -> object:
        """Where the party is and what is legal. Every tool that changes the game returns this too. With `menu`, it
        lists choices instead: [] for all, or the ids that lead to a menu, such as ["e"] for what is here."""
        seen = self._games.to_see(game)
        return _observe(seen, ()) if menu is None else menu_in_brief(seen.seat.ask("choices", path=menu, depth=1))

    def options(self, command_type: str = "", game: str = "") -> object:
        """Lists all commands; or gives one's fields and its legal uses now. In battle, each member's orders."""
        legal = self._games.to_see(game).seat.ask("legal")
        uses = variants(legal["commands"])
        if command_type and command_type != "resolve_battle_round":
            schema = manual.schema_of(command_type)
            return {"does": schema["description"], "fields": manual.usage(schema), "legal": uses.get(command_type, [])}
        if legal["declarations"] or command_type:
            schema = manual.order_schema()
            orders = [manual.without_defaults(one, schema) for each in legal["declarations"].values() for one in each]
            return {"fields": manual.usage(schema), "legal": orders} | self._rulings()
        return {"act": manual.index("player"), "legal": list(uses)} | self._rulings()

    def show(self, what: str, game: str = "") -> object:
        """`map`, `journal`, `shop`, `foes`, `saves`, or a character's id for the whole sheet. The referee may also
        ask for `secret_map`, or for `state`, which is long."""
        if what == "saves":
            return self._shelf.names()
        seat = self._games.to_see(game).seat
        view = seat.ask("view")
        pages: dict[str, Callable[[], object]] = {
            "map": lambda: {"this_level": seat.game.draw_map(), "levels": list(map(_landmarks, view["explored"]))},
            "journal": lambda: {name: view[name] for name in ("journal", "quests", "completed_quests")},
            "shop": lambda: view["town"] or "The shop is in town.",
            "foes": lambda: view["encounter"] or "There is no encounter.",
        }
        if self._is_referee:
            pages["secret_map"] = lambda: draw_maps(seat.game.adventure)
            pages["state"] = lambda: seat.ask("view", visibility="referee")
        sheets = {member["id"]: member for member in view["party"]}
        if what not in pages and what not in sheets:
            raise TenfootError(f"`what` is one of {[*pages, 'saves', *sheets]}.")
        return pages[what]() if what in pages else sheets[what]

    def look_up(self, name: str, game: str = "") -> object:
        """The numbers of a monster, spell, class, item or magic item."""
        seen = self._games.to_see(game) if game else self._games.sole()
        adventure = seen.seat.game.adventure if seen else self._adventure
        # An adventure's own monsters are among its secrets.
        return kernel.look_up(name, adventure if self._is_referee else None)

    def act(
        self,
        command_type: str = "",
        fields: dict[str, Any] | None = None,
        choice: Sequence[str] = (),
        confirm: bool = False,
        game: str = "",
    ) -> object:
        """One thing that the players do: a `choice` by the ids that lead to it, such as ["x"] or ["e", "take:chest"];
        or a command, such as command_type `open_door` with fields {"direction": "north"}."""
        if choice and (command_type or fields):
            raise TenfootError("Give a `choice` or a `command_type`, and not both.")
        if choice:
            return _choose(self._games.to_change(game), choice, confirm)
        return self._command("player", command_type, fields or {}, game)

    def rule(self, command_type: str, fields: dict[str, Any] | None = None, game: str = "") -> object:
        """A logged ruling, rolled by the engine: roll_dice {"expression": "1d6"}, ability_check, call_save,
        deal_damage, heal, set_condition, grant_item, award_xp, spawn_monsters, end_encounter, record_note and more."""
        return self._command("referee", command_type, fields or {}, game)

    def walk(
        self, to: Literal["unexplored", "home"] | tuple[int, int], level: int | None = None, game: str = ""
    ) -> object:
        """Walks by the party's map, opening doors: into the unknown, to the way home, or to an [x, y] of this
        or another known level. It stops when anything happens, and takes no unknown stairs.
        Above ground, [x, y] is a hex."""
        if isinstance(to, str) and level is not None:
            raise TenfootError(f"`level` goes only with an [x, y]. Leave it out to walk to `{to}`.")
        played = self._games.to_change(game)
        view = played.seat.ask("view")
        here = view["location"]
        if view.get("travel") and view["mode"] in ("town", "traveling") and not isinstance(to, str):
            return _after(played, [played.seat.run({"errand": "travel", "hex": f"{to[0]:02}{to[1]:02}"})])
        if to == "unexplored" or view["mode"] != "exploring":
            replies = [played.seat.run("explore")]
            # The guide pauses at each new door, for those who would listen at it.
            while replies[-1]["stopped"] == "door":
                replies[-1]["news"].pop()
                replies.append(played.seat.run("explore"))
            return _after(played, replies)
        if to == "home":
            maps = (one for one in view["explored"] if one["dungeon_id"] == here["dungeon_id"] and "entrance" in one)
            way_out: dict[str, Any] = next(maps, {"level_number": 0, "entrance": [0, 0]})
            level, to = way_out["level_number"], way_out["entrance"]
        place = here | {"level_number": here["level_number"] if level is None else level, "position": to}
        try:
            reply = played.seat.run({"errand": "go_to", "to": place})
        except TenfootError as refusal:
            raise TenfootError(f"{refusal} `show` the map.") from refusal
        return _after(played, [reply])

    def fight(self, orders: Sequence[dict[str, Any]] = (), game: str = "") -> object:
        """One round of battle. A member with no order follows the one in `orders`. An order is such as
        {"character_id": "character-0005", "action": "cast", "spell_id": "sleep", ...}: copy one from `options`."""
        played = self._games.to_change(game)
        menu = played.seat.ask("choices", depth=1)
        usual = next((choice["command"] for choice in menu["choices"] if choice["id"] == "fight"), None)
        if "figure" in menu and not orders:
            return _after(played, [played.seat.run("auto")])
        if "figure" in menu:
            raise TenfootError(
                "On a grid, `choose` each member's move and action. With no orders, this plays the round."
            )
        if not usual:
            raise TenfootError("There is no battle. In an encounter, `act` with engage_battle starts one.")
        ordered = [order.get("character_id") for order in orders]
        others = [one for one in usual["declarations"] if one["character_id"] not in ordered]
        return _after(played, [played.seat.send(usual | {"declarations": [*orders, *others]})])

    def save(self, name: str, overwrite: bool = False, game: str = "") -> object:
        """Keeps the game under a name. It is also saved by itself after every change."""
        kept = self._games.to_change(game)
        self._shelf.keep(name, kept.seat.game.save(), overwrite)
        kept.named_saves.add(name)
        return {"saved": name}

    def load(self, name: str) -> object:
        """Goes on from a save, which stays as it is, and returns a new `game`. `show` with `saves` lists them."""
        if (save := self._shelf.read(name)) is None:
            raise TenfootError(f"There is no save of that name. The latest are: {self._shelf.names()[:20]}")
        with noting_unknown_fields() as unknown:
            started = self._games.start(GameSession.load(save, self._shelf.read_log(name)), loaded_from=name)
        return _caveat(unknown) | _after(started, ()) | {"autosave": started.autosave}

    def _rulings(self) -> Plain:
        return {"rule": manual.index("referee")} if self._is_referee else {}

    def _command(self, seat: str, command_type: str, fields: Plain, game: str) -> Plain:
        if manual.schema_of(command_type)["x-seat"] != seat:
            remedy = "Send it with `rule`." if self._is_referee else "This is the player's seat."
            raise TenfootError(f"That is a referee's command. {remedy}" if seat == "player" else "Send it with `act`.")
        if fields.get("command_type", command_type) != command_type:
            raise TenfootError("`fields` has a different command_type. Give just one.")
        played = self._games.to_change(game)
        return _after(played, [played.seat.send(fields | {"command_type": command_type})])


def _choose(game: OpenGame, path: Sequence[str], confirmed: bool) -> Plain:
    menu = game.seat.ask("choices", path=path[:-1], depth=1)
    choice = next((one for one in menu["choices"] if one["id"] == path[-1]), None)
    if not choice:
        raise TenfootError(f"There is no such choice now. These are the ids: {menu_in_brief(menu).get('choices')}")
    if "refused" in choice:
        raise TenfootError(f"Refused, at no cost: {choice['refused']}")
    if "choices" in choice:
        return menu_in_brief(game.seat.ask("choices", path=path, depth=1))
    if "ask" in choice and not confirmed:
        raise TenfootError(f"Nothing was done. {choice['ask']} If so, call again with confirm: true.")
    return _after(game, [game.seat.send(choice["command"]) if "command" in choice else game.seat.run(choice["errand"])])


def _observe(game: OpenGame, replies: Sequence[Plain]) -> Plain:
    return {"game": game.handle} | game.seat.observe(replies)


def _after(game: OpenGame, replies: Sequence[Plain]) -> Plain:
    seen = _observe(game, replies)
    try:
        game.store()
    except OSError as error:
        # The command took effect, so an error reply would invite the model to send it twice.
        seen["not_saved"] = f"This happened, but the game could not be saved: {error.strerror}."
    return seen


def _landmarks(level: Plain) -> Plain:
    return {name: value for name, value in level.items() if name not in ("cells", "cells_stood_on", "edges")}
