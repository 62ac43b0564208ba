"""The tables of versions up to 1.0.0, whose names were those that any program might use."""

from sqlalchemy import Connection, inspect

VERSION_TABLE = "alembic_version"
COLUMNS = {
    "adventures": {"digest", "save"},
    "games": {"id", "adventure", "player_digest", "referee_digest", "revision", "engine_version", "snapshot"},
    "origins": {"game", "revision", "snapshot"},
    "commands": {"game", "revision", "request_id", "command", "reply"},
}


def are_in(connection: Connection) -> bool:
    """They are known by their columns, since another program's may have the same names and the same revision."""
    database = inspect(connection)
    return all(
        database.has_table(table) and {column["name"] for column in database.get_columns(table)} >= columns
        for table, columns in COLUMNS.items()
    )
