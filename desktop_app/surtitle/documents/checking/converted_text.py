"""The text of a Word file that was made from a PDF, in which many of the PDF's figures are no longer typed."""

import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from surtitle.documents.checking.office_text import read_office
from surtitle.documents.checking.stored_text import Stored, Text, xml_of
from surtitle.documents.checking.words import figures_in

_NAMES = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}


def read_converted(original: Stored, path: Path) -> Stored:
    """A running head is stored once, so a figure that is there at all counts as often as the original has it."""
    stored = read_office(path)
    pages = [text.page or 1 for text in original.texts]
    with zipfile.ZipFile(path) as archive:
        shown = figures_in(
            " ".join([*(text.words for text in stored.texts), *_untyped(archive, max(pages) - min(pages))])
        )
    figures = figures_in(" ".join(text.words for text in original.texts))
    stored.texts.append(Text("", " ".join(each for each in figures.elements() if each in shown), ""))
    return stored


def _untyped(archive: zipfile.ZipFile, later_pages: int) -> Iterator[str]:
    """What pictures say that they show, and the numbers that Word gives to pages and to the items of lists."""
    parts = [
        xml_of(archive.read(name)) for name in archive.namelist() if name.startswith("word/") and name.endswith(".xml")
    ]

    def found(query: str) -> list[str]:
        return [str(each) for part in parts for each in part.xpath(query, namespaces=_NAMES)]

    yield from found("//@descr")
    for first in map(int, found("//w:pgNumType/@w:start")):
        yield from map(str, range(first, first + later_pages + 1))
    items = Counter(found("//w:p/w:pPr/w:numPr/w:numId/@w:val"))
    for numbering in (each for part in parts for each in part.iterfind("w:abstractNum", _NAMES)):
        count = items[numbering.xpath("string(@w:abstractNumId)", namespaces=_NAMES)]
        first, pattern = (
            numbering.xpath(f"string(w:lvl/w:{name}/@w:val)", namespaces=_NAMES) for name in ("start", "lvlText")
        )
        yield from (pattern.replace("%1", str(int(first) + at)) for at in range(count))
