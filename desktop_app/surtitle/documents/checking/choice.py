"""Which check suits a file."""

from pathlib import Path

from surtitle.api import Source, decode
from surtitle.api.encoding import decode_as
from surtitle.documents.checking.faults import Check
from surtitle.documents.checking.office_text import OFFICE_SUFFIXES, read_office
from surtitle.documents.checking.pdf_check import PdfCheck, read_pdf
from surtitle.documents.checking.stored_check import StoredCheck
from surtitle.documents.checking.stored_text import TEXT_READERS, Stored, read_book


def check_for(source: Source, output_suffix: str) -> Check | None:
    suffix = source.path.suffix.lower()
    if suffix in OFFICE_SUFFIXES:
        return StoredCheck(source, read_office(source.path), read_office)
    if suffix == ".epub":
        return StoredCheck(source, read_book(source.path), read_book)
    if suffix == ".pdf":
        return (
            PdfCheck(source) if output_suffix.lower() == suffix else StoredCheck(source, read_pdf(source), read_office)
        )
    if read := TEXT_READERS.get(suffix):

        def read_file(path: Path, encoding: str = "") -> Stored:
            content = path.read_bytes()
            return read((decode_as(encoding, content, path.name) if encoding else decode(content, path.name)).text)

        return StoredCheck(source, read_file(source.path, source.options.encoding), read_file)
    return None
