"""What is raised for input that makes no sense. A move that the rules forbid is a `Rejection` instead."""

import warnings
from collections.abc import Sequence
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
    """Something in a document that was ignored."""


def warn(message: str) -> None:
    warnings.warn(message, ContentWarning, stacklevel=3)
