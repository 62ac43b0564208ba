"""Tokens. Each has 256 random bits, so a plain SHA-256 is enough to store one safely."""

import hashlib
import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

_SHORTEST_OPERATOR_TOKEN = 20


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def matches(token: str, stored: str) -> bool:
    return hmac.compare_digest(digest(token), stored)


def operator_token(file: Path) -> str:
    """The token in `file`, which the first start makes, readable by its owner alone."""
    if not file.exists():
        with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft:
            print(new_token(), file=draft, flush=True)
            os.fsync(draft.fileno())
            # Of two first starts, one wins and both read its token.
            with suppress(FileExistsError):
                file.hardlink_to(draft.name)
    token = file.read_text(encoding="utf-8-sig", errors="replace").strip()
    if len(token) < _SHORTEST_OPERATOR_TOKEN or not (token.isascii() and token.isprintable()):
        raise ValueError(f"{file}: expected one line of {_SHORTEST_OPERATOR_TOKEN} or more ASCII characters")
    return token
