"""The text that a file stores, read in the plainest way that its format allows."""

import csv
import html
import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import lxml.html
import regex
from lxml import etree
from markdown_it import MarkdownIt

from surtitle.api import msg
from surtitle.api.documents import MOST_BYTES

_INLINE = regex.compile(
    "[abiqsu]|abbr|bd[io]|cite|code|del|dfn|em|font|ins|kbd|mark|rb|ruby|samp|small|span|strong|su[bp]|time|tt|var|wbr"
)
_NOT_PROSE = regex.compile("code|kbd|math|noscript|pre|samp|svg|template|textarea|tt|var")
_CODE_FENCES = "(?:code|code-block|code-cell|eval-rst|literalinclude|math|mermaid|raw|toctree)"
_FRONT_MATTER = regex.compile(r"(?s)\A\s*(---|\+\+\+)\r?\n.*?\n(?:\1|\.\.\.)")
_SUBTITLE_TAGS = regex.compile(r"</?\w[^<>]*>|\{[^{}]*\}")


@dataclass(frozen=True, slots=True)
class Text:
    place: str
    words: str
    prose: str
    """The part of `words` that a reader expects to be translated, with a line end for each gap."""
    page: int | None = None


@dataclass
class Stored:
    texts: list[Text]
    objects: Counter[str] = field(default_factory=Counter)
    """How many rows, pictures, links and the like it has."""
    pictures: dict[str, tuple[str, int | None, int]] = field(default_factory=dict)
    """For each picture's part: its place, its page and its checksum."""


def xml_of(content: bytes) -> Any:
    return etree.fromstring(content, etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True))


def read_web_page(text: str, place: str = "") -> Stored:
    stored = Stored([])
    words, prose = list[str](), list[str]()

    def add(part: str | None, is_prose: bool) -> None:
        words.append(part or "")
        prose.append(" ".join(regex.split(r"\s+", part or "")) if is_prose else "\n")

    def end_block() -> None:
        if "".join(words).strip():
            stored.texts.append(Text(place, "".join(words), "".join(prose)))
        words.clear()
        prose.clear()

    def walk(element: Any, is_prose: bool) -> None:
        stored.objects[element.tag] += element.tag in ("img", "table", "tr", "li", "video")
        if element.tag in ("rt", "rp", "style", "script"):
            return
        is_prose &= not (
            _NOT_PROSE.fullmatch(element.tag)
            or element.get("translate") == "no"
            or "notranslate" in element.get("class", "")
        )
        if is_a_block := not _INLINE.fullmatch(element.tag):
            end_block()
        add(element.text, is_prose)
        for child in element:
            if isinstance(child.tag, str):
                walk(child, is_prose)
            add(child.tail, is_prose)
        if is_a_block:
            end_block()

    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    walk(lxml.html.document_fromstring(regex.sub(r"<\?xml.*?\?>", "", text).encode() + b"<p>", parser), True)
    return stored


def read_book(path: Path) -> Stored:
    book = Stored([])
    with zipfile.ZipFile(path) as archive:
        for name in sorted(each for each in archive.namelist() if each.lower().endswith(("html", ".htm"))):
            chapter = read_web_page(archive.read(name).decode(errors="replace"), Path(name).name)
            book.texts += chapter.texts
            book.objects += chapter.objects
    return book


def read_markdown(text: str) -> Stored:
    text = regex.sub(rf"(?m)^[ >]*:::+ *\{{?{_CODE_FENCES}\b(?!-).*\n(?:(?![ >]*:::).*\n)*+(?=[ >]*:::)", "", text)
    # The first line of an admonition, tab or container holds keywords, and a template's tags are code.
    text = regex.sub(r"(?m)^[ >]*(?:(?:!!!|\?\?\?|===|:::+).*\w.*|\[![A-Za-z]+\].*)", "", text)
    text = regex.sub(r"\{[{%](?:(?!\{[{%]).)*?[%}]\}", "", text)
    text = regex.sub(r"(?s)\$\$.*?\$\$", "", _FRONT_MATTER.sub("", text))
    return read_web_page(MarkdownIt("commonmark").enable("table").render(text))


def read_plain_text(text: str) -> Stored:
    return Stored([Text("", each, " ".join(each.split())) for each in regex.split(r"\n\s*\n", text)])


def read_table(text: str) -> Stored:
    """The separator matters little here, since any cell's words and figures count for its row."""
    separator = max(",;\t|", key=text[:5000].count)
    csv.field_size_limit(MOST_BYTES)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    cells = (html.unescape(regex.sub(r"</?\w[^<>]*>", "\n", "\n".join(row))) for row in rows)
    return Stored([Text(msg("Row {number}", at), row, row if at > 1 else "") for at, row in enumerate(cells, 1)])


def read_subtitles(text: str) -> Stored:
    """As one text, because words and figures may move from cue to cue."""

    def spoken() -> Iterator[str]:
        for block in regex.split(r"\n\s*\n", text):
            yield from regex.findall(r"(?s)-->[^\n]*\n(.*)", block)
        yield from regex.findall(r"(?m)^Dialogue:(?:[^,\n]*,){9}(?!.*\\p[1-9])(.*)", text)

    text = regex.sub(r"\r{0,2}\n|\r", "\n", text)
    cues = (html.unescape(regex.sub(r"\\[Nnh]", "\n", _SUBTITLE_TAGS.sub("", cue))) for cue in spoken())
    words = "\n".join(cues)
    return Stored([Text("", words, words)])
