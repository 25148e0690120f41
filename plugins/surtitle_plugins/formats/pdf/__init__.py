"""PDF: the old text is taken out of each page, and the translation is set where it stood."""

from surtitle.api.documents import Source
from surtitle_plugins.formats.pdf.document import PdfDocument
from surtitle_plugins.formats.pdf.editable import EditableDocument

__all__ = ["open_pdf"]


def open_pdf(source: Source) -> PdfDocument:
    return EditableDocument(source) if source.options.editable else PdfDocument(source)
