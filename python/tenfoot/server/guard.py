"""What every request passes first: the limits on rate and size, and the headers that keep a browser safe."""

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import Refusal

_WINDOW_SECONDS = 10
_LARGEST_BODY_MB = 1
# That route reads its body only once it has seen the operator's token.
_LARGER_BODIES_MB = {"/api/imports": 64}
# A new game takes up room for good, so it counts as this many requests.
_COSTS = {"/api/games": 10}

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    b"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    def __init__(self, app: ASGIApp, rate: int) -> None:
        self._app = app
        self._rate = rate
        self._allowance = RateLimitItemPerSecond(rate * _WINDOW_SECONDS, _WINDOW_SECONDS)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path: str = scope["path"]

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache")
                message["headers"] = [*message["headers"], *_HEADERS, caching]
            await send(message)

        if self._limiter.hit(self._allowance, address_of(scope), cost=_COSTS.get(path, 1)):
            limited = _limited(scope, receive, _LARGER_BODIES_MB.get(path, _LARGEST_BODY_MB))
            return await self._app(scope, limited, send_guarded)
        message = f"past the limit of {self._rate} requests a second"
        refusal = Refusal("too_many", message, {"Retry-After": str(_WINDOW_SECONDS)})
        return await refusal.response()(scope, receive, send_guarded)


def _limited(scope: Scope, receive: Receive, megabytes: int) -> Receive:
    declared = int(Headers(scope=scope).get("content-length", 0))
    received = 0

    def check(size: int) -> None:
        if size > megabytes << 20:
            raise Refusal("limit", f"past the limit of {megabytes} MB for the body of this request")

    async def receive_limited() -> Message:
        nonlocal received
        check(declared)
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    return receive_limited
