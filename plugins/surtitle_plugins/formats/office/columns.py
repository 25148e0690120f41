"""Divides a paragraph where things are set apart, so that no word is moved from one to another.

Tabs and line breaks do that, and so do check boxes, runs of spaces and the blanks of a form. An emoji
at either end is set apart too, so that no translator can lose it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import regex

from surtitle_plugins.formats.office.paragraph import Piece, Role, recast, text_of

_SENTENCE_END = regex.compile(r"(?r)[\p{Sentence_Terminal}:：][\p{Pe}\p{Pf}]*$")
_LITTLE_WORD = regex.compile(r"(?r) \p{Ll}{1,3}$")
_GAP = regex.compile(
    r"""(?P<spaces>[\ \xa0\u2002\u2003\u3000]{3,} | \u3000[\ \u3000] | \ \u3000)
      | (?P<blank>[_＿]{3,} | \.{5,} | …{3,})
      | (?<![□■])[☐☑☒□■❏❑](?![□■])
      | ^(?&signs) | (?&signs)(?=\ ?$)
      (?(DEFINE)(?P<signs>(?:\p{Extended_Pictographic}\ufe0f|[\p{Emoji_Presentation}\u2700-\u27bf★►▶])
                          [\p{Extended_Pictographic}\p{Emoji_Presentation}\ufe0f\u200d]{0,15}))""",
    regex.VERBOSE,
)
_SPACED_OUT = regex.compile(r"\p{Han} \p{Han}[:：]?")
_SLIP = 4
"""As many spaces are typed by habit or by accident."""


def divided(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """All of the text is in the parts, in its order."""
    part: list[Piece] = []
    gap: list[Piece] = []
    before = ""
    for is_break, group in groupby(_with_gaps(pieces), lambda piece: piece.role is Role.BREAK):
        members = list(group)
        if is_break:
            gap += members
        elif words := text_of(members).strip():
            if before and not _goes_on(before, gap, words):
                yield part
                part = []
            before, gap = words, []
        part += members
    yield part


def _goes_on(before: str, gap: list[Piece], after: str) -> bool:
    """Whether the gap is one line end in the middle of a sentence."""
    if len(gap) > 1 or gap[0].text.replace("\r\n", "\n") not in ("\n", "\r", "\v") or _SENTENCE_END.search(before):
        return False
    return (after[0].isalpha() and not after[0].isupper()) or bool(_LITTLE_WORD.search(before))


def _with_gaps(pieces: Sequence[Piece]) -> Iterable[Piece]:
    text = text_of(pieces)
    if not (gaps := list(_GAP.finditer(text))):
        return pieces
    looks = [piece.look for piece in pieces for _ in piece.text]
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(text)]
    between = [text[start:end].strip(" ") for start, end in zip(starts, ends, strict=True)]
    stretches = []
    for gap, before, after in zip(gaps, between, between[1:], strict=False):
        start, end = gap.span()
        sides = {looks[start - 1], looks[min(end, len(text) - 1)]}
        # Underlined, or in brackets, spaces are a blank too.
        is_blank = bool(gap["blank"]) or looks[(start + end) // 2] not in sides or before.endswith(("(", "（", "["))
        is_slip = not is_blank and end - start <= _SLIP and len(sides) == 1
        if not ((gap["spaces"] or gap["blank"]) and _is_one_phrase(before, after, is_blank, is_slip)):
            stretches.append((start, end, Role.BREAK))
        elif gap["blank"]:
            stretches.append((start, end, Role.WORD))
        elif is_blank:  # Its outer spaces keep the words around it apart.
            stretches.append((start + text[start - 1].isalnum(), end - text[end].isalnum(), Role.WORD))
    return recast(pieces, [stretch for stretch in stretches if stretch[0] < stretch[1]])


def _is_one_phrase(before: str, after: str, is_blank: bool, is_slip: bool) -> bool:
    if not (before and after and (before[-1] + after[0]).isprintable()):
        return False
    if _SENTENCE_END.search(before):
        return is_slip and " " in before and before[-1] not in ":："
    if after[0] in ",.;)]，。、；）" or _SPACED_OUT.fullmatch(f"{before} {after}"):
        return True
    if after[0].islower():
        return is_slip or is_blank or before.count(" ") > 2
    has_no_case = after[0].isalpha() and not after[0].isupper()
    return has_no_case and after[-1] not in ":：" and bool(_SENTENCE_END.search(after))
