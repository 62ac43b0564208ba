"""The tools. A model reads their names, arguments and docstrings."""

import secrets
import time
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, Literal

from msgspec.structs import replace

from .. import kernel
from ..documents import Party, draw_maps
from ..errors import TenfootError
from ..model import Adventure, Visibility
from ..session import GameSession
from . import manual
from .observation import Plain, variants
from .seat import Seat
from .shelf import Shelf

_ROUTINE_EVENTS = ("party_moved", "door")
_LONGEST_WALK = 500


class Tools:
    def __init__(self, adventure: Adventure, visibility: Visibility, shelf: Shelf, seed: int | None) -> None:
        self._adventure = adventure
        self._visibility = visibility
        self._is_referee = visibility == Visibility.REFEREE
        self._shelf = shelf
        self._seed = seed
        self._party: Party | None = None
        self._seat: Seat | None = None
        self._autosave = ""

    def asking(self) -> list[Callable[..., object]]:
        return [self.look, self.options, self.show, self.look_up]

    def doing(self) -> list[Callable[..., object]]:
        rulings = [self.rule] if self._is_referee else []
        return [self.make_party, self.new_game, self.act, self.walk, self.fight, *rulings, self.save, self.load]

    def make_party(self, classes: Sequence[str] = (), names: Sequence[str] = (), level: int | None = None) -> object:
        """Rolls and equips the party for the next new_game, front rank first. By default it is six who suit the
        adventure. Classes: cleric, dwarf, elf, fighter, halfling, magic_user, thief."""
        members = list(Party.ready(classes, level=level, seed=self._seed, adventure=self._adventure).members)
        if len(names) > len(members):
            raise TenfootError(f"There are {len(names)} names for {len(members)} members. Give a class for each.")
        for place, name in enumerate(names):
            members[place] = replace(members[place], name=name)
        self._party = Party(members)
        return [f"{one.name}, {one.class_id} {one.level}, {one.max_hp} hp, {dict(one.scores)}" for one in members]

    def new_game(self) -> object:
        """Starts in town, with the party of make_party or else a ready one."""
        view = self._sit(GameSession.new(self._party, self._adventure, seed=self._seed)).ask("view")
        opening = {name: view[name] for name in ("adventure_name", "adventure_description", "hooks", "quests")}
        return opening | self._after(()) | {"autosave": self._autosave}

    def look(self) -> object:
        """Where the party is and what is legal. Every tool that changes the game returns this too."""
        return self._seated().observe()

    def options(self, command_type: str = "") -> object:
        """Lists all commands; or gives one's fields and its legal uses now. In battle, each member's orders."""
        legal = self._seated().ask("legal")
        uses = variants(legal["commands"])
        if command_type and command_type != "resolve_battle_round":
            schema = manual.schema_of(command_type)
            return {"does": schema["description"], "fields": manual.usage(schema), "legal": uses.get(command_type, [])}
        if legal["declarations"] or command_type:
            schema = manual.order_schema()
            orders = [manual.without_defaults(one, schema) for each in legal["declarations"].values() for one in each]
            return {"fields": manual.usage(schema), "legal": orders} | self._rulings()
        return {"act": manual.index("player"), "legal": list(uses)} | self._rulings()

    def show(self, what: str) -> object:
        """`map`, `journal`, `shop`, `foes`, `saves`, or a character's id for the whole sheet. The referee may also
        ask for `secret_map`, or for `state`, which is long."""
        if what == "saves":
            return self._shelf.names()
        seat = self._seated()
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

    def look_up(self, name: str) -> object:
        """The numbers of a monster, spell, class, item or magic item."""
        # An adventure's own monsters are among its secrets.
        adventure = self._seat.game.adventure if self._seat else self._adventure
        return kernel.look_up(name, adventure if self._is_referee else None)

    def act(self, command_type: str, fields: dict[str, Any] | None = None) -> object:
        """One thing that the players do, such as command_type `open_door` with fields {"direction": "north"}."""
        return self._command("player", command_type, fields)

    def rule(self, command_type: str, fields: dict[str, Any] | None = None) -> object:
        """A logged ruling, rolled by the engine: roll_dice {"expression": "1d6"}, ability_check, call_save,
        deal_damage, heal, set_condition, grant_item, award_xp, spawn_monsters, end_encounter, record_note and more."""
        return self._command("referee", command_type, fields)

    def walk(self, to: Literal["unexplored", "home"] | tuple[int, int], level: int | None = None) -> object:
        """Walks by the party's map, opening doors: to cells not yet trodden, to the way home, or to an [x, y] of this
        or another known level. It stops when anything happens, and takes no unknown stairs."""
        seat = self._seated()
        here = seat.game.view().location
        depth = here.level_number if level is None else level
        route = seat.game.route(to if isinstance(to, str) else replace(here, level_number=depth, position=to))
        events: list[Plain] = []
        for step in islice(route if here.position else (), _LONGEST_WALK):
            try:
                events = seat.send(step.to_dict())
            except TenfootError as refusal:
                return self._after(events) | {"stopped": str(refusal)}
            if any(one["visibility"] == "player" and one["event_type"] not in _ROUTINE_EVENTS for one in events):
                break
        if not events:
            raise TenfootError("The party is there already, knows no open way, or is not exploring. `show` the map.")
        return self._after(events)

    def fight(self, orders: Sequence[dict[str, Any]] = ()) -> object:
        """One round of battle. A member with no order attacks, closes in or holds. An order is such as
        {"character_id": "character-0005", "action": "cast", "spell_id": "sleep", ...}: copy one from `options`."""
        seat = self._seated()
        legal = seat.ask("legal")
        rounds = [one for one in legal["commands"] if one["command_type"] == "resolve_battle_round"]
        if not rounds:
            raise TenfootError("There is no battle. In an encounter, `act` with engage_battle starts one.")
        for order in orders:
            manual.refuse_unknown_fields(order, manual.order_schema())
        ordered = [order.get("character_id") for order in orders]
        others = [one for one in rounds[0]["declarations"] if one["character_id"] not in ordered]
        return self._after(seat.send(rounds[0] | {"declarations": [*orders, *others]}))

    def save(self, name: str, overwrite: bool = False) -> object:
        """Keeps the game under a name. It is also saved by itself after every change."""
        if self._shelf.has(name) and not overwrite:
            raise TenfootError("There is a save of that name. Choose another, or pass overwrite: true.")
        self._shelf.put(name, self._seated().game)
        return {"saved": name}

    def load(self, name: str) -> object:
        """Goes on from a save. `show` with `saves` lists them."""
        return self._sit(self._shelf.take(name)).observe() | {"autosave": self._autosave}

    def _sit(self, game: GameSession) -> Seat:
        self._seat = Seat(game, self._visibility)
        self._autosave = time.strftime("auto-%Y%m%d-%H%M-") + secrets.token_hex(3)
        return self._seat

    def _seated(self) -> Seat:
        if not self._seat:
            raise TenfootError("There is no game yet. Call new_game, or load.")
        return self._seat

    def _rulings(self) -> Plain:
        return {"rule": manual.index("referee")} if self._is_referee else {}

    def _command(self, seat: str, command_type: str, fields: Plain | None) -> Plain:
        if manual.schema_of(command_type)["x-seat"] != seat:
            remedy = "Send it with `rule`." if self._is_referee else "This is the player's seat."
            raise TenfootError(f"That is a referee's command. {remedy}" if seat == "player" else "Send it with `act`.")
        return self._after(self._seated().send((fields or {}) | {"command_type": command_type}))

    def _after(self, events: Sequence[Plain]) -> Plain:
        seat = self._seated()
        seen = seat.observe(events)
        try:
            self._shelf.put(self._autosave, seat.game)
        except OSError as error:
            # The command took effect, so an error reply would invite the model to send it twice.
            seen["not_saved"] = f"This happened, but the game could not be saved: {error.strerror}."
        return seen


def _landmarks(level: Plain) -> Plain:
    return {name: value for name, value in level.items() if name not in ("cells", "cells_stood_on", "edges")}
