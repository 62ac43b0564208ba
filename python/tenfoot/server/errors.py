"""Every failure has the line protocol's shape, `{"error": {"kind", "message"}}`, and a status that fits its kind."""

import logging
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from msgspec import json
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from .. import LimitError, MalformedError, TenfootError

STATUSES = {
    "malformed": 400,
    "unauthorised": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "stale_revision": 409,
    "request_id_reused": 409,
    "limit": 413,
    "unknown_command": 422,
    "content_validation": 422,
    "too_many": 429,
    "unavailable": 503,
}
_LONGEST_MESSAGE = 4_000


class Refusal(HTTPException):
    def __init__(self, kind: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(STATUSES[kind], message, headers)
        self.kind = kind

    def response(self) -> Response:
        # The message may quote a client's text, which need be neither short nor valid Unicode.
        message = self.detail[:_LONGEST_MESSAGE].encode(errors="replace").decode()
        body = json.encode({"error": {"kind": self.kind, "message": message}})
        return Response(body, self.status_code, self.headers, "application/json")


def unavailable(cause: str) -> Refusal:
    return Refusal("unavailable", f"{cause}; send the same request again", {"Retry-After": "1"})


def _of_validation(error: RequestValidationError) -> Refusal:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return Refusal("malformed", f"the body is not JSON: {first['ctx']['error']} at character {first['loc'][1]}")
    if isinstance(error.body, bytes):
        return Refusal("malformed", "expected the header Content-Type: application/json")
    faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:10])
    return Refusal("content_validation", "; ".join(faults))


def _refusal_of(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            kind = {HTTPStatus.NOT_FOUND: "not_found", HTTPStatus.METHOD_NOT_ALLOWED: "wrong_method"}
            return Refusal(kind.get(HTTPStatus(error.status_code), "malformed"), error.detail, error.headers)
        case RequestValidationError():
            return _of_validation(error)
        case ClientDisconnect():
            return Refusal("malformed", "the body was cut short")
        case MalformedError():
            return Refusal("malformed", str(error))
        case LimitError():
            return Refusal("limit", str(error))
        case TenfootError():
            return Refusal("content_validation", str(error))
    logging.getLogger(__name__).error("The database failed: %s", error)
    return unavailable("the database is not answering, or cannot be written to")


async def _respond(_request: Request, error: Exception) -> Response:
    return _refusal_of(error).response()


def handle_errors(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, TenfootError, ClientDisconnect, DBAPIError, PoolTimeoutError):
        app.add_exception_handler(kind, _respond)
