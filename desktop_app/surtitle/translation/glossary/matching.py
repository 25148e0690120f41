"""Finds terms in a source text, and checks that they came out in its translation."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import ahocorasick
import regex

from surtitle.api import Language, Notice, msg
from surtitle.layout.text import UNSPACED
from surtitle.translation.glossary.terms import Term

_PATTERN_SECONDS = 0.05
_SPACED_LETTER = regex.compile(rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]", regex.V1)
_HANGUL = regex.compile(r"\p{Hangul}")
_RUNS_ON = regex.compile(rf"[{UNSPACED}\p{{Hangul}}]")
_ENDINGS = r"[aeiousxn]|e[nrsm]|ern|ens|[ao]s|ie[sn]|ux|ii|[аеиоуыэюяь]\w{0,2}"
_SAME_LENGTH_FOLDS = str.maketrans({"İ": "i", "’": "'", "\u00a0": " ", "\u202f": " ", "\u2011": "-", "ς": "σ"})


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    words: str
    term: Term

    @property
    def wording(self) -> str:
        """What must stand in the translation."""
        return self.words if self.term.do_not_translate and self.term.pattern else self.term.target


def _folded(text: str) -> str:
    return text.translate(_SAME_LENGTH_FOLDS).lower().replace("ς", "σ")


class Glossary:
    """Of two terms for the same words, the more specific wins, and then the earlier."""

    def __init__(self, terms: Iterable[Term] = (), notify: Callable[[Notice], None] = lambda notice: None) -> None:
        self._notify = notify
        self._patterns: dict[Term, regex.Pattern[str]] = {}
        self._automaton = ahocorasick.Automaton()
        for term in terms:
            if term.enabled and term.pattern:
                self._patterns[term] = regex.compile(term.pattern, 0 if term.match_case else regex.IGNORECASE)
            elif term.enabled:
                key = _folded(term.source)
                self._automaton.add_word(key, (*self._automaton.get(key, ()), term))
        self._automaton.make_automaton()

    def find(self, text: str, source: Language, target: Language) -> list[Match]:
        """In the order of the text. Where terms overlap, the longest wins."""
        matches = [*self._literal(text), *self._by_pattern(text)]
        matches = [each for each in matches if each.term.applies_to(source, target) and _is_whole(each, text)]
        taken = bytearray(len(text))
        kept = []
        for match in sorted(matches, key=_precedence):
            if not any(taken[match.start : match.end]):
                taken[match.start : match.end] = b"\1" * len(match.words)
                kept.append(match)
        return sorted(kept, key=lambda match: match.start)

    def _literal(self, text: str) -> Iterator[Match]:
        for last, terms in self._automaton.iter(_folded(text)) if len(self._automaton) else ():
            start = last + 1 - len(terms[0].source)
            words = text[start : last + 1]
            for term in terms:
                if not term.case_matters or words.translate(_SAME_LENGTH_FOLDS) == term.source.translate(
                    _SAME_LENGTH_FOLDS
                ):
                    yield Match(start, last + 1, words, term)

    def _by_pattern(self, text: str) -> Iterator[Match]:
        for term, pattern in list(self._patterns.items()):
            try:
                found = list(pattern.finditer(text, timeout=_PATTERN_SECONDS * (1 + len(text) / 10_000)))
            except TimeoutError:
                del self._patterns[term]
                message = msg("The glossary pattern “{pattern}” took too long, so it is being skipped.", term.pattern)
                self._notify(Notice(message))
            else:
                yield from (Match(*each.span(), each[0], term) for each in found if each[0].strip())


def _precedence(match: Match) -> tuple[int, int, int]:
    term = match.term
    specific = term.case_matters + bool(term.source_language) + bool(term.target_language)
    return -len(match.words), match.start, -specific


def _is_whole(match: Match, text: str) -> bool:
    def joins(inner: str, outer: str) -> bool:
        return bool(_SPACED_LETTER.match(inner) and _SPACED_LETTER.match(outer))

    following = text[match.end : match.end + 1]
    # Korean writes its particles onto the word before.
    runs_on = joins(match.words[-1], following) and not _HANGUL.match(following)
    return not (runs_on or joins(match.words[0], text[match.start - 1 : match.start] if match.start else ""))


def count_in(match: Match, translation: str) -> int:
    """How often the term stands in the translation, allowing for inflection and compounds."""
    wording = match.wording
    if _RUNS_ON.search(wording):
        return regex.sub(r"\s", "", translation.lower()).count(regex.sub(r"\s", "", wording.lower()))
    if match.term.do_not_translate or wording.isupper():
        ending = r"\p{Ll}{0,2}(?![\p{Latin}\d])" if wording[-1].isalpha() else r"(?!\d)"
        return len(regex.findall(rf"(?<![\p{{Latin}}\d]){regex.escape(wording)}{ending}", translation))
    words = regex.findall(r"\w+|[^\w\s-]", _bare(wording))
    pattern = r"[\s-]*".join(_inflected(word, word is words[-1]) for word in words)
    return len(regex.findall(pattern, _bare(translation))) if words else translation.count(wording)


def _bare(text: str) -> str:
    """Without case, accents or umlauts, which inflection may change."""
    return regex.sub(r"[\u0300-\u036f\u064b-\u0652]", "", unicodedata.normalize("NFD", _folded(text)))


def _inflected(word: str, last: bool) -> str:
    whole = regex.escape(word)
    if not word[-1].isalpha():
        return rf"(?<!\d){whole}(?!\d)" if word.isdigit() else whole
    if len(word) < 4:
        return rf"\b{whole}\w{{0,2}}\b"
    # Only an adjective, which has a noun after it, changes an ending such as -er.
    ending = r"[aeiouyаеиоуыэюяьй]{1,2}|u[sm]|(?<=a)l" + ("" if last else "|e[rsnm]")
    stem = regex.escape(regex.sub(rf"(?<=...)(?:{ending})$", "", word))
    return rf"(?:\b{whole}\w*|(?<=\w{{4}}){whole}(?:{_ENDINGS})?\b|\b{stem}(?:{_ENDINGS})\b)"
