"""The tools. A model reads their names, arguments and docstrings."""

import difflib
import secrets
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from .. import kernel
from ..documents import Party, draw_maps
from ..errors import TenfootError, noting_unknown_fields
from ..model import Adventure, Visibility
from ..session import GameSession
from . import authoring, manual
from .games import Games, OpenGame
from .mistake import Call, Mistake
from .observation import Plain, arguments_of, by_kind, menu_in_brief
from .remedies import catalog_id, with_orders
from .seat import Seat
from .shelf import Shelf

_LINE = "Odo: elf 2, hp 9"
_UNDO = "Takes back the last calls that changed the game, and their dice."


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
            raise Mistake("Give `lines`, or `classes` and `level`, but not both.", Call("make_party", {"lines": _LINE}))
        try:
            if lines:
                members = list(Party.load(lines.encode(), seed=self._seed or 0).members)
            else:
                members = list(Party.ready(classes, level=level, seed=self._seed, adventure=self._adventure).members)
        except TenfootError as error:
            example = {"lines": _LINE} if lines else {"classes": ["fighter", "magic_user"], "level": 1}
            raise Mistake(f"{error}.", Call("make_party", example)) from error
        if len(names) > len(members):
            cause = f"There are {len(names)} names for {len(members)} members. Give a class for each."
            raise Mistake(cause, Call("make_party", {"names": names, "classes": ["fighter"] * len(names)}))
        for place, name in enumerate(names):
            members[place] = replace(members[place], name=name)
        party, handle = Party(members), f"party-{secrets.token_hex(5)}"
        self._parties[handle], self._waiting_party = party, handle
        sheets = [f"{one.name}, {one.class_id} {one.level}, {one.max_hp} hp, {dict(one.scores)}" for one in members]
        return {"party": handle, "members": sheets}

    def new_game(self, party: str = "", adventure: str = "") -> object:
        """Starts in town, with the `party` that make_party returned or else a ready one. It returns a handle, `game`:
        pass that to every later call. `adventure` names one that you have written and saved."""
        if party and party not in self._parties:
            raise Mistake(
                "No party has that handle. Pass the `party` that make_party gave you.", Call("make_party", {})
            )
        party = party or self._waiting_party
        played = self._written(adventure) if adventure else self._adventure
        started = self._games.start(GameSession.new(self._parties.get(party), played, seed=self._seed))
        if party == self._waiting_party:
            self._waiting_party = ""
        view = started.seat.now.view
        opening = {name: view[name] for name in ("adventure_name", "adventure_description", "hooks", "quests")}
        return _caveat(() if adventure else self._unknown_fields) | opening | _begun(started)

    def look(self, menu: Sequence[str] | None = None, game: str = "") -> object:
        """Where the party is and what is legal, whole. A tool that changes the game returns only the fields that have
        changed, with null for any that is no more. With `menu`, it lists choices instead: [] for all, or the ids that
        lead to a menu, such as ["e"] for what is here."""
        seen = self._games.to_see(game)
        return seen.look() if menu is None else menu_in_brief(seen.seat.menu(menu))

    def options(self, command_type: str = "", game: str = "") -> object:
        """Lists all commands; or gives one's fields and its legal uses now. In battle, each member's orders."""
        if command_type == "undo" and self._is_referee:
            return {"does": _UNDO, "fields": {"calls?": "integer: How many."}}
        legal = self._games.to_see(game).seat.now.legal
        if command_type and command_type != "resolve_battle_round":
            schema = manual.schema_of(command_type)
            uses = arguments_of(by_kind(legal["commands"]).get(command_type, []))
            return {"does": schema["description"], "fields": manual.usage(schema), "legal": uses}
        if legal["declarations"] or command_type:
            schema = manual.order_schema()
            orders = [manual.without_defaults(one, schema) for each in legal["declarations"].values() for one in each]
            return {"fields": manual.usage(schema), "legal": orders} | self._rulings()
        return {"act": manual.index("player"), "legal": list(by_kind(legal["commands"]))} | self._rulings()

    def show(self, what: str, of: str = "", game: str = "") -> object:
        """`map`, `journal`, `recap`, `shop`, `foes`, `saves`, or a character's id for the whole sheet.
        For the referee: `rooms`, a line each; the `room` that `of` names, or the party's; `secret_map` and `state`,
        which are long; the `language` that adventures are written in; and the `odds` that a bot wins this adventure,
        or the one that you saved as `of`."""
        if of and what not in ("room", "odds"):
            raise Mistake("`of` goes only with `room` and `odds`.", Call("show", {"what": what}))
        if what == "saves":
            return self._shelf.names()
        if what == "language" and self._is_referee:
            return authoring.primer()
        if what == "odds" and self._is_referee:
            return authoring.odds_of(self._written(of) if of else self._adventure_of(game), self._seed)
        seat = self._games.to_see(game).seat
        view = seat.now.view
        pages: dict[str, Callable[[], object]] = {
            "map": lambda: {"this_level": seat.game.draw_map(), "levels": list(map(_landmarks, view["explored"]))},
            "journal": lambda: {name: view[name] for name in ("journal", "quests", "completed_quests")},
            "recap": lambda: seat.ask("recap"),
            "shop": lambda: view["town"] or "The shop is in town.",
            "foes": lambda: view["encounter"] or "There is no encounter.",
        }
        if self._is_referee:
            pages["rooms"] = lambda: seat.ask("rooms")["rooms"]
            pages["room"] = lambda: _room(seat, of)
            pages["secret_map"] = lambda: draw_maps(seat.game.adventure)
            pages["state"] = lambda: seat.ask("view", visibility="referee")
        sheets = {member["id"]: member for member in view["party"]}
        if what not in pages and what not in sheets:
            known = [*pages, "saves", *sheets, *["language", "odds"] * self._is_referee]
            named = [one["id"] for one in sheets.values() if one["name"].casefold() == what.casefold()]
            nearest = [*named, *difflib.get_close_matches(what[:80], known), "map"][0]
            raise Mistake(
                f"`what` is one of {known}.", Call("show", {"what": "rooms" if nearest == "room" else nearest})
            )
        return pages[what]() if what in pages else sheets[what]

    def look_up(self, name: str, game: str = "") -> object:
        """The numbers of a monster, spell, class, item or magic item."""
        # An adventure's own monsters are among its secrets.
        adventure = self._adventure_of(game) if self._is_referee else None
        try:
            return kernel.look_up(name, adventure)
        except TenfootError as unknown:
            raise Mistake(
                f"{unknown}.", Call("look_up", {"name": catalog_id(name, adventure) or "goblin"})
            ) from unknown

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
            raise Mistake("Give a `choice` or a `command_type`, and not both.", Call("look", {"menu": []}))
        if choice:
            return _choose(self._games.to_change(game), choice, confirm)
        return self._command("player", command_type, fields or {}, game)

    def rule(self, command_type: str, fields: dict[str, Any] | None = None, game: str = "") -> object:
        """A logged ruling, rolled by the engine. `undo` {"calls": 1} takes back mistakes. `options` has the rest.
        Dice: roll_dice {"expression": "1d6"}, ability_check, call_save, skill_check (move_silently, hide_in_shadows,
        climb_sheer_surfaces).
        Anyone, by a `target_id` that may be a group or an unvisited room: deal_damage, heal, set_condition,
        move_creature, remove_creature, raise_dead.
        Monsters: spawn_monsters (also reinforcements), set_stance, check_morale, capture, end_encounter.
        Members: add_member {"character": "Wat: normal human, 6 torches"}, set_retainer, set_character (score, level,
        XP), award_xp. Goods: grant_item, grant_coins, remove_coins, invent_item {"item": "Thorn: sword +1"},
        place_hoard. Also set_alight, and record_note, which `load` gives back."""
        if command_type == "undo":
            return _undo(self._games.to_change(game), fields or {})
        return self._command("referee", command_type, fields or {}, game)

    def walk(
        self, to: Literal["unexplored", "home"] | tuple[int, int], level: int | None = None, game: str = ""
    ) -> object:
        """Walks by the party's map, opening doors: into the unknown, to the way home, or to an [x, y] of this
        or another known level. It stops when anything happens, and takes no unknown stairs.
        Above ground, [x, y] is a hex."""
        if isinstance(to, str) and level is not None:
            raise Mistake("`level` goes only with an [x, y].", Call("walk", {"to": to}))
        played = self._games.to_change(game)
        view = played.seat.now.view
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
        except Mistake as refusal:
            raise Mistake(refusal.cause, Call("show", {"what": "map"})) from refusal
        return _after(played, [reply])

    def fight(self, orders: Sequence[dict[str, Any]] = (), game: str = "") -> object:
        """One round of battle. A member with no order follows the one in `orders`. An order is such as
        {"character_id": "character-0005", "action": "cast", "spell_id": "sleep", ...}: copy one from `options`."""
        played = self._games.to_change(game)
        if "figure" in played.seat.now.menu:
            if orders:
                cause = "On a grid, `choose` each member's move and action. With no orders, this plays the round."
                raise TenfootError(cause)
            return _after(played, [played.seat.run("auto")])
        remedies = played.seat.remedies()
        if not (usual := remedies.usual_round()):
            cause = "There is no battle. In an encounter, `act` with engage_battle starts one."
            raise Mistake(cause, remedies.nearest({"command_type": "engage_battle"}))
        return _after(played, [played.seat.send(with_orders(usual, list(map(played.seat.with_ids, orders))))])

    def save(self, name: str, overwrite: bool = False, adventure: str = "", game: str = "") -> object:
        """Keeps the game under a name. It is also saved by itself after every change. Or, for the referee, keeps and
        checks the text of an `adventure`: `show` the `language` first."""
        if adventure:
            self._require_author()
            self._shelf.keep_adventure(name, adventure, overwrite)
            return {"saved": name} | authoring.verdict_on(adventure)
        kept = self._games.to_change(game)
        self._shelf.keep(name, kept.seat.game.save(), overwrite)
        kept.named_saves.add(name)
        return {"saved": name}

    def load(self, name: str) -> object:
        """Goes on from a save, which stays as it is, and returns a new `game` with a `recap`. `show` with `saves`
        lists them."""
        if (save := self._shelf.read(name)) is None:
            latest = self._shelf.names()[:20]
            remedy = Call("load", {"name": latest[0]}) if latest else Call("new_game", {})
            raise Mistake(f"There is no save of that name. The latest are: {latest}.", remedy)
        with noting_unknown_fields() as unknown:
            started = self._games.start(GameSession.load(save, self._shelf.read_log(name)), loaded_from=name)
        return _caveat(unknown) | {"recap": started.seat.ask("recap")} | _begun(started)

    def _adventure_of(self, game: str) -> Adventure:
        seen = self._games.to_see(game) if game else self._games.sole()
        return seen.seat.game.adventure if seen else self._adventure

    def _require_author(self) -> None:
        if not self._is_referee:
            raise TenfootError("Adventures are the referee's to write, and this is the player's seat.")

    def _written(self, name: str) -> Adventure:
        self._require_author()
        return authoring.written(self._shelf, name)

    def _rulings(self) -> Plain:
        return {"rule": manual.index("referee") | {"undo": _UNDO}} if self._is_referee else {}

    def _command(self, seat: str, command_type: str, fields: Plain, game: str) -> Plain:
        its_seat = manual.schema_of(command_type)["x-seat"]
        played, command = self._games.to_change(game), fields | {"command_type": command_type}
        if its_seat == "referee" and not self._is_referee:
            cause = "That is a referee's command, and this is the player's seat."
            raise Mistake(cause, played.seat.remedies().likeliest())
        if its_seat != seat:
            cause = f"That is a {its_seat}'s command. Send it with `{'act' if seat == 'referee' else 'rule'}`."
        elif fields.get("command_type", command_type) != command_type:
            cause = "`fields` has a different command_type. Give just one."
        else:
            return _after(played, [played.seat.send(command)])
        raise Mistake(cause, played.seat.remedies().nearest(played.seat.with_ids(command)))


def _choose(game: OpenGame, path: Sequence[str], confirmed: bool) -> Plain:
    menu = game.seat.menu(path[:-1])
    choice = next((one for one in menu["choices"] if one["id"] == path[-1]), None)
    if not choice:
        cause = f"There is no such choice now. These are the ids: {menu_in_brief(menu).get('choices')}."
        raise Mistake(cause, game.seat.remedies().likeliest())
    if "refused" in choice:
        raise Mistake(f"Refused, at no cost: {choice['refused']}", game.seat.remedies().likeliest())
    if "choices" in choice:
        return menu_in_brief(game.seat.menu(path))
    if "ask" in choice and not confirmed:
        raise Mistake(f"Nothing was done. {choice['ask']}", Call("act", {"choice": path, "confirm": True}))
    return _after(game, [game.seat.send(choice["command"]) if "command" in choice else game.seat.run(choice["errand"])])


def _room(seat: Seat, name: str) -> Plain:
    try:
        return seat.ask("room", area=name)
    except TenfootError as unknown:
        raise Mistake(f"{unknown}.", Call("show", {"what": "rooms"})) from unknown


def _undo(game: OpenGame, fields: Plain) -> Plain:
    calls = fields.get("calls", 1)
    if fields.keys() - {"calls"} or type(calls) is not int or calls < 1:
        raise Mistake(
            "Nothing was done. `undo` takes only a number of `calls`.", Call("options", {"command_type": "undo"})
        )
    undone = game.undo(calls)
    return _stored(game, {"undone": list(dict.fromkeys(undone))} | game.look())


def _begun(game: OpenGame) -> Plain:
    return _stored(game, game.look()) | {"autosave": game.autosave}


def _after(game: OpenGame, replies: Sequence[Plain]) -> Plain:
    return _stored(game, game.after(replies))


def _stored(game: OpenGame, seen: Plain) -> Plain:
    try:
        game.store()
    except OSError as error:
        # The command took effect, so an error reply would invite the model to send it twice.
        seen["not_saved"] = f"This happened, but the game could not be saved: {error.strerror}."
    return seen


def _landmarks(level: Plain) -> Plain:
    return {name: value for name, value in level.items() if name not in ("cells", "cells_stood_on", "edges")}
