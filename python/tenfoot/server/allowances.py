"""What one address may ask of a worker, over time."""

import ipaddress
import time

from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from .errors import Refusal

_WINDOW_SECONDS = 10


def address_of(client: tuple[str, int] | None) -> str:
    """One household has a whole /64 of IPv6, so that counts as one address."""
    host = client[0] if client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        # A proxy may name a client in any way.
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Allowance:
    def __init__(self, amount: RateLimitItem, limit: str) -> None:
        self._amount = amount
        self._limit = limit
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, address: str, cost: int) -> None:
        """What is refused costs nothing."""
        if not (
            self._limiter.test(self._amount, address, cost=cost) and self._limiter.hit(self._amount, address, cost=cost)
        ):
            wait = self._limiter.get_window_stats(self._amount, address).reset_time - time.time()
            raise Refusal("too_many", f"past the limit of {self._limit}", {"Retry-After": str(max(int(wait), 0) + 1)})


def of_requests(rate: int) -> Allowance:
    return Allowance(RateLimitItemPerSecond(rate * _WINDOW_SECONDS, _WINDOW_SECONDS), f"{rate} requests a second")


def of_storage(megabytes: int) -> Allowance:
    """It is spent in bytes."""
    return Allowance(RateLimitItemPerDay(megabytes << 20), f"{megabytes} MB stored in a day from one address")
