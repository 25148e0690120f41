"""Markdown: CommonMark with tables, footnotes, maths and front matter."""

from collections.abc import Iterator

from surtitle.api import Language, msg
from surtitle.api.documents import Document, Omission, Source
from surtitle_plugins.formats.markdown.blocks import read_blocks
from surtitle_plugins.formats.markdown.front_matter import FrontMatter
from surtitle_plugins.formats.splicing.edits import Edit, SplicedDocument
from surtitle_plugins.formats.splicing.files import read_text
from surtitle_plugins.formats.web.reader import HtmlReader


class Markdown(SplicedDocument):
    def __init__(self, source: Source) -> None:
        file = read_text(source.path.read_bytes(), source.path.name)
        self._front_matter, self._reader = FrontMatter(file.text), HtmlReader(source.path.name)
        read_blocks(file.text, self._front_matter.end, self._reader)
        super().__init__(source, file, [*self._front_matter.fields(), *self._reader.located])
        self.omissions = [*self.omissions, *self._reader.omissions]
        if "](#" in file.text:
            reason = msg("Links to headings keep their addresses, which may no longer match the translated headings.")
            self.omissions.append(Omission(msg("Links"), reason))

    def settings(self, target: Language) -> Iterator[Edit]:
        yield from self._front_matter.settings(target)
        yield from self._reader.settings(target)


def open_markdown(source: Source) -> Document:
    return Markdown(source)
