"""Restores the signs that the vocabularies cannot spell.

They put all text in Unicode's form NFKC, where 10⁶ is 106, Chinese has English commas, and a Thai vowel is split.
"""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import regex

_RAISED = r"\p{No}⁺⁻™"
_WITH_RAISED_SIGNS = regex.compile(rf"[A-Za-z\d]*[{_RAISED}][A-Za-z\d{_RAISED}]*")
_WIDE = r"[\p{Han}\p{Hiragana}\p{Katakana}ー「」『』《》]"
_NARROW_PUNCTUATION = regex.compile(
    rf"""(?<={_WIDE})[,;:?!]+\ ? | [,;:?!]+\ ?(?={_WIDE}) | (?<={_WIDE}.*)[?!]+$
      | \ ?\((?=[^()]*{_WIDE}[^()]*\)) | (?<=\([^()]*{_WIDE}[^()]*)\)\ ?""",
    regex.VERBOSE,
)
_CHINESE = _NARROW_PUNCTUATION, str.maketrans(",;:?!()", "，；：？！（）", " ")
_BY_LANGUAGE = {
    "zh": _CHINESE,
    "zh-hant": _CHINESE,
    "ja": (_NARROW_PUNCTUATION, str.maketrans(",;:?!()", "、；：？！（）", " ")),
    "th": (regex.compile("\u0e4d\u0e32"), str.maketrans("\u0e32", "\u0e33", "\u0e4d")),
}


class LostSigns:
    def __init__(self, source: str, language: str) -> None:
        """Takes the code of the translation's language, in lower case."""
        self._rule = _BY_LANGUAGE.get(language)
        self._words = Counter(_WITH_RAISED_SIGNS.findall(source))

    def __bool__(self) -> bool:
        return bool(self._rule or self._words)

    def restored_in(self, pieces: Sequence[str]) -> list[str]:
        """Takes each token's text, and returns its new text."""
        text = "".join(pieces)
        changes: list[tuple[regex.Match[str], str]] = []
        for word, count in self._words.items():
            flat = regex.escape(unicodedata.normalize("NFKC", word))
            places = list(regex.finditer(rf"(?<![A-Za-z\d]){flat}(?![A-Za-z\d])", text))
            # With more of them, there is no telling which 102 was 10².
            changes += [(found, word) for found in places if len(places) <= count]
        if self._rule:
            pattern, table = self._rule
            changes += [(found, found[0].translate(table)) for found in pattern.finditer(text)]
        letters = list(text)
        for found, new in changes:
            letters[slice(*found.span())] = [new] + [""] * (len(found[0]) - 1)
        rest = iter(letters)
        return ["".join(islice(rest, len(each))) for each in pieces]
