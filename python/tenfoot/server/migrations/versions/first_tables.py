"""Adventures, games, their origins and their commands: those that an earlier version left, or new ones."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String, UniqueConstraint, inspect, text

from tenfoot.server import unprefixed

revision = "1"
down_revision = None


def upgrade() -> None:
    if unprefixed.are_in(op.get_bind()):
        _rename_tables()
        _give_up_version_table()
    else:
        _create_tables()


def _rename_tables() -> None:
    for table in unprefixed.COLUMNS:
        op.rename_table(table, f"tenfoot_{table}")
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"ALTER INDEX IF EXISTS {table}_pkey RENAME TO tenfoot_{table}_pkey")


def _give_up_version_table() -> None:
    """Any other row is another program's."""
    connection, table = op.get_bind(), unprefixed.VERSION_TABLE
    if inspect(connection).has_table(table):
        op.execute(f"DELETE FROM {table} WHERE version_num = '1'")
        if not connection.scalar(text(f"SELECT count(*) FROM {table}")):
            op.drop_table(table)


def _create_tables() -> None:
    op.create_table(
        "tenfoot_adventures",
        Column("digest", String(64), primary_key=True),
        Column("save", LargeBinary, nullable=False),
    )
    op.create_table(
        "tenfoot_games",
        Column("id", String(32), primary_key=True),
        Column("adventure", String(64), ForeignKey("tenfoot_adventures.digest"), nullable=False),
        Column("player_digest", String(64), nullable=False),
        Column("referee_digest", String(64), nullable=False),
        Column("revision", Integer, nullable=False),
        Column("engine_version", String(64), nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_table(
        "tenfoot_origins",
        Column("game", String(32), ForeignKey("tenfoot_games.id"), primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_table(
        "tenfoot_commands",
        Column("game", String(32), ForeignKey("tenfoot_games.id"), primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("request_id", String(64)),
        Column("command", LargeBinary, nullable=False),
        Column("reply", LargeBinary, nullable=False),
        UniqueConstraint("game", "request_id", name="one_command_a_request"),
    )
