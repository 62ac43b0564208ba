"""Tenfoot: a deterministic B/X rules engine and dungeon-crawl framework.

Commands are in `tenfoot.commands`, events in `tenfoot.events`, views in `tenfoot.views`, menus and errands in
`tenfoot.guide`, the parts of adventures and characters in `tenfoot.adventures`, and the rules on their own in
`tenfoot.kernel`. `tenfoot.gym` has environments for programs that learn.
"""

from . import _core, adventures, battle, commands, encounter, events, guide, kernel, views
from .bots import Bot, Table
from .documents import (
    CheckResult,
    Finding,
    Party,
    adventure_document,
    ask,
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
from .house_rules import HouseRule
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
from .model import (
    Adventure,
    Alignment,
    AttackStep,
    Character,
    Command,
    ContentPack,
    DamageStep,
    Direction,
    Event,
    HouseRuling,
    Ruleset,
    SessionMode,
    Visibility,
)
from .packs import apply_pack, load_pack, pack_document, with_content
from .plugins import ActionPolicy, Listener, MonsterAction, MonsterGroup, NpcPartyPolicy, ScriptedPolicy
from .session import Divergence, GameSession, replay
from .simulation import Results, simulate

__version__ = _core.version

__all__ = [
    "ActionPolicy",
    "Adventure",
    "Alignment",
    "AttackStep",
    "Bot",
    "Character",
    "CheckResult",
    "Command",
    "CommandResult",
    "ContentPack",
    "ContentValidationError",
    "ContentWarning",
    "DamageStep",
    "Dice",
    "Direction",
    "Divergence",
    "Event",
    "Fault",
    "Finding",
    "GameSession",
    "Generated",
    "HouseRule",
    "HouseRuling",
    "Imported",
    "LegalMoves",
    "LimitError",
    "Listener",
    "MalformedError",
    "MonsterAction",
    "MonsterGroup",
    "NpcPartyPolicy",
    "OwnEvent",
    "Party",
    "Rejection",
    "ReplayVersionError",
    "Report",
    "Results",
    "Ruleset",
    "SaveVersionError",
    "ScriptedPolicy",
    "SessionMode",
    "Table",
    "TenfootError",
    "UnknownFieldWarning",
    "Visibility",
    "adventure_document",
    "adventures",
    "apply_pack",
    "ask",
    "battle",
    "bundled_adventure",
    "check",
    "commands",
    "create_character",
    "draw_maps",
    "dungeon_of_the_day",
    "encounter",
    "events",
    "format_message",
    "generate",
    "guide",
    "import_map",
    "json_schema",
    "kernel",
    "load_adventure",
    "load_pack",
    "pack_document",
    "parse_any_event",
    "parse_command",
    "print_module",
    "replay",
    "simulate",
    "views",
    "with_content",
]
