"""Carries marks and placeholders from a sentence to its translation, by the decoder's attention.

The models know no tags, so these are taken out, and put around the words that attended to what they held.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from surtitle.layout.text import UNSPACED
from surtitle_plugins.translators.marian.model_file import Floats

_TAG = regex.compile(r"<(/?)(s\d+)>")
_PLACEHOLDER = regex.compile(r"(?<![A-Za-z0-9])(X|QZ)(\d+)")
_WORD = regex.compile(rf"[[\w'’]--[{UNSPACED}]]+|\X(?<=\S)", regex.V1)
# A word that attends to nothing in particular stays outside.
_RELUCTANCE = 0.1


@dataclass
class _Pair:
    name: str
    parent: str
    start: int
    end: int = 0


class MarkedSource:
    def __init__(self, text: str) -> None:
        self.text = ""
        """Without the tags."""
        self._pairs: list[_Pair] = []
        opened, position = list[_Pair](), 0
        for tag in _TAG.finditer(text):
            self.text += text[position : tag.start()]
            position = tag.end()
            if not tag[1]:
                opened.append(_Pair(tag[2], opened[-1].name if opened else "", len(self.text)))
                self._pairs.append(opened[-1])
            elif opened and opened[-1].name == tag[2]:
                opened.pop().end = len(self.text)
        self.text += text[position:]
        self._placeholders = list(_PLACEHOLDER.finditer(self.text))
        self.is_plain = not (self._pairs or self._placeholders)

    def carried_into(self, pieces: Sequence[str], attention: Floats, encode: Callable[[str], list[int]]) -> list[str]:
        """Takes each token's text and its attention to the source's tokens, and returns each token's new text.

        A pair is left out if no word attended to it, because a mark on the wrong word would go unnoticed.
        """
        text = "".join(pieces)
        if not (words := list(_WORD.finditer(text))):
            return list(pieces)
        letters, token_at = list(text), np.repeat(np.arange(len(pieces)), [len(each) for each in pieces])
        # The last column is the end of the sentence, which belongs to no word.
        by_word = np.array([attention[token_at[slice(*word.span())], :-1].mean(axis=0) for word in words])

        def gains(start: int, end: int) -> Floats:
            """How much more each word attends to that stretch of the source than to the rest."""
            first = len(encode(self.text[:start]))
            inside = by_word[:, first : max(first + 1, len(encode(self.text[:end])))].sum(axis=1)
            return np.asarray(2 * inside - by_word.sum(axis=1) - _RELUCTANCE)

        for code in self._placeholders:
            if not regex.search(rf"(?i)(?<![A-Z0-9]){code[1]} ?{code[2]}(?!\d)", text):
                _put_back(code, words[int(gains(*code.span()).argmax())], letters)
        owners = np.full(len(words), "", object)
        # Inner pairs come later, and their tags go nearer to the word.
        openers, closers = [""] * len(text), [""] * len(text)
        for pair in self._pairs:
            free = np.where(owners == pair.parent, gains(pair.start, pair.end), -np.inf)
            if pair.end > pair.start and (run := _best_run(free.tolist())):
                owners[run] = pair.name
                first, last = words[run[0]].start(), words[run[-1]].end() - 1
                openers[first], closers[last] = f"{openers[first]}<{pair.name}>", f"</{pair.name}>{closers[last]}"
        results = [""] * len(pieces)
        for token, *parts in zip(token_at, openers, letters, closers, strict=True):
            results[token] += "".join(parts)
        return results


def _put_back(code: regex.Match[str], word: regex.Match[str], letters: list[str]) -> None:
    """In place of the word if that is the code in other letters, and otherwise before it."""
    start, end = word.span()
    is_untouched = "".join(letters[start:end]) == word[0]
    if is_untouched and regex.fullmatch(rf"\D{{0,{len(code[1]) + 1}}}{code[2]}", word[0]):
        letters[start:end] = [code[0]] + [""] * (end - start - 1)
    else:
        letters[start] = f"{code[0]} {letters[start]}"


def _best_run(gains: Sequence[float]) -> range:
    """The neighbours whose gains have the highest sum. Empty if none is positive."""
    best, highest, start, total = range(0), 0.0, 0, 0.0
    for index, gain in enumerate(gains):
        if total <= 0:
            start, total = index, 0.0
        total += gain
        if total > highest:
            best, highest = range(start, index + 1), total
    return best
