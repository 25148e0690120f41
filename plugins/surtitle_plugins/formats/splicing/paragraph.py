"""A paragraph of a text file, and the way its translation is wrapped."""

from collections.abc import Sequence

from surtitle.api.documents import Passage
from surtitle_plugins.formats.splicing.edits import Writing
from surtitle_plugins.formats.splicing.line_breaking import lines_of, wrap
from surtitle_plugins.formats.splicing.marks import Fragment, Marks, trim
from surtitle_plugins.formats.splicing.tokens import Kind, Token

_LEAST_ROOM = 60


class SplicedParagraph:
    def __init__(self, tokens: Sequence[Token], name: str, place: str) -> None:
        words = trim(tokens, name)
        self.head, self.body, self.tail = tokens[: words.start], tokens[words], tokens[words.stop :]
        self.marks = Marks()
        self.passage = Passage(self.marks.lift(self.body, name), place)
        self.start, self.end = self.body[0].start, self.body[-1].end

    def lines(self, pieces: Sequence[Fragment], at_spaces: bool) -> list[list[Fragment]]:
        """A paragraph that was on one line stays on one."""
        lines = lines_of(self.body)
        return wrap(pieces, lines, _LEAST_ROOM, at_spaces) if len(lines) > 1 else [list(pieces)]

    def join(self, lines: Sequence[str], writing: Writing) -> str:
        """With the original's line ends and indentation."""
        ends = [writing.copy(token.start, token.end) for token in self.body if token.kind is Kind.WRAP]
        return lines[0] + "".join(ends[min(index, len(ends) - 1)] + line for index, line in enumerate(lines[1:]))
