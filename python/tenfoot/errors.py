"""What is raised for input that makes no sense. A move that the rules forbid is a `Rejection` instead."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Fault(NamedTuple):
    """One thing wrong with a document or a command. `line` is 0 if it did not come from text."""

    message: str
    path: str = ""
    suggestion: str = ""
    code: str = ""
    file: str = ""
    line: int = 0
    column: int = 0


class TenfootError(Exception):
    """The base of them all."""

    def __init__(self, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = list(faults) or [Fault(message)]


class ContentValidationError(TenfootError):
    """A document, command or event that breaks its schema, or refers to what does not exist."""


class MalformedError(ContentValidationError):
    """Text that is not JSON."""


class LimitError(ContentValidationError):
    """Input past a stated limit."""


class SaveVersionError(TenfootError):
    """A document that a newer version wrote."""


class ReplayVersionError(TenfootError):
    """A log that another version of the engine recorded."""


class ContentWarning(UserWarning):
    """Something in a document that is doubtful, or was ignored."""


class UnknownFieldWarning(ContentWarning):
    """A field that Tenfoot does not know. The game is played without it, and may not be what its author meant."""


_unknown_fields: ContextVar[list[str] | None] = ContextVar("unknown_fields", default=None)


@contextmanager
def noting_unknown_fields() -> Iterator[list[str]]:
    """Lists this thread's `UnknownFieldWarning`s too, for a program whose user would not see them."""
    noted: list[str] = []
    token = _unknown_fields.set(noted)
    try:
        yield noted
    finally:
        _unknown_fields.reset(token)


def warn(message: str, of_unknown_field: bool) -> None:
    if of_unknown_field and (noted := _unknown_fields.get()) is not None:
        noted.append(message)
    warnings.warn(message, UnknownFieldWarning if of_unknown_field else ContentWarning, stacklevel=3)
