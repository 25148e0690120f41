"""Reads a text file, and encodes its translation."""

import codecs
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import regex

from surtitle.api import Language, SurtitleError, msg, sentences
from surtitle.api.documents import Content, Omission, PlainDocument, Source
from surtitle.api.encoding import Decoded, decode, decode_as, name_of
from surtitle_plugins.formats.memory import TEXT_COST, require_memory

LINE_END = regex.compile(r"\r*\n|\r")
"""Programs that convert line ends twice leave several returns before a newline."""

_SIGNATURES = {
    b"PK\3\4": msg("a zip archive, such as a Word, Excel or EPUB file"),
    b"\xd0\xcf\x11\xe0": msg("an old Office file"),
    b"%PDF-": msg("a PDF"),
    b"{\\rtf": msg("an RTF document"),
    b"\x89PNG": msg("a picture"),
    b"\xff\xd8\xff": msg("a picture"),
    b"GIF89a": msg("a picture"),
    b"\x1f\x8b": msg("a gzip archive"),
}
_HEAD_BYTES = 16_384
# Files use the wider codecs that browsers take these names for.
_WIDER = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
_NOT_TEXT = regex.compile(r"[\x00-\x07\x0e-\x19\x1c-\x1f\p{Cn}\p{Co}]")


def read_text(source: Source, declaration: regex.Pattern[str] | None = None) -> Decoded:
    return text_in(source.path.read_bytes(), source.path.name, source.options.encoding, declaration)


def text_in(content: bytes, name: str, chosen: str, declaration: regex.Pattern[str] | None) -> Decoded:
    """`declaration` finds the encoding that the file names. One that the user has `chosen` overrides it."""
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise SurtitleError("{name} is not the kind of file that its name says: it is {kind}.", name, kind)
    require_memory(TEXT_COST * len(content), name)
    declared = _legacy_codec(content, declaration) if declaration else None
    file = decode_as(chosen, content, name) if chosen else decode(content, name, declared)
    if len(_NOT_TEXT.findall(sample := file.text[:4000])) > 2 + len(sample) / 25:
        raise SurtitleError("{name} holds binary data, not text.", name)
    return file


def _legacy_codec(content: bytes, declaration: regex.Pattern[str]) -> str | None:
    declared = declaration.search(content[:_HEAD_BYTES].decode("latin_1"))
    try:
        codec = codecs.lookup(declared[0]).name if declared else "ascii"
    except LookupError:
        return None
    return None if codec.startswith(("ascii", "utf")) else _WIDER.get(codec, codec)


def encoding_remarks(file: Decoded) -> list[Omission]:
    if not file.doubtful:
        return []
    doubt = msg("The file's encoding is unclear, and was taken for {encoding}.", name_of(file.encoding))
    remedy = msg("If letters or signs look wrong, choose its encoding and translate it again.")
    return [Omission("", sentences(doubt, remedy))]


class TextDocument(PlainDocument, ABC):
    suits_bilingual = True

    def __init__(self, source: Source, file: Decoded) -> None:
        super().__init__(source)
        self._file = file
        self.omissions = encoding_remarks(file)

    @abstractmethod
    def _text(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> str: ...

    def translated(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> bytes:
        text, file = self._text(translations, target, bilingual), self._file
        return file.bom + text.encode(file.encoding) if file.is_unicode else text.encode()

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        path.write_bytes(self.translated(translations, target, bilingual))
        return ()


def line_end_of(text: str) -> str:
    return found[0] if (found := LINE_END.search(text)) else "\n"


def lines_in(text: str, ends: regex.Pattern[str] = LINE_END) -> list[tuple[int, int]]:
    """Where each starts and ends, without its line end."""
    edges = [0, *(edge for found in ends.finditer(text) for edge in found.span()), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))
