"""Puts back the marks that a model dropped or broke, or was never shown."""

from collections.abc import Iterator, Mapping

import regex
from rapidfuzz import fuzz

from surtitle.api import msg
from surtitle.layout.text import UNSPACED
from surtitle.translation.marks import MARK, Kind, MarkedText
from surtitle.translation.results import Finding, Severity

_LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+"
# A figure such as 4.300.000 is one word, so that no mark is put inside it.
WORD = regex.compile(rf"[{UNSPACED}--\p{{P}}]|{_LETTERS}(?:(?<=\d)[.,:'’\s](?=\d){_LETTERS})*", regex.V1)
_ENDING = regex.compile(r"[\p{P}\s]*$")
_RECOGNISABLE = 62
_SINGLE = Kind.LITERAL, Kind.NOTE

Range = tuple[int, int]


def split_edges(piece: str, marked: MarkedText) -> tuple[str, str, str]:
    """Splits off the pairs around the whole piece, and the notes at its ends. The model need not see them."""
    start, end = 0, len(piece)

    def is_outside(character: str) -> bool:
        return character.isspace() or (character in marked.marks and marked.marks[character].kind is Kind.NOTE)

    while start < end:
        if is_outside(piece[start]):
            start += 1
        elif is_outside(piece[end - 1]):
            end -= 1
        elif piece[start] in marked.marks and marked.marks[piece[start]].closer == piece[end - 1]:
            start, end = start + 1, end - 1
        else:
            break
    return piece[:start], piece[start:end], piece[end:]


def without_broken_pairs(text: str, source: str, marked: MarkedText) -> str:
    """Pairs that are incomplete, reversed, empty or crossing go, so that they can be placed afresh."""
    kept: list[Range] = []
    for opener, closer in marked.pairs_in(source):
        span = text.find(opener), text.find(closer)
        if min(span) >= 0 and text[span[0] + 1 : max(0, span[1])].strip() and not _crosses(span, kept):
            kept.append(span)
    stay = {index for span in kept for index in span}
    paired = {key for pair in marked.pairs_in(source) for key in pair}
    return "".join(each for index, each in enumerate(text) if each not in paired or index in stay)


def unplaced_phrases(text: str, source: str, marked: MarkedText) -> Iterator[tuple[str, str]]:
    """Each missing pair's start, and the words inside it."""
    for opener, closer in marked.pairs_in(source):
        if opener not in text:
            yield opener, MARK.sub("", source[source.index(opener) : source.index(closer)]).strip()


def repair_marks(text: str, source: str, marked: MarkedText, phrases: Mapping[str, str]) -> tuple[str, list[Finding]]:
    """`phrases` has, for a missing pair, its words translated alone."""
    findings = []
    for key in MARK.findall(source):
        mark = marked.marks[key]
        if key not in text and mark.kind in _SINGLE:
            text = _insert(text, source, key, marked)
            if mark.kind is Kind.LITERAL:
                message = msg("The model left out “{spelling}”, so it was put back by position.", mark.spelling)
                findings.append(Finding("mark", Severity.MINOR, message, mark.spelling, mark.spelling))
    for opener, words in list(unplaced_phrases(text, source, marked)):
        mark = marked.marks[opener]
        closer = mark.closer or ""
        inside = source[source.index(opener) + 1 : source.index(closer)]
        placed = [(text.index(one), text.index(other)) for one, other in marked.pairs_in(text)]
        span = find_phrase(text, [words, phrases.get(opener, "")], source.index(opener) / len(source))
        held = (key for key in MARK.findall(inside) if marked.marks[key].kind is Kind.LITERAL or not words)
        anchors = [text.index(key) for key in held if key in text]
        if anchors:
            span = min(*anchors, (span or anchors)[0]), max(max(anchors) + 1, span[1] if span else 0)
        if span is None and mark.kind is Kind.EMPHASIS and words:
            findings.append(Finding("mark", Severity.MINOR, msg("The emphasis on “{words}” was lost.", words), words))
            continue
        if span is None:
            span = _by_position(text, source.index(opener) / len(source), source.index(closer) / len(source))
            message = msg("The link on “{words}” was put back by position.", words)
            if mark.kind is Kind.TYPED:
                message = msg("The “{mark}” around “{words}” was put back by position.", mark.spelling, words)
            findings.append(Finding("mark", Severity.MINOR, message, words))
        start, end = _widened(span, placed)
        end += words.endswith(":") and text[end : end + 1] == ":"
        text = f"{text[:start]}{opener}{text[start:end]}{closer}{text[end:]}"
    return text, findings


def _insert(text: str, source: str, key: str, marked: MarkedText) -> str:
    index, as_a_word = source.index(key), marked.marks[key].kind is Kind.LITERAL
    # A note stays with the field or the note that it touches.
    for other, side in (source[index - 1 : index], 1), (source[index + 1 : index + 2], 0):
        if not as_a_word and other in marked.marks and other in text and marked.marks[other].kind in _SINGLE:
            position = text.index(other) + side
            return text[:position] + key + text[position:]
    ending = _ENDING.search(text)
    if not WORD.search(source, index) and ending:
        position = len(text) if index == len(source) - 1 else ending.start()
    else:
        ends = [0, *(word.end() for word in WORD.finditer(text))]
        position = min(ends, key=lambda end: abs(end / max(1, len(text)) - index / len(source)))
    if position == 0:
        return key + " " * as_a_word + text
    return text[:position] + " " * (as_a_word or MARK.sub("", source[:index]).endswith(" ")) + key + text[position:]


def find_phrase(text: str, phrases: list[str], expected: float) -> Range | None:
    words = list(WORD.finditer(text))
    best, best_score = None, float(_RECOGNISABLE)
    for phrase in phrases:
        parts = WORD.findall(phrase.lower())
        for first, word in enumerate(words if parts else ()):
            for last in words[first + max(0, len(parts) - 3) : first + len(parts) + 2]:
                window = " ".join(WORD.findall(text[word.start() : last.end()].lower()))
                score = fuzz.ratio(" ".join(parts), window) - 5 * abs(word.start() / len(text) - expected)
                if score > best_score:
                    best, best_score = (word.start(), last.end()), score
    return best


def _by_position(text: str, start: float, end: float) -> Range:
    words = list(WORD.finditer(text))
    if not words:
        return 0, len(text)
    first = min(words, key=lambda word: abs(word.start() / len(text) - start))
    last = min(words, key=lambda word: abs(word.end() / len(text) - end))
    return first.start(), max(first.end(), last.end())


def _crosses(span: Range, others: list[Range]) -> bool:
    return any((span[0] <= one < span[1]) != (span[0] <= other < span[1]) for one, other in others)


def _widened(span: Range, placed: list[Range]) -> Range:
    """Takes in whole any pair that it would cross."""
    while crossed := [other for other in placed if _crosses(span, [other])]:
        span = min(span[0], crossed[0][0]), max(span[1], crossed[0][1] + 1)
    return span
