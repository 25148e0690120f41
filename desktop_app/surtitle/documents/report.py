"""Says what a job left untranslated, and why."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from surtitle.api import Fix, SurtitleError, labelled, msg, sentences, some_of
from surtitle.api.documents import Omission
from surtitle.documents.checked_writing import Written
from surtitle.documents.checking.faults import Fault, Problem
from surtitle.documents.jobs import JobLine, Lines, Order, Verdict
from surtitle.documents.opened_document import OpenedDocument
from surtitle.translation.detection import detect_languages
from surtitle.translation.markup import MARK
from surtitle.translation.ordinary_words import with_ordinary_words

_MOST_REASONS = 20
_MOST_DOUBTS = 5
_MOST_PLACES = 12
_RIGHTLY_SAME = Verdict.CORRECTED, Verdict.NOT_PROSE
_WHY_KEPT = {
    Problem.FIGURE_CHANGED: msg("the model changed a figure."),
    Problem.FIGURE_LOST: msg("a figure would have been lost."),
    Problem.ADDRESS_CHANGED: msg("a web address would have been changed."),
    Problem.NOT_WRITTEN: msg("the translation could not be written whole."),
    Problem.OVERLAP: msg("the translation ran into other text."),
    Problem.OUTSIDE: msg("the translation did not fit its box."),
    Problem.HIDDEN: msg("the translation would have been hidden."),
    Problem.MOVED: msg("other text would have been lost."),
}
_KEPT_NOTES = {problem: msg("The file has the original: {reason}", reason) for problem, reason in _WHY_KEPT.items()}
_STILL_WRONG = {
    Problem.UNCHECKED: msg("Surtitle could not check the finished file. Compare it with the original."),
    Problem.FIGURE_LOST: msg("A figure is missing. Compare it with the original."),
    Problem.ADDRESS_CHANGED: msg("A web address has changed. Compare it with the original."),
    Problem.NOT_WRITTEN: msg("Part of the translation is missing. Compare it with the original."),
    Problem.OVERLAP: msg("Some text runs into other text."),
    Problem.OUTSIDE: msg("Some text leaves its box."),
    Problem.HIDDEN: msg("Some text is hidden."),
    Problem.MOVED: msg("Something besides the text has changed. Compare it with the original."),
    Problem.MISSED: msg("Some text was not translated."),
    Problem.PICTURE_TEXT: msg("Text in a picture was not translated."),
}
_PICTURE_OPTION = msg("The option for text in pictures translates it.")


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


def report_on(order: Order, opened: OpenedDocument, lines: Lines, written: Written) -> tuple[str, ...]:
    """Only what the user should act on, the worst first."""
    omissions = [*opened.omissions, *written.omissions]
    kept = defaultdict[str, list[str]](list)
    for index, fault in written.kept.items():
        kept[_WHY_KEPT[fault.problem]].append(_example(opened, index, fault.place))
    report = [*_remaining(order, opened, written.faults, omissions)]
    report += (
        msg("{n:,} passage(s) not translated: {reason} {examples}", len(examples), reason, some_of(examples))
        for reason, examples in (kept | _unchanged(order, opened, lines)).items()
    )
    report += _omitted(omissions)
    if len(report) > _MOST_REASONS:
        report[_MOST_REASONS:] = [msg("And {n:,} more remark(s).", len(report) - _MOST_REASONS)]
    return tuple(report)


def flags_for(opened: OpenedDocument, lines: Lines, written: Written) -> dict[str, JobLine]:
    """The lines whose flags change, so that the review says which translations the file lacks now."""
    reasons = {opened.markups[index].text: fault.problem for index, fault in written.kept.items()}
    changed = {}
    for line in lines.values():
        notes = [each for each in line.notes if each not in _KEPT_NOTES.values()]
        notes += [_KEPT_NOTES[reasons[line.text]]] if line.text in reasons else []
        if tuple(notes) != line.notes:
            is_settled = line.verdict is Verdict.CORRECTED or (line.verdict.flagged and notes)
            verdict = line.verdict if is_settled else Verdict.MAJOR if notes else Verdict.TRANSLATED
            changed[line.text] = replace(line, verdict=verdict, notes=tuple(notes))
    return changed


def _remaining(
    order: Order, opened: OpenedDocument, faults: Iterable[Fault], omissions: Iterable[Omission]
) -> Iterator[str]:
    """A format that has said why it kept a sheet's cells need not be told on."""
    explained = {each.place.partition("!")[0] for each in omissions}
    groups = defaultdict[Problem, list[Fault]](list)
    for fault in faults:
        sheet, is_a_cell, _ = fault.place.partition("!")
        if fault.problem is not Problem.MISSED or not (
            (is_a_cell and sheet in explained) or detect_languages([fault.words]) == [order.pair.target]
        ):
            groups[fault.problem].append(fault)
    for problem in (each for each in Problem if each in groups):
        places = list(dict.fromkeys(each.place for each in groups[problem] if each.place))
        quotes = list(dict.fromkeys(_quoted(opened, each.words) for each in groups[problem]))
        can_ask = problem is Problem.PICTURE_TEXT and order.path.suffix.lower() != ".pdf"
        remedy = _PICTURE_OPTION if can_ask and not order.options.picture_text else ""
        yield labelled(some_of(places, _MOST_PLACES), sentences(_STILL_WRONG[problem], remedy, some_of(quotes)))


def _unchanged(order: Order, opened: OpenedDocument, lines: Lines) -> dict[str, list[str]]:
    """Examples for each reason. Codes, addresses and names rightly stay as they are."""
    groups, target = defaultdict[str, list[str]](list), order.pair.target
    same = [line for line in lines.values() if line.translation == line.text and line.verdict not in _RIGHTLY_SAME]
    answered = (line for line in same if not line.verdict.failed and line.verdict is not Verdict.IN_TARGET)
    ordinary = with_ordinary_words(((MARK.sub(" ", line.text), line.language) for line in answered), target)
    reasons = {}
    for line in same:
        if line.verdict.failed:
            reasons[line.text] = line.cause
        elif line.verdict is Verdict.IN_TARGET:
            reasons[line.text] = msg("already in {target}.", target.name)
        elif MARK.sub(" ", line.text) in ordinary:
            reasons[line.text] = msg("the model changed nothing.")
    for index, (passage, markup) in enumerate(zip(opened.passages, opened.markups, strict=True)):
        if markup.text in reasons:
            groups[reasons[markup.text]].append(_example(opened, index, passage.place))
    return groups


def _example(opened: OpenedDocument, index: int, place: str) -> str:
    markup = opened.markups[index]
    return sentences(_quoted(opened, markup.plain(markup.text[:200])), place and msg("({place})", place))


def _quoted(opened: OpenedDocument, words: str) -> str:
    """A report is stored unencrypted."""
    return "" if opened.is_locked or not words else f"“{_opening(words)}”"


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
        if line.verdict.flagged and not (line.verdict.failed or _is_in_the_report(line))
    ]
    more = len(doubts) - _MOST_DOUBTS
    return doubts[:_MOST_DOUBTS] + [msg("The checks flagged {n:,} more passage(s).", more)] * (more > 0)


def _is_in_the_report(line: JobLine) -> bool:
    """The doubt that would be told is the reason for which the file keeps its original."""
    return _KEPT_NOTES[Problem.FIGURE_CHANGED] in line.notes or any(
        note in _KEPT_NOTES.values() for note in line.notes[:1]
    )


def _omitted(omissions: Iterable[Omission]) -> list[str]:
    places = defaultdict[str, dict[str, None]](dict)
    for omission in omissions:
        places[omission.reason].update({omission.place: None} if omission.place else {})
    return [labelled(some_of(list(where), _MOST_PLACES), reason) for reason, where in places.items()]


def _opening(words: str) -> str:
    return words if len(words) <= 30 else f"{words[:29].rstrip()}…"
