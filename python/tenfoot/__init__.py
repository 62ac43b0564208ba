"""Tenfoot: a deterministic B/X rules engine and dungeon-crawl framework.

Commands are in `tenfoot.commands`, events in `tenfoot.events`, views in `tenfoot.views`, menus and errands in
`tenfoot.guide`, the parts of adventures and characters in `tenfoot.adventures`, and the rules on their own in
`tenfoot.kernel`.
"""

from . import _core, adventures, commands, events, guide, kernel, views
from .bots import Bot, Table
from .documents import (
    CheckResult,
    Finding,
    Party,
    adventure_document,
    bundled_adventure,
    check,
    draw_maps,
    json_schema,
    load_adventure,
    print_module,
)
from .errors import (
    ContentValidationError,
    ContentWarning,
    Fault,
    LimitError,
    MalformedError,
    ReplayVersionError,
    SaveVersionError,
    TenfootError,
    UnknownFieldWarning,
)
from .generation import Generated, dungeon_of_the_day, generate
from .importing import Imported, import_map
from .kernel import Dice, create_character
from .messages import (
    CommandResult,
    LegalMoves,
    OwnEvent,
    Rejection,
    Report,
    format_message,
    parse_any_event,
    parse_command,
)
from .model import Adventure, Alignment, Character, Command, Direction, Event, Ruleset, SessionMode, Visibility
from .plugins import ActionPolicy, Listener, MonsterAction, MonsterGroup
from .session import Divergence, GameSession, replay
from .simulation import Results, simulate

__version__ = _core.version

__all__ = [
    "ActionPolicy",
    "Adventure",
    "Alignment",
    "Bot",
    "Character",
    "CheckResult",
    "Command",
    "CommandResult",
    "ContentValidationError",
    "ContentWarning",
    "Dice",
    "Direction",
    "Divergence",
    "Event",
    "Fault",
    "Finding",
    "GameSession",
    "Generated",
    "Imported",
    "LegalMoves",
    "LimitError",
    "Listener",
    "MalformedError",
    "MonsterAction",
    "MonsterGroup",
    "OwnEvent",
    "Party",
    "Rejection",
    "ReplayVersionError",
    "Report",
    "Results",
    "Ruleset",
    "SaveVersionError",
    "SessionMode",
    "Table",
    "TenfootError",
    "UnknownFieldWarning",
    "Visibility",
    "adventure_document",
    "adventures",
    "bundled_adventure",
    "check",
    "commands",
    "create_character",
    "draw_maps",
    "dungeon_of_the_day",
    "events",
    "format_message",
    "generate",
    "guide",
    "import_map",
    "json_schema",
    "kernel",
    "load_adventure",
    "parse_any_event",
    "parse_command",
    "print_module",
    "replay",
    "simulate",
    "views",
]
