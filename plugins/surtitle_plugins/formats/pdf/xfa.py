"""Forms from Adobe's Designer, which hold a second form in XML. Adobe Reader shows that in place of the pages."""

from collections.abc import Iterator

import pikepdf
import regex
from pikepdf import Array, Stream

from surtitle.api import SurtitleError, msg
from surtitle_plugins.formats.pdf.opening import entries_of, items_of, tree_nodes

_SCRIPT = regex.compile(rb"<script\b[^>]*+(?<!/)>")
_VERSION_CHECK = "!ADBE::"


def require_pages(pdf: pikepdf.Pdf, name: str) -> None:
    """A dynamic form has only a page that asks for Adobe Reader."""
    if "/XFA" in entries_of(pdf.Root.get("/AcroForm")) and pdf.Root.get("/NeedsRendering"):
        raise SurtitleError(
            "{name} is a dynamic XFA form, which only Adobe Reader can show. Print it to a new PDF there first.",
            name,
        )


def drop_xfa(pdf: pikepdf.Pdf) -> Iterator[str]:
    """A static form also has its pages and ordinary fields, which remain. Yields what the user should know."""
    form = entries_of(pdf.Root.get("/AcroForm"))
    if "/XFA" not in form:
        return
    packets = [each for each in items_of(form.XFA) or [form.XFA] if isinstance(each, Stream)]
    if any(_SCRIPT.search(packet.read_bytes()) for packet in packets):
        yield msg("The form can be filled in, but its automatic sums and checks no longer run.")
    del form.XFA
    # These would find no XFA, and ask for a newer Adobe Reader.
    for node in tree_nodes(entries_of(pdf.Root.get("/Names")).get("/JavaScript")):
        if entries := items_of(node.get("/Names")):
            pairs = zip(entries[::2], entries[1::2], strict=False)
            node.Names = Array([each for pair in pairs if not str(pair[0]).startswith(_VERSION_CHECK) for each in pair])
