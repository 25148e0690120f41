"""A page and its translation in one file."""

import pikepdf

from surtitle_plugins.formats.pdf.opening import copied


def follow_with_copy(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Page:
    """The copy shares the page's content."""
    copy = pikepdf.Page(pdf.make_indirect(copied(page.obj)))
    pdf.pages.insert(page.index + 1, copy)
    return copy
