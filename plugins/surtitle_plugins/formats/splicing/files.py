"""Reads a text file, and encodes its translation."""

import regex

from surtitle.api import SurtitleError, msg, sentences
from surtitle.api.documents import Omission
from surtitle.api.encoding import LEGACY, Decoded, decode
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
_NOT_TEXT = regex.compile(r"[\x00-\x07\x0e-\x19\x1c-\x1f\p{Cn}\p{Co}]")


def read_text(content: bytes, name: str, declared: str | None = None) -> Decoded:
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise SurtitleError("{name} is not the kind of file that its name says: it is {kind}.", name, kind)
    require_memory(TEXT_COST * len(content), name)
    file = decode(content, name, declared)
    if len(_NOT_TEXT.findall(sample := file.text[:4000])) > 2 + len(sample) / 25:
        raise SurtitleError("{name} holds binary data, not text.", name)
    return file


def doubts_about(file: Decoded) -> list[Omission]:
    """A legacy encoding can only be guessed."""
    if file.is_unicode:
        return []
    doubt = msg("The file is not in Unicode, and was read as {language} text.", LEGACY[file.encoding])
    remedy = msg("If letters or words look wrong, save it as UTF-8 and translate it again.")
    return [Omission("", sentences(doubt, remedy))]


def encode_like(original: Decoded, text: str) -> bytes:
    return original.bom + text.encode(original.encoding) if original.is_unicode else text.encode()


def line_end_of(text: str) -> str:
    return found[0] if (found := LINE_END.search(text)) else "\n"


def lines_in(text: str, ends: regex.Pattern[str] = LINE_END) -> list[tuple[int, int]]:
    """Where each starts and ends, without its line end."""
    edges = [0, *(edge for found in ends.finditer(text) for edge in found.span()), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))
