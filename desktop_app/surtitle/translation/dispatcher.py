"""Takes requests in order of priority and answers each from the cheapest source there is.

Only the service's thread uses it.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from surtitle.api import Fix, Language, Notice, Priority
from surtitle.api.errors import notice_for
from surtitle.models.families import Family
from surtitle.models.store import Model
from surtitle.translation.context import History, Turn, shortened
from surtitle.translation.drafts import Drafts
from surtitle.translation.marks import find_marks
from surtitle.translation.memory.cache import MemoryCache, memory_key
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import REVISION
from surtitle.translation.results import Result
from surtitle.translation.scheduler import Scheduler
from surtitle.translation.segments import Segment, Translation
from surtitle.translation.task import Task, Tools

_OPEN_TASKS = 48
_TAKEN_AT_ONCE = 32
_LONGEST_TURN = 500
_WITHHELD = Notice("The model gave no usable translation, so the original is kept.")

Listener = Callable[[Translation], None]


@dataclass(eq=False)
class _Request:
    segment: Segment
    listener: Listener
    asked_at: float
    key: bytes | None = None


def pair_refusal(model: Model, source: Language | None, target: Language) -> Notice | None:
    family = model.family
    if family.translates(source, target) if source else family.writes(target):
        return None
    wanted = f"{source.name} to {target.name}" if source else f"into {target.name}"
    return Notice(f"{model.name} cannot translate {wanted}. It covers {family.coverage}.", (Fix.CHOOSE_MODEL,))


class Dispatcher:
    def __init__(
        self, model: Model, scheduler: Scheduler, cache: MemoryCache, on_wait: Callable[[float], None]
    ) -> None:
        self.model = model
        self.preferences = Preferences()
        self.hurried = False
        """Leave out all context but the user's notes."""
        self.drafts = Drafts()
        self.history = History()
        self._scheduler = scheduler
        self._cache = cache
        self._on_wait = on_wait
        self._requests: dict[Segment, _Request] = {}
        self._queues: dict[Priority, deque[_Request]] = {priority: deque() for priority in Priority}
        self._tasks: dict[bytes, tuple[Task, list[_Request]]] = {}

    @property
    def open_segments(self) -> Iterable[Segment]:
        return self._requests.keys()

    def accept(self, segments: Sequence[Segment], listener: Listener) -> None:
        now = time.monotonic()
        for segment in segments:
            self._requests[segment] = request = _Request(segment, listener, now)
            self._queues[segment.priority].append(request)

    def cancel(self, segments: Iterable[Segment]) -> None:
        for segment in segments:
            request = self._requests.pop(segment, None)
            if request and request.key:
                task, waiting = self._tasks[request.key]
                waiting.remove(request)
                if not waiting:
                    task.stop()
                    del self._tasks[request.key]

    def restart(self) -> None:
        """Begins the open tasks again, under a new model or new preferences."""
        tasks, self._tasks = self._tasks, {}
        for task, waiting in reversed(tasks.values()):
            task.stop()
            for request in waiting:
                request.key = None
                self._queues[request.segment.priority].appendleft(request)

    def fail(self, segments: Iterable[Segment], notice: Notice) -> None:
        for request in [self._requests[segment] for segment in segments if segment in self._requests]:
            self.cancel([request.segment])
            request.listener(Translation(request.segment, Result(request.segment.text), final=True, error=notice))

    def take_some(self) -> bool:
        """A few at a time, so that a long document never keeps a live request waiting. True if there are more."""
        for priority, queue in self._queues.items():
            for _ in range(_TAKEN_AT_ONCE):
                if not queue or sum(task.priority <= priority for task, _ in self._tasks.values()) >= _OPEN_TASKS:
                    break
                request = queue.popleft()
                if self._requests.get(request.segment) is request:
                    try:
                        self._take(request)
                    except Exception as error:  # One odd segment must not take the others with it.
                        self.fail([request.segment], notice_for(error))
            else:
                return True
        return False

    def _take(self, request: _Request) -> None:
        segment, preferences = request.segment, self.preferences
        untouched = Translation(segment, Result(segment.text), final=True, cached=True)
        if segment.left_alone and not segment.presumed:
            return self._answer(request, untouched)
        if correction := self._cache.correction(segment):
            return self._answer(request, replace(untouched, result=Result(correction), corrected=True))
        if segment.source is None:
            return self._answer(request, replace(untouched, result=Result(self._as_a_term(segment))))
        if refusal := pair_refusal(self.model, segment.source, segment.target):
            return self._answer(request, replace(untouched, error=refusal))
        marked = find_marks(segment.text)
        terms = [
            (each.words, each.wording)
            for each in preferences.glossary.find(marked.text, segment.source, segment.target)
        ]
        key = memory_key(segment, REVISION, self.model.fingerprint, preferences.style, preferences.notes, terms)
        if result := self._cache.find(key, segment):
            return self._answer(request, self._final(segment, result, cached=True))
        if segment.provisional or segment.on_show:  # Nobody else wants such an answer.
            key += repr((segment.provisional, segment.on_show)).encode()
        if key in self._tasks:
            request.key = key
            task, waiting = self._tasks[key]
            waiting.append(request)
            return task.hurry(segment.priority)
        tools = Tools(
            self._scheduler,
            self.drafts,
            self._family(),
            preferences.glossary,
            shortened(preferences.notes),
            preferences.style,
            preferences.fixed_length,
        )
        task = Task(segment, marked, self._turns(segment), tools, partial(self._progress, key), partial(self._end, key))
        request.key, self._tasks[key] = key, (task, [request])
        return task.start()

    def _as_a_term(self, segment: Segment) -> str:
        assert segment.presumed
        matches = self.preferences.glossary.find(segment.text, segment.presumed, segment.target)
        whole = next((each for each in matches if each.words == segment.text.strip()), None)
        return segment.text.replace(whole.words, whole.wording) if whole else segment.text

    def _family(self) -> Family:
        return self.model.family.without(self.preferences.failed_forms.get(self.model.fingerprint, ()))

    def _turns(self, segment: Segment) -> tuple[Turn, ...]:
        wanted = self.preferences.use_context and not self.hurried
        return self.history.turns_for(segment, self._scheduler.state.tokens_a_second or 0) if wanted else ()

    def _final(self, segment: Segment, result: Result, cached: bool) -> Translation:
        withheld = result.unusable and self.preferences.fixed_length is None
        return Translation(segment, result, final=True, cached=cached, error=_WITHHELD if withheld else None)

    def _progress(self, key: bytes, text: str) -> None:
        for request in self._tasks[key][1]:
            request.listener(Translation(request.segment, Result(text)))

    def _end(self, key: bytes, outcome: Result | Notice) -> None:
        task, waiting = self._tasks.pop(key)
        for request in waiting:
            segment = request.segment
            if isinstance(outcome, Notice):
                self._answer(request, Translation(segment, Result(segment.text), final=True, error=outcome))
                continue
            if not (segment.provisional or segment.on_show):
                self._cache.keep(key, segment, outcome, trusted=self.preferences.fixed_length is not None)
            self._answer(request, self._final(segment, outcome, cached=not task.used_engine))
            if segment.priority is not Priority.DOCUMENTS:
                self._on_wait(request.asked_at)

    def _answer(self, request: _Request, translation: Translation) -> None:
        del self._requests[request.segment]
        segment = request.segment
        is_sound = not (translation.error or any(translation.result.faults) or segment.provisional)
        if is_sound and translation.text != segment.text and len(segment.text) < _LONGEST_TURN:
            self.history.add(segment, (_words(segment.text), _words(translation.text)))
        request.listener(translation)


def _words(text: str) -> str:
    marked = find_marks(text)
    return " ".join(marked.unmarked(marked.text).split())
