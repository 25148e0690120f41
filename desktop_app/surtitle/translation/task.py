"""One text on its way through the engine, in as many pieces as it needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import regex

from surtitle.api import Job, Language, Notice, Output, Priority, msg, sentences
from surtitle.models.families import Family
from surtitle.translation.answer import Answer
from surtitle.translation.attempts import Attempts, Steps, beside
from surtitle.translation.context import Turn, shortened
from surtitle.translation.drafts import Drafts
from surtitle.translation.mark_repair import split_edges
from surtitle.translation.marks import MARK, MarkedText
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import Extras
from surtitle.translation.prose import is_prose
from surtitle.translation.results import Finding, Result, Severity
from surtitle.translation.scheduler import QueuedJob, Scheduler
from surtitle.translation.segments import Segment
from surtitle.translation.splitting import expansion_for, split_text
from surtitle.translation.streaming import is_fit_to_show, is_hopeless
from surtitle.translation.styled_text import nested

# Models drop a list's numbers and dashes, so they never see them.
_LIST_MARKER = regex.compile(r"(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.(?= \p{Lu})|[-*•–]|#{1,6}|>) +")
_TOKENS_BETWEEN_LOOKS = 16


@dataclass(eq=False)
class _Piece:
    before: str
    source: str
    after: str
    attempts: Attempts
    steps: Steps | None = None
    queued: QueuedJob | None = None
    asked: int = 0
    so_far: str = ""
    result: Result | None = None


@dataclass(eq=False)
class Task:
    segment: Segment
    marked: MarkedText
    turns: tuple[Turn, ...]
    family: Family
    preferences: Preferences
    scheduler: Scheduler
    drafts: Drafts
    on_progress: Callable[[str], None]
    on_end: Callable[[Result | Notice], None]
    quick_wording: str | None = None
    """Not None if a quick model was asked first. What is on show is then its wording, and must not steer this one."""

    def __post_init__(self) -> None:
        self.most_urgent = self.segment
        self.used_engine = False
        self._fixed_length = self.preferences.fixed_length
        self._pieces = list(self._split())
        self._done: list[str] = []
        self._done_words = self._told = ""

    def start(self) -> None:
        for piece in self._pieces:
            if piece.attempts.matches or is_prose(MARK.sub(" ", piece.source)):
                piece.steps = piece.attempts.run()
                self._advance(piece, None)
            else:
                piece.result = Result(piece.source)
        self._report()

    def stop(self) -> None:
        for piece in self._pieces:
            if piece.queued:
                self.scheduler.withdraw(piece.queued)

    def hurry(self, segment: Segment) -> None:
        """Someone more urgent now waits for the same text."""
        if segment.rank < self.most_urgent.rank:
            self.most_urgent = segment
            self.stop()
            for piece in self._pieces:
                if piece.queued:
                    self._place(piece, piece.queued.job)

    def _split(self) -> Iterator[_Piece]:
        segment, marked, family, target = self.segment, self.marked, self.family, self.segment.target
        assert segment.source
        extras = Extras(shortened(self.preferences.notes), style=self.preferences.style, turns=self.turns)
        retries = self._fixed_length is None and not segment.provisional
        texts = split_text(marked.text, segment.source.code, family.by_sentence, target)
        for text in marked.balanced(texts):
            before, source, after = split_edges(text, marked)
            if marker := _LIST_MARKER.match(source):
                inner, source, outer = split_edges(source[marker.end() :], marked)
                before, after = before + marker[0] + inner, outer + after
            found = self.preferences.glossary.find(source, segment.source, target)
            matches = [each for each in found if not MARK.search(each.words)]
            attempts = Attempts(source, marked, matches, family, segment.source, target, extras, retries)
            yield _Piece(before, source, after, attempts)

    def _advance(self, piece: _Piece, answer: Answer | None) -> None:
        assert piece.steps
        try:
            job = piece.steps.send(answer) if answer else next(piece.steps)
        except StopIteration as end:
            piece.result, piece.queued = end.value, None
            if (cause := end.value.unusable) and self._fixed_length is None:
                piece.result = Result(piece.source, (replace(cause, words=""),))
            return
        piece.asked += 1
        self.used_engine = True
        first = piece.asked == 1
        segment, live = self.segment, self.most_urgent.is_live
        job = replace(
            job,
            expansion=expansion_for(segment.target),
            # Behind a quick wording, nobody would see the title's first word.
            leads=segment.leads and first and not self.quick_wording,
            fixed_length=self._fixed_length,
            draft=self.drafts.for_text(segment, piece.source) if first and live else (),
            on_show=segment.on_show if first and piece is self._pieces[0] and self.quick_wording is None else "",
            draft_text=self._drafts_by_piece.get(piece, "") if first else "",
        )
        self._place(piece, job)

    @cached_property
    def _drafts_by_piece(self) -> dict[_Piece, str]:
        """Where the quick wording falls into as many pieces."""
        if not (wording := self.quick_wording) or len(self._pieces) == 1:
            return dict.fromkeys(self._pieces, wording or "")
        target = self.segment.target
        parts = [each.strip() for each in split_text(wording, target.code, self.family.by_sentence, target)]
        return dict(zip(self._pieces, parts, strict=True)) if len(parts) == len(self._pieces) else {}

    def _place(self, piece: _Piece, job: Job) -> None:
        job = replace(job, priority=self.most_urgent.priority, for_audience=self.most_urgent.for_audience)
        # Only the first attempt streams; a better one replaces it whole. Nobody watches a document's words arrive.
        streams = piece.asked == 1 and job.priority is not Priority.DOCUMENTS
        judged = self._fixed_length is None
        shown = piece.attempts.first_shown
        source, target = self.marked.unmarked(piece.attempts.with_wordings), self.segment.target
        looked_at = 0

        def on_progress(answer: Answer) -> None:
            nonlocal looked_at
            is_due = judged and len(answer.outputs) >= looked_at + _TOKENS_BETWEEN_LOOKS
            if not (is_due or streams):
                return
            text = self.marked.unmarked(shown.read(piece.attempts.written(answer.text)))
            looked_at = len(answer.outputs) if is_due else looked_at
            if is_due and is_hopeless(text, source):
                self.scheduler.withdraw(queued)
                on_answer(Answer([*answer.outputs, Output(queued.job.id, "", finished=True, capped=True)]))
            elif streams and (not judged or is_fit_to_show(text, source, target, beside(job.prompt, shown.text))):
                piece.so_far = text
                self._report()

        def on_answer(answer: Answer) -> None:
            if piece.asked == 1 and self.most_urgent.is_live:
                self.drafts.add(self.segment, piece.source, answer.tokens)
            self._advance(piece, answer)
            self._report()

        def on_failure(notice: Notice) -> None:
            if piece.asked == 1:
                self.on_end(notice)
            else:  # An empty answer loses to the one that there already is.
                on_answer(Answer())

        piece.queued = queued = QueuedJob(job, on_answer, on_failure, on_progress)
        self.scheduler.place(queued)

    def _report(self) -> None:
        pieces = self._pieces
        while len(self._done) < len(pieces) and (result := pieces[len(self._done)].result):
            self._done.append(self._in_place(len(self._done), result.text))
            self._done_words += self.marked.unmarked(self._done[-1])
        if len(self._done) == len(pieces):
            self.on_end(self._result())
        elif so_far := pieces[len(self._done)].so_far:
            text = self._done_words + self.marked.unmarked(pieces[len(self._done)].before) + so_far
            if text != self._told:
                self._told = text
                self.on_progress(text)

    def _in_place(self, index: int, text: str) -> str:
        piece = self._pieces[index]
        after = piece.after.rstrip()
        space = piece.after[len(after) :]
        return piece.before + text + after + (space if piece is self._pieces[-1] else _gap(space, self.segment.target))

    def _result(self) -> Result:
        def whole(index: int = -1, other: str = "") -> str:
            texts = (self._in_place(index, other) if at == index else text for at, text in enumerate(self._done))
            return self.marked.rejoined("".join(texts))

        spelled, text = self.marked.spelled, whole()
        results = [piece.result for piece in self._pieces if piece.result]
        asked = [piece.result for piece in self._pieces if piece.steps and piece.result]
        failed = [result for result in asked if result.unusable and self._fixed_length is None]
        # A caption has no way to mark a part of itself.
        if failed and (len(failed) == len(asked) or self.segment.priority is Priority.CAPTIONS):
            return replace(self.segment.untranslated, findings=failed[0].findings)
        disputed = [(index, result.candidates) for index, result in enumerate(results) if result.candidates][:3]
        candidates = [replace(pair[0], text=spelled(text)) for _, pair in disputed[:1]]
        candidates += [replace(pair[1], text=spelled(whole(index, pair[1].text))) for index, pair in disputed]
        findings = tuple(finding for result in results for finding in self._findings_in_a_longer_text(result))
        for run in self.marked.long_runs:
            message = msg("{n:,} characters without a space were left as they are.", len(run))
            findings += (Finding("untranslated", Severity.MAJOR, message),)
        confidences = tuple(each for result in results for each in result.confidences)
        content = nested(self.marked.tokens(text)) if self.segment.content else ()
        return Result(spelled(text), findings, confidences, tuple(candidates), content)

    def _findings_in_a_longer_text(self, result: Result) -> tuple[Finding, ...]:
        if not (cause := result.unusable) or self._fixed_length:
            return result.findings
        words = self.marked.spelled(result.text)
        message = sentences(cause.message, msg("That part stays as it was."))
        return (Finding("untranslated", Severity.CRITICAL, message, words, words),)


def _gap(space: str, target: Language) -> str:
    """Between two sentences, the target language decides whether there is a space."""
    if "\n" in space or "\r" in space:
        return space
    return (space or " ") if target.spaces_sentences else ""
