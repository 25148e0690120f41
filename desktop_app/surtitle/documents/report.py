"""Says what a job left untranslated, and why."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from surtitle.api import Fix, SurtitleError, labelled, msg, sentences, some_of
from surtitle.api.documents import Omission
from surtitle.documents.jobs import JobLine, Lines, Order, Verdict
from surtitle.documents.opened_document import OpenedDocument
from surtitle.translation.markup import MARK

_MOST_REASONS = 20
_MOST_DOUBTS = 5


def require_a_translation(order: Order, opened: OpenedDocument, lines: Lines) -> None:
    """A file never comes back unchanged in silence."""
    if any(line.translation != line.text or line.set_aside for line in lines.values()):
        return
    name, letters = order.path.name, defaultdict[tuple[Verdict, str], int](int)
    for line in lines.values():
        if line.verdict is not Verdict.NOT_PROSE:
            letters[line.verdict, line.cause] += len(line.text)
    hint = "" if order.source else msg("If that is not its language, choose the source language yourself.")
    verdict, note = max(letters, key=letters.__getitem__, default=(Verdict.NOT_PROSE, ""))
    if verdict is Verdict.NOT_PROSE:
        raise SurtitleError(sentences(msg("{name} has no text to translate.", name), *_omitted(opened.omissions)))
    if verdict is Verdict.IN_TARGET:
        if opened.is_transcript:  # Its subtitles are still worth having.
            return
        raise SurtitleError(sentences(msg("{name} is already in {language}.", name, order.pair.target.name), hint))
    cause = note if verdict.failed else msg("The model gave every passage back unchanged.")
    cause = sentences(cause, hint) if verdict is Verdict.UNSUPPORTED else cause
    fixes = [] if verdict is Verdict.FAILED else [Fix.CHOOSE_MODEL]
    raise SurtitleError("Nothing in {name} could be translated. {cause}", name, cause, *fixes)


def report_on(order: Order, opened: OpenedDocument, lines: Lines, omissions: Iterable[Omission]) -> tuple[str, ...]:
    """`omissions` are those of the writing."""
    reasons = {
        Verdict.IN_TARGET: msg("already in {target}.", order.pair.target.name),
        Verdict.NOT_PROSE: msg("taken for codes, addresses or the like."),
    }
    unchanged = msg("the model changed nothing.")
    groups = defaultdict[str, list[str]](list)
    for passage, markup in zip(opened.passages, opened.markups, strict=True):
        line = lines.get(markup.text)
        if line and line.translation == line.text and line.verdict is not Verdict.CORRECTED:
            words = markup.plain(line.text[:200])
            if any(map(str.isalpha, words)):
                reason = line.cause if line.verdict.failed else reasons.get(line.verdict, unchanged)
                quote = "" if opened.is_locked else f"“{_opening(words)}”"  # A report is stored unencrypted.
                groups[reason].append(sentences(quote, passage.place and msg("({place})", passage.place)))
    left = [
        msg("{n:,} passage(s) not translated: {reason} {examples}", len(examples), reason, some_of(examples))
        for reason, examples in groups.items()
    ]
    report = [*_omitted([*opened.omissions, *omissions]), *left]
    if len(report) > _MOST_REASONS:
        report[_MOST_REASONS:] = [msg("And {n:,} more remark(s).", len(report) - _MOST_REASONS)]
    return tuple(report)


def tally(lines: Collection[JobLine]) -> dict[str, int]:
    """A job's counts."""
    return {
        "flagged": sum(line.verdict.flagged for line in lines),
        "retryable": sum(line.verdict is Verdict.FAILED for line in lines),
        "unsupported": sum(line.verdict in (Verdict.UNSUPPORTED, Verdict.WITHHELD) for line in lines),
    }


def doubts_about(lines: Iterable[JobLine]) -> list[str]:
    """What the checks flagged, for a front end that has no review."""
    doubts = [
        msg("Check “{words}”: {doubt}", _opening(MARK.sub("", line.translation)), sentences(*line.notes[:1]))
        for line in lines
        if line.verdict.flagged and not line.verdict.failed
    ]
    more = len(doubts) - _MOST_DOUBTS
    return doubts[:_MOST_DOUBTS] + [msg("The checks flagged {n:,} more passage(s).", more)] * (more > 0)


def _omitted(omissions: Iterable[Omission]) -> list[str]:
    places = defaultdict[str, dict[str, None]](dict)
    for omission in omissions:
        places[omission.reason].update({omission.place: None} if omission.place else {})
    return [labelled(some_of(list(where)), reason) for reason, where in places.items()]


def _opening(words: str) -> str:
    return words if len(words) <= 30 else f"{words[:29].rstrip()}…"
