"""The text of OpenDocument, Rich Text and translators' files."""

import zipfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import polib
import regex
from lxml import etree

from surtitle.documents.checking.stored_text import Stored, Text, xml_of

_RTF_TOKEN = regex.compile(r"\\([a-z]+)(-?\d+)? ?|\\'[0-9a-fA-F]{2}|\\.|[{}]|[^\\{}\r\n]+", regex.DOTALL)
_RTF_UNSEEN = regex.compile("fonttbl|colortbl|stylesheet|info|pict|object|fldinst|listtext|pntext|xe|tc")
_RTF_GAP = regex.compile("par|line|tab|cell|row|sect|page|footnote|header.?|footer.?")


def read_open_document(path: Path) -> Stored:
    """LibreOffice rebuilds the file, so only the words are compared, as one text."""

    def words_in(element: Any) -> Iterator[str]:
        for event, each in etree.iterwalk(element, ("start", "end")):
            is_inline = str(each.tag).endswith(("}span", "}a"))
            yield " " * (not is_inline) + ((each.text if event == "start" else each.tail) or "")

    with zipfile.ZipFile(path) as archive:
        root = xml_of(archive.read("content.xml"))
    # What is worked out anew, or only describes.
    fields = "date", "time", "page-number", "page-count", "binary-data", "title", "desc", "tracked-changes"
    etree.strip_elements(root, *(f"{{*}}{name}" for name in fields), with_tail=False)
    # Equal neighbours may or may not be stored as one, with a count.
    for kind in ("{*}table-cell", "{*}table-row"):
        for _, (_, *repeats) in groupby(list(root.iter(kind)), lambda each: "".join(words_in(each)).split()):
            for each in repeats:
                each.clear()
    return Stored([Text("", "".join(words_in(root.find("{*}body"))), "")])


def read_rich_text(path: Path) -> Stored:
    """Only its figures are compared, so letters beyond ASCII need not be decoded."""
    text, words, groups, to_skip = path.read_bytes().decode("latin-1"), [], [(True, 1)], 0
    position = 0
    while token := _RTF_TOKEN.search(text, position):
        position, (is_seen, stand_ins), name = token.end(), groups[-1], token[1] or ""
        if token[0] == "{":
            groups.append(groups[-1])
        elif token[0] == "}":
            groups, to_skip = groups[:-1] or groups, 0
        elif name == "bin":
            position += max(0, int(token[2] or 0))
        elif name == "uc":
            groups[-1] = is_seen, int(token[2] or 0)
        elif token[0] == "\\*" or _RTF_UNSEEN.fullmatch(name):
            groups[-1] = False, stand_ins
        elif token[0].startswith("\\'") or name == "u":
            words.append(" ")
            to_skip = stand_ins if name else max(0, to_skip - 1)
        elif is_seen and not token[0].startswith("\\"):
            words.append(regex.sub(r"[^\d]+", " ", token[0][to_skip:], flags=regex.ASCII))
            to_skip = 0
        elif not name or _RTF_GAP.fullmatch(name):
            words.append(" ")
    return Stored([Text("", "".join(words), "")])


def read_xliff(path: Path) -> Stored:
    """A unit says what its target does, or else what its source does."""
    texts = []
    for unit in xml_of(path.read_bytes()).iter("{*}trans-unit", "{*}segment"):
        sides = (unit.find(side) for side in ("{*}target", "{*}source"))
        said = ("".join(side.itertext()) for side in sides if side is not None)
        texts.append(Text(unit.get("id", ""), next(filter(str.strip, said), ""), ""))
    return Stored(texts)


def read_catalogue(text: str) -> Stored:
    """Of an entry's plural forms, the last."""
    entries = (each for each in polib.pofile(text) if not each.obsolete)
    said = ([each.msgstr, *each.msgstr_plural.values()][-1] or each.msgid_plural or each.msgid for each in entries)
    return Stored([Text("", words, "") for words in said])
