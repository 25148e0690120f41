"""Marks where long words may be divided, by their language's rules."""

from functools import cache, lru_cache

import pyphen
import regex

from surtitle.api import Language
from surtitle.layout.word_lists import has_word

DICTIONARIES = {
    name.partition("_")[0]: name
    for name in regex.findall(
        r"\w+",
        "af_ZA be_BY ca da_DK de_DE el_GR en_US es et_EE eu fr hr_HR hu_HU is it_IT lt mn_MN pl_PL pt_BR sl_SI"
        " sq_AL sr sv",
    )
}
"""Those of pyphen's that state a licence other than the GPL. A bundle holds no others."""

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
# Not in an address, a path or a name such as JavaScript.
_LONG_WORD = regex.compile(
    r"(?:https?://|www\.|@)[!-~]+(*SKIP)(*FAIL)|(?<![\w@/\\]|\w\.)(?:\p{L}\p{Ll}{8,}|\p{Lu}{9,})(?![\w@\\]|\.\w)"
)
_SHORTEST_HEAD, _SHORTEST_TAIL, _LONGEST_PART = 3, 4, 15


def hyphenated(text: str, language: Language) -> str:
    """With soft hyphens, which show only at the end of a line."""
    name = DICTIONARIES.get(language.code.partition("-")[0])
    return _LONG_WORD.sub(lambda word: _divided(word[0], name), text) if name else text


@lru_cache(1024)
def _divided(word: str, dictionary: str) -> str:
    # A division that changes the spelling cannot be a soft hyphen.
    cuts = [each for each in _patterns(dictionary).positions(word) if not each.data]
    # A compound is read most easily when it is divided between its parts.
    # The patterns find no place in some that hold a loanword.
    places = cuts or range(_SHORTEST_HEAD, len(word) - _SHORTEST_TAIL)
    if joints := [cut for cut in places if dictionary.startswith("de") and _is_a_joint(word[:cut], word[cut:])]:
        joint = min(joints, key=lambda cut: abs(2 * cut - len(word)))
        parts = word[:joint], word[joint:]
        return SOFT_HYPHEN.join(_divided(part, dictionary) if len(part) > _LONGEST_PART else part for part in parts)
    return SOFT_HYPHEN.join(word[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))


def _is_a_joint(head: str, tail: str) -> bool:
    return len(head) > 3 and has_word("de", tail) and (has_word("de", head) or has_word("de", head.removesuffix("s")))


@cache
def _patterns(dictionary: str) -> pyphen.Pyphen:
    return pyphen.Pyphen(lang=dictionary, left=_SHORTEST_HEAD, right=_SHORTEST_TAIL)
