"""Connections that stall, or crowd others out. Uvicorn itself times out only a silence that follows a reply."""

import asyncio
import logging
import resource
from collections import Counter
from typing import cast

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from .allowances import address_of

PATIENCE_SECONDS = 10.0
LEAST_PROGRESS = 64 << 10
"""The bytes of a body that must arrive in each `PATIENCE_SECONDS`."""
MOST_CONNECTIONS = 2_000
_MOST_UNASKED = 1 << 20
# The database needs some too, and a burst of connections is accepted before any is closed.
_OPEN_FILES = 8_192

# Uvicorn warns of each malformed request, with which a stranger could fill the log.
_LOGGER = logging.getLogger(__name__)
_LOGGER.setLevel(logging.ERROR)


def allow_enough_files() -> None:
    """The usual limit is 1,024. Workers inherit this one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.logger = _LOGGER
        self._address = address_of(self.client)
        self._unasked = 0
        self._start_watch()
        if len(self.connections) > min(MOST_CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2):
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self._received += len(data)
        elif not self._owes_a_request():
            # It was sent ahead of a reply, and would be held in memory however much there was.
            self._unasked += len(data)
            if self._unasked > _MOST_UNASKED:
                return self.transport.abort()
        return super().data_received(data)

    def on_response_complete(self) -> None:
        self._watch.cancel()
        self._start_watch()
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._unsent = 0
        super().resume_writing()

    def _owes_a_request(self) -> bool:
        return self.conn.their_state in (h11.IDLE, h11.SEND_BODY)

    def _start_watch(self) -> None:
        self._received = 0
        self._unsent = self.transport.get_write_buffer_size()
        self._watched_since = self.loop.time()
        self._watch = self.loop.call_later(PATIENCE_SECONDS, self._check)

    def _check(self) -> None:
        if self._unsent:
            stalled = self.transport.get_write_buffer_size() >= self._unsent
        else:
            stalled = self._owes_a_request() and self._received < LEAST_PROGRESS
        if stalled:
            # To close would be to wait until it had read all that is unsent.
            self.transport.abort()
        else:
            self._start_watch()

    def _make_room(self) -> None:
        """Drops some from the address that has most, idlest first. One at a time, a flood would cost too much."""
        others = cast(set[Connection], self.connections)
        held = Counter(one._address for one in others)
        ranked = sorted(others, key=lambda one: (-held[one._address], not one._owes_a_request(), one._watched_since))
        for dropped in ranked[: max(len(ranked) // 50, 1)]:
            others.remove(dropped)
            dropped.transport.abort()
