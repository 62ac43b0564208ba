"""The tables as they are now. A change here needs a migration in migrations/versions."""

import zlib

from sqlalchemy import (
    Column,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    TypeDecorator,
    UniqueConstraint,
)


class Deflated(TypeDecorator[bytes]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and zlib.compress(value, 1)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and zlib.decompress(value)


# The database may be shared with other programs, which may use Alembic too.
PREFIX = "tenfoot_"
VERSION_TABLE = PREFIX + "version"

metadata = MetaData()

# Each adventure once, inside a save, since a save is what every later engine promises to open.
adventures = Table(
    PREFIX + "adventures",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("save", Deflated, nullable=False),
)

# The present state, which is all that playing on needs.
games = Table(
    PREFIX + "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("adventure", String(64), ForeignKey(adventures.c.digest), nullable=False),
    Column("player_digest", String(64), nullable=False),
    Column("referee_digest", String(64), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("engine_version", String(64), nullable=False),
    Column("snapshot", Deflated, nullable=False),
)

# Where a replay can start: the game's first state, and the one at which each later engine took it over.
origins = Table(
    PREFIX + "origins",
    metadata,
    Column("game", String(32), ForeignKey(games.c.id), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("snapshot", Deflated, nullable=False),
)

# Every accepted command, under the revision that it led to, with the reply as the referee sees it.
commands = Table(
    PREFIX + "commands",
    metadata,
    Column("game", String(32), ForeignKey(games.c.id), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("request_id", String(64)),
    Column("command", LargeBinary, nullable=False),
    Column("reply", Deflated, nullable=False),
    UniqueConstraint("game", "request_id", name="one_command_a_request"),
)
