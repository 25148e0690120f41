"""Feeds a document's texts to the translation service, a bounded number at a time."""

import threading
from collections.abc import Container, Generator, Iterator, Mapping
from itertools import islice
from queue import Empty, SimpleQueue

from surtitle.api import Priority, SurtitleError, msg
from surtitle.documents.jobs import Interrupted, JobLine, Verdict
from surtitle.translation.markup import Markup
from surtitle.translation.results import Severity
from surtitle.translation.segments import LanguagePair, Scope, Segment, Translation, segments_for
from surtitle.translation.service import TranslationService

# The service works on 48 at once. The rest keep it busy while results are saved and languages are detected.
SUBMITTED = 192
_DETECTED_TOGETHER = 128
_SURROUNDINGS = 64
_SECONDS_BETWEEN_LOOKS = 0.1
_WITHHELD = msg("The model's answer was not fit to use.")


def segments_of(
    markups: Mapping[str, Markup], done: Container[str], pair: LanguagePair, scope: Scope
) -> Iterator[Segment]:
    """A text has the same neighbours however often the job has been interrupted."""
    texts = list(markups)
    for start in range(0, len(texts), _DETECTED_TOGETHER):
        group = texts[start : start + _DETECTED_TOGETHER]
        if not all(text in done for text in group):
            before = [markups[text].prose for text in texts[max(0, start - _SURROUNDINGS) : start]]
            segments = segments_for([markups[text].core for text in group], pair, before, scope, Priority.DOCUMENTS)
            yield from (each for text, each in zip(group, segments, strict=True) if text not in done)


def finished_lines(
    service: TranslationService, segments: Iterator[Segment], stop: threading.Event
) -> Generator[list[JobLine], None, None]:
    """Yields what has arrived since last time. Closing the iterator cancels what is left."""
    arrivals: SimpleQueue[Translation] = SimpleQueue()
    submitted: set[Segment] = set()

    def listen(translation: Translation) -> None:
        # Once told to stop, the service may be closing, which fails everything that it holds.
        if translation.final and not (translation.error and stop.is_set()):
            arrivals.put(translation)

    try:
        while not (stop.is_set() and arrivals.empty()):
            if not stop.is_set() and (batch := list(islice(segments, SUBMITTED - len(submitted)))):
                submitted.update(batch)
                service.submit(batch, listen)
            if not submitted and not stop.is_set():
                return
            try:
                arrived = [arrivals.get(timeout=_SECONDS_BETWEEN_LOOKS)]
            except Empty:
                continue
            arrived += [arrivals.get() for _ in range(arrivals.qsize())]
            submitted.difference_update(each.segment for each in arrived)
            yield [_line(each, service) for each in arrived]
            errors = [each.error for each in arrived if each.error and not each.withheld]
            if errors and service.status.state.failed:
                raise SurtitleError(errors[0].message, *errors[0].fixes)
        raise Interrupted
    finally:
        service.cancel(submitted)


def _line(translation: Translation, service: TranslationService) -> JobLine:
    segment, result, error = translation.segment, translation.result, translation.error
    notes = [each.message for each in result.findings]
    language, original, text = segment.source or segment.presumed, segment.stored_text, segment.stored(result).text
    if translation.withheld:
        verdict, text, notes = Verdict.WITHHELD, original, [_WITHHELD, *notes]
    elif error:
        lacking = segment.source and not service.model.family.translates(segment.source, segment.target)
        verdict, notes = Verdict.UNSUPPORTED if lacking else Verdict.FAILED, [error.message]
    elif translation.corrected:
        verdict = Verdict.CORRECTED
    elif segment.left_alone and text == original:
        verdict = Verdict.IN_TARGET if segment.source else Verdict.NOT_PROSE
    elif not result.text.strip():
        verdict, text, notes = Verdict.FAILED, original, [msg("The model gave no answer.")]
    else:
        verdict = next((Verdict(each) for each in Severity if result.count(each)), Verdict.TRANSLATED)
    return JobLine(original, text, language.code if language else None, verdict, tuple(notes))
