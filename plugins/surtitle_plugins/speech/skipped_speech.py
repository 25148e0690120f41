"""Whisper learnt from subtitles, which leave out openings, quick replies and what follows a pause."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from surtitle.api.speech import SAMPLE_RATE, Hearing, Word
from surtitle.layout.text import UNSPACED_LETTER

# All in seconds. A token is spoken just before the time at which it ends.
_BEFORE_A_TOKEN, _AFTER_A_TOKEN = 0.6, 0.1
_SHORTEST_PHRASE, _SHORTEST_PART = 0.3, 0.8
# Each costs another hearing.
_MOST_PARTS = 2


def skipped(hearing: Hearing, tokens: Sequence[Word]) -> list[tuple[float, float]]:
    """The longest stretches of speech that no token accounts for."""
    ends = [each.end for each in tokens if any(map(str.isalnum, each.text))]
    covered = [(end - _BEFORE_A_TOKEN, end + _AFTER_A_TOKEN) for end in ends]
    whole = 0.0, len(hearing.samples) / SAMPLE_RATE
    found = []
    for (_, first), (last, _) in zip([(0, whole[0]), *covered], [*covered, (whole[1], 0)], strict=True):
        parts = [
            (max(first, start), min(last, end))
            for start, end in hearing.phrases or [whole]
            if min(last, end) - max(first, start)
            >= (_SHORTEST_PHRASE if first <= start < end <= last else _SHORTEST_PART)
        ]
        if parts:
            found.append((sum(end - start for start, end in parts), parts[0][0], parts[-1][1]))
    return [(start, end) for _, start, end in sorted(found)[-_MOST_PARTS:]]


def with_words_added(tokens: list[Word], more: list[Word]) -> list[Word]:
    if not more:
        return tokens
    place = sum(each.start <= more[0].start and each.end <= more[-1].end for each in tokens)
    while 0 < place < len(tokens) and not _begins_a_word(tokens[place].text):
        place += 1
    new = _letters(more)
    if _letters(tokens[:place]).endswith(new) or _letters(tokens[place:]).startswith(new):
        return tokens  # They were there, but timed wrongly.
    return _joined(_joined(tokens[:place], more), tokens[place:])


def _begins_a_word(text: str) -> bool:
    return any(map(str.isalnum, text)) and bool(text[0].isspace() or UNSPACED_LETTER.match(text))


def _letters(tokens: list[Word]) -> str:
    return "".join(letter for each in tokens for letter in each.text if letter.isalnum()).casefold()


def _joined(first: list[Word], second: list[Word]) -> list[Word]:
    """Whatever is heard alone ends with a full stop."""
    if first and second and second[0].text.lstrip()[:1].islower():
        return [*first[:-1], replace(first[-1], text=regex.sub(r"\.+$", ",", first[-1].text)), *second]
    return first + second
