"""One string of a program: its passages, and a translation that the program can still use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import regex

from surtitle.api import Language, msg
from surtitle.api.documents import Content
from surtitle_plugins.formats.localisation.accelerators import without_accelerator
from surtitle_plugins.formats.localisation.codes import STOP, Code, Syntax, codes_in, numbered
from surtitle_plugins.formats.splicing.edits import Edit, Edited, Writing, splice
from surtitle_plugins.formats.splicing.marks import spell
from surtitle_plugins.formats.splicing.paragraph import SplicedParagraph
from surtitle_plugins.formats.splicing.tokens import Kind, Token, has_letters, split_at_breaks, tokenise
from surtitle_plugins.formats.text import paragraphs_in

MARK = regex.compile(r"\0(\d+)\0")
"""Stands for the code with that number. No file's text holds a NUL."""
# ICU and Java take this apostrophe for a quote, which would switch the brace off.
_QUOTE = regex.compile(r"(?<=\p{L})'(?=[{}])")
UNFIT = msg("The translation would break a placeholder or a tag, so it was left out.")


def mark(number: int) -> str:
    return f"\0{number}\0"


class UnfitTranslation(Exception):
    pass


class _Paragraph(SplicedParagraph):
    def __init__(self, tokens: Sequence[Token], name: str, place: str, doubled: str) -> None:
        super().__init__(tokens, name, place)
        self._escapes = {ord(sign): sign * 2 for sign in doubled}

    def edit(self, translation: Content, writing: Writing) -> Edit:
        lines = [
            spell(line, lambda words: words.translate(self._escapes), lambda code: writing.copy(code.start, code.end))
            for line in self.lines(self.marks.pieces(translation), at_spaces=False)
        ]
        return Edit(self.start, self.end, self.join(lines, writing))


class ProgramString:
    def __init__(self, text: str, name: str, place: str, syntax: Syntax, codes: Sequence[Code] = ()) -> None:
        """`text` and its translation hold a mark for each of `codes`, which are the file's own markup."""
        self._syntax = syntax = replace(syntax, doubled=syntax.doubled or "%" * ("%%" in text))
        self._codes, edits = list(codes), []
        self._quotes = "'{" in text
        for start, end, code in codes_in(text, syntax):
            edits.append(Edit(start, end, mark(len(self._codes))))
            self._codes.append(code)
        self.placeholders = _placeholders(self._codes[len(codes) :])
        self._text, self._accelerator = without_accelerator(str(Edited(text, edits)))
        self._doubled = syntax.doubled + "&" * bool(self._accelerator and self._accelerator.sign == "&")
        self._located = [_Paragraph(tokens, name, place, self._doubled) for tokens in self._paragraphs(name)]
        self.passages = [each.passage for each in self._located]

    def translated(self, translations: Sequence[Content | None], target: Language) -> str:
        text = splice(self._text, self._located, translations, target, bilingual=False)
        spellings = [code.text for code in self._codes]
        if _placeholders(code for _, _, code in codes_in(_spelled(text, spellings), self._syntax)) != self.placeholders:
            raise UnfitTranslation
        before, after = self._order_in(self._text), self._order_in(text)
        if before != after:
            if not self._syntax.numbers or any("*" in spellings[each] for each in before):
                raise UnfitTranslation
            for index, number in enumerate(before):
                spellings[number] = numbered(spellings[number], index)
        text = _spelled(self._accelerator.put_into(text) if self._accelerator else text, spellings)
        return text if self._quotes else _QUOTE.sub("’", text)

    def _order_in(self, text: str) -> list[int]:
        return [number for number in map(int, MARK.findall(text)) if self._codes[number].ordered]

    def _paragraphs(self, name: str) -> Iterator[Sequence[Token]]:
        for _, lines in paragraphs_in(self._text):
            tokens = (token for line in lines for token in (self._tokens(line) if line.kind is Kind.TEXT else [line]))
            for _, run in groupby(tokens, lambda token: token.name == STOP):
                yield from filter(has_letters, split_at_breaks(list(run), name))

    def _tokens(self, line: Token) -> Iterator[Token]:
        codes = (
            Token(
                code.kind, line.start + found.start(), line.start + found.end(), code.words, code.name, essential=True
            )
            for found in MARK.finditer(line.words)
            for code in [self._codes[int(found[1])]]
        )
        return tokenise(line.words, line.start, codes, self._undoubled)

    def _undoubled(self, words: str) -> str:
        for sign in self._doubled:
            words = words.replace(sign * 2, sign)
        return words


def _placeholders(codes: Iterable[Code]) -> Counter[str]:
    return Counter(code.text for code in codes if code.is_read)


def _spelled(text: str, spellings: Sequence[str]) -> str:
    return MARK.sub(lambda found: spellings[int(found[1])], text)
