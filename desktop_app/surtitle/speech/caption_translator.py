"""Translates lines as they grow, and shows no more of each translation than is likely to stay."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from surtitle.api import Language, Notice, Priority, msg
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import QUICK_MARK, Caption, CaptionEvent, Delayed, Removed, Wording
from surtitle.speech.stabiliser import Sentence
from surtitle.speech.words import agreed, seems_unfinished, words_in
from surtitle.translation.context import RECENT_SEGMENTS
from surtitle.translation.segments import Scope, Segment, Translation
from surtitle.translation.service import TranslationService

# The end of a partial translation is where the model guesses how the sentence will go on.
_HELD_BACK = 2
_LATE = msg("The translation did not come in time.")
_WITHHELD = Notice("Where the model's translation of a sentence is not fit to show, the spoken words stay, marked.")
_QUICK_STANDS = Notice(
    msg("Where the main model falls behind, the quick model's wording stays, marked with {mark}.", QUICK_MARK)
)
SECONDS_FOR_THE_MAIN_MODEL = 5.0


@dataclass
class _Rendering:
    """One line in one language."""

    target: Language
    shown: list[str] = field(default_factory=list)
    settled: int = 0
    latest: list[str] = field(default_factory=list)
    asked: Segment | None = None
    answer: Translation | None = None
    quick: Translation | None = None
    """For `asked`, while the main model's answer is awaited."""

    @property
    def busy(self) -> bool:
        return bool(self.asked and not self.answer)

    def wording(self, is_settled: bool) -> Wording:
        if self.answer and not self.answer.segment.provisional:
            whole = Wording.of(self.answer)
            if whole.error or is_settled:
                return whole
        return Wording(self.target.code, "".join(self.shown), len("".join(self.shown[: self.settled])))

    def consider(self, words: list[str]) -> None:
        """Shows what two translations in a row begin with. A lone first word is worth the risk."""
        likely = min(agreed(self.latest, words), len(words) - _HELD_BACK) if self.shown else 1
        self.latest = words
        self.show(words[: max(0, likely)])

    def show(self, words: list[str]) -> None:
        if (kept := agreed(self.shown, words)) < len(words):
            self.shown, self.settled = words, kept


@dataclass
class _Entry:
    line: Sentence
    renderings: list[_Rendering]
    told: Caption | None = None
    due: float = 0
    final_at: float = 0
    answered_at: float | None = None
    delayed: bool = False
    stalled: bool = False
    """A later sentence has been let past it, so it is the request that hangs, and not the engine that is slow."""

    @property
    def busy(self) -> bool:
        return any(each.busy for each in self.renderings)

    @property
    def answered(self) -> bool:
        return self.line.caption.is_unclear or all(each.answer for each in self.renderings)

    @property
    def is_settled(self) -> bool:
        """It most likely only awaits its final, and is read meanwhile, so its translation must not stay faint."""
        source = self.line.caption.source
        is_heard = self.line.whole and source.settled == len(source.text)
        return is_heard and not seems_unfinished(source.text, source.language)

    def as_final(self, excuse: str) -> Caption:
        """With the spoken words and the excuse wherever there is no answer."""
        source, excuse = self.line.caption.source, "" if self.line.caption.is_unclear else excuse
        wordings = (
            Wording.of(answer)
            if (answer := each.answer or each.quick)
            else Wording.whole(
                each.target.code, source.text, None if each.target.code == source.language else excuse or None
            )
            for each in self.renderings
        )
        return replace(self.line.caption, translations=tuple(wordings))


class CaptionTranslator:
    """Only the session's thread uses it. `post` gets other threads' calls onto that thread.

    Finals come in the order in which they were spoken, except that none waits for another for over `patience` seconds.
    """

    def __init__(
        self, tell: Callable[[CaptionEvent], None], post: Callable[[Callable[[], None]], None], patience: float
    ) -> None:
        self.use_context = True
        self.use_partials = True
        self.service: TranslationService | None = None
        self._targets: Sequence[Language] = ()
        self._tell = tell
        self._post = post
        self._patience = patience
        self._excuse = ""
        self._scope = Scope(private=True)
        self._entries: dict[int, _Entry] = {}
        self._finals: deque[int] = deque()
        self._context: deque[Caption] = deque(maxlen=RECENT_SEGMENTS)
        self._errors_told: set[str] = set()

    @property
    def busy(self) -> bool:
        return any(entry.busy and not entry.stalled for entry in self._entries.values())

    @property
    def owes_a_first_wording(self) -> bool:
        """The same as `busy`, but for what is on show in the quick model's wording."""
        renderings = (each for entry in self._entries.values() if not entry.stalled for each in entry.renderings)
        return any(each.busy and not each.quick for each in renderings)

    @property
    def owes_finals(self) -> bool:
        return bool(self._finals)

    @property
    def overdue(self) -> list[float]:
        """Since when each final has awaited its translation, unless it has stalled."""
        return [entry.due for each in self._finals if not (entry := self._entries[each]).stalled]

    def use(self, service: TranslationService | None, targets: Sequence[Language], excuse: str = "") -> None:
        """With targets but no service, lines wait for one. Given an excuse, they go on untranslated."""
        for entry in self._entries.values():
            self._withdraw(entry)
            done = {each.target: each for each in entry.renderings if each.answer and not each.answer.error}
            entry.renderings = [done.get(target) or _Rendering(target) for target in targets]
            entry.answered_at, entry.stalled = None, False
        self.service, self._targets, self._excuse = service, targets, excuse
        for entry in list(self._entries.values()):
            self._ask(entry)
            self._report(entry)

    def give_up(self, excuse: str) -> None:
        for each in self._finals:
            self._make_do(self._entries[each])
        self.use(None, self._targets, excuse)

    def take(self, change: Sentence | Removed, due: float) -> None:
        if isinstance(change, Removed):
            self._remove(change)
            return
        caption = change.caption
        entry = self._entries.setdefault(caption.id, _Entry(change, [_Rendering(each) for each in self._targets]))
        entry.line, entry.due = change, due
        self._ask(entry)
        if caption.final:
            entry.final_at = time.monotonic()
            self._finals.append(caption.id)
            self._context.extend(() if caption.is_unclear else (caption,))
        self._report(entry)

    def make_way(self) -> None:
        """A final is about to be recognised, and needs the cores more than a partial translation does."""
        for entry in self._entries.values():
            if not entry.line.whole:
                self._withdraw(entry)

    def _remove(self, removed: Removed) -> None:
        entry = self._entries.pop(removed.id, None)
        if entry:
            self._withdraw(entry)
        if not entry or entry.told:
            self._tell(removed)

    def _withdraw(self, entry: _Entry) -> None:
        for rendering in entry.renderings:
            self._cancel(rendering)

    def _cancel(self, rendering: _Rendering) -> None:
        if self.service and rendering.asked and rendering.busy:
            self.service.cancel([rendering.asked])
            rendering.asked = None

    def _ask(self, entry: _Entry) -> None:
        if entry.line.caption.is_unclear:  # What it was first taken for may have a translation.
            self._withdraw(entry)
            entry.renderings = [_Rendering(each.target) for each in entry.renderings]
            return
        source, whole = entry.line.caption.source, entry.line.whole
        # Unsettled words are often misheard.
        text = source.text if whole or not source.settled else source.text[: source.settled]
        segments = []
        for rendering in entry.renderings if whole or self.use_partials else ():
            asked = rendering.asked
            if asked and asked.text == text and not (whole and asked.provisional):
                continue
            self._cancel(rendering)
            # Even without a service, or the answer to fewer words would pass for the whole sentence's.
            rendering.asked = rendering.answer = rendering.quick = None
            if not self.service:
                continue
            rendering.asked = Segment(
                text,
                LANGUAGES[source.language],
                rendering.target,
                priority=Priority.CAPTIONS,
                scope=self._scope,
                before=tuple(each.source.text for each in self._context) if self.use_context else (),
                provisional=not whole,
                on_show="".join(rendering.shown),
            )
            segments.append(rendering.asked)
        if self.service and segments:
            self.service.submit(segments, lambda translation: self._post(partial(self._receive, entry, translation)))

    def _receive(self, entry: _Entry, translation: Translation) -> None:
        rendering = next((each for each in entry.renderings if each.asked is translation.segment), None)
        if not rendering or entry.line.caption.id not in self._entries:
            return
        words = words_in(translation.text)
        rendering.answer = translation if translation.final else None
        if translation.quick:
            rendering.quick, rendering.latest = translation, words
            rendering.shown, rendering.settled = words, agreed(rendering.shown, words)
        elif translation.final and Wording.of(translation).error:
            if not translation.segment.provisional:
                rendering.shown, rendering.settled, rendering.latest = [], 0, []
        elif not translation.segment.provisional and entry.line.whole:
            rendering.latest = words
            if translation.final:  # It is on show until the sentence is final, so nothing may be left over after it.
                rendering.shown, rendering.settled = words, agreed(rendering.shown, words)
            elif entry.line.caption.final:
                rendering.show(words[:-1])
        elif translation.final:
            rendering.consider(words)
        self._report(entry)

    def _report(self, entry: _Entry) -> None:
        self.release_finals()
        caption = entry.line.caption
        if caption.id in self._entries:
            # What is spoken in the target language needs no translation, and no waiting for one.
            wordings = (
                caption.source if each.target.code == caption.source.language else each.wording(entry.is_settled)
                for each in entry.renderings
            )
            caption = replace(caption, translations=tuple(wordings), final=False)
            if caption != entry.told:
                entry.told = caption
                self._tell(caption)

    def release_finals(self) -> None:
        """Call it now and then, because a request that hangs causes no call."""
        now, entries = time.monotonic(), [self._entries[each] for each in self._finals]
        for entry in entries:
            # Only a live source has so little patience. A recording can wait.
            if now - entry.final_at >= SECONDS_FOR_THE_MAIN_MODEL >= self._patience:
                self._make_do(entry)
            if entry.answered or self._excuse:
                entry.answered_at = entry.answered_at or now
            elif not entry.delayed and now - entry.final_at >= self._patience:
                entry.delayed = True
                self._tell(Delayed(entry.as_final(_LATE)))
        unanswered: list[_Entry] = []
        for entry in entries:
            if entry.answered_at is None:
                unanswered.append(entry)
            elif all(each.stalled for each in unanswered) or now - entry.answered_at >= self._patience:
                for each in unanswered:
                    each.stalled = True
                self._release(entry)
            else:
                return

    def _make_do(self, entry: _Entry) -> None:
        """The main model has fallen behind, so it moves on to the next sentence."""
        for rendering in entry.renderings:
            if self.service and rendering.quick and not rendering.answer:
                self.service.cancel([rendering.quick.segment])
                rendering.answer = rendering.quick

    def _release(self, entry: _Entry) -> None:
        self._finals.remove(entry.line.caption.id)
        del self._entries[entry.line.caption.id]
        for answer in filter(None, (each.answer for each in entry.renderings)):
            notice = _QUICK_STANDS if answer.quick else _WITHHELD if answer.withheld else answer.error
            if notice and notice.message not in self._errors_told:
                self._errors_told.add(notice.message)
                self._tell(notice)
        self._tell(entry.as_final(self._excuse))
