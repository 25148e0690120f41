"""The one route that a failure takes to the user."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

failure_listeners: list[Callable[[BaseException], None]] = []
"""The log listens here, for each SurtitleError as it is made and each other exception that is reported."""


class Fix(Enum):
    """A remedy that a front end offers as a button or a command."""

    CHOOSE_MODEL = auto()
    USE_STARTER = auto()
    USE_FILE = auto()
    GET_SPEECH_MODEL = auto()
    SCREEN_PERMISSION = auto()
    MICROPHONE_PERMISSION = auto()
    GET_READING_PACK = auto()
    CAMERA_PERMISSION = auto()


@dataclass(frozen=True)
class Notice:
    """Something the user should know, in plain sentences."""

    message: str
    fixes: tuple[Fix, ...] = ()


class SurtitleError(Exception):
    """A failure whose message is fit to show as it is."""

    def __init__(self, message: str, *fixes: Fix) -> None:
        super().__init__(message)
        self.notice = Notice(message, fixes)
        report_failure(self)


def report_failure(error: BaseException) -> None:
    for listener in failure_listeners:
        listener(error)


def notice_for(error: Exception) -> Notice:
    if isinstance(error, SurtitleError):
        return error.notice
    report_failure(error)
    if isinstance(error, OSError) and error.strerror:
        return Notice(f"{error.strerror}: {error.filename}" if error.filename else f"{error.strerror}.")
    return Notice(f"Surtitle hit an unexpected fault ({type(error).__name__}: {error}).")
