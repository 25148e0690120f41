"""Tells what a file really is, so that a message can name the cause."""

import mmap
import re
from pathlib import Path

from surtitle.api import SurtitleError, msg
from surtitle_plugins.formats.archive import Archive

# By suffix: what the file is called, and how it is known.
_STARTS = {
    ".pdf": (msg("a PDF"), rb"%PDF"),
    ".rtf": (msg("a Rich Text file"), rb"\{\\rtf"),
    ".html": (msg("a web page"), rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|table)"),
    ".png": (msg("a picture"), rb"\x89PNG"),
    ".jpg": (msg("a picture"), rb"\xff\xd8\xff"),
}
_MEDIA_TYPES = {
    ".docx": (msg("a Word document"), rb"(wordprocessingml|ms-word)[.\w]+\.main\+xml"),
    ".pptx": (msg("a PowerPoint presentation"), rb"(presentationml|ms-powerpoint)[.\w]+\.main\+xml"),
    ".xlsx": (msg("an Excel workbook"), rb"(spreadsheetml|ms-excel)[.\w]+\.main\+xml"),
    ".odt": (msg("an OpenDocument text"), rb"^application/vnd.oasis.opendocument.text"),
    ".odp": (msg("an OpenDocument presentation"), rb"^application/vnd.oasis.opendocument.presentation"),
    ".ods": (msg("an OpenDocument spreadsheet"), rb"^application/vnd.oasis.opendocument.spreadsheet"),
    ".epub": (msg("an e-book"), rb"^application/epub"),
}
_STREAMS = {
    ".doc": (msg("an old Word document"), "WordDocument"),
    ".ppt": (msg("an old PowerPoint presentation"), "PowerPoint Document"),
    ".xls": (msg("an old Excel workbook"), "Workbook"),
}
_KINDS = {suffix: name for table in (_STARTS, _MEDIA_TYPES, _STREAMS) for suffix, (name, _) in table.items()}
_WITH_MACROS = {".docm": ".docx", ".pptm": ".pptx", ".xlsm": ".xlsx"}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_LOCKS = {
    # A Word header with its encryption bit set.
    ".doc": rb"(?s)\xec\xa5[\xc1\xd9\x01\x0c\x12][\x00\x01].{7}[%b]" % re.escape(bytes(range(1, 256, 2))),
    # The token that marks an encrypted deck's current user.
    ".ppt": rb"\x14\x00\x00\x00\xdf\xc4\xd1\xf3",
    # A workbook's first record, followed by its password record.
    ".xls": rb"(?s)\x09\x08\x10\x00\x00\x06\x05\x00.{12}(\x86\x00\x00\x00)?\x2f\x00",
}


def confirm_kind(path: Path) -> None:
    """Raises unless the file is what its suffix says, and has no password."""
    suffix = path.suffix.lower()
    suffix = _WITH_MACROS.get(suffix, suffix)
    with path.open("rb") as file:
        start = file.read(512)
    if start.startswith(_COMPOUND_FILE):
        found = _compound_kinds(path)
    elif start.startswith(b"PK"):
        found = _zip_kinds(path)
    else:
        found = [kind for kind, (_, pattern) in _STARTS.items() if re.match(pattern, start)]
    # Many programs save Rich Text as .doc, and Word opens it without a remark.
    if suffix in found or (suffix, found) == (".doc", [".rtf"]):
        return
    if found:
        raise SurtitleError(
            "{name} is really {kind}. Change its name to end in {suffix}.", path.name, _KINDS[found[0]], found[0]
        )
    raise SurtitleError("{name} is damaged, or is not {kind}.", path.name, _KINDS[suffix])


def _locked(path: Path) -> SurtitleError:
    return SurtitleError("{name} is protected by a password. Save a copy without one, and translate that.", path.name)


def _compound_kinds(path: Path) -> list[str]:
    """More than one, if the file embeds another."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:

        def has_stream(name: str) -> bool:
            return content.find(f"{name}\0".encode("utf-16-le")) >= 0

        found = [kind for kind, (_, stream) in _STREAMS.items() if has_stream(stream)]
        if any(re.search(_LOCKS[kind], content) for kind in found[:1]) or has_stream("EncryptedPackage"):
            raise _locked(path)
    return found


def _zip_kinds(path: Path) -> list[str]:
    archive = Archive(path)
    if "content.xml" in archive.names:
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise _locked(path)
    elif "encrypted-package" in archive.names:
        raise _locked(path)
    types = b"".join(archive.read(name) for name in ("mimetype", "[Content_Types].xml") if name in archive.names)
    return [kind for kind, (_, pattern) in _MEDIA_TYPES.items() if re.search(pattern, types)]
