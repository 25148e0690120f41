"""Which check suits a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from surtitle.api import Source, decode
from surtitle.api.encoding import decode_as
from surtitle.documents.checking import other_text, stored_text
from surtitle.documents.checking.converted_text import read_converted
from surtitle.documents.checking.faults import Check
from surtitle.documents.checking.image_check import ImageCheck
from surtitle.documents.checking.office_text import read_office
from surtitle.documents.checking.pdf_check import PdfCheck, read_pdf
from surtitle.documents.checking.stored_check import StoredCheck
from surtitle.documents.checking.stored_text import Stored
from surtitle.documents.kinds import IMAGES, SUBTITLES, XLIFF

_FILE_READERS: dict[str, Callable[[Path], Stored]] = {
    **dict.fromkeys((".docx", ".docm", ".pptx", ".pptm", ".xlsx", ".xlsm"), read_office),
    **dict.fromkeys((".odt", ".odp", ".ods"), other_text.read_open_document),
    **dict.fromkeys(XLIFF, other_text.read_xliff),
    ".rtf": other_text.read_rich_text,
    ".epub": stored_text.read_book,
}
_TEXT_READERS: dict[str, Callable[[str], Stored]] = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), stored_text.read_web_page),
    **dict.fromkeys((".md", ".markdown"), stored_text.read_markdown),
    **dict.fromkeys((".csv", ".tsv"), stored_text.read_table),
    **dict.fromkeys(SUBTITLES, stored_text.read_subtitles),
    **dict.fromkeys((".po", ".pot"), other_text.read_catalogue),
    ".txt": stored_text.read_plain_text,
}


def check_for(source: Source, output_suffix: str) -> Check | None:
    suffix = source.path.suffix.lower()
    if suffix == ".pdf":
        if output_suffix.lower() == suffix:
            return PdfCheck(source)
        return StoredCheck(source, original := read_pdf(source), partial(read_converted, original))
    if suffix in IMAGES:
        return ImageCheck(source.path)
    if read_file := _FILE_READERS.get(suffix):
        return StoredCheck(source, read_file(source.path), read_file)
    if read := _TEXT_READERS.get(suffix):

        def read_text(path: Path, encoding: str = "") -> Stored:
            content = path.read_bytes()
            return read((decode_as(encoding, content, path.name) if encoding else decode(content, path.name)).text)

        return StoredCheck(source, read_text(source.path, source.options.encoding), read_text)
    return None
