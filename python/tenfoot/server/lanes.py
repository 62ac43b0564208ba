"""Threads for work that needs the database, shared fairly among visitors."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import TypeVar
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

from . import database
from .errors import unavailable

T = TypeVar("T")


class Lane:
    """Those who wait for it hold no thread. An address has at most half of it, and queues behind itself for more."""

    def __init__(self, threads: int) -> None:
        self._threads = asyncio.Semaphore(threads)
        self._share = max(threads // 2, 1)
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, address: str, work: Callable[[], T]) -> T:
        share = self._shares.setdefault(address, asyncio.Semaphore(self._share))
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(database.WAIT_SECONDS):
                    await held.enter_async_context(share)
                    await held.enter_async_context(self._threads)
            except TimeoutError:
                raise unavailable("the server or its database is busy") from None
            return await run_in_threadpool(work)
