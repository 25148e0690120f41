"""Keeps code from the translator. It is known by its fixed-width font or its style."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import regex

from surtitle.api import msg, some_of
from surtitle.api.documents import Omission
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.office.measuring import Fonts
from surtitle_plugins.formats.office.paragraph import Piece, Role, opening_of, recast, text_of

_SIGNS = regex.compile(r"[{}\[\]=<>;$\\|#]|[^\W_](?:\(|[._][^\W\d_])|(?<!\S)--?\p{L}")
_SENTENCE = regex.compile(r"\W*\p{Lu}\p{Ll}*,?(?: \S+){3,}[.!?:]\W*")
# East Asian letters are set in a font of their own, whatever the Latin one is.
_STRETCH = regex.compile(rf"[^\s{UNSPACED}\p{{Hangul}}](?:[^{UNSPACED}\p{{Hangul}}]*[^\s{UNSPACED}\p{{Hangul}}])?")
_PLAIN_WORD = regex.compile(r"\p{Pi}?[\p{L}\p{M}][\p{L}\p{M}'’-]*[,.;:!?]?\p{Pf}?|\d+[,.]?")
_CAPITALISED = regex.compile(r"\p{Lu}\p{Ll}")
_MOST_OF_THE_TEXT, _FEW_SIGNS = 0.7, 0.015


def is_typewritten(paragraphs: Iterable[tuple[Sequence[Piece], Fonts]]) -> bool:
    """Whether fixed-width type is the document's ordinary text."""
    length = fixed = signs = 0
    for pieces, fonts in paragraphs:
        code = text_of(piece for piece in pieces if _is_code(piece, fonts))
        length += len(text_of(pieces))
        fixed += len(code)
        signs += len(_SIGNS.findall(code)) if code else 0
    return fixed > _MOST_OF_THE_TEXT * length and signs < _FEW_SIGNS * fixed


def with_code_kept(pieces: Iterable[Piece], fonts: Fonts) -> Iterator[Piece]:
    for is_code, group in groupby(pieces, lambda piece: _is_code(piece, fonts)):
        members = list(group)
        if is_code and not _is_a_sentence(text := text_of(members)):
            yield from recast(members, [(*found.span(), Role.WORD) for found in _STRETCH.finditer(text)])
        else:
            yield from members


def code_in(pieces: Iterable[Piece], fonts: Fonts) -> Iterator[str]:
    """What `with_code_kept` keeps."""
    groups = groupby(pieces, lambda piece: _is_code(piece, fonts))
    return (text for is_code, group in groups if is_code and not _is_a_sentence(text := text_of(group)))


def doubts_about(code: Iterable[str]) -> list[Omission]:
    """Quotes what was kept as code, but reads like words."""
    quoted = list(dict.fromkeys(f"“{opening_of(text)}”" for text in code if _reads_like_words(text)))
    reason = msg("Text in a fixed-width font was taken for code, and was left. In another font, it is translated.")
    return [Omission(some_of(quoted), reason)] if quoted else []


def _reads_like_words(text: str) -> bool:
    words = " ".join(_STRETCH.findall(text)).split()
    if not words or not words[0][0].isalnum():  # A prompt, or a comment's sign.
        return False
    plain = sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words)
    return plain >= max(2 if _CAPITALISED.match(words[0]) else 5, 0.8 * len(words))


def _is_code(piece: Piece, fonts: Fonts) -> bool:
    return piece.role is Role.PROSE and fonts(piece).is_code


def _is_a_sentence(text: str) -> bool:
    return bool(_SENTENCE.fullmatch(text.strip())) and not _SIGNS.search(text)
