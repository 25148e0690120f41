"""Shows a marked piece of text to the model in a form that it can carry, and reads its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

import regex

from surtitle.api.documents import Anchor
from surtitle.translation.marks import MARK, Kind, MarkedText

_TAG = regex.compile(r"<\s*(/?)\s*s\s*(\d+)\s*>|</?(?:target|source)>", regex.IGNORECASE)
_ALPHANUMERIC = regex.compile(r"[A-Za-z0-9]")


@dataclass
class PromptText:
    """A piece as the model sees it."""

    text: str = ""
    placeholders: dict[str, str] = field(default_factory=dict)
    """What each stands for: a mark, or a term's wording."""
    tags: dict[str, str] = field(default_factory=dict)
    verbatim: list[tuple[str, str]] = field(default_factory=list)
    """For a model that loses placeholders: each literal as it is spelled, and its mark."""
    unwritable: list[str] = field(default_factory=list)
    """Words that the model cannot spell."""

    def read(self, answer: str) -> str:
        """A placeholder or tag that the model doubled counts once; one that it made up is dropped."""
        tags, left = dict(self.tags), dict(self.placeholders)
        answer = MARK.sub("", answer)
        for spelling, key in sorted(self.verbatim, key=lambda each: -len(each[0])):
            answer = answer.replace(spelling, key, 1)
        answer = _TAG.sub(lambda tag: tags.pop(f"<{tag[1]}s{tag[2]}>", ""), answer)
        if not left:
            return answer
        codes = "|".join(regex.sub(r"\d", r" ?\g<0>", regex.escape(code), count=1) for code in left)

        def fill(found: regex.Match[str]) -> str:
            code = found[0].upper().replace(" ", "")
            meaning = self.placeholders[code]
            return left.pop(code, "") if MARK.match(meaning) else meaning

        # A code in braces may touch a word.
        return regex.sub(rf"(?<![A-Za-z0-9](?=\w))(?:{codes})(?!(?<=\d)\d)", fill, answer, flags=regex.IGNORECASE)


def for_prompt(
    piece: str,
    marked: MarkedText,
    with_tags: bool,
    prefix: str,
    forced: Sequence[tuple[int, int, str]] = (),
    alphabet: str = "",
) -> PromptText:
    """`prefix` begins each placeholder. Without one, literals go in as they are.

    `forced` gives stretches of the piece, each with the wording that it must get.
    """
    shown = PromptText()
    codes = _free_codes(f"{prefix}%d", piece) if prefix else _free_codes("{%d}", marked.spelled(piece))
    pairs = marked.pairs_in(piece) if with_tags else ()
    worded = (pair for pair in pairs if marked.unmarked(piece[piece.index(pair[0]) : piece.index(pair[1])]).strip())
    for number, (opener, closer) in enumerate(worded, 1):
        shown.tags |= {f"<s{number}>": opener, f"</s{number}>": closer}
    tag_for = {key: tag for tag, key in shown.tags.items()}
    spans = list(forced)
    spans += [(found.start(), found.end(), found[0]) for found in MARK.finditer(piece)]
    for found in (
        regex.finditer(r"[^\s.,;:!?()\"\U000f0000-\U000ffffd]+(?:[.,:]\S[^\s.,;:!?()]*)*", piece) if alphabet else ()
    ):
        free = all(end <= found.start() or found.end() <= start for start, end, _ in spans)
        if free and regex.search(f"[^{alphabet}]", found[0]):
            spans.append((*found.span(), found[0]))
            shown.unwritable.append(found[0])
    position = 0
    for start, end, meaning in sorted(spans):
        shown.text += piece[position:start]
        position = end
        glued = _ALPHANUMERIC.match(shown.text[-1:]), _ALPHANUMERIC.match(piece[end : end + 1])
        mark = marked.marks.get(meaning)
        if mark is None or mark.kind is Kind.LITERAL:
            if prefix or (mark and isinstance(mark.tokens[0], Anchor)):  # An anchor's own words would be translated.
                shown.placeholders[code := next(codes)] = meaning
            else:
                code = marked.spelled(meaning)
                shown.verbatim += [(code, meaning)] if mark else []
            shown.text += " " * bool(glued[0]) + code + " " * bool(glued[1])
        else:
            shown.text += tag_for.get(meaning, " " if all(glued) and mark.kind is Kind.NOTE else "")
    shown.text = regex.sub(r" {2,}", " ", shown.text + piece[position:]).strip()
    return shown


def _free_codes(pattern: str, text: str) -> Iterator[str]:
    taken = set(regex.findall(regex.escape(pattern).replace("%d", r"\d+"), text.upper().replace(" ", "")))
    return (code for number in count(1) if (code := pattern % number) not in taken)
