"""People edit plain words. This carries a translation's marks over to the edited wording."""

import re
from collections import defaultdict

from rapidfuzz.distance import Indel

from surtitle.translation.markup import MARK, Markup

_TOKEN = re.compile(r"[^\W\u0e00-\u0eff\u3040-\u9fff]+|.", re.DOTALL)
_WORD = re.compile(r"\w")


def reworded(markup: Markup, translation: str, wording: str) -> str:
    """`wording` is what the user made of `markup.plain(translation)`."""
    new = _tokens_with_stand_ins(markup, " ".join(wording.splitlines()).strip())
    text = "".join(with_tags_of(translation, new))
    # The space that was shown for a line break.
    for tag in re.findall(r"(?<=\S)<x[0-9]+/>(?=\w)", translation):
        text = text.replace(f"{tag} ", tag)
    return text


def tokens_of(words: str) -> list[str]:
    return _TOKEN.findall(words)


def with_tags_of(marked: str, new: list[str]) -> list[str]:
    """The `new` tokens, with each tag of `marked` beside the word that took its word's place."""
    old: list[str] = []
    tags: list[tuple[int, str]] = []
    for index, piece in enumerate(MARK.split(marked)):
        if index % 2 == 0:
            old += _TOKEN.findall(piece)
        elif piece.startswith("{"):
            old.append(piece)
        else:
            tags.append((len(old), piece))
    spans = _aligned(old, new)
    placed, position = defaultdict[int, list[str]](list), 0
    for index, tag in tags:
        if tag.startswith(("<g", "<a")):
            position = max(position, spans[index][0] if index < len(old) else len(new))
        elif index:
            position = max(position, spans[index - 1][1])
        placed[position].append(tag)
    return [each for index, token in enumerate([*new, ""]) for each in (*placed[index], token)]


def _tokens_with_stand_ins(markup: Markup, wording: str) -> list[str]:
    """The words of each field or piece of code become its mark again."""
    shown = {mark: markup.plain(mark) for mark in markup.parts if mark.startswith("{")}
    found: dict[int, tuple[int, str]] = {}
    free = wording
    for mark, words in sorted(shown.items(), key=lambda item: -len(item[1])):
        pattern = re.escape(words)
        if match := re.search(rf"(?<!\w){pattern}(?!\w)", free) or re.search(pattern, free):
            found[match.start()] = match.end(), mark
            free = free[: match.start()] + "\0" * len(words) + free[match.end() :]
    tokens, position = [], 0
    for start, (end, mark) in sorted(found.items()):
        tokens += [*_TOKEN.findall(markup.escaped(wording[position:start])), mark]
        position = end
    return tokens + _TOKEN.findall(markup.escaped(wording[position:]))


def _aligned(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """For each old token: the new tokens that took its place. Spaces and stops are alike, so only words align."""
    old_words, new_words = ([at for at, token in enumerate(each) if _WORD.search(token)] for each in (old, new))
    blocks = Indel.opcodes([old[at] for at in old_words], [new[at] for at in new_words]).as_matching_blocks()
    spans: dict[int, tuple[int, int]] = {}
    old_done = new_done = 0
    for block in blocks:
        gone, come = old_words[old_done : block.a], new_words[new_done : block.b]
        old_done, new_done = block.a + block.size, block.b + block.size
        for number, at in enumerate(gone if come else ()):
            first, last = number * len(come) // len(gone), ((number + 1) * len(come) - 1) // len(gone)
            spans[at] = come[first], come[last] + 1
        for at, same in zip(old_words[block.a : old_done], new_words[block.b : new_done], strict=True):
            spans[at] = same, same + 1
    results, end = [], 0
    for at, token in enumerate(old):
        start, end = spans.get(at) or (end, end + (not _WORD.search(token) and new[end : end + 1] == [token]))
        results.append((start, end))
    return results
