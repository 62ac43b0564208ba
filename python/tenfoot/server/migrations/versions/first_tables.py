"""Adventures, games, their origins and their commands."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "adventures",
        Column("digest", String(64), primary_key=True),
        Column("save", LargeBinary, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("adventure", String(64), ForeignKey("adventures.digest"), nullable=False),
        Column("player_digest", String(64), nullable=False),
        Column("referee_digest", String(64), nullable=False),
        Column("revision", Integer, nullable=False),
        Column("engine_version", String(64), nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_table(
        "origins",
        Column("game", String(32), ForeignKey("games.id"), primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_table(
        "commands",
        Column("game", String(32), ForeignKey("games.id"), primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("request_id", String(64)),
        Column("command", LargeBinary, nullable=False),
        Column("reply", LargeBinary, nullable=False),
        UniqueConstraint("game", "request_id", name="one_command_a_request"),
    )
