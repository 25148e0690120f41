"""Turns the bytes of a user's file into text."""

import codecs
from dataclasses import dataclass, replace

from surtitle.api.errors import SurtitleError
from surtitle.api.messages import msg

ENCODINGS = {
    "utf-8": msg("Unicode (UTF-8)"),
    "utf-16": msg("Unicode (UTF-16)"),
    "cp1252": msg("Western European (Windows-1252)"),
    "iso8859-15": msg("Western European (ISO 8859-15)"),
    "mac-roman": msg("Western European (Mac)"),
    "cp850": msg("Western European (DOS)"),
    "cp1250": msg("Central European (Windows-1250)"),
    "iso8859-2": msg("Central European (ISO 8859-2)"),
    "cp1257": msg("Baltic (Windows-1257)"),
    "cp1254": msg("Turkish (Windows-1254)"),
    "cp1251": msg("Cyrillic (Windows-1251)"),
    "koi8-r": msg("Cyrillic (KOI8-R)"),
    "cp1253": msg("Greek (Windows-1253)"),
    "cp1255": msg("Hebrew (Windows-1255)"),
    "cp1256": msg("Arabic (Windows-1256)"),
    "cp874": msg("Thai (Windows-874)"),
    "cp1258": msg("Vietnamese (Windows-1258)"),
    "gb18030": msg("Simplified Chinese (GB18030)"),
    "cp950": msg("Traditional Chinese (Big5)"),
    "cp932": msg("Japanese (Shift JIS)"),
    "euc_jp": msg("Japanese (EUC-JP)"),
    "cp949": msg("Korean (EUC-KR)"),
}
"""What a menu offers, by the names that `codec_named` gives. Any other codec can be detected or typed."""

_BOMS = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}
_WRITTEN_AS = {"ascii": "utf_8", "utf_8_sig": "utf_8", "utf_16": "utf_16_le", "utf_32": "utf_32_le"}
# Plain ASCII or a short Western text can look like these, which hardly anyone saves in. "l3" is ISO Latin-3.
_EXTINCT = "hz", "utf-7", "hp-roman8", "mac-iceland", "mac-latin2", "mac-turkish", "l3", "l4", "l6", "l8", "l10"


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    """A Python codec that writes no BOM of its own."""
    bom: bytes
    doubtful: bool = False
    """The encoding is a guess, and may well be wrong."""

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf_")


def decode(content: bytes, name: str, declared: str | None = None) -> Decoded:
    """`name` is the file's, for messages. `declared` is a legacy codec that the file says it is in."""
    import chardet

    guess = chardet.detect(content, max_bytes=len(content) + 1, compat_names=False, exclude_encodings=_EXTINCT)
    codec = guess["encoding"] or "utf-8"
    # A file that was saved again as Unicode often keeps its old declaration.
    if declared and not codec.startswith(("utf", "ascii")):
        return decode_as(declared, content, name)
    file = decode_as(codec, content, name)
    return replace(file, doubtful=not file.is_unicode and guess["confidence"] <= chardet.MINIMUM_THRESHOLD)


def decode_as(codec: str, content: bytes, name: str) -> Decoded:
    """With no guessing: every byte must fit. A BOM outranks `codec`, as in a browser."""
    bom = next(filter(content.startswith, _BOMS), b"")
    codec = codecs.lookup(_BOMS.get(bom, codec)).name.replace("-", "_")
    encoding, content = _WRITTEN_AS.get(codec, codec), content[len(bom) :]
    label = name_of(encoding)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise SurtitleError(
            "{name} is not text in the encoding {encoding}: line {line} does not fit it. "
            "Choose another encoding, or save the file as UTF-8.",
            name,
            label,
            line,
        ) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise SurtitleError(
            "{name} is not text, or not in {encoding}: line {line} holds binary data.", name, label, line
        )
    return Decoded(text, encoding, bom)


def name_of(codec: str) -> str:
    codec = codecs.lookup(codec).name
    return ENCODINGS.get(codec, codec.upper())


def codec_named(name: str) -> str:
    """Python's name for the encoding that the user typed. Empty for none."""
    try:
        return name and "".encode(name).decode(name) + codecs.lookup(name).name
    except (LookupError, ValueError):
        raise SurtitleError("Surtitle knows no encoding called {name}. Try one like windows-1250.", name) from None
