"""surtitle.log, which a user can send with a bug report.

Any message may quote a text, a file or a key, so none is ever read here. A failure is told by its class, its error
numbers and the places in the code that led to it.
"""

import faulthandler
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from surtitle.api import errors
from surtitle.storage.paths import Paths

MOST_BYTES = 200_000
_MOST_FRAMES, _MOST_CAUSES = 30, 6
_SECONDS_FOR_THE_LOCK = 2
_STDERR = 2


def start_log() -> None:
    """From now on, this process logs each SurtitleError, each unexpected exception and a native crash."""
    errors.failure_listeners.append(log_error)
    on_main, on_thread, on_unraisable = sys.excepthook, threading.excepthook, sys.unraisablehook

    def logging_first(hook: Any, error: BaseException | None, *arguments: object) -> None:
        if error:
            log_error(error)
        hook(*arguments)

    sys.excepthook = lambda kind, error, trace: logging_first(on_main, error, kind, error, trace)
    threading.excepthook = lambda failure: logging_first(on_thread, failure.exc_value, failure)
    sys.unraisablehook = lambda failure: logging_first(on_unraisable, failure.exc_value, failure)
    with suppress(OSError):
        while (spare := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
            pass  # A stream that was closed is filled, or the log would get its number and all that is printed.
        os.close(spare)
        if not faulthandler.is_enabled():  # It writes only names of files and functions, and line numbers.
            (path := Paths.for_user().log).parent.mkdir(parents=True, exist_ok=True)
            faulthandler.enable(path.open("ab"))


def log_error(error: BaseException) -> None:
    log_event("\n".join(_describe(error)))


def log_event(event: str) -> None:
    """Only for the program's own words. It never raises, and what repeats is written once a minute."""
    with suppress(Exception):
        _append(Paths.for_user().log, event, time.time() // 60)


def read_log() -> str:
    path, parts = Paths.for_user().log, []
    for file in (_older(path), path):
        with suppress(OSError):
            parts.append(file.read_text("utf-8", "replace"))
    return "".join(parts)


def _describe(failure: BaseException) -> Iterator[str]:
    error: BaseException | None = failure
    for depth in range(_MOST_CAUSES):
        if error is None:
            return
        numbers = {name: getattr(error, name, None) for name in ("errno", "winerror", "sqlite_errorcode")}
        facts = [f"{name}={number}" for name, number in numbers.items() if isinstance(number, int)]
        facts += [f"module={error.name}"] if isinstance(error, ImportError) else []
        yield " ".join([f"{'caused by ' * bool(depth)}{type(error).__module__}.{type(error).__qualname__}", *facts])
        if error.__traceback__:
            frames, error = list(traceback.walk_tb(error.__traceback__)), error.__cause__ or error.__context__
        elif not depth:  # It has just been made, and is yet to be raised.
            stack = reversed(list(traceback.walk_stack(None)))
            frames, error = [each for each in stack if each[0].f_globals is not globals()], sys.exception()
        else:
            return
        for frame, line in frames[-_MOST_FRAMES:]:
            yield f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"


@lru_cache(64)
def _append(path: Path, event: str, _minute: float) -> None:
    from filelock import FileLock  # It loads asyncio, which an engine that never fails has no use for.

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S%z')} surtitle {version('surtitle')} [{os.getpid()}]"
    path.parent.mkdir(parents=True, exist_ok=True)
    # A failure is remembered too: Windows waits out the lock's whole time in a folder that is read-only.
    with suppress(OSError), FileLock(f"{path}.lock", _SECONDS_FOR_THE_LOCK), path.open("ab") as file:
        if file.tell() > MOST_BYTES:
            with suppress(OSError):  # Not renamed, because every running process holds it open, ready for a crash.
                _older(path).write_bytes(path.read_bytes())
            file.truncate(0)
        file.write(f"{heading} {event}\n".encode(errors="replace"))


def _older(path: Path) -> Path:
    return path.with_name(f"{path.name}.1")
