"""Finds which words of a translation stand for marked ones, by having parts of the source translated."""

from collections.abc import Generator

from surtitle.translation.mark_repair import WORD, find_phrase
from surtitle.translation.marks import MARK

_CONTEXT_WORDS = 4


def counterpart(text: str, source: str, opener: str, closer: str) -> Generator[str, str, str]:
    """Yields phrases, and takes their translations. Returns the words to look for in `text`."""
    start, end = source.index(opener), source.index(closer)
    words, place = MARK.sub("", source[start:end]).strip(), start / len(source)
    alone = yield words
    if find_phrase(text, [words, alone], place):
        return alone
    before = " ".join(MARK.split(source[:start])[-1].split()[-_CONTEXT_WORDS:])
    after = " ".join(MARK.split(source[end + 1 :])[0].split()[:_CONTEXT_WORDS])
    if not WORD.search(after):
        return alone
    # Alone, "rose" is a flower. What it adds to the words after it is the verb.
    following = yield after
    known = WORD.findall(following.lower())
    added = " ".join(word for word in WORD.findall((yield f"{words} {after}")) if word.lower() not in known)
    if find_phrase(text, [added], place):
        return added
    # The sentence has a synonym. It is what stands between the neighbours.
    if WORD.search(before) and (right := find_phrase(text, [following], end / len(source))):
        left = find_phrase(text[: right[0]], [(yield before)], 1)
        between = WORD.findall(text[left[1] : right[0]]) if left else []
        if 0 < len(between) <= len(WORD.findall(words)) + 1:
            return " ".join(between)
    return alone
