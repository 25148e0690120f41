"""The Python API, on the caller's side.

The work is done in a process of its own. So Qt starts on a main thread whichever thread calls, and the caller's own
Qt, if it has one, never meets ours.
"""

import os
import sys
import threading
import warnings
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeAlias

from surtitle.api import SurtitleError, msg
from surtitle.engines.worker import Worker
from surtitle.engines.worker_main import Ended

_AnyPath: TypeAlias = str | os.PathLike[str]
_SECONDS_TO_END = 10


class SurtitleWarning(UserWarning):
    """Something was left untranslated or looks wrong, but there is a result."""


@dataclass(frozen=True)
class TextBlock:
    """A title, a paragraph, a bullet or a cell in a picture."""

    box: tuple[int, int, int, int]
    """x, y, width and height, in pixels."""
    source: str
    translation: str


@dataclass(frozen=True)
class Reply:
    result: Any
    error: str | None
    remarks: list[str]


class Session:
    """Translates with the user's settings, glossary and memory, and keeps the model loaded between calls.

    `model` is an installed model's id, a GGUF file or a translator plugin's name; the default is the app's.
    `glossary` is a file of terms to use on top of the stored ones. Both are checked by the first call.

    In each method, `to` and `source` are language codes, and without `source` the language is detected.
    Failures raise SurtitleError. Any thread may call; the calls take turns.
    """

    def __init__(self, *, model: _AnyPath | None = None, glossary: _AnyPath | None = None) -> None:
        is_file = model is not None and Path(model).suffix.lower() == ".gguf"
        self._choices = (model and os.fspath(_absolute(model) if is_file else model), glossary and _absolute(glossary))
        self._worker = Worker("surtitle.app.session_worker:serve", use_gpu=True)
        weakref.finalize(self, _end, self._worker)
        self._lock = threading.Lock()

    def translate_text(self, text: str, *, to: str, source: str | None = None) -> str:
        """Translates line by line, and keeps the line ends."""
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        translation: str = self._call("text", to, source, text)
        return translation

    def translate_image(
        self,
        path: _AnyPath,
        *,
        to: str,
        source: str | None = None,
        output: _AnyPath | None = None,
        find_slide: bool = False,
    ) -> list[TextBlock]:
        """Returns the text in reading order. With `output`, also saves the picture with the translations drawn in.

        With `find_slide`, only the slide is read if the picture shows one in a call, a browser or an editor.
        """
        blocks: list[TextBlock] = self._call(
            "image", to, source, _absolute(path), output and _absolute(output), find_slide
        )
        return blocks

    def translate_document(
        self, path: _AnyPath, *, to: str, source: str | None = None, output: _AnyPath | None = None, force: bool = False
    ) -> Path:
        """Writes `output`, or name.de.ext beside the original, and returns its path. Only `force` replaces a file."""
        written: Path = self._call("document", to, source, _absolute(path), output and _absolute(output), force)
        return written

    def close(self) -> None:
        """Unloads the model. A later call loads it again."""
        with self._lock:
            _end(self._worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, *request: object) -> Any:
        if getattr(sys, "frozen", False):
            raise SurtitleError("The Python API needs a Python interpreter, so it cannot run in a frozen program.")
        with self._lock:
            try:
                if self._worker.is_running or not isinstance(reply := self._worker.start(None), Ended):
                    self._worker.send((self._choices, *request))
                    reply = self._worker.receive(None)
            except BaseException:  # After Ctrl-C, the next call must not get this one's answer.
                self._worker.close()
                raise
        if isinstance(reply, Ended):
            crash = msg("Surtitle's process ended unexpectedly. The next call starts it again.")
            raise SurtitleError(reply.notice.message if reply.notice else crash)
        for remark in reply.remarks:
            warnings.warn(remark, SurtitleWarning, stacklevel=3)
        if reply.error is not None:
            raise SurtitleError(reply.error)
        return reply.result


def _end(worker: Worker) -> None:
    worker.send(None)
    worker.close(_SECONDS_TO_END)


def _absolute(path: _AnyPath) -> Path:
    """The caller may change its working folder between calls."""
    return Path(path).expanduser().absolute()
