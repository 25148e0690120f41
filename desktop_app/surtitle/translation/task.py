"""One text on its way through the engine, in as many pieces as it needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import regex

from surtitle.api import Job, Language, Notice, Output, Priority
from surtitle.models.families import Family
from surtitle.translation.attempts import Answer, Attempts, Question, Steps, beside
from surtitle.translation.context import Turn
from surtitle.translation.drafts import Drafts
from surtitle.translation.glossary.matching import Glossary
from surtitle.translation.mark_repair import peel
from surtitle.translation.marks import MARK, MarkedText
from surtitle.translation.prose import is_prose
from surtitle.translation.results import Finding, Result, Severity
from surtitle.translation.scheduler import Order, Scheduler
from surtitle.translation.segments import Segment
from surtitle.translation.splitting import expansion_for, split_text
from surtitle.translation.streaming import is_fit_to_show, is_hopeless

# Models drop a list's numbers and dashes, so they never see them.
_LIST_MARKER = regex.compile(r"(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.(?= \p{Lu})|[-*•–]|#{1,6}|>) +")
_TOKENS_BETWEEN_LOOKS = 16


@dataclass(frozen=True)
class Tools:
    """What all tasks share."""

    scheduler: Scheduler
    drafts: Drafts
    family: Family
    glossary: Glossary
    notes: str
    style: str
    fixed_length: int | None


@dataclass(eq=False)
class _Piece:
    before: str
    source: str
    after: str
    attempts: Attempts
    steps: Steps | None = None
    order: Order | None = None
    asked: int = 0
    so_far: str = ""
    result: Result | None = None


class Task:
    def __init__(
        self,
        segment: Segment,
        marked: MarkedText,
        turns: tuple[Turn, ...],
        tools: Tools,
        on_progress: Callable[[str], None],
        on_end: Callable[[Result | Notice], None],
    ) -> None:
        self.priority = segment.priority
        self.used_engine = False
        self._segment = segment
        self._marked = marked
        self._tools = tools
        self._on_progress = on_progress
        self._on_end = on_end
        self._pieces = list(self._split(turns))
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
            if piece.order:
                self._tools.scheduler.withdraw(piece.order)

    def hurry(self, priority: Priority) -> None:
        """Someone more urgent now waits for the same text."""
        if priority < self.priority:
            self.priority = priority
            self.stop()
            for piece in self._pieces:
                if piece.order:
                    self._place(piece, replace(piece.order.job, priority=priority))

    def _split(self, turns: tuple[Turn, ...]) -> Iterator[_Piece]:
        segment, tools = self._segment, self._tools
        assert segment.source
        texts = split_text(self._marked.text, segment.source.code, tools.family.by_sentence, segment.target)
        for text in self._marked.balanced(texts):
            before, source, after = peel(text, self._marked)
            if marker := _LIST_MARKER.match(source):
                inner, source, outer = peel(source[marker.end() :], self._marked)
                before, after = before + marker[0] + inner, outer + after
            matches = [
                each
                for each in tools.glossary.find(source, segment.source, segment.target)
                if not MARK.search(each.words)
            ]
            retries = tools.fixed_length is None and not segment.provisional
            attempts = Attempts(
                source,
                self._marked,
                matches,
                tools.family,
                segment.source,
                segment.target,
                tools.notes,
                tools.style,
                turns,
                retries,
            )
            yield _Piece(before, source, after, attempts)

    def _advance(self, piece: _Piece, answer: Answer | None) -> None:
        assert piece.steps
        try:
            question = piece.steps.send(answer) if answer else next(piece.steps)
        except StopIteration as end:
            piece.result, piece.order = end.value, None
            if (cause := end.value.unusable) and self._tools.fixed_length is None:
                piece.result = Result(piece.source, (replace(cause, words=""),))
        else:
            self._ask(piece, question)

    def _ask(self, piece: _Piece, question: Question) -> None:
        piece.asked += 1
        first = piece.asked == 1
        segment = self._segment
        live = self.priority is not Priority.DOCUMENTS
        draft = self._tools.drafts.for_text(segment, piece.source) if first and live else ()
        job = Job(
            -1,
            question.prompt,
            expansion_for(segment.target),
            leads=segment.leads and first,
            fixed_length=self._tools.fixed_length,
            priority=self.priority,
            draft=draft,
            seed=question.seed,
            on_show=segment.on_show if first and piece is self._pieces[0] else "",
        )
        self.used_engine = True
        self._place(piece, job)

    def _place(self, piece: _Piece, job: Job) -> None:
        # Only the first attempt streams; a better one replaces it whole. Nobody watches a document's words arrive.
        streams = piece.asked == 1 and job.priority is not Priority.DOCUMENTS
        judged = self._tools.fixed_length is None
        wrapping = piece.attempts.first_wrapping
        source, target = self._marked.unmarked(piece.attempts.with_wordings), self._segment.target
        looked_at = 0

        def on_progress(answer: Answer) -> None:
            nonlocal looked_at
            is_due = judged and len(answer.outputs) >= looked_at + _TOKENS_BETWEEN_LOOKS
            if not (is_due or streams):
                return
            text = self._marked.unmarked(wrapping.unwrap(piece.attempts.written(answer.text)))
            looked_at = len(answer.outputs) if is_due else looked_at
            if is_due and is_hopeless(text, source):
                self._tools.scheduler.withdraw(order)
                on_answer(Answer([*answer.outputs, Output(order.job.id, "", finished=True, capped=True)]))
            elif streams and (not judged or is_fit_to_show(text, source, target, beside(job.prompt, wrapping.text))):
                piece.so_far = text
                self._report()

        def on_answer(answer: Answer) -> None:
            if piece.asked == 1 and self.priority is not Priority.DOCUMENTS:
                self._tools.drafts.add(self._segment, piece.source, answer.tokens)
            self._advance(piece, answer)
            self._report()

        def on_failure(notice: Notice) -> None:
            if piece.asked == 1:
                self._fail(notice)
            else:  # An empty answer loses to the one that there already is.
                on_answer(Answer())

        piece.order = order = Order(job, on_progress, on_answer, on_failure)
        self._tools.scheduler.place(order)

    def _fail(self, notice: Notice) -> None:
        self.stop()
        self._on_end(notice)

    def _report(self) -> None:
        pieces = self._pieces
        while len(self._done) < len(pieces) and (result := pieces[len(self._done)].result):
            self._done.append(self._in_place(len(self._done), result.text))
            self._done_words += self._marked.unmarked(self._done[-1])
        if len(self._done) == len(pieces):
            self._on_end(self._result())
        elif so_far := pieces[len(self._done)].so_far:
            text = self._done_words + self._marked.unmarked(pieces[len(self._done)].before) + so_far
            if text != self._told:
                self._told = text
                self._on_progress(text)

    def _in_place(self, index: int, text: str) -> str:
        piece = self._pieces[index]
        after = piece.after.rstrip()
        space = piece.after[len(after) :]
        return piece.before + text + after + (space if piece is self._pieces[-1] else _gap(space, self._segment.target))

    def _result(self) -> Result:
        def whole(index: int = -1, other: str = "") -> str:
            texts = (self._in_place(index, other) if at == index else text for at, text in enumerate(self._done))
            return self._marked.spelled(self._marked.rejoined("".join(texts)))

        results = [piece.result for piece in self._pieces if piece.result]
        asked = [piece.result for piece in self._pieces if piece.steps and piece.result]
        failed = [result for result in asked if result.unusable and self._tools.fixed_length is None]
        # A caption has no way to mark a part of itself.
        if failed and (len(failed) == len(asked) or self._segment.priority is Priority.CAPTIONS):
            return Result(self._segment.text, failed[0].findings)
        disputed = [(index, result.candidates) for index, result in enumerate(results) if result.candidates][:3]
        candidates = [replace(pair[0], text=whole()) for _, pair in disputed[:1]]
        candidates += [replace(pair[1], text=whole(index, pair[1].text)) for index, pair in disputed]
        findings = tuple(finding for result in results for finding in self._findings_in_a_longer_text(result))
        findings += tuple(
            Finding("untranslated", Severity.MAJOR, f"{len(run):,} characters without a space were left as they are.")
            for run in self._marked.long_runs
        )
        return Result(
            whole(), findings, tuple(each for result in results for each in result.confidences), tuple(candidates)
        )

    def _findings_in_a_longer_text(self, result: Result) -> tuple[Finding, ...]:
        if not (cause := result.unusable) or self._tools.fixed_length:
            return result.findings
        words = self._marked.spelled(result.text)
        return (
            Finding("untranslated", Severity.CRITICAL, f"{cause.message} That part stays as it was.", words, words),
        )


def _gap(space: str, target: Language) -> str:
    """Between two sentences, the target language decides whether there is a space."""
    if "\n" in space or "\r" in space:
        return space
    return (space or " ") if target.spaces_sentences else ""
