"""What every request passes first: the limits on rate and size, and the headers that keep a browser safe."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import allowances
from .errors import Refusal

_LARGEST_BODY_MB = 1
# That route reads its body only once it has seen the operator's token.
_LARGER_BODIES_MB = {"/api/imports": 64}
# These are much more work than most, so each counts as this many requests.
_COSTS = {"/api/dungeons": 50, "/api/games": 10, "/openapi.json": 10}
# And a body counts as one more for each so many bytes.
_BYTES_A_REQUEST = 16 << 10

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    b"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class Guard:
    def __init__(self, app: ASGIApp, rate: int) -> None:
        self._app = app
        self._requests = allowances.of_requests(rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path: str = scope["path"]

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache")
                message["headers"] = [*message["headers"], *_HEADERS, caching]
            await send(message)

        address = allowances.address_of(scope.get("client"))
        try:
            self._requests.spend(address, _COSTS.get(path, 1))
        except Refusal as refusal:
            return await refusal.response()(scope, receive, send_guarded)
        return await self._app(scope, self._limited(scope, receive, address), send_guarded)

    def _limited(self, scope: Scope, receive: Receive, address: str) -> Receive:
        megabytes = _LARGER_BODIES_MB.get(scope["path"], _LARGEST_BODY_MB)
        declared = int(Headers(scope=scope).get("content-length", 0))
        received = 0

        def check(size: int) -> None:
            if size > megabytes << 20:
                raise Refusal("limit", f"past the limit of {megabytes} MB for the body of this request")

        async def receive_limited() -> Message:
            nonlocal received
            check(declared)
            message = await receive()
            paid = received // _BYTES_A_REQUEST
            received += len(message.get("body", b""))
            check(received)
            if (owed := received // _BYTES_A_REQUEST - paid) and scope["path"] not in _LARGER_BODIES_MB:
                self._requests.spend(address, owed)
            return message

        return receive_limited
