"""What the operator chooses."""

import msgspec

RATE = 50
STREAMS = 32
STORAGE = 100


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    database: str
    """A SQLAlchemy URL."""
    operator_digest: str
    """The digest of the operator's token."""
    adventures: tuple[str, ...] = ()
    """Files to offer beside the bundled adventure."""
    rate: int = RATE
    """Requests a second from one address to one worker, averaged over ten seconds."""
    streams: int = STREAMS
    """Event streams that one address may hold open on one worker."""
    storage: int = STORAGE
    """Megabytes that one address may have one worker store in a day."""
