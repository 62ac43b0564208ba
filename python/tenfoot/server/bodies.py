"""The bodies of requests and replies. The engine reads and describes its own parts of them."""

import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

from .errors import STATUSES
from .limits import LIST_LENGTH, NAME_LENGTH

LAST_REVISION = 2**31 - 2


def engines(subject: str) -> dict[str, str]:
    """Stands for one of the engine's schemas, until `openapi.py` puts that in its place."""
    return {"x-engine": subject}


Command = Annotated[dict[str, Any], WithJsonSchema(engines("commands"))]
Declaration = Annotated[dict[str, Any], WithJsonSchema(engines("commands.BattleDeclaration"))]
_IN_ENGLISH = {"type": "object", "required": ["line"], "properties": {"line": {"type": "string"}}}
Event = Annotated[dict[str, Any], WithJsonSchema({"allOf": [engines("events"), _IN_ENGLISH]})]
PlayerView = Annotated[dict[str, Any], WithJsonSchema(engines("view"))]
RefereeView = Annotated[dict[str, Any], WithJsonSchema(engines("referee_view"))]
Menu = Annotated[dict[str, Any], WithJsonSchema(engines("choices.Menu"))]
Errand = Annotated[dict[str, Any], WithJsonSchema(engines("choices.Errand"))]
Passage = Annotated[dict[str, Any], WithJsonSchema(engines("choices.Passage"))]
PartyDocument = Annotated[dict[str, Any], WithJsonSchema(engines("party"))]
Rules = Annotated[dict[str, Any], WithJsonSchema(engines("rules"))]
SAVE = engines("save")
Save = Annotated[dict[str, Any], WithJsonSchema(SAVE)]

Revision = Annotated[int, Field(ge=0, le=LAST_REVISION, description="How many commands and errands it has accepted.")]
AdventureId = Annotated[str | None, Field(description="An offer's. By default, the first.")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _has_few_fields(cls, body: object) -> object:
        """Pydantic would report each unknown one, while every other request waited."""
        if isinstance(body, dict) and len(body) > LIST_LENGTH:
            raise ValueError(f"past the limit of {LIST_LENGTH:,} entries")
        return body


class NewParty(Request):
    adventure_id: AdventureId = None
    classes: list[Annotated[str, Field(max_length=64)]] = Field(
        [], max_length=12, description="A class id for each member. By default, a balanced party."
    )
    level: int | None = Field(None, ge=1, le=36, description="By default, one that suits the adventure.")


class Answer(Request):
    pick: str = Field(max_length=NAME_LENGTH, description="The id of a choice.")
    name: str = Field("", max_length=NAME_LENGTH, description="What was typed for it.")


class Mustering(Request):
    adventure_id: AdventureId = None
    seed: int = Field(ge=0, lt=2**64, description="For the party's dice alone. Keep it until the party is complete.")
    answers: list[Answer] = Field([], max_length=LIST_LENGTH, description="The value of each choice so far.")


class NewDungeon(Request):
    rooms: int = Field(20, ge=5, le=75)
    level: int = Field(1, ge=1, le=14, description="The party's.")
    day: datetime.date | None = Field(None, strict=False, description="In place of those: the dungeon of that day.")


class Seat(Request):
    id: str = Field(pattern=r"^[0-9a-f]{24}$")
    token: str = Field(pattern=r"^[A-Za-z0-9_-]{1,200}$")


class NewGame(Request):
    adventure_id: AdventureId = None
    party: PartyDocument | str | None = Field(None, description="Or character lines. By default, one is rolled.")
    veterans: Seat | None = Field(None, description="In place of a party: a game whose living are in town or have won.")
    rules: Rules | None = None
    seed: Annotated[int, Field(ge=0)] | Annotated[str, Field(pattern=r"^[0-9]{1,39}$")] | None = Field(
        None, description="Needs the operator's token. By default, 128 random bits."
    )


class Preview(Request):
    query: Literal["preview_tactical_declaration", "preview_tactical_turn", "preview_tactical_area", "choices"]
    character_id: str | None = Field(None, description="Whose turn.")
    action: dict[str, Any] | None = Field(None, description="Whose area: that of a take_tactical_action.")
    path: list[str] | None = Field(None, max_length=16, description="The ids that lead to a menu that aims.")
    aim: list[int] | None = Field(None, min_length=2, max_length=2, description="The square at which it does.")


class Trial(Request):
    command: Command


class Order(Request):
    command: Command | None = None
    errand: Errand | str | None = Field(None, description="In place of a command. All that it does is one revision.")
    revision: Revision = Field(description="That of the game as the sender last saw it. Any other is refused.")
    request_id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")] | None = Field(
        None, description="Unique in the game. A request that is sent again with it gets its first reply again."
    )

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if (self.command is None) == (self.errand is None):
            raise ValueError("expected a command or an errand, and not both")
        return self


class Offer(BaseModel):
    id: str
    name: str
    description: str
    hooks: list[str]


class Spell(BaseModel):
    name: str
    list: str
    level: int


class Catalog(BaseModel):
    classes: dict[str, str] = Field(description="Names by id.")
    spells: dict[str, Spell] = Field(description="By id.")
    wares: dict[str, str] = Field(description="The names of what shops sell, by id.")
    pictures: dict[str, str] = Field(description="Of monsters' families, things and classes.")


class Muster(BaseModel):
    menu: Menu | None = Field(None, description="The next question.")
    party: PartyDocument | None = Field(None, description="Once there are no more.")


class Seats(BaseModel):
    id: str
    revision: Revision
    player_token: str
    referee_token: str | None = Field(description="Only for the operator.")
    warnings: list[str] = Field([], description="Unknown fields of the party or the save, which the game goes without.")


class RefereeSeat(BaseModel):
    referee_token: str


class Rejection(BaseModel):
    code: str
    params: dict[str, Any]
    line: str = Field(description="In English.")


class Verdict(BaseModel):
    accepted: bool
    rejections: list[Rejection]
    needs_referee: bool = Field(False, description="It would only tell a referee what was tried.")
    warnings: list[str] = Field([], description="Fields that were ignored.")


class Happening(BaseModel):
    """What came of one accepted command or errand. Each event also has a `line` of English."""

    revision: Revision
    events: list[Event]
    news: list[Passage] = Field(description="What is worth telling the players, in paragraphs.")


class Outcome(Happening):
    accepted: bool
    stopped: str | None = Field(None, description="Why an errand ended.")
    rejections: list[Rejection]
    warnings: list[str] = Field([], description="Fields that were ignored.")


class Legal(BaseModel):
    commands: list[Command] = Field(description="Ready to send. In battle, whole rounds.")
    declarations: dict[str, list[Declaration]] = Field(description="In battle, one from each list makes a round.")
    needs_referee: list[Command | Declaration] = Field([], description="Those that only tell a referee what was tried.")


class Table(BaseModel):
    """What the players know and every move that they can make, at one revision."""

    revision: Revision
    seat: Literal["player", "referee"]
    view: PlayerView
    legal: Legal


class Screen(BaseModel):
    """All that a front end shows, at one revision."""

    revision: Revision
    seat: Literal["player", "referee"]
    view: PlayerView
    menus: list[Menu] = Field(description="The guide's first menu, and each along the path that can still be opened.")
    news: list[list[Passage]] = Field(description="Of each revision that has any. With no `after`, the opening too.")
    told: Revision = Field(description="How far the news goes. If it is short of the revision, ask again after it.")


class Cause(BaseModel):
    kind: str = Field(json_schema_extra={"enum": list(STATUSES)})
    message: str


class Failure(BaseModel):
    error: Cause
