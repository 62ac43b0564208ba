"""A running game."""

import copy
import os
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, overload

import msgspec

from . import _core, house_rules
from ._latest import Latest
from ._wire import Json, choose_seed, decode, encode, text_of
from .documents import Party, Source, adventure_of, loaded, party_of, read_source
from .errors import Fault, TenfootError
from .house_rules import HouseRule
from .messages import (
    CommandResult,
    LegalMoves,
    OwnEvent,
    Rejection,
    Report,
    decode_events,
    decode_rejections,
    encode_events,
)
from .model import (
    Adventure,
    AreaPreview,
    Choice,
    Command,
    DeclarationPreview,
    EncounterView,
    Errand,
    Event,
    Menu,
    PartyLocation,
    Placement,
    PlayerView,
    RefereeView,
    Ruleset,
    SessionMode,
    TacticalAction,
    TurnPreview,
    Visibility,
)
from .plugins import ActionPolicy, Listener, callback_for

T = TypeVar("T")

_MODES = {mode.value: mode for mode in SessionMode}


def _log_beside(save: Source) -> bytes:
    log = Path(f"{os.fspath(save)}.log") if isinstance(save, (str, os.PathLike)) else None
    return log.read_bytes() if log and log.is_file() else b""


class Instalment(NamedTuple):
    """Put `log` in a file whose name is the save's and `.log`, and then replace the save."""

    save: bytes
    log: bytes
    """To append; or, if there was no `before`, to replace the file with. Empty while the save has its logs."""
    logged: tuple[int, int] | None
    """To pass as `before` the next time."""


class GameSession:
    """A game, with its logs, listeners and policies. One thread at a time may use it.

    `copy.copy`, `copy.deepcopy` and `pickle` each give another game. A copy keeps the listeners, the policies and the
    house rule, and a pickle, like a save, does not. All of them know the dice to come: to look ahead, use `fork`.
    """

    def __init__(self, engines: _core.Session) -> None:
        """Use `new`, `load` or `restore`."""
        self._session = engines
        self._listeners: list[Listener] = []
        self._policies: dict[str, ActionPolicy] = {}
        self._house_rule: HouseRule | None = None
        self._states: dict[str, dict[str, Any]] = {}
        self._depth = 0
        self._latest = Latest()

    @classmethod
    def new(
        cls,
        party: Party | None,
        adventure: Adventure,
        *,
        seed: int | None = None,
        ruleset: Ruleset | Mapping[str, object] | None = None,
        history: bool = True,
    ) -> "GameSession":
        """A game in town. With no party, a ready one is rolled. Without `history` it keeps no logs."""
        members = party._loaded if party else None
        rules = encode(ruleset) if ruleset else None
        return cls(_core.Session.new(loaded(adventure), members, str(choose_seed(seed)), rules, history))

    @classmethod
    def load(cls, save: Source, log: bytes = b"") -> "GameSession":
        """From a save of Tenfoot's or of osrlib's. An autosave's logs are in `log`, or else in the file beside it."""
        return cls(_core.Session.load(*read_source(save, ""), log or _log_beside(save)))

    @classmethod
    def restore(cls, snapshot: Json, adventure: Adventure, *, history: bool = True) -> "GameSession":
        """From a snapshot that this or an earlier version took of a game of this adventure."""
        return cls(_core.Session.restore(text_of(snapshot), loaded(adventure), history))

    def execute(self, command: Command) -> CommandResult:
        """A move that the rules forbid is rejected. Only a malformed one raises."""
        if not self._listeners:
            return CommandResult(self._session.execute(encode(command)))
        return CommandResult(self._heard(lambda: self._session.execute(encode(command))))

    def answer(self, request: Json, seat: Visibility = Visibility.PLAYER) -> bytes:
        """The reply to one request of the JSON-lines protocol, with a `line` of English on each event and rejection.

        It is safe to pass a stranger's request here from the player's seat. A bad one gets an `error` reply.
        """
        return self._heard(lambda: self._session.answer(text_of(request), seat == Visibility.REFEREE))

    def check(self, command: Command) -> list[Rejection]:
        """Why the command would be refused, if it would. Nothing changes."""
        return decode_rejections(self._session.check(encode(command)))

    def legal(self, *kinds: type[Command] | str) -> LegalMoves:
        """What the players can do now; or, sooner, only of these kinds of command, such as `MoveParty`."""
        return self._latest.legal(self._session, kinds)

    def fork(self, seed: int | None = None) -> "GameSession":
        """A copy whose dice all come from `seed`. It still has every other secret. Its logs start afresh."""
        self._hand_over_states()
        return self._plugged_into(self._session.fork(str(choose_seed(seed))))

    def sample(self, seed: int | None = None) -> "GameSession":
        """One way that the open encounter might really be, going only by what the players know.

        It is in a plain room, with new dice and hit points rolled afresh, and has the house rule but no listener or
        policy. It is for playing out, and not for saving.
        """
        sample = GameSession(self._session.sample(str(choose_seed(seed))))
        sample.set_house_rule(self._house_rule)
        return sample

    def preview_tactical_declaration(self) -> DeclarationPreview:
        """On a grid, what could be declared for the coming round. Each preview raises if it would be refused."""
        return self._preview(DeclarationPreview, {"query": "preview_tactical_declaration"})

    def preview_tactical_turn(self, character_id: str) -> TurnPreview:
        """Where the member can go, whom they can hit and on what roll, and all else that they could do."""
        return self._preview(TurnPreview, {"query": "preview_tactical_turn", "character_id": character_id})

    def preview_tactical_area(self, action: TacticalAction) -> AreaPreview:
        """The squares that a spell or an item would cover, and whom it would catch."""
        return self._preview(AreaPreview, {"query": "preview_tactical_area", "action": action})

    def _preview(self, kind: type[T], query: object) -> T:
        reply = msgspec.json.decode(self._asked(query), type=dict[str, msgspec.Raw])
        if "preview" not in reply:
            raise TenfootError(" ".join(one["line"] for one in msgspec.json.decode(reply["rejections"])))
        preview: T = decode(bytes(reply["preview"]), kind)
        return preview

    def choices(self, *path: str, depth: int = 1) -> Menu:
        """The guide's menu for this moment; or, by the ids of the choices that lead to it, one within it."""
        menu: Menu = decode(self._asked({"query": "choices", "path": path, "depth": depth}), Menu)
        return menu

    def choose(self, choice: Choice | Errand | str) -> Report:
        """Does what one of the guide's choices says, or runs an errand such as `"explore"`."""
        if isinstance(choice, Choice):
            return Report(self._asked(choice.command or {"errand": choice.errand}))
        return Report(self._asked({"errand": choice}))

    def undo(self, commands: int = 1) -> None:
        """Takes back so many, with all that they set off and the dice that they rolled. Not a game with listeners."""
        self._asked({"undo": commands}, Visibility.REFEREE)

    def add_adventure(self, adventure: Adventure, key: str = "", placement: Placement | None = None) -> None:
        """Adds one to the campaign. A game of one adventure becomes a campaign. The logs start afresh."""
        document = msgspec.Raw(loaded(adventure).document())
        request = {"campaign": "add_adventure", "adventure": document, "key": key, "placement": placement}
        self._asked(request, Visibility.REFEREE)

    def place_adventure(self, key: str, placement: Placement) -> None:
        """Moves one of the campaign's that has not been opened. The logs start afresh."""
        self._asked({"campaign": "place_adventure", "key": key, "placement": placement}, Visibility.REFEREE)

    def _asked(self, request: object, seat: Visibility = Visibility.PLAYER) -> bytes:
        reply = self.answer(encode(request), seat)
        if reply.startswith(b'{"error":'):
            raise TenfootError(msgspec.json.decode(reply)["error"]["message"])
        return reply

    def route(self, to: PartyLocation | Literal["home", "unexplored"]) -> Iterator[Command]:
        """The way across the party's own map. Execute each command before asking for the next.

        It goes round locks and gates, and ends when the party is there, is no longer exploring, or knows no way.
        """
        atlas = _core.Atlas()
        place = None if isinstance(to, str) else encode(to)
        while self.mode == SessionMode.EXPLORING and (step := atlas.step(self._session, place, to == "home")):
            yield decode(step, Command)

    @overload
    def view(self, visibility: Literal[Visibility.PLAYER] = ...) -> PlayerView: ...
    @overload
    def view(self, visibility: Literal[Visibility.REFEREE]) -> RefereeView: ...
    def view(self, visibility: Visibility = Visibility.PLAYER) -> PlayerView | RefereeView:
        """All that the players know; or the whole state."""
        if visibility == Visibility.REFEREE:
            whole: RefereeView = decode(self._session.referee_view(), RefereeView)
            return whole
        return self._latest.view(self._session)

    @property
    def mode(self) -> SessionMode:
        return _MODES[self._session.mode()]

    @property
    def clock_rounds(self) -> int:
        return self._session.clock()

    @property
    def encounter(self) -> EncounterView | None:
        """That part of the player view, which is much quicker to get than the whole."""
        return self._session.encounter()

    @property
    def party(self) -> Party:
        """The members as they now stand, with their items' secrets, fit to start another adventure."""
        return party_of(self._session.party())

    @property
    def adventure(self) -> Adventure:
        return adventure_of(self._session.adventure())

    @property
    def command_log(self) -> list[Command]:
        commands: list[Command] = decode(self._session.command_log(), list[Command])
        return commands

    @property
    def event_log(self) -> list[Event | OwnEvent]:
        return decode_events(self._session.event_log())

    def format_message(self, message: Event | OwnEvent | Rejection) -> str:
        """One line of English, with names in place of ids."""
        return self._session.tell(encode(message))

    def narrate(self, result: CommandResult, audience: Visibility = Visibility.PLAYER) -> list[str]:
        """A line for each rejection, and for each event that the audience may see."""
        seen = [one for one in result.events if one.visibility in (Visibility.PLAYER, audience)]
        return [*map(self.format_message, result.rejections), *filter(None, map(self.format_message, seen))]

    def draw_map(self, *, svg: bool = False) -> str:
        """The party's map of the level that it is on; empty in town."""
        return self._session.map(svg)

    def save(self, *, history: bool = True) -> bytes:
        """A document that holds the game, its adventure and, unless told not to, its logs."""
        self._hand_over_states()
        return self._session.save(history)

    def instalment(self, before: tuple[int, int] | None = None) -> Instalment:
        """A way to save after every move that costs no more in a long game than in a short one."""
        self._hand_over_states()
        return Instalment(*self._session.instalment(before))

    def snapshot(self) -> bytes:
        """The state alone, whose size depends on neither the adventure nor the logs."""
        self._hand_over_states()
        return self._session.snapshot()

    def compact(self) -> None:
        """Forgets the logs, so that a replay starts from here."""
        self._session.compact()

    def add_listener(self, listener: Listener) -> None:
        """Listeners are heard in the order added, after the adventure's own triggers. Add them again after a load."""
        key, session = listener.key, weakref.ref(self)

        # The garbage collector cannot see the engine's references, so it is given no strong one.
        def hear(events: bytes) -> bytes:
            game = session()
            assert game is not None
            own = next(one for one in game._listeners if one.key == key)
            return encode_events(own.hear(game, decode_events(events), game._states[key]) or ())

        self._session.add_listener(key, hear)
        self._states[key] = msgspec.json.decode(self._session.listener_state()).get(key, {})
        self._listeners.append(listener)

    def listener_state(self, key: str) -> dict[str, Any]:
        """That of a listener which has been added."""
        return self._states[key]

    def set_policy(self, policy: ActionPolicy | None, group_id: str = "") -> None:
        """For one group, or for every group that has none of its own. `None` restores the default."""
        self._session.set_policy(group_id, None if policy is None else callback_for(policy))
        self._policies.pop(group_id, None)
        if policy is not None:
            self._policies[group_id] = policy

    def set_house_rule(self, rule: HouseRule | None) -> None:
        """Gives it a say in every attack. `None` ends that. A save has only its name, so set it again after a load."""
        self._session.set_house_rule(house_rules.callback_for(rule))
        self._house_rule = rule

    def _heard(self, work: Callable[[], T]) -> T:
        """Does something that listeners may hear, and puts their state back if it raises."""
        before = copy.deepcopy(self._states) if self._depth == 0 else None
        self._depth += 1
        try:
            return work()
        except BaseException:
            if before is not None:
                self._states = before
            raise
        finally:
            self._depth -= 1

    def _hand_over_states(self) -> None:
        for key, state in self._states.items():
            self._session.set_listener_state(key, encode(state))

    def _plugged_into(self, engines: _core.Session) -> "GameSession":
        other = GameSession(engines)
        for listener in self._listeners:
            other.add_listener(listener)
        for group_id, policy in self._policies.items():
            other.set_policy(policy, group_id)
        if self._house_rule:
            other.set_house_rule(self._house_rule)
        return other

    def __copy__(self) -> "GameSession":
        self._hand_over_states()
        return self._plugged_into(self._session.copy())

    def __deepcopy__(self, memo: object) -> "GameSession":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return GameSession.load, (self.save(),)

    def __repr__(self) -> str:
        return f"<GameSession: {self.mode}, round {self.clock_rounds}>"


def events_of(session: GameSession, command: Command) -> list[Event | OwnEvent]:
    """Executes one whose refusal would be the program's mistake."""
    result = session.execute(command)
    if faults := [Fault(session.format_message(one), code=one.code) for one in result.rejections]:
        raise TenfootError(" ".join(fault.message for fault in faults), faults)
    return result.events


class Divergence(NamedTuple):
    """Where a replay first went differently."""

    position: int
    command: str
    cause: str


def replay(save: Source, policies: Iterable[ActionPolicy | HouseRule] = ()) -> Divergence | None:
    """Plays a save's log again: `None` if it leads to the same game. Another version's is a `ReplayVersionError`.

    It needs each policy and house rule that the game was played with.
    """
    given = list(policies)
    tactics = [callback_for(one) for one in given if not isinstance(one, HouseRule)]
    rules = [house_rules.callback_for(one) for one in given if isinstance(one, HouseRule)]
    found = _core.replay(read_source(save, "")[0], _log_beside(save), tactics, rules)
    return Divergence(*found) if found else None
