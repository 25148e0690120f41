"""Turns the bytes of a user's file into text."""

import codecs
from dataclasses import dataclass

from surtitle.api.errors import SurtitleError
from surtitle.api.messages import msg

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# What people really save in. Among all that exist, short files are often taken for an exotic one.
# With Windows-1250 or Windows-1254 among them, Spanish and French are misread.
LEGACY = {
    "cp1252": msg("Western European"),
    "cp1251": msg("Cyrillic"),
    "cp1253": msg("Greek"),
    "cp1255": msg("Hebrew"),
    "cp1256": msg("Arabic"),
    "cp874": msg("Thai"),
    "gb18030": msg("Simplified Chinese"),
    "big5": msg("Traditional Chinese"),
    "cp932": msg("Japanese"),
    "cp949": msg("Korean"),
}
_BOMS = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    """A Python codec that writes no BOM of its own."""
    bom: bytes

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf_")


def decode(content: bytes, name: str, declared: str | None = None) -> Decoded:
    """`name` is the file's, for messages. `declared` is a legacy codec that the file says it is in."""
    from charset_normalizer import from_bytes

    # No candidate is dropped for looking odd, as text full of symbols does.
    matches = from_bytes(content, cp_isolation=[*_UNICODE, *([declared] if declared else LEGACY)], threshold=100)
    # Bytes are hardly ever valid UTF-8 by chance.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset or b"\0" in content, default=None)
    if match is None or "\0" in str(match):
        raise SurtitleError("{name} is not text in an encoding that Surtitle knows. Save it as UTF-8.", name)
    bom = next((each for each in _BOMS if match.bom and content.startswith(each)), b"")
    return Decoded(str(match), _BOMS.get(bom, match.encoding), bom)


def codec_named(name: str) -> str:
    """Python's name for the encoding that the user typed. Empty for none."""
    try:
        return name and "".encode(name).decode(name) + codecs.lookup(name).name
    except (LookupError, ValueError):
        raise SurtitleError("Surtitle knows no encoding called {name}. Try one like windows-1250.", name) from None
