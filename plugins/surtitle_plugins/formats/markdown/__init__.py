"""Markdown: CommonMark with tables, footnotes, maths, admonitions and front matter."""

from surtitle.api import msg
from surtitle.api.documents import Document, Omission, Source
from surtitle_plugins.formats.markdown.blocks import read_blocks
from surtitle_plugins.formats.markdown.front_matter import FrontMatter
from surtitle_plugins.formats.splicing.edits import SplicedDocument
from surtitle_plugins.formats.splicing.files import read_text
from surtitle_plugins.formats.web.reader import HtmlReader


def open_markdown(source: Source) -> Document:
    file = read_text(source)
    front, reader = FrontMatter(file.text), HtmlReader(source.path.name)
    read_blocks(file.text, front.end, reader)
    document = SplicedDocument(source, file, [*front.fields(), *reader.located], front.settings, reader.settings)
    if "](#" in file.text:
        reason = msg("Links to headings keep their addresses, which may no longer match the translated headings.")
        reader.omissions.append(Omission(msg("Links"), reason))
    document.omissions = [*document.omissions, *reader.omissions]
    return document
