"""RapidOCR in a child process. ONNX Runtime cannot be unloaded, and a process can be ended."""

import threading
import weakref
from collections.abc import Iterator, Sequence
from functools import cache
from multiprocessing.connection import Connection
from typing import Any

from surtitle.api import Box, Language, Notice, Pixels, Reading, SurtitleError
from surtitle.api.errors import notice_for
from surtitle.engines.child import isolate
from surtitle.engines.plugins import load_plugin
from surtitle.engines.processes import Child

_SECONDS_TO_ANSWER = 90


class OcrProcess:
    """A `TextDetector` and a `TextRecogniser` for any thread. The child ends when this is no longer referred to."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._asking = threading.Lock()
        self._child: Child | None = None
        self._covered: dict[Language, bool] = {}
        self._ask("load")

    def find(self, image: Pixels) -> list[Box]:
        return list(self._ask("find", image))

    def covers(self, language: Language) -> bool:
        if language not in self._covered:
            self._covered[language] = self._ask("covers", language)
        return self._covered[language]

    def read(self, lines: Sequence[Pixels], language: Language) -> Iterator[Reading]:
        """Line by line, so that a newer frame can abandon the rest."""
        return (self._ask("read", line, language) for line in lines)

    def lacks(self, language: Language) -> str | None:
        return None

    def guess_script(self, lines: Sequence[Pixels]) -> str | None:
        return None

    def _ask(self, *question: object) -> Any:
        with self._asking:
            if not self._child:
                self._child = Child(_serve, self._threads)
                self._close = weakref.finalize(self, self._child.close)
            self._child.send(question)
            answer = self._child.receive(_SECONDS_TO_ANSWER)
            if answer is None:
                self._close()
                self._child = None
                raise SurtitleError("The text reader stopped unexpectedly. Try again.")
        if isinstance(answer, Notice):
            raise SurtitleError(answer.message, *answer.fixes)
        return answer


def _serve(connection: Connection, threads: int) -> None:
    isolate(use_gpu=False)

    @cache
    def rapid(kind: str) -> Any:
        return load_plugin(kind, "rapidocr")(threads)

    answers: dict[str, Any] = {
        "load": lambda: all(map(rapid, ("text_detectors", "text_recognisers"))),
        "find": lambda image: rapid("text_detectors").find(image),
        "covers": lambda language: rapid("text_recognisers").covers(language),
        "read": lambda line, language: next(rapid("text_recognisers").read([line], language)),
    }
    while True:
        name, *arguments = connection.recv()
        try:
            connection.send(answers[name](*arguments))
        except Exception as error:
            connection.send(notice_for(error))
